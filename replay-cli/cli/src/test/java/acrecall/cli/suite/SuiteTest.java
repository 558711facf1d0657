package acrecall.cli.suite;

import static acrecall.cli.Run.recall;
import static org.assertj.core.api.Assertions.assertThat;

import acrecall.cli.Run;
import acrecall.cli.command.ChildJvm;
import acrecall.protocol.patching.FileIterations;
import acrecall.sandbox.network.LoopbackServer;
import acrecall.stage.picture.Picture;
import acrecall.stage.picture.Png;
import acrecall.testkit.SharedTestData;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An approved file that is edited here stands for a build that gave something else. */
class SuiteTest {
  private static final String NO_FRAMES = "cameras = []\nmasks = ['scene']\n";

  @TempDir Path suite;

  private void addCapture(String options) throws IOException {
    Files.copy(SharedTestData.path("captures/ace-enter-world.pcap"), suite.resolve("enter.pcap"));
    Files.writeString(suite.resolve("enter.suite.toml"), options);
  }

  private void addMacro(String script, String options) throws IOException {
    Files.writeString(suite.resolve("greet.lua"), script);
    Files.writeString(suite.resolve("greet.suite.toml"), NO_FRAMES + options);
  }

  private void edit(String file, UnaryOperator<String> change) throws IOException {
    String before = Files.readString(suite.resolve(file));
    assertThat(change.apply(before)).isNotEqualTo(before);
    Files.writeString(suite.resolve(file), change.apply(before));
  }

  @Test
  void aFallInACapturesConformanceFails() throws IOException {
    Files.copy(SharedTestData.path("captures/retail-login.pcap"), suite.resolve("login.pcap"));
    Files.writeString(suite.resolve("login.suite.toml"), NO_FRAMES + "conform = true");
    recall("approve", suite).succeeded();
    recall("test", suite).succeeded();
    edit(
        "login.conformance.approved.txt",
        text -> text.replace("bytes compared=2 agreed=2", "bytes compared=3 agreed=3"));

    assertThat(failure().get("differences").findValuesAsText("path"))
        .contains("conformance.bytes.agreed");
  }

  @Test
  void withoutFramesStateIsStillJudgedAndTheOmissionIsStated() throws IOException {
    addCapture("");
    recall("approve", suite).succeeded();
    List<String> frames = List.copyOf(files(".approved.png").keySet());
    Files.writeString(suite.resolve(frames.getFirst()), "no picture");

    Run run = recall("test", suite, "--no-frames").succeeded();
    assertThat(run.out()).contains("left out: " + frames.size() + " frame");
    assertThat(run.err()).contains("No frame was drawn");

    Files.delete(suite.resolve(frames.getFirst()));
    edit("enter.sent.approved.txt", text -> text.replaceFirst("sent\\.", "sent.Other"));
    assertThat(failingPaths("--no-frames"))
        .contains(frames.getFirst())
        .anyMatch(path -> path.startsWith("sent."));
  }

  private JsonNode failure(Object... more) {
    Run run = recall(Stream.concat(Stream.of("test", suite, "--json"), Stream.of(more)).toArray());
    assertThat(run.status()).as(run.out() + run.err()).isOne();
    return run.jsonLines().stream()
        .filter(line -> !line.get("passed").asBoolean())
        .findFirst()
        .orElseThrow();
  }

  private List<String> failingPaths(Object... more) {
    return failure(more).get("differences").findValuesAsText("path");
  }

  private Map<String, Integer> files(String part) throws IOException {
    Map<String, Integer> hashes = new TreeMap<>();
    try (Stream<Path> files = Files.list(suite)) {
      for (Path file : files.filter(one -> one.toString().contains(part)).toList()) {
        hashes.put(file.getFileName().toString(), Arrays.hashCode(Files.readAllBytes(file)));
      }
    }
    return hashes;
  }

  @Test
  void aCaptureARecordingFromAceAndAMacroPassAfterOneApproval() throws IOException {
    Files.copy(SharedTestData.path("captures/ace-enter-world.pcap"), suite.resolve("enter.pcap"));
    Files.copy(
        SharedTestData.path("captures/ace-play/relog.recall"), suite.resolve("relog.recall"));
    addMacro("game.say('Hello')", "");
    assertThat(failure().get("reason").asText()).contains("enter.pcap", "not approved");
    assertThat(files(".received."))
        .containsKeys(
            "relog.middle-player.received.png", "report.received.html", "junit.received.xml");

    assertThat(recall("approve", suite).succeeded().out())
        .contains("added", "relog.state.approved.txt", "greet.sent.approved.txt");

    assertThat(recall("test", suite, "--json").succeeded().jsonLines())
        .extracting(line -> line.get("name").asText())
        .containsExactly("enter", "greet", "relog");
    assertThat(files(".received.")).isEmpty();
    assertThat(suite.resolve("relog.recall"))
        .hasSameBinaryContentAs(SharedTestData.path("captures/ace-play/relog.recall"));
    assertThat(suite.resolve("greet.sent.approved.txt")).content().contains("sent.Say text=Hello");
  }

  @Test
  void otherSpeechIsNamedByItsMessageAndField() throws IOException {
    addMacro("game.say('<b>Hello</b> \\\\ \"you\" # x=1')", "");
    recall("approve", suite).succeeded();
    recall("test", suite).succeeded();

    edit("greet.lua", script -> script.replace("Hello", "Hallo"));

    assertThat(failingPaths()).contains("sent.Say.text", "chat.lines.*.text");
    assertThat(suite.resolve("report.received.html"))
        .content()
        .contains("sent.Say.text", "&lt;b&gt;Hallo")
        .doesNotContain("<b>");
    assertThat(suite.resolve("junit.received.xml"))
        .content()
        .contains("failures=\"1\"", "sent.Say.text");
    recall("verify", suite.resolve("greet.run.received.recall")).succeeded();

    edit(
        "greet.suite.toml",
        options ->
            options.replace(
                "'scene'", "'scene', 'chat', 'link', 'received', 'sent.packet', 'sent.Say.text'"));
    recall("approve", suite).succeeded();
    edit("greet.lua", script -> script.replace("Hallo", "Hullo"));
    recall("test", suite).succeeded();
  }

  @Test
  void aFieldThatTheApprovalsNeverHadIsNoDifferenceButOneThatHadNoValueIs() throws IOException {
    addCapture(NO_FRAMES);
    recall("approve", suite).succeeded();

    edit(
        "enter.digests.approved.txt",
        text -> text.replaceFirst("digest positions.bodies.\\*.floor .*\n", ""));
    assertThat(failure().at("/differences/0/a").asText()).contains("lost or gained lines");

    edit(
        "enter.digests.approved.txt",
        text -> (text + "unused some.other.field\n").replace("\n", "\r\n"));
    recall("test", suite).succeeded();

    edit(
        "enter.digests.approved.txt",
        text ->
            text.replace("some.other.field", "positions.bodies.*.floor")
                .replace("bodies.*.leash ", "bodies.*.removed "));
    assertThat(failingPaths())
        .containsExactlyInAnyOrder("positions.bodies.*.floor", "positions.bodies.*.removed");
  }

  @Test
  void aFewWrongPixelsFailAndAreShownUnlessTheyAreMasked() throws IOException {
    addCapture("moments = 'end'\nsize = '320x200'\n");
    recall("approve", suite).succeeded();
    Path approved = suite.resolve("enter.end-survey.approved.png");
    int[] pixels = Png.read(approved).pixels();
    Arrays.fill(pixels, 320 * 100 + 10, 320 * 100 + 13, 0xFF00FF);
    Png.write(new Picture(320, 200, pixels), approved);

    assertThat(failingPaths("--report", suite.resolve(".report")))
        .containsExactly("enter.end-survey.approved.png");
    assertThat(suite.resolve(".report/index.html"))
        .content()
        .contains("data:image/png", "differences in pink");
    assertThat(suite.resolve("enter.end-survey.received.png")).exists();

    edit("enter.suite.toml", options -> options + "pixel-masks = [[0, 90, 9999, 20]]\n");
    assertThat(recall("approve", suite).succeeded().out()).contains("changed", "1 approved file ");
    assertThat(Png.read(approved).pixel(11, 100)).isZero();
  }

  @Test
  void whatCannotBeJudgedFailsAndSaysWhy() throws IOException {
    assertThat(failure().get("reason").asText()).contains("holds no recording");
    assertThat(recall("approve", suite).status()).isOne();

    addCapture(NO_FRAMES);
    recall("approve", suite).succeeded();
    Map<String, Integer> approved = files(".approved.");
    byte[] whole = Files.readAllBytes(suite.resolve("enter.pcap"));
    Files.delete(suite.resolve("enter.pcap"));
    assertThat(failure().get("reason").asText()).contains("its entry is gone");

    Files.write(suite.resolve("enter.pcap"), Arrays.copyOf(whole, whole.length - 9));
    assertThat(failure().get("reason").asText()).contains("not whole");
    assertThat(recall("approve", suite).status()).isOne();
    assertThat(files(".approved.")).isEqualTo(approved);

    Files.write(suite.resolve("enter.pcap"), whole);
    Files.copy(
        SharedTestData.checkout().resolve("traces/format-1.recall"), suite.resolve("old.recall"));
    assertThat(failure().get("reason").asText()).contains("old.recall", "not at hand");

    Files.delete(suite.resolve("old.recall"));
    edit("enter.state.approved.txt", text -> "<<<<<<< HEAD\n" + text);
    assertThat(failure().at("/differences/0/a").asText()).contains("line 1");
  }

  @Test
  void approvingRemovesOnlyItsOwnFilesOfAnEntryThatIsGone() throws IOException {
    addCapture(NO_FRAMES);
    Files.writeString(suite.resolve("gone.state.approved.txt"), "");
    Files.writeString(suite.resolve("MyTest.works.approved.txt"), "");

    assertThat(recall("approve", suite).status()).isOne();

    assertThat(files(".approved."))
        .containsKey("MyTest.works.approved.txt")
        .doesNotContainKey("gone.state.approved.txt");
  }

  @Test
  void noApprovalPassesAFailedMacroOrABrokenCondition() throws IOException {
    addMacro("game.say('Hello')", "never = 'chat.lines.*.text = Hello'\n");
    assertThat(recall("approve", suite).status()).isOne();
    assertThat(files(".approved.")).isEmpty();
    assertThat(failingPaths()).anyMatch(path -> path.startsWith("chat.lines."));

    addMacro("error('no luck')", "");
    assertThat(failure().at("/differences/0/b").asText()).contains("no luck");
  }

  @Test
  void aMacroThatIsCutOffAndOptionsThatNothingReadsAreTold() throws IOException {
    addMacro("game.wait(10) error('never reached')", "seconds = 1\n");
    assertThat(recall("approve", suite).succeeded().out())
        .contains("stopped after 1 s", "masked: scene");

    Files.writeString(suite.resolve("greet.toml"), "always = 'clock.tick < 0'");
    assertThat(failure().get("reason").asText()).contains("greet.toml", "NAME.suite.toml");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "moment = '1s'|no key 'moment'",
        "moments = [10s]|line 1",
        "moments = ['9:00']|has no 540s",
        "masks = ['positions.bodys']|no field 'bodys'",
        "always = 'session.phase != InWrold'|InWrold",
        "seconds = 0|from 1 to",
        "masks = '*'|cannot begin with *",
        "masks = 'positions.bodies.0x1'|over all its keys",
        "ignore = ''|give the reason"
      })
  void aMistakeInTheOptionsIsNamed(String options, String cause) throws IOException {
    addCapture(options);

    assertThat(failure().get("reason").asText()).contains(cause);
  }

  @Test
  void onAServerIdsAreMaskedAndPositionsHaveATolerance() throws IOException {
    addMacro("game.say('It is 12:30 for 0x50000001')", "tolerance = 0.5\nmasks = ['object']\n");
    edit("greet.suite.toml", options -> options.replace(NO_FRAMES, "character = 'Ayla'\n"));
    Files.writeString(
        suite.resolve("greet.state.approved.txt"),
        "# The sandbox's, which a run on a server leaves alone.\n");
    try (LoopbackServer server = LoopbackServer.forOneRun(FileIterations.LAST_RETAIL)) {
      Object[] login = {"-h", server.endpoint(), "-a", "ayla:secret"};
      recall(Stream.concat(Stream.of("approve", suite), Stream.of(login)).toArray()).succeeded();
      assertThat(suite.resolve("greet.server.approved.txt"))
          .content()
          .contains("It is [time] for [id]", "carried name=Sword")
          .doesNotContain("0x");
      assertThat(suite.resolve("greet.state.approved.txt")).exists();

      edit(
          "greet.server.approved.txt",
          text -> text.replaceFirst("z=20\\.\\d+", "z=20.40").replace("name=Sword", "name=Axe"));
      assertThat(failingPaths(login)).containsOnly("carried");
    }
  }

  /** ApprovalTests' own approver would fetch scripts from the network, by way of its logs. */
  @Test
  void anInterruptedApprovalLeavesTheOldFilesAndNoneLoadsTheLibrarysLogs() throws Exception {
    addCapture(NO_FRAMES);
    recall("approve", suite).succeeded();
    Process test =
        ChildJvm.recall(List.of("-verbose:class"), List.of("test", suite.toString()))
            .redirectErrorStream(true)
            .start();
    assertThat(new String(test.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
        .contains("org.approvaltests.Approvals ", "1 passed")
        .doesNotContain("org.approvaltests.internal.logs", "NetUtils");

    edit("enter.state.approved.txt", text -> text + "# an older build's\n");
    Map<String, Integer> approved = files(".approved.");
    addMacro("game.wait(80000)", "seconds = 80000\n");
    Process approve = ChildJvm.recall(List.of(), List.of("approve", suite.toString())).start();
    while (approve.isAlive() && !Files.exists(suite.resolve("enter.state.received.txt"))) {
      Thread.sleep(20);
    }
    assertThat(approve.isAlive()).isTrue();
    approve.destroy();
    approve.waitFor();

    assertThat(files(".approved.")).isEqualTo(approved);
  }
}
