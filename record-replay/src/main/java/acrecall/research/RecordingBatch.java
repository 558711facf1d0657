package acrecall.research;

import acrecall.capture.ClientChoice;
import acrecall.codec.BadInputException;
import acrecall.recording.Recording;
import acrecall.replay.RecordingFinder;
import acrecall.replay.RecordingFinder.Item;
import acrecall.text.Diagnostics;
import acrecall.text.NumberText;
import acrecall.text.Progress;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Processes files, folders and zips on all cores. A file that cannot be read is reported and
 * skipped.
 */
public record RecordingBatch(BatchShard shard, int jobs, @Nullable ClientChoice client) {
  public static final int MAX_JOBS = 256;

  /** The counts of files by outcome. */
  public record Tally(int read, List<String> skipped, List<String> damaged) {
    /** Like {@code 7 files read, 1 skipped}. */
    public String describe() {
      return NumberText.count(read, "file")
          + " read"
          + (damaged.isEmpty() ? "" : " (" + NumberText.count(damaged.size()) + " only in part)")
          + (skipped.isEmpty() ? "" : ", " + NumberText.count(skipped.size()) + " skipped");
    }

    /** Throws {@link BadInputException} if there were files and none could be read. */
    public Tally requireSome() {
      if (read == 0 && !skipped.isEmpty()) {
        throw new BadInputException(
            "No file could be read. Name recordings, or folders or archives that hold them.");
      }
      return this;
    }
  }

  /** What a command does with each file. */
  public interface Job<T> {
    /**
     * On a worker's thread. {@code recordings} reads the file: once for each client that it has.
     */
    void work(Item file, Consumer<Consumer<Recording>> recordings, Consumer<T> results);

    /** On the command's thread, in the order of the files. */
    void take(T result);

    /** Follows a file's results. */
    default void done(Item file, boolean read) {}
  }

  /** This shard's files. The command's own output is none of them, though it may lie among them. */
  public List<Item> list(List<Path> paths, @Nullable Path output) {
    if (jobs < 1 || jobs > MAX_JOBS) {
      throw new BadInputException("--jobs is from 1 to " + MAX_JOBS + ".");
    }
    List<Item> all = RecordingFinder.list(paths);
    if (all.isEmpty()) {
      throw new BadInputException(
          paths.getFirst()
              + ": has no files in it. Name recordings, or folders or archives that hold them.");
    }
    String own = output == null ? "" : new File(output.toString()).toURI().normalize().toString();
    return all.stream()
        .filter(
            file ->
                shard.holds(file.name())
                    && !new File(file.name()).toURI().normalize().toString().equals(own))
        .toList();
  }

  public <T> Tally run(List<Item> files, Diagnostics diagnostics, String doing, Job<T> job) {
    Map<Item, String> damage = new ConcurrentHashMap<>();
    List<String> skipped = new ArrayList<>();
    List<String> damaged = new ArrayList<>();
    AtomicInteger done = new AtomicInteger();
    try (Progress progress = diagnostics.progress(doing)) {
      OrderedWorkerPool.run(
          files,
          jobs,
          (file, results) ->
              job.work(
                  file,
                  each ->
                      file.read(
                          client,
                          each.andThen(
                              recording ->
                                  recording.damage().ifPresent(how -> damage.put(file, how)))),
                  results),
          new OrderedWorkerPool.Taker<Item, T>() {
            @Override
            public boolean take(T result) {
              job.take(result);
              return !diagnostics.isReaderGone();
            }

            @Override
            public void done(Item file, @Nullable RuntimeException failure) {
              job.done(file, failure == null);
              if (failure != null) {
                skipped.add(
                    failure instanceof BadInputException
                        ? String.valueOf(failure.getMessage())
                        : file.name()
                            + ": shows a fault in recall: "
                            + failure
                            + ". Please report it.");
                diagnostics.warn("skipped " + skipped.getLast());
              } else if (damage.containsKey(file)) {
                String how = damage.remove(file);
                damaged.add(how);
                diagnostics.warn(how);
              }
              progress.set(done.incrementAndGet() / (double) files.size());
            }
          });
    }
    return new Tally(done.get() - skipped.size(), skipped, damaged);
  }
}
