package acrecall.viewer;

import acrecall.audio.AudioDevice;
import acrecall.codec.BadInputException;
import acrecall.files.UserFolder;
import acrecall.packing.BranchRecorder;
import acrecall.packing.LiveRecordings;
import acrecall.protocol.space.Position;
import acrecall.recording.GameData;
import acrecall.recording.Recording;
import acrecall.recording.RecordingHeader;
import acrecall.replay.Moment;
import acrecall.replay.StageReplayer;
import acrecall.seek.ReplayRunner;
import acrecall.seek.Seeker;
import acrecall.sim.core.Sim;
import acrecall.sim.event.Event;
import acrecall.sim.rules.session.TakeControlRules;
import acrecall.stage.FrameRequest;
import acrecall.stage.Stage;
import acrecall.stage.WorldStage;
import acrecall.stage.camera.Camera;
import acrecall.stage.camera.Projection;
import acrecall.stage.camera.Viewpoint;
import acrecall.stage.draw.DrawList;
import acrecall.stage.input.Input;
import acrecall.stage.input.KeyCodes;
import acrecall.stage.survey.SurveyData;
import acrecall.text.Diagnostics;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * The viewer's contents: it takes input and time, and produces frames. It needs no window itself.
 */
public final class ViewerScreen implements AutoCloseable {
  private static final int LEAP_TICKS = 10 * Event.TICKS_PER_SECOND;
  private static final double BAR_LINES = 4.6;
  private static final double TRACK_LINES = 1.5;
  private static final double INSPECTOR_LINES = 21;
  private static final double PICK_METRES = 1.2;
  private static final int CLOSE_SECONDS = 5;

  public final Timeline timeline = new Timeline();
  public final PlaybackControl playbackControl;
  private final ReplayRunner playback;
  private final StageReplayer replayStage;
  private final Diagnostics diagnostics;
  private final List<Path> branches = new ArrayList<>();
  private Path branchFolder = Path.of("");
  private Function<RecordingHeader, @Nullable GameData> dataFiles = _ -> null;
  private @Nullable WalkControl walk;
  private @Nullable ReplayAudio audio;
  private @Nullable FieldSearchTask fieldSearch;
  private String notice = "";
  private final Supplier<Recording> opener;
  private final TimelineBar bar;
  private final Set<DebugOverlay> overlays = EnumSet.noneOf(DebugOverlay.class);
  private final Set<Integer> held = new HashSet<>();
  private final DrawList list = new DrawList();
  private final ExecutorService readers =
      Executors.newCachedThreadPool(Thread.ofPlatform().daemon().factory());
  private Input.Resized size = new Input.Resized(1, 1, 1);
  private Input.Pointer pointer = new Input.Pointer(0, 0);
  private ViewerPainter painter = new ViewerPainter(1);
  private Viewpoint viewpoint;
  private @Nullable FreeCamera free;
  private @Nullable Projection projection;
  private @Nullable ObjectInspector inspector;
  private boolean scrubbing;
  private int searches;
  private final AtomicInteger searched = new AtomicInteger();

  /** The opener gives the recording as it now is, and the playback's own may wait for more. */
  public ViewerScreen(
      ReplayRunner playback,
      Supplier<Recording> opener,
      Moment start,
      @Nullable Viewpoint camera,
      Diagnostics diagnostics) {
    StageReplayer viewer = new StageReplayer(playback.replayer());
    Seeker seeker = playback.seeker(viewer);
    this.opener = opener;
    this.playback = playback;
    this.diagnostics = diagnostics;
    replayStage = viewer;
    viewpoint = Objects.requireNonNullElse(camera, viewer.usualViewpoint());
    playbackControl = new PlaybackControl(playback.replayer(), seeker, timeline);
    bar = new TimelineBar(timeline, playbackControl);
    seeker.seek(start);
    playbackControl.goTo(playback.replayer().tick());
    readers.execute(
        () -> {
          try (Recording recording = playback.reopen()) {
            timeline.read(recording);
            recording.damage().filter(_ -> !readers.isShutdown()).ifPresent(diagnostics::warn);
          } catch (BadInputException e) {
            diagnostics.warn(String.valueOf(e.getMessage()));
          }
        });
  }

  /** The branch, once the walk has begun. Otherwise the replay is shown. */
  private @Nullable BranchRecorder branch() {
    return walk != null && walk.branch.hasControl() ? walk.branch : null;
  }

  /** The core that is shown. */
  Sim sim() {
    BranchRecorder branch = branch();
    return branch == null ? playback.replayer().sim() : branch.sim();
  }

  Stage stage() {
    BranchRecorder branch = branch();
    return (branch == null ? replayStage : branch.stage()).stage();
  }

  /** Plays sounds from now on, on a device that is asked for only if there are data files. */
  public void openAudio(Supplier<@Nullable AudioDevice> opened) {
    WorldStage worldStage = replayStage.stage().worldStage();
    AudioDevice device = worldStage == null ? null : opened.get();
    if (worldStage != null && device != null) {
      ReplayAudio output = new ReplayAudio(device, worldStage, diagnostics::warn);
      audio = output;
      replayStage.onSound(
          sound -> {
            if (playbackControl.isAudible()) {
              output.queue(sound);
            }
          });
    } else if (worldStage != null) {
      diagnostics.warn("There is no sound device, so the viewer is silent.");
    }
  }

  /**
   * Where walks are saved; the working folder unless this is called. The function opens a
   * recording's data files, as {@link LiveRecordings} needs.
   */
  public void saveBranchesIn(Path folder, Function<RecordingHeader, @Nullable GameData> finder) {
    dataFiles = finder;
    branchFolder = folder;
  }

  /** The walks that have been saved. */
  public List<Path> branches() {
    return List.copyOf(branches);
  }

  /** The line of status that is shown; empty for none. */
  String status() {
    return walk != null ? walk.status() : notice;
  }

  private void takeControl() {
    String refusal =
        playbackControl.isSeeking()
            ? "Wait for the seek to end."
            : TakeControlRules.refusal(sim().world());
    if (refusal != null) {
      notice = refusal;
      return;
    }
    playbackControl.step(0);
    inspect(0);
    scrubbing = false;
    if (free != null) {
      free = null;
      viewpoint = replayStage.usualViewpoint();
    }
    try {
      walk =
          new WalkControl(
              opener.get(),
              playback.replayer().content(),
              playback.replayer().tick(),
              branchFolder,
              new LiveRecordings(UserFolder.ofUser(), dataFiles, diagnostics));
    } catch (BadInputException e) {
      abandonWalk(e);
    }
  }

  /** Saves the walk, if one has begun, and goes back to the replay where it was left. */
  public void endWalk() {
    withWalk(
        ending -> {
          if (ending.branch.hasControl()) {
            branches.add(ending.branch.finish());
            notice = "The walk is saved as " + branches.getLast();
          }
          walk = null;
          ending.close();
        });
  }

  /** A file that cannot be read or written ends the walk, and not the viewer. */
  private void withWalk(Consumer<WalkControl> action) {
    try {
      if (walk != null) {
        action.accept(walk);
      }
    } catch (BadInputException e) {
      abandonWalk(e);
    }
  }

  private void abandonWalk(BadInputException cause) {
    if (walk != null) {
      walk.close();
      walk = null;
    }
    notice = "The walk cannot be recorded. " + cause.getMessage();
    diagnostics.warn(notice);
  }

  private void passWalk(WalkControl walking, double seconds) {
    boolean hadControl = walking.branch.hasControl();
    walking.pass(seconds);
    if (!hadControl && walking.branch.hasControl()) {
      if (audio != null) {
        walking.branch.stage().onSound(audio::queue);
      }
      if (sim().world().content() == null) {
        diagnostics.warn(
            "There are no data files, so the walk has no collision. Name them with --dats.");
      }
      walking.steer(held);
    }
  }

  /** Starts a search, and seeks when it has ended. */
  void goToLastChange(String path) {
    cancelFieldSearch();
    playbackControl.step(0);
    notice = "Looking for the last change of " + path;
    fieldSearch = new FieldSearchTask(playback, path, playbackControl.tick(), readers);
  }

  private void cancelFieldSearch() {
    if (fieldSearch != null) {
      fieldSearch.cancel();
      fieldSearch = null;
    }
  }

  private void pollFieldSearch() {
    if (fieldSearch != null && fieldSearch.isDone()) {
      notice = fieldSearch.finish(playbackControl);
      fieldSearch = null;
    }
  }

  public Viewpoint viewpoint() {
    return free == null ? viewpoint : free.viewpoint();
  }

  public @Nullable ObjectInspector inspector() {
    return inspector;
  }

  /** Whether frames would differ though no input came. */
  public boolean isBusy() {
    return playbackControl.isPlaying()
        || playbackControl.isSeeking()
        || !timeline.isWhole()
        || searched.get() < searches
        || fieldSearch != null
        || walk != null
        || (free != null && !held.isEmpty());
  }

  public void pass(double seconds) {
    pollFieldSearch();
    withWalk(walking -> passWalk(walking, seconds));
    playbackControl.pass(scrubbing ? 0 : seconds);
    if (free != null) {
      free.fly(held, seconds);
    }
  }

  public void handleInput(Input input) {
    switch (input) {
      case Input.Resized now -> {
        painter = now.scale() == size.scale() ? painter : new ViewerPainter(now.scale());
        size = now;
      }
      case Input.Pointer now -> {
        if (free != null && held.contains(KeyCodes.MOUSE_RIGHT)) {
          free.turn(now.x() - pointer.x(), now.y() - pointer.y());
        }
        pointer = now;
        if (scrubbing) {
          playbackControl.goTo(bar.tickAt(now.x()));
        }
      }
      case Input.Key key when key.down() -> {
        held.add(key.key());
        press(key.key(), (key.modifiers() & KeyCodes.SHIFT) != 0);
      }
      case Input.Key key -> {
        held.remove(key.key());
        scrubbing &= key.key() != KeyCodes.MOUSE_LEFT;
      }
      case Input.Wheel wheel when inspector != null ->
          inspector.scroll(Math.round(-3 * wheel.notches()));
      case Input.Unfocused _ -> held.clear();
      default -> {}
    }
    withWalk(walking -> walking.steer(held));
  }

  private void press(int key, boolean shift) {
    if (walk != null && (key == 'T' || key == KeyCodes.ESCAPE)) {
      endWalk();
      return;
    }
    if (walk != null && !worksInAWalk(key)) {
      return;
    }
    cancelFieldSearch();
    notice = "";
    switch (key) {
      case 'T' -> takeControl();
      case ' ' -> playbackControl.play(!playbackControl.isPlaying());
      case KeyCodes.LEFT, KeyCodes.RIGHT ->
          playbackControl.step((key == KeyCodes.LEFT ? -1 : 1) * (shift ? LEAP_TICKS : 1));
      case KeyCodes.DOWN, KeyCodes.UP -> playbackControl.shift(key == KeyCodes.UP ? 1 : -1);
      case KeyCodes.HOME, KeyCodes.END ->
          playbackControl.goTo(key == KeyCodes.HOME ? 0 : Long.MAX_VALUE);
      case '[', ']' -> bar.skip(key == ']' ? 1 : -1);
      case '1', '3' -> {
        free = null;
        viewpoint = key == '1' ? Viewpoint.PLAYER : Viewpoint.SURVEY;
      }
      case '2' -> {
        Position here = sim().world().positions().positionOf(sim().world().player());
        if (free == null && projection != null && here != null) {
          free = new FreeCamera(projection.camera(), here.cell());
        }
      }
      case 'C', 'G', 'P' -> {
        DebugOverlay overlay =
            key == 'C'
                ? DebugOverlay.COLLISION
                : key == 'G' ? DebugOverlay.CELLS : DebugOverlay.PATHS;
        if (!overlays.remove(overlay)) {
          overlays.add(overlay);
        }
      }
      case KeyCodes.ESCAPE -> inspect(0);
      case KeyCodes.MOUSE_LEFT -> click();
      default -> {}
    }
  }

  private double barTop() {
    return Math.max(1, size.height() - Math.rint(BAR_LINES * painter.line));
  }

  private boolean isOverTheTrack() {
    return pointer.y() >= barTop() && pointer.y() < barTop() + TRACK_LINES * painter.line;
  }

  private void click() {
    if (walk != null) {
      painter.click(pointer.x(), pointer.y());
    } else if (isOverTheTrack()) {
      scrubbing = true;
      playbackControl.goTo(bar.tickAt(pointer.x()));
    } else if (projection != null
        && pointer.x() < projection.width()
        && pointer.y() < projection.height()) {
      inspect(pick(projection));
    } else {
      painter.click(pointer.x(), pointer.y());
    }
  }

  /**
   * The object whose middle is nearest the pointer, if any is near. It looks through walls, as the
   * overlays do.
   */
  private int pick(Projection seen) {
    int found = 0;
    double best = Double.MAX_VALUE;
    for (SurveyData.Marker marker : stage().survey().markers()) {
      Vector3dc middle = marker.position().add(0, 0, 0.7 * marker.scale(), new Vector3d());
      Projection.Pixel at = seen.pixelOf(middle);
      if (at != null) {
        double pixels = Math.hypot(at.x() - pointer.x(), at.y() - pointer.y());
        if (pixels < best
            && pixels
                < Math.max(
                    painter.line, PICK_METRES * marker.scale() / seen.metresPerPixel(middle))) {
          best = pixels;
          found = marker.id();
        }
      }
    }
    return found;
  }

  /** 0 is none. */
  void inspect(int object) {
    if (inspector != null) {
      inspector.abandon();
    }
    ObjectInspector next = object == 0 ? null : new ObjectInspector(object);
    inspector = next;
    if (next != null) {
      searches++;
      int player = sim().world().player();
      var _ =
          readers.submit(
              () -> {
                try (Recording recording = opener.get()) {
                  next.search(recording, player);
                } finally {
                  searched.incrementAndGet();
                }
              });
    }
  }

  public DrawList frame() {
    int width =
        (int)
            Math.max(
                1,
                size.width()
                    - (inspector == null
                        ? 0
                        : Math.min(size.width() / 2.0, INSPECTOR_LINES * painter.line)));
    int height = (int) barTop();
    FrameRequest request =
        new FrameRequest(
            viewpoint(),
            width,
            height,
            walk != null && branch() != null ? walk.fraction() : playbackControl.fraction(),
            null,
            null);
    stage().compose(request, list).widen(size.width(), size.height());
    WorldStage worldStage = stage().worldStage();
    if (audio != null && worldStage != null) {
      audio.onFrame(worldStage, viewpoint());
    }
    painter.clear();
    Camera camera = stage().cameraOf(request);
    projection = camera == null ? null : new Projection(camera, width, height);
    if (projection != null && (inspector != null || !overlays.isEmpty())) {
      DebugLines debugLines = new DebugLines(projection, painter);
      SurveyData survey = stage().survey();
      overlays.forEach(overlay -> overlay.draw(debugLines, sim().world(), survey));
      int chosen = inspector == null ? 0 : inspector.object;
      survey.markers().stream()
          .filter(marker -> marker.id() == chosen)
          .forEach(
              marker -> debugLines.level(marker.position(), marker.scale(), ViewerPainter.TEXT));
    }
    if (inspector != null) {
      inspector.draw(
          painter,
          width,
          size.width() - width,
          height,
          sim(),
          playbackControl,
          this::goToLastChange);
    }
    painter.fill(0, height, size.width(), size.height() - height, ViewerPainter.PANEL);
    if (walk == null) {
      bar.draw(
          painter, height, size.width(), isOverTheTrack() ? Double.valueOf(pointer.x()) : null);
      drawNotice(height, width);
    } else {
      painter.text(
          status(),
          painter.line,
          height + painter.line,
          size.width() - 2 * painter.line,
          ViewerPainter.TEXT);
      painter.text(
          "W, S: forward and back.  A, D: turn.  Q, E: sidestep.  Shift: walk.  Hold and release Space: jump.",
          painter.line,
          height + 2.1 * painter.line,
          size.width() - 2 * painter.line,
          ViewerPainter.MUTED);
    }
    drawButtons(height + 3.5 * painter.line);
    painter.quads.forEach(list.overlay()::add);
    return list;
  }

  private void drawNotice(double bottom, double width) {
    if (!notice.isEmpty()) {
      painter.fill(0, bottom - 1.5 * painter.line, width, 1.5 * painter.line, ViewerPainter.RAISED);
      painter.text(
          notice,
          painter.line,
          bottom - 0.75 * painter.line,
          width - 2 * painter.line,
          ViewerPainter.TEXT);
    }
  }

  /** The keys that mean the same during a walk. */
  private static boolean worksInAWalk(int key) {
    return key == KeyCodes.MOUSE_LEFT || "13CGPT".indexOf(key) >= 0;
  }

  private record Button(String label, int key, boolean on, boolean beginsGroup) {}

  private void drawButtons(double middle) {
    double left = 0;
    for (Button button :
        List.of(
            new Button("Left: tick", KeyCodes.LEFT, false, true),
            new Button(
                playbackControl.isPlaying() ? "Space: pause" : "Space: play",
                ' ',
                playbackControl.isPlaying(),
                false),
            new Button("Right: tick", KeyCodes.RIGHT, false, false),
            new Button("Down: slower", KeyCodes.DOWN, false, true),
            new Button(
                "Up: faster, now "
                    + BigDecimal.valueOf(playbackControl.speed())
                        .stripTrailingZeros()
                        .toPlainString()
                    + "x",
                KeyCodes.UP,
                false,
                false),
            new Button("[ note", '[', false, true),
            new Button("] note", ']', false, false),
            new Button("1 player", '1', viewpoint() instanceof Viewpoint.Chase, true),
            new Button("2 free", '2', viewpoint() instanceof Viewpoint.Free, false),
            new Button("3 survey", '3', viewpoint() instanceof Viewpoint.Overhead, false),
            new Button(
                sim().world().content() == null ? "C needs dats" : "C collision",
                'C',
                overlays.contains(DebugOverlay.COLLISION),
                true),
            new Button("G cells", 'G', overlays.contains(DebugOverlay.CELLS), false),
            new Button("P paths", 'P', overlays.contains(DebugOverlay.PATHS), false),
            new Button(
                walk == null ? "T take control" : "T save and return", 'T', walk != null, true))) {
      if (walk != null && !worksInAWalk(button.key())) {
        continue;
      }
      left =
          painter.button(
              button.label(),
              left + (button.beginsGroup() ? painter.line : 0),
              middle,
              button.on(),
              () -> press(button.key(), false));
    }
  }

  @Override
  public void close() {
    endWalk();
    inspect(0);
    cancelFieldSearch();
    if (audio != null) {
      audio.close();
      audio = null;
    }
    readers.shutdownNow();
    try {
      // A search reads the data files, which the caller closes next.
      readers.awaitTermination(CLOSE_SECONDS, TimeUnit.SECONDS);
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }
}
