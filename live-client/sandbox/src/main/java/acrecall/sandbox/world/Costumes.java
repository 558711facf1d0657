package acrecall.sandbox.world;

import static java.util.Objects.requireNonNull;

import acrecall.content.appearance.Outfit;
import acrecall.content.records.look.ObjDesc;
import acrecall.content.records.look.PalSet;
import acrecall.content.records.rules.CharGen;
import acrecall.protocol.login.Looks;
import acrecall.protocol.objects.Appearance;
import acrecall.protocol.properties.Gender;
import acrecall.protocol.properties.Heritage;
import acrecall.sandbox.sample.SampleIds;
import acrecall.sandbox.sample.SampleTables;
import java.util.List;

/** Works out what an object looks like from the creation and clothing tables, as ACE does. */
public final class Costumes {
  private static final int SKIN_EIGHTS = 0x18;
  private static final int RUN_EIGHTS = 8;

  private Costumes() {}

  public static CharGen.Gender choices(int setup) {
    return requireNonNull(
        requireNonNull(SampleTables.CREATION.heritages().get(Heritage.ALUVIAN))
            .genders()
            .get(setup == SampleIds.WOMAN ? Gender.FEMALE : Gender.MALE));
  }

  static Appearance of(Figure figure) {
    Outfit outfit = new Outfit(SampleTables.ALL, figure.setup, SampleIds.BASE_PALETTE);
    if (figure.looks != null) {
      face(outfit, choices(figure.setup), figure.looks);
    }
    Weenie coat =
        figure.setup == SampleIds.BOAR
            ? Weenie.BOAR
            : figure.setup == SampleIds.CRAWLER ? Weenie.CRAWLER : figure.weenie;
    outfit.wear(coat.clothing(), figure.dye, figure.shade);
    figure.equipment().forEach(item -> outfit.wear(item.weenie.clothing(), item.dye, item.shade));
    ObjDesc look = outfit.look();
    return new Appearance(
        look.version(),
        look.palette(),
        look.subPalettes().stream()
            .map(run -> new Appearance.Recolour(run.palette(), run.offset(), run.length()))
            .toList(),
        look.textureChanges().stream()
            .map(
                swap ->
                    new Appearance.TextureSwap(swap.part(), swap.oldTexture(), swap.newTexture()))
            .toList(),
        look.partChanges().stream()
            .map(swap -> new Appearance.PartSwap(swap.part(), swap.gfxObj()))
            .toList());
  }

  private static void face(Outfit outfit, CharGen.Gender choices, Looks looks) {
    outfit.add(choices.hairStyles().get(looks.hairStyle()).look());
    outfit.add(choices.eyes().get(looks.eyes()).look());
    outfit.add(choices.noses().get(looks.nose()).look());
    outfit.add(choices.mouths().get(looks.mouth()).look());
    outfit.add(
        ObjDesc.of(
            choices.basePalette(),
            List.of(
                new ObjDesc.SubPalette(
                    shade(choices.skinPalSet(), looks.skinShade()), 0, SKIN_EIGHTS),
                new ObjDesc.SubPalette(
                    shade(choices.hairColours().get(looks.hairColor()), looks.hairShade()),
                    SKIN_EIGHTS,
                    RUN_EIGHTS),
                new ObjDesc.SubPalette(
                    choices.eyeColours().get(looks.eyeColor()),
                    SKIN_EIGHTS + RUN_EIGHTS,
                    RUN_EIGHTS)),
            List.of(),
            List.of()));
  }

  private static int shade(int palettes, double shade) {
    return requireNonNull(SampleTables.ALL.record(palettes, PalSet.class))
        .pick(shade >= 0 && shade <= 1 ? shade : 0);
  }

  /**
   * Puts on the clothes that its looks name. A colour that the tables lack leaves a garment undyed.
   */
  public static void dress(Realm realm, Figure person, Looks looks) {
    person.looks = looks;
    wear(realm, person, Weenie.SHIRT, looks.shirtColor(), looks.shirtShade());
    wear(realm, person, Weenie.BREECHES, looks.trousersColor(), looks.trousersShade());
    wear(realm, person, Weenie.BOOTS, looks.footwearColor(), looks.footwearShade());
    if (looks.headgearStyle() >= 0) {
      wear(realm, person, Weenie.CAP, looks.headgearColor(), looks.headgearShade());
    }
  }

  private static void wear(Realm realm, Figure person, Weenie garment, int dye, double shade) {
    Figure item = realm.make(garment);
    item.dye = choices(person.setup).clothingColours().contains(dye) ? dye : 0;
    item.shade = shade;
    person.take(item, 0, garment.slots);
  }
}
