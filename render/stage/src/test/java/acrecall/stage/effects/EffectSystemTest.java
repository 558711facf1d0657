package acrecall.stage.effects;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.content.Content;
import acrecall.content.math.Quaternions;
import acrecall.content.math.Vectors;
import acrecall.content.records.common.Frame;
import acrecall.content.records.look.ObjDesc;
import acrecall.content.records.motion.AnimationHook;
import acrecall.content.records.motion.HookEffect;
import acrecall.content.records.motion.PartSwap;
import acrecall.content.records.motion.ParticleEmitterCodec;
import acrecall.content.records.motion.PhysicsScript;
import acrecall.content.records.sound.SoundTable;
import acrecall.protocol.travel.Ambience;
import acrecall.sample.ids.SampleIds;
import acrecall.sim.SimOutputs;
import acrecall.sim.core.Sim;
import acrecall.sim.event.Event;
import acrecall.stage.SampleContent;
import acrecall.stage.camera.FrameCamera;
import acrecall.stage.draw.InstanceData;
import acrecall.stage.landblock.StaticModel;
import acrecall.stage.sound.OneShotSound;
import acrecall.stage.sound.StartedSounds;
import acrecall.testkit.LimitCheck;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EffectSystemTest {
  private static final int SCRIPT = 0x33F00001;
  private static final int EMITTER = 0x32F00001;
  private static final int CELL = 0x7F7F0001;

  private final SampleContent island = new SampleContent();
  private final Content content = island.content();
  private final Sim sim = new Sim(1, content);
  private final EffectActors actors = new EffectActors();
  private final EffectSystem effectSystem = new EffectSystem(content, new StartedSounds());
  private final EffectActor apple =
      new EffectActor(
          0,
          0,
          SampleIds.APPLE,
          new StaticModel.Site(
              CELL,
              0,
              SampleIds.APPLE,
              new Frame(new Vector3f(10, 20, 0), Quaternions.fromHeadingDegrees(90)),
              1),
          0);

  private static PhysicsScript.Step at(double seconds, int type, HookEffect effect) {
    return new PhysicsScript.Step(
        seconds, new AnimationHook(type, AnimationHook.EITHER_WAY, effect));
  }

  private void play(int id, PhysicsScript.Step... steps) {
    var script = new PhysicsScript(id, List.of(steps));
    island.with(id, script);
    actors.statics.put(1, apple);
    apple.queue(script, sim.world().clock().tick());
  }

  private void emit(
      UnaryOperator<ParticleEmitterCodec.Builder> change, PhysicsScript.Step... then) {
    island.with(
        EMITTER,
        change
            .apply(
                ParticleEmitterCodec.builder()
                    .id(EMITTER)
                    .emitterType(1)
                    .particleType(1)
                    .hardwareGfxObj(1)
                    .birthRate(0.1)
                    .maxParticles(100)
                    .lifespan(2)
                    .offsetDirection(Vectors.ZERO)
                    .a(Vectors.ZERO)
                    .b(Vectors.ZERO)
                    .c(Vectors.ZERO)
                    .minA(1)
                    .maxA(1)
                    .minB(1)
                    .maxB(1)
                    .minC(1)
                    .maxC(1)
                    .startScale(1)
                    .finalScale(1))
            .build());
    play(
        SCRIPT,
        Stream.concat(
                Stream.of(
                    at(
                        0,
                        AnimationHook.Type.CREATE_PARTICLES,
                        new HookEffect.CreateParticles(EMITTER, -1, Frame.IDENTITY, 7))),
                Stream.of(then))
            .toArray(PhysicsScript.Step[]::new));
  }

  private void advance(int ticks) {
    for (int i = 0; i < ticks; i++) {
      SimOutputs outputs = new SimOutputs();
      sim.apply(new Event.Tick(Event.Tick.microsOf(sim.world().clock().tick() + 1)), outputs);
      effectSystem.onEvent(actors, sim.world(), outputs, true);
    }
  }

  private int opacity() {
    InstanceData instanceData = new InstanceData();
    apple.overrides.applyTo(instanceData, 0, (double) sim.world().clock().tick());
    return instanceData.tint >>> 24;
  }

  /**
   * Where the first particle is, given that its source has since gone to the landblock's corner.
   */
  private List<Float> firstParticle() {
    FrameCamera frameCamera = new FrameCamera();
    frameCamera.eye.cell = CELL;
    InstanceData instanceData = new InstanceData();
    apple
        .emitterAt(0)
        .place(0, (double) sim.world().clock().tick(), new Matrix4x3f(), frameCamera, instanceData);
    return Stream.of(
            instanceData.matrix.m30(), instanceData.matrix.m31(), instanceData.matrix.m32())
        .map(metres -> Math.round(metres * 100) / 100f)
        .toList();
  }

  @Test
  void scriptsRunOneAfterAnother() {
    play(SCRIPT, at(1, AnimationHook.Type.TRANSLUCENCY, new HookEffect.Ramp(0, 1, 2)));
    play(SCRIPT + 1, at(0.5, AnimationHook.Type.NO_DRAW, new HookEffect.Toggle(true)));

    advance(31);
    assertThat(opacity()).isEqualTo(255);
    assertThat(apple.overrides.isNoDraw()).isFalse();
    advance(30);
    assertThat(opacity()).isEqualTo(128);
    assertThat(apple.overrides.isNoDraw()).isTrue();
    assertThat(apple.scripts).isEmpty();
  }

  @Test
  void aScriptThatCallsItselfTwiceStaysBounded() {
    PhysicsScript.Step again =
        at(0, AnimationHook.Type.CALL_SCRIPT, new HookEffect.CallScript(SCRIPT, 0));
    play(SCRIPT, again, again);
    advance(100);

    assertThat(apple.scripts).hasSize(EffectActor.MAX_SCRIPTS);
  }

  @TestFactory
  Stream<DynamicTest> limits() {
    return LimitCheck.tests(
        new LimitCheck(
            "scripts",
            32,
            count -> {
              EffectSystemTest fresh = new EffectSystemTest();
              IntStream.range(0, count)
                  .forEach(
                      i ->
                          fresh.play(
                              SCRIPT + i,
                              at(9, AnimationHook.Type.NO_DRAW, new HookEffect.Toggle(true))));
              return fresh.apple.scripts.size() == count;
            }),
        new LimitCheck(
            "emitters",
            64,
            count -> {
              EffectSystemTest fresh = new EffectSystemTest();
              fresh.emit(
                  kind -> kind,
                  IntStream.range(1, count)
                      .mapToObj(
                          i ->
                              at(
                                  0,
                                  AnimationHook.Type.CREATE_PARTICLES,
                                  new HookEffect.CreateParticles(
                                      EMITTER, -1, Frame.IDENTITY, 7 + i)))
                      .toArray(PhysicsScript.Step[]::new));
              fresh.advance(2);
              return fresh.apple.emitterCount() == count;
            }),
        new LimitCheck(
            "particles",
            1024,
            count -> {
              EffectSystemTest fresh = new EffectSystemTest();
              fresh.emit(kind -> kind.maxParticles(count).initialParticles(count));
              fresh.advance(10);
              return fresh.apple.emitterAt(0).size() == count;
            }));
  }

  @ParameterizedTest
  @CsvSource({"1,10,20,0", "2,12,20,0", "3,12,22,0", "8,14,20,0", "10,10,24,0", "12,10,22,0"})
  void aParticleMovesInLocalOrWorldSpaceFromWhereItSpawned(
      int type, float east, float north, float up) {
    emit(
        kind ->
            kind.particleType(type)
                .initialParticles(1)
                .totalParticles(1)
                .a(new Vector3f(0, 2, 0))
                .b(new Vector3f(0, 4, 0)));
    advance(31);

    assertThat(firstParticle()).containsExactly(east, north, up);
  }

  @Test
  void aParticleThatIsLocalFollowsItsSource() {
    emit(kind -> kind.initialParticles(1).parentLocal(true));
    advance(2);

    assertThat(firstParticle()).containsExactly(0f, 0f, 0f);
  }

  @Test
  void aStoppedEmitterIsRemovedAfterItsLastParticle() {
    emit(kind -> kind, at(1, AnimationHook.Type.STOP_PARTICLES, new HookEffect.EndParticles(7)));
    advance(45);
    assertThat(apple.emitterAt(0).size()).isEqualTo(9);
    advance(50);
    assertThat(apple.emitterCount()).isZero();
  }

  @Test
  void anEmitterByDistanceThatStandsStillGivesNothing() {
    emit(kind -> kind.emitterType(2));
    advance(30);

    assertThat(apple.emitterAt(0).size()).isZero();
  }

  @Test
  void aBurstRisesByTheHeightOfItsFirstTerm() {
    emit(
        kind ->
            kind.particleType(6).initialParticles(1).totalParticles(1).a(new Vector3f(0, 0, 2)));
    advance(31);

    assertThat(firstParticle()).containsExactly(10f, 20f, 2f);
  }

  @Test
  void aHookThatSwapsToAnAbsentMeshKeepsTheEarlierSwap() {
    int gem = content.model(SampleIds.GEM).setup().parts().getFirst();
    play(
        SCRIPT,
        at(0, AnimationHook.Type.REPLACE_PART, new HookEffect.ReplacePart(new PartSwap(0, gem))));
    apple.queue(content.record(SampleIds.SWAP_TO_ABSENT_MESH, PhysicsScript.class), 5);
    advance(10);

    assertThat(apple.scripts).isEmpty();
    assertThat(apple.look().partChanges()).containsExactly(new ObjDesc.PartChange(0, gem));
  }

  @ParameterizedTest
  @CsvSource({"101,118", "114,131", "117,132", "123,138", "115,", "116,", "124,", "1,"})
  void anAdministratorsSoundIsOneOfTheUiTable(int type, Integer sound) {
    island.with(
        StartedSounds.INTERFACE_TABLE,
        new SoundTable(
            StartedSounds.INTERFACE_TABLE,
            0,
            List.of(),
            IntStream.range(0, 200)
                .mapToObj(
                    each ->
                        new SoundTable.Slot(each, List.of(new SoundTable.Choice(each, 0, 1, 1)), 0))
                .toList()));
    StartedSounds sounds = new StartedSounds();
    SimOutputs outputs = new SimOutputs();
    outputs.effects().add(new Ambience(type));

    new EffectSystem(content, sounds).onEvent(actors, sim.world(), outputs, false);

    assertThat(sounds.started())
        .isEqualTo(sound == null ? List.of() : List.of(OneShotSound.everywhere(sound, 1)));
  }
}
