package acrecall.client.settings;

import acrecall.codec.BadInputException;
import acrecall.content.records.RecordSource;
import acrecall.stage.input.ChatSettings;
import acrecall.stage.input.ChatSettingsFormat;
import acrecall.stage.input.Input;
import acrecall.stage.input.KeyBinding;
import acrecall.stage.input.Preferences;
import acrecall.stage.panels.Panels;
import acrecall.vulkan.DeviceInfo;
import acrecall.vulkan.RenderQuality;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Settings as lines of {@code name = value}. A later line overrides an earlier one. */
public final class PlayerSettings {

  private static final int MAX_HINTS = 64;
  private static final String KEY = "key.";
  private static final String WINDOW = "window.";
  private static final String HINTS_DONE = "hints-done";
  private static final Pattern OFFSET = Pattern.compile("(-?\\d{1,5})\\s*,\\s*(-?\\d{1,5})");

  private final Map<PlayerSetting, Integer> values = new EnumMap<>(PlayerSetting.class);

  private List<KeyBinding> defaultKeys = KeyBinding.BUILT_IN;

  /** The player's own keys, by action. They win over the defaults. */
  private final Map<String, List<KeyBinding>> ownKeys = new LinkedHashMap<>();

  /** Every key that a line has named, and that has thereby lost its default action. */
  private final Set<KeyBinding> takenKeys = new LinkedHashSet<>();

  private final Map<String, Preferences.Offset> offsets = new TreeMap<>();
  private List<String> hintsDone = List.of();
  private ChatSettings chat = ChatSettings.DEFAULT;

  /** Takes the default keys from the data files' key maps. */
  public void useKeyMaps(RecordSource records) {
    defaultKeys = DefaultKeyBindings.read(records);
  }

  /** The lines of a file, over the defaults. Throws {@link BadInputException} for a bad one. */
  public static PlayerSettings of(Path file) {
    return of(
        file,
        fault -> {
          throw fault;
        });
  }

  /** A bad line is handed on, and skipped. */
  static PlayerSettings of(Path file, Consumer<BadInputException> onFault) {
    var settings = new PlayerSettings();
    List<String> lines = SettingsFile.lines(file);
    for (int i = 0; i < lines.size(); i++) {
      try {
        settings.take(lines.get(i), file + ", line " + (i + 1));
      } catch (BadInputException e) {
        onFault.accept(e);
      }
    }
    return settings;
  }

  /** Takes one line. The place names it in an error. */
  public void take(String line, String place) {
    try {
      switch (IniLine.parse(line)) {
        case IniLine.Blank _ -> {}
        case IniLine.Assignment(String name, IniValue value) ->
            set(name.toLowerCase(Locale.ROOT), value.word());
        case IniLine.Section _ -> throw new BadInputException("the settings have no sections");
        case IniLine.Malformed _ ->
            throw new BadInputException("a setting is written name = value");
      }
    } catch (BadInputException e) {
      throw new BadInputException(
          place + ": " + e.getMessage() + ". 'recall play --show-settings' lists them all.", e);
    }
  }

  private void set(String name, String value) {
    String action = name.startsWith(KEY) ? name.substring(KEY.length()) : "";
    if (KeyBinding.ACTIONS.contains(action)) {
      List<KeyBinding> keys = KeySettingParser.parse(action, value);
      // A key has one binding, so it loses its previous one.
      ownKeys.replaceAll((_, old) -> without(old, keys));
      ownKeys.put(action, keys);
      takenKeys.addAll(keys);
      return;
    }
    if (name.startsWith(WINDOW) && Panels.isName(name.substring(WINDOW.length()))) {
      Matcher offset = OFFSET.matcher(value);
      if (!offset.matches()) {
        throw new BadInputException(
            name
                + " is how far right and down it has been moved, as in 40, -12, not '"
                + value
                + "'");
      }
      offsets.put(
          name,
          new Preferences.Offset(
              name.substring(WINDOW.length()),
              Integer.parseInt(offset.group(1)),
              Integer.parseInt(offset.group(2))));
      return;
    }
    if (name.equals(HINTS_DONE)) {
      hintsDone =
          Pattern.compile("[a-z]{1,20}")
              .matcher(value.toLowerCase(Locale.ROOT))
              .results()
              .map(MatchResult::group)
              .distinct()
              .limit(MAX_HINTS)
              .toList();
      return;
    }
    if (name.startsWith(ChatSettingsFormat.PREFIX)) {
      chat = ChatSettingsFormat.parse(chat, name, value);
      return;
    }
    PlayerSetting setting =
        Arrays.stream(PlayerSetting.values())
            .filter(each -> each.title().equals(name))
            .findFirst()
            .orElseThrow(() -> new BadInputException("there is no setting '" + name + "'"));
    values.put(setting, setting.parse(value));
  }

  private List<KeyBinding> keysOf(String action) {
    List<KeyBinding> own = ownKeys.get(action);
    return own != null
        ? own
        : without(schemeKeys().filter(key -> key.action().equals(action)).toList(), takenKeys);
  }

  private Stream<KeyBinding> schemeKeys() {
    return isOn(PlayerSetting.WASD)
        ? Stream.concat(KeyBinding.WASD.stream(), without(defaultKeys, KeyBinding.WASD).stream())
        : defaultKeys.stream();
  }

  private static List<KeyBinding> without(List<KeyBinding> keys, Collection<KeyBinding> taken) {
    return keys.stream().filter(key -> taken.stream().noneMatch(key::hasSameKey)).toList();
  }

  public int get(PlayerSetting setting) {
    return values.getOrDefault(setting, setting.usual);
  }

  public boolean isGiven(PlayerSetting setting) {
    return values.containsKey(setting);
  }

  public boolean isOn(PlayerSetting setting) {
    return get(setting) == 1;
  }

  public long bytes(PlayerSetting mebibytes) {
    return (long) get(mebibytes) << 20;
  }

  public Preferences preferences() {
    return new Preferences(
        get(PlayerSetting.VIEW_DISTANCE),
        (float) get(PlayerSetting.FIELD_OF_VIEW),
        get(PlayerSetting.LOOK_SPEED) / 100f,
        isOn(PlayerSetting.INVERT_LOOK),
        KeyBinding.ACTIONS.stream().flatMap(action -> keysOf(action).stream()).toList(),
        get(PlayerSetting.SCALE) / 100f,
        isOn(PlayerSetting.BUILT_IN_LAYOUTS),
        List.copyOf(offsets.values()),
        Arrays.stream(PlayerSetting.values()).map(each -> each.offered(get(each))).toList());
  }

  /** One who has bound keys of their own is not asked to choose a scheme. */
  public Input.GuideConfigured guide() {
    return new Input.GuideConfigured(!isGiven(PlayerSetting.WASD) && ownKeys.isEmpty(), hintsDone);
  }

  public ChatSettings chat() {
    return chat;
  }

  public FrameLimit frameLimit() {
    return new FrameLimit(isOn(PlayerSetting.VSYNC), get(PlayerSetting.FRAME_CAP));
  }

  public RenderQuality quality(DeviceInfo device) {
    boolean smooth = isOn(PlayerSetting.SMOOTHING) && device.kind() != DeviceInfo.Kind.SOFTWARE;
    return new RenderQuality(
        bytes(PlayerSetting.MESH_MEMORY), bytes(PlayerSetting.TEXTURE_MEMORY), smooth, smooth);
  }

  /** Every setting, as a file would have it. */
  public List<String> lines() {
    return Stream.of(
            Arrays.stream(PlayerSetting.values())
                .map(
                    each ->
                        String.format(
                            Locale.ROOT,
                            "%-24s # %s",
                            each.title() + " = " + each.show(get(each)),
                            each.meaning)),
            Stream.of(HINTS_DONE + " = " + String.join(", ", hintsDone)),
            KeyBinding.ACTIONS.stream()
                .map(
                    each ->
                        KEY
                            + each
                            + " = "
                            + keysOf(each).stream()
                                .map(KeyBinding::keyName)
                                .collect(Collectors.joining(", "))),
            ChatSettingsFormat.format(chat).entrySet().stream()
                .map(each -> each.getKey() + " = " + each.getValue()),
            offsets.values().stream()
                .map(each -> WINDOW + each.panel() + " = " + each.right() + ", " + each.down()))
        .flatMap(part -> part)
        .toList();
  }
}
