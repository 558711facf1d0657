package acrecall.seek;

import static java.util.Objects.requireNonNull;

import acrecall.codec.Bytes;
import acrecall.codec.MalformedException;
import acrecall.recording.IoErrors;
import acrecall.replay.Moment;
import com.dynatrace.hash4j.hashing.Hashing;
import com.github.luben.zstd.*;
import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * The snapshots of one recording under one build, a file each. They are only a cache: one that is
 * damaged or is another's is thrown away, and where none can be written the replay is merely
 * slower.
 */
public final class Snapshots {
  static final long MAX_CACHE_BYTES = 2L << 30;
  private static final int MAX_SNAPSHOT_BYTES = 256 << 20;
  private static final int HEAD_BYTES = 2 * Integer.BYTES;
  private static final Pattern NAME =
      Pattern.compile("(\\d{1,18})-(\\d{1,18})-(\\d{1,18})\\.snapshot");

  /** Just after a tick. */
  public record Place(long tick, long micros, long record) {
    boolean isBy(Moment moment) {
      return switch (moment) {
        case Moment.End _ -> true;
        case Moment.AtTick at -> tick <= at.tick();
        case Moment.AtTime at -> micros <= at.micros();
        case Moment.AtRecord at -> record <= at.record();
      };
    }
  }

  private final Path folder;
  private final String key;
  private final TreeMap<Long, Place> places = new TreeMap<>();
  private boolean writable = true;
  private long roomBytes = -1;

  /** The key names all that a snapshot depends on. */
  public Snapshots(Path cache, String key) {
    this.key = key;
    folder = cache.resolve(HexFormat.of().toHexDigits(Hashing.xxh3_64().hashCharsToLong(key)));
    for (Path file : children(folder)) {
      Matcher name = NAME.matcher(String.valueOf(file.getFileName()));
      if (name.matches()) {
        Place place =
            new Place(
                Long.parseLong(name.group(1)),
                Long.parseLong(name.group(2)),
                Long.parseLong(name.group(3)));
        places.put(place.tick(), place);
      }
    }
    var _ = folder.toFile().setLastModified(System.currentTimeMillis());
  }

  /** Once half of its room is used it takes only every fifth, so that the rest goes further. */
  boolean wants(long tick) {
    return writable
        && !places.containsKey(tick)
        && (roomBytes < 0
            || roomBytes > MAX_CACHE_BYTES / 4
            || tick % (5 * Seeker.TICKS_APART) == 0);
  }

  @Nullable Place latestBy(Moment moment) {
    long lastTick = moment instanceof Moment.AtTick at ? at.tick() : Long.MAX_VALUE;
    return places.headMap(lastTick, true).descendingMap().values().stream()
        .filter(place -> place.isBy(moment))
        .findFirst()
        .orElse(null);
  }

  /**
   * Throws {@link MalformedException} unless the file is what was written for this key and place.
   */
  Bytes read(Place place) {
    try {
      if (Files.size(fileOf(place)) > MAX_SNAPSHOT_BYTES) {
        throw new MalformedException("it is too large");
      }
      byte[] file = Files.readAllBytes(fileOf(place));
      Bytes stored = Bytes.wrap(file);
      if (file.length < HEAD_BYTES || stored.i32(0) != checksum(place, file)) {
        throw new MalformedException("it fails its checksum");
      }
      return Bytes.wrap(
          Zstd.decompress(
              Arrays.copyOfRange(file, HEAD_BYTES, file.length),
              Math.clamp(stored.i32(4), 0, MAX_SNAPSHOT_BYTES)));
    } catch (IOException | ZstdException e) {
      throw new MalformedException(IoErrors.cause(e));
    }
  }

  void discard(Place place) {
    places.remove(place.tick());
    var _ = fileOf(place).toFile().delete();
  }

  void write(Place place, Bytes snapshot) {
    byte[] packed = Zstd.compress(snapshot.toArray(), 1);
    ByteBuffer file =
        ByteBuffer.allocate(HEAD_BYTES + packed.length)
            .order(ByteOrder.LITTLE_ENDIAN)
            .putInt(0)
            .putInt(snapshot.length())
            .put(packed);
    file.putInt(0, checksum(place, file.array()));
    try {
      Files.createDirectories(folder);
      roomBytes = (roomBytes < 0 ? makeRoom() : roomBytes) - file.capacity();
      if (roomBytes < 0) {
        throw new IOException("the cache is full");
      }
      Files.move(
          Files.write(Files.createTempFile(folder, null, null), file.array()),
          fileOf(place),
          StandardCopyOption.ATOMIC_MOVE);
      places.put(place.tick(), place);
    } catch (IOException _) {
      writable = false;
    }
  }

  /**
   * Removes the recordings that were used longest ago until the others have half of the cache at
   * most.
   */
  private long makeRoom() throws IOException {
    List<Path> others =
        children(requireNonNull(folder.getParent())).stream()
            .filter(
                other ->
                    !other.equals(folder)
                        && String.valueOf(other.getFileName()).matches("\\p{XDigit}{16}"))
            .toList();
    Map<Path, Long> used =
        others.stream()
            .collect(Collectors.toMap(other -> other, other -> -other.toFile().lastModified()));
    long total = 0;
    for (Path other : others.stream().sorted(Comparator.comparing(used::get)).toList()) {
      total += bytesIn(other);
      if (total > MAX_CACHE_BYTES / 2) {
        for (Path file : children(other)) {
          Files.deleteIfExists(file);
        }
        Files.deleteIfExists(other);
      }
    }
    return Math.max(0, MAX_CACHE_BYTES / 2 - bytesIn(folder));
  }

  private static long bytesIn(Path folder) {
    return children(folder).stream().mapToLong(file -> file.toFile().length()).sum();
  }

  private int checksum(Place place, byte[] file) {
    CRC32C crc = new CRC32C();
    crc.update(
        (key + place.tick() + "-" + place.micros() + "-" + place.record())
            .getBytes(StandardCharsets.UTF_8));
    crc.update(file, Integer.BYTES, file.length - Integer.BYTES);
    return (int) crc.getValue();
  }

  private Path fileOf(Place place) {
    return folder.resolve(place.tick() + "-" + place.micros() + "-" + place.record() + ".snapshot");
  }

  private static List<Path> children(Path folder) {
    try (Stream<Path> files = Files.list(folder)) {
      return files.toList();
    } catch (IOException | UncheckedIOException _) {
      return List.of();
    }
  }
}
