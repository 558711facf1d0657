package acrecall.client.plugins;

import acrecall.client.Player;
import acrecall.sim.Outputs;
import acrecall.sim.World;
import acrecall.sim.event.Command;
import acrecall.sim.event.Event;
import java.util.List;
import java.util.stream.Stream;

/** A player with plugins at their side. */
public record Assisted(Player player, Workshop workshop) implements Player {
  @Override
  public List<Command> act(World world) {
    List<Command> own = player.act(world);
    List<Command> theirs = workshop.act(world);
    return theirs.isEmpty() ? own : Stream.concat(own.stream(), theirs.stream()).toList();
  }

  @Override
  public void follow(World world, Event event, Outputs outputs) {
    player.follow(world, event, outputs);
    workshop.follow(world, event, outputs);
  }

  @Override
  public boolean isFinished() {
    return player.isFinished();
  }
}
