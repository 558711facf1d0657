package acrecall.stage;

import acrecall.content.Content;
import acrecall.content.records.world.Region;
import acrecall.content.records.world.Sky;
import acrecall.sim.SimOutputs;
import acrecall.sim.World;
import acrecall.sim.core.Sim;
import acrecall.sim.event.Command;
import acrecall.sim.event.Event;
import acrecall.sim.teleport.PortalSpace;
import acrecall.stage.assets.RenderAssetCache;
import acrecall.stage.camera.CameraBoom;
import acrecall.stage.camera.FrameCamera;
import acrecall.stage.draw.DrawList;
import acrecall.stage.effects.EffectActors;
import acrecall.stage.effects.EffectSystem;
import acrecall.stage.input.Input;
import acrecall.stage.input.InputActions;
import acrecall.stage.input.InputState;
import acrecall.stage.landblock.BlockBuilder;
import acrecall.stage.landblock.ResidentBlocks;
import acrecall.stage.sky.GameCalendar;
import acrecall.stage.sound.OneShotSound;
import acrecall.stage.sound.StartedSounds;
import acrecall.stage.ui.HostRequest;
import acrecall.stage.ui.UiHost;
import acrecall.stage.widget.UiAssets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The part of the stage that needs content: the 3D world, effects, sounds and UI. Its persistent
 * state is in {@link StageState}; the rest is caches and outputs.
 */
public final class WorldStage implements UiHost {
  /** If the host does not poll commands or requests, the oldest are dropped. */
  private static final int MAX_WAITING = 256;

  private final Sim sim;
  private final Supplier<StageState> state;
  private final Content baseContent;
  private final long budgetBytes;
  private String overlay = "";
  private RenderAssetCache assets;
  private UiAssets uiAssets;
  private BlockBuilder blockBuilder;
  private final StartedSounds sounds = new StartedSounds();
  private EffectSystem effectSystem;
  private FrameBuilder frameBuilder;
  private InputRouter inputRouter;
  private final Deque<Command> commands = new ArrayDeque<>();
  private final Deque<String> requests = new ArrayDeque<>();
  private final Deque<HostRequest> hostRequests = new ArrayDeque<>();

  WorldStage(Sim sim, Supplier<StageState> state, Content content, long budgetBytes) {
    this.sim = sim;
    this.state = state;
    baseContent = content;
    this.budgetBytes = budgetBytes;
    load();
  }

  /** Drops every cache if the core has changed its overlay. */
  void followOverlay() {
    if (!overlay.equals(world().patch().overlay())) {
      load();
      hud().clearCaches();
    }
  }

  private void load() {
    overlay = sim.world().patch().overlay();
    Content patched = overlay.isEmpty() ? null : baseContent.withOverlay(overlay);
    assets = new RenderAssetCache(patched != null ? patched : baseContent, budgetBytes);
    uiAssets = new UiAssets(assets);
    blockBuilder = new BlockBuilder(assets);
    effectSystem = new EffectSystem(assets.content(), sounds);
    CameraBoom boom = new CameraBoom(assets.content());
    frameBuilder = new FrameBuilder(assets, uiAssets, blockBuilder, boom);
    inputRouter = new InputRouter(assets.content(), boom);
  }

  void onEvent(Event event, SimOutputs outputs) {
    followOverlay();
    StageState now = state.get();
    World world = world();
    sounds.started().clear();
    effectSystem.onEvent(now.actors, world, outputs, event instanceof Event.Tick);
    if (event instanceof Event.Tick) {
      now.ambient.tick(world, content(), sounds);
      inputRouter.tick(now, this);
    }
    if (now.controls.window() != null) {
      now.hud.onEvent(event, outputs, this);
    }
  }

  void handleInput(Input input) {
    sounds.started().clear();
    inputRouter.handleInput(input, state.get(), this);
  }

  void compose(FrameRequest request, float fraction, DrawList list) {
    frameBuilder.compose(request, fraction, list, state.get(), this);
  }

  /** Draws only the UI, onto a list that has been begun. */
  public void composeInterface(DrawList list) {
    composeInterface(list, hud(), this);
  }

  /** Draws a UI other than the stage's own, onto a list that has been begun. */
  public void composeInterface(DrawList list, Hud hud, UiHost host) {
    frameBuilder.drawInterface(list, 1, true, hud, host);
  }

  /** The next command that the stage has given, or null. */
  public @Nullable Command nextCommand() {
    return commands.poll();
  }

  /** The next requested action of {@link InputActions#HOST_ACTIONS}, or null. */
  public @Nullable String nextRequest() {
    return requests.poll();
  }

  /** The UI's next request to the host, or null. */
  public @Nullable HostRequest nextHostRequest() {
    return hostRequests.poll();
  }

  public Hud hud() {
    return state.get().hud;
  }

  /** The sounds that the last event or input started. */
  public List<OneShotSound> sounds() {
    return sounds.started();
  }

  /** The camera of the last frame, which is also the audio listener. */
  public FrameCamera frameCamera() {
    return frameBuilder.frameCamera;
  }

  /** The cell around which the world must be loaded for the player's camera; 0 if none. */
  public int focus() {
    return FrameBuilder.focus(state.get().rig, world());
  }

  public RenderAssetCache assets() {
    return assets;
  }

  public BlockBuilder blockBuilder() {
    return blockBuilder;
  }

  /** A source of blocks that loads each synchronously on request. */
  public ResidentBlocks blockingLoader() {
    return frameBuilder.blockingLoader;
  }

  /** The models of portal space and of today's sky. */
  public List<Integer> backgroundModels() {
    Sky.Day weather =
        GameCalendar.weather(
            content().record(Region.ID, Region.class), GameCalendar.gameSeconds(world(), 1));
    Stream<Integer> sky =
        weather == null
            ? Stream.empty()
            : Stream.concat(
                weather.bodies().stream().map(Sky.Body::gfxObj),
                weather.hours().stream()
                    .flatMap(hour -> hour.changes().stream())
                    .map(Sky.Change::gfxObj));
    return Stream.concat(Stream.of(PortalSpace.TUNNEL_MODEL), sky)
        .filter(id -> id != 0)
        .distinct()
        .toList();
  }

  @Override
  public World world() {
    return sim.world();
  }

  @Override
  public Content content() {
    return assets.content();
  }

  @Override
  public UiAssets uiAssets() {
    return uiAssets;
  }

  @Override
  public EffectActors actors() {
    return state.get().actors;
  }

  @Override
  public InputState controls() {
    return state.get().controls;
  }

  @Override
  public void sendCommand(Command command) {
    offer(commands, command);
  }

  @Override
  public void hostAction(String action) {
    offer(requests, action);
  }

  @Override
  public void requestHost(HostRequest hostRequest) {
    offer(hostRequests, hostRequest);
  }

  @Override
  public int objectAtPointer() {
    return inputRouter.pick(state.get(), world());
  }

  @Override
  public float screenXOf(int object) {
    return inputRouter.screenXOf(state.get(), world(), object);
  }

  @Override
  public void play(int sound) {
    sounds.play(content(), sound, actors().random());
  }

  private static <T> void offer(Deque<T> queue, T next) {
    if (queue.size() == MAX_WAITING) {
      queue.remove();
    }
    queue.add(next);
  }
}
