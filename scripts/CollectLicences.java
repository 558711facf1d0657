import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Fails unless a table gives a licence for every jar in a folder, and for every native library and
 * font in those jars. Given SPDX's licence list and a folder, it also writes the texts there.
 */
public final class CollectLicences {
  private static final String CLASSES = "classes";
  private static final String IN_JAR = "in-jar";
  private static final String NOTICE_ONLY = "notice";
  private static final Pattern NATIVE_OR_FONT =
      Pattern.compile("(?i).*\\.(so(\\.\\d+)*|a|dll|exe|dylib|jnilib|wasm|otf|ttf|ttc|pfb|woff2?)");
  private static final Pattern LICENCE_FILE =
      Pattern.compile("(?i)(?!.*\\.class$).*(licen[sc]e|copying)[^/]*");
  private static final Pattern NOTICE_FILE = Pattern.compile("(?i)(?!.*\\.class$).*notice[^/]*");

  /** A row of the table. */
  private record Work(
      List<String> jars,
      List<String> files,
      String name,
      String licence,
      String copyright,
      String source,
      String notice) {
    boolean covers(Jar jar, String file) {
      return jars.contains(jar.artifact())
          && files.stream()
              .anyMatch(
                  pattern -> file.matches("(?i)" + pattern.replace(".", "\\.").replace("*", ".*")));
    }
  }

  private record Jar(Path path, List<String> entries) {
    String name() {
      return path.getFileName().toString();
    }

    String artifact() {
      return name().replaceFirst("-\\d.*", "");
    }

    /** What in it needs a licence. */
    List<String> parts() {
      boolean isOurs = entries.stream().anyMatch(entry -> entry.startsWith("acrecall/"));
      return Stream.concat(
              isOurs ? Stream.empty() : Stream.of(CLASSES),
              entries.stream()
                  .filter(NATIVE_OR_FONT.asMatchPredicate())
                  .map(entry -> entry.substring(entry.lastIndexOf('/') + 1)))
          .toList();
    }
  }

  private CollectLicences() {}

  public static void main(String[] args) throws IOException {
    if (args.length != 2 && args.length != 4) {
      exitOn(List.of("Usage: CollectLicences.java TABLE LIB [SPDX.jar OUT]"));
    }
    Path table = Path.of(args[0]);
    List<Work> works = readTable(table);
    List<Jar> jars = readJars(Path.of(args[1]));
    exitOn(faults(table, works, jars));
    if (args.length == 4) {
      Path out = Files.createDirectories(Path.of(args[3]));
      writeTexts(works, Path.of(args[2]), out);
      for (Jar jar : jars) {
        extractTexts(jar, out.resolve(jar.name().replaceFirst("\\.jar$", "")));
      }
    }
  }

  private static void exitOn(Collection<String> faults) {
    faults.forEach(System.err::println);
    if (!faults.isEmpty()) {
      System.exit(1);
    }
  }

  private static List<Work> readTable(Path table) throws IOException {
    List<Work> works = new ArrayList<>();
    for (String line : Files.readAllLines(table)) {
      if (line.isBlank() || line.startsWith("#")) {
        continue;
      }
      String[] cells = line.split(" \\| ");
      if (cells.length != 6 && cells.length != 7) {
        exitOn(List.of(table + ": this row does not have six or seven columns: " + line));
      }
      works.add(
          new Work(
              List.of(cells[0].split(" ")),
              List.of(cells[1].split(" ")),
              cells[2],
              cells[3],
              cells[4],
              cells[5],
              cells.length == 7 ? cells[6] : ""));
    }
    return works;
  }

  private static List<Jar> readJars(Path folder) throws IOException {
    List<Jar> jars = new ArrayList<>();
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.sorted().toList()) {
        try (ZipFile zip = new ZipFile(file.toFile())) {
          jars.add(
              new Jar(
                  file,
                  zip.stream()
                      .filter(entry -> !entry.isDirectory())
                      .map(ZipEntry::getName)
                      .toList()));
        }
      }
    }
    return jars;
  }

  private static Set<String> faults(Path table, List<Work> works, List<Jar> jars) {
    Set<String> faults = new TreeSet<>();
    for (Jar jar : jars) {
      for (String part : jar.parts()) {
        List<Work> covering = works.stream().filter(work -> work.covers(jar, part)).toList();
        if (covering.isEmpty()) {
          faults.add(
              jar.name()
                  + ": no licence is given for its "
                  + part
                  + ". Add a row to "
                  + table
                  + ".");
        } else if (covering.stream().anyMatch(work -> work.licence().equals(IN_JAR))
            && jar.entries().stream().noneMatch(LICENCE_FILE.asMatchPredicate())) {
          faults.add(jar.name() + ": carries no licence text. Give its SPDX id in " + table + ".");
        }
      }
    }
    for (Work work : works) {
      for (String artifact : work.jars()) {
        if (jars.stream().noneMatch(jar -> jar.artifact().equals(artifact))) {
          faults.add(table + ": " + artifact + " is no longer among the jars. Take it out.");
        }
      }
    }
    return faults;
  }

  private static void writeTexts(List<Work> works, Path spdx, Path out) throws IOException {
    try (ZipFile list = new ZipFile(spdx.toFile())) {
      for (Work work : works) {
        String text =
            switch (work.licence()) {
              case IN_JAR ->
                  "Its licence and notices are in the folder that is named for each jar.\n";
              case NOTICE_ONLY -> "";
              default -> standardText(list, work);
            };
        Files.writeString(
            out.resolve(
                work.name().toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-") + ".txt"),
            "%s\nIn: %s\nSource code: %s\n\n%s%s%s"
                .formatted(
                    work.name(),
                    String.join(", ", work.jars()),
                    work.source(),
                    work.copyright().equals("-")
                        ? ""
                        : "Copyright (c) " + work.copyright() + "\n\n",
                    work.notice().isEmpty() ? "" : "NOTICE: " + work.notice() + "\n\n",
                    text));
      }
    }
  }

  /** Without the line that stands for the work's own copyright notice. */
  private static String standardText(ZipFile list, Work work) throws IOException {
    ZipEntry entry = list.getEntry("resources/stdlicenses/" + work.licence() + ".json");
    if (entry == null) {
      exitOn(List.of(work.name() + ": SPDX's list has no licence '" + work.licence() + "'."));
    }
    try (InputStream json = list.getInputStream(entry)) {
      return new ObjectMapper()
          .readTree(json)
          .required("licenseText")
          .asText()
          .replaceFirst("(?m)^Copyright \\(c\\) <year>.*\\s*", "");
    }
  }

  private static void extractTexts(Jar jar, Path folder) throws IOException {
    try (ZipFile zip = new ZipFile(jar.path().toFile())) {
      for (String entry : jar.entries()) {
        if (LICENCE_FILE.matcher(entry).matches() || NOTICE_FILE.matcher(entry).matches()) {
          Path file =
              Files.createDirectories(folder)
                  .resolve(entry.replaceFirst("^META-INF/", "").replaceAll("[/\\\\]", "-"));
          try (InputStream text = zip.getInputStream(zip.getEntry(entry))) {
            Files.write(file, text.readAllBytes());
          }
        }
      }
    }
  }
}
