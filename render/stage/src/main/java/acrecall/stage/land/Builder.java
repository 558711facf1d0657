package acrecall.stage.land;

import acrecall.content.Content;
import acrecall.content.flat.Ints;
import acrecall.content.place.Cell;
import acrecall.content.place.Landblock;
import acrecall.content.records.common.Vec3;
import acrecall.content.records.model.Setup;
import acrecall.content.records.world.Region;
import acrecall.content.shape.Model;
import acrecall.content.shape.Room;
import acrecall.content.terrain.CellIds;
import acrecall.stage.draw.Shape;
import acrecall.stage.looks.Studio;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Prepares blocks. Any number of threads may use one. */
public final class Builder {
  private final Studio studio;
  private final Content content;
  private @Nullable Soil soil;

  private record Painted(int room, Ints surfaces) {}

  public Builder(Studio studio) {
    this.studio = studio;
    content = studio.content();
  }

  public Block prepare(int key) {
    Landblock landblock = content.landblock(key);
    Region region = content.record(Region.ID, Region.class);
    if (landblock == null || region == null) {
      return new Block(key, null, null, List.of(), new Chamber[0]);
    }
    Block block =
        new Block(
            key,
            landblock.terrain(),
            soil(region).shapeOf(landblock.terrain()),
            Fixture.Site.outdoors(landblock).stream()
                .map(site -> new Fixture(studio, site))
                .toList(),
            chambers(key, landblock));
    block
        .chambers()
        .forEach(
            home ->
                Fixture.Site.inside(home.id, home.cell)
                    .forEach(site -> furnish(block, home, new Fixture(studio, site))));
    block
        .chambers()
        .forEach(
            chamber ->
                chamber.lamps.sort(
                    Comparator.comparingDouble(
                        lamp ->
                            lamp.reach()
                                .distanceSquared(
                                    chamber.bounds.x(), chamber.bounds.y(), chamber.bounds.z()))));
    return block;
  }

  private synchronized Soil soil(Region region) {
    if (soil == null) {
      soil = new Soil(studio, region.ground());
    }
    return soil;
  }

  private @Nullable Chamber[] chambers(int key, Landblock landblock) {
    IntStream wanted =
        key == Block.wholeKey(key)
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
    Chamber[] chambers =
        new Chamber[lows.length == 0 ? 0 : lows[lows.length - 1] + 1 - CellIds.FIRST_INDOORS];
    Map<Painted, Shape> shapes = new HashMap<>();
    for (int low : lows) {
      Cell cell = content.cell(CellIds.sibling(key, low));
      Room room = cell == null ? null : content.room(cell.room());
      if (cell != null && room != null) {
        Shape shape =
            shapes.computeIfAbsent(
                new Painted(cell.room(), cell.surfaces()), _ -> studio.room(room, cell.surfaces()));
        chambers[low - CellIds.FIRST_INDOORS] =
            new Chamber(CellIds.sibling(key, low), cell, room, shape);
      }
    }
    return chambers;
  }

  private static void furnish(Block block, Chamber home, Fixture fixture) {
    reached(block, home, fixture.bounds).forEach(chamber -> chamber.fixtures.add(fixture));
    Model model = fixture.costume.model();
    for (Setup.Light light : model == null ? List.<Setup.Light>of() : model.setup().lights()) {
      Vec3 at = fixture.site.frame().toOuter(light.frame().origin());
      var lamp = new Chamber.Lamp(Ball.at(at, Chamber.Lamp.OVERREACH * light.falloff()), light);
      reached(block, home, lamp.reach()).forEach(chamber -> chamber.lamps.add(lamp));
    }
  }

  /** A ball's own chamber, and those into which it spreads through portals. */
  private static List<Chamber> reached(Block block, Chamber home, Ball ball) {
    List<Chamber> found = new ArrayList<>(List.of(home));
    for (int next = 0; next < found.size(); next++) {
      for (Portal portal : found.get(next).portals) {
        Chamber beyond = block.chamber(portal.beyond());
        if (beyond != null
            && portal.depthOf(ball.x(), ball.y(), ball.z()) < ball.radius()
            && portal.bounds().touches(ball.x(), ball.y(), ball.z(), ball.radius())
            && !found.contains(beyond)) {
          found.add(beyond);
        }
      }
    }
    return found;
  }
}
