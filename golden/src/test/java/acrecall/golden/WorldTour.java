package acrecall.golden;

import acrecall.sample.ids.SampleIds;
import acrecall.sample.places.SampleLocations;
import acrecall.sim.event.CombatCommand;
import acrecall.sim.event.Command;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A scripted player that casts a spell, opens the inn's door, goes down the mine and calls up a
 * fog, noting the tick of each view.
 */
final class WorldTour extends StepScript {
  private final Map<String, Long> sights = new LinkedHashMap<>();

  WorldTour() {
    pause(90);
    note("green");
    walkTo(SampleLocations.green(7.3, -8.3, 0));
    give(_ -> new Command.Face(0));
    note("stall");
    walkTo(SampleLocations.green(8.9, 19.2, 0));
    give(_ -> new Command.Face(0));
    wield("Wand");
    give(_ -> new CombatCommand.ToggleCombat());
    give(_ -> new CombatCommand.CastSpell(SampleIds.ARMOR_SELF, 0));
    pause(28);
    note("spell");
    pause(60);
    give(_ -> new CombatCommand.ToggleCombat());
    walkTo(SampleLocations.INN.outside());
    useNearest("Door");
    pause(30);
    walkTo(SampleLocations.green(-12.5, 5, 0));
    note("door");
    give(_ -> new Command.Speak("@goto mine"));
    note("tunnel");
    awaitArrival();
    pause(90);
    note("mine");
    give(_ -> new Command.Speak("@goto circle"));
    awaitArrival();
    pause(90);
    note("circle");
    give(_ -> new Command.Speak("@setglobalenviron BellSound"));
    give(_ -> new Command.Speak("@setglobalenviron RedFog"));
    pause(630);
    note("fog");
    give(_ -> new Command.Speak("@setglobalenviron"));
    pause(15);
    note("clear");
  }

  long tickOf(String sight) {
    return sights.get(sight);
  }

  private void note(String sight) {
    steps.add(
        world -> {
          sights.put(sight, world.clock().tick());
          return null;
        });
  }
}
