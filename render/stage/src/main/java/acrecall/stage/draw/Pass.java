package acrecall.stage.draw;

/** The steps in which the world is drawn, in order. The overlay follows them. */
public enum Pass {
  /** Blended in the order given, under all else. */
  GROUND,
  /** Writes depth. Drawn by page, then by mesh. */
  OPAQUE,
  /** Blended from far to near, and hidden by what is opaque. */
  TRANSLUCENT
}
