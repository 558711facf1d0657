package acrecall.research;

import acrecall.fields.FieldValues;
import acrecall.protocol.message.Kind;
import acrecall.recording.Recording;
import acrecall.sim.SimOutputs;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SequencedMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Which kinds of message a recording has, in the order of their first appearance, and which fields
 * they were seen with.
 */
public record TrafficProfile(SequencedMap<String, Usage> kinds) {
  /** One kind in one recording. */
  public static final class Usage {
    private final LocatedMessage first;
    private final Map<String, Long> fields = new LinkedHashMap<>();
    private long count;

    private Usage(LocatedMessage first) {
      this.first = first;
    }

    public LocatedMessage first() {
      return first;
    }

    public String name() {
      return first.kind().name();
    }

    public long count() {
      return count;
    }

    /**
     * How many of the messages had each field or group. A place in a list and an id as a key are
     * {@code *}.
     */
    public Map<String, Long> fields() {
      return fields;
    }
  }

  /** Keyed like {@code in F7B0:00C9}. */
  public static TrafficProfile of(Recording recording) {
    SequencedMap<String, Usage> kinds = new LinkedHashMap<>();
    TrafficReader.messages(
        recording,
        located -> {
          SimOutputs.Seen message = located.decode();
          Kind kind = message.kind();
          Usage usage =
              kinds.computeIfAbsent(
                  RecordingStats.directionOf(kind) + " " + kind.key(), _ -> new Usage(located));
          usage.count++;
          FieldValues.of(sink -> LocatedMessage.show(sink, message)).keySet().stream()
              .map(path -> path.replaceAll("(?<=\\.)(\\d+|0x\\p{XDigit}+)(?=\\.|$)", "*"))
              .flatMap(TrafficProfile::withItsGroups)
              .distinct()
              .forEach(path -> usage.fields.merge(path, 1L, Long::sum));
        });
    return new TrafficProfile(kinds);
  }

  public TrafficProfile only(Predicate<Kind> wanted) {
    SequencedMap<String, Usage> kept = new LinkedHashMap<>(kinds);
    kept.values().removeIf(usage -> !wanted.test(usage.first.kind()));
    return new TrafficProfile(kept);
  }

  private static Stream<String> withItsGroups(String path) {
    return IntStream.rangeClosed(1, path.length())
        .filter(end -> end == path.length() || path.charAt(end) == '.')
        .mapToObj(end -> path.substring(0, end));
  }
}
