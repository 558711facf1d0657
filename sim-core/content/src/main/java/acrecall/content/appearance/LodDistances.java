package acrecall.content.appearance;

import acrecall.content.Content;
import acrecall.content.records.model.GfxObjDegradeInfo;
import acrecall.content.shape.Mesh;

/**
 * The distances at which a mesh's level of detail (LOD) switches. Retail moves each between a
 * level's minimum and maximum by the frame rate, and above 25 frames a second settles on the
 * maximum, which these are.
 */
public final class LodDistances {
  /** Distance counts only from here on. */
  private static final float NEAR_METRES = 50;

  private LodDistances() {}

  /** The distance at which a level switches to the next. The last never does. */
  public static float reach(GfxObjDegradeInfo info, int level) {
    float most = info.levels().get(level).maxDistance();
    return level == info.levels().size() - 1 || Float.isNaN(most)
        ? Float.POSITIVE_INFINITY
        : most > 0 ? NEAR_METRES + most : 0;
  }

  /** The mesh of the first level, which is often finer than the one that a setup names. */
  public static int nearest(Content content, int gfxObj) {
    Mesh mesh = content.mesh(gfxObj);
    GfxObjDegradeInfo info =
        mesh == null ? null : content.record(mesh.degrade(), GfxObjDegradeInfo.class);
    int first = info == null || info.levels().isEmpty() ? 0 : info.levels().getFirst().gfxObj();
    return first == 0 ? gfxObj : first;
  }
}
