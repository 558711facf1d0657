package acrecall.stage.draw;

/** How a surface gets its colour. */
public enum Shading {
  /** By the sun and the sky. */
  LIT(0),
  /** Just as given. */
  FLAT(1),
  /** Fading out from the mesh's origin to one unit away. */
  SOFT(2),
  /** As soft, but only in thin lines where a texture coordinate is whole. */
  RULED(3);

  private final int code;

  Shading(int code) {
    this.code = code;
  }

  /** The number by which shaders know it. */
  public int code() {
    return code;
  }
}
