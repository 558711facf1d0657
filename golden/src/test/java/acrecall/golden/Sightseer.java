package acrecall.golden;

import acrecall.client.scenario.Pastime;
import acrecall.client.walk.Walk;
import acrecall.protocol.space.Position;
import acrecall.sandbox.sample.SampleIds;
import acrecall.sandbox.sample.SampleLayout;
import acrecall.sim.World;
import acrecall.sim.event.CombatCommand;
import acrecall.sim.event.Command;
import acrecall.sim.event.ItemCommand;
import acrecall.sim.objects.Thing;
import acrecall.sim.space.Spot;
import acrecall.sim.teleport.PortalSpace;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Casts a spell, opens the inn's door and goes down the mine, and notes the tick of each sight. */
final class Sightseer implements Pastime {
  private final Deque<Function<World, @Nullable List<Command>>> steps = new ArrayDeque<>();
  private final Map<String, Long> sights = new LinkedHashMap<>();

  Sightseer() {
    pause(90);
    note("green");
    walkTo(SampleLayout.green(7.3, -8.3, 0));
    give(_ -> new Command.Face(0));
    note("stall");
    walkTo(SampleLayout.green(8.9, 19.2, 0));
    give(_ -> new Command.Face(0));
    give(
        world ->
            new ItemCommand.Wield(
                named(world, world.possessions().packed().stream(), "Wand")
                    .findFirst()
                    .orElseThrow(),
                0,
                0));
    give(_ -> new CombatCommand.ToggleCombat());
    give(_ -> new CombatCommand.CastSpell(SampleIds.ARMOR_SELF, 0));
    pause(28);
    note("spell");
    pause(60);
    give(_ -> new CombatCommand.ToggleCombat());
    walkTo(SampleLayout.INN.outside());
    give(
        world ->
            new ItemCommand.Use(
                named(world, world.objects().present().stream().map(Thing::id), "Door")
                    .min(
                        Comparator.comparingDouble(
                            door ->
                                world
                                    .positions()
                                    .spotOf(door)
                                    .distance(world.positions().spotOf(world.player()))))
                    .orElseThrow()));
    pause(30);
    walkTo(SampleLayout.green(-12.5, 5, 0));
    note("door");
    give(_ -> new Command.Speak("@goto mine"));
    note("tunnel");
    steps.add(world -> world.teleport().stage() == PortalSpace.Stage.OFF ? null : List.of());
    pause(90);
    note("mine");
  }

  long tickOf(String sight) {
    return sights.get(sight);
  }

  private static Stream<Integer> named(World world, Stream<Integer> things, String name) {
    return things.filter(id -> world.possessions().nameOf(id).equals(name));
  }

  private void note(String sight) {
    steps.add(
        world -> {
          sights.put(sight, world.clock().tick());
          return null;
        });
  }

  private void walkTo(Position place) {
    Walk walk = new Walk(new Spot().set(place), 0.3f);
    steps.add(world -> walk.progress() == Walk.Progress.UNDER_WAY ? walk.act(world) : null);
  }

  private void pause(int ticks) {
    var left = new AtomicInteger(ticks);
    steps.add(_ -> left.decrementAndGet() > 0 ? List.of() : null);
  }

  private void give(Function<World, Command> command) {
    var given = new AtomicBoolean();
    steps.add(world -> given.getAndSet(true) ? null : List.of(command.apply(world)));
    pause(45);
  }

  /** A step gives null once it is done. */
  @Override
  public List<Command> act(World world) {
    List<Command> commands = steps.element().apply(world);
    if (commands == null) {
      steps.remove();
    }
    return commands == null ? List.of() : commands;
  }

  @Override
  public boolean isOver() {
    return steps.isEmpty();
  }
}
