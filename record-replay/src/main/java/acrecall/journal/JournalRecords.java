package acrecall.journal;

import acrecall.codec.Bytes;
import acrecall.codec.MalformedException;
import acrecall.protocol.packet.Endpoint;
import acrecall.recording.BuildVersion;
import acrecall.recording.CommandOrigin;
import acrecall.recording.JournalEntry;
import acrecall.recording.RecordingHeader;
import acrecall.recording.RecordingOrigin;
import acrecall.sim.event.Commands;
import acrecall.sim.event.Event;
import acrecall.sim.movement.SimulationProfile;
import com.google.protobuf.ByteString;
import com.google.protobuf.UnsafeByteOperations;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns entries into Protobuf records and back. */
final class JournalRecords {
  /** Half of what Chronicle can append at our block size. */
  static final int MAX_BYTES = 1 << 15;

  private JournalRecords() {}

  static Stored.Record of(RecordingHeader header) {
    var stored =
        Stored.Header.newBuilder()
            .setFormatVersion(header.formatVersion())
            .setVersion(header.build().version())
            .setCommit(header.build().commit())
            .setContent(header.content())
            .setSeed(header.seed())
            .setViewFromMicros(header.viewFromMicros())
            .setScrubbed(header.scrubbed())
            .setSimulation(
                switch (header.simulation()) {
                  case FULL -> Stored.Simulation.FULL;
                  case NEARBY -> Stored.Simulation.NEARBY;
                })
            .setStartEpochMicros(ChronoUnit.MICROS.between(Instant.EPOCH, header.start()));
    switch (header.origin()) {
      case RecordingOrigin.Live live -> stored.setLive(live.description());
      case RecordingOrigin.Captured capture ->
          stored.setCapture(
              Stored.Capture.newBuilder()
                  .setFile(capture.file())
                  .setClient(new EndpointRecords().of(capture.client()))
                  .setRecords(capture.records())
                  .setCutDatagrams(capture.cutDatagrams())
                  .setUnreadableFrames(capture.unreadableFrames()));
    }
    return Stored.Record.newBuilder().setHeader(stored).build();
  }

  static Stored.Record of(JournalEntry entry) {
    return of(entry, Stored.Record.newBuilder(), new EndpointRecords());
  }

  /** Takes an empty builder, which a writer uses again for each record. */
  static Stored.Record of(
      JournalEntry entry, Stored.Record.Builder record, EndpointRecords endpoints) {
    return (switch (entry) {
          case JournalEntry.Happened happened ->
              of(happened.event(), record, endpoints)
                  .setCaptureRecord(happened.record())
                  .setCommandOrigin(
                      switch (happened.origin()) {
                        case UNKNOWN -> Stored.CommandOrigin.UNKNOWN;
                        case STAGE -> Stored.CommandOrigin.STAGE;
                        case HOST -> Stored.CommandOrigin.HOST;
                      })
                  .setCaptureClockOffset(happened.clockOffsetMicros());
          case JournalEntry.RawInput input ->
              record
                  .setMicros(input.micros())
                  .setInput(ByteString.copyFrom(input.encoded().buffer()));
          case JournalEntry.Mark mark ->
              record.setMicros(mark.micros()).setMark(Stored.Mark.getDefaultInstance());
          case JournalEntry.Sent sent ->
              record.setSent(of(endpoints.of(sent.to()), sent.datagram()));
          case JournalEntry.StateDigest state -> record.setStateDigest(state.digest());
          case JournalEntry.Check check -> record.setCheck(CheckRecords.of(check));
          case JournalEntry.Frame frame -> record.setFrame(storedFrame(frame));
        })
        .build();
  }

  private static Stored.Record.Builder of(
      Event event, Stored.Record.Builder record, EndpointRecords endpoints) {
    record.setMicros(event.micros());
    return switch (event) {
      case Event.Tick _ -> record.setTick(Stored.Tick.getDefaultInstance());
      case Event.Received received ->
          record.setReceived(of(endpoints.of(received.from()), received.datagram()));
      case Event.CapturedSend captured ->
          record.setOverheard(of(endpoints.of(captured.to()), captured.datagram()));
      case Event.Commanded commanded ->
          record.setCommand(ByteString.copyFrom(Commands.encode(commanded.command()).buffer()));
    };
  }

  /** Bytes never change, so the record need not copy them. */
  private static Stored.Datagram.Builder of(Stored.Endpoint server, Bytes datagram) {
    return Stored.Datagram.newBuilder()
        .setServer(server)
        .setPayload(datagram.withArray(UnsafeByteOperations::unsafeWrap));
  }

  private static Stored.Frame.Builder storedFrame(JournalEntry.Frame frame) {
    var stored =
        Stored.Frame.newBuilder()
            .setTickFraction(frame.tickFraction())
            .setWidth(frame.width())
            .setHeight(frame.height())
            .setCamera(frame.camera())
            .setSceneDigest(frame.sceneDigest());
    if (frame.resident() != null) {
      stored.setResident(Stored.Frame.Landblocks.newBuilder().addAllIds(frame.resident()));
    }
    JournalEntry.Pixels pixels = frame.pixels();
    return pixels == null
        ? stored
        : stored.setPixels(
            Stored.Frame.Pixels.newBuilder().setDigest(pixels.digest()).setDriver(pixels.driver()));
  }

  static Stored.Record end(@Nullable String damage) {
    return Stored.Record.newBuilder()
        .setEnd(Stored.End.newBuilder().setDamage(damage == null ? "" : damage))
        .build();
  }

  static RecordingHeader header(Stored.Header header) {
    Stored.Capture capture = header.getCapture();
    return new RecordingHeader(
        header.getFormatVersion(),
        new BuildVersion(header.getVersion(), header.getCommit()),
        header.getContent(),
        header.getSeed(),
        Instant.EPOCH.plus(header.getStartEpochMicros(), ChronoUnit.MICROS),
        header.hasCapture()
            ? new RecordingOrigin.Captured(
                capture.getFile(),
                endpoint(capture.getClient()),
                capture.getRecords(),
                capture.getCutDatagrams(),
                capture.getUnreadableFrames())
            : new RecordingOrigin.Live(header.getLive()),
        Math.max(0, header.getViewFromMicros()),
        header.getScrubbed(),
        header.getSimulation() == Stored.Simulation.NEARBY
            ? SimulationProfile.NEARBY
            : SimulationProfile.FULL);
  }

  /**
   * Throws {@link MalformedException} for a record that is no entry, or none that this build knows.
   */
  static JournalEntry entry(Stored.Record record) {
    long micros = record.getMicros();
    return switch (record.getKindCase()) {
      case TICK -> happened(record, new Event.Tick(micros));
      case RECEIVED ->
          happened(
              record,
              new Event.Received(
                  micros,
                  endpoint(record.getReceived().getServer()),
                  bytes(record.getReceived().getPayload())));
      case OVERHEARD ->
          happened(
              record,
              new Event.CapturedSend(
                  micros,
                  endpoint(record.getOverheard().getServer()),
                  bytes(record.getOverheard().getPayload())));
      case COMMAND ->
          happened(
              record, new Event.Commanded(micros, Commands.decode(bytes(record.getCommand()))));
      case SENT ->
          new JournalEntry.Sent(
              endpoint(record.getSent().getServer()), bytes(record.getSent().getPayload()));
      case STATE_DIGEST -> new JournalEntry.StateDigest(record.getStateDigest());
      case CHECK -> CheckRecords.entry(record.getCheck());
      case INPUT -> new JournalEntry.RawInput(micros, bytes(record.getInput()));
      case MARK -> new JournalEntry.Mark(micros);
      case FRAME -> frame(record.getFrame());
      case HEADER, END -> throw new MalformedException("a header or an end marker is out of place");
      case KIND_NOT_SET ->
          throw new MalformedException("it is of a kind that only a later release knows");
    };
  }

  private static JournalEntry happened(Stored.Record record, Event event) {
    CommandOrigin origin =
        switch (record.getCommandOrigin()) {
          case STAGE -> CommandOrigin.STAGE;
          case HOST -> CommandOrigin.HOST;
          case UNKNOWN, UNRECOGNIZED -> CommandOrigin.UNKNOWN;
        };
    return new JournalEntry.Happened(
        event, record.getCaptureRecord(), record.getCaptureClockOffset(), origin);
  }

  private static JournalEntry frame(Stored.Frame frame) {
    return new JournalEntry.Frame(
        frame.getTickFraction(),
        frame.getWidth(),
        frame.getHeight(),
        frame.getCamera(),
        frame.hasResident() ? List.copyOf(frame.getResident().getIdsList()) : null,
        frame.getSceneDigest(),
        frame.hasPixels()
            ? new JournalEntry.Pixels(frame.getPixels().getDigest(), frame.getPixels().getDriver())
            : null);
  }

  private static Endpoint endpoint(Stored.Endpoint endpoint) {
    int length = endpoint.getAddress().size();
    if ((length != 4 && length != 16) || endpoint.getPort() >>> 16 != 0) {
      throw new MalformedException("it holds an impossible address");
    }
    return Endpoint.of(endpoint.getAddress().toByteArray(), endpoint.getPort());
  }

  private static Bytes bytes(ByteString bytes) {
    return Bytes.wrap(bytes.toByteArray());
  }
}
