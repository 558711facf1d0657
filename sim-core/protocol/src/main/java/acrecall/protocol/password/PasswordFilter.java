package acrecall.protocol.password;

import acrecall.codec.Bytes;
import acrecall.codec.MalformedException;
import acrecall.protocol.packet.Checksum;
import acrecall.protocol.packet.Fragment;
import acrecall.protocol.packet.Packet;
import acrecall.protocol.packet.PacketCodec;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.SequencedSet;
import java.util.regex.Matcher;

/**
 * Masks {@link PasswordCommands} in the datagrams of one client, in either direction: as they are
 * sent or resent, and as a server repeats one that was said aloud. It looks for the text and not
 * for a kind of message, so a damaged datagram loses its password too.
 */
public final class PasswordFilter {
  private static final int MAX_CONTINUED = 256;
  private static final int GAME_ACTION = 0xF7B1;
  private static final int CHECKSUM_AT = 8;
  private static final long EACH_BYTE = 0x0101010101010101L;
  private static final int CASE_BIT = 0x20;
  private static final long LOWER_CASE = CASE_BIT * EACH_BYTE;

  /** ACE's help has lines such as "@passwd - Change your account password." */
  private static final String HELP_SEPARATOR = "- ";

  /** A message whose secret goes on after one of its fragments. */
  private record Continued(long messageId, int count) {}

  private final SequencedSet<Continued> continued = new LinkedHashSet<>();

  public PasswordFilter copy() {
    PasswordFilter copy = new PasswordFilter();
    copy.continued.addAll(continued);
    return copy;
  }

  /**
   * For a first reading of a capture, in which a command's later fragments may come before the one
   * that names it.
   */
  public void lookAhead(Bytes datagram) {
    int lastFullFragment = datagram.length() - Fragment.DATA_BYTES;
    if (lastFullFragment > Packet.HEADER_BYTES && datagram.i32(lastFullFragment) == GAME_ACTION) {
      apply(datagram);
    }
  }

  /** The datagram with the same length, and a checksum that is as good or as bad as it was. */
  public Bytes apply(Bytes datagram) {
    if (continued.isEmpty() && !mayNameACommand(datagram)) {
      return datagram;
    }
    Packet packet;
    try {
      packet = Packet.parse(datagram);
    } catch (MalformedException _) {
      return maskUnreadable(datagram);
    }
    if (packet.fragments() == null) {
      return datagram;
    }
    List<Fragment> masked = new ArrayList<>();
    for (Fragment fragment : packet.fragmentsOrNone()) {
      masked.add(fragment.withData(mask(fragment)));
    }
    return masked.equals(packet.fragments())
        ? datagram
        : Checksum.seal(
            PacketCodec.builder(packet).fragments(masked).build(),
            Checksum.keyOf(datagram, packet));
  }

  /** A field's text as it may be shown. A recording of release 0.1.0 can put a password in one. */
  public static String maskField(String text) {
    int start = PasswordCommands.secretStart(text);
    if (start < 0 || text.startsWith(HELP_SEPARATOR, start)) {
      return text;
    }
    int end = start + (int) text.chars().skip(start).takeWhile(c -> c >= ' ').count();
    return PasswordCommands.mask(text.substring(0, end)) + text.substring(end);
  }

  /** A field's bytes as they may be shown, such as a fragment that waits to be acknowledged. */
  public static Bytes maskField(Bytes bytes) {
    if (!mayNameACommand(bytes)) {
      return bytes;
    }
    byte[] masked = bytes.toArray();
    maskCommands(masked);
    return Bytes.wrap(masked);
  }

  /**
   * Spares nearly every datagram the parsing: each name has "sw" or "tc" in it, with a zero between
   * the two in UTF-16. It looks at eight places at a time.
   */
  private static boolean mayNameACommand(Bytes bytes) {
    int last = bytes.length() - Long.BYTES - 2;
    if (last < 0) {
      return true;
    }
    long found = pairsAt(bytes, last);
    for (int at = 0; at < last; at += Long.BYTES) {
      found |= pairsAt(bytes, at);
    }
    return (found & EACH_BYTE << 7) != 0 && hasPartOfAName(bytes);
  }

  /** Those pairs are in many words. A name has "asw", "ssw" or "ntc". */
  private static boolean hasPartOfAName(Bytes bytes) {
    for (int at = 2; at < bytes.length(); at++) {
      int stride = at >= 4 && bytes.u8(at - 1) == 0 ? 2 : 1;
      int last = bytes.u8(at) | CASE_BIT;
      if (last == 'w' || last == 'c') {
        int first = bytes.u8(at - 2 * stride) | CASE_BIT;
        int middle = bytes.u8(at - stride) | CASE_BIT;
        if (last == 'w'
            ? middle == 's' && (first == 'a' || first == 's')
            : middle == 't' && first == 'n') {
          return true;
        }
      }
    }
    return false;
  }

  private static long pairsAt(Bytes bytes, int at) {
    long first = bytes.i64(at) | LOWER_CASE;
    long second = bytes.i64(at + 1) | LOWER_CASE;
    long third = bytes.i64(at + 2) | LOWER_CASE;
    return pairs(first, 's', second, 'w')
        | pairs(first, 's', third, 'w')
        | pairs(first, 't', second, 'c')
        | pairs(first, 't', third, 'c');
  }

  /** Some byte of the result has its top bit set if the words have these letters in one place. */
  private static long pairs(long first, char firstLetter, long second, char secondLetter) {
    long differences = (first ^ firstLetter * EACH_BYTE) | (second ^ secondLetter * EACH_BYTE);
    return (differences - EACH_BYTE) & ~differences;
  }

  private Bytes mask(Fragment fragment) {
    byte[] data = fragment.data().toArray();
    var message = new Continued(fragment.messageId(), fragment.count());
    if (fragment.index() > 0 && continued.contains(message)) {
      maskText(data, 0);
    }
    if (maskCommands(data) && fragment.index() + 1 < fragment.count()) {
      continued.add(message);
      if (continued.size() > MAX_CONTINUED) {
        continued.removeFirst();
      }
    } else if (fragment.index() == 0) {
      // Each session counts its messages from the start.
      continued.remove(message);
    }
    return Bytes.wrap(data);
  }

  /** The checksum goes too, since it is a sum over the password. */
  private static Bytes maskUnreadable(Bytes datagram) {
    byte[] masked = datagram.toArray();
    maskCommands(masked);
    if (Bytes.wrap(masked).equals(datagram)) {
      return datagram;
    }
    Arrays.fill(masked, CHECKSUM_AT, Math.min(masked.length, CHECKSUM_AT + 4), (byte) 0);
    return Bytes.wrap(masked);
  }

  /** Says whether a secret reaches the end of the bytes. A text begins after its length. */
  private static boolean maskCommands(byte[] bytes) {
    maskUtf16Commands(bytes);
    String text = new String(bytes, StandardCharsets.ISO_8859_1);
    Matcher prefix = PasswordCommands.PREFIX.matcher(text);
    for (int at = 1; at < bytes.length; at++) {
      if (isText(bytes[at])
          && !isText(bytes[at - 1])
          && prefix.region(at, bytes.length).lookingAt()
          && !text.startsWith(HELP_SEPARATOR, prefix.end())) {
        at = maskText(bytes, prefix.end());
        if (at == bytes.length) {
          return true;
        }
      }
    }
    return false;
  }

  /** A line in a chat room is UTF-16, after a length that is not zero. */
  private static void maskUtf16Commands(byte[] bytes) {
    for (int at = 1; at + 1 < bytes.length; at++) {
      if (bytes[at - 1] == 0 || (bytes[at] != '@' && bytes[at] != '/') || bytes[at + 1] != 0) {
        continue;
      }
      String text = new String(bytes, at, (bytes.length - at) & ~1, StandardCharsets.UTF_16LE);
      int start = PasswordCommands.secretStart(text);
      for (int i = start; start >= 0 && i < text.length() && text.charAt(i) >= ' '; i++) {
        bytes[at + 2 * i] = PasswordCommands.MASK;
        bytes[at + 2 * i + 1] = 0;
      }
    }
  }

  /** Gives the end of the text. */
  private static int maskText(byte[] bytes, int from) {
    int at = from;
    while (at < bytes.length && isText(bytes[at])) {
      bytes[at++] = PasswordCommands.MASK;
    }
    return at;
  }

  private static boolean isText(byte value) {
    return (value & 0xFF) >= ' ';
  }
}
