package acrecall.platform;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Restores the characters that Java's launchers lose on Windows, where they pass arguments through
 * the ANSI code page.
 */
public final class WindowsArguments {
  private WindowsArguments() {}

  /** The program's arguments as they were typed. Call it only on Windows. */
  public static String[] restore(String[] given, Class<?> main) {
    MemorySegment line = new Win32Function("kernel32", "GetCommandLineW", ADDRESS).pointer();
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment count = arena.allocate(JAVA_INT);
      MemorySegment words =
          new Win32Function("shell32", "CommandLineToArgvW", ADDRESS, ADDRESS, ADDRESS)
              .pointer(line, count)
              .reinterpret(count.get(JAVA_INT, 0) * ADDRESS.byteSize());
      List<String> typed =
          IntStream.range(0, count.get(JAVA_INT, 0))
              .mapToObj(i -> Win32Function.readWide(words.getAtIndex(ADDRESS, i)))
              .toList();
      Win32Function.localFree(words);
      int first = typed.indexOf(main.getName()) + 1;
      // The package's own launcher names no class, and passes on all but its first word.
      if (first == 0 && System.getProperty("jpackage.app-path") != null) {
        first = 1;
      }
      return first == 0
          ? given
          : merge(List.of(given), typed.subList(first, typed.size())).toArray(String[]::new);
    }
  }

  /**
   * The launcher has expanded wildcards in {@code given}, and those file names have lost characters
   * too.
   */
  static List<String> merge(List<String> given, List<String> typed) {
    if (typed.stream().allMatch(word -> word.matches("[\\p{ASCII}&&[^*?]]*"))) {
      return given;
    }
    List<String> restored = new ArrayList<>();
    for (String word : typed) {
      List<String> files = given.contains(word) ? List.of() : matches(word);
      restored.addAll(files.isEmpty() ? List.of(word) : files);
    }
    return restored;
  }

  /** As in the launcher, only the last name of a path may have wildcards. */
  private static List<String> matches(String word) {
    int name = Math.max(word.lastIndexOf('\\'), word.lastIndexOf('/')) + 1;
    String folder = word.substring(0, name);
    String pattern = word.substring(name);
    List<String> files = new ArrayList<>();
    if (pattern.contains("*") || pattern.contains("?")) {
      try (DirectoryStream<Path> found =
          Files.newDirectoryStream(Path.of(folder), pattern.replaceAll("[\\[{]", "\\\\$0"))) {
        found.forEach(file -> files.add(folder + file.getFileName()));
      } catch (IOException | IllegalArgumentException | DirectoryIteratorException _) {
        return List.of();
      }
    }
    files.sort(String.CASE_INSENSITIVE_ORDER);
    return files;
  }
}
