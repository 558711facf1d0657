package acrecall.journal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import acrecall.codec.BadInputException;
import acrecall.codec.Bytes;
import acrecall.protocol.packet.Endpoint;
import acrecall.recording.EntryWriter;
import acrecall.recording.JournalEntry;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import net.openhft.chronicle.queue.ChronicleQueue;
import net.openhft.chronicle.queue.ExcerptTailer;
import net.openhft.chronicle.wire.DocumentContext;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class JournalTest {
  private final List<JournalEntry> entries = Samples.first(2000);
  @TempDir Path folder;

  private byte[] writeJournal() throws IOException {
    Samples.write(Journal.create(folder, Samples.HEADER), entries);
    return Files.readAllBytes(queueFile());
  }

  private Path queueFile() {
    return folder.resolve(Journal.QUEUE_FILE);
  }

  /** Where an entry's document starts: its length word, before the CRC and the sequence. */
  private int offsetOf(int entry, byte[] file) {
    String record =
        new String(
            JournalRecords.of(entries.get(entry)).toByteArray(), StandardCharsets.ISO_8859_1);
    return new String(file, StandardCharsets.ISO_8859_1).indexOf(record) - Journal.RECORD_AT - 4;
  }

  @Test
  void everyKindOfEntryComesBackAndReadingChangesNothing() throws IOException {
    byte[] written = writeJournal();
    var modified = Files.getLastModifiedTime(queueFile());

    assertThat(Samples.read(folder)).isEqualTo(new Samples(entries, Optional.empty()));

    assertThat(queueFile()).hasBinaryContent(written);
    assertThat(Files.getLastModifiedTime(queueFile())).isEqualTo(modified);
    assertThat(written.length).isLessThan(1 << 20);
    assertThat(folder.toFile().listFiles()).allMatch(file -> Journal.isPart(file.toPath()));
  }

  /** Windows refuses to rename or delete a folder while a file in it is open or mapped. */
  @Test
  @EnabledOnOs(OS.LINUX)
  void aClosedJournalHoldsNoFile() throws IOException {
    for (int i = 0; i < 10; i++) {
      Path journal = folder.toRealPath().resolve("journal" + i);
      EntryWriter writer = Journal.create(journal, Samples.HEADER);
      assertThat(heldFiles()).contains(journal.toString());

      writer.close();

      assertThat(heldFiles().lines()).noneMatch(line -> line.contains(journal.toString()));
    }
  }

  /** Its pages are flushed on Windows only once they are unmapped. */
  @Test
  @EnabledOnOs(OS.LINUX)
  void aFinishedJournalIsNoLongerMapped() throws IOException {
    String path = folder.toRealPath().toString();
    try (EntryWriter writer = Journal.create(folder, Samples.HEADER)) {
      writer.finish(null);

      assertThat(heldFiles().lines()).noneMatch(line -> line.contains(path));
    }
  }

  private static String heldFiles() throws IOException {
    StringBuilder held = new StringBuilder();
    for (File descriptor : new File("/proc/self/fd").listFiles()) {
      held.append(descriptor.getCanonicalPath()).append('\n');
    }
    return held.append(Files.readString(Path.of("/proc/self/maps"))).toString();
  }

  @Test
  void chroniclesOwnReaderFindsTheSameRecords() throws IOException {
    writeJournal();
    List<JournalEntry> found = new ArrayList<>();

    try (ChronicleQueue queue = QueueWriter.builder(folder).readOnly(true).build();
        ExcerptTailer tailer = queue.createTailer()) {
      tailer.readingDocument().close();
      for (int i = 0; i < entries.size(); i++) {
        try (DocumentContext document = tailer.readingDocument()) {
          found.add(
              JournalRecords.entry(
                  Stored.Record.parseFrom(
                      document.wire().bytes().readSkip(Journal.RECORD_AT).toByteArray())));
        }
      }
    }

    assertThat(found).isEqualTo(entries);
  }

  @Test
  void theLargestRecordFitsWhereverItFalls() throws IOException {
    List<JournalEntry> large =
        Collections.nCopies(
            40, new JournalEntry.Sent(Endpoint.loopback(1), Bytes.ofHex("ab".repeat(32_700))));

    Samples.write(Journal.create(folder, Samples.HEADER), large);

    assertThat(Samples.read(folder)).isEqualTo(new Samples(large, Optional.empty()));
  }

  @Test
  void anyFlippedBitOfARecordIsNoticedAtThatRecord() throws IOException {
    byte[] file = writeJournal();
    int start = offsetOf(41, file);
    int end =
        start + 4 + Journal.RECORD_AT + JournalRecords.of(entries.get(41)).getSerializedSize();
    for (int bit = 8 * start; bit < 8 * end; bit++) {
      byte[] changed = file.clone();
      changed[bit / 8] ^= (byte) (1 << bit % 8);
      Files.write(queueFile(), changed);

      assertThat(Samples.read(folder).assertDamagedAfterAStartOf(entries)).isEqualTo(41);
    }
  }

  @Test
  void aCutFileIsReadUpToItsLastWholeRecord() throws IOException {
    byte[] file = writeJournal();
    for (int into : new int[] {0, 2, 9}) {
      Files.write(queueFile(), Arrays.copyOf(file, offsetOf(1001, file) + into));

      assertThat(Samples.read(folder).assertDamagedAfterAStartOf(entries)).isEqualTo(1001);
    }
  }

  @Test
  void anEmptyQueueFileIsRefused() throws IOException {
    Files.createFile(queueFile());

    assertThatThrownBy(() -> Samples.read(folder))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("has no header");
  }

  @Test
  void aJournalIsNeverWrittenOver() throws IOException {
    writeJournal();

    assertThatThrownBy(() -> Journal.create(folder, Samples.HEADER))
        .hasMessageContaining("already holds a journal");
  }

  @Test
  void writingStopsBeforeTheDiskIsFull() throws IOException {
    EntryWriter writer =
        Journal.create(folder, Samples.HEADER, () -> 750_000 - queueFile().toFile().length());

    assertThatThrownBy(() -> Samples.write(writer, entries)).hasMessage("the disk is full");
    assertThat(Samples.read(folder).assertDamagedAfterAStartOf(entries)).isPositive();
  }

  @Test
  @Timeout(120)
  void aKilledWriterLosesNoEntryThatItHadAppended() throws Exception {
    List<String> command =
        new ArrayList<>(List.of(ProcessHandle.current().info().command().orElseThrow()));
    command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
    command.addAll(
        List.of(
            "-cp",
            System.getProperty("java.class.path"),
            BusyWriter.class.getName(),
            folder.toString()));
    Process writer = new ProcessBuilder(command).redirectErrorStream(true).start();
    try (BufferedReader said = writer.inputReader()) {
      assertThat(said.readLine()).isEqualTo("appended");
    } finally {
      writer.destroyForcibly().waitFor();
    }

    Samples read = Samples.read(folder);

    assertThat(read.assertDamagedAfterAStartOf(Samples.first(read.entries().size())))
        .isGreaterThanOrEqualTo(BusyWriter.PROMISED);
    assertThat(read.damage().orElseThrow()).contains("no end marker");
  }

  /** Says when it has appended the promised entries, and goes on appending until it is killed. */
  static final class BusyWriter {
    static final int PROMISED = 5000;

    private BusyWriter() {}

    public static void main(String[] args) throws Exception {
      EntryWriter journal = Journal.create(Path.of(args[0]), Samples.HEADER);
      for (int i = 0; i < 40 * PROMISED; i++) {
        journal.append(Samples.entry(i));
        if (i + 1 == PROMISED) {
          System.out.println("appended");
        }
      }
      Thread.sleep(Duration.ofMinutes(1));
    }
  }
}
