package acrecall.content.layout;

import acrecall.content.records.RecordSource;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Every panel's layout, from {@code panels.txt} and {@code retail-bindings.txt}. */
public final class PanelLayouts {
  public static final List<PanelLayout> ALL = read();

  /**
   * Which layout a panel uses with some data files.
   *
   * @param layoutId of the record that it uses, or else that it looked for first
   * @param retail whether a layout of retail's is bound for it
   * @param fallbackReason why it uses its built-in layout instead; null if it uses that record
   */
  public record Usage(
      String panel, int layoutId, boolean retail, @Nullable String fallbackReason) {}

  private PanelLayouts() {}

  public static PanelLayout named(String name) {
    return ALL.stream().filter(each -> each.name().equals(name)).findFirst().orElseThrow();
  }

  public static List<Usage> usageIn(RecordSource records) {
    return ALL.stream()
        .map(
            panel -> {
              PanelLayout.Bound bound = panel.bind(records);
              return new Usage(
                  panel.name(), bound.layoutId(), panel.isRetail(), bound.fallbackReason());
            })
        .toList();
  }

  private static List<PanelLayout> read() {
    List<List<List<String>>> bindings =
        LayoutParser.paragraphs(PanelLayouts.class, "retail-bindings.txt");
    return LayoutParser.read(PanelLayouts.class, "panels.txt").stream()
        .map(
            panel ->
                new PanelLayout(
                    panel.name(),
                    panel.anchor(),
                    panel.builtIn(),
                    panel.own(),
                    bindings.stream()
                        .filter(lines -> lines.getFirst().getFirst().equals(panel.name()))
                        .map(lines -> RetailBindings.parse(lines, panel.own()))
                        .findFirst()
                        .orElse(null)))
        .toList();
  }
}
