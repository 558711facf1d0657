package acrecall.cli.live;

import static acrecall.cli.Run.recall;
import static org.assertj.core.api.Assertions.assertThat;

import acrecall.cli.Recall;
import acrecall.cli.Run;
import acrecall.cli.command.ChildJvm;
import acrecall.cli.terminal.BlockedOutput;
import acrecall.cli.terminal.Terminal;
import acrecall.client.settings.PasswordSource;
import acrecall.harness.VirtualRun;
import acrecall.protocol.packet.Credentials;
import acrecall.protocol.packet.Packet;
import acrecall.protocol.patching.DataFile;
import acrecall.protocol.patching.FileIterations;
import acrecall.recording.JournalEntry;
import acrecall.recording.Recording;
import acrecall.replay.Recordings;
import acrecall.sandbox.SandboxServer;
import acrecall.sandbox.SandboxSettings;
import acrecall.sandbox.network.LoopbackServer;
import acrecall.sandbox.rules.RuleViolation;
import acrecall.sandbox.rules.ServerRule;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Real sockets and the real clock. */
class LoopbackTest {
  private static final String PASSWORD = "correct horse";

  @TempDir Path folder;

  private final List<RuleViolation> violations = new CopyOnWriteArrayList<>();

  private LoopbackServer serve(Map<String, String> accounts) {
    return LoopbackServer.start(
        new SandboxServer(new SandboxSettings(1, accounts, FileIterations.LAST_RETAIL, false)),
        0,
        output -> violations.addAll(output.violations));
  }

  private Run connect(LoopbackServer server, String name, Object... options) {
    return recall(
        Stream.concat(
                Stream.of(
                    "connect", "-h", server.endpoint(), "-o", folder.resolve(name + ".recall")),
                Stream.of(options))
            .toArray());
  }

  static void assertLacks(Path recording, String password) {
    List<String> datagrams = new ArrayList<>();
    try (Recording entries = Recordings.open(recording)) {
      assertThat(entries.header().toString()).doesNotContain(password);
      for (JournalEntry entry = entries.next(); entry != null; entry = entries.next()) {
        assertThat(entry.toString()).doesNotContain(password);
        if (entry instanceof JournalEntry.Sent sent
            && Packet.parse(sent.datagram()).loginRequest() != null) {
          assertThat(
                  Credentials.of(Packet.parse(sent.datagram()).loginRequest()).secret().isEmpty())
              .isTrue();
        }
        if (entry instanceof JournalEntry.Sent sent) {
          datagrams.add(new String(sent.datagram().toArray(), StandardCharsets.ISO_8859_1));
        }
      }
    }
    assertThat(datagrams)
        .anyMatch(text -> text.contains(Credentials.CLIENT_VERSION))
        .noneMatch(text -> text.contains(password));
  }

  @Execution(ExecutionMode.CONCURRENT)
  @Test
  void manyClientsPlayAtOnceAndHearEachOther() throws Exception {
    List<String> names = IntStream.range(0, 12).mapToObj(i -> "Guest" + (char) ('a' + i)).toList();
    List<Future<Run>> runs = new ArrayList<>();
    try (LoopbackServer server = serve(Map.of());
        ExecutorService threads = Executors.newCachedThreadPool()) {
      for (String name : names) {
        runs.add(
            threads.submit(
                () ->
                    connect(
                        server,
                        name,
                        "-a",
                        name,
                        "-v",
                        PASSWORD,
                        "--create",
                        name,
                        "--enter",
                        name,
                        "--say",
                        "I am " + name,
                        "--stay",
                        2)));
      }
    }

    for (int i = 0; i < names.size(); i++) {
      assertThat(runs.get(i).get().succeeded().out().lines())
          .filteredOn(line -> line.contains("\"I am Guest"))
          .hasSizeGreaterThan(1)
          .doesNotHaveDuplicates();
      recall("verify", folder.resolve(names.get(i) + ".recall")).succeeded();
    }
    assertThat(violations)
        .allMatch(
            violation -> violation.rule() == ServerRule.R5 || violation.rule() == ServerRule.R6);
  }

  @Execution(ExecutionMode.CONCURRENT)
  @Test
  void aPasswordComesFromAFlagOrAFileAndIsNeverKept() throws IOException {
    Path file =
        PasswordsTest.privateFile(folder, (PASSWORD + "\n").getBytes(StandardCharsets.UTF_8));
    try (LoopbackServer server = serve(Map.of("a", PASSWORD, "b", PASSWORD, "c", PASSWORD))) {
      assertThat(
              List.of(
                  connect(server, "a", "-a", "a", "-v", PASSWORD),
                  connect(server, "b", "-a", "b:" + PASSWORD),
                  connect(server, "c", "-a", "c", "--password-file", file)))
          .allSatisfy(
              run -> assertThat(run.succeeded().out() + run.err()).doesNotContain(PASSWORD));
    }
    Stream.of("a", "b", "c")
        .forEach(name -> assertLacks(folder.resolve(name + ".recall"), PASSWORD));
  }

  @Execution(ExecutionMode.CONCURRENT)
  @Test
  void orFromTheEnvironment() throws Exception {
    try (LoopbackServer server = serve(Map.of("a", PASSWORD))) {
      ProcessBuilder child =
          ChildJvm.recall(
              List.of(),
              List.of(
                  "connect",
                  "-h",
                  server.endpoint().toString(),
                  "-a",
                  "a",
                  "-o",
                  folder.resolve("a.recall").toString()));
      child.environment().put(PasswordSource.VARIABLE, PASSWORD);
      Path said = folder.resolve("said");

      int status = child.redirectErrorStream(true).redirectOutput(said.toFile()).start().waitFor();

      assertThat(status).as(Files.readString(said)).isZero();
    }
  }

  /** The console is released only once the server has heard the character speak. */
  @Execution(ExecutionMode.CONCURRENT)
  @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aSessionGoesOnWhileTheConsoleIsBlocked(boolean bot) throws IOException {
    var console = new BlockedOutput();
    Path macro = Files.writeString(folder.resolve("say.lua"), "game.say('Anybody there?')");
    try (LoopbackServer server =
        LoopbackServer.start(
            new SandboxServer(SandboxSettings.open(1)),
            0,
            output -> {
              if (output.messagesHandled.stream()
                  .anyMatch(
                      message ->
                          new String(message.toArray(), StandardCharsets.ISO_8859_1)
                              .contains("Anybody"))) {
                console.release();
              }
            })) {
      connect(server, "create", "-a", "a", "-v", PASSWORD, "--create", "Ayla").succeeded();
      Stream<Object> command =
          bot
              ? Stream.of("bot", macro, "--out", folder)
              : Stream.of(
                  "connect",
                  "--enter",
                  "Ayla",
                  "--say",
                  "Anybody there?",
                  "--stay",
                  1,
                  "-o",
                  folder.resolve("a.recall"));
      int status =
          Recall.run(
              new Terminal(console, console, Terminal.Screens.NONE),
              Stream.concat(command, Stream.of("-h", server.endpoint(), "-a", "a", "-v", PASSWORD))
                  .map(Object::toString)
                  .toArray(String[]::new));

      assertThat(status).as(console.text()).isZero();
    }
    assertThat(console.text()).contains("the world", "Recording");
    recall("verify", folder.resolve("a.recall")).succeeded();
  }

  /** The first is the server of newer-dats.recall, which had the sample world's files. */
  @Execution(ExecutionMode.CONCURRENT)
  @ParameterizedTest
  @ValueSource(ints = {1, 9999})
  void aClientWithNoDataFilesGetsInWhateverTheServerHas(int iteration) {
    List<FileIterations> files =
        Stream.of(DataFile.PORTAL, DataFile.LANGUAGE, DataFile.CELL)
            .map(file -> FileIterations.upTo(file, iteration))
            .toList();
    try (LoopbackServer server = LoopbackServer.forOneRun(files)) {
      assertThat(connect(server, "a", "-a", "nodat", "-v", PASSWORD).succeeded().out())
          .contains("at the character list");
    }
  }

  @Execution(ExecutionMode.CONCURRENT)
  @Test
  void aWrongPasswordIsPutInWords() {
    try (LoopbackServer server = serve(Map.of("a", PASSWORD))) {
      Run run = connect(server, "a", "-a", "a", "-v", "guess");

      assertThat(run.status()).isOne();
      assertThat(run.err()).contains("the password is wrong").doesNotContain("guess");
    }
  }

  @Execution(ExecutionMode.CONCURRENT)
  @Test
  void theDemoMatchesOnEveryTickAndKeepsNoPassword() {
    Path out = folder.resolve("demo");

    JsonNode demo = recall("demo", "--out", out, "--json").succeeded().json();

    assertThat(demo.get("same").asBoolean()).isTrue();
    assertThat(demo.get("framesSame").asInt()).isPositive().isEqualTo(demo.get("frames").asInt());
    assertThat(demo.get("changedField").asText()).startsWith("positions.bodies.");
    assertThat(
            recall("verify", out.resolve("changed.recall"), "--json")
                .json()
                .get("firstTick")
                .asLong())
        .isEqualTo(demo.get("changedTick").asLong());
    long digests = 0;
    try (Recording entries = Recordings.open(out.resolve("demo.recall"))) {
      for (JournalEntry entry = entries.next(); entry != null; entry = entries.next()) {
        digests += entry instanceof JournalEntry.StateDigest ? 1 : 0;
      }
    }
    assertThat(digests).isPositive().isEqualTo(demo.get("ticks").asLong());
    assertThat(
            recall("verify", out.resolve("demo.recall"), "--json")
                .succeeded()
                .json()
                .get("compared"))
        .extracting(JsonNode::asText)
        .contains("scene");
    assertLacks(out.resolve("demo.recall"), VirtualRun.PASSWORD);
  }
}
