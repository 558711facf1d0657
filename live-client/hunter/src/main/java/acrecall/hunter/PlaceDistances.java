package acrecall.hunter;

import acrecall.plugin.Place;

/** Distances between places, which may be in different landblocks. */
final class PlaceDistances {
  private static final int LANDBLOCK_METRES = 192;

  private PlaceDistances() {}

  static double metresApart(Place a, Place b) {
    if (a.cell() == 0 || b.cell() == 0) {
      return Double.POSITIVE_INFINITY;
    }
    double east = a.x() - b.x() + LANDBLOCK_METRES * (double) ((a.cell() >> 24) - (b.cell() >> 24));
    double north =
        a.y()
            - b.y()
            + LANDBLOCK_METRES * (double) ((a.cell() >> 16 & 0xFF) - (b.cell() >> 16 & 0xFF));
    double up = a.z() - b.z();
    return Math.sqrt(east * east + north * north + up * up);
  }
}
