package acrecall.client.play;

import static java.util.Objects.requireNonNull;

import acrecall.client.settings.PlayerSettings;
import acrecall.client.settings.SettingsFile;
import acrecall.codec.BadInputException;
import acrecall.files.StagedOutput;
import acrecall.files.TextFiles;
import acrecall.sim.World;
import acrecall.sim.chat.Chat;
import acrecall.sim.event.Command;
import acrecall.sim.event.SocialCommand;
import acrecall.sim.rules.commands.ChatAction;
import acrecall.sim.rules.commands.ChatCommandParser;
import acrecall.sim.rules.commands.WindowAction;
import acrecall.stage.input.ChatSettingsFormat;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * The files of {@code /saveui}, {@code /loadui} and {@code /loadfile}, in two folders beside the
 * settings.
 */
record ChatCommandFiles(PlayerSettings settings, SettingsFile file) {
  private static final int MAX_SCRIPT_LINES = 200;
  private static final String WINDOW = "window.";

  /** The settings of the chat that are part of a layout. */
  private static final Pattern CHAT_LAYOUT =
      Pattern.compile("chat\\.(size|window\\d\\.(size|open))");

  void saveLayout(String name) throws IOException {
    Path path = layout(name);
    Files.createDirectories(requireNonNull(path.getParent()));
    try (StagedOutput staged = StagedOutput.file(path, true)) {
      Files.write(
          staged.path(),
          settings.lines().stream()
              .filter(line -> line.startsWith(WINDOW) || CHAT_LAYOUT.matcher(line).lookingAt())
              .toList(),
          StandardCharsets.UTF_8);
      staged.commit();
    }
  }

  /**
   * A panel that the layout does not name goes back to its usual place and size. A bad file changes
   * nothing.
   */
  void loadLayout(String name) throws IOException {
    Map<String, String> places = new TreeMap<>();
    settings.preferences().offsets().forEach(offset -> places.put(WINDOW + offset.panel(), "0, 0"));
    PlayerSettings saved = PlayerSettings.of(layout(name));
    Map<String, String> chat = ChatSettingsFormat.format(settings.chat());
    ChatSettingsFormat.format(saved.chat())
        .forEach(
            (setting, value) -> {
              if (CHAT_LAYOUT.matcher(setting).matches() && !value.equals(chat.get(setting))) {
                places.put(setting, value);
              }
            });
    saved
        .preferences()
        .offsets()
        .forEach(
            offset -> places.put(WINDOW + offset.panel(), offset.right() + ", " + offset.down()));
    for (Map.Entry<String, String> place : places.entrySet()) {
      settings.take(place.getKey() + " = " + place.getValue(), "The layout");
      file.keep(place.getKey(), place.getValue());
    }
  }

  /** A script cannot run another, so that it always ends. */
  List<Command> readScript(String name, World world) {
    Path path = file.path().resolveSibling("chat-scripts").resolve(name);
    List<String> lines =
        TextFiles.read(path, SettingsFile.MAX_BYTES, "a chat script")
            .lines()
            .filter(line -> !line.isBlank())
            .toList();
    if (lines.size() > MAX_SCRIPT_LINES) {
      throw new BadInputException(
          path + ": a chat script has at most " + MAX_SCRIPT_LINES + " lines.");
    }
    for (String line : lines) {
      ChatAction.ForWindow command = ChatCommandParser.forWindow(world, line);
      if (line.length() > Chat.MAX_LINE_CHARS
          || (command != null && command.action() == WindowAction.RUN_FILE)) {
        throw new BadInputException(
            path
                + ": a line is over "
                + Chat.MAX_LINE_CHARS
                + " characters, or runs another script.");
      }
    }
    return lines.stream().<Command>map(SocialCommand.Type::new).toList();
  }

  private Path layout(String name) {
    return file.path().resolveSibling("layouts").resolve(name + ".txt");
  }
}
