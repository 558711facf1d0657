package acrecall.stage.panels;

import acrecall.content.Content;
import acrecall.content.arrays.Floats;
import acrecall.content.arrays.Ints;
import acrecall.content.math.Quaternions;
import acrecall.content.place.Cell;
import acrecall.content.place.Landblock;
import acrecall.content.records.common.Frame;
import acrecall.content.shape.CellGeometry;
import acrecall.content.shape.CollisionMesh;
import acrecall.content.terrain.CellIds;
import acrecall.content.texture.Image;
import acrecall.stage.draw.Bitmap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Draws a dungeon from above, from its collision polygons: the player's level with its walls, and
 * the others dimly behind it.
 */
final class DungeonPlan {
  static final int ROCK = 0xFF141216;
  static final int OTHER_LEVEL = 0xFF33303A;
  static final int FLOOR = 0xFF857656;
  static final int WALL = 0xFFECE6D6;

  private static final int SIZE = 304;

  /** The side of the view, by zoom. */
  private static final int[] METRES = {76, 152, 380};

  /** Retail's levels are 6 m apart. */
  private static final float LEVEL_METRES = 3;

  private static final float MIN_FLOOR_NORMAL = 0.6f;
  private static final float WALL_HEIGHT_METRES = 1.2f;

  private final MapView view;
  private final int[] pixels = new int[SIZE * SIZE];

  private DungeonPlan(MapView view) {
    this.view = view;
    Arrays.fill(pixels, ROCK);
  }

  /** Centred on a cell, and so the same wherever in it the player stands. */
  static MapView viewAround(int id, Cell cell, int zoom) {
    Vector3fc middle = cell.frame().origin();
    double half = METRES[zoom] / 2.0;
    return new MapView(
        MapView.eastOf(id, middle) - half,
        MapView.northOf(id, middle) - half,
        METRES[zoom],
        CellIds.landblock(id),
        Math.round(middle.z()));
  }

  static int[] pixels(MapView view, Content content) {
    var plan = new DungeonPlan(view);
    Landblock block = content.landblock(view.dungeon());
    for (int i = 0; block != null && i < block.cellCount(); i++) {
      Cell cell = content.cell(CellIds.sibling(view.dungeon(), CellIds.FIRST_INDOORS + i));
      CellGeometry room = cell == null ? null : content.room(cell.room());
      for (int polygon = 0;
          cell != null && room != null && polygon < room.solid().polygonCount();
          polygon++) {
        plan.add(cell.frame(), room.solid(), polygon);
      }
    }
    return plan.pixels;
  }

  static Bitmap draw(MapView view, Content content) {
    return Bitmap.of(new Image(SIZE, SIZE, Ints.wrap(pixels(view, content))));
  }

  private void add(Frame frame, CollisionMesh mesh, int polygon) {
    List<Vector3f> corners = new ArrayList<>();
    for (int i = 0; i < mesh.cornerCount(polygon); i++) {
      Vector3f corner =
          frame.toOuter(vectorAt(mesh.corners(), 3 * (mesh.firstCorner(polygon) + i)));
      corners.add(
          corner.set(
              SIZE * view.across(MapView.eastOf(view.dungeon(), corner)),
              SIZE * view.down(MapView.northOf(view.dungeon(), corner)),
              corner.z - view.floor()));
    }
    Vector3f least = new Vector3f(Float.MAX_VALUE);
    Vector3f most = new Vector3f(-Float.MAX_VALUE);
    corners.forEach(
        corner -> {
          least.min(corner);
          most.max(corner);
        });
    float upward =
        Quaternions.rotated(frame.orientation(), vectorAt(mesh.polygonPlanes(), 4 * polygon)).z;
    if (upward >= MIN_FLOOR_NORMAL) {
      fill(
          corners,
          least,
          most,
          least.z < LEVEL_METRES && most.z > -LEVEL_METRES ? FLOOR : OTHER_LEVEL);
    } else if (upward > -MIN_FLOOR_NORMAL
        && least.z < WALL_HEIGHT_METRES
        && most.z > WALL_HEIGHT_METRES) {
      fill(corners, least, most, WALL);
    }
  }

  /**
   * Fills each row of pixels that a convex polygon touches, so one that is seen edge on is a line.
   */
  private void fill(List<Vector3f> corners, Vector3f least, Vector3f most, int colour) {
    for (int y = (int) Math.max(0, least.y); y < SIZE && y <= most.y; y++) {
      float left = Float.MAX_VALUE;
      float right = -Float.MAX_VALUE;
      for (int i = 0; i < corners.size(); i++) {
        Vector3f from = corners.get(i);
        Vector3f to = corners.get((i + 1) % corners.size());
        for (int edge = y;
            edge <= y + 1 && Math.max(from.y, to.y) >= y && Math.min(from.y, to.y) < y + 1;
            edge++) {
          float share =
              from.y == to.y ? edge - y : Math.clamp((edge - from.y) / (to.y - from.y), 0, 1);
          left = Math.min(left, from.x + share * (to.x - from.x));
          right = Math.max(right, from.x + share * (to.x - from.x));
        }
      }
      for (int x = (int) Math.max(0, left); x < SIZE && x <= right; x++) {
        // What should be in front is the brighter.
        pixels[y * SIZE + x] = Math.max(pixels[y * SIZE + x], colour);
      }
    }
  }

  private static Vector3f vectorAt(Floats numbers, int at) {
    return new Vector3f(numbers.get(at), numbers.get(at + 1), numbers.get(at + 2));
  }
}
