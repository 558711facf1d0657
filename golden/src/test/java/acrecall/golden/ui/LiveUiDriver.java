package acrecall.golden.ui;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.client.Client;
import acrecall.client.play.AutoLogin;
import acrecall.client.play.HostRequestHandler;
import acrecall.client.play.LiveStage;
import acrecall.client.settings.SettingsFile;
import acrecall.client.walk.PathFollower;
import acrecall.content.math.DeterministicTrig;
import acrecall.content.math.Quaternions;
import acrecall.protocol.patching.FileIterations;
import acrecall.replay.Recorder;
import acrecall.sim.World;
import acrecall.sim.event.Command;
import acrecall.sim.math.CellTransformView;
import acrecall.sim.objects.GameObject;
import acrecall.sim.teleport.PortalSpace;
import acrecall.stage.WorldStage;
import acrecall.stage.assets.RenderAssetCache;
import acrecall.stage.draw.DrawList;
import acrecall.stage.draw.Rect;
import acrecall.stage.input.Input;
import acrecall.stage.ui.HostRequest;
import acrecall.stage.ui.PanelStack;
import acrecall.stage.ui.UiDriver;
import acrecall.stage.widget.UiCanvas;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;

/** Drives a live client in the sandbox with mouse and keyboard input only. */
final class LiveUiDriver extends UiDriver implements AutoCloseable {
  final LiveStage liveStage;
  final WorldStage worldStage;

  /** Looking a name up takes no virtual time, unless a test says otherwise. */
  Executor lookups = Runnable::run;

  private final SandboxFixture fixture;
  private final AutoLogin autoLogin = new AutoLogin(null, null, false);
  private final Client client;
  private final HostRequestHandler handler;

  LiveUiDriver(SandboxFixture fixture, SettingsFile file, List<Input.ServerEntry> servers) {
    this.fixture = fixture;
    Recorder recorder = fixture.record("player");
    liveStage = new LiveStage(recorder, autoLogin, RenderAssetCache.USUAL_BUDGET_BYTES, _ -> 0);
    worldStage = liveStage.worldStage();
    client = fixture.join(recorder, liveStage, liveStage::onEvent, this::stream);
    handler =
        new HostRequestHandler(
            file.read(Assertions::fail),
            file,
            servers,
            new HostRequestHandler.Login("", "", ""),
            lookup -> lookups.execute(lookup),
            Assertions::fail);
    handler.initialise(liveStage);
    take(new Input.Resized(WIDTH, HEIGHT, 1));
    fixture.pass(2);
  }

  /** Loading takes no virtual time, so that every run has the same ticks. */
  private void stream() {
    liveStage.streamer().update();
    while (world().teleport().isAwaitingView()
        && worldStage.focus() != 0
        && !liveStage.streamer().isReady()) {
      LockSupport.parkNanos(1_000_000);
      liveStage.streamer().update();
    }
    if (world().clock().tick() % 300 == 0) {
      liveStage.frame(WIDTH, HEIGHT, 1);
    }
  }

  World world() {
    return worldStage.world();
  }

  @Override
  public void take(Input input) {
    liveStage.handleInput(input);
    client.drainCommands();
    for (HostRequest hostRequest = liveStage.nextHostRequest();
        hostRequest != null;
        hostRequest = liveStage.nextHostRequest()) {

      handler.handle(hostRequest, liveStage);
    }
    handler.pollLogin(
        liveStage,
        (server, login) -> {
          client.usePassword(login.password());
          autoLogin.logIn(new Command.Connect(server, login.account(), FileIterations.LAST_RETAIL));
        });
  }

  /** Longer than a double click, and until the server has answered. */
  @Override
  public void settle() {
    fixture.pass(14);
    fixture.until("be free", () -> !world().activity().isBusy());
  }

  @Override
  public PanelStack panelStack() {
    return liveStage.visibleHud().panelStack(worldStage);
  }

  /** From the list of characters, makes Ayla and enters the world. */
  void enterAsANewCharacter() {
    enterAsANewCharacter("Ayla");
  }

  void enterAsANewCharacter(String name) {
    fixture.until("see the characters", () -> shows("characters"));
    click("characters.create");
    type(name);
    click("creation.tab0");
    for (int i = 0; i < 3; i++) {
      click(increaseArrow("creation.rows", "Profession"));
    }
    click("creation.tab3");
    click(increaseArrow("creation.rows", "Shirt colour"));
    click("creation.create");
    click("characters.enter");
    fixture.until(
        "enter the world",
        () -> shows("toolbar") && world().teleport().stage() == PortalSpace.Stage.OFF);
  }

  int nearest(String name) {
    CellTransformView here = world().positions().spotOf(world().player());
    return world().objects().present().stream()
        .map(GameObject::id)
        .filter(
            id ->
                world().positions().spotOf(id) != null
                    && world().possessions().nameOf(id).equals(name))
        .min(Comparator.comparingDouble(id -> here.distance(world().positions().spotOf(id))))
        .orElseThrow();
  }

  /**
   * Where an object of the world can be clicked, after turning until it is clear of the panels and
   * the player.
   */
  Point aimAt(int object) {
    for (int turns = 0; turns < 40; turns++) {
      Rect box = new Rect();
      DrawList frame = liveStage.frame(WIDTH, HEIGHT, 1);
      if (new UiCanvas(worldStage.assets(), worldStage.uiAssets(), null, worldStage.frameCamera())
          .over(frame, 1, 1)
          .locate(worldStage.actors(), world(), object, box)) {
        for (float share : new float[] {0.5f, 0.3f, 0.7f}) {
          Point at = new Point((box.left + box.right) / 2, box.top + share * box.height());
          point(at);
          if (at.x() > 0
              && at.x() < WIDTH
              && at.y() > 0
              && at.y() < HEIGHT
              && worldStage.objectAtPointer() == object
              && panelStack().shown().stream().noneMatch(window -> window.covers(at.x(), at.y()))) {
            return at;
          }
        }
      }
      hold("D", true);
      fixture.pass(4);
      hold("D", false);
      fixture.pass(4);
    }
    throw new AssertionError(world().possessions().nameOf(object) + " never came into view");
  }

  /** Runs with W, and steers by mouse-look where the pathfinder points. */
  int walkTo(String name, float metres) {
    int goal = nearest(name);
    PathFollower walk = new PathFollower(world().positions().spotOf(goal), metres);
    point(new Point(WIDTH / 2f, 200));
    hold("MouseRight", true);
    fixture.until(
        "reach " + name,
        () -> {
          for (Command command : walk.act(world())) {
            if (command instanceof Command.Steer steer) {
              hold("W", steer.forward() > 0);
              hold("C", steer.sidestep() > 0);
              hold("Z", steer.sidestep() < 0);
            } else if (command instanceof Command.Face face) {
              double turn =
                  DeterministicTrig.wrap(
                      face.heading()
                          - Quaternions.heading(
                              world().positions().spotOf(world().player()).rotation()));
              Input.Pointer was = worldStage.controls().pointer();
              take(
                  new Input.Pointer(
                      was.x()
                          + (float) Math.toDegrees(turn)
                              / worldStage.controls().preferences().lookSpeed(),
                      was.y()));
            }
          }
          return walk.progress() != PathFollower.Progress.UNDER_WAY;
        });
    List.of("W", "C", "Z", "MouseRight").forEach(key -> hold(key, false));
    assertThat(walk.progress()).as("the walk to " + name).isEqualTo(PathFollower.Progress.ARRIVED);
    settle();
    return goal;
  }

  int carried(String name) {
    return Stream.concat(
            world().possessions().packed().stream(), world().possessions().equipment().stream())
        .filter(item -> world().possessions().nameOf(item).equals(name))
        .findFirst()
        .orElse(0);
  }

  /** Waits for words in a line of chat that is no older than a tick. */
  void awaitChat(String words, long since) {
    fixture.until(
        "hear '" + words + "'",
        () ->
            world().chat().lines().stream()
                .anyMatch(
                    line ->
                        line.tick() >= since && line.wordedFor(world().player()).contains(words)));
  }

  long now() {
    return world().clock().tick();
  }

  @Override
  public void close() {
    liveStage.close();
  }
}
