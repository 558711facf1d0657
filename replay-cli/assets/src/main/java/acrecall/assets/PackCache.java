package acrecall.assets;

import acrecall.codec.BadInputException;
import acrecall.content.BakedSource;
import acrecall.content.ContentReader;
import acrecall.content.pack.BakedPack;
import acrecall.content.pack.ContentIdentity;
import acrecall.content.pack.PackBaker;
import acrecall.content.pack.SystemFolder;
import acrecall.content.records.Dats;
import acrecall.files.UserFolder;
import acrecall.recording.GameData;
import acrecall.recording.IoErrors;
import acrecall.recording.OverlayStore;
import acrecall.recording.ShutdownAction;
import acrecall.text.Diagnostics;
import acrecall.text.Progress;
import com.dynatrace.hash4j.hashing.Hashing;
import java.io.IOException;
import java.net.URL;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The user's baked packs, one for each identity, a note on each folder of data files, and the
 * unpacked sample worlds of past releases. Nothing is lost with it, and where it cannot be written
 * the data files are read directly.
 */
public final class PackCache {
  private static final String NOTE = ".seen";
  private static final String PACK = ".pack";
  private static final String DAMAGED = ".damaged";

  /** The system's lock on a file does not keep one process's threads apart. */
  private static final Object BAKING = new Object();

  private static final Object UNPACKING = new Object();

  private final Path folder;
  private final Path worlds;
  private final Diagnostics diagnostics;

  public PackCache(Path root, Diagnostics diagnostics) {
    this.folder = root.resolve("packs");
    this.worlds = root.resolve("worlds");
    this.diagnostics = diagnostics;
  }

  public static PackCache ofUser(Diagnostics diagnostics) {
    return new PackCache(SystemFolder.CACHE.path(), diagnostics);
  }

  static String key(String text) {
    return HexFormat.of().toHexDigits(Hashing.xxh3_64().hashCharsToLong(text));
  }

  public Path pack(String identity) {
    return folder.resolve(key(identity) + PACK);
  }

  private Path damageMark(String identity) {
    return folder.resolve(key(identity) + DAMAGED);
  }

  /** Opens a folder of data files with its pack, which is baked first if need be. */
  public GameData openFolder(Path files) {
    Dats dats = Dats.open(files);
    try {
      dats.faults().forEach(diagnostics::warn);
      String identity = identity(dats);
      BakedPack pack = sound(dats, identity, false);
      return gameData(
          dats, identity, pack != null ? pack : bakeAndOpen(dats, identity, WorkerPool.allCores()));
    } catch (RuntimeException e) {
      dats.close();
      throw e;
    }
  }

  GameData gameData(Dats dats, String identity, BakedSource pack) {
    OverlayStore overlays =
        new OverlayStore(
            UserFolder.ofUser().overlays(), identity, OverlayStore.Limits.USUAL, diagnostics);
    return new GameData(
        dats.folder(),
        new ContentReader(dats, pack, overlays::find),
        identity,
        GameData.iterationsOf(dats),
        overlays);
  }

  public String identity(Dats dats) {
    Path place = dats.folder().toAbsolutePath().normalize();
    Path note = folder.resolve(key(place.toString()) + NOTE);
    String state = DataFolderFingerprint.stateOf(dats);
    DataFolderFingerprint last = DataFolderFingerprint.read(note);
    if (last != null && last.state().equals(state)) {
      return last.identity();
    }
    String identity;
    try (ExecutorService workers = WorkerPool.start();
        Progress progress = diagnostics.progress("reading data files")) {
      identity = ContentIdentity.of(dats, workers, progress::set);
    }
    if (last != null && !last.identity().equals(identity) && Files.exists(pack(last.identity()))) {
      diagnostics.warn(
          "The data files in "
              + dats.folder()
              + " have changed, so their old pack is stale and is replaced.");
    }
    try {
      Files.createDirectories(folder);
      new DataFolderFingerprint(place, state, identity).write(note);
    } catch (IOException _) {
      // The bake meets the same error, and names it.
    }
    return identity;
  }

  /** A folder that now holds these files, among those used before and some others; or null. */
  @Nullable Path find(String identity, List<Path> others) {
    Stream<Path> known =
        folderNotes().stream()
            .filter(seen -> seen.identity().equals(identity))
            .map(DataFolderFingerprint::folder);
    return Stream.concat(known, others.stream())
        .filter(place -> holds(place, identity))
        .findFirst()
        .orElse(null);
  }

  /**
   * The folder of a past release's sample world, unpacked now if need be; null if no release had
   * this one. Waits for any other process that is unpacking.
   */
  public @Nullable Path releasedWorld(String identity) {
    URL archive = SampleWorldArchive.find(identity);
    if (archive == null) {
      return null;
    }
    Path world = worlds.resolve(SampleWorldArchive.hashOf(identity));
    synchronized (UNPACKING) {
      try (FileChannel lock = openLock(worlds);
          FileLock _ = lock.lock()) {
        if (!holds(world, identity)) {
          SampleWorldArchive.unpack(archive, Files.createDirectories(world));
        }
        return holds(world, identity) ? world : null;
      } catch (IOException e) {
        throw new BadInputException(
            "The recording's sample world cannot be unpacked into "
                + worlds
                + " ("
                + IoErrors.cause(e)
                + "). Set RECALL_CACHE to a folder that is writable and has room.",
            e);
      }
    }
  }

  private static FileChannel openLock(Path folder) throws IOException {
    return FileChannel.open(
        Files.createDirectories(folder).resolve("lock"),
        StandardOpenOption.CREATE,
        StandardOpenOption.WRITE);
  }

  private boolean holds(Path place, String identity) {
    try (Dats dats = Dats.open(place)) {
      return identity(dats).equals(identity);
    } catch (BadInputException _) {
      return false;
    }
  }

  private List<Path> files() {
    try (Stream<Path> files = Files.list(folder)) {
      return files.sorted().toList();
    } catch (IOException _) {
      return List.of();
    }
  }

  private List<DataFolderFingerprint> folderNotes() {
    return files().stream()
        .filter(file -> file.toString().endsWith(NOTE))
        .flatMap(note -> Stream.ofNullable(DataFolderFingerprint.read(note)))
        .toList();
  }

  /** An empty source, with a warning, where the pack cannot be written. */
  BakedSource bakeAndOpen(Dats dats, String identity, int threads) {
    try {
      bake(dats, identity, false, threads);
      return open(dats, identity);
    } catch (IOException e) {
      diagnostics.warn(
          "No pack can be kept in "
              + folder
              + " ("
              + IoErrors.cause(e)
              + "), so the data files are read directly. Set RECALL_CACHE to a folder that is writable and has room.");
      return BakedSource.EMPTY;
    }
  }

  /** The pack if it can be used. Otherwise null, and a warning if there was one. */
  public @Nullable BakedPack sound(Dats dats, String identity, boolean readThrough) {
    if (!Files.exists(pack(identity))) {
      return null;
    }
    try {
      if (readThrough) {
        try (BakedPack pack = open(dats, identity)) {
          pack.check(Runnable::run);
        }
      }
      return open(dats, identity);
    } catch (IOException e) {
      diagnostics.warn(
          pack(identity)
              + " is baked again, since "
              + (e instanceof BakedPack.UnusableException ? "" : "it cannot be read: ")
              + IoErrors.cause(e)
              + ".");
      mark(identity);
      return null;
    }
  }

  public BakedPack open(Dats dats, String identity) throws IOException {
    if (Files.exists(damageMark(identity))) {
      throw new BakedPack.UnusableException("it was found to be damaged or stale");
    }
    AtomicBoolean told = new AtomicBoolean();
    return BakedPack.open(
        pack(identity),
        BakedPack.stamp(dats, identity),
        () -> {
          if (!told.getAndSet(true)) {
            diagnostics.warn(
                pack(identity)
                    + " is damaged. The data files stand in for it, and the next run bakes it again.");
            mark(identity);
          }
        });
  }

  /** A pack that is mapped cannot be deleted on every system. */
  private void mark(String identity) {
    try {
      Files.writeString(damageMark(identity), "");
    } catch (IOException _) {
      // The next run finds the damage for itself.
    }
  }

  /** Waits for any other process that is baking. Null if that one has done the work. */
  public PackBaker.@Nullable Result bake(Dats dats, String identity, boolean force)
      throws IOException {
    return bake(dats, identity, force, WorkerPool.allCores());
  }

  private PackBaker.@Nullable Result bake(Dats dats, String identity, boolean force, int threads)
      throws IOException {
    synchronized (BAKING) {
      try (FileChannel lock = openLock(folder);
          FileLock _ = lock.lock()) {
        if (!force && Files.exists(pack(identity)) && !Files.exists(damageMark(identity))) {
          return null;
        }
        // Ctrl-C ends the program without unwinding this thread.
        ShutdownAction removePartial =
            new ShutdownAction(() -> PackBaker.partialFile(pack(identity)).toFile().delete());
        try (ExecutorService workers = WorkerPool.start(threads);
            Progress progress = diagnostics.progress("baking")) {
          PackBaker.Result result =
              PackBaker.to(
                  pack(identity), dats, BakedPack.stamp(dats, identity), workers, progress::set);
          Files.deleteIfExists(damageMark(identity));
          sweep(identity);
          return result;
        } finally {
          removePartial.doNow();
        }
      }
    }
  }

  /** Removes what belongs to files that have changed or gone, and what a killed bake left. */
  private void sweep(String baked) {
    Set<String> wanted = new HashSet<>(List.of(key(baked) + PACK));
    for (DataFolderFingerprint seen : folderNotes()) {
      if (Files.isDirectory(seen.folder())) {
        wanted.addAll(
            List.of(
                key(seen.folder().toString()) + NOTE,
                key(seen.identity()) + PACK,
                key(seen.identity()) + DAMAGED));
      }
    }
    for (Path file : files()) {
      String name = String.valueOf(file.getFileName());
      if (name.matches("[0-9a-f]{16}\\.(seen|damaged|pack|pack\\.part)")
          && !wanted.contains(name)) {
        try {
          Files.delete(file);
        } catch (IOException _) {
          // Another process has it mapped. A later bake removes it.
        }
      }
    }
  }
}
