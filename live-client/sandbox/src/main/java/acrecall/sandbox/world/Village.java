package acrecall.sandbox.world;

import acrecall.protocol.space.Position;
import acrecall.protocol.space.Vec3;
import java.util.List;
import java.util.stream.IntStream;

/** A village green, and those who live around it. */
public final class Village {
  private static final int LANDBLOCK = 0x7F7F;
  private static final float MIDDLE = 96;
  private static final float GROUND = 20;

  public static final Position START = at(0, 0, 20);

  private Village() {}

  public static List<Resident> residents() {
    return List.of(
        new Resident(
            "Warden",
            Role.TOWNSFOLK,
            List.of(at(2.5, 4, 210)),
            0,
            "Well met. Whatever you do here can be done again."),
        standing("Lifestone", Role.LIFESTONE, -6, 7, 0),
        standing("Portal to the Old Mine", Role.PORTAL, 12, 9, 215),
        standing("Provisioner", Role.VENDOR, -11, -1, 90),
        standing("Storehouse Door", Role.DOOR, -15, 2, 90),
        standing("Chest", Role.CHEST, -12, -4.5, 60),
        standing("Apple", Role.ITEM, -8, -4, 0),
        standing("Lantern", Role.ITEM, 4, -3.5, 0),
        walking("Town Crier", Role.TOWNSFOLK, 2.2f, 0, 1, 7.5, 0),
        walking("Lamplighter", Role.TOWNSFOLK, 1.8f, -3, 12, 4.5, 2),
        walking("Courier", Role.PLAYER, 4, 1, 2, 14, 3.4),
        walking("Marsh Boar", Role.MONSTER, 2.4f, 14, -4, 3.5, 1),
        walking("Marsh Boar", Role.MONSTER, 2, 17, 0, 4.5, 4),
        walking("Cave Crawler", Role.MONSTER, 1.6f, 18, 15, 3, 2));
  }

  private static Resident standing(
      String name, Role role, double east, double north, double degrees) {
    return new Resident(name, role, List.of(at(east, north, degrees)), 0, null);
  }

  /** Walks a ring, clockwise from a bearing. */
  private static Resident walking(
      String name,
      Role role,
      float speed,
      double east,
      double north,
      double radius,
      double radians) {
    List<Position> ring =
        IntStream.range(0, 16)
            .mapToDouble(i -> radians + i * StrictMath.PI / 8)
            .mapToObj(
                bearing ->
                    at(
                        east + radius * StrictMath.sin(bearing),
                        north + radius * StrictMath.cos(bearing),
                        0))
            .toList();
    return new Resident(name, role, ring, speed, null);
  }

  private static Position at(double east, double north, double degrees) {
    return Places.outdoors(
        LANDBLOCK,
        new Vec3(MIDDLE + (float) east, MIDDLE + (float) north, GROUND),
        StrictMath.toRadians(degrees));
  }
}
