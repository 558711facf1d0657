package acrecall.client.macros;

import static acrecall.client.plugins.PluginHost.Settings.MAX_KEPT;

import acrecall.client.plugins.PluginHost;
import acrecall.codec.BadInputException;
import acrecall.files.StagedOutput;
import acrecall.hunter.Hunter;
import acrecall.plugin.Game;
import acrecall.plugin.Plugin;
import java.io.IOException;
import java.io.StringReader;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A player's own macros and plugins: the {@code /macro} and {@code /plugin} commands, and the files
 * of their settings.
 */
public final class PluginLibrary implements Plugin, PluginHost.Settings {
  private static final String MACRO = ".lua";
  private static final String JAR = ".jar";

  private final Path home;
  private final PluginHost pluginHost;

  private PluginLibrary(Path home, Consumer<String> onFault) {
    this.home = home;
    pluginHost = new PluginHost(this, true, onFault);
    pluginHost.storeIn(home);
  }

  /**
   * A plugin host that starts every jar in the folder {@code plugins}, and macros from {@code
   * macros} when asked.
   */
  public static PluginHost open(Path home, Consumer<String> onFault) {
    PluginLibrary library = new PluginLibrary(home, onFault);
    library.pluginHost.start("recall", library);
    library.pluginHost.startAsFallback(Hunter.NAME, Hunter.inWindow());
    return library.pluginHost;
  }

  @Override
  public void start(Game game) {
    game.command("macro", line -> execute(game, "macro", MACRO, line));
    game.command("plugin", line -> execute(game, "plugin", JAR, line));
    files(JAR).forEach(jar -> begin(game, jar));
  }

  private void execute(Game game, String verb, String ending, String line) {
    String[] words = line.strip().split(" +", 2);
    String name = words.length > 1 ? words[1] : "";
    Predicate<String> named =
        file ->
            file.endsWith(ending)
                && (name.isEmpty()
                    || file.equalsIgnoreCase(name)
                    || file.equalsIgnoreCase(name + ending));
    List<Path> files = files(ending).stream().filter(file -> named.test(nameOf(file))).toList();
    String action = words[0].toLowerCase(Locale.ROOT);
    if (action.equals("stop")) {
      List<String> stopped = pluginHost.running().stream().filter(named).toList();
      stopped.forEach(pluginHost::stop);
      game.print(
          stopped.isEmpty()
              ? "No such " + verb + " is running."
              : "Stopped " + String.join(", ", stopped) + ".");
    } else if (files.isEmpty()) {
      game.print(
          "There is no " + (name.isEmpty() ? verb : name + ending) + " in " + folder(ending) + ".");
    } else if ((action.equals("start") || action.equals("reload"))
        && (!name.isEmpty() || ending.equals(JAR))) {
      files.forEach(file -> begin(game, file));
    } else {
      files.forEach(
          file ->
              game.print(
                  nameOf(file)
                      + (pluginHost.running().contains(nameOf(file)) ? " (running)" : "")));
      game.print("Type /" + verb + " start NAME, reload NAME or stop [NAME].");
    }
  }

  /** A file that has gone bad leaves the one that is running alone. */
  private void begin(Game game, Path file) {
    try {
      pluginHost.start(nameOf(file), ScriptLoader.read(file).get());
      game.print("Started " + nameOf(file) + ".");
    } catch (BadInputException e) {
      game.print(String.valueOf(e.getMessage()));
    }
  }

  private static String nameOf(Path file) {
    return String.valueOf(file.getFileName());
  }

  private Path folder(String ending) {
    return home.resolve(ending.equals(JAR) ? "plugins" : "macros");
  }

  private List<Path> files(String ending) {
    try (Stream<Path> all = Files.list(folder(ending))) {
      return all.filter(file -> nameOf(file).endsWith(ending)).sorted().toList();
    } catch (IOException _) {
      return List.of();
    }
  }

  private Path settingsOf(String plugin) {
    return folder(plugin.endsWith(JAR) ? JAR : MACRO).resolve(plugin + ".properties");
  }

  private Properties read(String plugin) {
    Properties all = new Properties();
    try {
      if (Files.exists(settingsOf(plugin))) {
        all.load(new StringReader(ScriptLoader.text(settingsOf(plugin), "settings")));
      }
    } catch (IOException | BadInputException e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    }
    return all;
  }

  @Override
  public Optional<String> get(String plugin, String name) {
    return Optional.ofNullable(read(plugin).getProperty(name));
  }

  @Override
  public void keep(String plugin, String name, String value) {
    Properties all = read(plugin);
    if (value.equals(all.setProperty(name, value))) {
      return;
    }
    if (all.size() > MAX_KEPT) {
      throw new IllegalArgumentException("a plugin keeps at most " + MAX_KEPT + " settings");
    }
    try (StagedOutput staged = StagedOutput.file(settingsOf(plugin), true)) {
      try (Writer out = Files.newBufferedWriter(staged.path())) {
        all.store(out, null);
      }
      staged.commit();
    } catch (IOException | BadInputException e) {
      throw new IllegalArgumentException(
          settingsOf(plugin) + " cannot be written: " + e.getMessage(), e);
    }
  }

  @Override
  public Optional<Path> givenPath(String plugin, String value) {
    return read(plugin).containsValue(value)
        ? Optional.of(settingsOf(plugin).resolveSibling(value))
        : Optional.empty();
  }
}
