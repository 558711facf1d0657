package acrecall.weenies;

import acrecall.protocol.space.Position;

/** A static object's class and place. */
public record LandblockInstance(int classId, Position position) {
  /** Other ids are those of players, or of what a generator made, and change from day to day. */
  public static boolean isStatic(int object) {
    return object >>> 28 == 7;
  }
}
