package acrecall.sample.props;

import static acrecall.sample.modelling.GeometryMath.v;
import static java.lang.StrictMath.TAU;
import static java.lang.StrictMath.cos;
import static java.lang.StrictMath.sin;

import acrecall.codec.Pairs;
import acrecall.content.math.Vectors;
import acrecall.content.records.common.Frame;
import acrecall.content.records.common.Sphere;
import acrecall.content.records.model.SetupCodec;
import acrecall.content.records.motion.AnimationHook;
import acrecall.content.records.motion.HookEffect;
import acrecall.content.records.motion.PartSwap;
import acrecall.content.records.motion.ParticleEmitterCodec;
import acrecall.content.records.motion.PhysicsScript;
import acrecall.content.records.motion.PhysicsScriptTable;
import acrecall.protocol.objects.EffectType;
import acrecall.protocol.objects.SoundType;
import acrecall.sample.ids.SampleIds;
import acrecall.sample.modelling.MotionTableBuilder;
import acrecall.sample.modelling.RecordSink;
import acrecall.sample.modelling.SampleSurface;
import acrecall.sample.modelling.ShapeBuilder;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Particle emitters, and the scripts that start them. */
public final class SampleParticleEffects {
  static final int HEARTH_FIRE = 0x3300E000;
  static final int TORCH_FIRE = 0x3300E001;
  static final int FOUNTAIN = 0x3300E002;
  static final int PORTAL_MOTES = 0x3300E003;
  static final int BOLT_TRAIL = 0x3300E004;
  static final int LIFESTONE_MOTES = 0x3300E005;
  public static final int HAND_GLOW = 0x3200E000;

  private static final int PER_SECOND = 1;
  private static final int STRAIGHT = 2;
  private static final int FALLING = 3;
  private static final int SWARM = 5;
  private static final int EXPLODING = 6;

  private static final int WHOLE_OBJECT = -1;

  private final RecordSink sink;
  private final Map<SampleSurface, Integer> sprites = new EnumMap<>(SampleSurface.class);
  private final SequencedMap<Integer, List<PhysicsScriptTable.Choice>> table = new TreeMap<>();

  private SampleParticleEffects(RecordSink sink) {
    this.sink = sink;
  }

  public static void write(RecordSink sink) {
    SampleParticleEffects sampleEffects = new SampleParticleEffects(sink);
    sampleEffects.lasting();
    sampleEffects.asked();
    sampleEffects.sky();
  }

  /** Lightning and meteors are far beyond the range of their levels of detail, and in the fog. */
  private void sky() {
    skyBody(
        SampleIds.DOWNPOUR,
        emit(
            sized(stream(SampleSurface.SMOKE, 30, 1.2, 1, 1), SampleSurface.SMOKE, 0.015, 0.3)
                .maxOffset(9)
                .a(v(0, 0, -9))
                .finalTranslucency(0),
            9));
    skyBody(
        SampleIds.LIGHTNING,
        emit(
            sized(stream(SampleSurface.GLOW, 1, 0.5, 1, 1.3), SampleSurface.GLOW, 260, 130)
                .minOffset(800)
                .maxOffset(1100),
            260),
        sound(SoundType.UI_THUNDER1));
    skyBody(
        SampleIds.METEORS,
        emit(
            sized(stream(SampleSurface.GLOW, 0.5, 1.2, 1, 0.5), SampleSurface.GLOW, 7, 7)
                .minOffset(500)
                .maxOffset(1100)
                .a(v(260, 90, -140)),
            560));
  }

  private void skyBody(int id, AnimationHook... hooks) {
    sink.add(
        id,
        SetupCodec.builder()
            .id(id)
            .sortingSphere(Sphere.NONE)
            .selectionSphere(Sphere.NONE)
            .defaultScript(script(SampleIds.skyScript(id), hooks))
            .defaultSoundTable(SampleIds.INTERFACE_SOUNDS)
            .build());
  }

  /** With a sprite of its own, which reaches so many metres to each side and upward. */
  private ParticleEmitterCodec.Builder sized(
      ParticleEmitterCodec.Builder stream, SampleSurface paint, double across, double up) {
    int sprite =
        sink.mesh(
            new ShapeBuilder().card(paint, Vectors.ZERO, v(across, 0, 0), v(0, 0, up)),
            RecordSink.Lod.FACES_THE_VIEWER,
            100);
    return stream.gfxObj(sprite).hardwareGfxObj(sprite);
  }

  private void lasting() {
    script(
        HEARTH_FIRE,
        emit(
            stream(SampleSurface.FIRE, 14, 0.9, 0.55, 0.15).maxOffset(0.25f).a(v(0, 0, 0.7)), 0.2));
    script(
        TORCH_FIRE,
        emit(stream(SampleSurface.FIRE, 10, 0.6, 0.3, 0.08).maxOffset(0.03f).a(v(0, 0, 0.5)), 0.1),
        emit(
            stream(SampleSurface.SMOKE, 2, 1.6, 0.15, 0.5).startTranslucency(0.6f).a(v(0, 0, 0.45)),
            0.35));
    script(
        FOUNTAIN,
        IntStream.range(0, 6)
            .mapToObj(
                i ->
                    emit(
                        stream(SampleSurface.BLUE_GLOW, 12, 1, 0.14, 0.24)
                            .particleType(FALLING)
                            .maxOffset(0.04f)
                            .a(v(1.2 * sin(TAU * i / 6), 1.2 * cos(TAU * i / 6), 2.9))
                            .minA(0.93f)
                            .b(v(0, 0, -9.8))
                            .finalTranslucency(0.5f),
                        2.95))
            .toArray(AnimationHook[]::new));
    script(
        PORTAL_MOTES,
        emit(swarm(stream(SampleSurface.VIOLET_GLOW, 12, 2.2, 0.3, 0.1), 1, 1.1), 0.2));
    script(
        LIFESTONE_MOTES,
        emit(swarm(stream(SampleSurface.BLUE_GLOW, 4, 3, 0.22, 0.08), 0.7, 0.6), 0.6));
    script(BOLT_TRAIL, emit(stream(SampleSurface.FIRE, 30, 0.4, 0.7, 0.1).maxOffset(0.06f), 0));
    sink.add(
        HAND_GLOW,
        stream(SampleSurface.GLOW, 20, 0.4, 0.35, 0.05)
            .totalSeconds(0.6)
            .maxOffset(0.08f)
            .id(HAND_GLOW)
            .build());
  }

  /** What a server can ask for. */
  private void asked() {
    script(
        SampleIds.SWAP_TO_ABSENT_MESH,
        new AnimationHook(
            AnimationHook.Type.REPLACE_PART,
            AnimationHook.EITHER_WAY,
            new HookEffect.ReplacePart(new PartSwap(0, SampleIds.ABSENT_MESH))));
    on(EffectType.LAUNCH, sound(SoundType.LAUNCH));
    on(
        EffectType.EXPLODE,
        sound(SoundType.EXPLODE),
        emit(burst(SampleSurface.FIRE, 30, 3, 0.9), 0));
    on(
        EffectType.PROJECTILE_COLLISION,
        sound(SoundType.EXPLODE),
        emit(burst(SampleSurface.FIRE, 16, 2, 0.6), 0));
    on(
        EffectType.FIZZLE,
        sound(SoundType.FIZZLE),
        emit(burst(SampleSurface.SMOKE, 10, 0.6, 0.7), 1.4));
    on(EffectType.ATTRIB_UP_RED, sound(SoundType.ATTRIB_UP), spiral(SampleSurface.RED_GLOW, 1));
    on(EffectType.HEALTH_UP_RED, sound(SoundType.HEALTH_UP), spiral(SampleSurface.GREEN_GLOW, 1));
    on(
        EffectType.HEALTH_DOWN_RED,
        sound(SoundType.HEALTH_DOWN),
        spiral(SampleSurface.RED_GLOW, -1));
    on(EffectType.SHIELD_UP_GREY, sound(SoundType.SHIELD_UP), spiral(SampleSurface.BLUE_GLOW, 1));
    on(
        EffectType.LEVEL_UP,
        sound(SoundType.RAISE_TRAIT),
        spiral(SampleSurface.GLOW, 1),
        emit(burst(SampleSurface.GLOW, 40, 2.5, 0.3), 2));
    on(EffectType.SPLATTER_MID_LEFT_FRONT, emit(burst(SampleSurface.RED_GLOW, 8, 1.2, 0.18), 0.9));
    on(EffectType.CREATE, sound(SoundType.CREATE), fade(1, 0));
    on(EffectType.DESTROY, sound(SoundType.DESTROY), fade(0, 1));
    on(EffectType.HIDE, spiral(SampleSurface.VIOLET_GLOW, 1), fade(0, 1));
    on(EffectType.UN_HIDE, spiral(SampleSurface.VIOLET_GLOW, -1), fade(1, 0));
    on(EffectType.PORTAL_ENTRY, spiral(SampleSurface.VIOLET_GLOW, 1));
    on(EffectType.PORTAL_EXIT, spiral(SampleSurface.VIOLET_GLOW, -1));
    sink.add(SampleIds.EFFECTS, new PhysicsScriptTable(SampleIds.EFFECTS, Pairs.of(0, table)));
  }

  private ParticleEmitterCodec.Builder stream(
      SampleSurface paint, double aSecond, double lifespan, double fromMetres, double toMetres) {
    int sprite =
        sprites.computeIfAbsent(
            paint,
            _ ->
                sink.mesh(
                    new ShapeBuilder().card(paint, Vectors.ZERO, v(0.5, 0, 0), v(0, 0, 0.5)),
                    RecordSink.Lod.FACES_THE_VIEWER,
                    600));
    return ParticleEmitterCodec.builder()
        .emitterType(PER_SECOND)
        .particleType(STRAIGHT)
        .gfxObj(sprite)
        .hardwareGfxObj(sprite)
        .birthRate(1 / aSecond)
        .maxParticles((int) (aSecond * lifespan) + 2)
        .lifespan(lifespan)
        .offsetDirection(Vectors.UP)
        .a(Vectors.ZERO)
        .minA(1)
        .maxA(1)
        .b(Vectors.ZERO)
        .minB(1)
        .maxB(1)
        .c(Vectors.ZERO)
        .minC(1)
        .maxC(1)
        .startScale((float) fromMetres)
        .finalScale((float) toMetres)
        .finalTranslucency(1);
  }

  private static ParticleEmitterCodec.Builder swarm(
      ParticleEmitterCodec.Builder stream, double radius, double rise) {
    return stream
        .particleType(SWARM)
        .maxOffset(0.15f)
        .a(v(0, 0, rise))
        .b(v(6, 6, 0))
        .minB(0.6f)
        .c(v(radius, radius, 0));
  }

  private ParticleEmitterCodec.Builder burst(
      SampleSurface paint, int count, double speed, double metres) {
    return stream(paint, 30, 0.7, metres, metres / 2)
        .particleType(EXPLODING)
        .initialParticles(count)
        .maxParticles(count)
        .totalParticles(count)
        .a(v(speed, 0, 0.5))
        .b(v(0, 0, -1))
        .c(v(1, 1, 1));
  }

  private AnimationHook spiral(SampleSurface paint, int upward) {
    return emit(
        swarm(stream(paint, 30, 1.2, 0.28, 0.12), 0.55, 1.6 * upward)
            .totalSeconds(0.9)
            .parentLocal(true),
        1 - 0.9 * upward);
  }

  private AnimationHook emit(ParticleEmitterCodec.Builder emitter, double height) {
    int id = sink.addNew(0x32, next -> emitter.id(next).build());
    return new AnimationHook(
        AnimationHook.Type.CREATE_PARTICLES,
        AnimationHook.EITHER_WAY,
        new HookEffect.CreateParticles(id, WHOLE_OBJECT, Frame.at(0, 0, (float) height), 0));
  }

  private static AnimationHook sound(int sound) {
    return MotionTableBuilder.Cue.sound(0, sound).hook();
  }

  private static AnimationHook fade(float from, float to) {
    return new AnimationHook(
        AnimationHook.Type.TRANSLUCENCY,
        AnimationHook.EITHER_WAY,
        new HookEffect.Ramp(from, to, 0.75f));
  }

  private void on(int effect, AnimationHook... hooks) {
    table.put(effect, List.of(new PhysicsScriptTable.Choice(1, script(sink.next(0x33), hooks))));
  }

  private int script(int id, AnimationHook... hooks) {
    return sink.add(
        id,
        new PhysicsScript(
            id, Stream.of(hooks).map(hook -> new PhysicsScript.Step(0, hook)).toList()));
  }
}
