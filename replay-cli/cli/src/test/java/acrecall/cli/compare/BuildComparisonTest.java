package acrecall.cli.compare;

import static acrecall.cli.Run.recall;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import acrecall.cli.Run;
import acrecall.recording.RecordingHeader;
import acrecall.recording.RecordingOrigin;
import acrecall.replay.Recorder;
import acrecall.sim.SimOutputs;
import acrecall.sim.event.Command;
import acrecall.sim.event.Event;
import acrecall.stage.picture.Picture;
import acrecall.stage.picture.Png;
import acrecall.testkit.SharedTestData;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * {@code diff --builds} and {@code bisect}, on builds that {@code fake-recall.sh} stands in for.
 */
@DisabledOnOs(OS.WINDOWS)
class BuildComparisonTest {
  private static final String HEIGHT = "positions.bodies.0x50000001.z";

  @TempDir Path folder;
  private ScratchRepository history;
  private Path recording;
  private String good;

  @BeforeEach
  void makeTheRepository() throws Exception {
    recording = SharedTestData.path("captures/ace-login.pcap");
    history = ScratchRepository.create(folder.resolve("repository"));
    try (InputStream script = requireNonNull(getClass().getResourceAsStream("fake-recall.sh"))) {
      Files.copy(script, history.folder().resolve("recall"));
    }
    picture("grey", 0x808080);
    picture("nearly-grey", 0x818080);
    picture("red", 0xFF0000);
    good = build("");
  }

  private void picture(String name, int colour) {
    int[] pixels = new int[16 * 16];
    Arrays.fill(pixels, colour);
    Png.write(new Picture(16, 16, pixels), history.folder().resolve(name + ".png"));
  }

  private String build(String settings) throws Exception {
    return history.commit("Build with " + settings, "build", settings + "\n");
  }

  private Run run(Stream<Object> arguments, Object... more) {
    return recall(
        Stream.of(arguments, Stream.of("--repo", history.folder(), "--json"), Stream.of(more))
            .flatMap(part -> part)
            .toArray());
  }

  private Run diff(String other, Object... more) {
    return run(Stream.of("diff", recording, "--builds", good, other), more);
  }

  private Run bisect(Object... more) {
    return run(Stream.of("bisect", recording, "--good", good), more);
  }

  private static Stream<String> paths(JsonNode result) {
    return result.get("differences").valueStream().map(one -> one.get("path").asText());
  }

  @Test
  void aDifferenceThatLastsOneTickIsFoundThoughTheBuildsHaveOtherFields() throws Exception {
    Path report = folder.resolve("report");
    Run run = diff(build("EXTRA=spin MASS= GRAVITY=5"), "--report", report);

    assertThat(run.status()).as(run.err()).isOne();
    assertThat(run.json().get("firstTick").asInt()).isEqualTo(4);
    assertThat(paths(run.json())).containsExactly(HEIGHT);
    JsonNode difference = run.json().at("/differences/0");
    assertThat(difference.get("name").asText()).isEqualTo("Runa");
    assertThat(difference.get("a").asDouble()).isEqualTo(-10);
    assertThat(difference.get("b").asDouble()).isEqualTo(-5);
    assertThat(run.json().get("notComparable"))
        .map(JsonNode::asText)
        .containsExactlyInAnyOrder("positions.bodies.*.spin", "positions.bodies.*.mass");
    assertThat(Files.readString(report.resolve("index.html")))
        .contains(HEIGHT, "positions.bodies.*.spin", "data:image/png");
  }

  @Test
  void aDifferenceThatNeedsNoMessageIsMinimizedToNone() throws Exception {
    Path small = folder.resolve("small.recall");
    recording = folder.resolve("steering.recall");
    try (Recorder recorder =
        Recorder.start(
            recording,
            RecordingHeader.of(1, Instant.EPOCH, new RecordingOrigin.Live("test")),
            Assertions::fail)) {
      for (int tick = 1; tick <= 6; tick++) {
        long micros = Event.Tick.microsOf(tick);
        recorder.apply(new Event.Tick(micros), new SimOutputs());
        recorder.apply(
            new Event.Commanded(micros, Command.Steer.running(tick % 2, 0, 0)), new SimOutputs());
      }
      recorder.finish();
    }
    Stream<Object> same = Stream.of("minimize", recording, "--builds", good, build(""));
    assertThat(run(same, "-o", small).err()).contains("do not differ");
    assertThat(small).doesNotExist();

    String other = build("GRAVITY=5");
    Run run =
        run(Stream.of("minimize", recording, "--builds", good, other), "-o", small).succeeded();

    assertThat(run.err()).contains("tick:4", HEIGHT);
    assertThat(run.json().get("before").asInt()).isPositive();
    assertThat(run.json().get("after").asInt()).isZero();
    recall("verify", small).succeeded();
  }

  @Test
  void buildsAreTheSameOnlyIfEveryFieldWasCompared() throws Exception {
    assertThat(diff(build("")).succeeded().json().get("ticks").asInt()).isEqualTo(6);
    for (String settings : new String[] {"EXTRA=spin", "MASS='\"mass\":\"light\",'"}) {
      Run run = diff(build(settings));
      assertThat(run.status()).isEqualTo(2);
      assertThat(run.json().get("verdict").asText()).isEqualTo("partial");
    }
    diff(build("EXTRA=spin GRAVITY=5"), "--only", "character").succeeded();
    assertThat(diff(build("exit 2")).refusal()).contains("cannot replay");
  }

  @Test
  void aTableKeyThatOnlyOneBuildHasIsADifferenceAndNoMissingField() throws Exception {
    JsonNode found = diff(build("LEVEL=1")).json();

    assertThat(found.get("firstTick").asInt()).isEqualTo(5);
    assertThat(paths(found)).containsExactly("character.ints.Level");
  }

  @Test
  void whatTheBuildsWouldSendIsComparedByMessage() throws Exception {
    recording = SharedTestData.path("captures/ace-play/name-taken.recall");

    Run run = diff(build("SENDS='" + SharedTestData.path("captures/ace-play/delete.recall") + "'"));

    assertThat(run.status()).isOne();
    assertThat(paths(run.json())).isNotEmpty().allMatch(path -> path.startsWith("sent"));
  }

  /** The last release calls a verdict "same" although it could not compare a facet. */
  @ParameterizedTest
  @ValueSource(strings = {"", "PARTIAL='\"same\":null,\"verdict\":\"partial\"'"})
  void aCommitThatAddsAFieldAndHalvesGravityIsBlamed(String verdict) throws Exception {
    build(verdict + " EXTRA=age");
    String culprit = build(verdict + " EXTRA=spin GRAVITY=5");
    build(verdict + " EXTRA=spin GRAVITY=5");
    build("GRAVITY=5");

    Run run = bisect().succeeded();

    assertThat(run.json().get("commit").asText()).isEqualTo(culprit);
    assertThat(run.json().get("firstTick").asInt()).isEqualTo(4);
    assertThat(paths(run.json())).containsExactly(HEIGHT);
    assertThat(run.err().lines().filter(line -> line.endsWith(": good"))).hasSize(1);
  }

  @Test
  void aBuildThatCannotCompareWhatDiffersIsSkipped() throws Exception {
    String blind = build("MASS=");
    build("GRAVITY=5");

    Run run = bisect();

    assertThat(run.status()).isOne();
    assertThat(run.json().get("suspects")).map(JsonNode::asText).hasSize(2).contains(blind);
  }

  @Test
  void aBuildThatCrashesIsBad() throws Exception {
    build("");
    String culprit = build("CRASH_TICK=3");
    build("CRASH_TICK=3");

    JsonNode found = bisect().succeeded().json();

    assertThat(found.get("commit").asText()).isEqualTo(culprit);
    assertThat(found.get("firstTick").asInt()).isEqualTo(3);
    assertThat(paths(found)).containsExactly("crash");
    assertThat(found.at("/differences/0/b").asText()).contains("IllegalStateException");
  }

  @Test
  void soIsOneThatCrashesOnlyInDrawing() throws Exception {
    String culprit = build("CRASH_IN=render");
    build("CRASH_IN=render");

    assertThat(bisect().succeeded().json().get("commit").asText()).isEqualTo(culprit);
  }

  @Test
  void changedPixelsAreFoundAndAChangeWithinTheToleranceIsNot() throws Exception {
    build("PICTURE=nearly-grey");
    String culprit = build("PICTURE=red PICTURE_FROM=4");
    String lighter = build("PICTURE=red GRAVITY=5");

    JsonNode found = bisect().succeeded().json();

    assertThat(found.get("commit").asText()).isEqualTo(culprit);
    assertThat(paths(found)).containsExactly("pixels");
    assertThat(found.get("firstTick").asInt()).isBetween(4, 6);
    assertThat(bisect("--only", "positions").json().get("commit").asText()).isEqualTo(lighter);
  }

  @Test
  void pixelsAloneCanBeAskedFor() throws Exception {
    build("GRAVITY=5");
    String culprit = build("GRAVITY=5 PICTURE=red");

    assertThat(bisect("--only", "pixels").json().get("commit").asText()).isEqualTo(culprit);
  }

  @Test
  void aBuildsWarningIsPassedOnOnce() throws Exception {
    build("GRAVITY=5 WARNING='A texture is missing.'");

    assertThat(bisect().succeeded().err()).containsOnlyOnce("warning: A texture is missing.");
  }

  @Test
  void aDamagedRecordingIsBisectedAsFarAsItGoesAndDoesNotExitZero() throws Exception {
    byte[] whole = Files.readAllBytes(recording);
    recording = Files.write(folder.resolve("cut.pcap"), Arrays.copyOf(whole, whole.length - 5));
    String culprit = build("GRAVITY=5");

    Run run = bisect();

    assertThat(run.json().get("commit").asText()).isEqualTo(culprit);
    assertThat(run.status()).isEqualTo(2);
  }

  @Test
  void nothingIsBlamedWithoutTheRecordingsDataFiles() throws Exception {
    recording = SharedTestData.checkout().resolve("traces/format-1.recall");
    String same = build("");
    build("GRAVITY=5");

    assertThat(bisect().refusal()).contains("data files", "--dats");
    assertThat(diff(same).json().get("verdict").asText()).isEqualTo("partial");
  }
}
