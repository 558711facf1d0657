package acrecall.assets;

import static java.util.Objects.requireNonNull;

import acrecall.codec.MalformedException;
import acrecall.content.UnknownValues;
import acrecall.content.arrays.Ints;
import acrecall.content.audio.PcmSound;
import acrecall.content.container.BadRecordException;
import acrecall.content.container.DatFile;
import acrecall.content.pack.ParallelBatches;
import acrecall.content.place.Cell;
import acrecall.content.records.Dats;
import acrecall.content.records.RecordType;
import acrecall.content.records.common.DatRecord;
import acrecall.content.records.look.RenderSurface;
import acrecall.content.records.model.Environment;
import acrecall.content.records.model.GfxObj;
import acrecall.content.records.sound.Wave;
import acrecall.content.records.world.EnvCell;
import acrecall.content.shape.CellGeometry;
import acrecall.content.shape.Mesh;
import acrecall.content.texture.PixelDecoder;
import acrecall.text.Progress;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/**
 * The result of reading every record of some data files.
 *
 * @param warnings from a deep check: records that decode, but have an unknown value or need an
 *     absent record
 * @param faults what is wrong with whole files, or their directories
 */
public record DatCheckResult(
    List<Tally> files, List<Failure> failed, List<Failure> warnings, List<String> faults) {
  /** Without the portal file every cell would have several. */
  public static final int MAX_WARNINGS = 10_000;

  public record Tally(DatFile file, int records) {}

  public record Failure(DatFile file, int id, String reason) {
    public String type() {
      return RecordType.labelOf(file.kind(), id);
    }
  }

  private record Batch(int records, List<Failure> failed, List<Failure> warnings) {}

  public int records() {
    return files.stream().mapToInt(Tally::records).sum();
  }

  public static DatCheckResult of(Dats dats, boolean deep, Progress progress) {
    DatCheckResult seen =
        new DatCheckResult(
            new ArrayList<>(),
            new ArrayList<>(),
            new ArrayList<>(),
            new ArrayList<>(dats.faults()));
    List<int[]> ids =
        dats.files().stream().map(file -> ParallelBatches.ids(file, seen.faults::add)).toList();
    double total = ids.stream().mapToLong(ofFile -> ofFile.length).sum();
    AtomicInteger done = new AtomicInteger();
    try (ExecutorService workers = WorkerPool.start()) {
      for (int i = 0; i < ids.size(); i++) {
        DatFile file = dats.files().get(i);
        seen.files.add(new Tally(file, ids.get(i).length));
        ParallelBatches.run(
            ids.get(i),
            workers,
            batch -> inspect(dats, file, batch, deep),
            batch -> {
              seen.failed.addAll(batch.failed());
              batch.warnings().stream()
                  .limit(MAX_WARNINGS - seen.warnings.size())
                  .forEach(seen.warnings::add);
              progress.set(done.addAndGet(batch.records()) / total);
            });
      }
    }
    return seen;
  }

  private static Batch inspect(Dats dats, DatFile file, int[] ids, boolean deep) {
    List<Failure> failed = new ArrayList<>();
    List<Failure> warnings = new ArrayList<>();
    for (int id : ids) {
      try {
        DatRecord record = dats.decode(file, requireNonNull(file.entry(id)));
        if (deep) {
          makeSense(record);
          Stream.concat(
                  UnknownValues.in(record).stream(), MissingReferences.of(record, dats).stream())
              .forEach(reason -> warnings.add(new Failure(file, id, reason)));
        }
      } catch (BadRecordException e) {
        failed.add(new Failure(file, id, e.reason()));
      } catch (MalformedException e) {
        failed.add(new Failure(file, id, String.valueOf(e.getMessage())));
      }
    }
    return new Batch(ids.length, failed, warnings);
  }

  /** Throws {@link MalformedException} for a record whose parts do not fit each other. */
  public static void makeSense(DatRecord record) {
    switch (record) {
      case RenderSurface picture -> PixelDecoder.decode(picture, Ints.wrap(), false);
      case Wave wave -> PcmSound.of(wave);
      case GfxObj mesh -> Mesh.of(mesh);
      case Environment environment -> environment.rooms().forEach(CellGeometry::of);
      case EnvCell cell -> Cell.of(cell);
      default -> {}
    }
  }
}
