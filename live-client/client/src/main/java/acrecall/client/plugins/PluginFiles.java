package acrecall.client.plugins;

import acrecall.plugin.Plugin;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the profiles and routes that one plugin may read. */
record PluginFiles(PluginHost pluginHost, String name, Plugin plugin) {
  static final String PROFILE = ".utl";
  static final String ROUTE = ".nav";

  /** The ending may be left out. */
  Path find(String file, String ending) {
    PluginContext.require(!file.isBlank(), "the file's name is empty");
    Path path = Path.of(hasEnding(file, ending) ? file : file + ending);
    Stream<Path> inFolders =
        leavesFolder(path)
            ? Stream.empty()
            : folders().stream().map(folder -> folder.resolve(path.normalize()));
    // Only a whole name counts, since only those are checked by requireKeepable.
    var given = pluginHost.settings.givenPath(name, file).filter(_ -> hasEnding(file, ending));
    PluginContext.require(
        !leavesFolder(path) || given.isPresent(),
        PluginContext.truncate(file)
            + " is outside the macros' folder. Move it there, or give its whole path as a setting.");
    return Stream.concat(inFolders, given.stream())
        .filter(Files::isRegularFile)
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "there is no file "
                        + PluginContext.truncate(path.toString())
                        + (leavesFolder(path) || folders().isEmpty()
                            ? ""
                            : " in "
                                + folders().stream()
                                    .map(Path::toString)
                                    .collect(Collectors.joining(" or ")))));
  }

  /** Otherwise a plugin could keep a path as a setting, and pass it off as the player's. */
  void requireKeepable(String value) {
    boolean names = hasEnding(value, PROFILE) || hasEnding(value, ROUTE);
    PluginContext.require(
        !names || !isOutsidePath(value) || pluginHost.settings.givenPath(name, value).isPresent(),
        "only the player can set a profile or a route that is outside the macros' folder");
  }

  private List<Path> folders() {
    Object origin = plugin instanceof LoadedFromFile ? plugin : plugin.getClass().getClassLoader();
    return Stream.of(
            origin instanceof LoadedFromFile loaded ? loaded.folder() : null,
            pluginHost.macrosFolder)
        .filter(Objects::nonNull)
        .distinct()
        .toList();
  }

  private static boolean isOutsidePath(String text) {
    try {
      return leavesFolder(Path.of(text));
    } catch (InvalidPathException _) {
      return false;
    }
  }

  private static boolean leavesFolder(Path path) {
    return path.getRoot() != null || path.normalize().startsWith("..");
  }

  private static boolean hasEnding(String file, String ending) {
    return file.toLowerCase(Locale.ROOT).endsWith(ending);
  }
}
