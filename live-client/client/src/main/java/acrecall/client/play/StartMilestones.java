package acrecall.client.play;

import acrecall.sim.World;
import acrecall.sim.session.Phase;
import acrecall.sim.teleport.PortalSpace;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.Consumer;

/** Reports each step of a start once, at the first frame after it. */
public final class StartMilestones implements Consumer<World> {
  /** In the order in which they come. */
  public enum Milestone {
    FIRST_FRAME("The first frame is shown"),
    WORLD_LOADED("The character's surroundings are loaded"),
    /** At least four seconds later, as in retail. */
    WORLD_SHOWN("Portal space has ended");

    public final String text;

    Milestone(String text) {
      this.text = text;
    }
  }

  private final Set<Milestone> reached = EnumSet.noneOf(Milestone.class);
  private final Consumer<Milestone> listener;

  public StartMilestones(Consumer<Milestone> listener) {
    this.listener = listener;
  }

  @Override
  public void accept(World world) {
    reach(Milestone.FIRST_FRAME);
    boolean arrived = world.session().phase() == Phase.IN_WORLD;
    if (arrived || world.teleport().stage() == PortalSpace.Stage.CONTINUING) {
      reach(Milestone.WORLD_LOADED);
    }
    if (arrived) {
      reach(Milestone.WORLD_SHOWN);
    }
  }

  private void reach(Milestone milestone) {
    if (reached.add(milestone)) {
      listener.accept(milestone);
    }
  }
}
