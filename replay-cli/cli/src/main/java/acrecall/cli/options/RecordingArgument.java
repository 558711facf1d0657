package acrecall.cli.options;

import acrecall.bisect.BuildRunner;
import acrecall.bisect.TemporaryClone;
import acrecall.cli.terminal.Terminal;
import acrecall.recording.Recording;
import acrecall.replay.Recordings;
import acrecall.seek.ReplayRunner;
import java.nio.file.Path;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** The one recording that a command reads. */
public final class RecordingArgument {
  @Parameters(
      index = "0",
      paramLabel = "RECORDING",
      description = "A journal folder, a .recall file or a capture.")
  Path path = Path.of("");

  @Mixin ClientOption client = new ClientOption();

  public Path path() {
    return path;
  }

  public Recording openRecording() {
    return Recordings.open(path, client.choice());
  }

  public ReplayRunner open(Terminal terminal) {
    return client.open(path, terminal);
  }

  public BuildRunner otherBuilds(TemporaryClone clone, Terminal terminal) {
    return client.otherBuilds(clone, path, terminal);
  }
}
