package acrecall.sandbox.world;

import acrecall.protocol.space.Position;
import acrecall.protocol.space.Quaternion;
import acrecall.protocol.space.Vec3;

/** The little geometry that the server needs. */
final class Places {
  private static final int CELL_METRES = 24;
  private static final int CELLS_A_SIDE = 8;
  private static final int FIRST_INDOOR_CELL = 0x100;

  private Places() {}

  /** A heading is radians clockwise from north. */
  static Position outdoors(int landblock, Vec3 at, double heading) {
    int cell = cellAlong(at.x()) * CELLS_A_SIDE + cellAlong(at.y()) + 1;
    return new Position(landblock << 16 | cell, at, facing(heading));
  }

  /** A share of the way from one point of a landblock to another, facing that way. */
  static Position between(Position from, Position to, float share) {
    Vec3 a = from.origin();
    Vec3 b = to.origin();
    Vec3 at =
        new Vec3(
            a.x() + (b.x() - a.x()) * share,
            a.y() + (b.y() - a.y()) * share,
            a.z() + (b.z() - a.z()) * share);
    double heading = StrictMath.atan2(b.x() - a.x(), b.y() - a.y());
    int cell = (share < 0.5f ? from : to).cell();
    return (cell & 0xFFFF) < FIRST_INDOOR_CELL
        ? outdoors(cell >>> 16, at, heading)
        : new Position(cell, at, facing(heading));
  }

  static double metresApart(Position a, Position b) {
    int side = CELL_METRES * CELLS_A_SIDE;
    double east =
        ((b.cell() >>> 24) - (a.cell() >>> 24)) * side + (double) b.origin().x() - a.origin().x();
    double north =
        ((b.cell() >>> 16 & 0xFF) - (a.cell() >>> 16 & 0xFF)) * side
            + (double) b.origin().y()
            - a.origin().y();
    return StrictMath.hypot(StrictMath.hypot(east, north), b.origin().z() - a.origin().z());
  }

  private static int cellAlong(float metres) {
    return Math.clamp((int) (metres / CELL_METRES), 0, CELLS_A_SIDE - 1);
  }

  private static Quaternion facing(double heading) {
    return new Quaternion(
        (float) StrictMath.cos(heading / 2), 0, 0, (float) -StrictMath.sin(heading / 2));
  }
}
