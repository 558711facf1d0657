package acrecall.client.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FrameLimiterTest {
  private static final long SECOND = 1_000_000_000L;

  @ParameterizedTest
  @CsvSource({"30,15625000", "60,15625000", "144,15625000", "240,15625000", "144,1000000"})
  void theRateIsTheCapWhateverTheTimersPeriod(int cap, long timerNanos) {
    var limiter = new FrameLimiter(0);
    int frames = 0;
    for (long now = 0; now < 10 * SECOND; frames++) {
      now += 2_000_000;
      long wait = limiter.nextWaitNanos(cap, now);
      now = wait > 0 ? Math.ceilDiv(now + wait, timerNanos) * timerNanos : now;
    }

    assertThat(frames / 10.0).isCloseTo(cap, within(0.5));
  }

  @Test
  void aLongFrameIsNotMadeUp() {
    var limiter = new FrameLimiter(0);
    int unlimited = 0;
    while (limiter.nextWaitNanos(60, 5 * SECOND) <= 0) {
      unlimited++;
    }

    assertThat(unlimited).isEqualTo(2);
  }
}
