package acrecall.sim.movement;

import static acrecall.sample.places.SampleLocations.*;
import static acrecall.sim.Scene.*;
import static org.assertj.core.api.Assertions.assertThat;

import acrecall.protocol.movement.MotionCommand;
import acrecall.protocol.objects.DeleteObject;
import acrecall.protocol.space.Position;
import acrecall.sim.Scene;
import acrecall.sim.event.ItemCommand;
import acrecall.sim.math.CellTransform;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Each story is played in both profiles, beside a player who stands on the green. */
class DeadReckoningTest {
  private static final Position FAR_UP_THE_ROAD = green(0, 40, 180);
  private static final Position DOWN_THE_ROAD = green(0, -40, 0);

  private final Scene full = Scene.inSampleWorld(START);
  private final Scene nearby = Scene.inSampleWorld(START, SimulationProfile.NEARBY);

  private void inBoth(Consumer<Scene> story) {
    List.of(full, nearby).forEach(story);
  }

  private void sendTheBoar(Position from, Position to) {
    inBoth(scene -> scene.withCreature(BOAR, from).order(BOAR, MoveToTest.goTo(to)).advance(0.5));
    report();
  }

  private void report() {
    Position now = full.body(BOAR).position();
    inBoth(scene -> scene.place(BOAR, now));
  }

  private float metresApart() {
    return full.world().whereIs(BOAR).distance(nearby.world().whereIs(BOAR));
  }

  private boolean isDistant() {
    return nearby.world().distant().has(BOAR);
  }

  @Test
  void aDistantCreatureIsNotMovedAndYetIsFoundWhereItHasGot() {
    sendTheBoar(FAR_UP_THE_ROAD, DOWN_THE_ROAD);
    Position reported = nearby.body(BOAR).position();

    inBoth(scene -> scene.advance(1));

    assertThat(nearby.body(BOAR).position()).isEqualTo(reported);
    assertThat(nearby.world().whereIs(BOAR).distance(spot(reported))).isGreaterThan(2);
    assertThat(metresApart()).isLessThan(0.5f);
    assertThat(full.world().distant().count()).isZero();
  }

  @Test
  void aViewerSeesItsLegsMove() {
    sendTheBoar(FAR_UP_THE_ROAD, DOWN_THE_ROAD);
    var animator = nearby.controller(BOAR).animator();
    var before = animator.pose(nearby.world().tick(), sampleWorld());

    nearby.advance(0.2);

    assertThat(animator.motion()).isEqualTo(MotionCommand.RUN_FORWARD);
    assertThat(animator.pose(nearby.world().tick(), sampleWorld())).isNotEqualTo(before);
  }

  @Test
  void itIsMovedAgainBeforeItReachesThePlayer() {
    sendTheBoar(FAR_UP_THE_ROAD, DOWN_THE_ROAD);
    assertThat(isDistant()).isTrue();

    for (int tick = 1; full.metres(BOAR, START) > 5; tick++) {
      inBoth(Scene::tick);
      if (tick % 30 == 0) {
        report();
      }
      assertThat(metresApart()).isLessThan(1);
      assertThat(tick).isLessThan(900);
    }

    assertThat(isDistant()).isFalse();
  }

  @Test
  void theSelectedCreatureIsMovedHoweverFarItIs() {
    sendTheBoar(FAR_UP_THE_ROAD, DOWN_THE_ROAD);

    inBoth(scene -> scene.command(new ItemCommand.Select(BOAR)).advance(0.4));
    report();

    assertThat(isDistant()).isFalse();
  }

  @Test
  void oneThatGoesUnreportedIsMovedAgainAndIsNotLeftBeyondAWall() {
    sendTheBoar(outsideTheInn(-8), outsideTheInn(40));
    assertThat(isDistant()).isTrue();

    inBoth(scene -> scene.advance(4));

    assertThat(isDistant()).isFalse();
    assertThat(full.metres(BOAR, outsideTheInn(-8))).as("a wall has stopped it").isBetween(1f, 6f);
    assertThat(metresApart()).isLessThan(1);
  }

  /** North or south of the middle of its ground floor, and facing north. */
  private static Position outsideTheInn(float north) {
    CellTransform spot = spot(INN.groundFloor());
    spot.cell = START.cell();
    spot.origin.y += north;
    spot.origin.z = START.origin().z();
    spot.rotation.identity();
    spot.followGround();
    return spot.toPosition();
  }

  @Test
  void aViewerSeesItsWholeGesture() {
    nearby.withCreature(OTHER_PLAYER, FAR_UP_THE_ROAD).tick().place(OTHER_PLAYER, FAR_UP_THE_ROAD);

    nearby.order(OTHER_PLAYER, holding(MotionCommand.WAVE)).tick();

    assertThat(nearby.controller(OTHER_PLAYER).animator().isPerforming(MotionCommand.WAVE))
        .isTrue();
  }

  @Test
  void aPlayerWhoRunsIsAlwaysMoved() {
    nearby.withCreature(OTHER_PLAYER, FAR_UP_THE_ROAD).tick().place(OTHER_PLAYER, FAR_UP_THE_ROAD);
    assertThat(nearby.world().distant().has(OTHER_PLAYER)).isTrue();

    nearby.order(OTHER_PLAYER, holding(MotionCommand.RUN_FORWARD)).advance(1);

    assertThat(nearby.metres(OTHER_PLAYER, FAR_UP_THE_ROAD)).isGreaterThan(2);
  }

  @Test
  void aDeletedCreatureLeavesNothingBehind() {
    sendTheBoar(FAR_UP_THE_ROAD, DOWN_THE_ROAD);

    nearby.receive(new DeleteObject(BOAR, 0));

    assertThat(nearby.world().distant().count()).isZero();
  }
}
