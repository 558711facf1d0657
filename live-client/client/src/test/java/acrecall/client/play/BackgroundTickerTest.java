package acrecall.client.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class BackgroundTickerTest {
  private final Object lock = new Object();

  @Test
  void aSessionThatTheLoopLeavesIsUpdatedUnderItsLock() throws InterruptedException {
    var updates = new CountDownLatch(3);
    List<Boolean> locked = new ArrayList<>();
    try (var ticker =
        new BackgroundTicker(
            lock,
            () -> {
              locked.add(Thread.holdsLock(lock));
              updates.countDown();
            })) {
      ticker.start();
      updates.await();
    }

    assertThat(locked).containsOnly(true);
  }

  @Test
  void aFailureInTheBackgroundIsThrownOnTheLoopsThread() throws InterruptedException {
    var failed = new CountDownLatch(1);
    var fault = new IllegalStateException();
    try (var ticker =
        new BackgroundTicker(
            lock,
            () -> {
              if (failed.getCount() > 0) {
                failed.countDown();
                throw fault;
              }
            })) {
      ticker.start();
      failed.await();

      assertThatThrownBy(ticker::update).isSameAs(fault);
    }
  }
}
