package acrecall.stage.input;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** The colours that retail's chat has, which the chat's options offer. */
public enum ChatColour {
  WHITE(0xFFFFFF),
  GREY(0xD2D2C8),
  YELLOW(0xFFFF3F),
  DARK_YELLOW(0xD2D264),
  ORANGE(0xEE921E),
  RED(0xFF3F3F),
  LIGHT_RED(0xF57572),
  PINK(0xFF9696),
  PURPLE(0xFF7FFF),
  BLUE_GREY(0xB4DCF0),
  BLUE(0x3FBFFF),
  CYAN(0x3FDCDC),
  GREEN(0x80FF7F);

  public final int rgb;

  ChatColour(int rgb) {
    this.rgb = rgb;
  }

  /** As the settings have a colour: by its name, or else as six hexadecimal digits. */
  public static String nameOf(int rgb) {
    return Arrays.stream(values())
        .filter(colour -> colour.rgb == rgb)
        .map(colour -> colour.name().toLowerCase(Locale.ROOT).replace('_', '-'))
        .findFirst()
        .orElse(String.format(Locale.ROOT, "%06X", rgb));
  }

  /** The colour some places after one, in a cycle. */
  public static int step(int rgb, int places) {
    List<Integer> all = Arrays.stream(values()).map(colour -> colour.rgb).toList();
    return all.get(Math.floorMod(all.indexOf(rgb) + places, all.size()));
  }
}
