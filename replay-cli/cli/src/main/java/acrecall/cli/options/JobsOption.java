package acrecall.cli.options;

import acrecall.codec.BadInputException;
import acrecall.research.RecordingBatch;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --jobs}, for the commands that replay several recordings. */
public final class JobsOption {
  /** A replay with a stage keeps decoded meshes and textures. */
  private static final long HEAP_BYTES_A_JOB = 512L << 20;

  @Option(
      names = "--jobs",
      paramLabel = "N",
      description =
          "How many to replay at once. Default: one for each core, as far as memory allows.")
  @Nullable Integer jobs;

  public int count() {
    if (jobs == null) {
      Runtime runtime = Runtime.getRuntime();
      return Math.clamp(runtime.maxMemory() / HEAP_BYTES_A_JOB, 1, runtime.availableProcessors());
    }
    if (jobs < 1 || jobs > RecordingBatch.MAX_JOBS) {
      throw new BadInputException("--jobs is from 1 to " + RecordingBatch.MAX_JOBS + ".");
    }
    return jobs;
  }
}
