package acrecall.stage.land;

import acrecall.content.place.Passage;
import acrecall.content.records.common.Frame;
import acrecall.content.records.common.Plane;
import acrecall.content.records.common.Vec3;
import acrecall.content.shape.Opening;
import acrecall.content.terrain.CellIds;
import acrecall.stage.draw.Mesh;
import acrecall.stage.draw.Piece;
import acrecall.stage.draw.Shape;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A way out of a chamber, in its landblock.
 *
 * @param plane with the chamber on its positive side
 * @param beyond the cell that it leads to
 * @param pane its polygon if it leads outside, and otherwise null
 */
public record Portal(
    List<Vec3> corners, Plane plane, Ball bounds, int beyond, @Nullable Shape pane) {
  static Portal of(int cell, Frame frame, Opening opening, Passage passage) {
    List<Vec3> corners =
        IntStream.range(0, opening.corners().length() / 3)
            .mapToObj(i -> frame.toOuter(opening.corners().vec3(3 * i)))
            .toList();
    Vec3 normal =
        frame
            .orientation()
            .rotate(opening.plane().normal())
            .times(passage.fromPositiveSide() ? 1 : -1);
    return new Portal(
        corners,
        Plane.through(corners.getFirst(), normal),
        Ball.around(corners.stream().map(corner -> Ball.at(corner, 0)).toList()),
        CellIds.sibling(cell, passage.otherCell()),
        passage.leadsOutside() ? pane(corners) : null);
  }

  private static Shape pane(List<Vec3> corners) {
    float[] vertices = new float[corners.size() * Mesh.FLOATS_PER_VERTEX];
    for (int i = 0; i < corners.size(); i++) {
      Vec3 corner = corners.get(i);
      System.arraycopy(
          new float[] {corner.x(), corner.y(), corner.z()},
          0,
          vertices,
          i * Mesh.FLOATS_PER_VERTEX,
          3);
    }
    int[] fan =
        IntStream.range(2, corners.size()).flatMap(i -> IntStream.of(0, i - 1, i)).toArray();
    return new Shape(Piece.of(new Mesh(vertices, fan), null, Piece.PLAIN));
  }

  public boolean leadsOutside() {
    return pane != null;
  }

  /** How far a point is on the chamber's side. */
  public float depthOf(float x, float y, float z) {
    return plane.normal().x() * x + plane.normal().y() * y + plane.normal().z() * z + plane.d();
  }

  /** Whether a sphere reaches through it. */
  public boolean isCrossedBy(float x, float y, float z, float radius) {
    return Math.abs(depthOf(x, y, z)) < radius && bounds.touches(x, y, z, radius);
  }
}
