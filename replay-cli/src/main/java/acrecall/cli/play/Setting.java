package acrecall.cli.play;

import acrecall.codec.BadInputException;
import acrecall.stage.input.Preferences;
import acrecall.stage.land.Range;
import acrecall.stage.looks.Studio;
import java.util.Locale;

/** The player's settings, other than keys. Each is a whole number in a range, or on or off. */
enum Setting {
  SCALE(100, 50, 400, "The interface's size, per cent. It never outgrows the window."),
  BUILT_IN_LAYOUTS(false, "Use our own panels, and not those of the data files."),
  WIDTH(1280, 1, 8192, "The window's width when it opens."),
  HEIGHT(720, 1, 4320, "The window's height when it opens."),
  FULL_SCREEN(false, "Start in full screen."),
  VSYNC(true, "Wait for the screen's refresh."),
  FRAME_CAP(0, 0, 1000, "The most frames a second; 0 for no cap."),
  SMOOTHING(true, "Smooth edges and anisotropic filtering. A software driver has neither."),
  VIEW_DISTANCE(
      Preferences.USUAL.rings(), 1, Range.MOST_RINGS, "Landblocks drawn on each side of yours."),
  FIELD_OF_VIEW(
      (int) Preferences.USUAL.fieldOfView(),
      Preferences.LEAST_FIELD,
      Preferences.MOST_FIELD,
      "Degrees across the window's shorter side."),
  LOOK_SPEED(20, 1, 200, "Degrees of mouse-look for 100 pixels."),
  INVERT_LOOK(false, "Moving the mouse away looks down."),
  EFFECTS_VOLUME(100, 0, 100, "Per cent."),
  AMBIENCE_VOLUME(100, 0, 100, "Per cent."),
  TEXTURE_MEMORY(512, 16, 16384, "MiB on the graphics device for textures."),
  MESH_MEMORY(128, 8, 1024, "MiB on the graphics device for meshes and the interface's pictures."),
  CACHE_MEMORY(
      (int) (Studio.USUAL_BUDGET_BYTES >> 20),
      16,
      16384,
      "MiB of the heap for decoded models and textures."),
  RECORDING_SPACE(
      2048, 1, 1 << 20, "MiB of disk for the recordings of plays. The oldest make room.");

  final int usual;
  final String meaning;
  private final int least;
  private final int most;

  Setting(int usual, int least, int most, String meaning) {
    this.usual = usual;
    this.least = least;
    this.most = most;
    this.meaning = meaning;
  }

  Setting(boolean usual, String meaning) {
    this(usual ? 1 : 0, 0, 1, meaning);
  }

  String title() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** For the options panel. */
  Preferences.Dial dial(int value) {
    int step = most <= 50 ? 1 : most <= 200 ? 5 : most <= 1000 ? 10 : 64;
    boolean later = this == SMOOTHING || name().endsWith("_MEMORY") || this == RECORDING_SPACE;
    return new Preferences.Dial(
        title(), value, least, most, step, meaning + (later ? " From the next start." : ""));
  }

  String show(int value) {
    return most == 1 ? (value == 1 ? "on" : "off") : Integer.toString(value);
  }

  int parse(String text) {
    String word = text.toLowerCase(Locale.ROOT);
    int value =
        most == 1
            ? (word.matches("on|yes|true|1") ? 1 : word.matches("off|no|false|0") ? 0 : -1)
            : word.matches("\\d{1,9}") ? Integer.parseInt(word) : -1;
    if (value < least || value > most) {
      throw new BadInputException(
          title()
              + " is "
              + (most == 1 ? "on or off" : "a whole number from " + least + " to " + most)
              + ", not '"
              + text
              + "'");
    }
    return value;
  }
}
