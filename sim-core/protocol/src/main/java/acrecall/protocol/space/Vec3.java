package acrecall.protocol.space;

import acrecall.codec.wire.Wire;

/** Metres, or metres a second: east, north and up. */
@Wire
public record Vec3(float x, float y, float z) {
  public static final Vec3 ZERO = new Vec3(0, 0, 0);
}
