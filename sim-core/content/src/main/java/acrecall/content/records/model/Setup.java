package acrecall.content.records.model;

import acrecall.codec.Pairs;
import acrecall.codec.annotations.Bits;
import acrecall.codec.annotations.DataId;
import acrecall.codec.wire.CodecArgs;
import acrecall.codec.wire.ComputedCount;
import acrecall.codec.wire.Count;
import acrecall.codec.wire.Count.Width;
import acrecall.codec.wire.Flag;
import acrecall.codec.wire.Wire;
import acrecall.content.records.common.DatRecord;
import acrecall.content.records.common.Frame;
import acrecall.content.records.common.Sphere;
import acrecall.content.records.motion.Pose;
import java.util.List;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * A model: its parts, poses, lights and collision shapes.
 *
 * @param parents never used by the game: a pose places every part in the model's own space
 * @param holdingLocations where a held or worn item goes, by the server's number for the place
 */
@Wire
public record Setup(
    @DataId int id,
    @Bits int flags,
    List<@DataId Integer> parts,
    @Flag(1) @Nullable @ComputedCount("parts.size()") List<Integer> parents,
    @Flag(2) @Nullable @ComputedCount("parts.size()") List<Vector3fc> defaultScale,
    List<Location> holdingLocations,
    List<Location> connectionPoints,
    @Count(Width.U32) Pairs<Integer, @CodecArgs("parts.size()") Pose> placements,
    List<Cylinder> cylinders,
    List<Sphere> spheres,
    float height,
    float radius,
    float stepUpHeight,
    float stepDownHeight,
    Sphere sortingSphere,
    Sphere selectionSphere,
    List<Light> lights,
    @DataId int defaultAnimation,
    @DataId int defaultScript,
    @DataId int defaultMotionTable,
    @DataId int defaultSoundTable,
    @DataId int defaultScriptTable)
    implements DatRecord {
  public static final int HAS_DEFAULT_SCALE = 2;

  /** A hint only: the game looks at the parts. */
  public static final int HAS_PHYSICS_BSP = 8;

  public static final int DEFAULT_PLACEMENT = 0;
  public static final int RESTING_PLACEMENT = 101;

  /** A frame on one of the parts. */
  @Wire
  public record Location(int key, int part, Frame frame) {}

  /** Upright, from the middle of its base. */
  @Wire
  public record Cylinder(Vector3fc origin, float radius, float height) {}

  /** A point light. In retail's data the cone's angle is uninitialised memory. */
  @Wire
  public record Light(
      int key, Frame frame, @Bits int colour, float intensity, float falloff, float coneAngle) {}
}
