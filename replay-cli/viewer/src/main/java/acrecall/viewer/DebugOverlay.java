package acrecall.viewer;

import static java.util.Objects.requireNonNull;

import acrecall.codec.Hex;
import acrecall.content.Content;
import acrecall.content.math.Vectors;
import acrecall.content.place.Cell;
import acrecall.content.place.Landblock;
import acrecall.content.place.StaticObjects;
import acrecall.content.records.common.Frame;
import acrecall.content.shape.CellGeometry;
import acrecall.content.shape.CollisionMesh;
import acrecall.content.shape.Mesh;
import acrecall.content.shape.Model;
import acrecall.content.shape.PortalPolygon;
import acrecall.content.terrain.CellIds;
import acrecall.content.terrain.Terrain;
import acrecall.protocol.space.Position;
import acrecall.sim.World;
import acrecall.sim.math.CellTransformView;
import acrecall.stage.camera.WorldCoordinates;
import acrecall.stage.survey.SurveyData;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** The debug overlays around the player: collision shapes, cells and paths. */
enum DebugOverlay {
  /** The shapes that bodies run into. It needs content. */
  COLLISION,
  /** The ground's cells, and indoors the portals between cells. */
  CELLS,
  /** Where each object has lately been. */
  PATHS;

  private static final double REACH_METRES = 40;
  private static final int FIXED = 0xB0FF9F43;
  private static final int MOVING = 0xFF4DE3FF;
  private static final int CELL = 0xFFFFE066;
  private static final int PATH = 0xFFFF6FD8;

  void draw(DebugLines debugLines, World world, SurveyData survey) {
    Position here = world.positions().positionOf(world.player());
    if (this == PATHS) {
      survey.markers().forEach(marker -> path(debugLines, marker.trail()));
    } else if (here != null && this == CELLS) {
      cells(debugLines, here, world.content());
    } else if (here != null && world.content() != null) {
      new Shapes(debugLines, world.content(), WorldCoordinates.pointOf(here))
          .all(world, survey, here.cell());
    }
  }

  private static void path(DebugLines debugLines, List<SurveyData.Step> steps) {
    for (int i = 1; i < steps.size(); i++) {
      if (!steps.get(i).teleported()) {
        debugLines.line(steps.get(i - 1).position(), steps.get(i).position(), PATH);
      }
    }
  }

  private static void cells(DebugLines debugLines, Position here, @Nullable Content content) {
    if (CellIds.isOutdoors(here.cell())) {
      for (int cell : around(here.cell())) {
        square(
            debugLines, cell, content == null ? null : content.landblock(cell), here.origin().z());
      }
    } else if (content == null) {
      debugLines.label(WorldCoordinates.pointOf(here), Hex.of(here.cell()), CELL);
    }
    for (int id : content == null ? List.<Integer>of() : rooms(content, here.cell())) {
      Cell cell = requireNonNull(content).cell(id);
      CellGeometry room = cell == null ? null : content.room(cell.room());
      if (cell != null
          && room != null
          && placed(id, cell.frame(), Vectors.ZERO).distance(WorldCoordinates.pointOf(here))
              < REACH_METRES) {
        debugLines.label(placed(id, cell.frame(), room.bounds().origin()), Hex.of(id), CELL);
        for (PortalPolygon opening : room.openings()) {
          debugLines.loop(
              IntStream.range(0, opening.corners().length() / 3)
                  .mapToObj(i -> placed(id, cell.frame(), opening.corners().vec3(3 * i)))
                  .toList(),
              CELL);
        }
      }
    }
  }

  /** Without content the ground is taken to be level with the player. */
  private static void square(
      DebugLines debugLines, int cell, @Nullable Landblock block, float level) {
    int x = CellIds.column(cell) % CellIds.CELLS_PER_SIDE;
    int y = CellIds.row(cell) % CellIds.CELLS_PER_SIDE;
    List<Vector3d> corners =
        IntStream.of(0, 1, 3, 2)
            .mapToObj(
                corner -> {
                  int east = x + corner % 2;
                  int north = y + corner / 2;
                  double height =
                      block == null
                          ? level
                          : block.terrain().vertex(east * Terrain.VERTICES_PER_SIDE + north).z();
                  return WorldCoordinates.cornerOf(cell)
                      .add(
                          new Vector3d(
                              east * CellIds.CELL_METRES, north * CellIds.CELL_METRES, height));
                })
            .toList();
    debugLines.loop(corners, CELL);
    debugLines.label(
        corners.get(0).add(corners.get(2), new Vector3d()).mul(0.5), Hex.of(cell), CELL);
  }

  private static List<Integer> around(int cell) {
    return IntStream.range(0, 25)
        .map(
            i ->
                CellIds.outdoors(CellIds.column(cell) + i % 5 - 2L, CellIds.row(cell) + i / 5 - 2L))
        .filter(id -> id != 0)
        .boxed()
        .toList();
  }

  /** An indoor cell, and those that its portals lead to. */
  private static List<Integer> rooms(Content content, int id) {
    Cell cell = CellIds.isIndoors(id) ? content.cell(id) : null;
    return cell == null
        ? List.of()
        : Stream.concat(
                Stream.of(id),
                cell.portals().stream()
                    .filter(portal -> !portal.passage().leadsOutside())
                    .map(portal -> CellIds.sibling(id, portal.passage().otherCell())))
            .filter(CellIds::isIndoors)
            .distinct()
            .toList();
  }

  private static Vector3dc placed(int cell, Frame frame, Vector3fc point) {
    Vector3fc outer = frame.toOuter(point);
    return WorldCoordinates.cornerOf(cell).add(new Vector3d(outer.x(), outer.y(), outer.z()));
  }

  /** Chooses among a model's shapes as the physics does. */
  private record Shapes(DebugLines debugLines, Content content, Vector3dc centre) {
    void all(World world, SurveyData survey, int here) {
      for (SurveyData.Marker marker : survey.markers()) {
        CellTransformView spot = world.whereIs(marker.id());
        Position at = spot == null ? null : spot.toPosition();
        Integer setup = world.objects().require(marker.id()).model().setup();
        if (at != null && setup != null) {
          var turn = at.rotation();
          model(
              setup,
              at.cell(),
              new Frame(
                  new Vector3f(at.origin().x(), at.origin().y(), at.origin().z()),
                  new Quaternionf(turn.x(), turn.y(), turn.z(), turn.w())),
              (float) marker.scale(),
              MOVING);
        }
      }
      for (int id : rooms(content, here)) {
        Cell cell = content.cell(id);
        CellGeometry room = cell == null ? null : content.room(cell.room());
        if (cell != null && room != null) {
          solid(room.solid(), point -> placed(id, cell.frame(), point), FIXED);
          statics(id, cell.objects());
        }
      }
      for (int id :
          CellIds.isOutdoors(here)
              ? around(here).stream().map(CellIds::landblock).distinct().toList()
              : List.<Integer>of()) {
        Landblock block = content.landblock(id);
        if (block != null) {
          statics(id, block.objects());
          statics(id, block.scenery());
          block
              .buildings()
              .forEach(building -> model(building.model(), id, building.frame(), 1, FIXED));
        }
      }
    }

    private void statics(int cell, StaticObjects statics) {
      for (int i = 0; i < statics.count(); i++) {
        model(statics.models().get(i), cell, statics.frame(i), statics.scale(i), FIXED);
      }
    }

    private void model(int id, int cell, Frame frame, float scale, int colour) {
      Model model = content.model(id);
      if (!(placed(cell, frame, Vectors.ZERO).distance(centre) < REACH_METRES && model != null)) {
        return;
      }
      Function<Vector3fc, Vector3dc> place =
          point -> placed(cell, frame, point.mul(scale, new Vector3f()));
      if (model.hasSolidPart()) {
        for (int part = 0; part < model.partCount(); part++) {
          Frame rest = model.restFrame(part);
          Mesh mesh = content.mesh(model.setup().parts().get(part));
          CollisionMesh solid = mesh == null ? null : mesh.solid();
          if (solid != null) {
            solid(solid, point -> place.apply(rest.toOuter(point)), colour);
          }
        }
      } else if (model.cylinders().length() > 0) {
        for (int at = 0; at < model.cylinders().length(); at += 5) {
          Vector3dc base = place.apply(model.cylinders().vec3(at));
          double radius = model.cylinders().get(at + 3) * scale;
          Vector3dc top = base.add(0, 0, model.cylinders().get(at + 4) * scale, new Vector3d());
          Vector3dc aside = debugLines.projection.camera().right().mul(radius);
          Stream.of(base, top).forEach(end -> debugLines.level(end, radius, colour));
          Stream.of(aside, aside.mul(-1, new Vector3d()))
              .forEach(
                  side ->
                      debugLines.line(
                          base.add(side, new Vector3d()), top.add(side, new Vector3d()), colour));
        }
      } else {
        for (int at = 0; at < model.spheres().length(); at += 4) {
          double radius = model.spheres().get(at + 3) * scale;
          debugLines.ring(
              place.apply(model.spheres().vec3(at)),
              debugLines.projection.camera().right().mul(radius),
              debugLines.projection.camera().up().mul(radius),
              colour);
        }
      }
    }

    private void solid(CollisionMesh solid, Function<Vector3fc, Vector3dc> place, int colour) {
      for (int polygon = 0; polygon < solid.polygonCount(); polygon++) {
        int first = solid.firstCorner(polygon);
        debugLines.loop(
            IntStream.range(first, first + solid.cornerCount(polygon))
                .mapToObj(corner -> place.apply(solid.corners().vec3(3 * corner)))
                .toList(),
            colour);
      }
    }
  }
}
