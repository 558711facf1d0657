package acrecall.sim.animation;

import static acrecall.sim.Scene.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import acrecall.codec.Bytes;
import acrecall.codec.Pairs;
import acrecall.codec.state.StateReader;
import acrecall.codec.state.StateWriter;
import acrecall.content.math.DeterministicTrig;
import acrecall.content.math.Quaternions;
import acrecall.content.math.Vectors;
import acrecall.content.records.motion.MotionTable;
import acrecall.content.records.motion.Pose;
import acrecall.protocol.movement.MotionAction;
import acrecall.protocol.movement.MotionCommand;
import acrecall.protocol.movement.MotionIndex;
import acrecall.protocol.movement.Movement;
import acrecall.protocol.movement.MovementOrder;
import acrecall.sample.places.SampleLocations;
import acrecall.sim.Scene;
import acrecall.sim.event.Command;
import acrecall.sim.math.CellTransform;
import acrecall.sim.movement.MovementRates;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class AnimatorTest {
  private static final float RATE = MovementRates.runRate(100, 0);

  private final Scene scene = Scene.inSampleWorld(SampleLocations.green(1, -30, 180));

  private Animator animator() {
    return scene.controller(PLAYER).animator();
  }

  private Pose pose() {
    return animator().pose(scene.world().clock().tick(), Scene.sampleWorld());
  }

  @Test
  void anIdleLoopPlaysOnWithoutChangingTheState() {
    Bytes standing = StateWriter.snapshot(animator(), AnimatorSchema.SCHEMA);
    Animator stepped = StateReader.restore(standing, AnimatorSchema.SCHEMA);
    stepped.wake(scene.world().clock().tick());
    Set<Pose> poses = new HashSet<>();
    int agreeing = 0;
    for (int tick = 0; tick < 300; tick++) {
      scene.tick();
      stepped.advance(PLAYER, Scene.sampleWorld(), new RootMotion());
      poses.add(pose());
      agreeing += pose().equals(stepped.lastPose(Scene.sampleWorld())) ? 1 : 0;
    }
    assertThat(StateWriter.snapshot(animator(), AnimatorSchema.SCHEMA)).isEqualTo(standing);
    assertThat(poses).hasSizeGreaterThan(5);
    assertThat(agreeing)
        .as("all but those that rounding puts on a frame's edge")
        .isGreaterThan(270);
    assertThat(scene.hold(1, 0, 0).tick().controller(PLAYER).animator().isIdling()).isFalse();
  }

  private Vector3f secondOf(Command.Steer keys) {
    CellTransform from = scene.command(keys).advance(1).spot(PLAYER);
    return Quaternions.transformInverse(
        from.rotation, from.towards(scene.advance(1).spot(PLAYER), new Vector3f()));
  }

  @Test
  void rootMotionMovesTheBodyEachWay() {
    assertThat(secondOf(Command.Steer.running(1, 0, 0)).y).isCloseTo(4 * RATE, within(0.1f));
    assertThat(secondOf(new Command.Steer(1, 0, 0, true, false, false)).y)
        .isCloseTo(3.12f, within(0.05f));
    assertThat(secondOf(new Command.Steer(-1, 0, 0, true, false, false)).y)
        .isCloseTo(-2.028f, within(0.05f));
    assertThat(secondOf(new Command.Steer(0, -1, 0, true, false, false)).x)
        .isCloseTo(-1.56f, within(0.05f));
    assertThat(Vectors.length(secondOf(Command.Steer.NONE))).isZero();
  }

  @Test
  void aTurnBlendsWithARun() {
    float before = Quaternions.heading(scene.hold(1, 0, 1).spot(PLAYER).rotation);
    assertThat(
            DeterministicTrig.wrap(
                Quaternions.heading(scene.advance(0.4).spot(PLAYER).rotation) - before))
        .isCloseTo(0.9f, within(0.001f));
    assertThat(animator().motion()).isEqualTo(MotionCommand.RUN_FORWARD);
  }

  @Test
  void aChangeOfStancePlaysItsLinkAndThenTheNewCycle() {
    int idle = animator().animation();
    scene
        .order(PLAYER, Movement.of(MotionCommand.SWORD_COMBAT, holding(MotionCommand.READY)))
        .tick();
    int link = animator().animation();
    assertThat(animator().isBusy()).isTrue();
    scene.advance(2);
    assertThat(animator().isBusy()).isFalse();
    assertThat(List.of(idle, link, animator().animation())).doesNotHaveDuplicates();
  }

  @Test
  void anActionPlaysOnceHoweverOftenItsStampIsRepeated() {
    MovementOrder wave =
        MovementOrder.Motions.playing(
                List.of(new MotionAction(MotionIndex.of(MotionCommand.WAVE), 1, 1)))
            .build();
    assertThat(scene.order(PLAYER, wave).tick().controller(PLAYER).animator().isBusy()).isTrue();
    assertThat(scene.advance(4).order(PLAYER, wave).tick().controller(PLAYER).animator().isBusy())
        .isFalse();
    assertThat(
            scene
                .order(PLAYER, holding(MotionCommand.WAVE))
                .tick()
                .controller(PLAYER)
                .animator()
                .isBusy())
        .as("as ACE sends it")
        .isTrue();
  }

  @Test
  void tappingKeysDoesNotPileUpLinks() {
    for (int i = 0; i < 100; i++) {
      scene.command(new Command.Perform(MotionCommand.SITTING)).hold(0, 0, 0);
    }
    assertThat(scene.advance(3).controller(PLAYER).animator().isBusy()).isFalse();
  }

  @Test
  void footstepsComeOutAsHookEvents() {
    scene.hold(1, 0, 0).advance(1);
    assertThat(scene.outputs.hookEvents().size()).isBetween(2, 20);
    assertThat(scene.outputs.hookEvents().object(0)).isEqualTo(PLAYER);
  }

  @Test
  void aMissingMotionIsReportedOnceAndChangesNothing() {
    int idle = animator().animation();
    scene
        .order(PLAYER, holding(MotionCommand.HOVER))
        .tick()
        .order(PLAYER, holding(MotionCommand.HOVER))
        .tick();
    assertThat(animator().animation()).isEqualTo(idle);
    assertThat(scene.notices()).containsExactly("motion table 0x09000001 has no motion 0x4000000A");
  }

  @Test
  void aMotionThatStartsOnlyFromTheDefaultIsRefusedToARunner() {
    int id = 0x09000001;
    MotionTable usual = Scene.sampleWorld().record(id, MotionTable.class);
    int key = MotionTable.key(MotionCommand.NON_COMBAT, MotionCommand.SITTING);
    var cycles = new LinkedHashMap<Integer, MotionTable.Motion>();
    usual.cycles().entries().forEach(pair -> cycles.put(pair.key(), pair.value()));
    cycles.put(
        key,
        new MotionTable.Motion(
            MotionTable.Motion.ONLY_FROM_DEFAULT, 0, cycles.get(key).clips(), null, null));
    var table =
        new MotionTableIndex(
            new MotionTable(
                id,
                usual.defaultStance(),
                usual.stanceDefaults(),
                Pairs.of(0, cycles),
                usual.modifiers(),
                usual.links()),
            Scene.sampleWorld(),
            _ -> {});
    Animator animator = new Animator();
    IntUnaryOperator ask =
        motion -> {
          MotionState intent = new MotionState();
          intent.forward = motion;
          animator.setIntent(intent, Animator.Mobility.FULL, table);
          return animator.motion();
        };

    assertThat(ask.applyAsInt(MotionCommand.RUN_FORWARD)).isEqualTo(MotionCommand.RUN_FORWARD);
    assertThat(ask.applyAsInt(MotionCommand.SITTING)).isEqualTo(MotionCommand.RUN_FORWARD);
    assertThat(ask.applyAsInt(MotionCommand.READY)).isEqualTo(MotionCommand.READY);
    assertThat(ask.applyAsInt(MotionCommand.SITTING)).isEqualTo(MotionCommand.SITTING);
  }

  @Test
  void aJumperFallsAndThenStandsAgain() {
    assertThat(
            scene.command(new Command.Jump(1)).advance(0.3).controller(PLAYER).animator().motion())
        .isEqualTo(MotionCommand.FALLING);
    assertThat(scene.advance(2).controller(PLAYER).animator().motion())
        .isEqualTo(MotionCommand.READY);
  }
}
