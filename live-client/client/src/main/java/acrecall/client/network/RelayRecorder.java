package acrecall.client.network;

import acrecall.codec.Bytes;
import acrecall.protocol.packet.Credentials;
import acrecall.protocol.packet.Packet;
import acrecall.protocol.password.PasswordFilter;
import acrecall.recording.JournalEntry;
import acrecall.recording.RecordingHeader;
import acrecall.recording.RecordingOrigin;
import acrecall.replay.Recorder;
import acrecall.sim.SimOutputs;
import acrecall.sim.event.Event;
import java.time.Instant;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Records what a relay passes on as a capture of its client, without passwords. */
public final class RelayRecorder {
  private static final String ORIGIN = "a relay";
  private static final long POLL_NANOS = 1_000_000_000L / Event.TICKS_PER_SECOND;

  /** A relay does not know its count of records until it ends. */
  private static final long UNKNOWN_RECORDS = 0;

  private final Function<RecordingHeader, Recorder> start;
  private final PasswordFilter passwords = new PasswordFilter();
  private final SimOutputs outputs = new SimOutputs();
  private @Nullable Recorder recorder;
  private long firstNanos;
  private long ticks;
  private long records;

  /** Takes what begins the recording, which is called at the first datagram. */
  public RelayRecorder(Function<RecordingHeader, Recorder> start) {
    this.start = start;
  }

  /** Runs until it is told to stop, finishes the recording, and returns its count of datagrams. */
  public long run(Relay relay, BooleanSupplier stop) {
    try {
      for (Relay.Passed next = relay.poll(POLL_NANOS);
          next != null || !stop.getAsBoolean();
          next = relay.poll(POLL_NANOS)) {
        if (next != null) {
          record(next);
        }
        if (stop.getAsBoolean()) {
          relay.close();
        }
      }
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
    if (recorder != null) {
      tick(recorder);
      recorder.finish(
          relay.unrecorded() == 0
              ? null
              : relay.unrecorded() + " datagrams came faster than they could be recorded");
    }
    return records;
  }

  private void record(Relay.Passed datagram) {
    if (recorder == null) {
      firstNanos = datagram.nanos();
      recorder =
          start.apply(
              RecordingHeader.of(
                  0,
                  Instant.now(),
                  new RecordingOrigin.Captured(ORIGIN, datagram.client(), UNKNOWN_RECORDS, 0, 0)));
    }
    long micros = (datagram.nanos() - firstNanos) / 1000;
    while (Event.Tick.microsOf(ticks + 1) <= micros) {
      tick(recorder);
    }
    Bytes whole = datagram.bytes();
    Bytes bytes =
        passwords.apply(
            Credentials.blank(whole.slice(0, Math.min(whole.length(), 2 * Packet.MAX_BYTES))));
    apply(
        recorder,
        datagram.toServer()
            ? new Event.CapturedSend(micros, datagram.server(), bytes)
            : new Event.Received(micros, datagram.server(), bytes),
        ++records);
  }

  private void tick(Recorder to) {
    apply(to, new Event.Tick(Event.Tick.microsOf(++ticks)), records + 1);
  }

  private void apply(Recorder to, Event event, long record) {
    outputs.clear();
    to.apply(new JournalEntry.Happened(event, record, 0), outputs);
  }
}
