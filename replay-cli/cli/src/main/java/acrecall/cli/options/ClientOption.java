package acrecall.cli.options;

import acrecall.bisect.BuildRunner;
import acrecall.bisect.TemporaryClone;
import acrecall.capture.ClientChoice;
import acrecall.cli.terminal.Terminal;
import acrecall.recording.GameData;
import acrecall.recording.RecordingHeader;
import acrecall.seek.ReplayRunner;
import acrecall.text.Diagnostics;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code --client} and {@code --dats}, which every command that reads a recording takes. */
public final class ClientOption {
  @Option(
      names = "--client",
      paramLabel = "IP[:PORT]",
      description = "Which client to follow, in a capture that has several.")
  @Nullable ClientChoice client;

  @Mixin DatsOption dats = new DatsOption();

  public @Nullable ClientChoice choice() {
    return client;
  }

  public DatsOption dats() {
    return dats;
  }

  /** Runs other builds on a recording, with the same client and data files as this one. */
  public BuildRunner otherBuilds(TemporaryClone clone, Path recording, Terminal terminal) {
    ReplayRunner playback = open(recording, terminal);
    List<String> arguments = new ArrayList<>();
    if (client != null) {
      arguments.add("--client=" + client);
    }
    Path folder = playback.dataFolder();
    if (folder != null) {
      arguments.add("--dats=" + folder.toAbsolutePath());
    }
    return new BuildRunner(clone, recording, playback, arguments, terminal);
  }

  public ReplayRunner open(Path path, Diagnostics diagnostics) {
    return ReplayRunner.open(path, client, header -> openData(header, diagnostics), diagnostics);
  }

  /** One at a time, since the first to open some files bakes them. */
  private synchronized @Nullable GameData openData(
      RecordingHeader header, Diagnostics diagnostics) {
    return dats.finder(diagnostics).openFor(header);
  }
}
