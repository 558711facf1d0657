package acrecall.client.play;

import acrecall.audio.AudioMixer;
import acrecall.client.Client;
import acrecall.client.network.RealTimeDriver;
import acrecall.client.network.UdpSocket;
import acrecall.client.settings.FrameLimit;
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
import acrecall.stage.ui.HostRequest;
import acrecall.text.JobProgress;
import acrecall.vulkan.WindowRenderer;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The main loop of an interactive session, on the window's thread: datagrams and ticks, then input,
 * then a frame.
 */
public final class GameLoop {
  private static final double TICK_SECONDS = 1.0 / Event.TICKS_PER_SECOND;

  private final Window window;
  private final WindowRenderer renderer;
  private final @Nullable AudioMixer mixer;
  private final LiveStage liveStage;
  private final Supplier<FrameLimit> frameLimit;
  private final Consumer<HostRequest> requestHandler;
  private final Host host;
  private final StatusOverlay statusOverlay = new StatusOverlay();
  private final FrameStats stats = new FrameStats();
  private final Set<String> faultsReported = new HashSet<>();
  private boolean showsStats;
  private boolean wantsScreenshot;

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

  /**
   * Creates the loop. The request handler serves the UI's host requests, other than clipboard copy.
   */
  public GameLoop(
      Window window,
      WindowRenderer renderer,
      @Nullable AudioMixer mixer,
      LiveStage liveStage,
      Supplier<FrameLimit> frameLimit,
      Consumer<HostRequest> requestHandler,
      Host host) {
    this.window = window;
    this.renderer = renderer;
    this.mixer = mixer;
    this.liveStage = liveStage;
    this.frameLimit = frameLimit;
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
    long start = System.nanoTime();
    long last = start;
    try {
      while (!client.isFinished() && !window.isDismissed() && !host.isStopping()) {
        window.listen(window.isMinimised() ? TICK_SECONDS : 0);
        long now = System.nanoTime();
        RealTimeDriver.catchUp(client, socket, start, now);
        takeInput(client);
        long ours = System.nanoTime() - now + draw(client.fractionAt((now - start) / 1000));
        WorldStage worldStage = liveStage.worldStage();
        if (mixer != null) {
          mixer.updateListener(
              worldStage.frameCamera(), worldStage.world().teleport().showsWorld());
        }
        if (stats.count(now - last, ours)) {
          attend();
        }
        last = now;
        int cap = frameLimit.get().framesASecond();
        if (cap > 0) {
          LockSupport.parkNanos(now + 1_000_000_000L / cap - System.nanoTime());
        }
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
        window.copy(copy.text());
      } else {
        requestHandler.accept(hostRequest);
      }
    }
    window.capture(worldStage.controls().isHeld(InputActions.LOOK));
    for (String request = worldStage.nextRequest();
        request != null;
        request = worldStage.nextRequest()) {
      switch (request) {
        case InputActions.SCREENSHOT -> wantsScreenshot = true;
        case InputActions.FULL_SCREEN -> window.toggleFullScreen();
        case InputActions.QUIT -> window.dismiss();
        case InputActions.STATISTICS -> showsStats = !showsStats;
        case InputActions.MARK -> {
          liveStage.mark();
          statusOverlay.announce(
              "Marked in the recording at tick:" + worldStage.world().clock().tick() + ".");
        }
        default -> throw new IllegalStateException("The host has no action " + request + ".");
      }
    }
  }

  /**
   * Draws a frame, and returns the client's own CPU time in nanoseconds. A minimised window still
   * streams, so that portal space can end.
   */
  private long draw(float fraction) {
    long start = System.nanoTime();
    if (window.isMinimised()) {
      liveStage.streamer().update();
      renderer.flush();
      return System.nanoTime() - start;
    }
    DrawList list = liveStage.frame(window.size().width(), window.size().height(), fraction);
    long composing = System.nanoTime() - start;
    if (wantsScreenshot) {
      wantsScreenshot = false;
      statusOverlay.announce(host.keep(renderer.screenshot(list)));
    }
    statusOverlay.addTo(list, window.size());
    renderer.show(list, frameLimit.get().vsync());
    host.onFrame(liveStage.worldStage().world());
    return composing + renderer.ownNanos();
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
    String news = host.attend();
    if (news != null) {
      statusOverlay.announce(news);
    }
  }
}
