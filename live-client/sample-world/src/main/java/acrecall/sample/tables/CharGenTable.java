package acrecall.sample.tables;

import acrecall.codec.Pairs;
import acrecall.content.records.look.ObjDesc;
import acrecall.content.records.rules.CharGen;
import acrecall.protocol.properties.Gender;
import acrecall.protocol.properties.SkillId;
import acrecall.protocol.space.Position;
import acrecall.sample.creatures.HumanModels;
import acrecall.sample.ids.SampleIds;
import acrecall.sample.modelling.SampleSurface;
import acrecall.sample.places.SampleLocations;
import acrecall.sample.textures.PaletteTextures;
import java.util.List;
import java.util.SequencedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Generates the character creation table. */
public final class CharGenTable {
  private static final List<String> PEOPLES =
      List.of("Islander", "Southerner", "Voyager", "Highlander");
  private static final int ICON = SampleIds.icon(SampleIds.MAN);

  private CharGenTable() {}

  public static CharGen table() {
    SequencedMap<Integer, CharGen.Gender> genders = new TreeMap<>();
    genders.put(Gender.MALE, gender("Male", SampleIds.MAN));
    genders.put(Gender.FEMALE, gender("Female", SampleIds.WOMAN));
    SequencedMap<Integer, CharGen.Heritage> heritages = new TreeMap<>();
    for (String name : PEOPLES) {
      heritages.put(
          heritages.size() + 1,
          new CharGen.Heritage(
              name,
              ICON,
              SampleIds.MAN,
              0,
              330,
              52,
              List.of(0),
              List.of(1),
              List.of(),
              templates(),
              Pairs.of(1, genders)));
    }
    List<CharGen.StartingArea> areas =
        List.of(area("The Green", SampleLocations.START), area("The Shore", SampleLocations.SHORE));
    return new CharGen(CharGen.ID, CharGen.ID, areas, Pairs.of(1, heritages));
  }

  private static CharGen.StartingArea area(String name, Position at) {
    return new CharGen.StartingArea(name, List.of(SampleLocations.stored(at)));
  }

  private static List<CharGen.Template> templates() {
    return List.of(
        new CharGen.Template(
            "Adventurer",
            SampleIds.icon(SampleIds.PACK),
            1,
            10,
            10,
            10,
            10,
            10,
            10,
            List.of(),
            List.of()),
        new CharGen.Template(
            "Soldier",
            SampleIds.icon(SampleIds.SWORD),
            2,
            100,
            60,
            100,
            50,
            10,
            10,
            List.of(SkillId.HEALING, SkillId.MISSILE_DEFENSE),
            List.of(SkillId.HEAVY_WEAPONS, SkillId.MELEE_DEFENSE)),
        new CharGen.Template(
            "Hunter",
            SampleIds.icon(SampleIds.BOW),
            3,
            40,
            50,
            100,
            100,
            30,
            10,
            List.of(SkillId.MELEE_DEFENSE, SkillId.HEALING, SkillId.ASSESS_CREATURE),
            List.of(SkillId.MISSILE_WEAPONS)),
        new CharGen.Template(
            "Mage",
            SampleIds.icon(SampleIds.WAND),
            4,
            30,
            50,
            10,
            40,
            100,
            100,
            List.of(
                SkillId.WAR_MAGIC,
                SkillId.LIFE_MAGIC,
                SkillId.CREATURE_ENCHANTMENT,
                SkillId.ITEM_ENCHANTMENT,
                SkillId.MANA_CONVERSION),
            List.of()));
  }

  private static CharGen.Gender gender(String name, int body) {
    int icon = SampleIds.icon(body);
    var cuts =
        body == SampleIds.WOMAN
            ? Stream.of(HumanModels.Layer.LONG_HAIR, HumanModels.Layer.BARE, HumanModels.Layer.BALD)
            : Stream.of(
                HumanModels.Layer.BARE, HumanModels.Layer.LONG_HAIR, HumanModels.Layer.BALD);
    // ACE's barber refuses a hair style that has no texture change.
    var hairTexture =
        new ObjDesc.TextureChange(
            HumanModels.HEAD, SampleSurface.HAIR.texture(), SampleSurface.HAIR.texture());
    List<CharGen.HairStyle> hair =
        cuts.map(
                cut ->
                    new CharGen.HairStyle(
                        icon,
                        cut == HumanModels.Layer.BALD,
                        0,
                        ObjDesc.of(
                            0,
                            List.of(),
                            List.of(hairTexture),
                            List.of(
                                new ObjDesc.PartChange(
                                    HumanModels.HEAD,
                                    HumanModels.mesh(body, cut, HumanModels.HEAD))))))
            .toList();
    return new CharGen.Gender(
        name,
        100,
        body,
        SampleIds.HUMAN_SOUNDS,
        icon,
        SampleIds.BASE_PALETTE,
        ClothingTables.SKINS,
        SampleIds.EFFECTS,
        SampleIds.HUMAN_MOTIONS,
        SampleIds.HUMAN_COMBAT,
        ObjDesc.NONE,
        ClothingTables.HAIRS,
        hair,
        ClothingTables.IRISES,
        features(SampleSurface.EYES).map(look -> new CharGen.Eyes(icon, icon, look, look)).toList(),
        features(SampleSurface.NOSE).map(look -> new CharGen.Feature(icon, look)).toList(),
        features(SampleSurface.MOUTH).map(look -> new CharGen.Feature(icon, look)).toList(),
        gear("Cap", SampleIds.CAP_CLOTHING, SampleIds.CAP),
        gear("Shirt", SampleIds.SHIRT_CLOTHING, SampleIds.SHIRT),
        gear("Breeches", SampleIds.BREECHES_CLOTHING, SampleIds.BREECHES),
        gear("Boots", SampleIds.BOOTS_CLOTHING, SampleIds.BOOTS),
        ClothingTables.DYES);
  }

  private static Stream<ObjDesc> features(SampleSurface paint) {
    return IntStream.range(0, PaletteTextures.VARIANTS)
        .mapToObj(
            variant ->
                ObjDesc.of(
                    0,
                    List.of(),
                    List.of(
                        new ObjDesc.TextureChange(
                            HumanModels.HEAD,
                            paint.texture(),
                            HumanModels.feature(paint, variant))),
                    List.of()));
  }

  private static List<CharGen.Gear> gear(String name, int clothing, int setup) {
    return List.of(new CharGen.Gear(name, clothing, setup & 0xFFFF));
  }
}
