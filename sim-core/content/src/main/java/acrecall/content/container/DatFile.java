package acrecall.content.container;

import acrecall.codec.BadInputException;
import acrecall.codec.ByteReader;
import acrecall.codec.Bytes;
import acrecall.codec.MalformedException;
import com.dynatrace.hash4j.hashing.Hashing;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.zip.InflaterInputStream;
import org.jspecify.annotations.Nullable;

/** One data file, mapped read-only. Any number of threads may read it at once. */
public final class DatFile implements AutoCloseable {
  /** The most that a compressed record may grow to. */
  public static final int MAX_INFLATED_BYTES = 64 << 20;

  private final Path path;
  private final Arena arena;
  private final MemorySegment file;
  private final DatKind kind;
  private final BlockChains blocks;
  private final DatDirectory directory;
  private final List<String> faults = new ArrayList<>();
  private final int iteration;

  private DatFile(Path path, Arena arena, MemorySegment file) {
    this.path = path;
    this.arena = arena;
    this.file = file;
    kind = readKind();
    blocks = new BlockChains(file, word(DatLayout.BLOCK_BYTES));
    directory = new DatDirectory(blocks, word(DatLayout.ROOT));
    long declared = Integer.toUnsignedLong(word(DatLayout.FILE_BYTES));
    if (file.byteSize() < declared) {
      faults.add(
          path
              + " is cut short: it has "
              + file.byteSize()
              + " of its "
              + declared
              + " bytes. Copy it again.");
    }
    iteration = readIteration();
  }

  /** Throws {@link BadInputException} for a file that is missing or is no DAT file. */
  @SuppressWarnings("MustBeClosedChecker") // The file that is returned owns the arena.
  public static DatFile open(Path path) {
    if (!Files.isRegularFile(path)) {
      throw new BadInputException(
          path
              + (Files.exists(path) ? " is not a file" : " does not exist")
              + ". Name a data file, such as "
              + DatKind.PORTAL.fileName()
              + ".");
    }
    Arena arena = Arena.ofShared();
    try (FileChannel channel = FileChannel.open(path, StandardOpenOption.READ)) {
      return new DatFile(
          path, arena, channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size(), arena));
    } catch (IOException e) {
      arena.close();
      String cause = e instanceof AccessDeniedException ? "permission is denied" : e.getMessage();
      throw new BadInputException(
          path + " cannot be read: " + cause + ". Make it readable, or copy it.", e);
    } catch (BadInputException e) {
      arena.close();
      throw e;
    }
  }

  private DatKind readKind() {
    if (file.byteSize() < DatLayout.FIRST_BLOCK) {
      throw unusable("it has " + file.byteSize() + " bytes, fewer than a header");
    }
    if (word(DatLayout.HEADER) != DatLayout.MAGIC) {
      throw unusable(
          word(DatLayout.OLD_HEADER) == DatLayout.MAGIC
              ? "it has the layout of before June 2005"
              : "it has no DAT header");
    }
    int blockBytes = word(DatLayout.BLOCK_BYTES);
    if (blockBytes < 16 || blockBytes > 1 << 20 || blockBytes % 4 != 0) {
      throw unusable(
          "its header gives blocks of " + Integer.toUnsignedString(blockBytes) + " bytes");
    }
    DatKind found = DatKind.of(word(DatLayout.DATA_SET), word(DatLayout.SUBSET));
    if (found == null) {
      throw unusable("its header names the unknown data set " + word(DatLayout.DATA_SET));
    }
    return found;
  }

  private BadInputException unusable(String cause) {
    return new BadInputException(
        path
            + " is not a data file that can be used: "
            + cause
            + ". Copy it again from the game's folder.");
  }

  private int readIteration() {
    try {
      Bytes patches = read(DirectoryEntry.ITERATION_ID);
      if (patches != null && patches.length() >= 4) {
        return patches.i32(0);
      }
      faults.add(
          path + " does not say which iteration it is. A server may refuse it; copy it again.");
    } catch (BadRecordException e) {
      faults.add(path + " does not say which iteration it is: " + e.reason() + ".");
    }
    return 0;
  }

  private int word(int offset) {
    return file.get(BlockChains.WORD, offset);
  }

  public Path path() {
    return path;
  }

  /** What the header says, whatever the file is called. */
  public DatKind kind() {
    return kind;
  }

  /** How many patches the file has had; 0 where it does not say. */
  public int iteration() {
    return iteration;
  }

  public long sizeBytes() {
    return file.byteSize();
  }

  /** What was found wrong on opening, as sentences that name the file. */
  public List<String> faults() {
    return List.copyOf(faults);
  }

  /** Visits every entry in order of id, and reports each part of the directory that is damaged. */
  public void list(Consumer<DirectoryEntry> entries, Consumer<String> lost) {
    directory.walk(entries, fault -> lost.accept(path + ": " + fault + "."));
  }

  /** Null where the file has no such record. */
  public @Nullable DirectoryEntry entry(int id) {
    try {
      return directory.find(id);
    } catch (MalformedException e) {
      throw new BadRecordException(path, id, e.getMessage());
    }
  }

  /** Null where the file has no such record; {@link BadRecordException} where it is damaged. */
  public @Nullable Bytes read(int id) {
    DirectoryEntry entry = entry(id);
    return entry == null ? null : read(entry);
  }

  public Bytes read(DirectoryEntry entry) {
    return Bytes.wrap(readArray(entry));
  }

  private byte[] readArray(DirectoryEntry entry) {
    try {
      byte[] stored = blocks.read(entry.firstBlock(), entry.storedBytes());
      return entry.isCompressed() ? inflate(stored) : stored;
    } catch (MalformedException e) {
      throw new BadRecordException(path, entry.id(), e.getMessage());
    }
  }

  /**
   * Takes a length and a zlib stream, as files and patches have them. Throws {@link
   * MalformedException}.
   */
  public static byte[] inflate(byte[] stored) {
    int length = new ByteReader(Bytes.wrap(stored)).i32();
    if (length < 0 || length > MAX_INFLATED_BYTES) {
      throw new MalformedException(
          "it would inflate to "
              + Integer.toUnsignedString(length)
              + " bytes, past the limit of "
              + MAX_INFLATED_BYTES);
    }
    try (var stream =
        new InflaterInputStream(new ByteArrayInputStream(stored, 4, stored.length - 4))) {
      byte[] data = stream.readNBytes(length);
      if (data.length != length || stream.read() >= 0) {
        throw new MalformedException(
            "it does not inflate to the " + length + " bytes that it claims");
      }
      return data;
    } catch (IOException e) {
      throw new MalformedException("its compressed data is damaged");
    }
  }

  /** A hash of a record's bytes; 0 if it is absent or damaged. */
  public long digestOf(int id) {
    try {
      DirectoryEntry entry = entry(id);
      return entry == null ? 0 : digestOf(entry);
    } catch (BadRecordException _) {
      return 0;
    }
  }

  /** Likewise, without a search of the directory. */
  public long digestOf(DirectoryEntry entry) {
    try {
      return Hashing.xxh3_64().hashBytesToLong(readArray(entry));
    } catch (BadRecordException _) {
      return 0;
    }
  }

  @Override
  public void close() {
    arena.close();
  }
}
