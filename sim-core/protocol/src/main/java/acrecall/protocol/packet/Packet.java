package acrecall.protocol.packet;

import acrecall.codec.ByteReader;
import acrecall.codec.Bytes;
import acrecall.codec.MalformedException;
import acrecall.codec.annotations.Bits;
import acrecall.codec.annotations.Named;
import acrecall.codec.wire.Flag;
import acrecall.codec.wire.RestOfMessage;
import acrecall.codec.wire.U16;
import acrecall.codec.wire.U32;
import acrecall.codec.wire.Wire;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One datagram. {@link Checksum#seal} fills in the size and the checksum.
 *
 * @param sequence counts keyed packets from 2; a cleartext one repeats the last, or has 0
 * @param id the number that the server gave the sender
 * @param interval the sender's count of half seconds
 * @param iteration the generation of the connection
 */
@Wire
public record Packet(
    @U32 int sequence,
    @Named(PacketFlag.class) int flags,
    @Bits int checksum,
    @U16 int id,
    @U16 int interval,
    @U16 int size,
    @U16 int iteration,
    @Flag(PacketFlag.SERVER_SWITCH) OptionalHeader.@Nullable ServerSwitch serverSwitch,
    @Flag(PacketFlag.LOGIN_SERVER_ADDRESS) OptionalHeader.@Nullable Address loginServerAddress,
    @Flag(PacketFlag.REFERRAL) OptionalHeader.@Nullable Referral referral,
    @Flag(PacketFlag.REQUEST_RETRANSMIT) @Nullable List<@U32 Integer> requested,
    @Flag(PacketFlag.REJECT_RETRANSMIT) @Nullable List<@U32 Integer> rejected,
    @Flag(PacketFlag.ACK) @Nullable @U32 Integer ack,
    @Flag(PacketFlag.LOGIN_REQUEST) OptionalHeader.@Nullable LoginRequest loginRequest,
    @Flag(PacketFlag.WORLD_LOGIN_REQUEST) @Nullable @Bits Long worldLoginCookie,
    @Flag(PacketFlag.CONNECT_REQUEST) OptionalHeader.@Nullable ConnectRequest connectRequest,
    @Flag(PacketFlag.CONNECT_RESPONSE) @Nullable @Bits Long connectCookie,
    @Flag(PacketFlag.ERROR) OptionalHeader.@Nullable NetError error,
    @Flag(PacketFlag.ERROR_DISCONNECT) OptionalHeader.@Nullable NetError fatalError,
    @Flag(PacketFlag.KEEP_ALIVE) OptionalHeader.@Nullable KeepAlive keepAlive,
    @Flag(PacketFlag.TIME_SYNC) @Nullable Double gameSeconds,
    @Flag(PacketFlag.ECHO_REQUEST) @Nullable Float echoSeconds,
    @Flag(PacketFlag.ECHO_RESPONSE) OptionalHeader.@Nullable EchoResponse echoResponse,
    @Flag(PacketFlag.FLOW) OptionalHeader.@Nullable Flow flow,
    @Flag(PacketFlag.FRAGMENTS) @Nullable @RestOfMessage List<Fragment> fragments) {
  public static final int HEADER_BYTES = 20;

  /** The most that retail and ACE put after the header. */
  public static final int PAYLOAD_BYTES = 464;

  /** The most that ACE reads of a datagram; no server is known to send half as much again. */
  public static final int MAX_BYTES = 1024;

  private static final int UNDEFINED_FLAGS = 0xF0800000;

  /** Throws {@link MalformedException} unless every byte is accounted for. Checks no checksum. */
  public static Packet parse(Bytes datagram) {
    if (datagram.length() > MAX_BYTES) {
      throw new MalformedException(
          "it has " + datagram.length() + " bytes, and " + MAX_BYTES + " is the limit");
    }
    // Asheron's Fall counts a time sync twice in the size. The checksum tells that from a cut.
    if (!hasHeader(datagram) || datagram.u16(16) < datagram.length() - HEADER_BYTES) {
      throw new MalformedException("its header does not fit its " + datagram.length() + " bytes");
    }
    ByteReader in = new ByteReader(datagram);
    Packet packet = PacketCodec.read(in);
    if (in.remaining() > 0) {
      throw in.malformed("it should end");
    }
    List<Fragment> fragments = packet.fragmentsOrNone();
    for (int i = 0; i < fragments.size(); i++) {
      fragments.get(i).check();
    }
    return packet;
  }

  /** Whether the header could be this game's: a quick way to tell it from other traffic. */
  public static boolean looksLikeOne(Bytes datagram) {
    return hasHeader(datagram) && datagram.u16(16) == datagram.length() - HEADER_BYTES;
  }

  private static boolean hasHeader(Bytes datagram) {
    return datagram.length() >= HEADER_BYTES && (datagram.i32(4) & UNDEFINED_FLAGS) == 0;
  }

  public boolean has(int flag) {
    return (flags & flag) != 0;
  }

  public boolean isKeyed() {
    return has(PacketFlag.KEYED_CHECKSUM);
  }

  /** The sequence without a sign. */
  public long number() {
    return Integer.toUnsignedLong(sequence);
  }

  public List<Fragment> fragmentsOrNone() {
    return fragments == null ? List.of() : fragments;
  }
}
