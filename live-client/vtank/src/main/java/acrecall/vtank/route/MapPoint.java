package acrecall.vtank.route;

import acrecall.content.terrain.CellIds;
import acrecall.plugin.Place;
import acrecall.vtank.LineReader;

/** A point in metres from the world's south-west corner. */
record MapPoint(double east, double north, double height) {
  /** A route's heights are in this unit too. */
  private static final double METRES_A_UNIT = 240;

  /** The corner's map coordinates are 101.95W, 101.95S. */
  private static final double CORNER_UNITS = 101.95;

  /** A dungeon at the edge of the world can reach a little beyond it. */
  private static final double MAX_UNITS = 110;

  static MapPoint read(LineReader in) {
    return new MapPoint(
        metres(in, "an east coordinate", CORNER_UNITS),
        metres(in, "a north coordinate", CORNER_UNITS),
        metres(in, "a height", 0));
  }

  private static double metres(LineReader in, String what, double offset) {
    String text = in.text(what);
    double units = in.decimal(text, what);
    if (Math.abs(units) > MAX_UNITS) {
      throw in.unexpected(text, what + " that is on the map");
    }
    return (units + offset) * METRES_A_UNIT;
  }

  /** The nearest one, for a point beyond the world's edge. */
  int outdoorCell() {
    return CellIds.outdoors(cells(east), cells(north));
  }

  private static int cells(double metres) {
    return Math.clamp(
        (long) Math.floor(metres / CellIds.CELL_METRES),
        0,
        CellIds.BLOCKS_PER_SIDE * CellIds.CELLS_PER_SIDE - 1);
  }

  Place placeIn(int cell) {
    double side = CellIds.BLOCK_METRES;
    return new Place(
        Integer.toUnsignedLong(cell),
        east - CellIds.blockX(cell) * side,
        north - CellIds.blockY(cell) * side,
        height,
        0);
  }
}
