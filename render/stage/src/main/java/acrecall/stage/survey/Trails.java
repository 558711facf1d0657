package acrecall.stage.survey;

import acrecall.codec.meaning.ObjectId;
import acrecall.codec.state.State;
import acrecall.codec.state.Table;
import acrecall.codec.state.Tracked;
import acrecall.sim.World;
import acrecall.sim.event.Event;
import acrecall.sim.movement.Body;
import acrecall.sim.objects.Thing;
import acrecall.stage.camera.Bearings;
import acrecall.stage.camera.Vec;
import java.util.List;

/** Where each object that moves has lately been. */
@State
public final class Trails extends Tracked {
  private static final int SAMPLE_TICKS = 6;
  private static final int KEEP_TICKS = 15 * Event.TICKS_PER_SECOND;

  /** No creature covers this much between two reports without a teleport. */
  private static final double LEAP_METRES = 30;

  record Footprint(Vec point, boolean teleported, long tick) {}

  /** One object's trail. Its last footprint stays while the object stands on it. */
  @State
  static final class Trail extends Tracked {
    final int instance;
    final Table<Footprint> footprints = new Table<>();
    int teleports;

    Trail(int instance) {
      this.instance = instance;
    }

    void step(Vec point, int teleportSequence, long tick) {
      Footprint last = footprints.isEmpty() ? null : footprints.valueAt(footprints.size() - 1);
      if (last == null || !last.point().equals(point)) {
        if (footprints.size() == 1 && last != null) {
          footprints.put(footprints.keyAt(0), new Footprint(last.point(), false, tick));
        }
        footprints.append(
            new Footprint(
                point,
                last != null
                    && (teleportSequence != teleports
                        || last.point().distance(point) > LEAP_METRES),
                tick));
        teleports = teleportSequence;
        changed();
      }
      while (footprints.size() > 1 && footprints.valueAt(0).tick() < tick - KEEP_TICKS) {
        footprints.removeAt(0);
      }
    }
  }

  final @ObjectId Table<Trail> trails = new Table<>();

  /** Call it on every tick. */
  public void follow(World world) {
    long tick = world.clock().tick();
    if (tick % SAMPLE_TICKS != 0) {
      return;
    }
    for (int i = trails.size() - 1; i >= 0; i--) {
      int id = (int) trails.keyAt(i);
      Thing thing = world.objects().find(id);
      if (thing == null
          || thing.instance() != trails.valueAt(i).instance
          || world.objects().isAsleep(id)
          || world.positions().spotOf(id) == null) {
        trails.removeAt(i);
      }
    }
    for (int i = 0; i < world.objects().presentCount(); i++) {
      Thing thing = world.objects().presentAt(i);
      Body body = world.positions().require(thing.id());
      if (body.spot().isSomewhere()) {
        Trail trail = trails.get(thing.id());
        if (trail == null) {
          trail = new Trail(thing.instance());
          trails.put(thing.id(), trail);
        }
        trail.step(Bearings.pointOf(body.spot()), body.teleportSequence(), tick);
      }
    }
  }

  /** Oldest first. */
  List<Survey.Step> of(int id) {
    Trail trail = trails.get(id);
    return trail == null
        ? List.of()
        : trail.footprints.values().stream()
            .map(print -> new Survey.Step(print.point(), print.teleported()))
            .toList();
  }
}
