package acrecall.research;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.*;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Processes items in parallel, and delivers the results in the items' order. A worker that runs
 * ahead blocks, so memory does not grow with the output.
 */
public final class OrderedWorkerPool {
  private static final int BATCH = 128;
  private static final int BATCHES_AN_ITEM = 8;
  private static final int ITEMS_A_WORKER = 8;

  /** Runs on a worker's thread. */
  @FunctionalInterface
  public interface Work<I, T> {
    void run(I item, Consumer<T> results);
  }

  /** Runs on the caller's thread. */
  public interface Taker<I, T> {
    /** Returns false to stop all the work. */
    boolean take(T result);

    /** Follows an item's results, with what its work threw, if anything. */
    void done(I item, @Nullable RuntimeException failure);
  }

  private record Batch<T>(List<T> results, boolean last, @Nullable Throwable failure) {}

  private static final class ResultQueue<T> implements Consumer<T> {
    final BlockingQueue<Batch<T>> batches = new ArrayBlockingQueue<>(BATCHES_AN_ITEM);
    private List<T> filling = new ArrayList<>();

    @Override
    public void accept(T result) {
      filling.add(result);
      if (filling.size() == BATCH) {
        hand(false, null);
      }
    }

    void hand(boolean last, @Nullable Throwable failure) {
      try {
        batches.put(new Batch<>(filling, last, failure));
        filling = new ArrayList<>();
      } catch (InterruptedException _) {
        Thread.currentThread().interrupt();
        throw new CancellationException();
      }
    }
  }

  private OrderedWorkerPool() {}

  public static <I, T> void run(List<I> items, int workers, Work<I, T> work, Taker<I, T> taker) {
    ExecutorService threads =
        Executors.newFixedThreadPool(
            workers, Thread.ofPlatform().daemon().name("worker-", 1).factory());
    Deque<ResultQueue<T>> begun = new ArrayDeque<>();
    try {
      for (int taken = 0; taken < items.size(); taken++) {
        while (begun.size() < workers * ITEMS_A_WORKER && taken + begun.size() < items.size()) {
          begun.add(begin(threads, items.get(taken + begun.size()), work));
        }
        if (!drain(begun.removeFirst(), items.get(taken), taker)) {
          return;
        }
      }
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    } finally {
      threads.shutdownNow();
    }
  }

  private static <I, T> ResultQueue<T> begin(ExecutorService threads, I item, Work<I, T> work) {
    ResultQueue<T> queue = new ResultQueue<>();
    var _ =
        threads.submit(
            () -> {
              Throwable failure = null;
              try {
                work.run(item, queue);
              } catch (RuntimeException | Error e) {
                failure = e;
              }
              queue.hand(true, failure);
            });
    return queue;
  }

  private static <I, T> boolean drain(ResultQueue<T> queue, I item, Taker<I, T> taker)
      throws InterruptedException {
    while (true) {
      Batch<T> batch = queue.batches.take();
      if (!batch.results().stream().allMatch(taker::take)) {
        return false;
      }
      if (batch.failure() instanceof Error error) {
        throw error;
      }
      if (batch.last()) {
        taker.done(item, (RuntimeException) batch.failure());
        return true;
      }
    }
  }
}
