package acrecall.cli.play;

import static java.util.Objects.requireNonNull;

import acrecall.cli.StagedOutput;
import acrecall.cli.TypedText;
import acrecall.codec.BadInputException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * The file that keeps the player's settings. Their own lines and comments stay as they wrote them.
 */
public record SettingsFile(Path path) {
  public static final int MAX_BYTES = 1 << 16;

  static List<String> lines(Path file) {
    return TypedText.read(file, MAX_BYTES, "settings").lines().toList();
  }

  /** Never fails: a damaged file is moved aside, and the defaults are used. */
  public PlayerSettings readOrSetAside(Consumer<String> warn) {
    try {
      return Files.exists(path) ? PlayerSettings.of(path) : new PlayerSettings();
    } catch (BadInputException e) {
      Path aside = StagedOutput.unusedName(path + ".damaged", "");
      boolean moved = path.toFile().renameTo(aside.toFile());
      warn.accept(
          e.getMessage()
              + " The defaults are used"
              + (moved ? ", and the file is kept as " + aside + "." : "."));
      return new PlayerSettings();
    }
  }

  /**
   * The line goes last, since a later line outranks an earlier one. It inherits the old line's
   * comment.
   */
  void keep(String name, String value) throws IOException {
    List<String> lines = new ArrayList<>();
    String comment = "";
    for (String line : Files.exists(path) ? lines(path) : List.<String>of()) {
      if (!PlayerSettings.nameIn(line).equals(name)) {
        lines.add(line);
      } else if (line.contains("#")) {
        comment = "  " + line.substring(line.indexOf('#'));
      }
    }
    lines.add((name + " = " + value).strip() + comment);
    Files.createDirectories(requireNonNull(path.toAbsolutePath().getParent()));
    try (StagedOutput staged =
        StagedOutput.file(Files.exists(path) ? path.toRealPath() : path, true)) {
      Files.write(staged.path(), lines, StandardCharsets.UTF_8);
      staged.commit();
    }
  }
}
