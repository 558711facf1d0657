package acrecall.bench;

import acrecall.recording.IdentifiedContent;
import acrecall.replay.Moment;
import acrecall.replay.Recordings;
import acrecall.replay.Replayer;
import acrecall.replay.StageReplayer;
import acrecall.sandbox.SandboxSettings;
import acrecall.seek.Seeker;
import acrecall.seek.Snapshots;
import acrecall.sim.event.Event;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Times seeks in an hour of {@code town}, with the stage, once its snapshots exist. */
final class SeekSpeed {
  private static final int SECONDS = 3600;
  private static final int SEEKS = 30;

  /** In snapshots, from one seek to the next. */
  private static final long STRIDE = 3;

  private SeekSpeed() {}

  static void measure(Benchmark.Inputs inputs) throws IOException {
    Map<String, Double> results = inputs.besides();
    double[][] seeks =
        TownSpeed.withTown(inputs, SECONDS, SandboxSettings.TOWN_CROWD, SeekSpeed::seeks);
    double[] all = Stream.of(seeks).flatMapToDouble(DoubleStream::of).sorted().toArray();
    // The slowest tenth are left out, as the machine's noise.
    results.put("seek", all[all.length * 9 / 10]);
    results.put("seek-end", seeks[1][SEEKS / 2] / seeks[0][SEEKS / 2]);
  }

  /**
   * Milliseconds, sorted, for seeks into the first and into the last five minutes. Each is to the
   * last tick before a snapshot, which is the worst case.
   */
  private static double[][] seeks(Path file, IdentifiedContent content) {
    Replayer replayer = new Replayer(Recordings.open(file), content);
    try {
      StageReplayer viewer = new StageReplayer(replayer);
      Seeker seeker =
          new Seeker(
              replayer,
              () -> Recordings.open(file),
              List.of(viewer.stage()),
              viewer,
              new Snapshots(file.resolveSibling("snapshots"), "bench"));
      seeker.seek(Moment.END);
      long stretches = (long) SECONDS * Event.TICKS_PER_SECOND / Seeker.TICKS_APART;
      double[][] millis = new double[2][SEEKS];
      for (int i = 0; i < SEEKS; i++) {
        for (int end = 0; end < 2; end++) {
          long start = System.nanoTime();
          seeker.seek(
              new Moment.AtTick(
                  (end == 0 ? STRIDE * (i + 3) : stretches - STRIDE * i) * Seeker.TICKS_APART - 1));
          millis[end][i] = (System.nanoTime() - start) / 1e6;
        }
      }
      Stream.of(millis).forEach(Arrays::sort);
      return millis;
    } finally {
      replayer.recording().close();
    }
  }
}
