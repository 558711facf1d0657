package acrecall.protocol.space;

import acrecall.codec.wire.Wire;

/** A rotation. */
@Wire
public record Quaternion(float w, float x, float y, float z) {
  /** Upright and facing north. */
  public static final Quaternion IDENTITY = new Quaternion(1, 0, 0, 0);
}
