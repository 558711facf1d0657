package acrecall.vtank.route;

import acrecall.content.Content;
import acrecall.content.math.Quaternions;
import acrecall.content.place.Cell;
import acrecall.content.place.Landblock;
import acrecall.content.shape.CellGeometry;
import acrecall.content.terrain.CellIds;
import acrecall.plugin.Place;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Finds the cells of a route's points. A dungeon's rooms can lie far outside its own landblock, and
 * over those of its neighbours, so the dungeon that holds the longest run of points is chosen.
 */
final class WaypointLocator {
  /** A point is at the feet, on the boundary between a room and the one below it. */
  private static final float ABOVE_FEET_METRES = 0.3f;

  private static final float UNDERGROUND_METRES = 3;
  private static final int MAX_RUN = 32;

  /** How many landblocks from a point its dungeon's may lie. Dungeons extend east and south. */
  private static final int WEST = 3, EAST = 1, SOUTH = 1, NORTH = 4;

  private record Room(int id, Cell cell, CellGeometry geometry) {}

  private final @Nullable Content content;
  private final Map<Integer, List<Room>> roomsByLandblock = new HashMap<>();
  private final Vector3f local = new Vector3f();

  /** The landblock of the last point, if that was indoors, or 0. */
  private int current;

  WaypointLocator(@Nullable Content content) {
    this.content = content;
  }

  /** The place of the first of these points. Call it for each point in order. */
  Place locate(List<MapPoint> ahead) {
    MapPoint point = ahead.getFirst();
    int cell = current == 0 ? 0 : cellIn(current, point);
    if (cell == 0) {
      cell = bestCell(ahead);
    }
    current = cell == 0 ? 0 : CellIds.landblock(cell);
    return point.placeIn(cell == 0 ? point.outdoorCell() : cell);
  }

  /** How many landblocks have been searched. */
  int landblocks() {
    return roomsByLandblock.size();
  }

  /** Whether the data files have no room there, and no ground that it could be on or above. */
  boolean isUnreachable(Place place) {
    if (content == null || CellIds.isIndoors((int) place.cell())) {
      return false;
    }
    Landblock block = content.landblock((int) place.cell());
    boolean within =
        Math.min(place.x(), place.y()) >= 0
            && Math.max(place.x(), place.y()) <= CellIds.BLOCK_METRES;
    return block == null
        || !within
        || place.z()
            < block.terrain().heightAt((float) place.x(), (float) place.y()) - UNDERGROUND_METRES;
  }

  private int bestCell(List<MapPoint> ahead) {
    int own = ahead.getFirst().outdoorCell();
    int best = cellIn(CellIds.landblock(own), ahead.getFirst());
    int longest = best == 0 ? 0 : runIn(CellIds.landblock(own), ahead);
    int last = CellIds.BLOCKS_PER_SIDE - 1;
    for (int y = Math.max(0, CellIds.blockY(own) - SOUTH);
        y <= Math.min(last, CellIds.blockY(own) + NORTH);
        y++) {
      for (int x = Math.min(last, CellIds.blockX(own) + EAST);
          x >= Math.max(0, CellIds.blockX(own) - WEST);
          x--) {
        int run = runIn(CellIds.landblock(x, y), ahead);
        if (run > longest) {
          longest = run;
          best = cellIn(CellIds.landblock(x, y), ahead.getFirst());
        }
      }
    }
    return best;
  }

  private int runIn(int landblock, List<MapPoint> ahead) {
    int run = 0;
    while (run < Math.min(MAX_RUN, ahead.size()) && cellIn(landblock, ahead.get(run)) != 0) {
      run++;
    }
    return run;
  }

  /** The indoor cell of this landblock that holds a point, or 0. */
  private int cellIn(int landblock, MapPoint point) {
    Place place = point.placeIn(landblock);
    for (Room room : roomsByLandblock.computeIfAbsent(landblock, this::roomsOf)) {
      local
          .set((float) place.x(), (float) place.y(), (float) place.z() + ABOVE_FEET_METRES)
          .sub(room.cell.frame().origin());
      Quaternions.transformInverse(room.cell.frame().orientation(), local);
      if (room.geometry.contains(local.x, local.y, local.z)) {
        return room.id;
      }
    }
    return 0;
  }

  private List<Room> roomsOf(int landblock) {
    List<Room> rooms = new ArrayList<>();
    Landblock block = content == null ? null : content.landblock(landblock);
    for (int i = 0; content != null && block != null && i < block.cellCount(); i++) {
      int id = CellIds.sibling(landblock, CellIds.FIRST_INDOORS + i);
      Cell cell = content.cell(id);
      CellGeometry geometry = cell == null ? null : content.room(cell.room());
      if (cell != null && geometry != null && geometry.walls().length() > 0) {
        rooms.add(new Room(id, cell, geometry));
      }
    }
    return rooms;
  }
}
