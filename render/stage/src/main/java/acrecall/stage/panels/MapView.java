package acrecall.stage.panels;

import acrecall.content.terrain.CellIds;
import org.joml.Vector3fc;

/**
 * A square of the world, with north at the top. Positions are in metres from the world's south-west
 * corner.
 *
 * @param dungeon the landblock whose plan it shows, or 0 for the land
 * @param floor the height of the level that a plan shows
 */
record MapView(double west, double south, double metres, int dungeon, int floor) {
  static double eastOf(int cell, Vector3fc origin) {
    return CellIds.blockX(cell) * (double) CellIds.BLOCK_METRES + origin.x();
  }

  static double northOf(int cell, Vector3fc origin) {
    return CellIds.blockY(cell) * (double) CellIds.BLOCK_METRES + origin.y();
  }

  /** From 0 at the left to 1 at the right. */
  float across(double east) {
    return (float) ((east - west) / metres);
  }

  /** From 0 at the top to 1 at the bottom. */
  float down(double north) {
    return (float) (1 - (north - south) / metres);
  }
}
