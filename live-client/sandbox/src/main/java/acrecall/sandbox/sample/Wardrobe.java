package acrecall.sandbox.sample;

import static acrecall.sandbox.sample.craft.Colours.mix;
import static acrecall.sandbox.sample.craft.Colours.shade;

import acrecall.codec.Pairs;
import acrecall.content.records.common.DatRecord;
import acrecall.content.records.look.ClothingTable;
import acrecall.content.records.look.PalSet;
import acrecall.sandbox.sample.craft.Folio;
import acrecall.sandbox.sample.craft.Paint;
import acrecall.sandbox.sample.creatures.People;
import acrecall.sandbox.sample.looks.Complexions;
import java.util.ArrayList;
import java.util.List;
import java.util.SequencedMap;
import java.util.TreeMap;

/**
 * Clothing tables and palettes. Their ids are fixed, since the server dresses people without the
 * files.
 */
public final class Wardrobe {
  /** Palette templates. None equals its place in the list, as in retail. */
  public static final List<Integer> DYES = List.of(2, 8, 14, 4, 17, 13, 9);

  public static final int SKINS = 0x0F00E000;
  public static final List<Integer> HAIRS = List.of(0x0F00E001, 0x0F00E002, 0x0F00E003, 0x0F00E004);
  public static final List<Integer> IRISES = List.of(0x0400E000, 0x0400E001, 0x0400E002);

  private static final List<Integer> DYE_COLOURS =
      List.of(0x3C64A8, 0x4A8444, 0xB0382E, 0x7A5634, 0xD8B040, 0x7848A0, 0x85868A);
  private static final List<Integer> HAIR_COLOURS = List.of(0x5A3A20, 0x2A2426, 0xD0A858, 0xA04820);
  private static final List<Integer> IRIS_COLOURS = List.of(0x4070A0, 0x6A4420, 0x488850);

  private final SequencedMap<Integer, DatRecord> records = new TreeMap<>();
  private int nextPalette = 0x0400E010;
  private int nextSet = 0x0F00E010;

  private Wardrobe() {}

  static SequencedMap<Integer, DatRecord> records() {
    Wardrobe wardrobe = new Wardrobe();
    wardrobe.colours();
    wardrobe.garment(
        SampleIds.SHIRT_CLOTHING, SampleIds.SHIRT, Complexions.Run.SHIRT, People.Layer.SHIRT);
    wardrobe.garment(
        SampleIds.BREECHES_CLOTHING,
        SampleIds.BREECHES,
        Complexions.Run.BREECHES,
        People.Layer.BREECHES);
    wardrobe.garment(
        SampleIds.BOOTS_CLOTHING, SampleIds.BOOTS, Complexions.Run.BOOTS, People.Layer.BOOTS);
    wardrobe.garment(SampleIds.CAP_CLOTHING, SampleIds.CAP, Complexions.Run.CAP, People.Layer.CAP);
    wardrobe.coat(SampleIds.BOAR_CLOTHING, SampleIds.BOAR, Complexions.Run.HIDE);
    wardrobe.coat(SampleIds.CRAWLER_CLOTHING, SampleIds.CRAWLER, Complexions.Run.SHELL);
    return wardrobe.records;
  }

  private void colours() {
    records.put(
        Folio.BASE_PALETTE,
        Complexions.palette(Folio.BASE_PALETTE, Complexions.Run.SKIN, Paint.SKIN.colour));
    set(SKINS, Complexions.Run.SKIN, 0xFFECC4A4, 0xFF7C5038, 6);
    for (int i = 0; i < HAIRS.size(); i++) {
      shades(HAIRS.get(i), Complexions.Run.HAIR, HAIR_COLOURS.get(i));
    }
    for (int i = 0; i < IRISES.size(); i++) {
      records.put(
          IRISES.get(i),
          Complexions.palette(
              IRISES.get(i), Complexions.Run.IRIS, 0xFF000000 | IRIS_COLOURS.get(i)));
    }
  }

  private void garment(int id, int item, Complexions.Run run, People.Layer layer) {
    SequencedMap<Integer, List<ClothingTable.Piece>> bodies = new TreeMap<>();
    for (int body : List.of(SampleIds.MAN, SampleIds.WOMAN)) {
      bodies.put(
          body,
          layer.parts().stream()
              .map(part -> new ClothingTable.Piece(part, People.mesh(body, layer, part), List.of()))
              .toList());
    }
    bodies.put(item, List.of());
    records.put(id, new ClothingTable(id, Pairs.of(8, bodies), dyes(item, run)));
  }

  private void coat(int id, int beast, Complexions.Run run) {
    records.put(
        id,
        new ClothingTable(
            id, new Pairs<>(8, List.of(new Pairs.Pair<>(beast, List.of()))), dyes(beast, run)));
  }

  private Pairs<Integer, ClothingTable.Dye> dyes(int setup, Complexions.Run run) {
    SequencedMap<Integer, ClothingTable.Dye> dyes = new TreeMap<>();
    for (int i = 0; i < DYES.size(); i++) {
      var tint =
          new ClothingTable.Tint(
              List.of(new ClothingTable.Range(run.offset, run.length)),
              shades(nextSet++, run, DYE_COLOURS.get(i)));
      dyes.put(DYES.get(i), new ClothingTable.Dye(SampleIds.icon(setup), List.of(tint)));
    }
    return Pairs.of(32, dyes);
  }

  private int shades(int id, Complexions.Run run, int rgb) {
    return set(id, run, shade(0xFF000000 | rgb, 1.1), shade(0xFF000000 | rgb, 0.6), 4);
  }

  private int set(int id, Complexions.Run run, int lightest, int darkest, int count) {
    List<Integer> palettes = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      palettes.add(nextPalette);
      records.put(
          nextPalette,
          Complexions.palette(nextPalette, run, mix(lightest, darkest, i / (count - 1.0))));
      nextPalette++;
    }
    records.put(id, new PalSet(id, palettes));
    return id;
  }
}
