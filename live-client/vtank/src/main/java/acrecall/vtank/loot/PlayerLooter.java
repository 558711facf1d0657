package acrecall.vtank.loot;

import acrecall.sim.InventoryQueries;
import acrecall.sim.World;
import java.util.stream.Stream;

/** Answers loot rules' questions about the player from the world. */
record PlayerLooter(World world) implements LootCandidate.Looter {
  @Override
  public int level() {
    return world.stats().level();
  }

  @Override
  public int freeMainPackSlots() {
    return world.possessions().freeSlotsIn(world.player());
  }

  @Override
  public int skill(int id, boolean buffed) {
    return (buffed ? world.stats() : world.stats().base()).skill(id);
  }

  @Override
  public int carriedBefore(int item, String name) {
    InventoryQueries own = world.possessions();
    return Stream.concat(own.equipment().stream(), own.packed().stream())
        .takeWhile(other -> other != item)
        .filter(other -> own.nameOf(other).equals(name))
        .mapToInt(own::amountOf)
        .sum();
  }
}
