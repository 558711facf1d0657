package acrecall.sample.scale;

import static java.util.Objects.requireNonNull;

import acrecall.codec.Pairs;
import acrecall.content.container.DatKind;
import acrecall.content.records.Dats;
import acrecall.content.records.RecordType;
import acrecall.content.records.rules.SpellTable;
import acrecall.content.records.ui.Font;
import acrecall.content.records.ui.LanguageInfo;
import acrecall.content.records.ui.LanguageString;
import acrecall.content.records.ui.LayoutDesc;
import acrecall.content.records.ui.StringTable;
import acrecall.content.records.world.Region;
import acrecall.content.records.world.RegionCodec;
import acrecall.content.records.world.TerrainDesc;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SequencedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The spell table, the region, and the records of text and UI. */
record PaddedTables(RetailScale scale) {
  /** The sample world's terrain uses only the slots below this. */
  static final int FIRST_SCENE_SLOT = 2;

  static final int SCENE_SLOTS = 30;

  private static final int LEVELS = 8;
  private static final int LANGUAGE_INFO = 0x41000000;

  /** Whether the padded world has its own version of one of the portal file's records. */
  static boolean replaces(int id) {
    return id == SpellTable.ID || id == Region.ID;
  }

  void write(PaddedFiles files, Dats sample) {
    files.add(SpellTable.ID, spells(sample.read(SpellTable.ID, SpellTable.class)));
    files.add(Region.ID, region(sample.read(Region.ID, Region.class)));
    files.add(RetailScale.MARKER, scale.marker());

    files.padUnreferenced(RecordType.FONT, id -> font(id));
    files.padUnreferenced(
        RecordType.LAYOUT_DESC,
        id -> new LayoutDesc(id, 800 + RetailScale.indexOf(id), 600, Pairs.empty()));
    files.padUnreferenced(RecordType.STRING_TABLE, PaddedTables::strings);
    if (files.missing(DatKind.LANGUAGE) > 0
        && sample.find(LANGUAGE_INFO, LanguageInfo.class) == null) {
      files.add(
          LANGUAGE_INFO,
          new LanguageInfo(
              1,
              10,
              2,
              true,
              3,
              "0123456789",
              ".",
              ",",
              "-%s",
              false,
              true,
              true,
              false,
              false,
              "",
              "",
              "",
              "",
              "",
              Collections.nCopies(17, 0),
              1,
              "",
              0));
    }
    for (int i = 0; files.missing(DatKind.PORTAL) > 0; i++) {
      int id = RetailScale.id(RecordType.LANGUAGE_STRING, i);
      files.add(id, new LanguageString(id, "Page " + i + " of the help."));
    }
  }

  /** Each free number gets a variant of one of the sample world's spells, in families of eight. */
  private SpellTable spells(SpellTable own) {
    SequencedMap<Integer, SpellTable.Spell> spells = new TreeMap<>();
    own.spells().entries().forEach(row -> spells.put(row.key(), row.value()));
    List<SpellTable.Spell> templates = List.copyOf(spells.values());
    for (int id = 1; spells.size() < scale.spells(); id++) {
      int family = id / LEVELS;
      SpellTable.Spell like = templates.get(family % templates.size());
      spells.putIfAbsent(
          id,
          new SpellTable.Spell(
              like.name() + " " + family + ", rank " + (1 + id % LEVELS),
              like.description()
                  + " This is variant "
                  + id
                  + " of it, which the sandbox does not cast.",
              like.school(),
              new PaddedTextures(scale).icon(family),
              100 + family,
              like.flags(),
              like.baseMana() + 5 * (id % LEVELS),
              like.rangeConstant(),
              like.rangeMod(),
              1 + 50 * (id % LEVELS),
              like.economyMod(),
              like.formulaVersion(),
              like.componentLoss(),
              like.kind(),
              id,
              like.lasting(),
              like.portalSeconds(),
              like.components(),
              like.casterEffect(),
              like.targetEffect(),
              like.fizzleEffect(),
              like.recoveryInterval(),
              like.recoveryAmount(),
              100 + id,
              like.targetType(),
              like.manaMod()));
    }
    return new SpellTable(SpellTable.ID, Pairs.of(8192, spells), own.sets());
  }

  /** Gives every terrain type's spare slots the padded scenes. */
  private Region region(Region own) {
    List<Region.SceneType> sceneTypes = new ArrayList<>(requireNonNull(own.sceneTypes()));
    List<Integer> added =
        IntStream.range(sceneTypes.size(), sceneTypes.size() + SCENE_SLOTS).boxed().toList();
    for (int slot = 0; slot < SCENE_SLOTS; slot++) {
      sceneTypes.add(
          new Region.SceneType(
              0,
              IntStream.iterate(
                      slot, i -> i < scale.referenced(RecordType.SCENE), i -> i + SCENE_SLOTS)
                  .mapToObj(i -> RetailScale.id(RecordType.SCENE, i))
                  .toList()));
    }
    List<TerrainDesc.Type> types =
        own.ground().types().stream()
            .map(
                type ->
                    new TerrainDesc.Type(
                        type.name(),
                        type.mapColour(),
                        Stream.concat(
                                type.sceneTypes().stream().limit(FIRST_SCENE_SLOT), added.stream())
                            .toList()))
            .toList();
    TerrainDesc ground = own.ground();
    return RegionCodec.builder(own)
        .sceneTypes(sceneTypes)
        .ground(
            new TerrainDesc(
                types,
                ground.technique(),
                ground.baseTextureSize(),
                ground.cornerMasks(),
                ground.sideMasks(),
                ground.roadMasks(),
                ground.textures()))
        .build();
  }

  private static StringTable strings(int id) {
    SequencedMap<Integer, StringTable.Line> lines = new TreeMap<>();
    for (int line = 1; line <= 500; line++) {
      lines.put(
          line,
          new StringTable.Line(
              0,
              List.of("Line " + line + " of table " + RetailScale.indexOf(id) + "."),
              List.of(),
              false));
    }
    return new StringTable(id, 1, Pairs.of(0, lines));
  }

  private static Font font(int id) {
    List<Font.Glyph> glyphs =
        IntStream.rangeClosed(' ', '~')
            .mapToObj(code -> new Font.Glyph(code, code % 16 * 16, code / 16 * 20, 8, 18, 0, 0, 0))
            .toList();
    return new Font(id, 18, 8, glyphs, 1, 1, 13 + id % 64, 0, 0);
  }
}
