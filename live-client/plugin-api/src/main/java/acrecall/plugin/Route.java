package acrecall.plugin;

import java.util.List;

/**
 * A Virindi Tank route.
 *
 * @param leaderName whom a route of the kind {@code FOLLOW} follows; it has no waypoints
 * @param leader the id that the leader had when the route was made
 * @param warnings what in it cannot be followed, to show to the player
 */
public record Route(
    String file,
    RouteKind kind,
    List<Waypoint> waypoints,
    String leaderName,
    long leader,
    List<String> warnings) {
  /** After its last waypoint a circular route goes to its first, and a linear one turns back. */
  public enum RouteKind {
    CIRCULAR,
    LINEAR,
    FOLLOW,
    ONCE
  }

  /** A checkpoint is a point that the server too must have seen the player reach. */
  public enum WaypointKind {
    POINT,
    PORTAL,
    RECALL,
    PAUSE,
    CHAT,
    VENDOR,
    TALK,
    CHECKPOINT,
    JUMP
  }

  /**
   * One step of a route. What its kind lacks is 0 or empty.
   *
   * @param place where to go for a point or a checkpoint, and otherwise where its author stood;
   *     with a jump's heading
   * @param text the line of chat, or the name of the portal, vendor or NPC
   * @param object the id that the vendor or the portal had when the route was made
   * @param objectPlace where the portal or the NPC is
   * @param spell the recall to cast
   * @param seconds how long to pause, or to hold the jump key
   * @param walking the jump is made at a walk
   * @param sidestep the jump goes to the left with -1, to the right with 1, and ahead with 0
   */
  public record Waypoint(
      WaypointKind kind,
      Place place,
      String text,
      long object,
      Place objectPlace,
      int spell,
      double seconds,
      boolean walking,
      int sidestep) {}
}
