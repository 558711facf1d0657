package acrecall.client.play;

import acrecall.audio.AudioMixer;
import acrecall.client.Client;
import acrecall.client.network.RealTimeDriver;
import acrecall.client.network.UdpSocket;
import acrecall.client.settings.PlayerSetting;
import acrecall.client.settings.PlayerSettings;
import acrecall.client.window.StatusOverlay;
import acrecall.client.window.Window;
import acrecall.sim.World;
import acrecall.sim.event.Event;
import acrecall.sim.session.PatchState;
import acrecall.stage.WorldStage;
import acrecall.stage.draw.DrawList;
import acrecall.stage.input.Input;
import acrecall.stage.input.InputActions;
import acrecall.stage.picture.Picture;
import acrecall.stage.ui.CursorKind;
import acrecall.stage.ui.HostRequest;
import acrecall.text.JobProgress;
import acrecall.text.NumberText;
import acrecall.vulkan.WindowRenderer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The main loop of an interactive session, on the window's thread: datagrams and ticks, then input,
 * then a frame.
 *
 * <p>The session (the client, core, recorder, stage, plugins and mixer) is used only under {@code
 * sessionLock}. Calls that can wait for the window system or the GPU are made without that lock, so
 * that a {@link BackgroundTicker} keeps the session running while one of them blocks.
 */
public final class GameLoop {
  private static final double TICK_SECONDS = 1.0 / Event.TICKS_PER_SECOND;

  /** Choosing the cursor casts a ray, which is too costly for every frame. */
  private static final int CURSOR_EVERY_TICKS = 2;

  private final Window window;
  private final WindowRenderer renderer;
  private final @Nullable AudioMixer mixer;
  private final LiveStage liveStage;
  private final PlayerSettings settings;
  private final RequestHandler requestHandler;
  private final Host host;
  private final RecordingBrowser recordings;
  private final StatusOverlay statusOverlay = new StatusOverlay();
  private final FrameStats stats = new FrameStats();
  private final Set<String> faultsReported = new HashSet<>();
  private final Object sessionLock = new Object();

  /** What this frame's input asked of the window, to be done once the lock is released. */
  private final Deque<Runnable> windowCalls = new ArrayDeque<>();

  /** What the request handler is waiting for, and whether the overlay says so. */
  private @Nullable String awaited;

  private boolean showsAwaited;
  private boolean mouseLook;
  private CursorKind cursor = CursorKind.PLAIN;
  private long cursorTick;
  private boolean showsStats;
  private boolean wantsScreenshot;

  /** Serves the UI's host requests, other than clipboard copy. */
  public interface RequestHandler {
    void handle(HostRequest request);

    /** Called in each frame, to finish a request. Returns what it is still waiting for, or null. */
    @Nullable String poll();
  }

  /** The services that the loop needs from its caller. */
  public interface Host {
    /** Saves a screenshot, and returns a status message. */
    String keep(Picture screenshot);

    void warn(String fault);

    /** Called about twice a second. May return a notice for the player. */
    @Nullable String attend();

    boolean isStopping();

    /** The job that runs in the background, or null. */
    @Nullable JobProgress progress();

    /** Called after each frame that was shown. */
    void onFrame(World world);
  }

  public GameLoop(
      Window window,
      WindowRenderer renderer,
      @Nullable AudioMixer mixer,
      LiveStage liveStage,
      PlayerSettings settings,
      RequestHandler requestHandler,
      RecordingBrowser recordings,
      Host host) {
    this.recordings = recordings;
    this.window = window;
    this.renderer = renderer;
    this.mixer = mixer;
    this.liveStage = liveStage;
    this.settings = settings;
    this.requestHandler = requestHandler;
    this.host = host;
    if (mixer != null) {
      liveStage.soundsGoTo(sound -> mixer.play(sound, liveStage.worldStage().frameCamera()));
    }
  }

  /**
   * Runs until the player has finished, the window is closed or the host stops it, and then
   * disconnects.
   */
  public void run(Client client, UdpSocket socket) {
    long last = System.nanoTime();
    var driver = new RealTimeDriver(client, socket, last);
    try (var ticker = new BackgroundTicker(sessionLock, driver::catchUp);
        var limiter = new FrameLimiter(last)) {
      ticker.start();
      boolean finished = false;
      while (!finished && !window.isDismissed() && !host.isStopping()) {
        window.listen(window.isMinimised() ? TICK_SECONDS : 0);
        boolean minimised = window.isMinimised();
        long now = System.nanoTime();
        DrawList list;
        synchronized (sessionLock) {
          ticker.update();
          takeInput(client);
          list = compose(minimised, driver.fraction());
        }
        long ours = System.nanoTime() - now;
        callWindow();
        ours += present(list);
        synchronized (sessionLock) {
          if (list != null) {
            host.onFrame(liveStage.worldStage().world());
          }
          if (stats.count(now - last, ours)) {
            attend();
          }
          finished = client.isFinished();
        }
        last = now;
        limiter.await(settings.frameLimit().framesASecond());
      }
    } finally {
      client.disconnect();
    }
  }

  private void takeInput(Client client) {
    WorldStage worldStage = liveStage.worldStage();
    for (Input input = window.next(); input != null; input = window.next()) {
      liveStage.handleInput(input);
      client.drainCommands();
    }
    for (HostRequest hostRequest = liveStage.nextHostRequest();
        hostRequest != null;
        hostRequest = liveStage.nextHostRequest()) {
      if (hostRequest instanceof HostRequest.Copy copy) {
        windowCalls.add(() -> window.copy(copy.text()));
      } else if (hostRequest instanceof HostRequest.Watch watch) {
        recordings.watch(watch);
      } else if (hostRequest instanceof HostRequest.SaveBugReport report) {
        recordings.saveBugReport(report, worldStage.world().clock().tick());
      } else {
        boolean wasFull = settings.isOn(PlayerSetting.FULL_SCREEN);
        requestHandler.handle(hostRequest);
        if (wasFull != settings.isOn(PlayerSetting.FULL_SCREEN)) {
          windowCalls.add(window::toggleFullScreen);
        }
      }
    }
    awaited = requestHandler.poll();
    mouseLook = worldStage.controls().isHeld(InputActions.LOOK);
    long tick = worldStage.world().clock().tick();
    if (!mouseLook && Math.abs(tick - cursorTick) >= CURSOR_EVERY_TICKS) {
      cursorTick = tick;
      cursor = worldStage.hud().panelStack(worldStage).cursor();
    }
    for (String request = worldStage.nextRequest();
        request != null;
        request = worldStage.nextRequest()) {
      switch (request) {
        case InputActions.SCREENSHOT -> wantsScreenshot = true;
        case InputActions.FULL_SCREEN -> windowCalls.add(window::toggleFullScreen);
        case InputActions.QUIT -> window.dismiss();
        case InputActions.STATISTICS -> showsStats = !showsStats;
        case InputActions.MARK -> {
          liveStage.mark();
          long micros = Event.Tick.microsOf(worldStage.world().clock().tick());
          recordings.onMark(micros);
          statusOverlay.announce("Marked in the recording at " + NumberText.clock(micros) + ".");
        }
        default -> throw new IllegalStateException("The host has no action " + request + ".");
      }
    }
  }

  /** A minimised window has no frame, but still streams, so that portal space can end. */
  private @Nullable DrawList compose(boolean minimised, float fraction) {
    DrawList list = null;
    if (minimised) {
      liveStage.streamer().update();
    } else {
      list = liveStage.frame(window.size().width(), window.size().height(), fraction);
    }
    if (mixer != null) {
      WorldStage worldStage = liveStage.worldStage();
      mixer.updateListener(worldStage.frameCamera(), worldStage.world().teleport().showsWorld());
    }
    return list;
  }

  private void callWindow() {
    window.capture(mouseLook);
    window.setCursor(cursor, liveStage.unrecordedContent());
    for (Runnable call = windowCalls.poll(); call != null; call = windowCalls.poll()) {
      call.run();
    }
  }

  /** Shows a frame, and returns the renderer's own CPU time in nanoseconds. */
  private long present(@Nullable DrawList list) {
    if (list == null) {
      renderer.flush();
      return 0;
    }
    if (wantsScreenshot) {
      wantsScreenshot = false;
      statusOverlay.announce(host.keep(renderer.screenshot(list)));
    }
    statusOverlay.addTo(list, window.size());
    renderer.show(list, settings.frameLimit().vsync());
    return renderer.ownNanos();
  }

  private void attend() {
    statusOverlay.showStats(
        showsStats
            ? stats.lines(liveStage, renderer, mixer == null ? 0 : mixer.bytes())
            : List.of());
    stats.restart();
    statusOverlay.showProgress(host.progress());
    liveStage.worldStage().assets().faults().stream()
        .filter(faultsReported::add)
        .forEach(host::warn);
    PatchState patch = liveStage.worldStage().world().patch();
    if (patch.step() != PatchState.Step.IDLE) {
      statusOverlay.announce(patch.progress());
    }
    if (awaited != null || showsAwaited) {
      statusOverlay.announce(Objects.requireNonNullElse(awaited, ""));
      showsAwaited = awaited != null;
    }
    String recordingNews = recordings.poll(liveStage::handleInput);
    if (recordingNews != null) {
      statusOverlay.announce(recordingNews);
    }
    String news = host.attend();
    if (news != null) {
      statusOverlay.announce(news);
    }
  }
}
