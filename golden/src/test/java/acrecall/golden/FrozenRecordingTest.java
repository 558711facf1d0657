package acrecall.golden;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.recording.Recording;
import acrecall.recording.RecordingHeader;
import acrecall.replay.Recordings;
import acrecall.replay.Replayer;
import acrecall.research.RecordingStats;
import acrecall.testkit.SharedTestData;
import acrecall.verify.PixelSource;
import acrecall.verify.Verdict;
import acrecall.verify.Verifier;
import acrecall.verify.VerifyScope;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * {@code traces/format-N.recall} is never made again. Every later build must open and replay it.
 */
class FrozenRecordingTest {
  /** By version, a line of chat that comes late in the recording. */
  private static final Map<Integer, String> LATE_CHAT =
      Map.of(1, "have slain", 2, "Marsh Boar resists your spell");

  static IntStream versions() {
    return IntStream.rangeClosed(1, RecordingHeader.FORMAT_VERSION);
  }

  @ParameterizedTest
  @MethodSource("versions")
  void itReplaysWholeWithoutItsContent(int version) {
    try (Recording recording =
        Recordings.open(
            SharedTestData.checkout().resolve("traces/format-" + version + ".recall"))) {
      Replayer replayer = new Replayer(recording);
      RecordingStats stats = new RecordingStats(replayer);
      Verdict verdict = Verifier.verify(replayer, VerifyScope.ALL, PixelSource.NONE, stats);

      assertThat(recording.header().formatVersion()).isEqualTo(version);
      assertThat(verdict.outcome()).isIn(Verdict.Outcome.PARTIAL, Verdict.Outcome.NOT_COMPARABLE);
      assertThat(replayer.tick()).isEqualTo(stats.digests()).isGreaterThan(2000);
      assertThat(stats.undecoded()).isZero();
      assertThat(replayer.sim().world().chat().lines())
          .anyMatch(line -> line.text().contains(LATE_CHAT.get(version)));
    }
  }
}
