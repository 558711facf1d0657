package acrecall.journal;

import acrecall.codec.BadInputException;
import acrecall.codec.MalformedException;
import acrecall.recording.Bookmark;
import acrecall.recording.Entry;
import acrecall.recording.FileTrouble;
import acrecall.recording.Header;
import acrecall.recording.Recording;
import acrecall.recording.Source;
import com.google.protobuf.InvalidProtocolBufferException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A journal or a packed file: a header, entries, and an end marker if it was closed cleanly. */
final class StoredRecording implements Recording {
  private final String name;
  private final Form form;
  private final Source source;
  private final RecordReader records;
  private final Header header;
  private long entries;
  private long micros;
  private boolean ended;
  private boolean hasEndMarker;
  private @Nullable String damage;

  StoredRecording(String name, Form form, Source source, RecordReader records) {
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

  private static Header readHeader(String name, RecordReader records) {
    try {
      ByteBuffer first = records.next();
      Stored.Record record = first == null ? null : Stored.Record.parseFrom(first);
      if (record == null || !record.hasHeader()) {
        throw new MalformedException("it has no header");
      }
      int version = record.getHeader().getFormatVersion();
      if (Integer.compareUnsigned(version, Header.FORMAT_VERSION) > 0) {
        throw new BadInputException(
            name
                + ": is in recording format "
                + Integer.toUnsignedString(version)
                + ", and this release reads up to "
                + Header.FORMAT_VERSION
                + ". Use a later release.");
      }
      return Records.header(record.getHeader());
    } catch (IOException | MalformedException e) {
      throw new BadInputException(
          name
              + ": is damaged at its start: "
              + FileTrouble.cause(e)
              + ". Nothing can be read; get another copy.",
          e);
    }
  }

  @Override
  public @Nullable Entry next() {
    if (ended) {
      return null;
    }
    try {
      Entry entry = read();
      ended = entry == null;
      return entry;
    } catch (InvalidProtocolBufferException e) {
      return stop("it is not a valid record");
    } catch (IOException | MalformedException e) {
      return stop(FileTrouble.cause(e));
    }
  }

  private @Nullable Entry read() throws IOException {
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
    Entry entry = Records.entry(record);
    if (entry instanceof Entry.Happened) {
      if (record.getMicros() < micros) {
        throw new MalformedException("its time runs backwards");
      }
      micros = record.getMicros();
    }
    entries++;
    return entry;
  }

  @Override
  public Bookmark bookmark(long read) {
    return records.bookmark(read);
  }

  @Override
  public void skipTo(Bookmark place) {
    try {
      // The header is record 0, and has been read.
      if (place.sequence() > 0) {
        records.skipTo(place);
        entries = place.sequence() - 1;
      }
    } catch (IOException e) {
      stop(FileTrouble.cause(e));
    }
    while (entries < place.entries() && next() != null) {
      // A packed file is entered at the start of a block.
    }
  }

  boolean hasEndMarker() {
    return hasEndMarker;
  }

  private @Nullable Entry stop(String cause) {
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
  public Header header() {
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
