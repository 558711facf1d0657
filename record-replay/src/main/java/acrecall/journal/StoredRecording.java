package acrecall.journal;

import acrecall.codec.BadInputException;
import acrecall.codec.MalformedException;
import acrecall.recording.IoErrors;
import acrecall.recording.JournalEntry;
import acrecall.recording.Recording;
import acrecall.recording.RecordingHeader;
import acrecall.recording.RecordingPosition;
import acrecall.recording.RecordingSource;
import com.google.protobuf.InvalidProtocolBufferException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A journal or a packed file: a header, entries, and an end marker if it was closed cleanly. */
final class StoredRecording implements Recording {
  private final String name;
  private final Form form;
  private final RecordingSource source;
  private final StoredRecordReader records;
  private final RecordingHeader header;
  private long entries;
  private long micros;
  private boolean ended;
  private boolean hasEndMarker;
  private @Nullable String damage;

  StoredRecording(String name, Form form, RecordingSource source, StoredRecordReader records) {
    this.name = name;
    this.form = form;
    this.source = source;
    this.records = records;
    try {
      header = readHeader(name, records);
    } catch (BadInputException e) {
      source.close();
      throw e;
    }
  }

  private static RecordingHeader readHeader(String name, StoredRecordReader records) {
    try {
      ByteBuffer first = records.next();
      Stored.Record record = first == null ? null : Stored.Record.parseFrom(first);
      if (record == null || !record.hasHeader()) {
        throw new MalformedException("it has no header");
      }
      int version = record.getHeader().getFormatVersion();
      if (Integer.compareUnsigned(version, RecordingHeader.FORMAT_VERSION) > 0) {
        throw new BadInputException(
            name
                + ": is in recording format "
                + Integer.toUnsignedString(version)
                + ", and this release reads up to "
                + RecordingHeader.FORMAT_VERSION
                + ". Use a later release.");
      }
      if (record.getHeader().getSimulation() == Stored.Simulation.UNRECOGNIZED) {
        throw new BadInputException(
            name
                + ": was made with a simulation profile that this release lacks. Use a later release.");
      }
      return JournalRecords.header(record.getHeader());
    } catch (IOException | MalformedException e) {
      throw new BadInputException(
          name
              + ": is damaged at its start: "
              + IoErrors.cause(e)
              + ". Nothing can be read; get another copy.",
          e);
    }
  }

  @Override
  public @Nullable JournalEntry next() {
    if (ended) {
      return null;
    }
    try {
      JournalEntry entry = read();
      ended = entry == null;
      return entry;
    } catch (InvalidProtocolBufferException e) {
      return stop("it is not a valid record");
    } catch (IOException | MalformedException e) {
      return stop(IoErrors.cause(e));
    }
  }

  private @Nullable JournalEntry read() throws IOException {
    ByteBuffer bytes = records.next();
    if (bytes == null) {
      throw new MalformedException(
          "there is no end marker, so the recording was cut short, or its writer was stopped or is still running");
    }
    Stored.Record record = Stored.Record.parseFrom(bytes);
    if (record.hasEnd()) {
      hasEndMarker = true;
      if (records.next() != null) {
        throw new MalformedException("more follows the end marker");
      }
      String inherited = record.getEnd().getDamage();
      damage = inherited.isEmpty() ? null : name + ": was written incomplete. " + inherited;
      return null;
    }
    JournalEntry entry = JournalRecords.entry(record);
    if (entry instanceof JournalEntry.Happened) {
      if (record.getMicros() < micros) {
        throw new MalformedException("its time runs backwards");
      }
      micros = record.getMicros();
    }
    entries++;
    return entry;
  }

  @Override
  public RecordingPosition bookmark(long read) {
    return records.bookmark(read);
  }

  @Override
  public void skipTo(RecordingPosition place) {
    try {
      // The header is record 0, and has been read.
      if (place.sequence() > 0) {
        records.skipTo(place);
        entries = place.sequence() - 1;
      }
    } catch (IOException e) {
      stop(IoErrors.cause(e));
    }
    while (entries < place.entries() && next() != null) {
      // A packed file is entered at the start of a block.
    }
  }

  boolean hasEndMarker() {
    return hasEndMarker;
  }

  private @Nullable JournalEntry stop(String cause) {
    ended = true;
    damage =
        name
            + ", entry "
            + (entries + 1)
            + ": "
            + cause
            + ". The "
            + entries
            + " before it were read.";
    return null;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public Form form() {
    return form;
  }

  @Override
  public RecordingHeader header() {
    return header;
  }

  @Override
  public Optional<String> damage() {
    return Optional.ofNullable(damage);
  }

  @Override
  public double progress() {
    return source.file().progress();
  }

  @Override
  public void close() {
    source.close();
  }
}
