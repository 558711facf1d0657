package acrecall.cli.live;

import static acrecall.cli.Run.recall;
import static org.assertj.core.api.Assertions.assertThat;

import acrecall.cli.Run;
import acrecall.cli.command.ChildJvm;
import acrecall.replay.Moment;
import acrecall.sandbox.SandboxServer;
import acrecall.sandbox.SandboxSettings;
import acrecall.sandbox.network.LoopbackServer;
import acrecall.sim.event.Event;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Kills real clients at seeded moments. CI kills two; {@code -Drecall.kills=200} kills more. */
class KillTest {
  private static final int AT_ONCE = 4;

  @TempDir Path folder;

  @Test
  void aKilledClientsJournalReplaysUpToItsLastEvent() throws Exception {
    List<Future<?>> kills = new ArrayList<>();
    try (LoopbackServer server =
            LoopbackServer.start(new SandboxServer(SandboxSettings.open(1)), 0, _ -> {});
        ExecutorService threads = Executors.newFixedThreadPool(AT_ONCE)) {
      for (int seed = 0; seed < Integer.getInteger("recall.kills", 2); seed++) {
        int own = seed;
        kills.add(threads.submit(() -> kill(server, own)));
      }
    }
    for (Future<?> kill : kills) {
      kill.get();
    }
  }

  private Path kill(LoopbackServer server, int seed) throws Exception {
    Path journal = folder.resolve("journal-" + seed);
    Path said = folder.resolve("said-" + seed);
    String name =
        "Guest"
            + Integer.toString(seed)
                .chars()
                .mapToObj(digit -> Character.toString(digit - '0' + 'a'))
                .collect(Collectors.joining());
    Process client =
        ChildJvm.recall(
                List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"),
                List.of(
                    "connect",
                    "-h",
                    server.endpoint().toString(),
                    "-a",
                    name,
                    "-v",
                    "secret",
                    "--create",
                    name,
                    "--enter",
                    name,
                    "--stay",
                    "600",
                    "-o",
                    journal.toString()))
            .redirectErrorStream(true)
            .redirectOutput(said.toFile())
            .start();
    try {
      while (client.isAlive() && Files.size(said) == 0) {
        Thread.sleep(5);
      }
      Thread.sleep(new SplittableRandom(seed).nextInt(2000));
      assertThat(client.isAlive()).as(Files.readString(said)).isTrue();
    } finally {
      client.destroyForcibly().waitFor();
    }

    Run verify = recall("verify", journal, "--json");
    assertThat(verify.status()).isEqualTo(2);
    assertThat(verify.json().get("damage").asText()).contains("no end marker");
    assertThat(verify.json().has("differences")).isFalse();
    // The client reports an event only once it is in the journal.
    String lastTold =
        Pattern.compile("(?m)^ *(\\d+:\\d\\d\\.\\d{3}) ")
            .matcher(Files.readString(said))
            .results()
            .reduce((_, later) -> later)
            .orElseThrow()
            .group(1);
    long lastTick =
        Math.round(
            ((Moment.AtTime) Moment.parse(lastTold)).micros() / 1e6 * Event.TICKS_PER_SECOND);
    assertThat(recall("replay", journal, "--json").succeeded().json().get("ticks").asLong())
        .isGreaterThanOrEqualTo(lastTick - 1);
    return journal;
  }
}
