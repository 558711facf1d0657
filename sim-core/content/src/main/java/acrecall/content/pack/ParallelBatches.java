package acrecall.content.pack;

import acrecall.content.container.DatFile;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Runs batches of work on the caller's executor, and delivers the results in order. */
public final class ParallelBatches {
  private static final int SIZE = 512;

  /** Results that wait for their turn are held in memory, so only so many batches are begun. */
  private static final int AHEAD = 32;

  private ParallelBatches() {}

  /** The ids of a file's records, in order. Those in a lost part of its directory are left out. */
  public static int[] ids(@Nullable DatFile file, Consumer<String> lost) {
    IntStream.Builder ids = IntStream.builder();
    if (file != null) {
      file.list(entry -> ids.add(entry.id()), lost);
    }
    return ids.build().toArray();
  }

  /** Work runs on the executor, and results are taken on this thread. No work outlasts the call. */
  public static <T> void run(
      int[] ids, Executor executor, Function<int[], T> work, Consumer<T> results) {
    Deque<CompletableFuture<T>> begun = new ArrayDeque<>();
    AtomicBoolean abandoned = new AtomicBoolean();
    try {
      int next = 0;
      while (next < ids.length || !begun.isEmpty()) {
        if (next < ids.length && begun.size() < AHEAD) {
          int[] batch = Arrays.copyOfRange(ids, next, Math.min(next + SIZE, ids.length));
          begun.add(
              CompletableFuture.supplyAsync(
                  () -> {
                    if (abandoned.get()) {
                      throw new CancellationException();
                    }
                    return work.apply(batch);
                  },
                  executor));
          next += batch.length;
        } else {
          results.accept(begun.remove().join());
        }
      }
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    } finally {
      abandoned.set(true);
      begun.forEach(batch -> batch.handle((_, _) -> true).join());
    }
  }
}
