package acrecall.sim.physics;

import static acrecall.sample.places.SampleLocations.*;
import static org.assertj.core.api.Assertions.assertThat;

import acrecall.codec.state.StateWriter;
import acrecall.content.Content;
import acrecall.content.math.Quaternions;
import acrecall.content.records.common.Frame;
import acrecall.content.records.motion.Pose;
import acrecall.protocol.space.Position;
import acrecall.sample.ids.SampleIds;
import acrecall.sim.Scene;
import acrecall.sim.math.CellTransform;
import acrecall.sim.math.CellTransformSchema;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class OpenGroundSweepTest {
  private static final int WALKS = 40;
  private static final int STEPS = 150;

  private final Content content = Scene.sampleWorld();
  private final CollisionCellCache cells = new CollisionCellCache(content);
  private final BroadphaseGrid broadphase = new BroadphaseGrid();
  private final Sweep sweep = new Sweep(cells, broadphase);
  private final OpenGroundSweep shortCut = new OpenGroundSweep(cells, broadphase);
  private final SplittableRandom random = new SplittableRandom(1);
  private final List<Collider> doors = new ArrayList<>();
  private int ids;
  private int takenByADoor;
  private int taken;
  private int takenOnSlopes;

  @Test
  void whereverItAnswersItGivesTheFullSweepsAnswerToTheLastBit() {
    List<Position> places =
        List.of(START, ROAD, SHORE, WALKABLE_SLOPE, STEEP_SLOPE, STONE_CIRCLE, LOOKOUT);
    for (Position place : places) {
      for (int i = 0; i < 25; i++) {
        CollisionFilter filter = creature();
        broadphase.place(
            Collider.of(content, content.model(SampleIds.BOAR), 1 + i % 3, near(place), filter));
      }
      for (int i = 0; i < WALKS; i++) {
        walk(near(place), i % 2 == 0 ? SampleIds.MAN : SampleIds.BOAR);
      }
    }

    int all = places.size() * WALKS * STEPS;
    assertThat(taken).isBetween(all / 5, all * 4 / 5);
    assertThat(takenOnSlopes).isGreaterThan(all / 20);
  }

  @Test
  void itAnswersWithinADoorsCircleUnlessAPartIsInReach() {
    for (int i = 0; i < 30; i++) {
      CollisionFilter filter = new CollisionFilter();
      filter.id = ++ids;
      Collider door =
          Collider.of(
              content, content.model(SampleIds.DOOR), 0.2f + i % 5 * 0.7f, near(ROAD), filter);
      Frame leaf = new Frame(new Vector3f(i % 3 - 1, 0, 0), new Quaternionf().rotateZ(i));
      // A server's rotations need not be upright, or of unit length.
      door.spot.rotation.rotateX(i % 7 == 1 ? 1 : 0).scale(i % 3 == 0 ? 1 : 0.3f + i % 4 * 0.5f);
      door.pose = i % 4 == 0 ? null : new Pose(List.of(Frame.IDENTITY, leaf), List.of());
      broadphase.place(door);
      doors.add(door);
    }
    for (int i = 0; i < 4 * WALKS; i++) {
      walk(near(ROAD), i % 2 == 0 ? SampleIds.MAN : SampleIds.BOAR);
    }

    assertThat(takenByADoor).isGreaterThan(WALKS * STEPS);
  }

  private CollisionFilter creature() {
    CollisionFilter filter = new CollisionFilter();
    filter.id = ++ids;
    filter.state = Scene.CREATURE_STATE;
    filter.creature = true;
    return filter;
  }

  private CellTransform near(Position place) {
    CellTransform spot = Scene.spot(place);
    spot.origin.add(random.nextFloat(-20, 20), random.nextFloat(-20, 20), 0);
    spot.followGround();
    spot.origin.z = content.landblock(spot.cell).terrain().heightAt(spot.origin.x, spot.origin.y);
    Quaternions.setHeading(spot.rotation, random.nextFloat(6))
        .scale(random.nextInt(4) == 0 ? 2 : 1);
    return spot;
  }

  private void walk(CellTransform spot, int model) {
    Hull hull = new Hull(content.model(model), 1, creature());
    ContactPlane footing = new ContactPlane();
    sweep.place(hull, spot, footing);
    Vector3f stride = new Vector3f();
    for (int step = 0; step < STEPS; step++) {
      if (step % 25 == 0) {
        stride.set(random.nextFloat(-0.3f, 0.3f), random.nextFloat(-0.3f, 0.3f), 0);
      }
      CellTransform quickSpot = new CellTransform().set(spot);
      ContactPlane quickFooting = footing.copyPlane();
      quickFooting.wall.set(footing.wall);
      quickFooting.stalls = footing.stalls;
      boolean answered = shortCut.move(hull, quickSpot, quickFooting, stride);
      String before = bitsOf(spot, footing);

      boolean moved = sweep.moveInFull(hull, spot, footing, new Vector3f(stride), false);

      assertThat(bitsOf(quickSpot, quickFooting))
          .isEqualTo(answered ? bitsOf(spot, footing) : before);
      if (answered) {
        assertThat(moved && sweep.impact() == null && !sweep.wasHalted()).isTrue();
        taken++;
        takenByADoor +=
            doors.stream()
                    .anyMatch(door -> door.spot.distanceSquared(spot) < door.reach * door.reach)
                ? 1
                : 0;
        takenOnSlopes += footing.normal.z < 0.99f ? 1 : 0;
      }
    }
  }

  private static String bitsOf(CellTransform spot, ContactPlane footing) {
    return StateWriter.snapshot(spot, CellTransformSchema.SCHEMA).hex()
        + " "
        + StateWriter.snapshot(footing, ContactPlaneSchema.SCHEMA).hex();
  }
}
