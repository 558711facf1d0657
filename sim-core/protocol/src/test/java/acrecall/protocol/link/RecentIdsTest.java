package acrecall.protocol.link;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class RecentIdsTest {
  @Test
  void theLatestAreKnownAndTheOldestAreForgottenWhateverTheirPattern() {
    for (long step : new long[] {1, 1L << 32}) {
      RecentIds recent = new RecentIds();
      for (long i = 0; i <= 3 * RecentIds.AT_LEAST; i++) {
        assertThat(recent.contains(i * step)).isFalse();
        recent.add(i * step);
        assertThat(recent.contains(Math.max(0, i - RecentIds.AT_LEAST) * step)).isTrue();
      }
      assertThat(recent.contains(0) || recent.contains(step)).isFalse();
    }
  }
}
