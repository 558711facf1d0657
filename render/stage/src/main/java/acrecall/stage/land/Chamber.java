package acrecall.stage.land;

import acrecall.content.place.Cell;
import acrecall.content.records.common.Vec3;
import acrecall.content.records.model.Setup;
import acrecall.content.shape.Opening;
import acrecall.content.shape.Room;
import acrecall.stage.draw.Affine;
import acrecall.stage.draw.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** An indoor cell, ready to draw. Nothing changes it once its block has been prepared. */
public final class Chamber {
  public final int id;
  public final Cell cell;
  public final Shape shape;
  public final Affine place;
  public final Ball bounds;
  public final List<Portal> portals = new ArrayList<>();

  /** Its own, and those of other cells that reach into it. */
  public final List<Fixture> fixtures = new ArrayList<>();

  /** The fixed lamps that reach it, nearest first. */
  public final List<Lamp> lamps = new ArrayList<>();

  private final Room room;

  /** A fixture's light, and the ball that it lights. */
  public record Lamp(Ball reach, Setup.Light light) {
    /** Retail's lights reach this much farther than their falloff. */
    public static final float OVERREACH = 1.5f;
  }

  Chamber(int id, Cell cell, Room room, Shape shape) {
    this.id = id;
    this.cell = cell;
    this.room = room;
    this.shape = shape;
    place = new Affine().set(cell.frame());
    for (Cell.Portal portal : cell.portals()) {
      Opening opening = room.opening(portal.polygon());
      if (opening != null && opening.corners().length() >= 9) {
        portals.add(Portal.of(id, cell.frame(), opening, portal.passage()));
      }
    }
    bounds =
        Ball.around(
            Stream.concat(
                    Stream.of(Ball.of(room.bounds(), place)), portals.stream().map(Portal::bounds))
                .toList());
  }

  boolean holds(float x, float y, float z) {
    if (!bounds.touches(x, y, z, 0)) {
      return false;
    }
    Vec3 inner = cell.frame().toInner(new Vec3(x, y, z));
    return room.contains(inner.x(), inner.y(), inner.z());
  }
}
