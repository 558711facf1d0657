package acrecall.cli.live;

import acrecall.assets.GameDataFinder;
import acrecall.cli.command.ExitStatus;
import acrecall.cli.command.Subcommand;
import acrecall.cli.terminal.Terminal;
import acrecall.client.network.RealTimeSession;
import acrecall.client.network.Relay;
import acrecall.client.network.RelayRecorder;
import acrecall.client.network.ServerAddress;
import acrecall.codec.BadInputException;
import acrecall.files.UserFolder;
import acrecall.packing.LiveRecording;
import acrecall.packing.LiveRecordings;
import acrecall.protocol.packet.Endpoint;
import acrecall.recording.GameData;
import acrecall.text.Diagnostics;
import acrecall.text.NumberText;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Stands between another client and a server, and records the session. */
@Command(
    name = "relay",
    description =
        "Pass another client's traffic to a server, and record it without passwords. Ctrl-C ends it.")
public final class RelayCommand extends Subcommand {
  private static final int MAX_PORT = 65_534;

  @Option(
      names = {"-h", "--host"},
      required = true,
      paramLabel = "HOST:PORT",
      description = "The server.")
  String host = "";

  @Option(
      names = "--listen",
      paramLabel = "[ADDRESS:]PORT",
      description =
          "Where the client connects: this port and the next, on loopback unless an address is given. Default: 9000. With 0, any two.")
  String listen = Integer.toString(ServerAddress.USUAL_PORT);

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "RECORDING",
      description = "A journal folder or a .recall file.")
  Path output = Path.of("");

  @Option(names = "--force", description = "Replace the output, once the new one is whole.")
  boolean force;

  @Override
  public ExitStatus run(Terminal terminal) {
    Endpoint server = ServerAddress.resolveOption(host, ServerAddress.USUAL_PORT);
    Endpoint local = localAddress();
    if (local.port() != 0
        && Math.abs(local.port() - server.port()) <= 1
        && (local.sameHost(server) || server.socketAddress().getAddress().isLoopbackAddress())) {
      throw new BadInputException(
          "The relay would take the ports of "
              + server
              + " itself. Give others with --listen, such as 9100.");
    }
    try (Relay relay = new Relay(local, server);
        var recordings =
            new LiveRecordings(
                UserFolder.ofUser(),
                new GameDataFinder(null, Diagnostics.SILENT)::openFor,
                terminal)) {
      LiveRecording recording = recordings.claim(List.of(output), force).getFirst();
      Endpoint listening = relay.endpoint();
      terminal.note(
          "Relaying "
              + listening
              + " to "
              + server
              + ". Point the client at the first, and press Ctrl-C when it has left.");
      terminal.flush();
      AtomicLong datagrams = new AtomicLong();
      RealTimeSession.untilInterrupted(
          stop ->
              datagrams.set(
                  new RelayRecorder(header -> recording.start(header, GameData.used(null)))
                      .run(relay, stop)),
          () -> {
            recordings.pack();
            report(terminal, recording.path(), datagrams.get(), relay.refused());
          });
    }
    return ExitStatus.DONE;
  }

  private Endpoint localAddress() {
    if (!listen.matches("\\d{1,9}")) {
      return ServerAddress.resolveOption(listen, ServerAddress.USUAL_PORT);
    }
    if (Integer.parseInt(listen) > MAX_PORT) {
      throw new BadInputException(
          "--listen takes a port from 0 to " + MAX_PORT + ", not " + listen + ".");
    }
    return Endpoint.loopback(Integer.parseInt(listen));
  }

  private void report(Terminal terminal, @Nullable Path recording, long datagrams, long refused) {
    if (refused > 0) {
      terminal.warn(
          NumberText.count(refused, "datagram")
              + " of a second client, or of no game, went nowhere. A relay serves one client at a time.");
    }
    if (json) {
      terminal.json(
          out -> {
            out.writeStringField("recording", Objects.toString(recording, null));
            out.writeNumberField("datagrams", datagrams);
          });
    } else {
      terminal.line(
          recording == null
              ? "No client came, so nothing was recorded."
              : "Recorded " + NumberText.count(datagrams, "datagram") + " to " + recording);
    }
    terminal.flush();
  }
}
