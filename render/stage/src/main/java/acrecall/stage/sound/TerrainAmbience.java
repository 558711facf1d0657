package acrecall.stage.sound;

import acrecall.content.Content;
import acrecall.content.place.Cell;
import acrecall.content.place.Landblock;
import acrecall.content.place.SceneryPlacer;
import acrecall.content.records.world.Region;
import acrecall.content.terrain.CellIds;
import acrecall.content.terrain.Terrain;
import acrecall.sim.math.CellTransformView;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.joml.Vector3fc;

/** Measures which of the region's ambiences the terrain around a listener has, and where. */
final class TerrainAmbience {
  private static final float AUDIBLE_METRES = 120;

  /** Within this a vertex has its full weight, which then falls with the distance squared. */
  private static final float FULL_METRES = 20;

  private static final float BAND_HALF_METRES = 10;

  /** A vertex within 14 m has no direction, and is heard from this near on all sides. */
  private static final float NEAREST_METRES = 4;

  static final int SECTORS = 8;

  /** The distances at which an ambience lies in one sector. Sectors go clockwise from north. */
  record Band(int sector, float near, float far) {}

  /** An ambience's share of the terrain that has any, by weight. */
  record Share(int ambience, float share, List<Band> bands) {}

  private static final class Sum {
    float weight;
    final Map<Integer, Band> bands = new TreeMap<>();

    void widen(int sector, float near, float far) {
      bands.merge(
          sector,
          new Band(sector, near, far),
          (old, _) -> new Band(sector, Math.min(old.near, near), Math.max(old.far, far)));
    }
  }

  private TerrainAmbience() {}

  /** Nothing is heard of the terrain in a cell that cannot see outside. */
  static List<Share> around(CellTransformView listener, Region region, Content content) {
    Cell inside = listener.isIndoors() ? content.cell(listener.cell()) : null;
    List<Region.Ambience> ambiences = region.ambiences();
    if (ambiences == null || (listener.isIndoors() && (inside == null || !inside.seenOutside()))) {
      return List.of();
    }
    Vector3fc at = listener.origin();
    int corner = CellIds.sibling(listener.cell(), 1);
    int reach = (int) (AUDIBLE_METRES / CellIds.CELL_METRES) + 1;
    int middleX = (int) (at.x() / CellIds.CELL_METRES);
    int middleY = (int) (at.y() / CellIds.CELL_METRES);
    Map<Integer, Sum> sums = new TreeMap<>();
    float total = 0;
    for (int x = middleX - reach; x <= middleX + reach; x++) {
      for (int y = middleY - reach; y <= middleY + reach; y++) {
        int cell = CellIds.outdoors(CellIds.column(corner) + x, CellIds.row(corner) + y);
        Landblock block = cell == 0 ? null : content.landblock(cell);
        if (block == null) {
          continue;
        }
        int vertex =
            Math.floorMod(x, CellIds.CELLS_PER_SIDE) * Terrain.VERTICES_PER_SIDE
                + Math.floorMod(y, CellIds.CELLS_PER_SIDE);
        Region.SceneType type =
            SceneryPlacer.sceneType(region, block.terrain().words().get(vertex));
        float east = x * CellIds.CELL_METRES - at.x();
        float north = y * CellIds.CELL_METRES - at.y();
        float up = block.terrain().heights().get(vertex) - at.z();
        float metres = (float) Math.sqrt(east * east + north * north + up * up);
        if (type != null
            && type.ambience() >= 0
            && type.ambience() < ambiences.size()
            && metres <= AUDIBLE_METRES) {
          total += add(sums.computeIfAbsent(type.ambience(), _ -> new Sum()), east, north, metres);
        }
      }
    }
    float whole = total;
    return sums.entrySet().stream()
        .map(
            sum ->
                new Share(
                    sum.getKey(),
                    sum.getValue().weight / whole,
                    List.copyOf(sum.getValue().bands.values())))
        .toList();
  }

  /** Returns the vertex's weight. */
  private static float add(Sum sum, float east, float north, float metres) {
    if (east * east + north * north >= FULL_METRES * FULL_METRES / 2) {
      sum.widen(sector(east, north), metres - BAND_HALF_METRES, metres + BAND_HALF_METRES);
    } else {
      for (int sector = 0; sector < SECTORS; sector++) {
        sum.widen(sector, NEAREST_METRES, BAND_HALF_METRES);
      }
    }
    float weight = Math.min(1, FULL_METRES * FULL_METRES / (metres * metres));
    sum.weight += weight;
    return weight;
  }

  /** The four main sectors are wider than those between them. */
  private static int sector(float east, float north) {
    if (Math.abs(north) > 2 * Math.abs(east)) {
      return north > 0 ? 0 : 4;
    }
    if (Math.abs(east) > 2 * Math.abs(north)) {
      return east > 0 ? 2 : 6;
    }
    return east > 0 ? (north > 0 ? 1 : 3) : (north > 0 ? 7 : 5);
  }
}
