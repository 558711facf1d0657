package acrecall.sample;

import acrecall.codec.BadInputException;
import acrecall.content.container.DatKind;
import acrecall.content.pack.SystemFolder;
import acrecall.content.records.Dats;
import acrecall.content.records.DatsWriter;
import acrecall.platform.MappedFileReplacer;
import acrecall.sample.creatures.HumanModels;
import acrecall.sample.creatures.HumanMotionTableBuilder;
import acrecall.sample.creatures.MonsterModels;
import acrecall.sample.modelling.RecordSink;
import acrecall.sample.places.MineDungeon;
import acrecall.sample.places.SampleRegion;
import acrecall.sample.places.TownLayout;
import acrecall.sample.props.ArbourModel;
import acrecall.sample.props.FurnitureModels;
import acrecall.sample.props.InteractiveModels;
import acrecall.sample.props.ItemModels;
import acrecall.sample.props.SampleParticleEffects;
import acrecall.sample.props.SampleSounds;
import acrecall.sample.props.StreetModels;
import acrecall.sample.props.VegetationModels;
import acrecall.sample.tables.SampleKeyMap;
import acrecall.sample.textures.SampleIconMaps;
import acrecall.sample.textures.SampleSlotPictures;
import acrecall.sample.textures.SampleUiLayouts;
import acrecall.sample.textures.SurfaceWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;

/** Generates the sample world's data files. They have the same bytes on every machine. */
public final class SampleWorld {
  /**
   * The {@link #digest} of the files. It names their cache, so a test holds it to the generator.
   */
  public static final String DIGEST = "53df9f6c1ce1f609";

  public static final int ITERATION = 1;
  public static final List<DatKind> FILES =
      List.of(DatKind.PORTAL, DatKind.CELL, DatKind.LANGUAGE, DatKind.HIGHRES);

  private SampleWorld() {}

  /** The folder of the files in the user's cache, generated on first use. */
  public static Path cached() {
    return cached(SystemFolder.CACHE.path());
  }

  /** Several processes may ask at once: each writes aside, and the first to finish wins. */
  public static synchronized Path cached(Path cache) {
    Path folder = cache.resolve("sample-" + DIGEST);
    if (isWhole(folder)) {
      return folder;
    }
    try {
      Path aside = Files.createTempDirectory(Files.createDirectories(cache), ".sample");
      try {
        write(aside);
        folder = Files.createDirectories(cache.resolve("sample-" + digest(aside)));
        for (DatKind file : FILES) {
          Path fresh = aside.resolve(file.fileName());
          Path place = folder.resolve(file.fileName());
          if (!Files.isRegularFile(place) || Files.mismatch(fresh, place) >= 0) {
            MappedFileReplacer.replace(place, fresh);
          }
        }
        return folder;
      } finally {
        for (DatKind file : FILES) {
          Files.deleteIfExists(aside.resolve(file.fileName()));
        }
        Files.delete(aside);
      }
    } catch (IOException e) {
      throw new BadInputException(
          "The sample world cannot be kept in "
              + cache
              + " ("
              + e.getMessage()
              + "). Set RECALL_CACHE to a folder that is writable and has room.",
          e);
    }
  }

  private static boolean isWhole(Path folder) {
    if (!Files.isDirectory(folder)) {
      return false;
    }
    try (Dats dats = Dats.open(folder)) {
      return dats.faults().isEmpty() && dats.files().size() == FILES.size();
    } catch (BadInputException _) {
      return false;
    }
  }

  /** Writes the files into a folder that exists and does not hold them. */
  public static void write(Path folder) throws IOException {
    try (DatsWriter files = new DatsWriter(folder, ITERATION)) {
      RecordSink sink = new RecordSink(files::add, files::addHighResolution);
      SampleTables.ALL.write(sink);
      SurfaceWriter.write(sink);
      SampleSounds.write(sink);
      SampleParticleEffects.write(sink);

      SampleUiLayouts.write(sink);
      SampleIconMaps.write(sink);
      SampleSlotPictures.write(sink);
      SampleKeyMap.write(sink);
      HumanModels.write(sink);
      HumanMotionTableBuilder.write(sink);
      MonsterModels.write(sink);
      ItemModels.write(sink);
      InteractiveModels.write(sink);
      FurnitureModels.write(sink);
      StreetModels.write(sink);
      VegetationModels.write(sink);
      ArbourModel.write(sink);
      SampleRegion.write(sink);
      TownLayout.write(sink);
      MineDungeon.write(sink);
      files.finish();
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  /** The files that any release's world must have, and the high-resolution one if it has that. */
  public static List<DatKind> filesOf(Path world) {
    return FILES.stream()
        .filter(kind -> kind != DatKind.HIGHRES || Files.exists(world.resolve(kind.fileName())))
        .toList();
  }

  /** The first 16 digits of the SHA-256 of the files, one after another. */
  public static String digest(Path folder) throws IOException {
    try (var sum =
        new DigestOutputStream(
            OutputStream.nullOutputStream(), MessageDigest.getInstance("SHA-256"))) {
      for (DatKind file : filesOf(folder)) {
        Files.copy(folder.resolve(file.fileName()), sum);
      }
      return HexFormat.of().formatHex(sum.getMessageDigest().digest(), 0, 8);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }
}
