package acrecall.cli.demo;

import static java.util.Objects.requireNonNull;

import acrecall.assets.GameDataFinder;
import acrecall.cli.terminal.Terminal;
import acrecall.client.network.RealTimeSession;
import acrecall.client.scenario.DemoScript;
import acrecall.client.scenario.SessionScript;
import acrecall.files.RecordingOutput;
import acrecall.harness.VirtualRun;
import acrecall.journal.Journal;
import acrecall.recording.GameData;
import acrecall.recording.IdentifiedContent;
import acrecall.recording.JournalEntry;
import acrecall.recording.PrivateFiles;
import acrecall.recording.Recording;
import acrecall.replay.Recorder;
import acrecall.replay.RecordingCopier;
import acrecall.replay.Recordings;
import acrecall.replay.Replayer;
import acrecall.sandbox.SandboxServer;
import acrecall.sandbox.SandboxSettings;
import acrecall.sandbox.network.LoopbackServer;
import acrecall.sim.World;
import acrecall.sim.event.Event;
import acrecall.sim.session.Phase;
import acrecall.stage.Stage;
import acrecall.stage.assets.RenderAssetCache;
import acrecall.stage.camera.Viewpoint;
import acrecall.stage.draw.DrawList;
import acrecall.stage.input.ChatSettings;
import acrecall.stage.input.Input;
import acrecall.stage.input.InputEncoding;
import acrecall.stage.input.KeyCodes;
import acrecall.stage.picture.Png;
import acrecall.stage.picture.RenderedFrame;
import acrecall.text.NumberText;
import acrecall.verify.Verdict;
import acrecall.verify.Verifier;
import acrecall.verify.VerifyScope;
import acrecall.vulkan.OffscreenRenderer;
import acrecall.vulkan.RendererOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The demo's two runs: the live one, which draws frames as it goes, and the replay of its file. */
final class Demo {
  static final String RECORDING = "demo.recall";
  static final String CHANGED = "changed.recall";
  static final String REPORT = "report.html";

  private static final String JOURNAL = "journal";
  private static final int WIDTH = 1120;
  private static final int HEIGHT = 700;
  private static final int SWING_TICKS = 10;
  private static final List<DemoScene> SCENES = List.of(DemoScene.values());

  /** One moment, drawn live and again from the recording. */
  record Shot(String title, long tick, long liveDigest, long replayDigest) {
    boolean isSame() {
      return liveDigest == replayDigest;
    }
  }

  record Outcome(
      Verdict verdict,
      long stateDigest,
      List<Shot> shots,
      String driver,
      long recordingBytes,
      @Nullable ChangedCopy changed,
      List<String> troubles) {
    boolean isSame() {
      return verdict.outcome() == Verdict.Outcome.SAME
          && shots.size() == SCENES.size()
          && shots.stream().allMatch(Shot::isSame);
    }
  }

  private final Path folder;
  private final OffscreenRenderer renderer;
  private final IdentifiedContent content;
  private final List<String> troubles = new CopyOnWriteArrayList<>();
  private final List<RenderedFrame> liveFrames = new ArrayList<>();
  private int ticksSinceReached = -1;
  private int swingTicks;

  private Demo(Path folder, OffscreenRenderer renderer, IdentifiedContent content) {
    this.content = content;
    this.folder = folder;
    this.renderer = renderer;
  }

  static boolean writes(Path file) {
    String name = String.valueOf(file.getFileName());
    return Files.isDirectory(file)
        ? name.equals(JOURNAL)
            && Journal.isJournal(file)
            && Stream.of(requireNonNull(file.toFile().list()))
                .map(Path::of)
                .allMatch(Journal::isPart)
        : name.equals(RECORDING)
            || name.equals(CHANGED)
            || name.equals(REPORT)
            || name.matches("(live|replay)-\\d+\\.png");
  }

  static String picture(String run, int index) {
    return run + "-" + (index + 1) + ".png";
  }

  static Outcome run(Path folder, Terminal terminal, boolean narrate) throws IOException {
    try (OffscreenRenderer renderer = OffscreenRenderer.open(RendererOption.STANDARD_TEXTURES);
        GameData sample = GameDataFinder.sample(terminal)) {
      Demo demo = new Demo(folder, renderer, GameData.used(sample));
      demo.playLive(terminal, narrate);
      try (Recording journal = Recordings.open(folder.resolve(JOURNAL))) {
        RecordingCopier.copy(journal, folder.resolve(RECORDING), Recording.Form.PACKED, _ -> {});
      }
      if (narrate) {
        terminal.line("Replaying the recording, and then a copy with one packet changed.");
      }
      return demo.replay();
    }
  }

  private void playLive(Terminal terminal, boolean narrate) {
    SandboxServer server = new SandboxServer(SandboxSettings.open(System.nanoTime()).withQuest());
    try (LoopbackServer sandbox =
            LoopbackServer.start(
                server,
                0,
                output ->
                    output.violations.forEach(violation -> troubles.add(violation.toString())));
        Recorder recorder =
            RecordingOutput.startJournal(folder.resolve(JOURNAL), "demo", content, terminal)) {
      if (narrate) {
        terminal.line("Visiting a sandbox at ", sandbox.endpoint(), " over UDP, and recording.");
      }
      terminal.writeInBackground();
      SessionScript player =
          new SessionScript(SessionScript.Plan.ofSandbox(sandbox.endpoint()), new DemoScript());
      Stage stage = recorder.newStage(RenderAssetCache.USUAL_BUDGET_BYTES);
      // The first frame compiles pipelines and loads the town, which would stall the session.
      renderer.draw(compose(stage, DemoScene.FROM_THE_AIR));
      give(new Input.Resized(WIDTH, HEIGHT, 1), 0, stage, recorder);
      give(new Input.ChatConfigured(ChatSettings.DEFAULT), 0, stage, recorder);
      RealTimeSession.play(
          sandbox.endpoint(),
          recorder,
          player,
          VirtualRun.PASSWORD,
          (event, outputs) -> {
            stage.apply(event, outputs);
            recorder.noteSounds(requireNonNull(stage.worldStage()));

            if (event instanceof Event.Tick) {
              swingCamera(event, stage, recorder);
            }
            if (event instanceof Event.Tick
                && recorder.sim().world().session().phase() == Phase.IN_WORLD
                && isSceneDue(recorder.sim().world())) {
              if (narrate) {
                terminal.line(
                    NumberText.clock(event.micros()), "  ", SCENES.get(liveFrames.size()).title);
              }
              shoot(stage, recorder);
            }
          },
          () -> {});
      if (player.failure() != null) {
        troubles.add(player.failure());
      }
    }
  }

  private static void give(Input input, long micros, Stage stage, Recorder recorder) {
    recorder.note(new JournalEntry.RawInput(micros, InputEncoding.encode(input)));
    stage.handleInput(input);
    recorder.noteSounds(requireNonNull(stage.worldStage()));
  }

  /** Holds a camera key after the first frame, so that the player does not hide the boar. */
  private void swingCamera(Event tick, Stage stage, Recorder recorder) {
    if (!liveFrames.isEmpty() && (swingTicks++ == 0 || swingTicks == SWING_TICKS)) {
      give(
          new Input.Key(KeyCodes.named("Pad6"), 0, swingTicks == 1),
          tick.micros(),
          stage,
          recorder);
    }
  }

  private boolean isSceneDue(World world) {
    if (liveFrames.size() == SCENES.size()) {
      return false;
    }
    DemoScene scene = SCENES.get(liveFrames.size());
    return (ticksSinceReached >= 0 || scene.isReached(world))
        && ++ticksSinceReached >= scene.delayTicks;
  }

  private static DrawList compose(Stage stage, Viewpoint view) {
    return stage.compose(view, WIDTH, HEIGHT);
  }

  private void shoot(Stage stage, Recorder recorder) {
    ticksSinceReached = -1;
    Viewpoint view = SCENES.get(liveFrames.size()).viewpoint();
    DrawList scene = compose(stage, view);
    RenderedFrame frame = renderer.draw(scene);
    liveFrames.add(frame);
    recorder.sample(
        new JournalEntry.Frame(
            1,
            WIDTH,
            HEIGHT,
            view.toString(),
            scene.digest(),
            new JournalEntry.Pixels(frame.digest(), frame.driver())));
  }

  private Outcome replay() throws IOException {
    Path file = folder.resolve(RECORDING);
    List<Shot> shots = new ArrayList<>();
    List<RenderedFrame> replayFrames = new ArrayList<>();
    try (Recording recording = Recordings.open(file)) {
      Replayer replayer = new Replayer(recording, content);
      Verdict verdict =
          Verifier.verify(
              replayer,
              VerifyScope.ALL,
              (scene, _) -> {
                RenderedFrame frame = renderer.draw(scene);
                replayFrames.add(frame);
                return new JournalEntry.Pixels(frame.digest(), frame.driver());
              },
              entry -> {
                if (entry instanceof JournalEntry.Frame sample) {
                  shots.add(
                      new Shot(
                          SCENES.get(shots.size()).title,
                          replayer.tick(),
                          requireNonNull(sample.pixels()).digest(),
                          replayFrames.getLast().digest()));
                }
              });
      save("live", liveFrames);
      save("replay", replayFrames);
      String driver = liveFrames.isEmpty() ? "none" : liveFrames.getFirst().driver();
      ChangedCopy changed =
          troubles.isEmpty()
              ? ChangedCopy.make(
                  file,
                  folder.resolve(CHANGED),
                  content,
                  stage -> renderer.draw(compose(stage, Viewpoint.PLAYER)).picture())
              : null;
      if (changed != null && !changed.isCaught()) {
        troubles.add("The copy with a changed packet was not caught.");
        changed = null;
      }
      return new Outcome(
          verdict,
          replayer.sim().digest(),
          shots,
          driver,
          Files.size(file),
          changed,
          List.copyOf(troubles));
    }
  }

  private void save(String run, List<RenderedFrame> frames) throws IOException {
    for (int i = 0; i < frames.size(); i++) {
      Files.write(
          PrivateFiles.createFile(folder.resolve(picture(run, i))),
          Png.encode(frames.get(i).picture()));
    }
  }
}
