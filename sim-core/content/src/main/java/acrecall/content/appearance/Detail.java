package acrecall.content.appearance;

import acrecall.content.Content;
import acrecall.content.records.model.GfxObjDegradeInfo;
import acrecall.content.shape.Mesh;
import org.jspecify.annotations.Nullable;

/** Picks a mesh's level of detail. */
public final class Detail {
  /** Distance counts only from here on. */
  private static final float NEAR_METRES = 50;

  private Detail() {}

  /**
   * The level to draw from this far, as retail does without its frame-rate bias; null where a mesh
   * has no levels.
   */
  public static GfxObjDegradeInfo.@Nullable Level at(Content content, Mesh mesh, float metres) {
    GfxObjDegradeInfo info = content.record(mesh.degrade(), GfxObjDegradeInfo.class);
    if (info == null || info.levels().isEmpty()) {
      return null;
    }
    return info.levels().get(level(info, metres));
  }

  /** The number of that level, among some that are not none. */
  public static int level(GfxObjDegradeInfo info, float metres) {
    float beyond = StrictMath.max(metres - NEAR_METRES, 0);
    int level = 0;
    while (level < info.levels().size() - 1 && beyond >= info.levels().get(level).idealDistance()) {
      level++;
    }
    return level;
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
