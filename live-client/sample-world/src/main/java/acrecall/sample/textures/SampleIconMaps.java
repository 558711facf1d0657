package acrecall.sample.textures;

import acrecall.codec.Pairs;
import acrecall.content.records.look.PixelFormat;
import acrecall.content.records.ui.EnumIDMap;
import acrecall.content.records.ui.IdTable;
import acrecall.sample.modelling.ColourMath;
import acrecall.sample.modelling.PixelBuffer;
import acrecall.sample.modelling.RecordSink;
import java.util.List;
import java.util.SequencedMap;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Generates the backings, tints and badges of icons, and retail's chain of maps that leads to them.
 */
public final class SampleIconMaps {
  private static final int SIZE = 32;

  /** The row for an item with no type, or with no effect. The others are by the lowest bit. */
  private static final int NO_BIT = 33;

  private static final List<Integer> BACKINGS =
      List.of(0xFF4A3434, 0xFF343C4C, 0xFF3C3448, 0xFF48402C, 0xFF30443A, 0xFF403C38);
  private static final List<Integer> EFFECTS =
      List.of(0xFF58A0FF, 0xFF50E060, 0xFFFF5050, 0xFFC070FF, 0xFFFFE060, 0xFFFF9030);

  private SampleIconMaps() {}

  public static void write(RecordSink sink) {
    List<Integer> backings = BACKINGS.stream().map(colour -> tile(sink, colour)).toList();
    int plainRim = tile(sink, 0xFF100E0C);
    List<Integer> overlays =
        List.of(
            tile(sink, 0xFFFF9078),
            tile(sink, 0xFFFFF6DC),
            badge(sink, 0xFFFFD870),
            badge(sink, 0xFF60F060));
    SequencedMap<Integer, Integer> groups = new TreeMap<>();
    groups.put(
        0x10000004,
        map(
            sink,
            IntStream.rangeClosed(1, NO_BIT),
            row -> backings.get((row - 1) % backings.size())));
    groups.put(
        0x10000005,
        map(
            sink,
            IntStream.concat(IntStream.rangeClosed(1, EFFECTS.size()), IntStream.of(NO_BIT)),
            row -> row == NO_BIT ? plainRim : tile(sink, EFFECTS.get(row - 1))));
    groups.put(
        0x10000006,
        map(
            sink,
            IntStream.rangeClosed(1, 10),
            power -> tile(sink, ColourMath.mix(0xFF5A5C64, 0xFFE0B848, (power - 1) / 9.0))));
    groups.put(
        0x10000007,
        map(sink, IntStream.rangeClosed(1, overlays.size()), row -> overlays.get(row - 1)));
    groups.put(6, map(sink, SampleCursors.rows(), row -> sink.icon(SampleCursors.picture(row))));
    sink.add(EnumIDMap.MASTER_ID, mapOf(EnumIDMap.MASTER_ID, groups));
  }

  private static int map(RecordSink sink, IntStream rows, IntUnaryOperator picture) {
    SequencedMap<Integer, Integer> ids = new TreeMap<>();
    rows.forEach(row -> ids.put(row, picture.applyAsInt(row)));
    return sink.addNew(EnumIDMap.MASTER_ID >>> 24, id -> mapOf(id, ids));
  }

  private static EnumIDMap mapOf(int id, SequencedMap<Integer, Integer> ids) {
    return new EnumIDMap(
        id,
        new IdTable(Pairs.of(0, ids), Pairs.empty()),
        new IdTable(Pairs.empty(), Pairs.empty()));
  }

  private static int tile(RecordSink sink, int colour) {
    return sink.icon(
        PixelBuffer.of(
            SIZE, PixelFormat.A8R8G8B8, (u, v) -> ColourMath.shade(colour, 1.05 - 0.15 * (u + v))));
  }

  /** A dot in the top right corner. */
  private static int badge(RecordSink sink, int colour) {
    return sink.icon(
        PixelBuffer.of(
            SIZE,
            PixelFormat.A8R8G8B8,
            (u, v) -> {
              double out = StrictMath.hypot(u - 0.84, v - 0.16);
              return out < 0.09 ? colour : out < 0.14 ? 0xFF100E0C : 0;
            }));
  }
}
