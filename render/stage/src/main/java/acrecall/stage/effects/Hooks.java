package acrecall.stage.effects;

import acrecall.content.Content;
import acrecall.content.records.motion.Effect;
import acrecall.content.records.motion.Hook;
import acrecall.content.records.motion.ParticleEmitter;
import acrecall.content.records.motion.PhysicsScript;
import acrecall.content.records.motion.PhysicsScriptTable;
import acrecall.content.records.sound.SoundTable;
import acrecall.content.shape.Model;
import acrecall.protocol.objects.Attachment;
import acrecall.sim.World;
import acrecall.sim.event.Event;
import acrecall.sim.movement.Body;
import acrecall.sim.objects.Thing;
import acrecall.stage.effects.Guise.Trait;
import acrecall.stage.looks.Stance;
import acrecall.stage.sound.Sounds;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What each kind of hook does to an actor. Where a record is missing the content says so once, and
 * nothing is invented.
 */
final class Hooks {
  private final Content content;
  private final Stances stances;
  private final Sounds sounds;
  private final Stance stance = new Stance();

  Hooks(Content content, Stances stances, Sounds sounds) {
    this.content = content;
    this.stances = stances;
    this.sounds = sounds;
  }

  void run(Hook hook, Actor actor, Troupe troupe, World world) {
    long tick = world.clock().tick();
    Guise guise = actor.guise;
    switch (hook.effect()) {
      case Effect.Sound sound -> playWave(actor, world, sound.wave(), 1);
      case Effect.TableSound sound -> playSound(actor, troupe, world, sound.sound(), 1);
      case Effect.TweakedSound sound ->
          playWave(
              actor,
              world,
              troupe.dice.next() < sound.probability() ? sound.wave() : 0,
              sound.volume());
      case Effect.ReplacePart replace -> actor.swap(replace.swap());
      case Effect.Toggle toggle when hook.type() == Hook.Type.NO_DRAW ->
          guise.setUndrawn(toggle.on());
      case Effect.Toggle toggle when hook.type() == Hook.Type.SET_LIGHTS ->
          actor.setLights(toggle.on());
      case Effect.Ramp ramp ->
          guise.change(
              new Guise.Change(
                  traitOf(hook), Guise.WHOLE, ramp.start(), ramp.end(), tick, ramp.seconds()));
      case Effect.PartRamp ramp ->
          guise.change(
              new Guise.Change(
                  traitOf(hook), ramp.part(), ramp.start(), ramp.end(), tick, ramp.seconds()));
      case Effect.Scale scale ->
          guise.change(
              new Guise.Change(
                  Trait.SCALE,
                  Guise.WHOLE,
                  stances.of(actor, world, 1, stance) ? stance.scale : 1,
                  scale.end(),
                  tick,
                  scale.seconds()));
      case Effect.TextureVelocity scroll ->
          guise.change(
              new Guise.Change(Trait.SCROLL, Guise.WHOLE, scroll.u(), scroll.v(), tick, 0));
      case Effect.PartTextureVelocity scroll ->
          guise.change(
              new Guise.Change(Trait.SCROLL, scroll.part(), scroll.u(), scroll.v(), tick, 0));
      case Effect.SetOmega omega ->
          guise.setSpin(
              actor.isStatic() ? omega.axis() : omega.axis().times(1f / Event.TICKS_PER_SECOND),
              tick);
      case Effect.CreateParticles mount ->
          startEmitter(actor, mount, hook.type() == Hook.Type.CREATE_BLOCKING_PARTICLES, tick);
      case Effect.EndParticles end ->
          endEmitter(actor, end.handle(), hook.type() == Hook.Type.DESTROY_PARTICLES);
      case Effect.CallScript call when call.pause() > 0 ->
          actor.add(
              new Actor.Run(
                  call.script(), tick + Actor.ticks(troupe.dice.between(0, call.pause())), null));
      case Effect.CallScript call -> playScript(actor, world, call.script());
      case Effect.Signal _ when hook.type() == Hook.Type.DEFAULT_SCRIPT ->
          playDefault(actor, world);
      case Effect.PartDefaultScript held -> playDefaultOfHeld(actor, troupe, world, held.part());
      // The core turns things ethereal and ends animations, and the server decides what a blow
      // hits.
      case Effect.Toggle _, Effect.Signal _, Effect.Attack _ -> {}
    }
  }

  private static Trait traitOf(Hook hook) {
    return switch (hook.type()) {
      case Hook.Type.LUMINOSITY, Hook.Type.PART_LUMINOSITY -> Trait.LUMINOSITY;
      case Hook.Type.DIFFUSE, Hook.Type.PART_DIFFUSE -> Trait.DIFFUSE;
      default -> Trait.TRANSLUCENCY;
    };
  }

  /** One that blocks gives way to an emitter with its handle. Any other replaces it. */
  private void startEmitter(Actor actor, Effect.CreateParticles mount, boolean blocks, long tick) {
    ParticleEmitter kind = content.record(mount.emitter(), ParticleEmitter.class);
    if (kind != null
        && kind.hardwareGfxObj() != 0
        && !(blocks && actor.indexOf(mount.handle()) >= 0)) {
      endEmitter(actor, mount.handle(), true);
      if (actor.emitters.size() < Actor.MAX_EMITTERS) {
        actor.emitters.append(new Emitter(kind, mount, tick));
      }
    }
  }

  private static void endEmitter(Actor actor, int handle, boolean withItsParticles) {
    int index = actor.indexOf(handle);
    if (index >= 0 && withItsParticles) {
      actor.emitters.removeAt(index);
    } else if (index >= 0) {
      actor.emitterAt(index).stop();
    }
  }

  private void playDefault(Actor actor, World world) {
    Thing.Model own = bodyOf(actor, world);
    if (own != null && own.defaultEffect() != null) {
      playEffect(actor, world, own.defaultEffect(), own.defaultEffectIntensity());
    }
  }

  private void playDefaultOfHeld(Actor holder, Troupe troupe, World world, int part) {
    Model model = content.model(holder.model);
    for (Actor held : troupe.objects) {
      Body body = world.positions().of(held.id);
      Attachment hold = body == null ? null : body.parent();
      if (model != null
          && hold != null
          && hold.object() == holder.id
          && model.setup().holdingLocations().stream()
              .anyMatch(place -> place.key() == hold.place() && place.part() == part)) {
        playDefault(held, world);
      }
    }
  }

  void playScript(Actor actor, World world, int id) {
    PhysicsScript script = content.record(id, PhysicsScript.class);
    if (script != null) {
      actor.queue(script, world.clock().tick());
    }
  }

  void playEffect(Actor actor, World world, int effect, float intensity) {
    Thing.Model own = bodyOf(actor, world);
    Model model = content.model(actor.model);
    int id =
        own != null && own.effectTable() != null
            ? own.effectTable()
            : model == null ? 0 : model.setup().defaultScriptTable();
    PhysicsScriptTable table = content.record(id, PhysicsScriptTable.class);
    List<PhysicsScriptTable.Choice> choices = table == null ? null : table.effects().get(effect);
    if (choices != null) {
      choices.stream()
          .filter(choice -> intensity <= choice.threshold())
          .findFirst()
          .ifPresent(choice -> playScript(actor, world, choice.script()));
    }
  }

  void playSound(Actor actor, Troupe troupe, World world, int sound, float volume) {
    Thing.Model own = bodyOf(actor, world);
    Model model = content.model(actor.model);
    int table =
        own != null && own.soundTable() != null
            ? own.soundTable()
            : model == null ? 0 : model.setup().defaultSoundTable();
    SoundTable.Choice choice = Sounds.choose(content, table, sound, troupe.dice);
    if (choice != null) {
      playWave(actor, world, choice.wave(), volume * choice.volume());
    }
  }

  private void playWave(Actor actor, World world, int wave, float volume) {
    if (wave != 0 && stances.of(actor, world, 1, stance)) {
      sounds.playAt(world, wave, volume, stance.cell, stance.place);
    }
  }

  private static Thing.@Nullable Model bodyOf(Actor actor, World world) {
    Thing thing = actor.isStatic() ? null : world.objects().find(actor.id);
    return thing == null ? null : thing.model();
  }
}
