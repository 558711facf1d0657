package acrecall.sample.scale;

import static acrecall.sample.modelling.GeometryMath.v;
import static acrecall.sample.modelling.Noise.chance;

import acrecall.codec.Bytes;
import acrecall.codec.Pairs;
import acrecall.content.math.Vectors;
import acrecall.content.records.Dats;
import acrecall.content.records.RecordType;
import acrecall.content.records.common.Frame;
import acrecall.content.records.motion.AnimationHook;
import acrecall.content.records.motion.HookEffect;
import acrecall.content.records.motion.ParticleEmitter;
import acrecall.content.records.motion.ParticleEmitterCodec;
import acrecall.content.records.motion.PhysicsScript;
import acrecall.content.records.motion.PhysicsScriptTable;
import acrecall.content.records.sound.SoundTable;
import acrecall.content.records.sound.Wave;
import acrecall.sample.ids.SampleIds;
import acrecall.sample.modelling.Noise;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.SequencedMap;
import java.util.TreeMap;

/**
 * Emitters, scripts and sounds. As in retail, a prop's script starts about four emitters, and about
 * one in seven also calls a script that repeats a sound.
 */
record PaddedEffects(RetailScale scale, PaddedModels models) {
  /** The last script of each cycle is a sound, which the one before it calls. */
  private static final int SCRIPT_CYCLE = 8;

  private static final int PER_SECOND = 1;
  private static final int WHOLE_OBJECT = -1;

  /** In a line, thrown, and swarming. */
  private static final List<Integer> PARTICLE_TYPES = List.of(2, 3, 5);

  static int particleScript(RetailScale scale, int setup) {
    int index = RetailScale.indexOf(scale.pick(RecordType.PHYSICS_SCRIPT, setup, 0));
    int wholeCycles = scale.referenced(RecordType.PHYSICS_SCRIPT) / SCRIPT_CYCLE;
    return RetailScale.id(
        RecordType.PHYSICS_SCRIPT,
        index / SCRIPT_CYCLE % wholeCycles * SCRIPT_CYCLE + index % (SCRIPT_CYCLE - 1));
  }

  void write(PaddedFiles files, Dats sample) {
    files.pad(RecordType.PARTICLE_EMITTER, this::emitter);
    files.pad(RecordType.PHYSICS_SCRIPT, this::script);
    files.pad(RecordType.PHYSICS_SCRIPT_TABLE, this::scriptTable);
    SoundTable sounds = sample.read(SampleIds.THING_SOUNDS, SoundTable.class);
    Wave format = sample.read(sounds.sounds().getFirst().choices().getFirst().wave(), Wave.class);
    files.pad(RecordType.WAVE, index -> wave(index, format));
    files.pad(RecordType.SOUND_TABLE, index -> soundTable(index, sounds));
  }

  private ParticleEmitter emitter(int index) {
    double aSecond = 3 + 12 * chance(index, 0, 50);
    double lifespan = 0.6 + 1.9 * chance(index, 1, 50);
    int type = PARTICLE_TYPES.get(index % PARTICLE_TYPES.size());
    return ParticleEmitterCodec.builder()
        .id(RetailScale.id(RecordType.PARTICLE_EMITTER, index))
        .emitterType(PER_SECOND)
        .particleType(type)
        .gfxObj(models.spriteMesh(index))
        .hardwareGfxObj(models.spriteMesh(index))
        .birthRate(1 / aSecond)
        .maxParticles((int) (aSecond * lifespan) + index % 3)
        .lifespan(lifespan)
        .lifespanSpread(index % 2 * 0.3)
        .offsetDirection(Vectors.UP)
        .maxOffset(0.3f)
        .a(v(0, 0, 0.7))
        .minA(0.6f)
        .maxA(1)
        .b(index % 3 == 2 ? v(4, 4, 0) : v(0, 0, -0.5))
        .minB(0.6f)
        .maxB(1)
        .c(v(0.3, 0.3, 0))
        .minC(1)
        .maxC(1)
        .startScale(0.3f)
        .finalScale(0.1f)
        .finalTranslucency(1)
        .build();
  }

  private PhysicsScript script(int index) {
    int id = RetailScale.id(RecordType.PHYSICS_SCRIPT, index);
    List<PhysicsScript.Step> steps = new ArrayList<>();
    if (index % SCRIPT_CYCLE == SCRIPT_CYCLE - 1) {
      steps.add(
          step(
              0,
              AnimationHook.Type.TWEAKED_SOUND,
              new HookEffect.TweakedSound(
                  scale.pick(RecordType.WAVE, index, 0), 0.8f, 0.5f, 0.2f)));
      steps.add(step(4, AnimationHook.Type.CALL_SCRIPT, new HookEffect.CallScript(id, 4)));
      return new PhysicsScript(id, steps);
    }
    for (int i = 0; i <= RetailScale.below(7, index, 51); i++) {
      steps.add(
          step(
              0,
              AnimationHook.Type.CREATE_PARTICLES,
              new HookEffect.CreateParticles(
                  scale.pick(RecordType.PARTICLE_EMITTER, index, i),
                  WHOLE_OBJECT,
                  Frame.at(0, 0, 0.8f + 0.1f * i),
                  0)));
    }
    if (index % SCRIPT_CYCLE == SCRIPT_CYCLE - 2
        && index + 1 < scale.referenced(RecordType.PHYSICS_SCRIPT)) {
      steps.add(step(0, AnimationHook.Type.CALL_SCRIPT, new HookEffect.CallScript(id + 1, 4)));
    }
    return new PhysicsScript(id, steps);
  }

  private static PhysicsScript.Step step(double seconds, int type, HookEffect effect) {
    return new PhysicsScript.Step(
        seconds, new AnimationHook(type, AnimationHook.EITHER_WAY, effect));
  }

  private PhysicsScriptTable scriptTable(int index) {
    SequencedMap<Integer, List<PhysicsScriptTable.Choice>> effects = new TreeMap<>();
    for (int effect = 1; effect <= 32; effect++) {
      effects.put(
          effect,
          List.of(new PhysicsScriptTable.Choice(1, particleScript(scale, 32 * index + effect))));
    }
    return new PhysicsScriptTable(
        RetailScale.id(RecordType.PHYSICS_SCRIPT_TABLE, index), Pairs.of(0, effects));
  }

  /** A fading tone, in the format of one of the sample world's 16-bit sounds. */
  private static Wave wave(int index, Wave format) {
    int samples = 8000 + RetailScale.below(40_000, index, 52);
    ByteBuffer data = ByteBuffer.allocate(2 * samples).order(ByteOrder.LITTLE_ENDIAN);
    for (int i = 0; i < samples; i++) {
      double triangle = Math.abs(Noise.fraction(i * (0.01 + index * 2e-5)) - 0.5) - 0.25;
      data.putShort((short) (20_000 * triangle * (samples - i) / samples));
    }
    return new Wave(
        RetailScale.id(RecordType.WAVE, index), format.header(), Bytes.wrap(data.array()));
  }

  private SoundTable soundTable(int index, SoundTable template) {
    return new SoundTable(
        RetailScale.id(RecordType.SOUND_TABLE, index),
        template.rootKey(),
        template.rootChoices(),
        template.sounds().stream()
            .map(
                slot ->
                    new SoundTable.Slot(
                        slot.sound(),
                        List.of(
                            new SoundTable.Choice(
                                scale.pick(RecordType.WAVE, index, slot.sound()), 0.5f, 1, 1)),
                        0))
            .toList());
  }
}
