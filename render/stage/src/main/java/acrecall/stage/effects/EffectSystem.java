package acrecall.stage.effects;

import static java.util.Objects.requireNonNull;

import acrecall.content.Content;
import acrecall.content.place.Cell;
import acrecall.content.place.Landblock;
import acrecall.content.records.motion.AnimationHook;
import acrecall.content.records.motion.PhysicsScript;
import acrecall.content.records.world.Region;
import acrecall.content.shape.Model;
import acrecall.content.terrain.CellIds;
import acrecall.protocol.message.Message;
import acrecall.protocol.objects.EffectType;
import acrecall.protocol.objects.PhysicsState;
import acrecall.protocol.objects.PlayEffect;
import acrecall.protocol.objects.PlayScript;
import acrecall.protocol.objects.PlaySound;
import acrecall.protocol.travel.Ambience;
import acrecall.sim.SimOutputs;
import acrecall.sim.World;
import acrecall.sim.event.Event;
import acrecall.sim.movement.Body;
import acrecall.sim.objects.GameObject;
import acrecall.stage.assets.ModelPose;
import acrecall.stage.landblock.StaticModel;
import acrecall.stage.landblock.ViewRange;
import acrecall.stage.sky.GameCalendar;
import acrecall.stage.sky.SkyKeyframes;
import acrecall.stage.sky.SkyOptions;
import acrecall.stage.sound.StartedSounds;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Mirrors the core's objects as effect actors, and runs their scripts and emitters. It keeps no
 * state of its own.
 */
public final class EffectSystem {
  /**
   * An object that appears this far away is drawn after a delay, which lets a worker decode its
   * model first.
   */
  private static final float FAR_METRES = 50;

  private static final int PRELOAD_TICKS = Event.TICKS_PER_SECOND / 2;

  private final Content content;
  private final PoseEvaluator poses;
  private final AnimationHooks hooks;
  private final StartedSounds sounds;
  private final ModelPose modelPose = new ModelPose();
  private final ViewRange range = new ViewRange();
  private final SkyKeyframes sky = new SkyKeyframes();

  public EffectSystem(Content content, StartedSounds sounds) {
    this.content = content;
    this.sounds = sounds;
    poses = new PoseEvaluator(content);
    hooks = new AnimationHooks(content, poses, sounds);
  }

  /** Applies the core's outputs for an event. */
  public void onEvent(EffectActors actors, World world, SimOutputs outputs, boolean ticked) {
    for (int i = 0; i < outputs.effects().size(); i++) {
      applyEffect(actors, world, outputs.effects().get(i));
    }
    if (!ticked) {
      return;
    }
    syncObjects(actors, world);
    syncStatics(actors, world);
    if (world.clock().isOnTheSecond()) {
      syncWeather(actors, world);
    }
    for (int i = 0; i < actors.weather.size(); i++) {
      tickActor(actors.weather.valueAt(i), actors, world);
    }
    for (int i = 0; i < outputs.hookEvents().size(); i++) {
      EffectActor actor = actors.of(outputs.hookEvents().object(i));
      if (actor != null) {
        hooks.run(outputs.hookEvents().hook(i), actor, actors, world);
      }
    }
    for (int i = 0; i < actors.objects.size(); i++) {
      tickActor(actors.objects.valueAt(i), actors, world);
    }
    for (int i = 0; i < actors.statics.size(); i++) {
      tickActor(actors.statics.valueAt(i), actors, world);
    }
  }

  private void applyEffect(EffectActors actors, World world, Message order) {
    if (order instanceof Ambience(int type)) {
      actors.fogOverride.set(type, world.clock().tick());
      sounds.playAmbience(content, type, actors.random);
      return;
    }
    int id =
        switch (order) {
          case PlayEffect effect -> effect.object();
          case PlayScript script -> script.object();
          case PlaySound sound -> sound.object();
          default -> 0;
        };
    GameObject gameObject = world.objects().find(id);
    if (gameObject == null) {
      return;
    }
    EffectActor actor = syncActor(actors, world, gameObject);
    switch (order) {
      case PlayEffect effect -> hooks.playEffect(actor, world, effect.effect(), effect.intensity());
      case PlayScript script -> hooks.playScript(actor, world, script.script());
      case PlaySound sound -> hooks.playSound(actor, actors, world, sound.sound(), sound.volume());
      default -> {}
    }
  }

  private void syncObjects(EffectActors actors, World world) {
    for (int i = 0; i < world.objects().presentCount(); i++) {
      syncActor(actors, world, world.objects().presentAt(i));
    }
    for (int i = actors.objects.size() - 1;
        i >= 0 && actors.objects.size() > world.objects().presentCount();
        i--) {
      int id = actors.objects.valueAt(i).id;
      if (world.objects().find(id) == null || world.objects().isAsleep(id)) {
        actors.objects.removeAt(i);
      }
    }
  }

  /** A new instance of an id, or a new model, gets a new actor. */
  private EffectActor syncActor(EffectActors actors, World world, GameObject gameObject) {
    EffectActor actor = actors.of(gameObject.id());
    int setup = Objects.requireNonNullElse(gameObject.model().setup(), 0);
    if (actor == null || actor.instance != gameObject.instance() || actor.model != setup) {
      actor =
          new EffectActor(
              gameObject.id(),
              gameObject.instance(),
              setup,
              null,
              isFar(world, gameObject.id()) ? world.clock().tick() + PRELOAD_TICKS : 0);
      actors.objects.put(gameObject.id(), actor);
      begin(actor, world);
    }
    if (gameObject.isHidden() != ((actor.state & PhysicsState.HIDDEN) != 0)) {
      hooks.playEffect(
          actor, world, gameObject.isHidden() ? EffectType.HIDDEN : EffectType.UN_HIDE, 1);
    }
    actor.sync(gameObject);
    return actor;
  }

  private static boolean isFar(World world, int id) {
    Body body = world.positions().of(world.holderOf(id) != 0 ? world.holderOf(id) : id);
    Body player = world.positions().of(world.player());
    return body != null
        && player != null
        && body.spot().isSomewhere()
        && body.spot().distance(player.spot()) > FAR_METRES;
  }

  private void begin(EffectActor actor, World world) {
    Model model = content.model(actor.model);
    if (model != null) {
      hooks.playScript(actor, world, model.setup().defaultScript());
    }
  }

  /**
   * A sky body runs its model's default script while it is up. Retail does not read the script that
   * the region names beside it.
   */
  private void syncWeather(EffectActors actors, World world) {
    sky.setTime(
        content.record(Region.ID, Region.class),
        GameCalendar.gameSeconds(world, 1),
        SkyOptions.of(world));
    int bodies = CellIds.isOutdoors(PoseEvaluator.cellOfPlayer(world)) ? sky.bodyCount() : 0;
    for (int i = actors.weather.size() - 1; i >= 0; i--) {
      EffectActor actor = actors.weather.valueAt(i);
      if (actor.instance >= bodies || actor.model != sky.modelOf(actor.instance)) {
        actors.weather.removeAt(i);
      }
    }
    for (int body = 0; body < bodies; body++) {
      Model model = sky.modelOf(body) == 0 ? null : content.model(sky.modelOf(body));
      if (model != null && model.setup().defaultScript() != 0 && actors.ofSkyBody(body) == null) {
        EffectActor actor = new EffectActor(0, body, sky.modelOf(body), null, 0);
        actors.weather.put(body, actor);
        begin(actor, world);
      }
    }
  }

  private void syncStatics(EffectActors actors, World world) {
    int cell = PoseEvaluator.cellOfPlayer(world);
    if (cell == 0 || CellIds.landblock(cell) == actors.centre) {
      return;
    }
    actors.centreOn(CellIds.landblock(cell));
    range.around(content, cell, 1);
    Set<Integer> near =
        IntStream.range(0, range.size())
            .mapToObj(i -> CellIds.landblock(range.key(i)))
            .collect(Collectors.toCollection(TreeSet::new));
    actors.statics.removeIf(
        actor -> !near.contains(CellIds.landblock(requireNonNull(actor.site).cell())));
    for (int id : near) {
      Landblock block = content.landblock(id);
      if (block == null) {
        continue;
      }
      StaticModel.Site.outdoors(block).forEach(site -> syncActor(actors, world, site));
      int cells = id == actors.centre || !block.buildings().isEmpty() ? block.cellCount() : 0;
      for (int low = CellIds.FIRST_INDOORS; low < CellIds.FIRST_INDOORS + cells; low++) {
        Cell inside = content.cell(CellIds.sibling(id, low));
        if (inside != null) {
          StaticModel.Site.inside(CellIds.sibling(id, low), inside)
              .forEach(site -> syncActor(actors, world, site));
        }
      }
    }
  }

  private void syncActor(EffectActors actors, World world, StaticModel.Site site) {
    if (StaticModel.isDynamic(content.model(site.model()))
        && actors.at(site) == null
        && actors.statics.size() < EffectActors.MAX_STATICS) {
      EffectActor actor = new EffectActor(0, 0, site.model(), site, 0);
      actors.statics.put(site.key(), actor);
      begin(actor, world);
    }
  }

  private void tickActor(EffectActor actor, EffectActors actors, World world) {
    long tick = world.clock().tick();
    List<EffectActor.Run> runs = actor.scripts;
    for (int i = 0; i < runs.size(); i++) {
      advance(runs.get(i), actor, actors, world);
    }
    if (actor.site == null && actor.emitters.isEmpty()) {
      return;
    }
    boolean somewhere = poses.of(actor, world, 1, modelPose);
    // The core plays an object's animation, and passes its hooks on. It knows nothing of a
    // static's.
    for (int i = 0;
        actor.site != null && modelPose.pose != null && i < modelPose.pose.hooks().size();
        i++) {
      AnimationHook hook = modelPose.pose.hooks().get(i);
      if (hook.direction() != AnimationHook.BACKWARD) {
        hooks.run(hook, actor, actors, world);
      }
    }
    for (int i = actor.emitters.size() - 1; somewhere && i >= 0; i--) {
      actor.emitterAt(i).tick(tick, modelPose, actors.random);
      if (actor.emitterAt(i).isSpent()) {
        actor.emitters.removeAt(i);
      }
    }
  }

  private void advance(EffectActor.Run run, EffectActor actor, EffectActors actors, World world) {
    long tick = world.clock().tick();
    PhysicsScript script =
        tick < run.from() ? null : content.record(run.script(), PhysicsScript.class);
    if (tick >= Objects.requireNonNullElse(run.until(), run.from())) {
      actor.end(run);
    }
    if (script != null && run.until() == null) {
      actor.queue(script, tick);
      return;
    }
    for (int i = 0; script != null && i < script.steps().size(); i++) {
      if (run.from() + EffectActor.ticks(script.steps().get(i).seconds()) == tick) {
        hooks.run(script.steps().get(i).hook(), actor, actors, world);
      }
    }
  }
}
