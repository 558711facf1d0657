package acrecall.journal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import acrecall.codec.BadInputException;
import acrecall.recording.BuildVersion;
import acrecall.recording.EntryWriter;
import acrecall.recording.JournalEntry;
import acrecall.recording.RecordingHeader;
import acrecall.recording.RecordingOrigin;
import acrecall.replay.Recordings;
import com.github.luben.zstd.ZstdInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PackedFileTest {
  @TempDir Path folder;

  private Path file() {
    return folder.resolve("any name");
  }

  private byte[] pack(List<JournalEntry> entries) throws IOException {
    Samples.write(PackedFile.create(file(), Samples.HEADER), entries);
    return Files.readAllBytes(file());
  }

  /** How many entries are read of a damaged file; none if it is refused. */
  private int salvaged(byte[] damaged, List<JournalEntry> written) throws IOException {
    Files.write(file(), damaged);
    try {
      return Samples.read(file()).assertDamagedAfterAStartOf(written);
    } catch (BadInputException refused) {
      return 0;
    }
  }

  @Test
  void everyKindOfEntryComesBack() throws IOException {
    pack(Samples.first(2000));

    assertThat(Samples.read(file())).isEqualTo(new Samples(Samples.first(2000), Optional.empty()));
  }

  @Test
  void plainZstdUnpacksIt() throws IOException {
    pack(Samples.first(2000));

    int records = 0;
    try (InputStream unpacked = new ZstdInputStream(Files.newInputStream(file()))) {
      while (Stored.Record.parseDelimitedFrom(unpacked) != null) {
        records++;
      }
    }

    assertThat(records).isEqualTo(2002);
  }

  @Test
  void noFlippedBitAndNoCutGoesUnnoticed() throws IOException {
    List<JournalEntry> entries = Samples.first(2);
    byte[] whole = pack(entries);
    for (int bit = 0; bit < 8 * whole.length; bit++) {
      byte[] changed = whole.clone();
      changed[bit / 8] ^= (byte) (1 << bit % 8);
      assertThat(salvaged(changed, entries)).isZero();
    }
    for (int length = 0; length < whole.length; length++) {
      assertThat(salvaged(Arrays.copyOf(whole, length), entries)).isZero();
    }
    assertThat(salvaged(Arrays.copyOf(whole, whole.length + 1), entries)).isEqualTo(2);
  }

  @Test
  void damageCostsOnlyTheBlockThatItIsIn() throws IOException {
    List<JournalEntry> entries = Samples.first(8000);
    byte[] whole = pack(entries);

    assertThat(salvaged(Arrays.copyOf(whole, whole.length / 2), entries)).isBetween(3600, 4050);
  }

  @Test
  void damageIsHandedOnToACopy() throws IOException {
    try (EntryWriter writer = PackedFile.create(file(), Samples.HEADER)) {
      writer.finish("town.pcap, record 812: the file is cut short.");
    }

    assertThat(Samples.read(file()).damage().orElseThrow()).contains("record 812");
  }

  @Test
  void timeThatRunsBackwardsIsDamage() throws IOException {
    pack(List.of(Samples.entry(8), Samples.entry(0)));

    assertThat(Samples.read(file()).damage().orElseThrow())
        .contains("entry 2: its time runs backwards");
  }

  @Test
  void aLaterFormatIsRefusedAsSuch() throws IOException {
    RecordingHeader later =
        new RecordingHeader(
            3, BuildVersion.current(), "none", 0, Instant.EPOCH, new RecordingOrigin.Live("demo"));
    Samples.write(PackedFile.create(file(), later), List.of());

    assertThatThrownBy(() -> Recordings.open(file()))
        .hasMessageContainingAll("format 3", "later release");
  }
}
