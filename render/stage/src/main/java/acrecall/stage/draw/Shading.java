package acrecall.stage.draw;

/** A surface's shading mode. The first four are the survey's. */
public enum Shading {
  /** By a fixed key light, with gloss. */
  LIT(0),
  /** Unlit. */
  FLAT(1),
  /** Fading out from the mesh's origin to one unit away. */
  SOFT(2),
  /** As soft, but only in thin lines where a texture coordinate is whole. */
  RULED(3),
  /** By the sun and the sky. */
  SUNLIT(4),
  /** An object, by the point lights of its cell. */
  POINT_LIT(5),
  /** A cell's own walls, on which static lights fall off faster. */
  ROOM(6),
  /** As sunlit, but at infinite depth and without fog. */
  SKY(7),
  /** The sky, under an administrator's fog. */
  FOGGED_SKY(8);

  private final int code;

  Shading(int code) {
    this.code = code;
  }

  /** The number by which shaders know it. */
  public int code() {
    return code;
  }
}
