package acrecall.client;

import acrecall.sim.World;
import acrecall.sim.event.Command;
import java.util.List;

/** Whoever gives the commands in a run. It sees the world and never changes it. */
public interface Player {
  /** Called after every tick. Gives the commands to carry out now. */
  List<Command> act(World world);

  boolean isFinished();
}
