package acrecall.bisect;

import acrecall.recording.RecordingOrigin;
import acrecall.replay.MissingInput;
import acrecall.replay.Moment;
import acrecall.report.DifferenceReport;
import acrecall.seek.ReplayRunner;
import acrecall.stage.picture.Picture;
import acrecall.stage.picture.Png;
import acrecall.text.Diagnostics;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Runs other commits' own {@code recall} on one recording, all with the same data files, and passes
 * their warnings on. It uses only the commands and JSON that every release has.
 */
public final class BuildRunner {
  /** How a run ended, and the file that it was to write. */
  public record Output(ProcessRunner.Ending ending, Path file) {
    public boolean isWritten() {
      return ending.status() == 0 && Files.exists(file);
    }

    @Nullable Picture picture() {
      return isWritten() ? Png.read(file) : null;
    }
  }

  private final TemporaryClone clone;
  private final Diagnostics diagnostics;
  private final List<String> options = new ArrayList<>();
  private final Map<Path, Output> outputs = new HashMap<>();
  private final Set<String> warnings = new LinkedHashSet<>();
  private Path recording;

  final boolean isCapture;
  public final boolean lacksDataFiles;
  public final List<String> missingInput;
  public final @Nullable String damage;

  /** Reads the playback through, and closes it. The options are given to every build. */
  public BuildRunner(
      TemporaryClone clone,
      Path recording,
      ReplayRunner opened,
      List<String> options,
      Diagnostics diagnostics) {
    this.clone = clone;
    this.diagnostics = diagnostics;
    this.recording = recording.toAbsolutePath();
    try (ReplayRunner playback = opened) {
      var entries = playback.recording();
      isCapture = entries.header().origin() instanceof RecordingOrigin.Captured;
      lacksDataFiles =
          MissingInput.lacksOverlay(
                  entries, playback.replayer().content(), playback.progress()::set)
              || MissingInput.lacksDataFiles(playback.replayer());
      missingInput = MissingInput.ofReplay(entries, lacksDataFiles);
      this.options.addAll(options);

      damage = entries.damage().orElse(null);
    }
  }

  /** From now on, the builds are given this copy of the recording. */
  public void use(Path copy) {
    recording = copy;
  }

  /** Forgets all that the builds have written. From now on they are given the file returned. */
  Path clearTrial() throws IOException {
    for (Path file : outputs.keySet()) {
      Files.deleteIfExists(file);
    }
    outputs.clear();
    // The capture's other clients are not in a recording that is made of it.
    options.removeIf(option -> option.startsWith("--client="));
    recording = clone.file("trial.recall");
    Files.deleteIfExists(recording);
    return recording;
  }

  public String describe(String commit) throws IOException {
    return clone.describe(commit);
  }

  public List<String> warnings() {
    return List.copyOf(warnings);
  }

  ProcessRunner.Running start(String commit, String command, List<String> more) throws IOException {
    return clone.startRecall(commit, arguments(command, more));
  }

  ProcessRunner.Ending run(String commit, String command, List<String> more) throws IOException {
    return passWarningsOn(clone.recall(commit, arguments(command, more)));
  }

  ProcessRunner.Ending passWarningsOn(ProcessRunner.Ending ending) throws IOException {
    ending.warnings().forEach(this::warn);
    return ending;
  }

  /** Gives each warning once. */
  public void warn(String warning) {
    if (warnings.add(warning)) {
      diagnostics.warn(warning);
    }
  }

  /** A line a tick: the tick and the digest of the state. */
  Output tickDigests(String commit) throws IOException {
    return write(commit, "digests.txt", "replay", "--digests");
  }

  /** The recording with that build's digests and sent messages. */
  public Output refreshed(String commit) throws IOException {
    return write(commit, "refreshed.recall", "pack", "--refresh", "-o");
  }

  public Output copied(String commit) throws IOException {
    return write(commit, "copied.recall", "pack", "-o");
  }

  Output frame(String commit, long tick) throws IOException {
    String size = DifferenceReport.FRAME.width() + "x" + DifferenceReport.FRAME.height();
    String at = new Moment.AtTick(tick).toString();
    return write(commit, tick + ".png", "render", "--software", "--size", size, "--at", at, "-o");
  }

  /** Runs a command whose last option takes the file to write, unless it has been run before. */
  private Output write(String commit, String name, String command, String... more)
      throws IOException {
    Path file = clone.file(commit + "-" + name);
    Output output = outputs.get(file);
    if (output == null) {
      List<String> all = Stream.concat(Stream.of(more), Stream.of(file.toString())).toList();
      output = new Output(run(commit, command, all), file);
      outputs.put(file, output);
    }
    return output;
  }

  private List<String> arguments(String command, List<String> more) {
    return Stream.of(List.of(command, recording.toString(), "--json"), options, more)
        .flatMap(List::stream)
        .toList();
  }
}
