package acrecall.sim.physics;

import acrecall.content.terrain.CellIds;
import acrecall.sim.math.CellTransform;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Caches the horizontal free space around a point that a hull recently passed. A collision query
 * within it can skip everything beyond it. Clearing the cache changes no result.
 */
final class ClearanceCache {
  /** Far more than any rounding. */
  private static final float MARGIN_METRES = 0.05f;

  /** Less than half a cell, so that four cells at most are examined. */
  private static final float MEASURED_METRES = 5;

  /** A hull in a tight place is not worth measuring again at every step. */
  private static final float METRES_BETWEEN_MEASUREMENTS = 0.5f;

  @Nullable CollisionCell collisionCell;
  private int cell;
  private float x;
  private float y;
  private float toStatics;

  /**
   * Outdoors, the distance to the nearest doorway, or to anything in another cell but its ground.
   */
  private float toOthers;

  private float toNearest;

  /** Measures again if the hull is leaving the free space. */
  void refresh(
      CollisionCell now, Vector3f at, float horizontalRadius, CollisionCellCache cellCache) {
    float gone = (at.x - x) * (at.x - x) + (at.y - y) * (at.y - y);
    float room = toNearest - horizontalRadius - METRES_BETWEEN_MEASUREMENTS;
    if (cell == now.id
        && (gone < METRES_BETWEEN_MEASUREMENTS * METRES_BETWEEN_MEASUREMENTS
            || (room > 0 && gone < room * room))) {
      return;
    }
    collisionCell = now;
    cell = now.id;
    x = at.x;
    y = at.y;
    toStatics = cellCache.staticsOf(now).metresFrom(x, y) - MARGIN_METRES;

    toOthers = now.isIndoors() ? 0 : metresToOthers(now, cellCache) - MARGIN_METRES;
    toNearest = now.isIndoors() ? toStatics : Math.min(toStatics, toOthers);
  }

  boolean isClearOfStatics(CollisionCell asked, CollisionQuery query) {
    return cell == asked.id && holds(query.at, toStatics - query.horizontalRadius);
  }

  /** Whether the query's hull overlaps no indoor cell, and nothing in another outdoor cell. */
  boolean isClearOfOthers(CollisionCell asked, CollisionQuery query) {
    return cell == asked.id && holds(query.at, toOthers - query.horizontalRadius);
  }

  /** Both of those, for a hull in the outdoor cell that was last measured. */
  boolean isClearOfAll(Vector3f at, float horizontalRadius) {
    return holds(at, toNearest - horizontalRadius);
  }

  private boolean holds(Vector3f at, float room) {
    float east = at.x - x;
    float north = at.y - y;
    return room > 0 && east * east + north * north < room * room;
  }

  private float metresToOthers(CollisionCell own, CollisionCellCache cellCache) {
    float half = CellIds.CELL_METRES / 2;
    float offEast = x - own.middleX;
    float offNorth = y - own.middleY;
    if (!(Math.abs(offEast) <= half && Math.abs(offNorth) <= half)) {
      return 0;
    }
    float metres = Math.min(MEASURED_METRES, metresToDoors(own, x, y, cellCache));
    for (int corner = 1; corner < 4; corner++) {
      int across = (corner & 1) == 0 ? 0 : offEast < 0 ? -1 : 1;
      int along = (corner & 2) == 0 ? 0 : offNorth < 0 ? -1 : 1;
      float toEdge =
          Math.max(
              across == 0 ? 0 : half - Math.abs(offEast),
              along == 0 ? 0 : half - Math.abs(offNorth));
      CollisionCell other =
          toEdge < metres
              ? cellCache.cellOf(
                  CellIds.outdoors(CellIds.column(cell) + across, CellIds.row(cell) + along))
              : null;
      if (other != null) {
        metres = Math.min(metres, Math.max(toEdge, metresToContents(other, cellCache)));
      }
    }
    return metres;
  }

  private float metresToContents(CollisionCell other, CollisionCellCache cellCache) {
    float east = x - CellTransform.eastOf(cell, other.id);
    float north = y - CellTransform.northOf(cell, other.id);
    return other.guard != 0
        ? 0
        : Math.min(
            Math.min(
                other.metresFromShell(east, north), metresToDoors(other, east, north, cellCache)),
            cellCache.staticsOf(other).metresFrom(east, north));
  }

  private static float metresToDoors(
      CollisionCell outdoors, float east, float north, CollisionCellCache cellCache) {
    float metres = MEASURED_METRES;
    for (int door : outdoors.doors) {
      CollisionCell room = cellCache.cellOf(door);
      metres = room == null ? metres : Math.min(metres, room.metresOutsideWalls(east, north));
    }
    return metres;
  }
}
