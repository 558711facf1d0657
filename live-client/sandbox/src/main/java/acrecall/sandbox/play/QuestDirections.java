package acrecall.sandbox.play;

import acrecall.protocol.space.Position;
import acrecall.sample.places.SampleLocations;
import acrecall.sandbox.world.ServerGeometry;
import java.util.List;

/** Words for where the goal of a quest's step is, from where the player stands. */
final class QuestDirections {
  private static final List<String> COMPASS =
      List.of(
          "north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west");
  private static final List<String> SIDES =
      List.of("ahead of you", "to your right", "behind you", "to your left");
  private static final double SHORE_METRES = 60;
  private static final double NEAR_METRES = 2;

  private QuestDirections() {}

  static boolean isInMine(Position place) {
    return ServerGeometry.landblocksApart(place, SampleLocations.DUNGEON_ENTRANCE) == 0;
  }

  /** Names the portal to take first, if the goal is beyond one. */
  static String to(Position from, String subject, Position goal) {
    if (isInMine(from) && !isInMine(goal)) {
      return "First take the Portal to the Surface, in the hall where you arrived.";
    }
    SampleLocations.Portal first =
        !isInMine(from) && ServerGeometry.metresApart(from, SampleLocations.SHORE) < SHORE_METRES
            ? SampleLocations.QUEST_PORTAL
            : !isInMine(from) && isInMine(goal) ? SampleLocations.PORTALS.getFirst() : null;
    return first != null
        ? "First walk into the " + first.name() + ", " + offset(from, first.position()) + "."
        : subject + " " + offset(from, goal) + ".";
  }

  private static String offset(Position from, Position goal) {
    double metres = ServerGeometry.metresApart(from, goal);
    if (metres < NEAR_METRES) {
      return "beside you";
    }
    double bearing = ServerGeometry.bearing(from, goal);
    return Math.round(metres)
        + " metres "
        + sector(COMPASS, bearing)
        + ", "
        + sector(SIDES, bearing - ServerGeometry.heading(from));
  }

  private static String sector(List<String> names, double radians) {
    return names.get(Math.floorMod(Math.round(radians / Math.TAU * names.size()), names.size()));
  }
}
