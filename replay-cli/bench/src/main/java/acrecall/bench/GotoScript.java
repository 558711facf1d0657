package acrecall.bench;

import acrecall.client.scenario.InWorldScript;
import acrecall.sim.World;
import acrecall.sim.event.Command;
import acrecall.sim.teleport.PortalSpace;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Has the sandbox teleport the character to a named place, and then runs another script there. */
final class GotoScript implements InWorldScript {
  private final String place;
  private final InWorldScript script;
  private @Nullable Integer departure;

  GotoScript(String place, InWorldScript script) {
    this.place = place;
    this.script = script;
  }

  @Override
  public List<Command> act(World world) {
    if (world.teleport().stage() != PortalSpace.Stage.OFF) {
      return List.of();
    }
    if (departure == null) {
      departure = world.teleport().destination();
      return List.of(new Command.Speak("@goto " + place));
    }
    return departure == world.teleport().destination() ? List.of() : script.act(world);
  }

  @Override
  public boolean isOver() {
    return script.isOver();
  }
}
