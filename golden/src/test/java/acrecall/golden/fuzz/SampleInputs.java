package acrecall.golden.fuzz;

import acrecall.assets.GameDataFinder;
import acrecall.cli.terminal.Terminal;
import acrecall.codec.ByteReader;
import acrecall.codec.ByteWriter;
import acrecall.codec.Bytes;
import acrecall.content.pack.BakedPack;
import acrecall.content.records.Dats;
import acrecall.recording.GameData;
import acrecall.recording.IdentifiedContent;
import acrecall.recording.JournalEntry;
import acrecall.recording.Recording;
import acrecall.recording.TemporaryFolder;
import acrecall.replay.Moment;
import acrecall.replay.Recordings;
import acrecall.replay.Replayer;
import acrecall.replay.StageReplayer;
import com.github.luben.zstd.Zstd;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.CRC32C;

/** Writes fuzzed bytes to files, and reads them as the commands do. */
final class SampleInputs {
  private static final Terminal QUIET =
      new Terminal(
          OutputStream.nullOutputStream(), OutputStream.nullOutputStream(), Terminal.Screens.NONE);
  private static final int MAX_ENTRIES = 600;
  private static Path folder;
  private static GameData sample;
  private static Bytes stamp;

  private SampleInputs() {}

  static Path path(String name) {
    try {
      folder = folder == null ? TemporaryFolder.create("fuzz").path() : folder;
      return folder.resolve(name);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static Path file(Bytes bytes) throws IOException {
    return Files.write(path("input"), bytes.toArray());
  }

  static IdentifiedContent sample() {
    sample = sample == null ? GameDataFinder.sample(QUIET) : sample;
    return GameData.used(sample);
  }

  static List<Bytes> split(Bytes input) {
    List<Bytes> parts = new ArrayList<>();
    for (ByteReader in = new ByteReader(input); in.remaining() >= 2; ) {
      parts.add(in.bytes(Math.min(in.u16(), in.remaining())));
    }
    return parts;
  }

  static Bytes join(List<Bytes> parts) {
    ByteWriter out = new ByteWriter();
    for (Bytes part : parts) {
      out.u16(part.length());
      out.bytes(part);
    }
    return out.toBytes();
  }

  /** One block, laid out as docs/recording-format.md says. */
  static Path packed(List<Bytes> records) throws IOException {
    ByteWriter block = new ByteWriter();
    for (Bytes record : records) {
      int length = record.length();
      for (; length >= 0x80; length >>>= 7) {
        block.u8((length & 0x7F) | 0x80);
      }
      block.u8(length);
      block.bytes(record);
    }
    Bytes frame = Bytes.wrap(Zstd.compress(block.toBytes().toArray(), 1));
    ByteWriter label = new ByteWriter();
    IntStream.of(0x184D2A51, 20, 0, 0, block.size(), frame.length()).forEach(label::i32);
    CRC32C crc = new CRC32C();
    crc.update(label.toBytes().buffer());
    crc.update(frame.buffer());
    label.i32((int) crc.getValue());
    ByteWriter file = new ByteWriter();
    List.of(Bytes.ofHex("502a4d18080000004143524543414c4c"), label.toBytes(), frame)
        .forEach(file::bytes);
    return file(file.toBytes());
  }

  static void replay(Path file, IdentifiedContent content) {
    try (Recording recording = Recordings.open(file)) {
      Replayer replayer = new Replayer(recording, content);
      StageReplayer viewer = new StageReplayer(replayer);
      JournalEntry entry = replayer.step(Moment.END);
      for (int i = 0; i < MAX_ENTRIES && entry != null; i++, entry = replayer.step(Moment.END)) {
        viewer.accept(entry);
      }
      replayer.sim().digest();
    }
  }

  /** Each change is a place counted from either end, and the bits to flip there. */
  static void openChangedPack(ByteReader changes) throws IOException {
    Path copy = path("pack");
    if (stamp == null) {
      String identity = sample().identity();
      Files.copy(acrecall.assets.PackCache.ofUser(QUIET).pack(identity), copy);
      try (Dats dats = Dats.open(sample.folder())) {
        stamp = BakedPack.stamp(dats, identity);
      }
    }
    Bytes list = changes.ahead();
    flip(copy, list);
    try (BakedPack pack = BakedPack.open(copy, stamp, () -> {})) {
      pack.check(Runnable::run);
    } catch (BakedPack.UnusableException _) {
      // Rejecting bad input is correct.
    } finally {
      flip(copy, list);
    }
  }

  private static void flip(Path file, Bytes changes) throws IOException {
    try (RandomAccessFile bytes = new RandomAccessFile(file.toFile(), "rw")) {
      for (ByteReader in = new ByteReader(changes); in.remaining() >= 3; ) {
        long at = Math.floorMod(in.i16(), bytes.length());
        bytes.seek(at);
        int old = bytes.read();
        bytes.seek(at);
        bytes.write(old ^ in.u8());
      }
    }
  }
}
