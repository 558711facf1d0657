package acrecall.sim.appraisal;

import acrecall.protocol.properties.Gender;
import java.util.List;

/** The titles of the ten allegiance ranks, by heritage and gender. */
final class AllegianceRanks {
  private static final String SHADOW =
      "Tenebrous,Shade,Squire,Knight,Void Knight,Void Lord/Void Lady,Duke/Duchess,Archduke/Archduchess,Highborn,King/Queen";

  /** By heritage, from 1. A woman's title follows the slash where it differs. */
  private static final List<String> TITLES =
      List.of(
          "Yeoman,Baronet,Baron/Baroness,Reeve,Thane,Ealdor,Duke/Duchess,Aetheling,King/Queen,High King/High Queen",
          "Sayyid/Sayyida,Shayk/Shayka,Maulan/Maulana,Mu'allim/Mu'allima,Naquib/Naquiba,Qadi/Qadiya,Mushir/Mushira,Amir/Amira,Malik/Malika,Sultan/Sultana",
          "Jinin,Jo-chueh,Nan-chueh,Shi-chueh,Ta-chueh,Kun-chueh,Kou,Taikou,Ou/Jo-ou,Koutei",
          "Squire/Dame,Banner,Baron/Baroness,Viscount/Viscountess,Count/Countess,Marquis/Marquise,Duke/Duchess,Grand Duke/Grand Duchess,King/Queen,High King/High Queen",
          SHADOW,
          "Tribunus,Praefectus,Optio,Centurion,Principes,Legatus,Consul,Dux,Secondus,Primus",
          "Xutua,Tuona,Ona,Nuona,Turea,Rea,Nurea,Kauh,Sutah,Tah",
          "Laigus,Raigus,Amploth,Arintoth,Obeloth,Lithos,Kantos,Gigas,Extas,Tiatus",
          "Ensign,Corporal,Lieutenant,Commander,Captain,Commodore,Admiral,Warlord,Ipharsin/Ipharsia,Aulin/Aulia",
          SHADOW,
          "Neophyte,Acolyte,Adept,Esquire,Squire,Knight,Count/Countess,Viscount/Viscountess,Highness,Annointed");

  private static final int RANKS = 10;

  private AllegianceRanks() {}

  /** Empty for no rank, and for a heritage that has no titles. */
  static String titleOf(int rank, int heritage, int gender) {
    if (rank < 1 || rank > RANKS || heritage < 1 || heritage > TITLES.size()) {
      return "";
    }
    String[] forms = TITLES.get(heritage - 1).split(",", -1)[rank - 1].split("/", -1);
    return forms[gender == Gender.FEMALE ? forms.length - 1 : 0];
  }
}
