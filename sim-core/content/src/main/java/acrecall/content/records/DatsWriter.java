package acrecall.content.records;

import static java.util.Objects.requireNonNull;

import acrecall.codec.Bytes;
import acrecall.codec.Hex;
import acrecall.codec.MalformedException;
import acrecall.content.container.DatKind;
import acrecall.content.container.DatWriter;
import acrecall.content.records.common.DatRecord;
import acrecall.content.records.look.RenderSurface;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * Writes a new portal, cell and language file, and puts each record in the one where it belongs.
 */
public final class DatsWriter implements AutoCloseable {
  private final Map<DatKind, DatWriter> files = new EnumMap<>(DatKind.class);
  private final Path folder;
  private final int iteration;

  /** The folder must exist, and the files must not. */
  public DatsWriter(Path folder, int iteration) throws IOException {
    this.folder = folder;
    this.iteration = iteration;
    try {
      for (DatKind kind : List.of(DatKind.PORTAL, DatKind.CELL, DatKind.LANGUAGE)) {
        files.put(kind, new DatWriter(folder.resolve(kind.fileName()), kind, iteration));
      }
    } catch (IOException e) {
      close();
      throw e;
    }
  }

  /** Refuses an id that is not of the record's type, or not the one that the record stores. */
  public void add(int id, DatRecord record) {
    RecordType type = RecordType.of(record.getClass(), id);
    if (type == null) {
      throw new IllegalArgumentException(
          Hex.of(id) + " is not the id of a " + record.getClass().getSimpleName());
    }
    Bytes bytes = DatRecordCodecs.encode(record);
    try {
      type.requireOwnId(id, bytes);
      requireNonNull(files.get(type.home())).add(id, bytes);
    } catch (MalformedException e) {
      throw new IllegalArgumentException(Hex.of(id) + ": " + e.getMessage(), e);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Adds a picture to the high-resolution file, which the first one creates. */
  public void addHighResolution(RenderSurface picture) {
    try {
      if (!files.containsKey(DatKind.HIGHRES)) {
        files.put(
            DatKind.HIGHRES,
            new DatWriter(folder.resolve(DatKind.HIGHRES.fileName()), DatKind.HIGHRES, iteration));
      }
      files.get(DatKind.HIGHRES).add(picture.id(), DatRecordCodecs.encode(picture));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Until this, the files cannot be opened. */
  public void finish() throws IOException {
    for (DatWriter file : files.values()) {
      file.finish();
    }
  }

  @Override
  public void close() throws IOException {
    for (DatWriter file : files.values()) {
      file.close();
    }
  }
}
