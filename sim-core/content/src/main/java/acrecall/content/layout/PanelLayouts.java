package acrecall.content.layout;

import static java.util.Objects.requireNonNull;

import acrecall.codec.Pairs;
import acrecall.content.records.RecordSource;
import acrecall.content.records.ui.LayoutDesc;
import acrecall.content.records.ui.LayoutDesc.Element;
import acrecall.content.records.ui.LayoutDesc.Look;
import acrecall.content.records.ui.Property;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Parses {@code panels.txt}, whose opening comment describes the format. */
public final class PanelLayouts {
  private static final Pattern WORD = Pattern.compile("\"[^\"]*\"|\\S+");
  private static final int OWN_LAYOUTS = LayoutSkin.ID + 1;
  private static final int OWN_ELEMENTS = 0x1000E100;
  private static final int PLACED = Look.HAS_X | Look.HAS_Y | Look.HAS_WIDTH | Look.HAS_HEIGHT;
  private static final List<String> SIDES = List.of("left top", "middle", "right bottom");

  public static final List<PanelLayout> ALL = read();

  private final Map<String, Integer> parts = new LinkedHashMap<>();
  private final List<Element> elements = new ArrayList<>();
  private final List<Integer> unused = new ArrayList<>();

  private PanelLayouts() {}

  public static PanelLayout named(String name) {
    return ALL.stream().filter(each -> each.name().equals(name)).findFirst().orElseThrow();
  }

  /**
   * Which layout a panel uses with some data files.
   *
   * @param layoutId of the record that it looks for
   * @param fallbackReason why it uses its built-in layout instead; null if it uses that record
   */
  public record Usage(
      String panel, int layoutId, boolean retail, @Nullable String fallbackReason) {}

  public static List<Usage> usageIn(RecordSource records) {
    return ALL.stream()
        .map(
            panel ->
                new Usage(
                    panel.name(),
                    panel.builtIn().id(),
                    panel.retail(),
                    panel.bind(records).fallbackReason()))
        .toList();
  }

  private static List<PanelLayout> read() {
    try (InputStream in = requireNonNull(PanelLayouts.class.getResourceAsStream("panels.txt"))) {
      List<PanelLayout> all = new ArrayList<>();
      for (String paragraph :
          new String(in.readAllBytes(), StandardCharsets.UTF_8).split("\\R\\R", -1)) {
        List<List<String>> lines =
            paragraph
                .lines()
                .filter(line -> !line.startsWith("#"))
                .map(line -> WORD.matcher(line).results().map(MatchResult::group).toList())
                .toList();
        if (!lines.isEmpty()) {
          all.add(new PanelLayouts().panel(lines, OWN_LAYOUTS + all.size()));
        }
      }
      return List.copyOf(all);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private PanelLayout panel(List<List<String>> lines, int ownId) {
    List<String> head = lines.getFirst();
    String[] named = head.get(1).split("=", -1);
    int width = Integer.parseInt(head.get(2));
    int height = Integer.parseInt(head.get(3));
    if (head.size() > 8) {
      add(List.of("title", "title?", "0", "0", Integer.toString(width), "22", head.get(8)));
      add(List.of("button", "close?", Integer.toString(width - 22), "0", "22", "22", "\"x\""));
    }
    lines.stream().skip(1).forEach(this::add);
    Element root =
        element(
            kindOf(head.getFirst()),
            OWN_ELEMENTS - 1,
            List.of(0, 0, width, height),
            "",
            List.of(),
            elements);
    return new PanelLayout(
        named[0],
        named.length > 1,
        side(head.get(4)),
        side(head.get(5)),
        Integer.parseInt(head.get(6)),
        Integer.parseInt(head.get(7)),
        Collections.unmodifiableMap(parts),
        List.copyOf(unused),
        new LayoutDesc(
            named.length > 1 ? Integer.decode(named[1]) : ownId,
            800,
            600,
            LayoutSkin.byId(List.of(root))));
  }

  private void add(List<String> line) {
    if (line.getFirst().equals("unused")) {
      line.stream().skip(1).map(Integer::decode).forEach(unused::add);
      return;
    }
    String[] named = line.get(1).split("=", -1);
    int id = named.length > 1 ? Integer.decode(named[1]) : OWN_ELEMENTS + elements.size();
    List<Integer> box = line.subList(2, 6).stream().map(Integer::valueOf).toList();
    List<Property> properties = new ArrayList<>();
    List<Element> children = new ArrayList<>();
    String stretch = "";
    for (String extra : line.subList(6, line.size())) {
      if (extra.startsWith("\"")) {
        properties.add(LayoutSkin.caption(extra.substring(1, extra.length() - 1)));
      } else if (extra.startsWith("#")) {
        children.add(
            element(
                LayoutSkin.Kind.CLEAR,
                LayoutConstants.METER_FILL,
                List.of(1, 1, box.get(2) - 2, box.get(3) - 2),
                "",
                List.of(
                    LayoutSkin.word(
                        LayoutConstants.FILL_COLOUR, 0xFF000000 | Integer.decode(extra))),
                List.of()));
      } else {
        stretch = extra;
      }
    }
    if (!named[0].equals("-")) {
      parts.put(named[0], id);
    }
    elements.add(element(kindOf(line.getFirst()), id, box, stretch, properties, children));
  }

  private Element element(
      LayoutSkin.Kind kind,
      int id,
      List<Integer> box,
      String stretch,
      List<Property> properties,
      List<Element> children) {
    return new Element(
        LayoutSkin.look(0, PLACED, 0, properties),
        elements.size(),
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
        LayoutConstants.OWN_SIDE,
        stretch.equals("sinks") ? LayoutConstants.OTHER_SIDE : LayoutConstants.OWN_SIDE,
        LayoutConstants.OTHER_SIDE,
        stretch.isEmpty() ? LayoutConstants.OTHER_SIDE : LayoutConstants.OWN_SIDE,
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
