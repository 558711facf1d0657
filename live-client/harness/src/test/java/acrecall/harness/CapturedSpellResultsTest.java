package acrecall.harness;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.client.actions.ActionResult;
import acrecall.client.actions.CommandWatchers;
import acrecall.client.actions.FailureClassifier;
import acrecall.client.actions.ResultWatcher;
import acrecall.plugin.Action.Reason;
import acrecall.protocol.magic.SpellRequest;
import acrecall.protocol.message.Message;
import acrecall.recording.JournalEntry;
import acrecall.recording.Recording;
import acrecall.replay.Moment;
import acrecall.replay.Recordings;
import acrecall.replay.Replayer;
import acrecall.sim.World;
import acrecall.sim.event.CombatCommand;
import acrecall.testkit.SharedTestData;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** The results of the spells in a capture, each of which the server ends without an error. */
class CapturedSpellResultsTest {
  private final List<ActionResult> results = new ArrayList<>();
  private ResultWatcher watcher;

  @Test
  void aFizzleAndAResistedSpellFail() {
    try (Recording recording =
        Recordings.open(SharedTestData.path("field-inputs/F41-fizzle.pcap"))) {
      Replayer replayer = new Replayer(recording);
      replayer.runTo(
          Moment.END,
          entry -> {
            if (entry instanceof JournalEntry.Happened) {
              World world = replayer.sim().world();
              replayer
                  .outputs()
                  .messages()
                  .forEach(seen -> onMessage(world, seen.envelope().body()));
              ActionResult result =
                  entry.isTick() && watcher != null ? watcher.tick(world, new ArrayList<>()) : null;
              if (result != null) {
                results.add(result);
                watcher = null;
              }
            }
          });
    }

    assertThat(results)
        .extracting(ActionResult::reason)
        .containsExactly(Reason.FIZZLED, Reason.RESISTED);
  }

  private void onMessage(World world, Message message) {
    if (message instanceof SpellRequest.CastAt(int target, int spell)) {
      watcher = CommandWatchers.of(world, new CombatCommand.CastSpell(spell, target));
    } else if (message instanceof SpellRequest.Cast(int spell)) {
      watcher = CommandWatchers.of(world, new CombatCommand.CastSpell(spell, 0));
    } else if (watcher != null) {
      watcher.onServerMessage(message);
      Optional.ofNullable(FailureClassifier.of(message)).ifPresent(watcher::onFailure);
    }
  }
}
