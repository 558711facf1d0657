package acrecall.cli.live;

import static acrecall.cli.Run.recall;
import static org.assertj.core.api.Assertions.assertThat;

import acrecall.cli.command.ChildJvm;
import acrecall.testkit.SharedTestData;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/**
 * Real clients that share a folder, or are killed. {@code -Drecall.clients=20} starts more at once.
 */
@Timeout(value = 600, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
@Execution(ExecutionMode.CONCURRENT)
class CrashRecoveryTest {
  @TempDir Path home;
  @TempDir Path folder;
  private final List<Process> started = new ArrayList<>();

  @AfterEach
  void endWhatWasStarted() {
    started.forEach(Process::destroyForcibly);
  }

  private Process start(String... arguments) throws IOException {
    started.add(
        ChildJvm.recall(
                List.of(
                    "-XX:TieredStopAtLevel=1",
                    "-XX:+UseSerialGC",
                    "-Drecall.home=" + home,
                    "-Drecall.cache=" + System.getProperty("recall.cache")),
                List.of(arguments))
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .start());
    return started.getLast();
  }

  private static void killOnceItSays(Process client, String words) throws Exception {
    assertThat(
            client
                .inputReader(StandardCharsets.UTF_8)
                .lines()
                .anyMatch(line -> line.contains(words)))
        .isTrue();
    client.destroyForcibly().waitFor();
  }

  private static String finish(Process client) throws Exception {
    String said = new String(client.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertThat(client.waitFor()).as(said).isZero();
    return said;
  }

  private void assertHeard(String recording, String kind, String words) {
    assertThat(recall("messages", folder.resolve(recording), "--kind", kind).succeeded().out())
        .contains(words);
  }

  @Test
  void whatKilledClientsHadAppliedIsPackedAtTheNextStart() throws Exception {
    recall(
            "pack",
            SharedTestData.path("captures/ace-login.pcap"),
            "-o",
            folder.resolve("old.recall"))
        .succeeded();
    byte[] old = Files.readAllBytes(folder.resolve("old.recall"));
    Files.writeString(
        folder.resolve("echo.lua"),
        "game.on('chat', function(line) if line.text == 'Last words' then print('heard') end end) game.say('Last words')");
    Process bot = start("bot", "echo.lua", "--out", "bots");
    Process connect =
        start("connect", "--enter", "Ayla", "--stay", "600", "-o", "old.recall", "--force");
    killOnceItSays(connect, "Welcome to the sandbox");
    killOnceItSays(bot, "heard");

    assertThat(finish(start("connect", "-o", "next.recall"))).contains("visitor.recall");
    assertThat(folder.toFile().list())
        .containsExactlyInAnyOrder("old.recall", "old-2.recall", "next.recall", "echo.lua", "bots");
    assertThat(folder.resolve("bots").toFile().list()).containsExactly("visitor.recall");
    assertThat(folder.resolve("old.recall")).hasBinaryContent(old);
    assertHeard("old-2.recall", "SystemText", "Welcome to the sandbox");
    assertHeard("bots/visitor.recall", "HearSpeech", "Last words");
  }

  @Test
  void clientsStartedAtOnceLeaveARecordingEach() throws Exception {
    int count = Integer.getInteger("recall.clients", 3);
    for (int i = 0; i < count; i++) {
      start("connect");
    }
    for (Process client : started) {
      finish(client);
    }

    assertThat(folder.toFile().listFiles())
        .hasSize(count)
        .allSatisfy(file -> recall("verify", file).succeeded());
  }
}
