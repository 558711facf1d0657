package acrecall.client.scenario;

import static java.util.Objects.requireNonNull;

import acrecall.client.walk.PathFollower;
import acrecall.sim.World;
import acrecall.sim.event.CombatCommand;
import acrecall.sim.event.Command;
import acrecall.sim.event.Event;
import acrecall.sim.event.InteractionCommand;
import acrecall.sim.event.ItemCommand;
import acrecall.sim.math.CellTransformView;
import acrecall.sim.objects.GameObject;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A script of steps, each a command or a walk, that waits for each result and fails without it. */
abstract class CheckedScript implements InWorldScript {
  private static final int TIMEOUT_TICKS = 60 * Event.TICKS_PER_SECOND;
  private static final int REPEAT_TICKS = 3 * Event.TICKS_PER_SECOND;
  private static final int PAUSE_TICKS = Event.TICKS_PER_SECOND / 2;

  /**
   * A step with no command is a walk to within some metres of the selection. One that repeats is
   * given until it is done, and so perhaps not at all.
   */
  private record Step(
      String title,
      @Nullable Function<World, Command> command,
      Predicate<World> done,
      float metres,
      boolean repeats) {}

  private final ArrayDeque<Step> steps = new ArrayDeque<>();
  private @Nullable PathFollower walk;
  private long beganTick;
  private long beganExperience;
  private int ticks;
  private @Nullable String failure;

  private final String name;

  CheckedScript(String name) {
    this.name = name;
  }

  /** Buys one of a ware from the selected vendor. */
  void buy(String ware) {
    step(
        "see the wares", w -> new ItemCommand.Use(selected(w)), w -> w.dealings().vendor() != null);
    step(
        "buy a " + ware,
        w ->
            new InteractionCommand.Buy(
                requireNonNull(w.dealings().vendor()).wares().stream()
                    .filter(each -> each.description().name().equals(ware))
                    .map(each -> new InteractionCommand.Lot(each.id(), 1))
                    .toList()),
        w -> carried(w, ware) != 0);
  }

  void toggleCombat(String title, int expected) {
    step(title, _ -> new CombatCommand.ToggleCombat(), w -> w.activity().combatMode() == expected);
  }

  void step(String title, Function<World, Command> command, Predicate<World> done) {
    steps.add(new Step(title, command, done, 0, false));
  }

  void stepUntil(String title, Function<World, Command> command, Predicate<World> done) {
    steps.add(new Step(title, command, done, 0, true));
  }

  void select(String name) {
    step("find " + name, w -> new ItemCommand.Select(nearest(w, name)), w -> selected(w) != 0);
  }

  void goTo(String name, float metres) {
    select(name);
    steps.add(
        new Step(
            "walk to " + name,
            null,
            _ -> walk != null && walk.progress() == PathFollower.Progress.ARRIVED,
            metres,
            false));
  }

  void wield(String name) {
    stepUntil(
        "wield the " + name,
        w -> new ItemCommand.Wield(carried(w, name), 0, 0),
        w ->
            w.possessions().equipment().stream()
                .anyMatch(item -> w.possessions().nameOf(item).equals(name)));
  }

  @Override
  public List<Command> act(World world) {
    Step step = steps.element();
    if (ticks++ == 0) {
      beganTick = world.clock().tick();
      beganExperience = world.stats().totalExperience();
      CellTransformView goal = world.positions().spotOf(selected(world));
      walk = step.command == null && goal != null ? new PathFollower(goal, step.metres) : null;
      return commandOf(step, world);
    }
    if (world.session().refusal() != null || ticks > TIMEOUT_TICKS) {
      failure =
          "The "
              + name
              + " could not "
              + step.title
              + ": "
              + Objects.requireNonNullElse(world.session().refusal(), "a minute passed.");
    } else if (walk != null && walk.progress() == PathFollower.Progress.UNDER_WAY) {
      return walk.act(world);
    } else if (ticks > PAUSE_TICKS && !world.activity().isBusy() && step.done.test(world)) {
      steps.remove();
      ticks = 0;
    } else if (step.repeats && ticks % REPEAT_TICKS == 0 && !world.activity().isBusy()) {
      return commandOf(step, world);
    }
    return List.of();
  }

  private static List<Command> commandOf(Step step, World world) {
    return step.command == null || (step.repeats && step.done.test(world))
        ? List.of()
        : List.of(step.command.apply(world));
  }

  @Override
  public boolean isOver() {
    return steps.isEmpty() || failure != null;
  }

  @Override
  public @Nullable String failure() {
    return failure;
  }

  /** A server words a kill in many ways. */
  boolean hasKilled(World world) {
    return world.stats().totalExperience() > beganExperience && selected(world) == 0;
  }

  double secondsInStep(World world) {
    return (double) (world.clock().tick() - beganTick) / Event.TICKS_PER_SECOND;
  }

  /** Since the step began. */
  boolean heard(World world, String words) {
    return world.chat().lines().stream()
        .anyMatch(line -> line.tick() >= beganTick && line.text().contains(words));
  }

  static int selected(World world) {
    return world.activity().selected();
  }

  static int carried(World world, String name) {
    return world.possessions().packed().stream()
        .filter(item -> world.possessions().nameOf(item).equals(name))
        .findFirst()
        .orElse(0);
  }

  static int nearest(World world, String name) {
    CellTransformView here = world.positions().require(world.player()).spot();
    return world.objects().present().stream()
        .map(GameObject::id)
        .filter(
            id ->
                world.positions().spotOf(id) != null && world.possessions().nameOf(id).equals(name))
        .min(Comparator.comparingDouble(id -> here.distance(world.positions().require(id).spot())))
        .orElse(0);
  }
}
