package acrecall.vtank.route;

import acrecall.codec.BadInputException;
import acrecall.content.Content;
import acrecall.plugin.Place;
import acrecall.plugin.Route;
import acrecall.plugin.Route.RouteKind;
import acrecall.plugin.Route.Waypoint;
import acrecall.plugin.Route.WaypointKind;
import acrecall.sim.properties.SpellCatalog;
import acrecall.vtank.LineReader;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a {@code .nav} file. */
public final class RouteReader {
  private static final String HEADER = "uTank2 NAV 1.2";
  private static final int MAX_WAYPOINTS = 10_000;
  private static final int MAX_LANDBLOCKS = 4096;

  /** By number, from 1. */
  private static final List<RouteKind> ROUTE_KINDS =
      List.of(RouteKind.CIRCULAR, RouteKind.LINEAR, RouteKind.FOLLOW, RouteKind.ONCE);

  /** By number. The first kind of portal names only an id. */
  private static final List<WaypointKind> WAYPOINT_KINDS =
      List.of(
          WaypointKind.POINT,
          WaypointKind.PORTAL,
          WaypointKind.RECALL,
          WaypointKind.PAUSE,
          WaypointKind.CHAT,
          WaypointKind.VENDOR,
          WaypointKind.PORTAL,
          WaypointKind.TALK,
          WaypointKind.CHECKPOINT,
          WaypointKind.JUMP);

  private static final int PORTAL_BY_ID = 1;
  private static final int JUMP_LEFT = 4;
  private static final int JUMP_RIGHT = 5;

  /** Those of Virindi Tank, Mag-Tools and UtilityBelt. */
  private static final Pattern PLUGIN_COMMAND = Pattern.compile("(?i)\\s*[/@](vt|mt|ub)\\b");

  /** A waypoint whose cell is not yet known. */
  private static final class Draft {
    final int line;
    final WaypointKind kind;
    final MapPoint point;
    @Nullable MapPoint objectPoint;
    String text = "";
    int object;
    int spell;
    double seconds;
    double heading;
    boolean walking;
    int sidestep;

    Draft(int line, WaypointKind kind, MapPoint point) {
      this.line = line;
      this.kind = kind;
      this.point = point;
    }
  }

  private final LineReader in;
  private final @Nullable Content content;
  private final List<String> warnings = new ArrayList<>();

  private RouteReader(LineReader in, @Nullable Content content) {
    this.in = in;
    this.content = content;
  }

  /** Whether the file begins as a route of any version does. */
  public static boolean isRoute(LineReader in) {
    return in.peek().regionMatches(true, 0, HEADER, 0, "uTank2".length());
  }

  /**
   * Throws {@code BadInputException}, with the line, for a broken file.
   *
   * @param content without it every place is given in the outdoor cell at its coordinates
   */
  public static Route read(LineReader in, @Nullable Content content) {
    return new RouteReader(in, content).route();
  }

  private Route route() {
    String header = in.text("'" + HEADER + "'");
    if (!header.strip().equalsIgnoreCase(HEADER)) {
      throw in.unexpected(header, "'" + HEADER + "', with which a route begins");
    }
    RouteKind kind = ROUTE_KINDS.get(in.integer("the kind of route", 1, ROUTE_KINDS.size()) - 1);
    boolean follows = kind == RouteKind.FOLLOW;
    String leaderName = follows ? in.text("the name of whom to follow").strip() : "";
    int leader = follows ? in.integer("the id of whom to follow") : 0;
    List<Draft> drafts = new ArrayList<>();
    for (int count = follows ? 0 : in.integer("the count of waypoints", 0, MAX_WAYPOINTS);
        drafts.size() < count; ) {
      drafts.add(draft());
    }
    if (in.hasMore()) {
      in.text("more");
      throw in.error(
          "the route has " + drafts.size() + " waypoints, and the file goes on after them");
    }
    List<Waypoint> waypoints = locate(drafts);
    return new Route(
        in.file(),
        kind,
        waypoints,
        leaderName,
        Integer.toUnsignedLong(leader),
        List.copyOf(warnings));
  }

  private Draft draft() {
    int type = in.integer("a kind of waypoint", 0, WAYPOINT_KINDS.size() - 1);
    Draft it = new Draft(in.line(), WAYPOINT_KINDS.get(type), MapPoint.read(in));
    in.integer("the 0 after a waypoint's height");
    switch (it.kind) {
      case POINT, CHECKPOINT -> {}
      case PORTAL, TALK -> {
        if (type == PORTAL_BY_ID) {
          it.object = in.integer("a portal's id");
        } else {
          readObject(it);
        }
      }
      case RECALL -> {
        it.spell = in.integer("a recall's spell");
        if (content != null && new SpellCatalog(content).spell(it.spell) == null) {
          warnings.add(
              "line " + it.line + ": the data files have no spell " + it.spell + " to recall with");
        }
      }
      case PAUSE -> it.seconds = seconds();
      case CHAT -> {
        it.text = in.text("a line of chat");
        if (PLUGIN_COMMAND.matcher(it.text).lookingAt()) {
          warnings.add(
              "line "
                  + it.line
                  + ": "
                  + LineReader.quote(it.text)
                  + " is a command of a Decal plugin");
        }
      }
      case VENDOR -> {
        it.object = in.integer("a vendor's id");
        it.text = in.text("a vendor's name").strip();
      }
      case JUMP -> {
        it.heading = in.decimal("a jump's heading");
        it.walking = in.flag("whether a jump is made at a walk");
        double milliseconds = Math.max(0, in.decimal("a time in milliseconds"));
        it.seconds = Math.rint(milliseconds) / 1000;
        // The time's fifth decimal is the direction.
        it.sidestep =
            switch ((int) Math.round(milliseconds % 1 * 100_000)) {
              case JUMP_LEFT -> -1;
              case JUMP_RIGHT -> 1;
              default -> 0;
            };
      }
    }
    return it;
  }

  private void readObject(Draft it) {
    it.text = in.text("an object's name").strip();
    in.integer("an object's class");
    boolean placed = in.flag("whether the object has coordinates");
    MapPoint point = MapPoint.read(in);
    it.objectPoint = placed ? point : null;
  }

  private double seconds() {
    return Math.max(0, in.decimal("a time in milliseconds")) / 1000;
  }

  private List<Waypoint> locate(List<Draft> drafts) {
    WaypointLocator locator = new WaypointLocator(content);
    List<MapPoint> points = drafts.stream().map(it -> it.point).toList();
    List<Waypoint> waypoints = new ArrayList<>();
    List<Integer> unreachable = new ArrayList<>();
    for (Draft it : drafts) {
      Place at = locator.locate(points.subList(waypoints.size(), points.size()));
      if ((it.kind == WaypointKind.POINT || it.kind == WaypointKind.CHECKPOINT)
          && locator.isUnreachable(at)) {
        unreachable.add(it.line);
      }
      if (locator.landblocks() > MAX_LANDBLOCKS) {
        throw new BadInputException(
            in.file()
                + ", line "
                + it.line
                + ": the route passes near more than "
                + MAX_LANDBLOCKS
                + " landblocks. Split it.");
      }
      Place objectPlace =
          it.objectPoint == null ? Place.NOWHERE : locator.locate(List.of(it.objectPoint));
      Place place = new Place(at.cell(), at.x(), at.y(), at.z(), it.heading);
      waypoints.add(
          new Waypoint(
              it.kind,
              place,
              it.text,
              Integer.toUnsignedLong(it.object),
              objectPlace,
              it.spell,
              it.seconds,
              it.walking,
              it.sidestep));
    }
    if (!unreachable.isEmpty()) {
      String more = unreachable.size() == 1 ? "" : ", nor at " + (unreachable.size() - 1) + " more";
      warnings.add(
          "line "
              + unreachable.getFirst()
              + ": the data files have no ground and no room at this point"
              + more);
    }
    return List.copyOf(waypoints);
  }
}
