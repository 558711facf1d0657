package acrecall.fields;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.recording.Recording;
import acrecall.replay.Moment;
import acrecall.replay.Recordings;
import acrecall.replay.Replayer;
import acrecall.testkit.SharedTestData;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StateDigestsTest {
  private static int[] allOf(StateDigests digests) {
    digests.update();
    return IntStream.range(0, StateDigests.FIELDS.size()).map(digests::of).toArray();
  }

  /** In these, objects come and go by the hundred, and a second login replaces every table. */
  @ParameterizedTest
  @ValueSource(
      strings = {"retail-packet-loss.pcap", "ace-play/relog.recall", "ace-play/items.recall"})
  void digestsThatRememberTheirRowsAreThoseOfAFreshWalk(String name) {
    try (Recording recording = Recordings.open(SharedTestData.path("captures/" + name))) {
      Replayer replayer = new Replayer(recording);
      StateDigests remembering = new StateDigests(replayer.sim());
      replayer.runTo(
          Moment.END,
          entry -> {
            if (entry.isTick() && replayer.tick() % 45 == 0) {
              assertThat(allOf(remembering)).isEqualTo(allOf(new StateDigests(replayer.sim())));
            }
          });
      assertThat(replayer.tick()).isGreaterThan(450);
    }
  }
}
