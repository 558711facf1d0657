package acrecall.cli;

import acrecall.capture.ClientChoice;
import acrecall.cli.terminal.Terminal;
import acrecall.replay.Recordings;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --client}, which every command that reads a recording takes. */
public final class ClientOption {
  @Option(
      names = "--client",
      paramLabel = "IP[:PORT]",
      description = "Which client to follow, in a capture that has several.")
  @Nullable ClientChoice client;

  public Playback open(Path recording, Terminal terminal) {
    return new Playback(Recordings.open(recording, client), terminal);
  }
}
