package acrecall.hunter;

import acrecall.plugin.Action;
import acrecall.plugin.Entity;
import acrecall.plugin.Place;
import acrecall.plugin.Route;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Follows a route's waypoints. */
final class RouteTask implements HuntTask {
  private static final double ARRIVED_METRES = 1;
  private static final double USE_METRES = 2.5;
  private static final double FOLLOW_SECONDS = 5;
  private static final int MAX_TRIES = 3;
  private static final Pattern PLUGIN_COMMAND = Pattern.compile("(?i)\\s*[/@](vt|mt|ub)\\b");

  /** A point that is farther off is in another part of the world. */
  private static final double MAX_LEG_METRES = 1000;

  /** Retail's jump is fully charged after this long. */
  private static final double FULL_JUMP_SECONDS = 1;

  /** So that a route with nothing to walk does not repeat its chat at every tick. */
  private static final double MIN_LAP_SECONDS = 5;

  private final HuntContext hunt;
  private final SpellCaster caster;
  private final ShopTask shop;
  private final Route route;
  private int index;
  private int direction = 1;
  private boolean finished;
  private double pausedUntilSeconds;
  private double lapBeganSeconds;

  RouteTask(HuntContext hunt, SpellCaster caster, ShopTask shop, Route route) {
    this.hunt = hunt;
    this.caster = caster;
    this.shop = shop;
    this.route = route;
    lapBeganSeconds = hunt.view.seconds();
    if (route.kind() != Route.RouteKind.ONCE) {
      rejoin();
    }
  }

  /** Goes on from the nearest point, as after a death. */
  void rejoin() {
    Place here = hunt.view.player().place();
    IntStream.range(0, route.waypoints().size())
        .filter(i -> isPoint(route.waypoints().get(i)))
        .boxed()
        .min(
            Comparator.comparingDouble(
                i -> PlaceDistances.metresApart(here, route.waypoints().get(i).place())))
        .filter(
            i ->
                PlaceDistances.metresApart(here, route.waypoints().get(i).place())
                    <= MAX_LEG_METRES)
        .ifPresentOrElse(nearest -> index = nearest, () -> index = 0);
  }

  /** Why it gives no step. */
  String idleReason() {
    if (route.kind() == Route.RouteKind.FOLLOW) {
      return route.leaderName() + " is not in sight";
    }
    if (finished || route.waypoints().isEmpty()) {
      return "the route has ended";
    }
    if (hunt.view.seconds() < pausedUntilSeconds) {
      return "the route pauses here";
    }
    if (hunt.warnings.containsKey("route")) {
      return "waypoint " + (index + 1) + " is over a kilometre away";
    }
    return "waypoint "
        + (index + 1)
        + (hunt.backoff.isDue(key()) ? " is next" : " failed, and will be tried again");
  }

  @Override
  public Optional<HuntStep> next() {
    if (route.kind() == Route.RouteKind.FOLLOW) {
      return hunt.view.nearby(route.leaderName(), Entity.Kind.ANY, 0).stream()
          .findFirst()
          .map(
              leader ->
                  new HuntStep(
                      "follow",
                      "Following " + leader.name(),
                      "the route says so",
                      () -> hunt.actions.follow(leader.id(), USE_METRES, FOLLOW_SECONDS)))
          .filter(step -> hunt.backoff.isDue(step.key()));
    }
    if (finished
        || route.waypoints().isEmpty()
        || hunt.view.seconds() < pausedUntilSeconds
        || !hunt.backoff.isDue(key())) {
      return Optional.empty();
    }
    Route.Waypoint point = route.waypoints().get(index);
    String why = "waypoint " + (index + 1) + " of " + route.waypoints().size();
    if (hunt.backoff.failures(key()) >= MAX_TRIES) {
      return skip(why + " failed " + MAX_TRIES + " times");
    }
    return switch (point.kind()) {
      case POINT, CHECKPOINT -> walk(point.place(), why);
      case PORTAL, TALK -> use(point, why);
      case VENDOR ->
          find(point)
              .map(vendor -> shop.visit(vendor, why))
              .map(
                  step ->
                      retried(step)
                          .onSuccess(
                              () -> {
                                if (hunt.view.vendor().isPresent()) {
                                  advance();
                                }
                              }))
              .or(() -> skip("there is no " + point.text() + " at " + why));
      case RECALL -> recall(point.spell(), why);
      case PAUSE -> {
        pausedUntilSeconds = hunt.view.seconds() + point.seconds();
        advance();
        yield Optional.empty();
      }
      case CHAT -> chat(point.text(), why);
      case JUMP -> last("Jumping", why, () -> jump(point));
    };
  }

  private Optional<HuntStep> walk(Place place, String why) {
    if (PlaceDistances.metresApart(hunt.player.place(), place) > MAX_LEG_METRES) {
      hunt.warn(
          "route", "The route is over a kilometre away, so the hunter only fights what is near.");
      return Optional.empty();
    }
    hunt.warnings.remove("route");
    return last("Walking the route", why, () -> hunt.actions.goToPlace(place, ARRIVED_METRES));
  }

  private Optional<HuntStep> use(Route.Waypoint point, String why) {
    Entity object = find(point).orElse(null);
    if (object == null) {
      return skip("there is no " + point.text() + " at " + why);
    }
    if (object.distance() > USE_METRES + 1) {
      return Optional.of(
          new HuntStep(
                  key(),
                  "Going to " + object.name(),
                  why,
                  () -> hunt.actions.goTo(object.id(), USE_METRES))
              .onEnd(
                  action -> {
                    if (object.kind() == Entity.Kind.PORTAL
                        && action.reason().equals(Optional.of(Action.Reason.TELEPORTED))) {
                      advance();
                    }
                  }));
    }
    return last("Using " + object.name(), why, () -> hunt.actions.use(object.id()));
  }

  /** By name, the nearest to where the route has it. */
  private Optional<Entity> find(Route.Waypoint point) {
    Place expected = point.objectPlace().cell() != 0 ? point.objectPlace() : hunt.player.place();
    return hunt.view
        .object(point.object())
        .filter(it -> point.text().isEmpty() || it.name().equalsIgnoreCase(point.text()))
        .or(
            () ->
                hunt.view.nearby(point.text(), Entity.Kind.ANY, 0).stream()
                    .filter(_ -> !point.text().isEmpty())
                    .min(
                        Comparator.comparingDouble(
                            it -> PlaceDistances.metresApart(expected, it.place()))));
  }

  private Optional<HuntStep> recall(int spell, String why) {
    return caster.wand().isEmpty()
        ? skip("there is no wand for the recall at " + why)
        : caster
            .ready(why)
            .or(() -> last("Recalling", why, () -> hunt.actions.cast(Integer.toString(spell), 0)));
  }

  /** A Decal plugin's command is passed over. The route's warnings have named it. */
  private Optional<HuntStep> chat(String line, String why) {
    if (PLUGIN_COMMAND.matcher(line).lookingAt()) {
      advance();
      return Optional.empty();
    }
    return last("Typing " + line, why, () -> hunt.actions.type(line));
  }

  private Action jump(Route.Waypoint point) {
    hunt.actions.face(point.place().heading());
    int forward = point.sidestep() == 0 ? 1 : 0;
    if (point.walking()) {
      hunt.actions.steerWalking(forward, point.sidestep(), 0);
    } else {
      hunt.actions.steer(forward, point.sidestep(), 0);
    }
    Action jump = hunt.actions.jump(Math.min(1, point.seconds() / FULL_JUMP_SECONDS));
    jump.then(_ -> hunt.actions.steer(0, 0, 0));
    return jump;
  }

  /** The step that ends a waypoint. */
  private Optional<HuntStep> last(String doing, String why, Supplier<Action> begin) {
    return Optional.of(
        new HuntStep(key(), doing, why, begin)
            .onSuccess(this::advance)
            .onSuccess(() -> hunt.warnings.remove("waypoint")));
  }

  private HuntStep retried(HuntStep step) {
    return new HuntStep(key(), step.doing(), step.why(), step.begin(), step.onEnd());
  }

  private Optional<HuntStep> skip(String why) {
    hunt.warn("waypoint", "Skipped: " + why + ".");
    hunt.backoff.onSuccess(key());
    advance();
    return Optional.empty();
  }

  private void advance() {
    int count = route.waypoints().size();
    boolean atEnd = index + direction < 0 || index + direction >= count;
    finished = atEnd && route.kind() == Route.RouteKind.ONCE;
    if (atEnd && route.kind() == Route.RouteKind.LINEAR) {
      direction = -direction;
    }
    if (atEnd) {
      pausedUntilSeconds = Math.max(pausedUntilSeconds, lapBeganSeconds + MIN_LAP_SECONDS);
      lapBeganSeconds = Math.max(pausedUntilSeconds, hunt.view.seconds());
    }
    index = Math.floorMod(index + direction, count);
  }

  private String key() {
    return "waypoint " + index;
  }

  private static boolean isPoint(Route.Waypoint point) {
    return point.kind() == Route.WaypointKind.POINT
        || point.kind() == Route.WaypointKind.CHECKPOINT;
  }
}
