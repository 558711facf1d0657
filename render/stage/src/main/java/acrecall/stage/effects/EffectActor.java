package acrecall.stage.effects;

import acrecall.codec.annotations.DataId;
import acrecall.codec.annotations.Named;
import acrecall.codec.annotations.ObjectId;
import acrecall.codec.state.Derived;
import acrecall.codec.state.State;
import acrecall.codec.state.Table;
import acrecall.codec.state.Tracked;
import acrecall.content.records.look.ObjDesc;
import acrecall.content.records.motion.PartSwap;
import acrecall.content.records.motion.PhysicsScript;
import acrecall.protocol.objects.Appearance;
import acrecall.protocol.objects.PhysicsState;
import acrecall.sim.World;
import acrecall.sim.event.Event;
import acrecall.sim.objects.GameObject;
import acrecall.stage.assets.RenderAssetCache;
import acrecall.stage.assets.RenderModel;
import acrecall.stage.landblock.StaticModel;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The effect state of an object, or of a static that has a script or an animation: its scripts,
 * emitters, appearance and material overrides.
 */
@State
public final class EffectActor extends Tracked {
  public static final int MAX_EMITTERS = 64;
  public static final int MAX_SCRIPTS = 32;

  /**
   * A script scheduled from one tick to another or, with no end, a delayed one that will then join
   * the queue.
   */
  record Run(@DataId int script, long from, @Nullable Long until) {}

  /** 0 for a static, and for the weather. */
  final @ObjectId int id;

  /** An object's instance sequence, or a sky body's index. */
  final int instance;

  final @DataId int model;
  final StaticModel.@Nullable Site site;

  /** It is not drawn before this tick. */
  final long entersAt;

  final MaterialOverrides overrides = new MaterialOverrides();
  final Table<ActiveEmitter> emitters = new Table<>();
  List<Run> scripts = List.of();
  Appearance appearance = Appearance.PLAIN;
  List<ObjDesc.PartChange> swaps = List.of();

  /** The object's physics state at the last tick. */
  @Named(PhysicsState.class)
  int state;

  float scale = 1;

  /** A hook's override of its lights, which takes precedence over the physics state. */
  @Nullable Boolean lights;

  @Derived @Nullable RenderModel renderModel;

  EffectActor(int id, int instance, int model, StaticModel.@Nullable Site site, long entersAt) {
    this.entersAt = entersAt;
    this.id = id;
    this.instance = instance;
    this.model = model;
    this.site = site;
  }

  public int id() {
    return id;
  }

  public int model() {
    return model;
  }

  public boolean hasEntered(long tick) {
    return tick >= entersAt;
  }

  /** An object's, as the server gave it. */
  public float scale() {
    return scale;
  }

  boolean isWeather() {
    return id == 0 && site == null;
  }

  public boolean isStatic() {
    return site != null;
  }

  /** As in retail, what a hidden object holds is not drawn either. */
  public boolean isShown(World world) {
    GameObject holder = world.objects().find(world.holderOf(id));
    return (state & (PhysicsState.HIDDEN | PhysicsState.NO_DRAW)) == 0
        && (holder == null || !holder.isHidden());
  }

  public boolean isLit() {
    return lights != null ? lights : (state & PhysicsState.LIGHTING_ON) != 0;
  }

  public MaterialOverrides overrides() {
    return overrides;
  }

  public int emitterCount() {
    return emitters.size();
  }

  public ActiveEmitter emitterAt(int index) {
    return emitters.valueAt(index);
  }

  /** The server's description, with the parts that hooks have swapped. */
  public ObjDesc look() {
    ObjDesc told = RenderAssetCache.lookOf(appearance);
    return new ObjDesc(
        told.version(),
        told.palette(),
        told.subPalettes(),
        told.textureChanges(),
        Stream.concat(told.partChanges().stream(), swaps.stream()).toList());
  }

  public RenderModel renderModel(RenderAssetCache assets) {
    if (renderModel == null) {
      renderModel = assets.renderModel(model, look());
    }
    return renderModel;
  }

  /** Accepts a preloaded model, unless the appearance has changed since. */
  public void offer(ObjDesc madeFor, RenderModel made) {
    renderModel = madeFor.equals(look()) ? made : renderModel;
  }

  /** Whether its model is loaded, so that drawing it will decode nothing. */
  public boolean hasModel() {
    return renderModel != null;
  }

  void sync(GameObject gameObject) {
    overrides.setTranslucency(gameObject.model().translucency());
    if (state != gameObject.state() || scale != gameObject.model().scale()) {
      scale = gameObject.model().scale();
      state = gameObject.state();
      changed();
    }
    if (!appearance.equals(gameObject.appearance())) {
      swaps = List.of();
      renderModel = null;
      changed();
    }
    // After a restore the two are equal copies, which would be compared in full on every tick.
    appearance = gameObject.appearance();
  }

  void swap(PartSwap swap) {
    var change = new ObjDesc.PartChange(swap.part(), swap.gfxObj());
    if (!swaps.contains(change)) {
      swaps =
          Stream.concat(swaps.stream().filter(old -> old.part() != swap.part()), Stream.of(change))
              .toList();
      renderModel = null;
      changed();
    }
  }

  void setLights(boolean on) {
    lights = on;
    changed();
  }

  /** Scripts run one after another, from the next tick at the earliest. */
  void queue(PhysicsScript script, long tick) {
    long from = tick + 1;
    for (Run run : scripts) {
      from = run.until == null ? from : Math.max(from, run.until);
    }
    add(
        new Run(
            script.id(),
            from,
            from
                + script.steps().stream()
                    .mapToLong(step -> ticks(step.seconds()))
                    .max()
                    .orElse(0)));
  }

  void add(Run run) {
    if (scripts.size() < MAX_SCRIPTS) {
      scripts = Stream.concat(scripts.stream(), Stream.of(run)).toList();
      changed();
    }
  }

  void end(Run run) {
    List<Run> rest = new ArrayList<>(scripts);
    rest.remove(run);
    scripts = List.copyOf(rest);
    changed();
  }

  static long ticks(double seconds) {
    return Math.max(0, (int) StrictMath.ceil(seconds * Event.TICKS_PER_SECOND));
  }

  /** -1 where there is none. A handle of 0 names nothing. */
  int indexOf(int handle) {
    for (int i = 0; handle != 0 && i < emitters.size(); i++) {
      if (emitters.valueAt(i).createHook.handle() == handle) {
        return i;
      }
    }
    return -1;
  }
}
