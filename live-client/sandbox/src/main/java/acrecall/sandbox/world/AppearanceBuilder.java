package acrecall.sandbox.world;

import static java.util.Objects.requireNonNull;

import acrecall.content.appearance.AppearanceComposer;
import acrecall.content.records.look.ObjDesc;
import acrecall.content.records.look.PalSet;
import acrecall.content.records.rules.CharGen;
import acrecall.protocol.login.CreationAppearance;
import acrecall.protocol.objects.Appearance;
import acrecall.protocol.properties.Gender;
import acrecall.protocol.properties.Heritage;
import acrecall.sample.SampleTables;
import acrecall.sample.ids.SampleIds;
import java.util.List;

/** Builds an object's appearance from the creation and clothing tables, as ACE does. */
public final class AppearanceBuilder {
  private static final int SKIN_EIGHTS = 0x18;
  private static final int RUN_EIGHTS = 8;

  private AppearanceBuilder() {}

  public static CharGen.Gender choices(int setup) {
    return requireNonNull(
        requireNonNull(SampleTables.CREATION.heritages().get(Heritage.ALUVIAN))
            .genders()
            .get(setup == SampleIds.WOMAN ? Gender.FEMALE : Gender.MALE));
  }

  static Appearance of(ServerObject entity) {
    AppearanceComposer outfit =
        new AppearanceComposer(SampleTables.ALL, entity.setup, SampleIds.BASE_PALETTE);
    if (entity.looks != null) {
      face(outfit, choices(entity.setup), entity.looks);
    }
    Weenie coat =
        entity.setup == SampleIds.BOAR
            ? Weenie.BOAR
            : entity.setup == SampleIds.CRAWLER ? Weenie.CRAWLER : entity.weenie;
    outfit.wear(coat.clothing(), entity.dye, entity.shade);
    entity.equipment().forEach(item -> outfit.wear(item.weenie.clothing(), item.dye, item.shade));
    outfit.add(entity.outfit);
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

  private static void face(
      AppearanceComposer outfit, CharGen.Gender choices, CreationAppearance looks) {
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

  public static int shade(int palettes, double shade) {
    return requireNonNull(SampleTables.ALL.record(palettes, PalSet.class))
        .pick(shade >= 0 && shade <= 1 ? shade : 0);
  }

  /**
   * Applies the clothes that its appearance names. A colour that the tables lack leaves a garment
   * undyed.
   */
  public static void dress(ServerWorld world, ServerObject person, CreationAppearance looks) {
    person.looks = looks;
    wear(world, person, Weenie.SHIRT, looks.shirtColor(), looks.shirtShade());
    wear(world, person, Weenie.BREECHES, looks.trousersColor(), looks.trousersShade());
    wear(world, person, Weenie.BOOTS, looks.footwearColor(), looks.footwearShade());
    if (looks.headgearStyle() >= 0) {
      wear(world, person, Weenie.CAP, looks.headgearColor(), looks.headgearShade());
    }
  }

  private static void wear(
      ServerWorld world, ServerObject person, Weenie garment, int dye, double shade) {
    ServerObject item = world.create(garment);
    item.dye = choices(person.setup).clothingColours().contains(dye) ? dye : 0;
    item.shade = shade;
    person.addItem(item, 0, garment.slots);
  }
}
