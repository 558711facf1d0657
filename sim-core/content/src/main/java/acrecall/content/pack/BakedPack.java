package acrecall.content.pack;

import acrecall.codec.ByteWriter;
import acrecall.codec.Bytes;
import acrecall.codec.Hex;
import acrecall.content.BakedKind;
import acrecall.content.BakedSource;
import acrecall.content.container.DatFile;
import acrecall.content.container.DatKind;
import acrecall.content.records.Dats;
import com.dynatrace.hash4j.hashing.Hashing;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A baked pack, mapped read-only. Opening reads only its header; each entry is verified against its
 * checksum as it is fetched, so damage can make a reader slower but never wrong.
 *
 * <p>After the header come the entries, each at a multiple of 64 bytes, and then an index for each
 * {@link BakedKind}, in order of id.
 */
public final class BakedPack implements BakedSource {
  /** Goes up whenever the same data files would be baked to other bytes. A test enforces this. */
  public static final int VERSION = 1;

  static final long MAGIC = 0x4B43415043455241L;
  static final int ALIGNMENT = 64;
  static final int HEADER_BYTES = 128;

  /** An id, the entry's offset in units of the alignment, its length and its checksum. */
  static final int ROW_BYTES = 16;

  private static final int VERSION_AT = 8;
  private static final int STAMP_AT = 12;
  private static final int SIZE_AT = 36;
  private static final int INDEXES_AT = 44;
  private static final ValueLayout.OfInt WORD =
      ValueLayout.JAVA_INT_UNALIGNED.withOrder(ByteOrder.LITTLE_ENDIAN);
  private static final ValueLayout.OfLong LONG =
      ValueLayout.JAVA_LONG_UNALIGNED.withOrder(ByteOrder.LITTLE_ENDIAN);

  private final Path path;
  private final Arena arena;
  private final MemorySegment file;
  private final Runnable onDamage;

  /** Thrown when a pack cannot be used. The message says why, as in "it is cut short". */
  public static final class UnusableException extends IOException {
    private static final long serialVersionUID = 1;

    public UnusableException(String reason) {
      super(reason);
    }
  }

  /**
   * What a pack was baked from: each file's iteration, and a hash of their {@link ContentIdentity}.
   */
  public static Bytes stamp(Dats dats, String identity) {
    ByteWriter stamp = new ByteWriter();
    for (DatKind kind : DatKind.values()) {
      DatFile file = dats.file(kind);
      stamp.i32(file == null ? -1 : file.iteration());
    }
    stamp.i64(Hashing.xxh3_64().hashCharsToLong(identity));
    return stamp.toBytes();
  }

  private BakedPack(Path path, Arena arena, MemorySegment file, Runnable onDamage) {
    this.path = path;
    this.arena = arena;
    this.file = file;
    this.onDamage = onDamage;
  }

  /**
   * Throws {@link UnusableException} for a pack that is stale, or plainly damaged.
   *
   * @param onDamage is run, on any thread, for each entry that later proves damaged
   */
  @SuppressWarnings("MustBeClosedChecker") // The pack closes its arena.
  public static BakedPack open(Path path, Bytes stamp, Runnable onDamage) throws IOException {
    Arena arena = Arena.ofShared();
    try (FileChannel channel = FileChannel.open(path, StandardOpenOption.READ)) {
      BakedPack pack =
          new BakedPack(
              path,
              arena,
              channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size(), arena),
              onDamage);
      pack.checkHeader(stamp);
      return pack;
    } catch (IOException e) {
      arena.close();
      throw e;
    }
  }

  private void checkHeader(Bytes stamp) throws UnusableException {
    require(file.byteSize() >= HEADER_BYTES && file.get(LONG, 0) == MAGIC, "it has no header");
    require(file.get(WORD, VERSION_AT) == VERSION, "another version of recall baked it");
    require(
        hash(copy(0, HEADER_BYTES - 8)) == file.get(LONG, HEADER_BYTES - 8),
        "its header is damaged");
    require(
        Bytes.wrap(copy(STAMP_AT, stamp.length())).equals(stamp),
        "it was baked from other data files");
    require(
        file.get(LONG, SIZE_AT) == file.byteSize(), "it is not of the length that it was baked to");
    for (BakedKind<?> kind : BakedKind.ALL) {
      require(
          count(kind) >= 0 && row(kind, count(kind)) <= file.byteSize(), "its header is damaged");
    }
  }

  private static void require(boolean sound, String reason) throws UnusableException {
    if (!sound) {
      throw new UnusableException(reason);
    }
  }

  /** Reads and verifies every entry. */
  public void check(Executor executor) throws UnusableException {
    AtomicBoolean damaged = new AtomicBoolean();
    for (BakedKind<?> kind : BakedKind.ALL) {
      ParallelBatches.run(
          IntStream.range(0, count(kind)).toArray(),
          executor,
          rows -> IntStream.of(rows).anyMatch(i -> answer(kind, row(kind, i)) == null),
          found -> damaged.compareAndSet(false, found));
    }
    require(!damaged.get(), "part of it is damaged");
  }

  /** How many ids of this kind have an entry. */
  public int count(BakedKind<?> kind) {
    return file.get(WORD, INDEXES_AT + kind.number() * 8L + 4);
  }

  public long sizeBytes() {
    return file.byteSize();
  }

  private long row(BakedKind<?> kind, int index) {
    return offset(INDEXES_AT + kind.number() * 8L) + (long) index * ROW_BYTES;
  }

  private long offset(long at) {
    return Integer.toUnsignedLong(file.get(WORD, at)) * ALIGNMENT;
  }

  @Override
  public @Nullable Bytes find(BakedKind<?> kind, int id, Consumer<String> faults) {
    int low = 0;
    int high = count(kind);
    while (low < high) {
      int middle = (low + high) >>> 1;
      int order = Integer.compareUnsigned(file.get(WORD, row(kind, middle)), id);
      if (order == 0) {
        Bytes answer = answer(kind, row(kind, middle));
        if (answer == null) {
          faults.accept(
              path
                  + ", "
                  + kind.type().getSimpleName()
                  + " "
                  + Hex.of(id)
                  + ": it is damaged, so the data files were read instead.");
          onDamage.run();
        }
        return answer;
      } else if (order < 0) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return null;
  }

  private @Nullable Bytes answer(BakedKind<?> kind, long row) {
    long offset = offset(row + 4);
    int length = file.get(WORD, row + 8);
    if (length < 0 || length > DatFile.MAX_INFLATED_BYTES || offset + length > file.byteSize()) {
      return null;
    }
    byte[] bytes = copy(offset, length);
    return checksum(kind, file.get(WORD, row), hash(bytes)) == file.get(WORD, row + 12)
        ? Bytes.wrap(bytes)
        : null;
  }

  private byte[] copy(long offset, int length) {
    return file.asSlice(offset, length).toArray(ValueLayout.JAVA_BYTE);
  }

  static long hash(byte[] bytes) {
    return hash(bytes, 0, bytes.length);
  }

  static long hash(byte[] bytes, int offset, int length) {
    return Hashing.xxh3_64().hashBytesToLong(bytes, offset, length);
  }

  /** It covers the id too, so that a damaged row cannot point to another id's entry. */
  static int checksum(BakedKind<?> kind, int id, long hash) {
    return (int) Hashing.xxh3_64().hashLongLongLongToLong(kind.number(), id, hash);
  }

  @Override
  public void close() {
    arena.close();
  }
}
