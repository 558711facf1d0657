package acrecall.vtank.loot;

import static java.util.Objects.requireNonNull;

import acrecall.vtank.LineReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;

/** The colours near one colour: by degrees of hue, and by distance in saturation and value. */
record ColourRange(Hsv centre, double hueDegrees, double distance) {
  /** For each named part of armour, the places of its dyes as digits. */
  private static final Map<String, String> ARMOUR_PARTS = readArmourParts();

  record Hsv(float hue, double saturation, double value) {
    static Hsv of(int red, int green, int blue) {
      int max = Math.max(red, Math.max(green, blue));
      int min = Math.min(red, Math.min(green, blue));
      float range = max - min;
      float sixths;
      if (max == min) {
        sixths = 0;
      } else if (max == red) {
        sixths = (green - blue) / range;
      } else {
        sixths = max == green ? 2 + (blue - red) / range : 4 + (red - green) / range;
      }
      return new Hsv(
          sixths * 60 + (sixths < 0 ? 360 : 0), max == 0 ? 0 : 1 - (double) min / max, max / 255.0);
    }
  }

  static ColourRange read(LineReader in) {
    Hsv centre =
        Hsv.of(in.integer("red", 0, 255), in.integer("green", 0, 255), in.integer("blue", 0, 255));
    return new ColourRange(
        centre,
        in.decimal("a difference in hue"),
        in.decimal("a difference in saturation and value"));
  }

  Requirement inArmourPart(String part) {
    String places = ARMOUR_PARTS.get(part);
    return places == null
        ? new Requirement.Unsupported(
            "the armour part " + LineReader.quote(part) + " is not one of VTClassic's own")
        : inSlots(slot -> slot < 10 && places.indexOf('0' + slot) >= 0);
  }

  /** Met if any of these dyes is in the range. */
  Requirement inSlots(IntPredicate slots) {
    return item -> {
      Truth found = Truth.NO;
      for (int i = 0; i < item.dyes.size(); i++) {
        int rgb = item.dyes.get(i).rgb();
        if (slots.test(i) && rgb < 0) {
          found = item.cannotJudge("the data files that hold the item's colours are missing");
        } else if (slots.test(i) && contains(Hsv.of(rgb >> 16, rgb >> 8 & 0xFF, rgb & 0xFF))) {
          return Truth.YES;
        }
      }
      return found;
    };
  }

  /** As in VTClassic, hues of 359 and 1 degrees are far apart. */
  private boolean contains(Hsv colour) {
    double saturation = colour.saturation - centre.saturation;
    double value = colour.value - centre.value;
    return Math.abs(colour.hue - centre.hue) <= hueDegrees
        && Math.sqrt(saturation * saturation + value * value) <= distance;
  }

  private static Map<String, String> readArmourParts() {
    try (InputStream in =
        requireNonNull(ColourRange.class.getResourceAsStream("armour-parts.txt"))) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8)
          .lines()
          .filter(line -> !line.startsWith("#"))
          .map(line -> line.split("=", 2))
          .collect(Collectors.toMap(pair -> pair[1], pair -> pair[0]));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
