package acrecall.client.macros;

import acrecall.client.plugins.PluginJar;
import acrecall.codec.BadInputException;
import acrecall.files.TextFiles;
import acrecall.hunter.Hunter;
import acrecall.plugin.Plugin;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Reads a macro or a plugin from its file. */
public final class ScriptLoader {
  private static final int MAX_BYTES = 1 << 20;
  private static final int MAX_MODULE_NAME_CHARS = 200;
  private static final Pattern MODULE_NAME = Pattern.compile("[\\p{L}\\d_-]+(\\.[\\p{L}\\d_-]+)*");

  private ScriptLoader() {}

  /**
   * Gives a new one each time it is asked. Throws {@link BadInputException} for a file that will
   * not do. The bare name "hunter" is the built-in one.
   */
  public static Supplier<? extends Plugin> read(Path file) {
    if (file.toString().equals(Hunter.NAME) && !Files.isRegularFile(file)) {
      return Hunter::asBot;
    }
    if (file.toString().toLowerCase(Locale.ROOT).endsWith(".jar")) {
      PluginJar.load(file);
      return () -> PluginJar.load(file);
    }
    return LuaMacro.compile(
        String.valueOf(file.getFileName()),
        text(file, "a script"),
        file.toAbsolutePath().getParent(),
        name -> module(file, name));
  }

  /** A module lies in the script's own folder or below it, and a dot in its name is a folder. */
  private static String module(Path script, String name) {
    if (name.length() > MAX_MODULE_NAME_CHARS || !MODULE_NAME.matcher(name).matches()) {
      throw new IllegalArgumentException(
          "a module's name is letters, digits, - and _, with a dot after each folder");
    }
    try {
      return text(script.resolveSibling(name.replace('.', '/') + ".lua"), "a module");
    } catch (BadInputException e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    }
  }

  public static String text(Path file, String what) {
    return TextFiles.read(file, MAX_BYTES, what);
  }
}
