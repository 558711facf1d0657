package acrecall.golden;

import acrecall.cli.report.DifferenceReport;
import acrecall.cli.report.Page;
import acrecall.fields.Leaves;
import acrecall.fields.Value;
import acrecall.vulkan.frame.Png;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One page for all that failed of one recording: its frames, its lines of state and digests, and
 * the messages before.
 */
final class FailureReport {
  private FailureReport() {}

  /**
   * Goes by the received files that lie in the folder, so the last failure writes the whole page.
   */
  static Path write(Path folder, String recording, List<acrecall.research.Passage> messages)
      throws IOException {
    DifferenceReport report =
        new DifferenceReport(recording + " is not as approved", "approved", "received");
    List<Leaves.Change> lines = new ArrayList<>();
    try (Stream<Path> files = Files.list(folder)) {
      for (Path received :
          files
              .filter(
                  file ->
                      file.getFileName()
                          .toString()
                          .matches(Pattern.quote(recording) + "(\\..+)?\\.received\\.(png|txt)"))
              .sorted()
              .toList()) {
        Path approved = Path.of(received.toString().replace(".received.", ".approved."));
        if (received.toString().endsWith(".txt")) {
          lines.addAll(Leaves.changes(linesOf(approved), linesOf(received)));
        } else if (Files.exists(approved)) {
          report.frames(Png.read(approved), Png.read(received));
        }
      }
    }
    Page page =
        report.fields(lines, _ -> null).messages("The messages just before", messages).page();
    return Files.writeString(folder.resolve(recording + ".received.html"), page.toString());
  }

  /** Each line by its first word, which is an id, a tick or a facet. */
  private static Map<String, Value> linesOf(Path file) throws IOException {
    Map<String, Value> lines = new LinkedHashMap<>();
    String part = file.getFileName().toString().replaceFirst("\\.(approved|received)\\.txt", "");
    for (String line : Files.exists(file) ? Files.readAllLines(file) : List.<String>of()) {
      lines.merge(
          part + ": " + line.strip().split(" ", 2)[0],
          Value.of(line.strip()),
          (one, other) -> Value.of(one + " | " + other));
    }
    return lines;
  }
}
