package acrecall.sample.scale;

import static java.util.Objects.requireNonNull;

import acrecall.codec.BadInputException;
import acrecall.content.container.DatFile;
import acrecall.content.container.DatKind;
import acrecall.content.container.DirectoryEntry;
import acrecall.content.records.Dats;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.function.DoubleConsumer;

/** Writes the sample world with padding. The files have the same bytes on every machine. */
public final class PaddedWorld {
  private PaddedWorld() {}

  /**
   * Writes all four files into a folder that exists and does not hold them.
   *
   * @param plain a folder with the sample world, whose records are all kept
   */
  public static void write(Path plain, Path folder, RetailScale scale, DoubleConsumer progress)
      throws IOException {
    try (Dats sample = Dats.open(plain);
        PaddedFiles files = new PaddedFiles(folder, scale, progress)) {
      sample.files().forEach(file -> copy(file, files));
      PaddedModels models = new PaddedModels(scale);
      new PaddedTextures(scale).write(files);
      models.write(files, sample);
      new PaddedEffects(scale, models).write(files, sample);
      new PaddedLand(scale, models).write(files, sample);
      // Last, since it makes up the portal file's total.
      new PaddedTables(scale).write(files, sample);
      files.finish();
    } catch (UncheckedIOException e) {
      throw requireNonNull(e.getCause());
    }
  }

  private static void copy(DatFile from, PaddedFiles to) {
    from.list(
        entry -> {
          if (entry.id() != DirectoryEntry.ITERATION_ID
              && !(from.kind() == DatKind.PORTAL && PaddedTables.replaces(entry.id()))) {
            to.add(from.kind(), entry.id(), from.read(entry));
          }
        },
        fault -> {
          throw new BadInputException(fault + " Delete that folder, and it is generated again.");
        });
  }
}
