package acrecall.cli.play;

import acrecall.cli.TypedText;
import acrecall.codec.BadInputException;
import acrecall.recording.FileTrouble;
import acrecall.stage.input.Binding;
import acrecall.stage.input.Preferences;
import acrecall.vulkan.DeviceInfo;
import acrecall.vulkan.Quality;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Settings as lines of {@code name = value}. A later line outranks an earlier one. */
public final class PlayerSettings {
  public static final int MAX_FILE_BYTES = 1 << 16;

  private static final String KEY = "key.";

  private final Map<Setting, Integer> values = new EnumMap<>(Setting.class);

  /** By action. */
  private final Map<String, List<Binding>> bindings = new LinkedHashMap<>();

  public PlayerSettings() {
    Binding.RETAIL.forEach(
        binding -> bindings.computeIfAbsent(binding.action(), _ -> new ArrayList<>()).add(binding));
  }

  public void read(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(MAX_FILE_BYTES + 1);
      if (bytes.length > MAX_FILE_BYTES) {
        throw new BadInputException(
            file + ": is past the limit of 64 KiB for settings. Check that it is the right file.");
      }
      List<String> lines = TypedText.decode(bytes).lines().toList();
      for (int i = 0; i < lines.size(); i++) {
        take(lines.get(i), file + ", line " + (i + 1));
      }
    } catch (IOException e) {
      throw FileTrouble.reading(file, e);
    }
  }

  /** Takes one line. The place names it in an error. */
  public void take(String line, String place) {
    String[] sides = line.replaceFirst("#.*", "").replaceAll("\\h", " ").split("=", 2);
    String name = sides[0].strip().toLowerCase(Locale.ROOT);
    try {
      if (sides.length == 2) {
        set(name, sides[1].strip().replaceAll("^[\"'“‘]|[\"'”’]$", ""));
      } else if (!name.isEmpty()) {
        throw new BadInputException("a setting is written name = value");
      }
    } catch (BadInputException e) {
      throw new BadInputException(
          place + ": " + e.getMessage() + ". 'recall play --show-settings' lists them all.", e);
    }
  }

  private void set(String name, String value) {
    String action = name.startsWith(KEY) ? name.substring(KEY.length()) : "";
    if (bindings.containsKey(action)) {
      List<Binding> keys = Binding.of(action, value);
      // A key does one thing, so it leaves whatever it did before.
      bindings.replaceAll(
          (_, old) ->
              old.stream()
                  .filter(
                      each ->
                          keys.stream()
                              .noneMatch(
                                  key ->
                                      key.key() == each.key()
                                          && key.modifiers() == each.modifiers()))
                  .toList());
      bindings.put(action, keys);
      return;
    }
    Setting setting =
        Arrays.stream(Setting.values())
            .filter(each -> each.title().equals(name))
            .findFirst()
            .orElseThrow(() -> new BadInputException("there is no setting '" + name + "'"));
    values.put(setting, setting.parse(value));
  }

  int get(Setting setting) {
    return values.getOrDefault(setting, setting.usual);
  }

  boolean isOn(Setting setting) {
    return get(setting) == 1;
  }

  long bytes(Setting mebibytes) {
    return (long) get(mebibytes) << 20;
  }

  public Preferences preferences() {
    return new Preferences(
        get(Setting.VIEW_DISTANCE),
        (float) get(Setting.FIELD_OF_VIEW),
        get(Setting.LOOK_SPEED) / 100f,
        isOn(Setting.INVERT_LOOK),
        bindings.values().stream().flatMap(List::stream).toList());
  }

  public Quality quality(DeviceInfo device) {
    boolean smooth = isOn(Setting.SMOOTHING) && device.kind() != DeviceInfo.Kind.SOFTWARE;
    return new Quality(bytes(Setting.MESH_MEMORY), bytes(Setting.TEXTURE_MEMORY), smooth, smooth);
  }

  /** Every setting, as a file would have it. */
  List<String> lines() {
    return Stream.concat(
            Arrays.stream(Setting.values())
                .map(
                    each ->
                        String.format(
                            Locale.ROOT,
                            "%-24s # %s",
                            each.title() + " = " + each.show(get(each)),
                            each.meaning)),
            bindings.entrySet().stream()
                .map(
                    each ->
                        KEY
                            + each.getKey()
                            + " = "
                            + each.getValue().stream()
                                .map(Binding::keyName)
                                .collect(Collectors.joining(", "))))
        .toList();
  }
}
