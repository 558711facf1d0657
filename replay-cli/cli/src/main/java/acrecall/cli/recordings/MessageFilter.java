package acrecall.cli.recordings;

import acrecall.codec.BadInputException;
import acrecall.codec.Hex;
import acrecall.export.ObjectIdCollector;
import acrecall.protocol.catalogue.Messages;
import acrecall.protocol.message.DecodedMessage;
import acrecall.protocol.message.Kind;
import acrecall.sim.SimOutputs;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Filters messages by their kind and subject. */
public final class MessageFilter {
  private final List<Predicate<Kind>> kinds = new ArrayList<>();
  private @Nullable Integer object;

  @Option(
      names = "--kind",
      paramLabel = "K",
      split = ",",
      description =
          "Only these kinds: F745, F7B0:00C9, F7B0 for all events, or a name such as CreateObject.")
  void setKinds(List<String> texts) {
    kinds.clear();
    texts.forEach(text -> kinds.add(kindNamed(text)));
  }

  @Option(
      names = "--object",
      paramLabel = "ID",
      description =
          "Only messages that name this object, such as 0x5000000A, or are events addressed to it.")
  void setObject(String text) {
    boolean hex = text.toLowerCase(Locale.ROOT).startsWith("0x");
    try {
      object =
          hex ? Integer.parseUnsignedInt(text.substring(2), 16) : Integer.parseUnsignedInt(text);
    } catch (NumberFormatException e) {
      throw new BadInputException(
          "'" + text + "' is not an object's id. Write it like 0x5000000A, or in decimal.", e);
    }
  }

  /** Null if any will do. */
  public @Nullable Predicate<Kind> kinds() {
    return kinds.stream().reduce(Predicate::or).orElse(null);
  }

  public @Nullable Integer object() {
    return object;
  }

  boolean accepts(SimOutputs.Seen message) {
    return (kinds.isEmpty() || kinds.stream().anyMatch(kind -> kind.test(message.kind())))
        && (object == null || names(message, object));
  }

  private static boolean names(SimOutputs.Seen message, int id) {
    DecodedMessage envelope = message.envelope();
    if (envelope != null) {
      return (id != 0 && envelope.object() == id)
          || ObjectIdCollector.of(id, sink -> Messages.show(sink, envelope.body()));
    }
    // With no layout to go by, any word of the message may be the id.
    return IntStream.range(1, message.bytes().length() / 4)
        .anyMatch(word -> message.bytes().i32(4 * word) == id);
  }

  /** Parses an opcode or a name. */
  public static Predicate<Kind> kindNamed(String text) {
    if (text.equalsIgnoreCase(Kind.UNKNOWN)
        || Messages.kinds().stream().anyMatch(kind -> kind.name().equalsIgnoreCase(text))) {
      return kind -> kind.name().equalsIgnoreCase(text);
    }
    Matcher opcodes =
        Pattern.compile("(?i)(?:0x)?(\\p{XDigit}{1,8})(?::(?:0x)?(\\p{XDigit}{1,8}))?")
            .matcher(text);
    if (!opcodes.matches()) {
      throw new BadInputException(
          "'"
              + text
              + "' is not a kind of message. Write an opcode such as F745 or F7B0:00C9, or a name that 'recall info' lists.");
    }
    String key =
        opcode(opcodes.group(1)) + (opcodes.group(2) == null ? "" : ":" + opcode(opcodes.group(2)));
    return kind -> (kind.key() + ":").startsWith(key + ":");
  }

  private static String opcode(String digits) {
    return Hex.opcode(Integer.parseUnsignedInt(digits, 16));
  }
}
