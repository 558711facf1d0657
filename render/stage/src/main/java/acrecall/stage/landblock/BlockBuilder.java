package acrecall.stage.landblock;

import acrecall.content.Content;
import acrecall.content.arrays.Ints;
import acrecall.content.math.Vectors;
import acrecall.content.place.Cell;
import acrecall.content.place.Landblock;
import acrecall.content.records.common.Sphere;
import acrecall.content.records.model.Setup;
import acrecall.content.records.world.Region;
import acrecall.content.shape.CellGeometry;
import acrecall.content.shape.Model;
import acrecall.content.terrain.CellIds;
import acrecall.stage.assets.RenderAssetCache;
import acrecall.stage.draw.SurfacedMesh;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Builds a {@link RenderBlock} from a landblock's content. Thread-safe. */
public final class BlockBuilder {
  private final RenderAssetCache assets;
  private final Content content;
  private @Nullable TerrainTextures terrainTextures;

  private record CellMeshKey(int room, Ints surfaces) {}

  public BlockBuilder(RenderAssetCache assets) {
    this.assets = assets;
    content = assets.content();
  }

  public RenderBlock prepare(int key) {
    Landblock landblock = content.landblock(key);
    Region region = content.record(Region.ID, Region.class);
    if (landblock == null || region == null) {
      return new RenderBlock(key, null, null, List.of(), new RenderCell[0]);
    }
    int firstBuilding = landblock.objects().count() + landblock.scenery().count();
    RenderBlock block =
        new RenderBlock(
            key,
            landblock.terrain(),
            terrainTextures(region).shapeOf(landblock.terrain()),
            StaticModel.Site.outdoors(landblock).stream()
                .map(site -> new StaticModel(assets, site, site.number() >= firstBuilding))
                .toList(),
            cells(key, landblock));
    for (RenderCell home : block.cells().toList()) {
      for (StaticModel.Site site : StaticModel.Site.inside(home.id, home.cell)) {
        addStatics(block, home, new StaticModel(assets, site, false));
      }
    }
    for (RenderCell renderCell : block.cells().toList()) {
      Vector3fc centre = renderCell.bounds.origin();
      renderCell.lights.sort(
          Comparator.comparingDouble(
              light -> Vectors.distanceSquared(light.reach().origin(), centre)));
    }
    return block;
  }

  private synchronized TerrainTextures terrainTextures(Region region) {
    if (terrainTextures == null) {
      terrainTextures = new TerrainTextures(assets, region.ground());
    }
    return terrainTextures;
  }

  private @Nullable RenderCell[] cells(int key, Landblock landblock) {
    IntStream wanted =
        key == RenderBlock.wholeKey(key)
            ? IntStream.range(CellIds.FIRST_INDOORS, CellIds.FIRST_INDOORS + landblock.cellCount())
            : landblock.buildings().stream()
                .flatMap(building -> building.entrances().stream())
                .flatMapToInt(
                    entrance ->
                        IntStream.concat(
                            IntStream.of(entrance.passage().otherCell()),
                            entrance.visibleCells().stream()));
    int[] lows =
        wanted
            .filter(low -> CellIds.isIndoors(CellIds.sibling(key, low)))
            .sorted()
            .distinct()
            .toArray();
    RenderCell[] renderCells =
        new RenderCell[lows.length == 0 ? 0 : lows[lows.length - 1] + 1 - CellIds.FIRST_INDOORS];
    Map<CellMeshKey, SurfacedMesh> shapes = new HashMap<>();
    for (int low : lows) {
      Cell cell = content.cell(CellIds.sibling(key, low));
      CellGeometry room = cell == null ? null : content.room(cell.room());
      if (cell != null && room != null) {
        SurfacedMesh shape =
            shapes.computeIfAbsent(
                new CellMeshKey(cell.room(), cell.surfaces()),
                _ -> assets.room(room, cell.surfaces()));
        renderCells[low - CellIds.FIRST_INDOORS] =
            new RenderCell(CellIds.sibling(key, low), cell, room, shape);
      }
    }
    return renderCells;
  }

  private static void addStatics(RenderBlock block, RenderCell home, StaticModel staticModel) {
    reached(block, home, staticModel.bounds)
        .forEach(renderCell -> renderCell.statics.add(staticModel));
    Model model = staticModel.renderModel.model();
    for (Setup.Light light : model == null ? List.<Setup.Light>of() : model.setup().lights()) {
      Vector3fc at = staticModel.site.frame().toOuter(light.frame().origin());
      var pointLight =
          new RenderCell.StaticLight(
              new Sphere(at, RenderCell.StaticLight.RANGE_FACTOR * light.falloff()), light);
      reached(block, home, pointLight.reach())
          .forEach(renderCell -> renderCell.lights.add(pointLight));
    }
  }

  /** A bounding sphere's own cell, and those that it overlaps through portals. */
  private static List<RenderCell> reached(RenderBlock block, RenderCell home, Sphere sphere) {
    List<RenderCell> found = new ArrayList<>(List.of(home));
    for (int next = 0; next < found.size(); next++) {
      for (CellPortal portal : found.get(next).portals) {
        RenderCell beyond = block.indoorCell(portal.targetCell());
        if (beyond != null
            && portal.plane().distance(sphere.origin()) < sphere.radius()
            && portal.bounds().touches(sphere.origin(), sphere.radius())
            && !found.contains(beyond)) {
          found.add(beyond);
        }
      }
    }
    return found;
  }
}
