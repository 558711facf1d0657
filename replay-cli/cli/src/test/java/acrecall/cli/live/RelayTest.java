package acrecall.cli.live;

import static acrecall.cli.Run.recall;
import static org.assertj.core.api.Assertions.assertThat;

import acrecall.client.network.Relay;
import acrecall.client.network.RelayRecorder;
import acrecall.codec.Bytes;
import acrecall.protocol.packet.Endpoint;
import acrecall.protocol.packet.Packet;
import acrecall.protocol.packet.PacketFlag;
import acrecall.protocol.patching.FileIterations;
import acrecall.recording.JournalEntry;
import acrecall.recording.Recording;
import acrecall.replay.Recorder;
import acrecall.replay.Recordings;
import acrecall.sandbox.network.LoopbackServer;
import acrecall.sim.event.Event;
import java.io.IOException;
import java.net.BindException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.SocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** Our client plays through the relay, behind a proxy that loses datagrams. */
class RelayTest {
  private static final String PASSWORD = "correct horse";

  @TempDir Path folder;

  /** Stands on the server's side of the relay, on two ports, and drops 15% each way. */
  private static final class LossyLink implements AutoCloseable {
    private final List<DatagramSocket> ports = new ArrayList<>();
    private final DatagramSocket upstream = new DatagramSocket(0, InetAddress.getLoopbackAddress());
    private final Random random = new Random(1);
    private volatile SocketAddress client;

    LossyLink(Endpoint server) throws IOException {
      while (ports.size() < 2) {
        try {
          ports.add(
              new DatagramSocket(
                  ports.isEmpty() ? 0 : ports.getFirst().getLocalPort() + 1,
                  InetAddress.getLoopbackAddress()));
        } catch (BindException _) {
          ports.removeFirst().close();
        }
      }
      for (DatagramSocket port : ports) {
        forward(
            port,
            packet -> {
              client = packet.getSocketAddress();
              packet.setSocketAddress(
                  server.withPort(server.port() + ports.indexOf(port)).socketAddress());
              return upstream;
            });
      }
      forward(
          upstream,
          packet -> {
            DatagramSocket port = ports.get(packet.getPort() - server.port());
            packet.setSocketAddress(client);
            return port;
          });
    }

    /** The handshake and the goodbye are spared, since waiting for those again takes seconds. */
    private void forward(DatagramSocket from, Function<DatagramPacket, DatagramSocket> route) {
      Thread.ofVirtual()
          .start(
              () -> {
                try {
                  while (true) {
                    var packet = new DatagramPacket(new byte[2048], 2048);
                    from.receive(packet);
                    if (!Packet.parse(
                                Bytes.wrap(Arrays.copyOf(packet.getData(), packet.getLength())))
                            .has(PacketFlag.FRAGMENTS)
                        || random.nextDouble() >= 0.15) {
                      route.apply(packet).send(packet);
                    }
                  }
                } catch (IOException _) {
                  // It has been closed.
                }
              });
    }

    @Override
    public void close() {
      ports.forEach(DatagramSocket::close);
      upstream.close();
    }
  }

  @Execution(ExecutionMode.CONCURRENT)
  @Test
  void itsRecordingHasTheClientsOwnMessagesAndNoPassword() throws Exception {
    Path relayed = folder.resolve("relayed.recall");
    Path own = folder.resolve("own.recall");
    AtomicBoolean stop = new AtomicBoolean();
    try (LoopbackServer server = LoopbackServer.forOneRun(FileIterations.LAST_RETAIL);
        LossyLink link = new LossyLink(server.endpoint());
        Relay relay =
            new Relay(
                Endpoint.loopback(0), Endpoint.loopback(link.ports.getFirst().getLocalPort()));
        ExecutorService thread = Executors.newSingleThreadExecutor()) {
      Future<Long> recording =
          thread.submit(
              () ->
                  new RelayRecorder(header -> Recorder.start(relayed, header, Assertions::fail))
                      .run(relay, stop::get));
      try {
        recall(
                "connect",
                "-h",
                relay.endpoint(),
                "-a",
                "ayla",
                "-v",
                PASSWORD,
                "--create",
                "Ayla",
                "--enter",
                "Ayla",
                "--say",
                "@passwd hunter22 hunter23",
                "-o",
                own)
            .succeeded();
      } finally {
        stop.set(true);
      }
      assertThat(recording.get()).isPositive();
    }

    assertThat(messages(relayed)).hasSizeGreaterThan(30).isEqualTo(messages(own));
    assertThat(recall("info", relayed, "--json").json().get("lost").asInt()).isPositive();
    recall("verify", relayed).succeeded();
    try (Recording entries = Recordings.open(relayed)) {
      for (JournalEntry entry = entries.next(); entry != null; entry = entries.next()) {
        if (entry instanceof JournalEntry.Happened happened
            && happened.event() instanceof Event.CapturedSend sent) {
          assertThat(new String(sent.datagram().toArray(), StandardCharsets.ISO_8859_1))
              .doesNotContain(PASSWORD, "hunter22");
        }
      }
    }
  }

  @Test
  void itRefusesToRelayToItself() {
    assertThat(recall("relay", "-h", "127.0.0.1:9000", "-o", folder.resolve("a.recall")).refusal())
        .contains("itself", "--listen");
  }

  /** Each direction in its own order. */
  private static Map<String, List<String>> byDirection(Path recording) {
    return recall("messages", recording, "--json").succeeded().jsonLines().stream()
        .collect(
            Collectors.groupingBy(
                line -> line.get("direction").asText(),
                Collectors.mapping(
                    line -> line.get("kind") + " " + line.get("fields"), Collectors.toList())));
  }

  private static List<String> messages(Path recording) {
    Map<String, List<String>> both = byDirection(recording);
    return Stream.concat(both.get("in").stream(), both.get("out").stream()).toList();
  }
}
