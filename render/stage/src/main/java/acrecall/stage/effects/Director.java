package acrecall.stage.effects;

import static java.util.Objects.requireNonNull;

import acrecall.content.Content;
import acrecall.content.place.Cell;
import acrecall.content.place.Landblock;
import acrecall.content.records.motion.Hook;
import acrecall.content.records.motion.PhysicsScript;
import acrecall.content.records.world.Region;
import acrecall.content.records.world.Sky;
import acrecall.content.shape.Model;
import acrecall.content.terrain.CellIds;
import acrecall.protocol.message.Message;
import acrecall.protocol.objects.EffectType;
import acrecall.protocol.objects.PhysicsState;
import acrecall.protocol.objects.PlayEffect;
import acrecall.protocol.objects.PlayScript;
import acrecall.protocol.objects.PlaySound;
import acrecall.sim.Outputs;
import acrecall.sim.World;
import acrecall.sim.event.Event;
import acrecall.sim.movement.Body;
import acrecall.sim.objects.Thing;
import acrecall.stage.land.Fixture;
import acrecall.stage.land.Range;
import acrecall.stage.looks.Stance;
import acrecall.stage.sky.Almanac;
import acrecall.stage.sound.Sounds;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Keeps the troupe in step with the core, and runs its scripts and emitters. It keeps no state of
 * its own.
 */
public final class Director {
  /**
   * What appears this far away waits so long before it is drawn, which lets a worker decode its
   * looks first.
   */
  private static final float FAR_METRES = 50;

  private static final int DRESSING_TICKS = Event.TICKS_PER_SECOND / 2;

  private final Content content;
  private final Stances stances;
  private final Hooks hooks;
  private final Stance stance = new Stance();
  private final Range range = new Range();

  public Director(Content content, Sounds sounds) {
    this.content = content;
    stances = new Stances(content);
    hooks = new Hooks(content, stances, sounds);
  }

  /** Takes what the core has just made of an event. */
  public void follow(Troupe troupe, World world, Outputs outputs, boolean ticked) {
    for (int i = 0; i < outputs.effects().size(); i++) {
      obey(troupe, world, outputs.effects().get(i));
    }
    if (!ticked) {
      return;
    }
    castObjects(troupe, world);
    castStatics(troupe, world);
    if (world.clock().isOnTheSecond()) {
      castWeather(troupe, world);
    }
    for (int i = 0; i < troupe.weather.size(); i++) {
      act(troupe.weather.valueAt(i), troupe, world);
    }
    for (int i = 0; i < outputs.cues().size(); i++) {
      Actor actor = troupe.of(outputs.cues().object(i));
      if (actor != null) {
        hooks.run(outputs.cues().hook(i), actor, troupe, world);
      }
    }
    for (int i = 0; i < troupe.objects.size(); i++) {
      act(troupe.objects.valueAt(i), troupe, world);
    }
    for (int i = 0; i < troupe.statics.size(); i++) {
      act(troupe.statics.valueAt(i), troupe, world);
    }
  }

  private void obey(Troupe troupe, World world, Message order) {
    int id =
        switch (order) {
          case PlayEffect effect -> effect.object();
          case PlayScript script -> script.object();
          case PlaySound sound -> sound.object();
          default -> 0;
        };
    Thing thing = world.objects().find(id);
    if (thing == null) {
      return;
    }
    Actor actor = cast(troupe, world, thing);
    switch (order) {
      case PlayEffect effect -> hooks.playEffect(actor, world, effect.effect(), effect.intensity());
      case PlayScript script -> hooks.playScript(actor, world, script.script());
      case PlaySound sound -> hooks.playSound(actor, troupe, world, sound.sound(), sound.volume());
      default -> {}
    }
  }

  private void castObjects(Troupe troupe, World world) {
    for (int i = 0; i < world.objects().presentCount(); i++) {
      cast(troupe, world, world.objects().presentAt(i));
    }
    for (int i = troupe.objects.size() - 1;
        i >= 0 && troupe.objects.size() > world.objects().presentCount();
        i--) {
      int id = troupe.objects.valueAt(i).id;
      if (world.objects().find(id) == null || world.objects().isAsleep(id)) {
        troupe.objects.removeAt(i);
      }
    }
  }

  /** Another instance of an id, or another model, is another actor. */
  private Actor cast(Troupe troupe, World world, Thing thing) {
    Actor actor = troupe.of(thing.id());
    int setup = Objects.requireNonNullElse(thing.model().setup(), 0);
    if (actor == null || actor.instance != thing.instance() || actor.model != setup) {
      actor =
          new Actor(
              thing.id(),
              thing.instance(),
              setup,
              null,
              isFar(world, thing.id()) ? world.clock().tick() + DRESSING_TICKS : 0);
      troupe.objects.put(thing.id(), actor);
      begin(actor, world);
    }
    if (thing.isHidden() != ((actor.state & PhysicsState.HIDDEN) != 0)) {
      hooks.playEffect(actor, world, thing.isHidden() ? EffectType.HIDDEN : EffectType.UN_HIDE, 1);
    }
    actor.follow(thing);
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

  private void begin(Actor actor, World world) {
    Model model = content.model(actor.model);
    if (model != null) {
      hooks.playScript(actor, world, model.setup().defaultScript());
    }
  }

  private void castWeather(Troupe troupe, World world) {
    Sky.Day day =
        Almanac.weather(content.record(Region.ID, Region.class), Almanac.gameSeconds(world, 1));
    List<Sky.Body> bodies =
        day == null || !CellIds.isOutdoors(Stances.cellOfPlayer(world)) ? List.of() : day.bodies();
    for (int i = troupe.weather.size() - 1; i >= 0; i--) {
      int script = (int) troupe.weather.keyAt(i);
      if (bodies.stream().noneMatch(body -> body.script() == script)) {
        troupe.weather.removeAt(i);
      }
    }
    for (Sky.Body body : bodies) {
      if (body.script() != 0 && troupe.weather.get(body.script()) == null) {
        Actor actor = new Actor(0, 0, body.gfxObj(), null, 0);
        troupe.weather.put(body.script(), actor);
        hooks.playScript(actor, world, body.script());
      }
    }
  }

  private void castStatics(Troupe troupe, World world) {
    int cell = Stances.cellOfPlayer(world);
    if (cell == 0 || CellIds.landblock(cell) == troupe.centre) {
      return;
    }
    troupe.centreOn(CellIds.landblock(cell));
    range.around(content, cell, 1);
    Set<Integer> near =
        IntStream.range(0, range.size())
            .mapToObj(i -> CellIds.landblock(range.key(i)))
            .collect(Collectors.toCollection(TreeSet::new));
    troupe.statics.removeIf(
        actor -> !near.contains(CellIds.landblock(requireNonNull(actor.site).cell())));
    for (int id : near) {
      Landblock block = content.landblock(id);
      if (block == null) {
        continue;
      }
      Fixture.Site.outdoors(block).forEach(site -> cast(troupe, world, site));
      int cells = id == troupe.centre || !block.buildings().isEmpty() ? block.cellCount() : 0;
      for (int low = CellIds.FIRST_INDOORS; low < CellIds.FIRST_INDOORS + cells; low++) {
        Cell inside = content.cell(CellIds.sibling(id, low));
        if (inside != null) {
          Fixture.Site.inside(CellIds.sibling(id, low), inside)
              .forEach(site -> cast(troupe, world, site));
        }
      }
    }
  }

  private void cast(Troupe troupe, World world, Fixture.Site site) {
    if (Fixture.isLively(content.model(site.model()))
        && troupe.at(site) == null
        && troupe.statics.size() < Troupe.MAX_STATICS) {
      Actor actor = new Actor(0, 0, site.model(), site, 0);
      troupe.statics.put(site.key(), actor);
      begin(actor, world);
    }
  }

  private void act(Actor actor, Troupe troupe, World world) {
    long tick = world.clock().tick();
    List<Actor.Run> runs = actor.scripts;
    for (int i = 0; i < runs.size(); i++) {
      advance(runs.get(i), actor, troupe, world);
    }
    if (actor.site == null && actor.emitters.isEmpty()) {
      return;
    }
    boolean somewhere = stances.of(actor, world, 1, stance);
    // The core plays an object's animation, and passes its hooks on. It knows nothing of a
    // static's.
    for (int i = 0;
        actor.site != null && stance.pose != null && i < stance.pose.hooks().size();
        i++) {
      Hook hook = stance.pose.hooks().get(i);
      if (hook.direction() != Hook.BACKWARD) {
        hooks.run(hook, actor, troupe, world);
      }
    }
    for (int i = actor.emitters.size() - 1; somewhere && i >= 0; i--) {
      actor.emitterAt(i).tick(tick, stance, troupe.dice);
      if (actor.emitterAt(i).isSpent()) {
        actor.emitters.removeAt(i);
      }
    }
  }

  private void advance(Actor.Run run, Actor actor, Troupe troupe, World world) {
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
      if (run.from() + Actor.ticks(script.steps().get(i).seconds()) == tick) {
        hooks.run(script.steps().get(i).hook(), actor, troupe, world);
      }
    }
  }
}
