package acrecall.sample.scale;

import static java.util.Objects.requireNonNull;

import acrecall.codec.Bytes;
import acrecall.content.container.DatKind;
import acrecall.content.container.DatWriter;
import acrecall.content.records.DatRecordCodecs;
import acrecall.content.records.RecordType;
import acrecall.content.records.common.DatRecord;
import acrecall.sample.SampleWorld;
import acrecall.sample.modelling.RecordSink;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** Writes the four data files, and counts their records by type. */
final class PaddedFiles implements AutoCloseable {
  private final RetailScale scale;
  private final Map<DatKind, DatWriter> writers = new EnumMap<>(DatKind.class);
  private final Map<DatKind, Integer> byFile = new EnumMap<>(DatKind.class);
  private final Map<RecordType, Integer> byType = new EnumMap<>(RecordType.class);
  private final DoubleConsumer progress;
  private final double total;
  private int written;

  PaddedFiles(Path folder, RetailScale scale, DoubleConsumer progress) throws IOException {
    this.scale = scale;
    this.progress = progress;
    total = Stream.of(DatKind.values()).mapToInt(scale::count).sum();
    try {
      for (DatKind kind : DatKind.values()) {
        writers.put(
            kind, new DatWriter(folder.resolve(kind.fileName()), kind, SampleWorld.ITERATION));
      }
    } catch (IOException e) {
      close();
      throw e;
    }
  }

  void add(DatKind file, int id, Bytes record) {
    try {
      requireNonNull(writers.get(file)).add(id, record);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    byFile.merge(file, 1, Integer::sum);
    if (file != DatKind.HIGHRES) {
      byType.merge(requireNonNull(RecordType.of(file, id)), 1, Integer::sum);
    }
    progress.accept(Math.min(1, ++written / total));
  }

  void add(int id, DatRecord record) {
    add(
        requireNonNull(RecordType.of(record.getClass(), id)).home(),
        id,
        DatRecordCodecs.encode(record));
  }

  /** How many more records of this type the scale asks for. */
  int missing(RecordType type) {
    return scale.count(type) - byType.getOrDefault(type, 0);
  }

  /** Likewise for a file, to which the writer adds the iteration record. */
  int missing(DatKind file) {
    return scale.count(file) - 1 - byFile.getOrDefault(file, 0);
  }

  /** Adds records by index until the type has its count, and all that others may refer to. */
  void pad(RecordType type, IntFunction<DatRecord> record) {
    for (int i = 0; i < scale.referenced(type) || missing(type) > 0; i++) {
      add(RetailScale.id(type, i), record.apply(i));
    }
  }

  /** As {@link #pad}, for a type that nothing refers to. The function takes the id. */
  void padUnreferenced(RecordType type, IntFunction<DatRecord> record) {
    for (int i = 0; missing(type) > 0; i++) {
      add(RetailScale.id(type, i), record.apply(RetailScale.id(type, i)));
    }
  }

  /** What one of the sample world's builders writes, for use as a template. */
  static List<DatRecord> capture(Consumer<RecordSink> builder) {
    List<DatRecord> records = new ArrayList<>();
    builder.accept(new RecordSink((_, record) -> records.add(record)));
    return records;
  }

  void finish() throws IOException {
    for (DatWriter writer : writers.values()) {
      writer.finish();
    }
  }

  @Override
  public void close() throws IOException {
    for (DatWriter writer : writers.values()) {
      writer.close();
    }
  }
}
