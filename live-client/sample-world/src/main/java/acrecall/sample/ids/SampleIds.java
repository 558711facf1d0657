package acrecall.sample.ids;

import acrecall.sample.modelling.RecordSink;

/**
 * The ids that a server needs for the sample world. Those below 0xE000 in their type are retail's.
 */
public final class SampleIds {
  public static final int MAN = 0x02000001;
  public static final int WOMAN = 0x0200004E;
  public static final int HUMAN_MOTIONS = 0x09000001;
  public static final int HUMAN_SOUNDS = 0x20000001;
  public static final int HUMAN_COMBAT = 0x30000000;
  public static final int BASE_PALETTE = RecordSink.BASE_PALETTE;

  /** The effects that a server can play on any creature or item. */
  public static final int EFFECTS = 0x34000004;

  public static final int BOAR = 0x0200E001;
  public static final int BOAR_MOTIONS = 0x0900E001;
  public static final int CRAWLER = 0x0200E002;
  public static final int CRAWLER_MOTIONS = 0x0900E002;
  public static final int BEAST_SOUNDS = 0x2000E001;
  public static final int BEAST_COMBAT = 0x3000E001;

  /** In metres a second. */
  public static final float BEAST_WALK = 1.5f;

  public static final int DOOR = 0x0200E003;
  public static final int DOOR_MOTIONS = 0x0900E003;
  public static final int CHEST = 0x0200E004;
  public static final int CHEST_MOTIONS = 0x0900E004;
  public static final int PORTAL = 0x0200E005;
  public static final int LIFESTONE = 0x0200E006;
  public static final int FIRE_BOLT = 0x0200E007;
  public static final int THING_SOUNDS = 0x2000E002;

  // Sky bodies that have no mesh, only a script.
  public static final int DOWNPOUR = 0x0200E008;
  public static final int LIGHTNING = 0x0200E009;
  public static final int METEORS = 0x0200E00A;

  /**
   * A script that swaps an object's first part to {@link #ABSENT_MESH}, as a server's custom
   * content can.
   */
  public static final int SWAP_TO_ABSENT_MESH = 0x3300E006;

  /** The one id that the files name and do not hold. */
  public static final int ABSENT_MESH = 0x0100EFFF;

  public static final int SWORD = 0x0200E010;
  public static final int BOW = 0x0200E011;
  public static final int ARROW = 0x0200E012;
  public static final int WAND = 0x0200E013;
  public static final int SHIRT = 0x0200E014;
  public static final int BREECHES = 0x0200E015;
  public static final int BOOTS = 0x0200E016;
  public static final int CAP = 0x0200E017;
  public static final int POTION = 0x0200E018;
  public static final int COINS = 0x0200E019;
  public static final int GEM = 0x0200E01A;
  public static final int BOOK = 0x0200E01B;
  public static final int PACK = 0x0200E01C;
  public static final int APPLE = 0x0200E01D;
  public static final int LANTERN = 0x0200E01E;

  public static final int SHIRT_CLOTHING = 0x1000E000;
  public static final int BREECHES_CLOTHING = 0x1000E001;
  public static final int BOOTS_CLOTHING = 0x1000E002;
  public static final int CAP_CLOTHING = 0x1000E003;
  public static final int BOAR_CLOTHING = 0x1000E004;
  public static final int CRAWLER_CLOTHING = 0x1000E005;

  public static final int TUNNEL = 0x02000306;
  public static final int TUNNEL_ANIMATION = 0x030005AC;
  public static final int INTERFACE_SOUNDS = 0x2000004B;

  public static final int STRENGTH_SELF = 2;
  public static final int HEAL_OTHER = 5;
  public static final int HEAL_SELF = 6;
  public static final int HARM_OTHER = 7;
  public static final int ARMOR_SELF = 24;
  public static final int FLAME_BOLT = 27;
  public static final int LIFESTONE_RECALL = 1635;

  /** The penalty for dying, which nobody learns. */
  public static final int VITAE = 666;

  private SampleIds() {}

  /** The default script of a sky body that has one. */
  public static int skyScript(int setup) {
    return 0x3300E100 | (setup & 0xFF);
  }

  /** The icon of any setup that is named here, but the tunnel and the sky bodies. */
  public static int icon(int setup) {
    return 0x0600E000 | (setup < BOAR ? 0x100 : 0) | (setup & 0xFF);
  }
}
