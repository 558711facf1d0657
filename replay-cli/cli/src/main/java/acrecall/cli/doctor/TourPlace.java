package acrecall.cli.doctor;

import acrecall.content.Content;
import acrecall.content.container.DatKind;
import acrecall.content.pack.ParallelBatches;
import acrecall.content.place.Cell;
import acrecall.content.place.Landblock;
import acrecall.content.records.Dats;
import acrecall.content.records.RecordType;
import acrecall.content.records.common.CellFrame;
import acrecall.content.records.rules.CharGen;
import acrecall.content.records.world.LandBlockInfo;
import acrecall.content.shape.CellGeometry;
import acrecall.content.shape.PortalPolygon;
import acrecall.content.terrain.CellIds;
import acrecall.protocol.space.Position;
import acrecall.stage.camera.Viewpoint;
import acrecall.stage.camera.WorldCoordinates;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * A place that the report draws.
 *
 * @param cell any of its landblock
 * @param camera null where the files do not have the place
 */
record TourPlace(String name, int cell, @Nullable Viewpoint camera) {
  private static final double EYE_METRES = 1.7;

  /** Retail's best known places, where characters start, and the largest town and dungeon. */
  static List<TourPlace> in(Dats dats, Content content) {
    List<TourPlace> places = new ArrayList<>();
    places.add(town("Holtburg", 0xA9B4FFFF, content));
    places.add(town("Shoushi", 0xDA55FFFF, content));
    places.add(town("Yaraq", 0x7D64FFFF, content));
    places.add(town("Sanamar", 0x33D9FFFF, content));
    places.add(dungeon("The Town Network", 0x0007FFFF, content));
    places.add(dungeon("The Marketplace", 0x016CFFFF, content));
    places.add(dungeon("The Training Academy", 0x8602FFFF, content));
    CharGen creation = content.record(CharGen.ID, CharGen.class);
    if (creation != null) {
      creation.startingAreas().stream()
          .filter(area -> !area.locations().isEmpty())
          .limit(8)
          .forEach(area -> places.add(start(area.name(), area.locations().getFirst(), content)));
    }
    List<LandBlockInfo> built =
        IntStream.of(ParallelBatches.ids(dats.file(DatKind.CELL), _ -> {}))
            .filter(RecordType.LAND_BLOCK_INFO::has)
            .mapToObj(id -> content.record(id, LandBlockInfo.class))
            .filter(Objects::nonNull)
            .toList();
    int town = withMost(built, info -> info.buildings().size());
    int dungeon = withMost(built, info -> info.buildings().isEmpty() ? info.cellCount() : 0);
    places.add(town("The landblock with the most buildings", town, content));
    places.add(dungeon("The dungeon with the most cells", dungeon, content));
    return places;
  }

  private static int withMost(List<LandBlockInfo> blocks, ToIntFunction<LandBlockInfo> count) {
    return blocks.stream().max(Comparator.comparingInt(count)).map(LandBlockInfo::id).orElse(0);
  }

  private static TourPlace start(String area, CellFrame at, Content content) {
    boolean exists =
        CellIds.isIndoors(at.cell())
            ? content.cell(at.cell()) != null
            : content.landblock(at.cell()) != null;
    Position place = new Position(at.cell(), at.frame().origin(), at.frame().orientation());
    return new TourPlace(
        "The start in " + area,
        at.cell(),
        exists ? WorldCoordinates.viewFrom(place, EYE_METRES, 0) : null);
  }

  /** From the air, south of its buildings. */
  private static TourPlace town(String name, int id, Content content) {
    Landblock block = content.landblock(id);
    if (block == null || block.buildings().isEmpty()) {
      return new TourPlace(name, id, null);
    }
    Vector3d middle = new Vector3d();
    block.buildings().forEach(building -> middle.add(building.frame().origin()));
    middle.div(block.buildings().size());
    float x = (float) Math.clamp(middle.x, 1, CellIds.BLOCK_METRES - 1);
    float y = (float) Math.clamp(middle.y - 60, 1, CellIds.BLOCK_METRES - 1);
    Vector3d eye = new Vector3d(x, y, Math.max(middle.z, block.terrain().heightAt(x, y)) + 22);
    return new TourPlace(name, id, new Viewpoint.Free(CellIds.outdoorsAt(id, x, y), eye, 0, -18));
  }

  /** In the cell from which the most others can be seen, facing its first portal. */
  private static TourPlace dungeon(String name, int id, Content content) {
    Landblock block = content.landblock(id);
    int best = 0;
    int most = -1;
    for (int i = 0; block != null && i < block.cellCount(); i++) {
      Cell cell = content.cell(CellIds.sibling(id, CellIds.FIRST_INDOORS + i));
      if (cell != null && !cell.portals().isEmpty() && cell.visibleCells().length() > most) {
        best = CellIds.sibling(id, CellIds.FIRST_INDOORS + i);
        most = cell.visibleCells().length();
      }
    }
    Cell cell = best == 0 ? null : content.cell(best);
    CellGeometry room = cell == null ? null : content.room(cell.room());
    if (cell == null || room == null) {
      return new TourPlace(name, id, null);
    }
    Vector3fc eye = cell.frame().toOuter(room.bounds().origin());
    PortalPolygon way = room.opening(cell.portals().getFirst().polygon());
    int corners = way == null ? 0 : way.corners().length() / 3;
    Vector3f towards = new Vector3f();
    for (int i = 0; way != null && i < corners; i++) {
      towards.add(cell.frame().toOuter(way.corners().vec3(3 * i))).sub(eye);
    }
    return new TourPlace(
        name,
        best,
        new Viewpoint.Free(
            best, new Vector3d(eye), Math.toDegrees(Math.atan2(towards.x, towards.y)), -5));
  }
}
