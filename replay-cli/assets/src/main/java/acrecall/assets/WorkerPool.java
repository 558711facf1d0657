package acrecall.assets;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** The thread pool for reading and baking data files. */
public final class WorkerPool {
  private WorkerPool() {}

  /** One for each core. */
  public static ExecutorService start() {
    return start(allCores());
  }

  static int allCores() {
    return Runtime.getRuntime().availableProcessors();
  }

  /** For work beside a game, which needs a core for its frames and more for streaming. */
  static int spareCores() {
    return Math.max(1, allCores() / 2);
  }

  static ExecutorService start(int threads) {
    return Executors.newFixedThreadPool(
        threads, Thread.ofPlatform().name("content-", 1).daemon().factory());
  }
}
