package acrecall.content.layout;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Parses a paragraph of {@code retail-bindings.txt}, whose opening comment describes the format.
 */
final class RetailBindings {
  private RetailBindings() {}

  static LayoutBinding parse(List<List<String>> lines, LayoutBinding builtIn) {
    List<String> head = lines.getFirst();
    String[] ids = head.get(1).split(":", -1);
    int layout = Integer.decode(ids[0]);
    boolean amends = layout == builtIn.layout();
    Map<String, Integer> parts = new LinkedHashMap<>(amends ? builtIn.parts() : Map.of());
    List<Integer> unused = new ArrayList<>(amends ? builtIn.unused() : List.of());
    List<String> footer = new ArrayList<>();
    List<String> header = new ArrayList<>();
    for (List<String> line : lines.subList(1, lines.size())) {
      switch (line.getFirst()) {
        case "footer" -> footer.addAll(line.subList(1, line.size()));
        case "header" -> header.addAll(line.subList(1, line.size()));
        case "unused" -> line.stream().skip(1).map(Integer::decode).forEach(unused::add);
        default -> {
          for (String word : line) {
            String[] named = word.split("=", -1);
            parts.remove(named[0] + "?");
            parts.put(named[0], Integer.decode(named[1]));
          }
        }
      }
    }
    return new LayoutBinding(
        layout,
        ids.length > 1 ? Integer.decode(ids[1]) : 0,
        head.size() > 2 ? Integer.parseInt(head.get(2)) : 0,
        head.size() > 2 ? Integer.parseInt(head.get(3)) : 0,
        Collections.unmodifiableMap(parts),
        List.copyOf(footer),
        List.copyOf(header),
        List.copyOf(unused));
  }
}
