package acrecall.sample.textures;

import acrecall.codec.Pairs;
import acrecall.content.layout.ItemSlotPictures;
import acrecall.content.layout.LayoutConstants;
import acrecall.content.records.look.PixelFormat;
import acrecall.content.records.ui.LayoutDesc;
import acrecall.content.records.ui.LayoutDescElementCodec;
import acrecall.content.records.ui.UiMedia;
import acrecall.sample.modelling.ColourMath;
import acrecall.sample.modelling.PixelBuffer;
import acrecall.sample.modelling.RecordSink;
import java.util.ArrayList;
import java.util.List;

/**
 * Generates the line drawings in the paper doll's empty slots, under the ids of retail's
 * prototypes.
 */
public final class SampleSlotPictures {
  private static final int SIZE = 32;
  private static final int FIRST_PICTURE = 0x0600E600;
  private static final int COLOUR = 0xFF6E6450;
  private static final int DRAW_BLENDED = 3;

  /** Lines are parted by commas. A point is two digits from 0 to 8: across, and then down. */
  private record Drawing(String lines, int prototype) {}

  private static final String BRACELET = "13 32 52 73 75 56 36 15 13, 13 34 54 73";
  private static final String RING = "33 53 64 66 57 37 26 24 33, 43 32 41 52 43";
  private static final String SIGIL = "41 74 47 14 41, 43 54 45 34 43";

  private static final List<Drawing> DRAWINGS =
      List.of(
          new Drawing("21 23 45 63 61, 45 36 47 56 45", 0x10000446),
          new Drawing(BRACELET, 0x10000447),
          new Drawing(RING, 0x10000448),
          new Drawing(BRACELET, 0x10000449),
          new Drawing(RING, 0x1000044A),
          new Drawing("17 71, 14 47", 0x1000044B),
          new Drawing("17 71, 41 71 74, 15 35 37", 0x1000044C),
          new Drawing("11 71 74 66 48 26 14 11", 0x1000044D),
          new Drawing("31 42 51 72 84 64 67 27 24 04 12 31", 0x1000044E),
          new Drawing("21 61 77 57 43 37 17 21", 0x1000044F),
          new Drawing("32 52 64 66 26 24 32, 32 41 52", 0x1000058F),
          new Drawing(SIGIL, 0x10000592),
          new Drawing(SIGIL, 0x10000593),
          new Drawing(SIGIL, 0x10000594),
          new Drawing("17 13 31 51 73 77 57 54 34 37 17", 0x100005B4),
          new Drawing("11 31 42 51 71 64 67 27 24 11, 42 47", 0x100005B5),
          new Drawing("13 73 75 15 13, 32 52 56 36 32", 0x100005B6),
          new Drawing("14 22 41 62 74 14, 24 27 67 64", 0x100005B7),
          new Drawing("21 61 57 37 21, 23 63", 0x100005B8),
          new Drawing("37 14 24 35 31 61 65 57 37, 41 43, 51 53", 0x100005B9),
          new Drawing("11 71 76 56 43 36 16 11", 0x100005BA),
          new Drawing("11 31 37 27 11, 71 51 57 67 71", 0x100005BB),
          new Drawing("21 51 55 76 77 27 21", 0x100005BD),
          new Drawing("31 51 77 17 31, 41 47", 0x100005EA));

  private SampleSlotPictures() {}

  public static void write(RecordSink sink) {
    List<Pairs.Pair<Integer, LayoutDesc.Element>> prototypes = new ArrayList<>();
    for (Drawing drawing : DRAWINGS) {
      int picture = sink.icon(FIRST_PICTURE + prototypes.size(), draw(drawing.lines));
      var empty =
          new LayoutDesc.Look(
              ItemSlotPictures.EMPTY_STATE,
              false,
              0,
              Pairs.empty(),
              List.of(
                  new UiMedia(
                      UiMedia.IMAGE, UiMedia.IMAGE, new UiMedia.Image(picture, DRAW_BLENDED))));
      LayoutDesc.Element icon =
          element(ItemSlotPictures.ICON_ELEMENT).states(only(empty.id(), empty)).build();
      prototypes.add(
          new Pairs.Pair<>(
              drawing.prototype,
              element(drawing.prototype).children(only(icon.id(), icon)).build()));
    }
    sink.add(
        ItemSlotPictures.LAYOUT,
        new LayoutDesc(ItemSlotPictures.LAYOUT, 800, 600, new Pairs<>(0, prototypes)));
  }

  private static LayoutDescElementCodec.Builder element(int id) {
    return LayoutDescElementCodec.builder()
        .look(new LayoutDesc.Look(0, false, 0, Pairs.empty(), List.of()))
        .id(id)
        .type(LayoutConstants.PLAIN)
        .states(Pairs.empty())
        .children(Pairs.empty());
  }

  private static <V> Pairs<Integer, V> only(int key, V value) {
    return new Pairs<>(0, List.of(new Pairs.Pair<>(key, value)));
  }

  private static PixelBuffer draw(String drawing) {
    List<String> lines = List.of(drawing.split(", "));
    return PixelBuffer.of(
        SIZE,
        PixelFormat.A8R8G8B8,
        (u, v) -> {
          double nearest = Double.MAX_VALUE;
          for (String line : lines) {
            for (int at = 0; at + 3 < line.length(); at += 3) {
              nearest = Math.min(nearest, distance(u, v, line, at));
            }
          }
          return ColourMath.alpha(COLOUR, Math.clamp(1.3 - nearest * SIZE, 0, 1));
        });
  }

  /** From a point of the picture to the segment whose first point is at an index of a line. */
  private static double distance(double u, double v, String line, int at) {
    double x = u - coordinate(line, at);
    double y = v - coordinate(line, at + 1);
    double across = coordinate(line, at + 3) - coordinate(line, at);
    double down = coordinate(line, at + 4) - coordinate(line, at + 1);
    double along = Math.clamp((x * across + y * down) / (across * across + down * down), 0, 1);
    return StrictMath.hypot(x - along * across, y - along * down);
  }

  private static double coordinate(String line, int at) {
    return (line.charAt(at) - '0' + 1) / 10.0;
  }
}
