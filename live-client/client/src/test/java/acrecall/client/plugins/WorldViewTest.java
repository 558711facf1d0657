package acrecall.client.plugins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import acrecall.plugin.Details;
import acrecall.plugin.Entity;
import acrecall.plugin.View;
import acrecall.protocol.appraisal.Appraisal;
import acrecall.recording.Recording;
import acrecall.replay.Moment;
import acrecall.replay.Recordings;
import acrecall.replay.Replayer;
import acrecall.sim.SimOutputs;
import acrecall.testkit.SharedTestData;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class WorldViewTest {
  @Test
  void aHiddenHookIsNotNearby() {
    assertThat(atEndOf("field-inputs/F28-hidden-hook.pcap").nearby("", Entity.Kind.ANY, 0))
        .extracting(Entity::name)
        .containsExactly("Chest", "Eno");
  }

  /** ACE describes a held item with a position as well as a parent. */
  @Test
  void aHeldWeaponIsNotNearby() {
    assertThat(
            at("captures/ace-play/zoo.recall", Moment.parse("0:23")).nearby("", Entity.Kind.ANY, 0))
        .isNotEmpty()
        .noneMatch(Entity::wielded);
  }

  @Test
  void enchantmentsAreHelpfulHarmfulVitaeOrCooldowns() {
    assertThat(atEndOf("field-inputs/F46-harmful.pcap").enchantments())
        .extracting(
            View.Spell::id,
            View.Spell::effect,
            spell -> spell.effect() == View.Effect.VITAE ? spell.value() : 0,
            View.Spell::cooldown)
        .containsExactlyInAnyOrder(
            tuple(2, View.Effect.HELPFUL, 0.0, 0),
            tuple(7, View.Effect.HARMFUL, 0.0, 0),
            tuple(666, View.Effect.VITAE, 0.05, 0),
            tuple(32773, View.Effect.COOLDOWN, 0.0, 5));
  }

  @Test
  void anAppraisalOfRetailsGivesPropertiesByName() {
    List<Details> appraised = new ArrayList<>();
    try (Recording recording =
        Recordings.open(SharedTestData.path("captures/retail-academy.pcap"))) {
      Replayer replayer = new Replayer(recording);
      View view = new WorldView(replayer.sim()::world);
      replayer.runTo(
          Moment.END,
          entry -> {
            for (SimOutputs.Seen seen : replayer.outputs().messages()) {
              if (seen.envelope() != null
                  && seen.envelope().body() instanceof Appraisal it
                  && it.weapon() != null) {
                view.details(WorldView.id(it.object())).ifPresent(appraised::add);
              }
            }
          });
    }

    Details wraps = appraised.getFirst();
    assertThat(wraps.strings()).containsEntry("Name", "Academy Handwraps");
    assertThat(wraps.ints())
        .containsEntry("Damage", 14L)
        .containsEntry("Bonded", 1L)
        .containsEntry("Value", 200L);
    assertThat(wraps.floats())
        .containsEntry("WeaponDefense", 1.03)
        .containsEntry("DamageVariance", 0.5);
    assertThat(wraps.bools()).containsEntry("IsSellable", false);
    assertThat(wraps.slots()).containsExactly("MeleeWeapon");
    assertThat(wraps.colours()).containsExactly(new Details.Colour(0x04001D99, 0, 0, -1));
  }

  private static View atEndOf(String capture) {
    return at(capture, Moment.END);
  }

  private static View at(String capture, Moment moment) {
    try (Recording recording = Recordings.open(SharedTestData.path(capture))) {
      Replayer replayer = new Replayer(recording);
      replayer.runTo(moment, _ -> {});
      return new WorldView(replayer.sim()::world);
    }
  }
}
