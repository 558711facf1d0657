package acrecall.sim.rules.character;

import acrecall.protocol.character.BarberAppearance;
import acrecall.protocol.character.BarberMessage;
import acrecall.sim.event.BarberCommand;
import acrecall.sim.rules.RuleContext;
import acrecall.sim.rules.Rules;
import org.jspecify.annotations.Nullable;

/**
 * Changes the character's look at a barber. ACE takes one request for each opening, and ignores a
 * look that the data files do not offer.
 */
public final class BarberRules extends Rules {
  public BarberRules(RuleContext context) {
    super(context);
  }

  public @Nullable String execute(BarberCommand command) {
    return switch (command) {
      case BarberCommand.FinishBarber(BarberAppearance chosen) ->
          world.barber().current() != null
              ? send(new BarberMessage.FinishBarber(chosen))
              : "No barber is serving you.";
      case BarberCommand.LeaveBarber _ -> locally(() -> world.barber().setCurrent(null));
    };
  }

  public void onMessage(BarberMessage message) {
    world
        .barber()
        .setCurrent(
            message instanceof BarberMessage.BarberOpens(BarberAppearance current)
                ? current
                : null);
  }
}
