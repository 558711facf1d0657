package acrecall.sim.physics;

import static acrecall.sample.places.SampleLocations.*;
import static acrecall.sim.Scene.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import acrecall.content.terrain.CellIds;
import acrecall.protocol.inventory.ItemType;
import acrecall.protocol.movement.AutonomousPosition;
import acrecall.protocol.movement.MotionCommand;
import acrecall.protocol.objects.PhysicsState;
import acrecall.protocol.objects.StateUpdate;
import acrecall.protocol.space.Position;
import acrecall.sample.ids.SampleIds;
import acrecall.sample.places.SampleLocations;
import acrecall.sim.Scene;
import acrecall.sim.SimOutputs;
import acrecall.sim.core.Sim;
import acrecall.sim.event.Command;
import acrecall.sim.event.Event;
import acrecall.sim.math.CellTransform;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** Scripted walks in the sample world. */
class WalkTest {
  private static final int DOOR = 0x77F7F001;

  private static void walk(Scene scene, List<Position> way) {
    for (Position goal : way) {
      assertThat(scene.walkTo(goal))
          .as("reaching %s, got to %s", goal, scene.body(PLAYER).position())
          .isTrue();
      assertThat(scene.spot(PLAYER).isIndoors()).isEqualTo(spot(goal).isIndoors());
    }
  }

  @Test
  void intoEveryHouseUpItsStairsAndOutAgain() {
    for (SampleLocations.Building house : BUILDINGS) {
      Scene scene = Scene.inSampleWorld(house.outside());
      walk(scene, house.wayUp());
      assertThat(scene.spot(PLAYER).cell).isEqualTo(house.upperFloor().cell());
      walk(scene, house.wayUp().reversed());
    }
  }

  @Test
  void upAndDownTheDungeonsStepsAndBetweenItsLevels() {
    walk(Scene.inSampleWorld(STAIRCASE_FOOT), List.of(STAIRCASE_HEAD, STAIRCASE_FOOT));
    walk(Scene.inSampleWorld(DUNGEON_STAIR_HEAD), List.of(DUNGEON_STAIR_FOOT, DUNGEON_STAIR_HEAD));
  }

  @Test
  void alongTheRoadAcrossCellsAndLandblocksReportingEach() {
    Scene scene = Scene.inSampleWorld(green(30, 1, 90)).hold(1, 0, 0).advance(30);
    List<Integer> cells =
        scene.sent(AutonomousPosition.class).stream()
            .map(report -> report.position().cell())
            .distinct()
            .toList();
    assertThat(cells).hasSizeGreaterThan(8);
    for (int i = 1; i < cells.size(); i++) {
      assertThat(CellIds.column(cells.get(i))).isEqualTo(CellIds.column(cells.get(i - 1)) + 1);
    }
    assertThat(scene.sent(AutonomousPosition.class))
        .allMatch(
            report -> report.position().origin().x() >= 0 && report.position().origin().x() <= 192);
  }

  @Test
  void aWallThatIsMetAtASlantIsSlidAlong() {
    Scene scene =
        Scene.inSampleWorld(DUNGEON_ENTRANCE)
            .command(new Command.Face((float) Math.toRadians(290)))
            .command(new Command.Steer(1, 0, 0, true, false, false));
    CellTransform touching = scene.advance(2).spot(PLAYER);
    Vector3f slid = touching.towards(scene.advance(0.5).spot(PLAYER), new Vector3f());
    assertThat(slid.x).isCloseTo(0, within(0.001f));
    assertThat(slid.y).isCloseTo(1.56f * (float) Math.sin(Math.toRadians(20)), within(0.02f));
  }

  @Test
  void noPostOfAStallStopsAWalkFromTheMarketToTheMinesPortal() {
    for (int i = 0; i < 10; i++) {
      walk(Scene.inSampleWorld(green(9.3, -12 - 0.2 * i, 110)), List.of(green(13, -15, 0)));
      walk(Scene.inSampleWorld(green(7, -9.2 - 0.2 * i, 140)), List.of(green(13, -15, 0)));
    }
  }

  /** A step along one face of the rim is parallel to it only to within rounding. */
  @Test
  void aBodyThatSlidesIntoACornerOfTheFountainIsNotHeldThere() {
    var sweep = new Sweep(new CollisionCellCache(Scene.sampleWorld()), new BroadphaseGrid());
    var hull = new Hull(Scene.sampleWorld().model(SampleIds.MAN), 1, new CollisionFilter());
    for (int i = 0; i < 20; i++) {
      CellTransform spot = spot(green(11, 9.5, 0));
      spot.origin.set(105.37676f, 103.628006f, 20.404999f);
      CellTransform start = new CellTransform().set(spot);
      var contactPlane = new ContactPlane();
      contactPlane.standAt(20.4f);
      contactPlane.wall.set(-0.9238795f, -0.38268346f, 0);

      sweep.move(hull, spot, contactPlane, new Vector3f(0.02f, 0.22f + i * 0.001f, 0), false);

      assertThat(spot.distance(start)).as("step %d", i).isGreaterThan(0.1f);
    }
  }

  @Test
  void aSlopeJustUnderTheLimitIsClimbedAndOneJustOverIsNot() {
    assertThat(
            Scene.inSampleWorld(WALKABLE_SLOPE).hold(1, 0, 0).advance(9).spot(PLAYER).origin.z
                - WALKABLE_SLOPE.origin().z())
        .isGreaterThan(25);
    assertThat(
            Scene.inSampleWorld(STEEP_SLOPE).hold(1, 0, 0).advance(9).spot(PLAYER).origin.z
                - STEEP_SLOPE.origin().z())
        .isLessThan(1);
  }

  @Test
  void theSeaIsWadedIntoButNotCrossed() {
    Scene scene = Scene.inSampleWorld(SHORE).hold(1, 0, 0).advance(60);
    CellTransform stopped = scene.spot(PLAYER);
    assertThat(scene.advance(2).spot(PLAYER).distance(stopped)).isLessThan(0.01f);
    assertThat(stopped.distance(spot(SHORE))).isGreaterThan(5);
  }

  @Test
  void aDoorBarsTheWayUntilItOpensAndDoesNotCloseOnThePlayer() {
    Scene scene =
        Scene.inSampleWorld(INN.outside())
            .receive(
                creation(
                    DOOR,
                    "Door",
                    ItemType.MISC,
                    physics(INN.door(), SampleIds.DOOR, 0)
                        .motionTable(SampleIds.DOOR_MOTIONS)
                        .state(PhysicsState.HAS_PHYSICS_BSP)));
    assertThat(scene.walkTo(INN.groundFloor())).isFalse();
    scene.hold(0, 0, 0).order(DOOR, holding(MotionCommand.ON)).advance(2);
    assertThat(scene.walkTo(INN.door())).isTrue();
    scene.hold(0, 0, 0).order(DOOR, holding(MotionCommand.OFF)).advance(2);
    assertThat(scene.walkTo(INN.groundFloor())).isTrue();
    assertThat(scene.walkTo(INN.outside())).isFalse();
  }

  @Test
  void aWideGateDoesNotCloseOnAPlayerWhoIsFarFromItsOrigin() {
    Scene scene =
        Scene.inSampleWorld(green(30, 1, 90))
            .receive(
                creation(
                    DOOR,
                    "Gate",
                    ItemType.MISC,
                    physics(green(47, 1, 0), SampleIds.DOOR, 0)
                        .scale(20f)
                        .motionTable(SampleIds.DOOR_MOTIONS)
                        .state(PhysicsState.HAS_PHYSICS_BSP)));

    scene.order(DOOR, holding(MotionCommand.ON)).advance(2);
    scene.order(DOOR, holding(MotionCommand.OFF)).advance(2);
    assertThat(scene.world().objects().require(DOOR).state() & PhysicsState.ETHEREAL).isNotZero();

    scene.teleport(PLAYER, green(20, 1, 90)).advance(1);
    assertThat(scene.world().objects().require(DOOR).state() & PhysicsState.ETHEREAL).isZero();
  }

  @Test
  void aCreatureIsInTheWayUnlessItIsHiddenAndAnotherPlayerIsNot() {
    Position start = green(30, 1, 90);
    Position ahead = green(33, 1, 0);
    Position beyond = green(36, 1, 0);
    assertThat(Scene.inSampleWorld(start).withCreature(OTHER_PLAYER, ahead).walkTo(ahead)).isTrue();
    Scene scene = Scene.inSampleWorld(start).withCreature(BOAR, ahead);
    assertThat(scene.walkTo(ahead)).isFalse();
    scene.receive(new StateUpdate(BOAR, CREATURE_STATE | PhysicsState.HIDDEN, 0, 1));
    assertThat(scene.walkTo(ahead) && scene.walkTo(beyond)).isTrue();
  }

  @Test
  void aRestoredWorldGoesOnAsIfNeverStopped() {
    Scene scene =
        Scene.inSampleWorld(INN.outside())
            .withCreature(BOAR, INN.groundFloor())
            .hold(1, 0, 0)
            .order(BOAR, holding(MotionCommand.RUN_FORWARD));
    for (int tick = 0; tick < 120; tick++) {
      Sim restored = new Sim(9, Scene.sampleWorld());
      restored.restore(scene.sim.snapshot());
      restored.apply(new Event.Tick(0), new SimOutputs());
      assertThat(restored.digest()).as("tick %d", tick).isEqualTo(scene.tick().sim.digest());
    }
  }
}
