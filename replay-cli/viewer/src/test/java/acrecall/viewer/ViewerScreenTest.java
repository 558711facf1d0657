package acrecall.viewer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import acrecall.assets.GameDataFinder;
import acrecall.audio.AudioDevice;
import acrecall.codec.Hex;
import acrecall.recording.Recording;
import acrecall.recording.RecordingHeader;
import acrecall.recording.RecordingOrigin;
import acrecall.replay.Moment;
import acrecall.replay.Recorder;
import acrecall.replay.Recordings;
import acrecall.replay.Replayer;
import acrecall.research.RecordingStats;
import acrecall.scrub.Scrubber;
import acrecall.seek.ReplayRunner;
import acrecall.seek.Seeker;
import acrecall.sim.SimOutputs;
import acrecall.sim.World;
import acrecall.sim.event.Command;
import acrecall.sim.event.Event;
import acrecall.sim.math.CellTransformView;
import acrecall.sim.rules.session.TakeControlRules;
import acrecall.sim.session.Phase;
import acrecall.stage.camera.Viewpoint;
import acrecall.stage.camera.WorldCoordinates;
import acrecall.stage.input.Input;
import acrecall.stage.input.KeyCodes;
import acrecall.testkit.SharedTestData;
import acrecall.text.Diagnostics;
import acrecall.verify.PixelSource;
import acrecall.verify.Verdict;
import acrecall.verify.Verifier;
import acrecall.verify.VerifyScope;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The viewer, given the input that its window would give. */
@Timeout(120)
class ViewerScreenTest {

  @TempDir Path folder;
  private ReplayRunner playback;
  private ViewerScreen screen;

  private void open(Path path, String at, boolean follow) {
    playback =
        ReplayRunner.open(
            path, null, new GameDataFinder(null, Diagnostics.SILENT)::openFor, Diagnostics.SILENT);
    if (follow) {
      playback.follow();
    }
    screen =
        new ViewerScreen(
            playback, () -> Recordings.open(path), Moment.parse(at), null, Diagnostics.SILENT);
    screen.handleInput(new Input.Resized(1280, 720, 1));
  }

  @AfterEach
  void close() {
    if (screen != null) {
      screen.close();
      playback.close();
    }
  }

  private long settled() throws InterruptedException {
    while (screen.isBusy()) {
      screen.pass(0);
      Thread.sleep(1);
    }
    screen.frame();
    return playback.replayer().tick();
  }

  private void press(int... keys) {
    for (int key : keys) {
      screen.handleInput(new Input.Key(key, 0, true));
      screen.handleInput(new Input.Key(key, 0, false));
    }
  }

  private void click(float x, float y) {
    screen.handleInput(new Input.Pointer(x, y));
    press(KeyCodes.MOUSE_LEFT);
  }

  @Test
  void itStepsSeeksPlaysAndInspects() throws Exception {
    Path capture = SharedTestData.path("captures/retail-packet-loss.pcap");
    open(capture, "tick:900", false);
    long scene = settled() + screen.frame().digest();

    press(KeyCodes.LEFT);
    assertThat(settled()).isEqualTo(899);
    press(KeyCodes.RIGHT);
    assertThat(settled() + screen.frame().digest()).isEqualTo(scene);

    press(KeyCodes.DOWN, KeyCodes.DOWN, KeyCodes.DOWN, KeyCodes.DOWN, ' ');
    screen.pass(1);
    press(' ');
    assertThat(settled()).isEqualTo(903);

    click(640, 650);
    assertThat(settled()).isCloseTo(1700, within(1L));
    press(KeyCodes.HOME, ']');
    assertThat(settled()).isEqualTo(screen.timeline.notes().getFirst().tick());
    assertThat(screen.timeline.notes())
        .extracting(Timeline.Note::topic)
        .contains(Timeline.Topic.CHAT, Timeline.Topic.TELEPORT);

    press(KeyCodes.END);
    assertThat(settled()).isEqualTo(3399);
    click(640, 305);
    settled();
    int player = playback.replayer().sim().world().player();
    assertThat(screen.inspector().object).isEqualTo(player);
    // "recall messages --object" lists 258 to the player and 6 from it. Its actions come on top.
    assertThat(screen.inspector().touches())
        .filteredOn(touch -> touch.name().startsWith("in"))
        .hasSize(258);
    assertThat(screen.inspector().touches())
        .extracting(ObjectInspector.Touch::name)
        .contains("out  EnterWorld", "out  LogOff", "out  MoveToState");
    assertThat(
            screen
                .inspector()
                .fields(playback.replayer().sim())
                .get("objects")
                .get("objects.present." + Hex.of(player) + ".description.name"))
        .hasToString("Dumame");
  }

  @Test
  void eachCameraAndEachOverlayChangesTheFrame() throws Exception {
    open(Path.of(System.getProperty("recall.root"), "traces/errands.recall"), "12s", false);
    settled();
    Set<Integer> quads = new HashSet<>();
    for (int key : new int[] {0xFF, 'C', 'G', 'P', '3'}) {
      press(key);
      assertThat(quads.add(screen.frame().overlay().size())).as("after %s", (char) key).isTrue();
    }
    press('2');
    Viewpoint before = screen.viewpoint();
    screen.handleInput(new Input.Key('W', 0, true));
    screen.pass(1);
    assertThat(
            ((Viewpoint.Free) screen.viewpoint())
                .point()
                .distance(((Viewpoint.Free) before).point()))
        .isCloseTo(12, within(0.01));
    screen.handleInput(new Input.Resized(1, 1, 1));
    assertThat(screen.frame().width()).isOne();
  }

  @Test
  void itFollowsAJournalThatIsBeingWritten() throws Exception {
    Path journal = folder.resolve("journal");
    try (Recorder recorder =
        Recorder.start(
            journal,
            RecordingHeader.of(1, Instant.EPOCH, new RecordingOrigin.Live("test")),
            _ -> {})) {
      LongStream.rangeClosed(1, 10)
          .forEach(
              tick -> recorder.apply(new Event.Tick(Event.Tick.microsOf(tick)), new SimOutputs()));
      open(journal, "tick:9", true);
      screen.playbackControl.play(true);
      LongStream.rangeClosed(11, 400)
          .forEach(
              tick -> recorder.apply(new Event.Tick(Event.Tick.microsOf(tick)), new SimOutputs()));
      while (playback.replayer().tick() < 399) {
        screen.pass(1);
      }
      recorder.mark(Event.Tick.microsOf(400));
      recorder.finish();
      while (screen.isBusy()) {
        screen.pass(1);
      }

      assertThat(playback.replayer().sim().digest()).isEqualTo(recorder.sim().digest());
      assertThat(screen.timeline.notes())
          .extracting(Timeline.Note::topic)
          .containsExactly(Timeline.Topic.MARK);
    }
  }

  private static Path trace(String name) {
    return Path.of(System.getProperty("recall.root"), "traces", name);
  }

  private void takeControl() throws InterruptedException {
    settled();
    screen.saveBranchesIn(folder, _ -> null);
    press('T');
    while (screen.status().startsWith("Copying")) {
      screen.pass(0);
    }
  }

  private Vector3d playerPlace() {
    CellTransformView spot = screen.sim().world().positions().spotOf(screen.sim().world().player());
    return WorldCoordinates.cornerOf(spot.cell()).add(spot.origin(), new Vector3d());
  }

  /** Holds a key, and gives how far the player got. */
  private double hold(int key, double seconds) {
    Vector3d before = playerPlace();
    screen.handleInput(new Input.Key(key, 0, true));
    screen.pass(seconds);
    screen.handleInput(new Input.Key(key, 0, false));
    return playerPlace().distance(before);
  }

  private void saveAndVerify(RecordingStats.Parent parent) {
    Vector3d place = playerPlace();
    press('T');
    assertThat(playback.replayer().tick()).isEqualTo(parent.tick());
    try (ReplayRunner branch =
        ReplayRunner.open(
            screen.branches().getLast(),
            null,
            new GameDataFinder(null, Diagnostics.SILENT)::openFor,
            Diagnostics.SILENT)) {
      RecordingStats stats = new RecordingStats(branch.replayer());
      Verdict verdict =
          Verifier.verify(branch.replayer(), VerifyScope.ALL, PixelSource.NONE, stats);
      assertThat(verdict.outcome()).as("%s", verdict).isEqualTo(Verdict.Outcome.SAME);
      assertThat(stats.parent()).isEqualTo(parent);
      World world = branch.replayer().sim().world();
      CellTransformView spot = world.positions().spotOf(world.player());
      assertThat(WorldCoordinates.cornerOf(spot.cell()).add(spot.origin(), new Vector3d()))
          .isEqualTo(place);
    }
  }

  @Test
  void aWalkStopsAtAWallAndOutlastsTheServersTimeout() throws Exception {
    open(trace("dungeon.recall"), "tick:600", false);
    takeControl();

    screen.pass(70);
    assertThat(screen.sim().world().session().ending()).isNull();
    assertThat(screen.sim().world().session().phase()).isEqualTo(Phase.IN_WORLD);
    assertThat(hold('W', 30)).isGreaterThan(1);
    assertThat(hold('W', 5)).as("against the wall").isLessThan(0.1);

    saveAndVerify(new RecordingStats.Parent("dungeon.recall", 600));
    try (Recording branch = Recordings.open(screen.branches().getLast())) {
      assertThat(
              new Scrubber(branch)
                  .event(new Event.Commanded(0, new Command.TakeControl("dungeon.recall")))
                  .toString())
          .contains("TakeControl")
          .doesNotContain("dungeon");
    }
  }

  @Test
  void theKeysThatTheRecordedPlayerHeldAreLetGo() throws Exception {
    open(trace("keys.recall"), "tick:0", false);
    settled();
    while (!screen.sim().world().motion().playerControl().keys().moves()
        || TakeControlRules.refusal(screen.sim().world()) != null) {
      press(KeyCodes.RIGHT);
      screen.pass(0);
    }
    assertThat(screen.stage().worldStage().controls().isMoving()).isTrue();
    long tick = playback.replayer().tick();
    takeControl();
    assertThat(screen.stage().worldStage().controls().isMoving()).isFalse();

    screen.pass(2);
    assertThat(screen.sim().world().motion().playerControl().keys().moves()).isFalse();
    assertThat(hold('X', 1)).isZero();
    hold(' ', 1);
    assertThat(hold('X', 0.3)).as("the jump").isGreaterThan(0.2);

    saveAndVerify(new RecordingStats.Parent("keys.recall", tick));
  }

  @Test
  void aCaptureCanBeWalkedInWithoutDataFiles() throws Exception {
    open(SharedTestData.path("captures/retail-packet-loss.pcap"), "tick:3000", false);
    takeControl();

    assertThat(screen.status()).contains("no collision without data files");
    screen.pass(70);
    assertThat(hold('W', 2)).isGreaterThan(5);

    saveAndVerify(new RecordingStats.Parent("retail-packet-loss.pcap", 3000));
    takeControl();
    press('T');
    assertThat(screen.branches()).doesNotHaveDuplicates().hasSize(2).allMatch(Files::exists);
  }

  @Test
  void aWalkIsOnTheDiskAsItIsTaken() throws Exception {
    open(trace("errands.recall"), "tick:360", false);
    takeControl();
    hold('W', 2);

    try (Recording left = Recordings.open(folder.resolve("errands-tick360.recall.journal"))) {
      Replayer replayer = new Replayer(left, playback.replayer().content());
      replayer.runTo(Moment.END, _ -> {});
      assertThat(replayer.tick()).isEqualTo(420);
      assertThat(replayer.sim().digest()).isEqualTo(screen.sim().digest());
    }
  }

  @Test
  void controlIsRefusedWithoutAPlayerOrAPlaceToWrite() throws Exception {
    open(trace("errands.recall"), "tick:0", false);
    takeControl();
    assertThat(screen.status()).contains("No player is in the world");

    screen.playbackControl.goTo(360);
    settled();
    screen.saveBranchesIn(Files.createFile(folder.resolve("file")), _ -> null);
    press('T');
    assertThat(screen.status()).contains("cannot be recorded");
    assertThat(screen.branches()).isEmpty();
  }

  @Test
  void itGoesBackThroughTheChangesOfAField() throws Exception {
    open(trace("errands.recall"), "tick:0", false);
    settled();
    List<Long> changes = new ArrayList<>();
    for (Phase last = Phase.OFFLINE; playback.replayer().tick() < 500; ) {
      press(KeyCodes.RIGHT);
      screen.pass(0);
      if (screen.sim().world().session().phase() != last) {
        last = screen.sim().world().session().phase();
        changes.add(playback.replayer().tick());
      }
    }
    assertThat(changes.getLast()).isLessThan(500 - Seeker.TICKS_APART);

    for (long tick : changes.reversed()) {
      screen.goToLastChange("session.phase");
      assertThat(settled()).isEqualTo(tick);
    }
    screen.goToLastChange("session.phase");
    assertThat(settled()).isEqualTo(changes.getFirst());
    assertThat(screen.status()).contains("no earlier change");
  }

  @Test
  void playingIsHeardAndSeekingIsNot() throws Exception {
    open(trace("errands.recall"), "tick:0", false);
    AudioDevice device = AudioDevice.loopback();
    screen.openAudio(() -> device);
    settled();

    screen.playbackControl.goTo(360);
    settled();
    assertThat(loudest(device.mix(1))).isLessThanOrEqualTo(1);

    press(' ');
    screen.pass(5);
    screen.frame();
    assertThat(loudest(device.mix(1))).isGreaterThan(100);
  }

  private static int loudest(short[] samples) {
    return IntStream.range(0, samples.length).map(i -> Math.abs(samples[i])).max().orElseThrow();
  }
}
