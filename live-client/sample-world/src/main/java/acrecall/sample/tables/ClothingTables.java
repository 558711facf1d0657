package acrecall.sample.tables;

import static acrecall.sample.modelling.ColourMath.mix;
import static acrecall.sample.modelling.ColourMath.shade;

import acrecall.codec.Pairs;
import acrecall.content.records.common.DatRecord;
import acrecall.content.records.look.ClothingTable;
import acrecall.content.records.look.PalSet;
import acrecall.sample.creatures.HumanModels;
import acrecall.sample.ids.SampleIds;
import acrecall.sample.modelling.RecordSink;
import acrecall.sample.modelling.SampleSurface;
import acrecall.sample.textures.PaletteTextures;
import java.util.ArrayList;
import java.util.List;
import java.util.SequencedMap;
import java.util.TreeMap;

/**
 * Clothing tables and palettes. Their ids are fixed, since the server dresses people without the
 * files.
 */
public final class ClothingTables {
  /** Palette templates. None equals its place in the list, as in retail. */
  public static final List<Integer> DYES = List.of(2, 8, 14, 4, 17, 13, 9);

  public static final int SKINS = 0x0F00E000;
  public static final List<Integer> HAIRS = List.of(0x0F00E001, 0x0F00E002, 0x0F00E003, 0x0F00E004);
  public static final List<Integer> IRISES = List.of(0x0400E000, 0x0400E001, 0x0400E002);

  private static final List<Integer> DYE_COLOURS =
      List.of(0x3C64A8, 0x4A8444, 0xB0382E, 0x7A5634, 0xD8B040, 0x7848A0, 0x85868A);

  /** A dye is another colour on these, so that one dye for every garment still makes an outfit. */
  private static final List<Integer> BREECHES_COLOURS =
      List.of(0x9A8460, 0x6A5038, 0x484850, 0x4C6444, 0x3E4C70, 0x8C8C88, 0x763C34);

  private static final List<Integer> BOOTS_COLOURS =
      List.of(0x54341E, 0x34302E, 0x7A5230, 0x3E2A1C, 0x6A3024, 0x2E3038, 0x8C7048);
  private static final List<Integer> COAT_COLOURS =
      List.of(0xA07858, 0x908478, 0xB86840, 0x7A5634, 0xC8A870, 0x70605C, 0xA09890);
  private static final List<Integer> HAIR_COLOURS = List.of(0x5A3A20, 0x2A2426, 0xD0A858, 0xA04820);
  private static final List<Integer> IRIS_COLOURS = List.of(0x4070A0, 0x6A4420, 0x488850);

  private final SequencedMap<Integer, DatRecord> records = new TreeMap<>();
  private int nextPalette = 0x0400E010;
  private int nextSet = 0x0F00E010;

  private ClothingTables() {}

  public static SequencedMap<Integer, DatRecord> records() {
    ClothingTables clothingTables = new ClothingTables();
    clothingTables.colours();
    clothingTables.garment(
        SampleIds.SHIRT_CLOTHING,
        SampleIds.SHIRT,
        PaletteTextures.Run.SHIRT,
        HumanModels.Layer.SHIRT);
    clothingTables.garment(
        SampleIds.BREECHES_CLOTHING,
        SampleIds.BREECHES,
        PaletteTextures.Run.BREECHES,
        HumanModels.Layer.BREECHES);
    clothingTables.garment(
        SampleIds.BOOTS_CLOTHING,
        SampleIds.BOOTS,
        PaletteTextures.Run.BOOTS,
        HumanModels.Layer.BOOTS);
    clothingTables.garment(
        SampleIds.CAP_CLOTHING, SampleIds.CAP, PaletteTextures.Run.CAP, HumanModels.Layer.CAP);
    clothingTables.coat(SampleIds.BOAR_CLOTHING, SampleIds.BOAR, PaletteTextures.Run.HIDE);
    clothingTables.coat(SampleIds.CRAWLER_CLOTHING, SampleIds.CRAWLER, PaletteTextures.Run.SHELL);
    return clothingTables.records;
  }

  private void colours() {
    records.put(
        RecordSink.BASE_PALETTE,
        PaletteTextures.palette(
            RecordSink.BASE_PALETTE, PaletteTextures.Run.SKIN, SampleSurface.SKIN.colour));
    set(SKINS, PaletteTextures.Run.SKIN, 0xFFECC4A4, 0xFF7C5038, 6);
    for (int i = 0; i < HAIRS.size(); i++) {
      shades(HAIRS.get(i), PaletteTextures.Run.HAIR, HAIR_COLOURS.get(i));
    }
    for (int i = 0; i < IRISES.size(); i++) {
      records.put(
          IRISES.get(i),
          PaletteTextures.palette(
              IRISES.get(i), PaletteTextures.Run.IRIS, 0xFF000000 | IRIS_COLOURS.get(i)));
    }
  }

  private void garment(int id, int item, PaletteTextures.Run run, HumanModels.Layer layer) {
    SequencedMap<Integer, List<ClothingTable.Piece>> bodies = new TreeMap<>();
    for (int body : List.of(SampleIds.MAN, SampleIds.WOMAN)) {
      bodies.put(
          body,
          layer.parts().stream()
              .map(
                  part ->
                      new ClothingTable.Piece(part, HumanModels.mesh(body, layer, part), List.of()))
              .toList());
    }
    bodies.put(item, List.of());
    records.put(id, new ClothingTable(id, Pairs.of(8, bodies), dyes(item, run)));
  }

  private void coat(int id, int beast, PaletteTextures.Run run) {
    records.put(
        id,
        new ClothingTable(
            id, new Pairs<>(8, List.of(new Pairs.Pair<>(beast, List.of()))), dyes(beast, run)));
  }

  private Pairs<Integer, ClothingTable.Dye> dyes(int setup, PaletteTextures.Run run) {
    SequencedMap<Integer, ClothingTable.Dye> dyes = new TreeMap<>();
    List<Integer> colours =
        switch (run) {
          case BREECHES -> BREECHES_COLOURS;
          case BOOTS -> BOOTS_COLOURS;
          case HIDE, SHELL -> COAT_COLOURS;
          default -> DYE_COLOURS;
        };
    for (int i = 0; i < DYES.size(); i++) {
      var tint =
          new ClothingTable.Tint(
              List.of(new ClothingTable.Range(run.offset, run.length)),
              shades(nextSet++, run, colours.get(i)));
      dyes.put(DYES.get(i), new ClothingTable.Dye(SampleIds.icon(setup), List.of(tint)));
    }
    return Pairs.of(32, dyes);
  }

  private int shades(int id, PaletteTextures.Run run, int rgb) {
    return set(id, run, shade(0xFF000000 | rgb, 1.1), shade(0xFF000000 | rgb, 0.6), 4);
  }

  private int set(int id, PaletteTextures.Run run, int lightest, int darkest, int count) {
    List<Integer> palettes = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      palettes.add(nextPalette);
      records.put(
          nextPalette,
          PaletteTextures.palette(nextPalette, run, mix(lightest, darkest, i / (count - 1.0))));
      nextPalette++;
    }
    records.put(id, new PalSet(id, palettes));
    return id;
  }
}
