package acrecall.approval;

import static java.util.Objects.requireNonNull;

import acrecall.research.OrderedWorkerPool;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/** Plays a suite's entries, several at once. */
final class SuitePlayer {
  /** Takes each run on the caller's thread, in the suite's order. */
  @FunctionalInterface
  interface RunConsumer {
    void accept(SuiteEntryRun run) throws IOException;
  }

  private SuitePlayer() {}

  /** Macros on a server share one account, so those suites are played an entry at a time. */
  static void play(Suite suite, SuiteHost host, boolean withFrames, RunConsumer runs)
      throws IOException {
    try (SoftwareRenderer renderer = withFrames ? new SoftwareRenderer() : null) {
      OrderedWorkerPool.<SuiteEntry, SuiteEntryRun>run(
          suite.entries(),
          host.hasServer() ? 1 : host.jobs(),
          (entry, results) -> results.accept(new SuiteEntryRun(entry, host, renderer)),
          new OrderedWorkerPool.Taker<>() {
            @Override
            public boolean take(SuiteEntryRun run) {
              try {
                runs.accept(run);
                return true;
              } catch (IOException e) {
                throw new UncheckedIOException(e);
              }
            }

            @Override
            public void done(SuiteEntry entry, @Nullable RuntimeException failure) {
              if (failure != null) {
                throw failure;
              }
            }
          });
    } catch (UncheckedIOException e) {
      throw requireNonNull(e.getCause());
    }
  }
}
