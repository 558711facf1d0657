package acrecall.sandbox.transport;

import acrecall.codec.Bytes;
import acrecall.protocol.packet.Checksum;
import acrecall.protocol.packet.Endpoint;
import acrecall.protocol.packet.OptionalHeader;
import acrecall.protocol.packet.Packet;
import acrecall.protocol.packet.PacketCodec;
import acrecall.protocol.packet.PacketFlag;
import acrecall.sandbox.rules.ServerRule;
import acrecall.sandbox.rules.ViolationLog;
import java.util.List;
import java.util.SplittableRandom;

/** One client's connection: its handshake, reliability and timers. */
public final class ClientConnection {
  private static final long ACK_EVERY_MICROS = 2_000_000;
  private static final long TIME_SYNC_EVERY_MICROS = 20_000_000;
  private static final long FIRST_TIME_OUT_MICROS = 15_000_000;
  private static final long TIME_OUT_MICROS = 60_000_000;
  private static final int RETAIL_MAX_REQUESTED = 114;

  /**
   * The game's clock when the sandbox starts: some years into the world, at 0.4 of a sunny day. The
   * light begins to fade 48 minutes later.
   */
  private static final double FIRST_GAME_SECONDS = 280_804_083;

  /** A whole message from the client. */
  public record ReceivedMessage(int queue, Bytes bytes) {}

  /** The result of processing a datagram. */
  public enum Outcome {
    CONTINUE,
    DISCONNECTED,
    PROTOCOL_ERROR,
    SPEED_HACK
  }

  private final OptionalHeader.ConnectRequest connectRequest;
  private final ViolationLog violationLog;
  private final PacketSender sender;
  private final ChecksumKeySearch keys;
  private final ClientPacketOrderer packets;
  private final ClientMessageOrderer messages;
  private final SpeedHackCheck echoes = new SpeedHackCheck();
  private boolean connected;
  private long deadlineMicros;
  private long nextAckMicros;
  private long nextTimeSyncMicros;

  public ClientConnection(
      Endpoint client,
      int id,
      SplittableRandom random,
      long micros,
      ViolationLog violationLog,
      List<OutgoingDatagram> out) {
    this.violationLog = violationLog;
    connectRequest =
        new OptionalHeader.ConnectRequest(
            gameSeconds(micros), random.nextLong(), id, random.nextInt(), random.nextInt(), 0);
    sender = new PacketSender(client, connectRequest.serverSeed(), out);
    keys = new ChecksumKeySearch(connectRequest.clientSeed());
    packets = new ClientPacketOrderer(violationLog);
    messages = new ClientMessageOrderer(violationLog);
    deadlineMicros = micros + FIRST_TIME_OUT_MICROS;
    nextAckMicros = micros + ACK_EVERY_MICROS;
  }

  public int id() {
    return connectRequest.clientId();
  }

  public long cookie() {
    return connectRequest.cookie();
  }

  public boolean hasTimedOut(long micros) {
    return micros > deadlineMicros;
  }

  /** Sends the handshake cookie and the key seeds. */
  public void sendConnectRequest(long micros) {
    sender.sendCleartext(PacketCodec.builder().connectRequest(connectRequest), micros);
  }

  /** The client has sent its cookie to the second port. */
  public void connect() {
    connected = true;
    sender.useSecondPort();
  }

  public void send(int queue, Bytes message) {
    sender.queue(queue, message);
  }

  public void flush(long micros) {
    if (connected && micros >= nextTimeSyncMicros) {
      nextTimeSyncMicros = micros + TIME_SYNC_EVERY_MICROS;
      sender.sendKeyed(PacketCodec.builder().gameSeconds(gameSeconds(micros)), micros);
    }
    if (micros >= nextAckMicros) {
      nextAckMicros = micros + ACK_EVERY_MICROS;
      sender.sendCleartext(PacketCodec.builder().ack((int) packets.last()), micros);
    }
    sender.flush(micros);
  }

  /** Takes a packet sent to the first port, and adds the messages that are now due. */
  public Outcome receive(Bytes datagram, Packet packet, long micros, List<ReceivedMessage> into) {
    if (packet.isKeyed() && !keyIsGood(datagram, packet)) {
      return Outcome.CONTINUE;
    }
    if (packet.requested() != null && answerRequest(packet, packet.requested(), micros)) {
      return Outcome.CONTINUE;
    }
    if (packet.has(PacketFlag.DISCONNECT | PacketFlag.ERROR_DISCONNECT)) {
      return Outcome.DISCONNECTED;
    }
    if (packet.rejected() != null) {
      violationLog.reportViolation(ServerRule.R14, "it refused to resend " + packet.rejected());
    }
    if (packets.isTooFarAhead(packet)) {
      violationLog.reportViolation(
          ServerRule.R15,
          "packet " + packet.number() + " came while " + (packets.last() + 1) + " is missing");
      return Outcome.PROTOCOL_ERROR;
    }
    deadlineMicros = micros + TIME_OUT_MICROS;
    Outcome outcome = Outcome.CONTINUE;
    for (Packet ready : packets.admit(packet)) {
      if (ready.ack() != null) {
        sender.acknowledged(ready.ack());
      }
      if (ready.echoSeconds() != null && answerEcho(ready.echoSeconds(), micros)) {
        outcome = Outcome.SPEED_HACK;
      }
      messages.add(ready.fragmentsOrNone(), into);
    }
    List<Integer> wanted = packets.wanted(packet, micros);
    if (!wanted.isEmpty()) {
      sender.sendCleartext(PacketCodec.builder().requested(wanted), micros);
    }
    return outcome;
  }

  private boolean keyIsGood(Bytes datagram, Packet packet) {
    int key = Checksum.keyOf(datagram, packet);
    long position = keys.take(key);
    if (position != ChecksumKeySearch.NOT_FOUND) {
      packets.checkNumbering(packet, position);
    } else if (!packets.hasSeen(packet.number())) {
      violationLog.reportViolation(
          ServerRule.R7, "packet " + packet.number() + " has a wrong checksum or key");
    }
    return position != ChecksumKeySearch.NOT_FOUND;
  }

  /** Returns whether the packet has been consumed. */
  private boolean answerRequest(Packet packet, List<Integer> wanted, long micros) {
    if (packet.isKeyed()) {
      violationLog.reportViolation(ServerRule.R12, "a keyed request is not honoured");
      return false;
    }
    if (packet.flags() != PacketFlag.REQUEST_RETRANSMIT) {
      violationLog.reportViolation(ServerRule.R12, "what came with the request is discarded");
    }
    if (wanted.size() > RETAIL_MAX_REQUESTED) {
      violationLog.reportViolation(
          ServerRule.R12, "it asked for " + wanted.size() + " packets at once");
    }
    List<Integer> gone = sender.resend(wanted, micros);
    if (!gone.isEmpty()) {
      violationLog.reportViolation(
          ServerRule.R13, "packet " + gone.getFirst() + " is no longer kept");
    }
    return true;
  }

  private boolean answerEcho(float clientSeconds, long micros) {
    float held = (float) gameSeconds(micros) - clientSeconds;
    sender.sendKeyed(
        PacketCodec.builder().echoResponse(new OptionalHeader.EchoResponse(clientSeconds, held)),
        micros);
    return echoes.isCheating(clientSeconds, micros);
  }

  private static double gameSeconds(long micros) {
    return FIRST_GAME_SECONDS + micros / 1e6;
  }
}
