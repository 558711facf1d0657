package acrecall.research;

import static java.util.Objects.requireNonNull;

import acrecall.protocol.message.Kind;
import acrecall.research.TrafficProfile.Usage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Compares the message kinds, fields and order of two recordings of the same activity, ignoring
 * values and times.
 */
public final class TrafficDiff {
  /** What a difference is in. */
  public enum Aspect {
    KIND,
    FIELD,
    ORDER
  }

  /**
   * One difference.
   *
   * @param field empty except for a field
   * @param a for a kind or a field, how many messages had it, or null for none; for the order, the
   *     shared kind that it first came after
   * @param incidental it can follow from what the players did or met
   */
  public record Difference(
      Aspect aspect,
      String kind,
      String name,
      String field,
      @Nullable Object a,
      @Nullable Object b,
      boolean incidental) {}

  private static final String START = "the start";

  private TrafficDiff() {}

  /** Compares the wanted kinds. The others still tell what each player did. */
  public static List<Difference> between(
      TrafficProfile wholeA, TrafficProfile wholeB, Predicate<Kind> wanted) {
    TrafficProfile a = wholeA.only(wanted);
    TrafficProfile b = wholeB.only(wanted);
    List<Difference> found = new ArrayList<>();
    for (String kind : union(a.kinds(), b.kinds())) {
      Usage inA = a.kinds().get(kind);
      Usage inB = b.kinds().get(kind);
      String name = requireNonNull(inA == null ? inB : inA).name();
      if (inA == null || inB == null) {
        found.add(
            new Difference(
                Aspect.KIND,
                kind,
                name,
                "",
                inA == null ? null : inA.count(),
                inB == null ? null : inB.count(),
                IncidentalTraffic.isKind(name, inA == null ? wholeA : wholeB)));
        continue;
      }
      for (String field : union(inA.fields(), inB.fields())) {
        // A group that one side lacks stands for all that is in it.
        String group = field.substring(0, Math.max(0, field.lastIndexOf('.')));
        boolean outermost =
            group.isEmpty() || (inA.fields().containsKey(group) && inB.fields().containsKey(group));
        if (outermost && inA.fields().containsKey(field) != inB.fields().containsKey(field)) {
          found.add(
              new Difference(
                  Aspect.FIELD,
                  kind,
                  name,
                  field,
                  inA.fields().get(field),
                  inB.fields().get(field),
                  IncidentalTraffic.isField(
                      field, group, inA.fields().containsKey(field) ? inA : inB)));
        }
      }
    }
    found.sort(Comparator.comparing(Difference::aspect));
    List<String> orderA = a.kinds().keySet().stream().filter(b.kinds()::containsKey).toList();
    List<String> orderB = b.kinds().keySet().stream().filter(a.kinds()::containsKey).toList();
    List<String> loginSteps =
        orderA.stream()
            .filter(
                kind -> IncidentalTraffic.isLoginStep(requireNonNull(a.kinds().get(kind)).name()))
            .toList();
    for (String kind : moved(orderA, orderB)) {
      boolean crossesLoginStep =
          loginSteps.contains(kind)
              && loginSteps.stream()
                  .anyMatch(step -> precedes(step, kind, orderA) != precedes(step, kind, orderB));
      found.add(
          new Difference(
              Aspect.ORDER,
              kind,
              requireNonNull(a.kinds().get(kind)).name(),
              "",
              before(kind, orderA),
              before(kind, orderB),
              !crossesLoginStep));
    }
    return found;
  }

  private static Set<String> union(Map<String, ?> a, Map<String, ?> b) {
    Set<String> keys = new LinkedHashSet<>(a.keySet());
    keys.addAll(b.keySet());
    return keys;
  }

  private static boolean precedes(String kind, String other, List<String> order) {
    return order.indexOf(kind) < order.indexOf(other);
  }

  private static String before(String kind, List<String> order) {
    int at = order.indexOf(kind);
    return at == 0 ? START : order.get(at - 1);
  }

  /** The fewest kinds that would have to move for the two orders to be one. */
  private static List<String> moved(List<String> a, List<String> b) {
    Map<String, Integer> placeInB = new HashMap<>();
    b.forEach(kind -> placeInB.put(kind, placeInB.size()));
    // The longest rising run of places, by patience sorting.
    int[] previous = new int[a.size()];
    TreeMap<Integer, Integer> ends = new TreeMap<>();
    for (int i = 0; i < a.size(); i++) {
      int place = requireNonNull(placeInB.get(a.get(i)));
      Map.Entry<Integer, Integer> lower = ends.lowerEntry(place);
      previous[i] = lower == null ? -1 : lower.getValue();
      Integer higher = ends.higherKey(place);
      if (higher != null) {
        ends.remove(higher);
      }
      ends.put(place, i);
    }
    Set<String> moved = new LinkedHashSet<>(a);
    for (int i = ends.isEmpty() ? -1 : ends.lastEntry().getValue(); i >= 0; i = previous[i]) {
      moved.remove(a.get(i));
    }
    return List.copyOf(moved);
  }
}
