package acrecall.stage.effects;

import acrecall.content.Content;
import acrecall.content.appearance.ModelAppearance;
import acrecall.content.records.motion.AnimationHook;
import acrecall.content.records.motion.HookEffect;
import acrecall.content.records.motion.ParticleEmitter;
import acrecall.content.records.motion.PhysicsScript;
import acrecall.content.records.motion.PhysicsScriptTable;
import acrecall.content.records.sound.SoundTable;
import acrecall.content.shape.Model;
import acrecall.protocol.objects.Attachment;
import acrecall.sim.World;
import acrecall.sim.event.Event;
import acrecall.sim.movement.Body;
import acrecall.sim.objects.GameObject;
import acrecall.stage.assets.ModelPose;
import acrecall.stage.effects.MaterialOverrides.Property;
import acrecall.stage.sound.StartedSounds;
import java.util.List;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Applies each kind of animation hook to an actor. A missing record is reported once by the
 * content, and nothing is substituted.
 */
final class AnimationHooks {
  private final Content content;
  private final PoseEvaluator poses;
  private final StartedSounds sounds;
  private final ModelPose modelPose = new ModelPose();

  AnimationHooks(Content content, PoseEvaluator poses, StartedSounds sounds) {
    this.content = content;
    this.poses = poses;
    this.sounds = sounds;
  }

  void run(AnimationHook hook, EffectActor actor, EffectActors actors, World world) {
    long tick = world.clock().tick();
    MaterialOverrides overrides = actor.overrides;
    switch (hook.effect()) {
      case HookEffect.Sound sound -> playWave(actor, world, sound.wave(), 1);
      case HookEffect.TableSound sound -> playSound(actor, actors, world, sound.sound(), null);
      case HookEffect.TweakedSound sound ->
          playWave(
              actor,
              world,
              actors.random.next() < sound.probability() ? sound.wave() : 0,
              sound.volume());
      case HookEffect.ReplacePart replace -> {
        if (ModelAppearance.canSwapTo(content, replace.swap().gfxObj())) {
          actor.swap(replace.swap());
        }
      }
      case HookEffect.Toggle toggle when hook.type() == AnimationHook.Type.NO_DRAW ->
          overrides.setNoDraw(toggle.on());
      case HookEffect.Toggle toggle when hook.type() == AnimationHook.Type.SET_LIGHTS ->
          actor.setLights(toggle.on());
      case HookEffect.Ramp ramp ->
          overrides.change(
              new MaterialOverrides.Change(
                  propertyOf(hook),
                  MaterialOverrides.WHOLE,
                  ramp.start(),
                  ramp.end(),
                  tick,
                  ramp.seconds()));
      case HookEffect.PartRamp ramp ->
          overrides.change(
              new MaterialOverrides.Change(
                  propertyOf(hook), ramp.part(), ramp.start(), ramp.end(), tick, ramp.seconds()));
      case HookEffect.Scale scale ->
          overrides.change(
              new MaterialOverrides.Change(
                  Property.SCALE,
                  MaterialOverrides.WHOLE,
                  poses.of(actor, world, 1, modelPose) ? modelPose.scale : 1,
                  scale.end(),
                  tick,
                  scale.seconds()));
      case HookEffect.TextureVelocity scroll ->
          overrides.change(
              new MaterialOverrides.Change(
                  Property.SCROLL, MaterialOverrides.WHOLE, scroll.u(), scroll.v(), tick, 0));
      case HookEffect.PartTextureVelocity scroll ->
          overrides.change(
              new MaterialOverrides.Change(
                  Property.SCROLL, scroll.part(), scroll.u(), scroll.v(), tick, 0));
      case HookEffect.SetOmega omega ->
          overrides.setSpin(
              actor.isStatic()
                  ? omega.axis()
                  : omega.axis().mul(1f / Event.TICKS_PER_SECOND, new Vector3f()),
              tick);
      case HookEffect.CreateParticles createHook ->
          startEmitter(
              actor, createHook, hook.type() == AnimationHook.Type.CREATE_BLOCKING_PARTICLES, tick);
      case HookEffect.EndParticles end ->
          endEmitter(actor, end.handle(), hook.type() == AnimationHook.Type.DESTROY_PARTICLES);
      case HookEffect.CallScript call when call.pause() > 0 ->
          actor.add(
              new EffectActor.Run(
                  call.script(),
                  tick + EffectActor.ticks(actors.random.between(0, call.pause())),
                  null));
      case HookEffect.CallScript call -> playScript(actor, world, call.script());
      case HookEffect.Signal _ when hook.type() == AnimationHook.Type.DEFAULT_SCRIPT ->
          playDefault(actor, world);
      case HookEffect.PartDefaultScript held ->
          playDefaultOfHeld(actor, actors, world, held.part());
      // The core handles ethereal changes and animation ends, and the server decides what an attack
      // hits.
      case HookEffect.Toggle _, HookEffect.Signal _, HookEffect.Attack _ -> {}
    }
  }

  private static Property propertyOf(AnimationHook hook) {
    return switch (hook.type()) {
      case AnimationHook.Type.LUMINOSITY, AnimationHook.Type.PART_LUMINOSITY -> Property.LUMINOSITY;
      case AnimationHook.Type.DIFFUSE, AnimationHook.Type.PART_DIFFUSE -> Property.DIFFUSE;
      default -> Property.TRANSLUCENCY;
    };
  }

  /**
   * A blocking emitter does not start if one with its handle exists. Any other replaces that one.
   */
  private void startEmitter(
      EffectActor actor, HookEffect.CreateParticles createHook, boolean blocks, long tick) {
    ParticleEmitter kind = content.record(createHook.emitter(), ParticleEmitter.class);
    if (kind != null
        && kind.hardwareGfxObj() != 0
        && !(blocks && actor.indexOf(createHook.handle()) >= 0)) {
      endEmitter(actor, createHook.handle(), true);
      if (actor.emitters.size() < EffectActor.MAX_EMITTERS) {
        actor.emitters.append(new ActiveEmitter(kind, createHook, tick));
      }
    }
  }

  private static void endEmitter(EffectActor actor, int handle, boolean withItsParticles) {
    int index = actor.indexOf(handle);
    if (index >= 0 && withItsParticles) {
      actor.emitters.removeAt(index);
    } else if (index >= 0) {
      actor.emitterAt(index).stop();
    }
  }

  private void playDefault(EffectActor actor, World world) {
    GameObject.Model own = bodyOf(actor, world);
    if (own != null && own.defaultEffect() != null) {
      playEffect(actor, world, own.defaultEffect(), own.defaultEffectIntensity());
    }
  }

  private void playDefaultOfHeld(EffectActor holder, EffectActors actors, World world, int part) {
    Model model = content.model(holder.model);
    for (EffectActor held : actors.objects) {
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

  void playScript(EffectActor actor, World world, int id) {
    PhysicsScript script = content.record(id, PhysicsScript.class);
    if (script != null) {
      actor.queue(script, world.clock().tick());
    }
  }

  void playEffect(EffectActor actor, World world, int effect, float intensity) {
    GameObject.Model own = bodyOf(actor, world);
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

  /** A volume that the server gives replaces the table's. */
  void playSound(
      EffectActor actor, EffectActors actors, World world, int sound, @Nullable Float volume) {
    GameObject.Model own = bodyOf(actor, world);
    Model model = content.model(actor.model);
    int table =
        own != null && own.soundTable() != null
            ? own.soundTable()
            : model == null ? 0 : model.setup().defaultSoundTable();
    SoundTable.Choice choice = StartedSounds.choose(content, table, sound, actors.random);
    if (choice != null) {
      playWave(actor, world, choice.wave(), volume != null ? volume : choice.volume());
    }
  }

  private void playWave(EffectActor actor, World world, int wave, float volume) {
    if (wave != 0 && poses.of(actor, world, 1, modelPose)) {
      sounds.playAt(world, wave, volume, modelPose.cell, modelPose.place);
    }
  }

  private static GameObject.@Nullable Model bodyOf(EffectActor actor, World world) {
    GameObject gameObject = actor.isStatic() ? null : world.objects().find(actor.id);
    return gameObject == null ? null : gameObject.model();
  }
}
