package acrecall.content.layout;

import static java.util.Objects.requireNonNull;

import acrecall.codec.Pairs;
import acrecall.content.records.ui.LayoutDesc;
import acrecall.content.records.ui.LayoutDesc.Element;
import acrecall.content.records.ui.LayoutDesc.Look;
import acrecall.content.records.ui.Property;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Parses layouts that are written as text. A paragraph is a panel. Its first line is
 *
 * <pre>KIND NAME[=LAYOUT[:ROOT]] WIDTH HEIGHT SIDE SIDE RIGHT BELOW ["TITLE"]</pre>
 *
 * and each other line is {@code above PANEL...}, {@code unused ELEMENT...}, {@code hidden} or an
 * element, which is inside the one before it that is less indented:
 *
 * <pre>
 * KIND NAME[=ELEMENT] X Y WIDTH HEIGHT ["CAPTION"] [#COLOUR of a meter] [rows=HEIGHT] [RESIZING...] [hidden]
 * </pre>
 *
 * A name that ends in ? may be absent from a stored layout, and - is no name. The kinds are those
 * of {@link LayoutSkin.Kind}. An element {@code grows} or {@code sinks} with its panel's height,
 * and {@code widens}, {@code slides} or {@code scales} with its width.
 */
public final class LayoutParser {
  private static final String INDENT = "  ";
  private static final Pattern WORD = Pattern.compile("\\G  (?= *\\S)|\"[^\"]*\"|\\S+");
  private static final int OWN_LAYOUTS = LayoutSkin.ID + 1;
  private static final int OWN_ELEMENTS = 0x1000E100;
  private static final int PLACED = Look.HAS_X | Look.HAS_Y | Look.HAS_WIDTH | Look.HAS_HEIGHT;
  private static final List<String> SIDES = List.of("left top", "middle", "right bottom");

  private final Deque<List<String>> lines;
  private final Map<String, Integer> parts = new LinkedHashMap<>();
  private final List<Integer> unused = new ArrayList<>();
  private final List<String> above = new ArrayList<>();
  private final List<Property> rootProperties = new ArrayList<>();
  private int elements;

  private LayoutParser(List<List<String>> paragraph) {
    lines = new ArrayDeque<>(paragraph);
  }

  /** The layouts in a resource that lies beside a class. */
  public static List<PanelLayout> read(Class<?> beside, String resource) {
    List<PanelLayout> all = new ArrayList<>();
    for (List<List<String>> paragraph : paragraphs(beside, resource)) {
      all.add(new LayoutParser(paragraph).panel(OWN_LAYOUTS + all.size()));
    }
    return List.copyOf(all);
  }

  /** Each as lines of words, without comments. Each step of indentation is a word. */
  static List<List<List<String>>> paragraphs(Class<?> beside, String resource) {
    try (InputStream in = requireNonNull(beside.getResourceAsStream(resource))) {
      return Arrays.stream(
              new String(in.readAllBytes(), StandardCharsets.UTF_8).split("\\R\\R", -1))
          .map(
              paragraph ->
                  paragraph
                      .lines()
                      .filter(line -> !line.startsWith("#"))
                      .map(line -> WORD.matcher(line).results().map(MatchResult::group).toList())
                      .toList())
          .filter(paragraph -> !paragraph.isEmpty())
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private PanelLayout panel(int ownId) {
    List<String> head = lines.remove();
    String[] named = head.get(1).split("[=:]", -1);
    int id = named.length > 1 ? Integer.decode(named[1]) : ownId;
    int width = Integer.parseInt(head.get(2));
    int height = Integer.parseInt(head.get(3));
    if (head.size() > 8) {
      lines.push(
          List.of("button", "close?", Integer.toString(width - 22), "0", "22", "22", "\"x\""));
      lines.push(List.of("title", "title?", "0", "0", Integer.toString(width), "22", head.get(8)));
    }
    List<Element> children = children(0);
    Element root =
        element(
            kindOf(head.getFirst()),
            named.length > 2 ? Integer.decode(named[2]) : OWN_ELEMENTS - 1,
            List.of(0, 0, width, height),
            List.of(),
            rootProperties,
            children);
    return new PanelLayout(
        named[0],
        new PanelLayout.Anchor(
            side(head.get(4)),
            side(head.get(5)),
            Integer.parseInt(head.get(6)),
            Integer.parseInt(head.get(7)),
            List.copyOf(above)),
        new LayoutDesc(id, 800, 600, LayoutSkin.byId(List.of(root))),
        new LayoutBinding(
            id,
            0,
            0,
            0,
            Collections.unmodifiableMap(parts),
            List.of(),
            List.of(),
            List.copyOf(unused)),
        null);
  }

  private List<Element> children(int depth) {
    List<Element> children = new ArrayList<>();
    while (!lines.isEmpty() && Collections.frequency(lines.element(), INDENT) == depth) {
      List<String> line = lines.remove().stream().skip(depth).toList();
      switch (line.getFirst()) {
        case "unused" -> line.stream().skip(1).map(Integer::decode).forEach(unused::add);
        case "above" -> above.addAll(line.subList(1, line.size()));
        case "hidden" -> rootProperties.add(LayoutSkin.hidden());
        default -> children.add(child(line, depth));
      }
    }
    return children;
  }

  private Element child(List<String> line, int depth) {
    String[] named = line.get(1).split("=", -1);
    int id = named.length > 1 ? Integer.decode(named[1]) : OWN_ELEMENTS + elements;
    List<Integer> box = line.subList(2, 6).stream().map(Integer::valueOf).toList();
    List<Property> properties = new ArrayList<>();
    List<Element> children = new ArrayList<>();
    List<String> resizing = new ArrayList<>();
    for (String extra : line.subList(6, line.size())) {
      if (extra.startsWith("\"")) {
        properties.add(LayoutSkin.caption(extra.substring(1, extra.length() - 1)));
      } else if (extra.startsWith("#")) {
        children.add(
            element(
                LayoutSkin.Kind.CLEAR,
                LayoutConstants.METER_FILL,
                List.of(1, 1, box.get(2) - 2, box.get(3) - 2),
                List.of(),
                List.of(
                    LayoutSkin.word(
                        LayoutConstants.FILL_COLOUR, 0xFF000000 | Integer.decode(extra))),
                List.of()));
      } else if (extra.startsWith("rows=")) {
        properties.add(LayoutSkin.rowHeight(Integer.parseInt(extra.substring("rows=".length()))));
      } else if (extra.equals("hidden")) {
        properties.add(LayoutSkin.hidden());
      } else {
        resizing.add(extra);
      }
    }
    if (!named[0].equals("-")) {
      parts.put(named[0], id);
    }
    elements++;
    children.addAll(children(depth + 1));
    return element(kindOf(line.getFirst()), id, box, resizing, properties, children);
  }

  private Element element(
      LayoutSkin.Kind kind,
      int id,
      List<Integer> box,
      List<String> resizing,
      List<Property> properties,
      List<Element> children) {
    boolean sinks = resizing.contains("sinks");
    boolean slides = resizing.contains("slides");
    int left = slides ? LayoutConstants.OTHER_SIDE : LayoutConstants.OWN_SIDE;
    int right =
        slides || resizing.contains("widens")
            ? LayoutConstants.OWN_SIDE
            : LayoutConstants.OTHER_SIDE;
    boolean scales = resizing.contains("scales");
    return new Element(
        LayoutSkin.look(0, PLACED, 0, properties),
        elements,
        id,
        0,
        kind.id(),
        LayoutSkin.ID,
        0,
        box.get(0),
        box.get(1),
        box.get(2),
        box.get(3),
        null,
        scales ? LayoutConstants.IN_PROPORTION : left,
        sinks ? LayoutConstants.OTHER_SIDE : LayoutConstants.OWN_SIDE,
        scales ? LayoutConstants.IN_PROPORTION : right,
        sinks || resizing.contains("grows") ? LayoutConstants.OWN_SIDE : LayoutConstants.OTHER_SIDE,
        Pairs.empty(),
        LayoutSkin.byId(children));
  }

  private static LayoutSkin.Kind kindOf(String word) {
    return LayoutSkin.Kind.valueOf(word.toUpperCase(Locale.ROOT));
  }

  private static int side(String word) {
    return IntStream.range(0, SIDES.size())
        .filter(i -> SIDES.get(i).contains(word))
        .findFirst()
        .orElseThrow();
  }
}
