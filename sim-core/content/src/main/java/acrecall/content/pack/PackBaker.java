package acrecall.content.pack;

import static java.util.Objects.requireNonNull;

import acrecall.codec.ByteWriter;
import acrecall.codec.Bytes;
import acrecall.content.BakedKind;
import acrecall.content.BakedSource;
import acrecall.content.ContentReader;
import acrecall.content.container.DatFile;
import acrecall.content.container.DatKind;
import acrecall.content.records.Dats;
import acrecall.content.records.RecordSource;
import acrecall.content.records.RecordType;
import acrecall.content.records.model.Environment;
import acrecall.content.shape.CellGeometry;
import acrecall.platform.MappedFileReplacer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.DoubleConsumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Bakes a pack: reads all content directly from the data files, and stores the results. */
public final class PackBaker {
  private final Dats dats;
  private final ContentReader reader;
  private final Executor executor;
  private final DoubleConsumer progress;
  private int total;
  private long done;
  private int stored;

  /**
   * The result of a bake.
   *
   * @param distinct how many of the entries differ, and so take up room
   * @param faults as {@link Content#faults}
   */
  public record Result(int answers, int distinct, List<String> faults) {}

  private record Batch(int asked, List<PackWriter.Answer> answers) {}

  private PackBaker(Dats dats, Executor executor, DoubleConsumer progress) {
    this.dats = dats;
    this.reader = new ContentReader(dats, BakedSource.EMPTY);
    this.executor = executor;
    this.progress = progress;
  }

  /**
   * Writes beside the target, reads that back, and only then puts it in the target's place. The
   * bytes are the same however many threads the executor has. Only one bake may have a target at a
   * time. An exception from the progress callback abandons the bake.
   */
  public static Result to(
      Path target, Dats dats, Bytes stamp, Executor executor, DoubleConsumer progress)
      throws IOException {
    Path aside = partialFile(target);
    try {
      Result result;
      try (FileChannel channel =
          FileChannel.open(
              aside,
              StandardOpenOption.CREATE,
              StandardOpenOption.TRUNCATE_EXISTING,
              StandardOpenOption.WRITE)) {
        result = new PackBaker(dats, executor, progress).write(channel, stamp);
        channel.force(true);
      } catch (UncheckedIOException e) {
        throw requireNonNull(e.getCause());
      }
      try (BakedPack pack = BakedPack.open(aside, stamp, () -> {})) {
        pack.check(executor);
      }
      MappedFileReplacer.replace(target, aside);
      return result;
    } finally {
      Files.deleteIfExists(aside);
    }
  }

  /** Where a pack is written until it is whole. */
  public static Path partialFile(Path target) {
    return target.resolveSibling(target.getFileName() + ".part");
  }

  private Result write(FileChannel channel, Bytes stamp) throws IOException {
    List<int[]> ids = ids(dats, reader);
    total = ids.stream().mapToInt(ofKind -> ofKind.length).sum();
    PackWriter writer = new PackWriter(channel, total);
    for (BakedKind<?> kind : BakedKind.ALL) {
      ParallelBatches.run(
          ids.get(kind.number()),
          executor,
          batch -> answer(kind, batch),
          batch -> store(writer, kind, batch));
    }
    writer.finish(stamp);
    return new Result(stored, writer.distinct(), reader.faults());
  }

  /** Every id that may have an entry, in order, for each of {@link BakedKind#ALL}. */
  public static List<int[]> ids(Dats dats, RecordSource records) {
    int[] portal = ParallelBatches.ids(dats.file(DatKind.PORTAL), _ -> {});
    int[] cells = ParallelBatches.ids(dats.file(DatKind.CELL), _ -> {});
    return List.of(
        only(portal, RecordType.SURFACE::has),
        only(portal, RecordType.GFX_OBJ::has),
        only(portal, id -> RecordType.GFX_OBJ.has(id) || RecordType.SETUP.has(id)),
        IntStream.of(only(portal, RecordType.ENVIRONMENT::has))
            .flatMap(id -> rooms(records, id))
            .toArray(),
        only(cells, RecordType.LAND_BLOCK::has),
        only(cells, RecordType.ENV_CELL::has));
  }

  private static int[] only(int[] ids, IntPredicate wanted) {
    return IntStream.of(ids).filter(wanted).toArray();
  }

  private static IntStream rooms(RecordSource records, int id) {
    Environment environment = records.record(id, Environment.class);
    return environment == null
        ? IntStream.empty()
        : environment.rooms().stream()
            .mapToInt(room -> CellGeometry.id(id, room.id()))
            .sorted()
            .distinct();
  }

  private <T> Batch answer(BakedKind<T> kind, int[] ids) {
    List<PackWriter.Answer> answers = new ArrayList<>(ids.length);
    ByteWriter out = new ByteWriter();
    for (int id : ids) {
      T answer = reader.getOnce(kind, id);
      if (answer != null) {
        out.truncate(0);
        kind.writer().accept(out, answer);
        // An oversized entry is left to the direct reader, so that a damaged length cannot exhaust
        // the heap.
        if (out.size() <= DatFile.MAX_INFLATED_BYTES) {
          answers.add(PackWriter.Answer.of(kind, id, out.toBytes()));
        }
      }
    }
    return new Batch(ids.length, answers);
  }

  private void store(PackWriter writer, BakedKind<?> kind, Batch batch) {
    try {
      for (PackWriter.Answer answer : batch.answers()) {
        writer.add(kind, answer);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    stored += batch.answers().size();
    done += batch.asked();
    progress.accept(done / (double) total);
  }
}
