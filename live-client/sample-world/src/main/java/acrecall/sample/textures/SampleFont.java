package acrecall.sample.textures;

import static java.lang.Math.clamp;
import static java.lang.StrictMath.hypot;
import static java.lang.StrictMath.max;
import static java.lang.StrictMath.min;
import static java.lang.StrictMath.round;

import acrecall.content.records.look.PixelFormat;
import acrecall.content.records.ui.Font;
import acrecall.sample.ids.SampleIds;
import acrecall.sample.modelling.PixelBuffer;
import acrecall.sample.modelling.RecordSink;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Generates a stroke font for printable ASCII, and for the small letters of West European
 * keyboards.
 */
public final class SampleFont {
  /**
   * From the space on. A stroke is a run of points, each a digit across and a digit up; the
   * baseline is at 2.
   */
  private static final List<String> STROKES =
      List.of(
          "",
          "0804 0202",
          "0806 2826",
          "1218 3238 0444 0646",
          "471706153544331303 2128",
          "0248 0817 3243",
          "4206071827260403122244",
          "0806",
          "19070311",
          "09171301",
          "2428 0745 0547",
          "2327 0545",
          "1201",
          "0535",
          "0202",
          "0139",
          "120307183847433212",
          "071812",
          "07183847460242",
          "07183847463525 354443321203",
          "32380444",
          "480805354443321203",
          "38180703123243443505",
          "084812",
          "15060718384746351504031232434435",
          "12324347381807061545",
          "0202 0606",
          "1201 1616",
          "470543",
          "0444 0646",
          "074503",
          "07183847462524 2222",
          "3436262444473818070312 1242",
          "022842 1434",
          "02083847463505 3544433202",
          "4738180703123243",
          "02083847433202",
          "48080242 0535",
          "480802 0535",
          "47381807031232434525",
          "0208 4248 0545",
          "0208",
          "3833221203",
          "0208 4804 1542",
          "080242",
          "0208244842",
          "02084248",
          "120307183847433212",
          "02083847463505",
          "120307183847433212 2341",
          "02083847463505 2542",
          "473818070615354443321203",
          "0848 2822",
          "080312324348",
          "082248",
          "0812263248",
          "0248 0842",
          "082548 2522",
          "08480242",
          "19090111",
          "0931",
          "09191101",
          "062846",
          "0141",
          "0817",
          "16364542 441403123243",
          "0802 0516364543321203",
          "4536160503123243",
          "4842 4536160503123243",
          "044445361605031242",
          "38281712 0636",
          "4641301000 4536160503123243",
          "0802 0516364542",
          "0206 0808",
          "161100 1818",
          "0802 3604 1432",
          "0802",
          "0206 05162522 25364542",
          "0206 0516364542",
          "120305163645433212",
          "0006 0516364543321203",
          "4046 4536160503123243",
          "0206 051636",
          "4616051434433202",
          "18132232 0636",
          "0603123243 4642",
          "062246",
          "0612253246",
          "0246 0642",
          "0622 461000",
          "06460242",
          "29181605141221",
          "0109",
          "09181625141201",
          "05163445");

  /** By combining character. */
  private static final Map<Character, String> ACCENTS =
      Map.of(
          '\u0300',
          "1928",
          '\u0301',
          "2839",
          '\u0302',
          "182938",
          '\u0303',
          "08192839",
          '\u0308',
          "1818 3838",
          '\u030A',
          "2828",
          '\u0327',
          "222110");

  /** Each is a letter and one of the accents. */
  private static final String ACCENTED = "àáâãäåçèéêëìíîïñòóôõöùúûüýÿ";

  /** In the order of the sheet. */
  private static final List<Map.Entry<Character, String>> CHARACTERS =
      Stream.of(
              IntStream.range(0, STROKES.size())
                  .mapToObj(i -> Map.entry((char) (' ' + i), STROKES.get(i))),
              Stream.of(Map.entry('²', "0819280626"), Map.entry('ß', "02071828372644433222")),
              ACCENTED
                  .chars()
                  .mapToObj(letter -> Map.entry((char) letter, accented((char) letter))))
          .flatMap(Function.identity())
          .sorted(Map.Entry.comparingByKey())
          .toList();

  private static final int CELL_WIDTH = 16;
  private static final int HEIGHT = 18;
  private static final int COLUMNS = 16;
  private static final int BORDER = 1;
  private static final int BASELINE = 13;
  private static final int SHEET_HEIGHT = 256;
  private static final int ROW = HEIGHT + 2 * BORDER;

  private SampleFont() {}

  public static void write(RecordSink sink) {
    List<Font.Glyph> glyphs = new ArrayList<>();
    for (int i = 0; i < CHARACTERS.size(); i++) {
      String points = CHARACTERS.get(i).getValue().replace(" ", "");
      int reach =
          IntStream.range(0, points.length() / 2)
              .map(point -> points.charAt(2 * point) - '0')
              .max()
              .orElse(1);
      glyphs.add(
          new Font.Glyph(
              CHARACTERS.get(i).getKey(),
              i % COLUMNS * CELL_WIDTH + BORDER,
              i / COLUMNS * ROW + BORDER,
              (int) across(reach) + 2,
              HEIGHT,
              0,
              0,
              0));
    }
    sink.add(
        SampleIds.FONT,
        new Font(
            SampleIds.FONT,
            HEIGHT,
            (int) across(4) + 2,
            glyphs,
            BORDER,
            BORDER,
            BASELINE,
            sheet(sink, 0.6),
            sheet(sink, 1.6)));
  }

  private static String accented(char letter) {
    String parts = Normalizer.normalize(String.valueOf(letter), Normalizer.Form.NFD);
    // An accent replaces the dot of an i.
    String base = parts.charAt(0) == 'i' ? "2226" : STROKES.get(parts.charAt(0) - ' ');
    return base + " " + ACCENTS.get(parts.charAt(1));
  }

  private static double across(int digit) {
    return 1.5 + round(1.5 * digit);
  }

  private static double down(int digit) {
    return BASELINE - 0.5 - round(5.0 / 3 * (digit - 2));
  }

  private static int sheet(RecordSink sink, double penRadius) {
    return sink.icon(
        PixelBuffer.of(
            COLUMNS * CELL_WIDTH,
            SHEET_HEIGHT,
            PixelFormat.A8,
            (u, v) -> {
              double x = u * COLUMNS * CELL_WIDTH;
              double y = v * SHEET_HEIGHT;
              int glyph = (int) y / ROW * COLUMNS + (int) x / CELL_WIDTH;
              return glyph >= CHARACTERS.size()
                  ? 0
                  : (int)
                      (255
                          * clamp(
                              penRadius
                                  + 0.5
                                  - distance(
                                      CHARACTERS.get(glyph).getValue(),
                                      x % CELL_WIDTH - BORDER,
                                      y % ROW - BORDER),
                              0,
                              1));
            }));
  }

  private static double distance(String strokes, double x, double y) {
    double nearest = HEIGHT;
    for (String stroke : strokes.split(" ", -1)) {
      for (int i = 0; i + 3 < stroke.length(); i += 2) {
        double fromX = across(stroke.charAt(i) - '0');
        double fromY = down(stroke.charAt(i + 1) - '0');
        double wayX = across(stroke.charAt(i + 2) - '0') - fromX;
        double wayY = down(stroke.charAt(i + 3) - '0') - fromY;
        double share =
            clamp(
                ((x - fromX) * wayX + (y - fromY) * wayY) / max(1e-9, wayX * wayX + wayY * wayY),
                0,
                1);
        nearest = min(nearest, hypot(x - fromX - share * wayX, y - fromY - share * wayY));
      }
    }
    return nearest;
  }
}
