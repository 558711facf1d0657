package acrecall.golden;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.recording.Header;
import acrecall.recording.Recording;
import acrecall.replay.Census;
import acrecall.replay.Moment;
import acrecall.replay.Recordings;
import acrecall.replay.Replayer;
import acrecall.replay.Verdict;
import acrecall.replay.Verifier;
import acrecall.testkit.Shared;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * {@code traces/format-N.recall} is never made again. Every later build must open and replay it.
 */
class FrozenRecordingTest {
  static IntStream versions() {
    return IntStream.rangeClosed(1, Header.FORMAT_VERSION);
  }

  @ParameterizedTest
  @MethodSource("versions")
  void itReplaysWholeWithoutItsContent(int version) {
    try (Recording recording =
        Recordings.open(Shared.checkout().resolve("traces/format-" + version + ".recall"))) {
      Replayer replayer = new Replayer(recording);
      Census census = new Census(replayer);
      Verifier verifier = new Verifier(replayer, null);

      replayer.runTo(Moment.END, census.andThen(verifier));

      assertThat(recording.header().formatVersion()).isEqualTo(version);
      assertThat(verifier.verdict().outcome()).isEqualTo(Verdict.Outcome.NOT_COMPARABLE);
      assertThat(replayer.tick()).isEqualTo(census.digests()).isGreaterThan(2000);
      assertThat(census.undecoded()).isZero();
      assertThat(replayer.sim().world().chat().lines())
          .anyMatch(line -> line.text().contains("have slain"));
    }
  }
}
