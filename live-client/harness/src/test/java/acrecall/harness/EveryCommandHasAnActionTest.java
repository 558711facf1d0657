package acrecall.harness;

import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import acrecall.client.plugins.PluginHost;
import acrecall.plugin.Actions;
import acrecall.plugin.Place;
import acrecall.sim.World;
import acrecall.sim.event.Command;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A script can do whatever a player can. */
class EveryCommandHasAnActionTest {
  /** Commands, or whole families of them, with the reason why no method gives them. */
  private static final List<Map.Entry<String, String>> EXCEPTIONS =
      List.of(
          entry("Connect Disconnect Create Delete Restore Enter", "scripts run only in the world"),
          entry(
              "Watch ViewReady Rehearse TakeControl UseOverlay AbortPatch ExtendWait AbortConnection",
              "the host gives it, not the player"),
          entry(
              "Claim Print Click EnterText ChooseItem",
              "it passes between a plugin and the player"),
          entry("Speak Perform", "say gives speech, and poses between stars"),
          entry("StopAttacking", "halt gives it during an attack"),
          entry("ToggleCombat", "setMode names the mode"),
          entry("AddToBasket RemoveFromBasket BuyBasket", "buyAll takes the list itself"),
          entry(
              "ReloadBook ReloadHouseOffer AskOwnHouse RefreshGuests WatchFellowship WatchAllegiance FilterSpells",
              "it only refreshes or filters a panel"),
          entry("SaveOptions", "setOption has sent each change already"),
          entry("FinishBarber", "its ids come from the barber's panel, which shows them as a face"),
          entry("PassTurn", "ACE ignores it"),
          entry("TeleportToCell", "staff have the server's own commands, by type"));

  /** Each method is tried with each of these for its text. */
  private static final List<String> WORDS =
      List.of("Ember", "Strength", "Health", "Run", "AutoRepeatAttacks", "Shield", "e2");

  @Test
  void everyCommandIsGivenByAnActionOrIsExcepted(@TempDir Path home) {
    Set<String> given = new TreeSet<>();
    try (MultiClientFixture fixture = new MultiClientFixture(home)) {
      World world = fixture.join("Ayla").world();
      for (String word : WORDS) {
        try (PluginHost host =
            new PluginHost(PluginHost.Settings.of(Map.of()), false, why -> given.add(why))) {
          host.start(
              "all",
              game ->
                  Stream.of(Actions.class.getMethods())
                      .forEach(method -> call(game.actions(), method, word)));
          for (int tick = 0; tick < 200; tick++) {
            host.act(world).forEach(command -> given.add(command.getClass().getSimpleName()));
          }
        }
      }
    }

    assertThat(
            kindsOf(Command.class)
                .distinct()
                .map(Class::getSimpleName)
                .filter(name -> !given.contains(name)))
        .containsExactlyInAnyOrderElementsOf(
            EXCEPTIONS.stream().flatMap(row -> Stream.of(row.getKey().split(" "))).toList());
  }

  private static Stream<Class<?>> kindsOf(Class<?> family) {
    return family.isSealed()
        ? Stream.of(family.getPermittedSubclasses()).flatMap(EveryCommandHasAnActionTest::kindsOf)
        : Stream.of(family);
  }

  private static void call(Actions actions, Method method, String word) {
    Map<Class<?>, Object> values =
        Map.of(
            long.class,
            1L,
            int.class,
            1,
            double.class,
            1.0,
            boolean.class,
            true,
            String.class,
            word,
            List.class,
            List.of(),
            Place.class,
            Place.NOWHERE);
    try {
      method.invoke(
          actions,
          Stream.of(method.getParameterTypes())
              .map(type -> type.isEnum() ? type.getEnumConstants()[0] : values.get(type))
              .toArray());
    } catch (InvocationTargetException e) {
      assertThat(e)
          .as("a word that does not suit %s", method)
          .hasCauseInstanceOf(IllegalArgumentException.class);
    } catch (IllegalAccessException e) {
      throw new LinkageError(method.toString(), e);
    }
  }
}
