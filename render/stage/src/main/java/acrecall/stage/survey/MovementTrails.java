package acrecall.stage.survey;

import acrecall.codec.annotations.ObjectId;
import acrecall.codec.state.State;
import acrecall.codec.state.Table;
import acrecall.codec.state.Tracked;
import acrecall.content.terrain.CellIds;
import acrecall.sim.World;
import acrecall.sim.event.Event;
import acrecall.sim.math.CellTransformView;
import acrecall.sim.movement.Body;
import acrecall.sim.objects.GameObject;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/** The recent positions of each moving object. */
@State
public final class MovementTrails extends Tracked {
  private static final int SAMPLE_TICKS = 6;
  private static final int KEEP_TICKS = 15 * Event.TICKS_PER_SECOND;

  /** No creature covers this much between two reports without a teleport. */
  private static final double TELEPORT_METRES = 30;

  /** A trail point is x, y and z, its tick, and 1 if a teleport led to it. */
  private static final int STRIDE = 5;

  /** One object's trail. Its last point is kept while the object stands on it. */
  @State
  static final class Trail extends Tracked {
    final int instance;
    double[] points = new double[STRIDE];

    /** The points before this have expired. They are dropped when the array is full. */
    int start;

    int end;
    int teleports;

    Trail(int instance) {
      this.instance = instance;
    }

    void step(CellTransformView spot, int teleportSequence, long tick) {
      double x = CellIds.blockX(spot.cell()) * (double) CellIds.BLOCK_METRES + spot.origin().x();
      double y = CellIds.blockY(spot.cell()) * (double) CellIds.BLOCK_METRES + spot.origin().y();
      double moved =
          end == 0
              ? 0
              : square(x - points[end - STRIDE])
                  + square(y - points[end - STRIDE + 1])
                  + square(spot.origin().z() - points[end - STRIDE + 2]);
      if (end == 0 || moved > 0) {
        if (end - start == STRIDE) {
          points[start + 3] = (double) tick;
          points[start + 4] = 0;
        }
        boolean teleported =
            end > 0 && (teleportSequence != teleports || moved > TELEPORT_METRES * TELEPORT_METRES);
        if (end == points.length) {
          makeRoom();
        }
        points[end++] = x;
        points[end++] = y;
        points[end++] = spot.origin().z();
        points[end++] = (double) tick;
        points[end++] = teleported ? 1 : 0;
        teleports = teleportSequence;
        changed();
      }
      while (end - start > STRIDE && points[start + 3] < tick - KEEP_TICKS) {
        start += STRIDE;
        changed();
      }
    }

    private void makeRoom() {
      end -= start;
      System.arraycopy(points, start, points, 0, end);
      start = 0;
      if (8 * end > 7 * points.length) {
        points = Arrays.copyOf(points, end + STRIDE * (1 + end / STRIDE / 3));
      }
    }

    private static double square(double metres) {
      return metres * metres;
    }
  }

  final @ObjectId Table<Trail> trails = new Table<>();

  /** Call it on every tick. */
  public void update(World world) {
    long tick = world.clock().tick();
    if (tick % SAMPLE_TICKS != 0) {
      return;
    }
    for (int i = trails.size() - 1; i >= 0; i--) {
      int id = (int) trails.keyAt(i);
      GameObject gameObject = world.objects().find(id);
      if (gameObject == null
          || gameObject.instance() != trails.valueAt(i).instance
          || world.objects().isAsleep(id)
          || world.positions().spotOf(id) == null) {
        trails.removeAt(i);
      }
    }
    for (int i = 0; i < world.objects().presentCount(); i++) {
      GameObject gameObject = world.objects().presentAt(i);
      Body body = world.positions().require(gameObject.id());
      CellTransformView spot = world.whereIs(gameObject.id());
      if (spot != null) {
        Trail trail = trails.get(gameObject.id());
        if (trail == null) {
          trail = new Trail(gameObject.instance());
          trails.put(gameObject.id(), trail);
        }
        trail.step(spot, body.teleportSequence(), tick);
      }
    }
  }

  /** Oldest first. */
  List<SurveyData.Step> of(int id) {
    Trail trail = trails.get(id);
    return trail == null
        ? List.of()
        : IntStream.iterate(trail.start, at -> at < trail.end, at -> at + STRIDE)
            .mapToObj(
                at ->
                    new SurveyData.Step(
                        new Vector3d(trail.points[at], trail.points[at + 1], trail.points[at + 2]),
                        trail.points[at + 4] != 0))
            .toList();
  }
}
