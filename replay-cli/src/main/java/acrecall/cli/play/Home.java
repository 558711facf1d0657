package acrecall.cli.play;

import acrecall.cli.StagedOutput;
import acrecall.journal.Journal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The player's own folder: their settings, screenshots, and the recordings of their plays. */
public record Home(Path folder, Path configuration) {
  /** Nothing else is ever counted or deleted, so a recording that has been renamed is safe. */
  private static final Pattern PLAY = Pattern.compile("play-\\d{8}-\\d{6}(-\\d+)?(\\.recall)?");

  /**
   * {@code RECALL_HOME}, or else folders of ours where this system keeps a user's data and
   * configuration.
   */
  public static Home ofUser() {
    String named =
        System.getProperty("recall.home", System.getenv().getOrDefault("RECALL_HOME", ""));
    return named.isEmpty()
        ? new Home(usual("XDG_DATA_HOME", ".local/share"), usual("XDG_CONFIG_HOME", ".config"))
        : new Home(Path.of(named), Path.of(named));
  }

  private static Path usual(String variable, String underHome) {
    String system = System.getProperty("os.name");
    String base =
        System.getenv().getOrDefault(system.startsWith("Windows") ? "APPDATA" : variable, "");
    return base.isEmpty()
        ? Path.of(
            System.getProperty("user.home"),
            system.startsWith("Mac") ? "Library/Application Support" : underHome,
            "ac-recall")
        : Path.of(base, "ac-recall");
  }

  public Path settings() {
    return configuration.resolve("settings.txt");
  }

  Path servers() {
    return configuration.resolve("Servers.xml");
  }

  Path recordings() {
    return folder.resolve("recordings");
  }

  Path newJournal() throws IOException {
    return fresh(recordings(), "play", "");
  }

  Path newScreenshot() throws IOException {
    return fresh(folder.resolve("screenshots"), "screenshot", ".png");
  }

  private static Path fresh(Path within, String kind, String ending) throws IOException {
    String now =
        LocalDateTime.now(ZoneId.systemDefault())
            .format(DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss", Locale.ROOT));
    return StagedOutput.unusedName(
        Files.createDirectories(within).resolve(kind + "-" + now).toString(), ending);
  }

  /**
   * Deletes the oldest plays until all fit a budget. False if the one that is being recorded does
   * not fit alone.
   */
  boolean makeRoom(long budgetBytes, Path current) throws IOException {
    List<Path> plays;
    try (Stream<Path> all = Files.list(recordings())) {
      plays =
          all.filter(
                  path ->
                      PLAY.matcher(String.valueOf(path.getFileName())).matches()
                          && !path.equals(current))
              .sorted(Comparator.reverseOrder())
              .toList();
    }
    long used = sizeOf(current);
    boolean fits = used <= budgetBytes;
    for (Path play : plays) {
      used += sizeOf(play);
      if (used > budgetBytes && !isBeingWritten(play)) {
        delete(play);
      }
    }
    return fits;
  }

  /** By another client on this machine. A journal grows every few seconds. */
  private static boolean isBeingWritten(Path play) throws IOException {
    return Files.isDirectory(play)
        && partsOf(play).stream()
            .anyMatch(part -> System.currentTimeMillis() - part.toFile().lastModified() < 600_000);
  }

  private static long sizeOf(Path play) throws IOException {
    return partsOf(play).stream().mapToLong(part -> part.toFile().length()).sum();
  }

  private static List<Path> partsOf(Path play) throws IOException {
    if (!Files.isDirectory(play)) {
      return List.of(play);
    }
    try (Stream<Path> parts = Files.list(play)) {
      return parts.filter(Journal::isPart).toList();
    }
  }

  /** A journal's folder stays if anything else has been put in it. */
  static void delete(Path play) throws IOException {
    for (Path part : partsOf(play)) {
      Files.deleteIfExists(part);
    }
    var _ = play.toFile().delete();
  }
}
