package acrecall.bench;

import acrecall.assets.PackCache;
import acrecall.bench.Benchmark.Target;
import acrecall.content.pack.BakedPack;
import acrecall.content.pack.PackBaker;
import acrecall.content.records.Dats;
import acrecall.recording.TemporaryFolder;
import acrecall.sample.SampleWorld;
import acrecall.sample.scale.PaddedWorld;
import acrecall.sample.scale.RetailScale;
import acrecall.text.Diagnostics;
import com.sun.management.GarbageCollectionNotificationInfo;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryUsage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;
import javax.management.NotificationEmitter;
import javax.management.openmbean.CompositeData;

/** Times opening and baking the sample world, padded to the size of retail's files. */
final class DataSpeed {

  /** A bake that needed more would fail. The launcher gives {@code dat} these options. */
  private static final List<String> JAVA =
      List.of("-Xmx1g", "-XX:+UseParallelGC", "-XX:FreqInlineSize=50");

  private DataSpeed() {}

  static List<Benchmark> all() {
    return List.of(
        Benchmark.ofRun(
            "dats-open",
            "times the sample world's time",
            Target.atMost(2),
            JAVA,
            DataSpeed::measure),
        Benchmark.ofRun("bake", "seconds", null, JAVA, DataSpeed::measure),
        Benchmark.ofRun(
            "bake-cores", "times one thread", Target.atLeast(1.3), JAVA, DataSpeed::measure),
        Benchmark.ofRun(
            "bake-heap",
            "MiB after a collection, at most",
            Target.atMost(1024),
            JAVA,
            DataSpeed::measure),
        Benchmark.ofRun(
            "bake-growth",
            "times the time, at 10 times the records",
            Target.atMost(12),
            JAVA,
            DataSpeed::measure));
  }

  private static void measure(Benchmark.Inputs inputs) throws IOException {
    Map<String, Double> results = inputs.besides();
    try (TemporaryFolder scratch = TemporaryFolder.create("dats")) {
      Path sample = SampleWorld.cached();
      Path tenth = generate(scratch.path().resolve("tenth"), new RetailScale(10));
      Path whole = generate(scratch.path().resolve("whole"), RetailScale.FULL);
      Path pack = scratch.path().resolve("pack");
      int cores = Runtime.getRuntime().availableProcessors();
      AtomicLong live = watchTheHeap();
      bakeSeconds(whole, pack, cores);
      double seconds = bakeSeconds(whole, pack, cores);
      results.put("bake", seconds);
      results.put("bake-growth", seconds / bakeSeconds(tenth, pack, cores));
      // In turns, since the compiler is still at work in the earlier bakes.
      double onOne = bakeSeconds(whole, pack, 1);
      double onAll = Math.min(seconds, bakeSeconds(whole, pack, cores));
      results.put("bake-cores", Math.min(onOne, bakeSeconds(whole, pack, 1)) / onAll);
      results.put("bake-heap", live.get() / 1048576.0);
      PackCache cache = new PackCache(scratch.path(), Diagnostics.SILENT);
      results.put("dats-open", opensASecond(sample, cache) / opensASecond(whole, cache));
    }
  }

  /** The most that any collection from now on leaves in use. */
  private static AtomicLong watchTheHeap() {
    AtomicLong most = new AtomicLong();
    for (var collector : ManagementFactory.getGarbageCollectorMXBeans()) {
      ((NotificationEmitter) collector)
          .addNotificationListener(
              (news, _) ->
                  most.accumulateAndGet(
                      GarbageCollectionNotificationInfo.from((CompositeData) news.getUserData())
                          .getGcInfo()
                          .getMemoryUsageAfterGc()
                          .values()
                          .stream()
                          .mapToLong(MemoryUsage::getUsed)
                          .sum(),
                      Math::max),
              null,
              null);
    }
    return most;
  }

  private static double bakeSeconds(Path folder, Path pack, int threads) throws IOException {
    try (Dats dats = Dats.open(folder);
        ExecutorService workers = Executors.newFixedThreadPool(threads)) {
      long start = System.nanoTime();
      PackBaker.Result result =
          PackBaker.to(pack, dats, BakedPack.stamp(dats, "bench"), workers, _ -> {});
      if (!result.faults().isEmpty()) {
        throw new IllegalStateException(result.faults().getFirst());
      }
      return (System.nanoTime() - start) / 1e9;
    }
  }

  /** The files and their pack, as every command opens them after the first. */
  private static double opensASecond(Path folder, PackCache cache) throws IOException {
    return Stopwatch.warmRate(
        () -> {
          cache.openFolder(folder).close();
          return 1;
        });
  }

  static Path generate(Path folder, RetailScale scale) throws IOException {
    PaddedWorld.write(SampleWorld.cached(), Files.createDirectory(folder), scale, _ -> {});
    return folder;
  }
}
