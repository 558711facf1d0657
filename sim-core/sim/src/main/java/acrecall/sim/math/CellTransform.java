package acrecall.sim.math;

import acrecall.codec.annotations.CellId;
import acrecall.codec.state.State;
import acrecall.content.terrain.CellIds;
import acrecall.protocol.space.Position;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A mutable position: a cell, and a frame in that cell's landblock. */
@State
public final class CellTransform implements CellTransformView {
  /** Far beyond any dungeon, and near enough for a float to tell centimetres apart. */
  private static final float MAX_METRES = 50_000;

  /** 0 is nowhere. */
  public @CellId int cell;

  public final Vector3f origin = new Vector3f();
  public final Quaternionf rotation = new Quaternionf();

  /** Whether its cell's id is well formed, and all its parts are numbers of a plausible size. */
  public static boolean isValid(Position position) {
    var at = position.origin();
    Quaternionfc turn = position.rotation();
    return (CellIds.isOutdoors(position.cell()) || CellIds.isIndoors(position.cell()))
        && Math.abs(at.x()) < MAX_METRES
        && Math.abs(at.y()) < MAX_METRES
        && Math.abs(at.z()) < MAX_METRES
        && Math.abs(turn.w()) + Math.abs(turn.x()) + Math.abs(turn.y()) + Math.abs(turn.z()) < 4;
  }

  /** How far east the second cell's landblock lies from the first's. */
  public static float eastOf(int from, int to) {
    return (CellIds.blockX(to) - CellIds.blockX(from)) * CellIds.BLOCK_METRES;
  }

  public static float northOf(int from, int to) {
    return (CellIds.blockY(to) - CellIds.blockY(from)) * CellIds.BLOCK_METRES;
  }

  public CellTransform set(CellTransformView other) {
    cell = other.cell();
    origin.set(other.origin());
    rotation.set(other.rotation());
    return this;
  }

  public CellTransform set(Position position) {
    cell = position.cell();
    origin.set(position.origin());
    rotation.set(position.rotation());
    return this;
  }

  public void clear() {
    cell = 0;
    origin.zero();
    rotation.identity();
  }

  @Override
  public int cell() {
    return cell;
  }

  @Override
  public Vector3fc origin() {
    return origin;
  }

  @Override
  public Quaternionfc rotation() {
    return rotation;
  }

  /** As {@link #distance(CellTransformView)}. */
  public float distance(Position other) {
    float east = other.origin().x() + eastOf(cell, other.cell()) - origin.x;
    float north = other.origin().y() + northOf(cell, other.cell()) - origin.y;
    float up = other.origin().z() - origin.z;
    return (float) StrictMath.sqrt(east * east + north * north + up * up);
  }

  /** Changes the cell without moving in the world. */
  public void enter(int next) {
    seenFrom(next, origin);
    cell = next;
  }

  /**
   * Outdoors, updates the cell to the one under the origin. Returns whether that is within the
   * world.
   */
  public boolean followGround() {
    int under = isIndoors() ? cell : CellIds.outdoorsAt(cell, origin.x, origin.y);
    if (under != 0 && under != cell) {
      enter(under);
    }
    return under != 0;
  }
}
