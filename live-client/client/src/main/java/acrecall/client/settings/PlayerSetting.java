package acrecall.client.settings;

import acrecall.codec.BadInputException;
import acrecall.stage.assets.RenderAssetCache;
import acrecall.stage.input.Preferences;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The player's settings, other than keys. Each is a whole number in a range, or on or off. */
public enum PlayerSetting {
  SCALE(100, 50, 400, "The interface's size, per cent. It never outgrows the window."),
  BUILT_IN_LAYOUTS(false, "Use our own panels, and not those of the data files."),
  HINTS(true, "Show hints for a new player."),
  WASD(false, "S goes back, Q and E sidestep, and G attacks, in place of retail's keys."),
  WIDTH(1280, 1, 8192, "The window's width when it opens."),
  HEIGHT(720, 1, 4320, "The window's height when it opens."),
  FULL_SCREEN(false, "Start in full screen."),
  VSYNC(true, "Wait for the screen's refresh."),
  FRAME_CAP(0, 0, 1000, "The most frames a second; 0 for no cap."),
  SMOOTHING(true, "Smooth edges and anisotropic filtering. A software driver has neither."),
  VIEW_DISTANCE(
      Preferences.DEFAULT.rings(),
      1,
      Preferences.MOST_RINGS,
      "Landblocks drawn on each side of yours."),
  FIELD_OF_VIEW(
      (int) Preferences.DEFAULT.fieldOfView(),
      Preferences.MIN_FIELD_OF_VIEW,
      Preferences.MAX_FIELD_OF_VIEW,
      "Degrees across the window's shorter side."),
  LOOK_SPEED(20, 1, 200, "Degrees of mouse-look for 100 pixels."),
  INVERT_LOOK(false, "Moving the mouse away looks down."),
  EFFECTS_VOLUME(100, 0, 100, "Per cent."),
  AMBIENCE_VOLUME(100, 0, 100, "Per cent."),
  TEXTURE_MEMORY(512, 16, 16384, "MiB on the graphics device for textures."),
  MESH_MEMORY(128, 8, 1024, "MiB on the graphics device for meshes and the interface's pictures."),
  CACHE_MEMORY(
      (int) (RenderAssetCache.USUAL_BUDGET_BYTES >> 20),
      16,
      16384,
      "MiB of the heap for decoded models and textures."),
  RECORDING_SPACE(
      2048, 1, 1 << 20, "MiB of disk for the recordings of plays. The oldest make room."),
  GPU(0, 0, 16, "The graphics device, as 'recall doctor' numbers them; 0 for the fastest."),
  MONITOR(
      0,
      0,
      16,
      "The monitor to open on: 1 is the main one, and the others follow from the left; 0 for any.");

  private static final Pattern QUANTITY = Pattern.compile("(\\d{1,9}(?:[.,]\\d{1,2})?) *(\\D*)");

  final int usual;
  final String meaning;
  private final int least;
  private final int most;

  PlayerSetting(int usual, int least, int most, String meaning) {
    this.usual = usual;
    this.least = least;
    this.most = most;
    this.meaning = meaning;
  }

  PlayerSetting(boolean usual, String meaning) {
    this(usual ? 1 : 0, 0, 1, meaning);
  }

  String title() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** For the options panel. */
  Preferences.Setting offered(int value) {
    int step = most <= 50 ? 1 : most <= 200 ? 5 : most <= 1000 ? 10 : 64;
    boolean later =
        this == SMOOTHING
            || this == GPU
            || this == MONITOR
            || name().endsWith("_MEMORY")
            || this == RECORDING_SPACE;
    return new Preferences.Setting(
        title(), value, least, most, step, meaning + (later ? " From the next start." : ""));
  }

  String show(int value) {
    return most == 1 ? (value == 1 ? "on" : "off") : Integer.toString(value);
  }

  int parse(String text) {
    String word = text.toLowerCase(Locale.ROOT);
    long value =
        most == 1
            ? (word.matches("on|yes|true|1") ? 1 : word.matches("off|no|false|0") ? 0 : -1)
            : number(word);
    if (value < least || value > most) {
      throw new BadInputException(
          title()
              + " is "
              + (most == 1 ? "on or off" : "a whole number from " + least + " to " + most)
              + ", not '"
              + text
              + "'");
    }
    return (int) value;
  }

  /**
   * With or without its unit; -1 if it is neither. 1.500 is one and a half to some and 1500 to
   * others.
   */
  private long number(String word) {
    Matcher parts = QUANTITY.matcher(word);
    if (!parts.matches()) {
      return -1;
    }
    String unit = parts.group(2);
    int factor = unit.isEmpty() ? 1 : factorOf(unit);
    double value = Double.parseDouble(parts.group(1).replace(',', '.')) * factor;
    return factor > 1 || (factor == 1 && value == Math.rint(value)) ? Math.round(value) : -1;
  }

  /** 0 for a unit that this setting is not measured in. A GB is 1,024 MB, as Windows counts it. */
  private int factorOf(String unit) {
    String own =
        switch (this) {
          case SCALE, EFFECTS_VOLUME, AMBIENCE_VOLUME -> "%";
          case WIDTH, HEIGHT -> "px|pixels";
          case FRAME_CAP -> "fps|hz";
          case FIELD_OF_VIEW, LOOK_SPEED -> "°|deg|degrees";
          case VIEW_DISTANCE -> "landblocks?";
          case TEXTURE_MEMORY, MESH_MEMORY, CACHE_MEMORY, RECORDING_SPACE -> "[mgt](i?b)?";
          case BUILT_IN_LAYOUTS,
              HINTS,
              WASD,
              FULL_SCREEN,
              VSYNC,
              SMOOTHING,
              INVERT_LOOK,
              GPU,
              MONITOR ->
              "";
        };
    return !unit.matches(own)
        ? 0
        : unit.startsWith("g") ? 1 << 10 : unit.startsWith("t") ? 1 << 20 : 1;
  }
}
