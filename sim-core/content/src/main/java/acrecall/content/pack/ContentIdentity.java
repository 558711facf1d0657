package acrecall.content.pack;

import acrecall.codec.Hex;
import acrecall.content.container.DatFile;
import acrecall.content.container.DatKind;
import acrecall.content.container.DirectoryEntry;
import acrecall.content.records.Dats;
import com.dynatrace.hash4j.hashing.HashStream64;
import com.dynatrace.hash4j.hashing.Hashing;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;

/**
 * Identifies a set of data files by hashing their records. Patching leaves the same records in
 * different blocks on different machines, so the blocks do not count. Nor does the optional
 * high-resolution file.
 */
public final class ContentIdentity {
  private static final List<DatKind> FILES =
      List.of(DatKind.PORTAL, DatKind.CELL, DatKind.LANGUAGE);

  private ContentIdentity() {}

  /**
   * Reads every record, and returns a name like {@code portal 2072, cell 982, language 994, 0x…}.
   */
  public static String of(Dats dats, Executor executor, DoubleConsumer progress) {
    StringBuilder name = new StringBuilder();
    HashStream64 all = Hashing.xxh3_64().hashStream();
    for (DatKind kind : FILES) {
      DatFile file = dats.file(kind);
      if (file != null) {
        name.append(kind.label()).append(' ').append(file.iteration()).append(", ");
        List<DirectoryEntry> entries = new ArrayList<>();
        file.list(entries::add, _ -> {});
        int[] done = {0};
        ParallelBatches.run(
            IntStream.range(0, entries.size()).toArray(),
            executor,
            batch -> hashes(file, entries.subList(batch[0], batch[0] + batch.length)),
            hashes -> {
              all.putLongs(hashes);
              done[0] += hashes.length;
              progress.accept(
                  (FILES.indexOf(kind) + done[0] / (double) entries.size()) / FILES.size());
            });
      }
    }
    return name + Hex.of(all.getAsLong());
  }

  private static long[] hashes(DatFile file, List<DirectoryEntry> entries) {
    long[] hashes = new long[entries.size()];
    for (int i = 0; i < hashes.length; i++) {
      hashes[i] =
          Hashing.xxh3_64().hashLongLongToLong(entries.get(i).id(), file.digestOf(entries.get(i)));
    }
    return hashes;
  }
}
