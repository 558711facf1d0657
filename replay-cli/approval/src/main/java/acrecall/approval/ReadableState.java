package acrecall.approval;

import acrecall.codec.Hex;
import acrecall.fields.FieldValue;
import acrecall.fields.FieldValues;
import acrecall.sim.core.Sim;
import acrecall.verify.Verdict.Difference;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The fields that a person looks for first, with their values. Each moment lists what has changed.
 */
final class ReadableState {
  /** Before the bar: what makes a line. After it: which of the fields under that. */
  static final List<String> USUAL =
      List.of(
          "session|phase player refusal ending.reason",
          "teleport|stage",
          "activity|selected mode foe",
          "character.properties|ints int64s vitals.*.current",
          "chat.lines.*|speakerName text",
          "objects.present.*.description|name classId stackSize",
          "positions.bodies.*.spot|cell origin rotation.w rotation.z",
          "motion.conducts.*.gait|stance motion",
          "inventory.holdings.*|container wielder slot");

  private static final String MOMENT = "moment";
  private static final Pattern ID = Pattern.compile("\\.0x(\\p{XDigit}{8})\\b");

  /** The first steps of the paths that it covers make their line. */
  private record Choice(PathPrefix prefix, int stepsOfLine) {}

  private final SuiteEntryOptions options;
  private final List<Choice> choices = new ArrayList<>();
  private final List<ApprovedLine> lines = new ArrayList<>();
  private Map<String, Map<String, FieldValue>> last = Map.of();

  ReadableState(SuiteEntryOptions options) {
    this.options = options;
    for (String usual : USUAL) {
      String line = usual.substring(0, usual.indexOf('|'));
      Stream.of(usual.substring(line.length() + 1).split(" ", -1))
          .forEach(
              field ->
                  choices.add(
                      new Choice(
                          PathPrefix.parse(line + "." + field),
                          PathPrefix.of(line).steps().size())));
    }
    options.fields.forEach(prefix -> choices.add(new Choice(prefix, prefix.steps().size())));
  }

  void add(String label, Sim sim) {
    Map<String, Map<String, FieldValue>> now = new LinkedHashMap<>();
    FieldValues.of(sim::show)
        .forEach(
            (path, value) ->
                choices.stream()
                    .filter(choice -> choice.prefix.covers(path) && !options.isMasked(path))
                    .findFirst()
                    .ifPresent(
                        choice -> {
                          List<String> steps = PathPrefix.of(path).steps();
                          int split = Math.min(choice.stepsOfLine, steps.size() - 1);
                          now.computeIfAbsent(
                                  String.join(".", steps.subList(0, split)),
                                  _ -> new LinkedHashMap<>())
                              .put(
                                  String.join(".", steps.subList(split, steps.size())),
                                  approved(steps, value));
                        }));
    String when = ApprovedLine.atTick(sim.world().clock().tick());
    lines.add(ApprovedLine.of(when, MOMENT, Map.of("name", FieldValue.of(label))));
    now.forEach(
        (path, values) -> {
          if (!values.equals(last.get(path))) {
            lines.add(ApprovedLine.of(when, path, values).withComment(nameOfObjectIn(path, sim)));
          }
        });
    last.keySet().stream()
        .filter(path -> !now.containsKey(path))
        .forEach(path -> lines.add(ApprovedLine.of(when, path, Map.of()).withComment("gone")));
    last = now;
  }

  /** A property stays a number, so that giving its values names voids no approval. */
  private static FieldValue approved(List<String> steps, FieldValue value) {
    return steps.size() > 1 && steps.get(steps.size() - 2).equals("ints")
        ? FieldValue.of(value.plain())
        : value;
  }

  private static String nameOfObjectIn(String path, Sim sim) {
    Matcher id = ID.matcher(path);
    if (!id.find() || path.startsWith("objects.")) {
      return "";
    }
    int object = Integer.parseUnsignedInt(id.group(1), 16);
    String name = sim.world().possessions().nameOf(object);
    return name.equals(Hex.of(object)) ? "" : name;
  }

  ApprovalArtifact artifact() {
    return new TextArtifact(
        "state",
        "The state at each moment. A line stands until its path is listed again.",
        lines,
        ReadableState::compare);
  }

  /** The values at the first moment that differs. */
  private static List<Difference> compare(
      List<ApprovedLine> approved, List<ApprovedLine> received) {
    List<Map<String, ApprovedLine>> theirs = statesOf(approved);
    List<Map<String, ApprovedLine>> ours = statesOf(received);
    for (int i = 0; i < Math.max(theirs.size(), ours.size()); i++) {
      Map<String, ApprovedLine> a = i < theirs.size() ? theirs.get(i) : Map.of();
      Map<String, ApprovedLine> b = i < ours.size() ? ours.get(i) : Map.of();
      ApprovedLine momentA = a.get(MOMENT);
      ApprovedLine momentB = b.get(MOMENT);
      if (momentA == null || momentB == null || !momentA.text().equals(momentB.text())) {
        long tick = momentB != null ? momentB.tick() : momentA != null ? momentA.tick() : 0;
        return List.of(
            new Difference(
                tick,
                MOMENT,
                momentA == null ? null : momentA.text(),
                momentB == null ? null : momentB.text()));
      }
      TreeSet<String> paths = new TreeSet<>(a.keySet());
      paths.addAll(b.keySet());
      List<Difference> differences =
          paths.stream()
              .flatMap(
                  path ->
                      ApprovedLine.differences(
                          momentB.tick(), path, valuesOf(a, path), valuesOf(b, path))
                          .stream())
              .toList();
      if (!differences.isEmpty()) {
        return differences;
      }
    }
    return List.of();
  }

  private static Map<String, String> valuesOf(Map<String, ApprovedLine> state, String path) {
    ApprovedLine line = state.get(path);
    return line == null ? Map.of() : line.values();
  }

  private static List<Map<String, ApprovedLine>> statesOf(List<ApprovedLine> lines) {
    List<Map<String, ApprovedLine>> states = new ArrayList<>();
    for (ApprovedLine line : lines) {
      if (states.isEmpty() || line.path().equals(MOMENT)) {
        states.add(new LinkedHashMap<>(states.isEmpty() ? Map.of() : states.getLast()));
      }
      states.getLast().put(line.path(), line);
    }
    return states;
  }
}
