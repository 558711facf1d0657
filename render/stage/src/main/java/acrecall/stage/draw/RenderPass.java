package acrecall.stage.draw;

import java.util.List;

/** The render passes of a layer, in order. */
public enum RenderPass {
  /** Terrain. */
  LAND,
  /**
   * Blended in the order given, behind the land and under all else: the sky, or the survey's grid.
   */
  BACKDROP,
  /** Clears the terrain's depth where a doorway is visible, so that a cellar can be seen. */
  DOORWAY,
  /** Writes only depth, which keeps the outdoors in view through an exit. */
  SEAL,
  /** Writes depth. Sorted by texture size, with all instances of a mesh together. */
  OPAQUE,
  /** As opaque, but alpha-tested. */
  CUT_OUT,
  /**
   * Blended from far to near, and hidden by what is opaque. What is also alpha-tested writes depth.
   */
  TRANSLUCENT,
  /** Blended in the order given, over all else. */
  WEATHER;

  public static final List<RenderPass> ALL = List.of(values());

  /** Its index in {@link #ALL}. */
  @SuppressWarnings("EnumOrdinal") // Passes are declared in the order of drawing.
  public int number() {
    return ordinal();
  }
}
