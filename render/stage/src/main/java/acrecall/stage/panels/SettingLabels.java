package acrecall.stage.panels;

import acrecall.stage.input.Preferences;
import java.util.Locale;

/** The words and units with which the options panel shows the client's settings and actions. */
final class SettingLabels {
  private SettingLabels() {}

  static String of(String name) {
    return switch (name) {
      case "scale" -> "Interface size";
      case "built-in-layouts" -> "Built-in panels";
      case "hints" -> "Show hints";
      case "wasd" -> "WASD keys";
      case "width" -> "Window width";
      case "height" -> "Window height";
      case "vsync" -> "Vertical sync";
      case "smoothing" -> "Smooth edges";
      case "invert-look" -> "Invert mouse-look";
      case "look-speed" -> "Mouse-look speed";
      case "gpu" -> "Graphics device";
      case "back" -> "Go back";
      case "forward" -> "Run forward";
      case "step-left" -> "Sidestep left";
      case "step-right" -> "Sidestep right";
      case "pick" -> "Select";
      case "look" -> "Look around";
      case "cancel" -> "Cancel or close";
      case "split" -> "Split a stack";
      case "combat" -> "Combat mode";
      case "figures" -> "Frame statistics";
      case "mark" -> "Mark this moment";
      case "replay" -> "Watch the last minute";
      case "help" -> "Card of keys";
      case "power-less" -> "Less power";
      case "power-more" -> "More power";
      default ->
          name.isEmpty()
              ? name
              : name.substring(0, 1).toUpperCase(Locale.ROOT)
                  + name.substring(1)
                      .replace('-', ' ')
                      .replace("thing", "object")
                      .replace("foe", "enemy");
    };
  }

  static String valueOf(Preferences.Setting setting) {
    int value = setting.value();
    return switch (setting.name()) {
      case "scale", "effects-volume", "ambience-volume" -> value + "%";
      case "width", "height" -> value + " px";
      case "frame-cap" -> value == 0 ? "none" : value + " fps";
      // A landblock is 192 m wide.
      case "view-distance" -> 192L * value + " m";
      case "field-of-view" -> value + " degrees";
      case "look-speed" -> value + " deg/100 px";
      case "texture-memory", "mesh-memory", "cache-memory", "recording-space" -> value + " MiB";
      case "gpu" -> value == 0 ? "fastest" : "number " + value;
      case "monitor" -> value == 0 ? "any" : "number " + value;
      default -> Integer.toString(value);
    };
  }
}
