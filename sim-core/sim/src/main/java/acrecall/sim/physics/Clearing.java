package acrecall.sim.physics;

import acrecall.content.terrain.CellIds;
import acrecall.sim.space.Spot;
import acrecall.sim.space.Vector;
import org.jspecify.annotations.Nullable;

/**
 * How much open space there is, seen from above, around a point that a hull has lately passed. A
 * trial within it need not ask about what lies beyond it. Forgetting it changes no result.
 */
final class Clearing {
  /** Far more than any rounding. */
  private static final float MARGIN_METRES = 0.05f;

  /** Less than half a cell, so that four cells at most are looked into. */
  private static final float SURVEYED_METRES = 5;

  /** A hull in a tight place is not worth a survey at every step. */
  private static final float METRES_BETWEEN_SURVEYS = 0.5f;

  @Nullable Site site;
  private int cell;
  private float x;
  private float y;
  private float toFixtures;

  /** Outdoors, to the nearest doorway, or to anything in another cell but its ground. */
  private float toOthers;

  private float toNearest;

  /** Looks around again if the hull is leaving the open space. */
  void follow(Site now, Vector at, float girth, Atlas atlas) {
    float gone = (at.x - x) * (at.x - x) + (at.y - y) * (at.y - y);
    float room = toNearest - girth - METRES_BETWEEN_SURVEYS;
    if (cell == now.id
        && (gone < METRES_BETWEEN_SURVEYS * METRES_BETWEEN_SURVEYS
            || (room > 0 && gone < room * room))) {
      return;
    }
    site = now;
    cell = now.id;
    x = at.x;
    y = at.y;
    toFixtures = atlas.fixturesOf(now).metresFrom(x, y) - MARGIN_METRES;

    toOthers = now.isIndoors() ? 0 : metresToOthers(now, atlas) - MARGIN_METRES;
    toNearest = now.isIndoors() ? toFixtures : Math.min(toFixtures, toOthers);
  }

  boolean isClearOfFixtures(Site asked, Trial trial) {
    return holds(asked, trial, toFixtures);
  }

  /** Whether the trial's hull reaches no room, and nothing that another outdoor cell holds. */
  boolean isClearOfOthers(Site asked, Trial trial) {
    return holds(asked, trial, toOthers);
  }

  private boolean holds(Site asked, Trial trial, float radius) {
    float east = trial.at.x - x;
    float north = trial.at.y - y;
    float room = radius - trial.girth;
    return cell == asked.id && room > 0 && east * east + north * north < room * room;
  }

  private float metresToOthers(Site own, Atlas atlas) {
    float half = CellIds.CELL_METRES / 2;
    float offEast = x - own.middleX;
    float offNorth = y - own.middleY;
    if (!(Math.abs(offEast) <= half && Math.abs(offNorth) <= half)) {
      return 0;
    }
    float metres = Math.min(SURVEYED_METRES, metresToDoors(own, x, y, atlas));
    for (int corner = 1; corner < 4; corner++) {
      int across = (corner & 1) == 0 ? 0 : offEast < 0 ? -1 : 1;
      int along = (corner & 2) == 0 ? 0 : offNorth < 0 ? -1 : 1;
      float toEdge =
          Math.max(
              across == 0 ? 0 : half - Math.abs(offEast),
              along == 0 ? 0 : half - Math.abs(offNorth));
      Site other =
          toEdge < metres
              ? atlas.site(
                  CellIds.outdoors(CellIds.column(cell) + across, CellIds.row(cell) + along))
              : null;
      if (other != null) {
        metres = Math.min(metres, Math.max(toEdge, metresToContents(other, atlas)));
      }
    }
    return metres;
  }

  private float metresToContents(Site other, Atlas atlas) {
    float east = x - Spot.eastOf(cell, other.id);
    float north = y - Spot.northOf(cell, other.id);
    return other.guard != 0
        ? 0
        : Math.min(
            Math.min(other.metresFromShell(east, north), metresToDoors(other, east, north, atlas)),
            atlas.fixturesOf(other).metresFrom(east, north));
  }

  private static float metresToDoors(Site outdoors, float east, float north, Atlas atlas) {
    float metres = SURVEYED_METRES;
    for (int door : outdoors.doors) {
      Site room = atlas.site(door);
      metres = room == null ? metres : Math.min(metres, room.metresOutsideWalls(east, north));
    }
    return metres;
  }
}
