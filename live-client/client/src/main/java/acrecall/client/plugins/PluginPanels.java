package acrecall.client.plugins;

import static acrecall.client.plugins.PluginContext.require;

import acrecall.plugin.GameEvent;
import acrecall.plugin.Panel;
import acrecall.sim.event.PluginCommand;
import acrecall.stage.input.Input;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * One plugin's panels: checks their limits, sends those that changed to the screen, and turns their
 * use into events.
 */
final class PluginPanels {
  private static final int MAX_PANELS = 16;
  private static final int MAX_WIDGETS = 64;
  private static final int MAX_LIST_ITEMS = 256;
  private static final int MAX_ID_CHARS = 64;
  private static final int MAX_CAPTION_CHARS = Input.Widget.MAX_TEXT_CHARS;

  /** With this the fullest panel fits one record of a recording. */
  private static final int MAX_CHARS = MAX_WIDGETS * (MAX_ID_CHARS + MAX_CAPTION_CHARS);

  private final PluginHost pluginHost;
  private final String prefix;
  private final Map<String, Panel> shown = new TreeMap<>();
  private final Map<String, Panel> changed = new TreeMap<>();

  PluginPanels(PluginHost pluginHost, String plugin) {
    this.pluginHost = pluginHost;
    prefix = plugin + "/";
  }

  int count() {
    return (int)
        Stream.concat(shown.keySet().stream(), changed.keySet().stream()).distinct().count();
  }

  void show(Panel panel) {
    List<Panel.Widget> widgets = panel.widgets();
    require(widgets.size() <= MAX_WIDGETS, "a panel has at most " + MAX_WIDGETS + " widgets");
    require(
        panel.id().length() <= MAX_ID_CHARS
            && widgets.stream().allMatch(widget -> widget.id().length() <= MAX_ID_CHARS),
        "an id has at most " + MAX_ID_CHARS + " characters");
    require(
        widgets.stream().mapToInt(widget -> widget.items().size()).sum() <= MAX_LIST_ITEMS,
        "a panel's lists have at most " + MAX_LIST_ITEMS + " items");
    require(
        rowsOf(panel).stream().mapToInt(row -> row.id().length() + row.text().length()).sum()
            <= MAX_CHARS,
        "a panel has at most " + MAX_CHARS + " characters");
    require(
        shown.containsKey(panel.id())
            || changed.containsKey(panel.id())
            || pluginHost.panels() < MAX_PANELS,
        "at most " + MAX_PANELS + " panels are shown");
    changed.put(panel.id(), panel);
  }

  void publishChanged() {
    changed.values().forEach(this::publish);
    changed.clear();
  }

  void removeAll() {
    List.copyOf(shown.keySet()).forEach(id -> publish(new Panel(id, "", List.of())));
    changed.clear();
  }

  /** Empty for another plugin's panel, and for an item that its list no longer has. */
  Optional<GameEvent> eventOf(PluginEvents.WidgetUsed used) {
    if (!used.panel().startsWith(prefix)) {
      return Optional.empty();
    }
    String id = used.panel().substring(prefix.length());
    return switch (used.command()) {
      case PluginCommand.Click(_, String widget) -> Optional.of(new GameEvent.Clicked(id, widget));
      case PluginCommand.EnterText(_, String widget, String text) ->
          Optional.of(new GameEvent.Entered(id, widget, text));
      case PluginCommand.ChooseItem(_, String widget, int item) ->
          Optional.ofNullable(shown.get(id)).stream()
              .flatMap(panel -> panel.widgets().stream())
              .filter(list -> list.id().equals(widget) && item >= 1 && item <= list.items().size())
              .findFirst()
              .map(list -> new GameEvent.Chosen(id, widget, item, list.items().get(item - 1)));
      case PluginCommand.Claim _, PluginCommand.Print _ -> Optional.empty();
    };
  }

  private void publish(Panel panel) {
    Panel before =
        panel.widgets().isEmpty() ? shown.remove(panel.id()) : shown.put(panel.id(), panel);
    if (before == null ? !panel.widgets().isEmpty() : !before.equals(panel)) {
      pluginHost.show(new Input.Panel(prefix + panel.id(), caption(panel.title()), rowsOf(panel)));
    }
  }

  private static List<Input.Widget> rowsOf(Panel panel) {
    List<Input.Widget> rows = new ArrayList<>();
    for (Panel.Widget widget : panel.widgets()) {
      int kind =
          switch (widget.kind()) {
            case LABEL -> Input.Widget.LABEL;
            case BUTTON -> Input.Widget.BUTTON;
            case CHECKBOX -> Input.Widget.CHECKBOX;
            case BAR -> Input.Widget.BAR;
            case TEXTBOX -> Input.Widget.TEXT_BOX;
            case LIST -> Input.Widget.LIST;
          };
      rows.add(
          new Input.Widget(
              kind,
              widget.id(),
              caption(widget.text()),
              widget.value() > 0 ? (float) Math.min(1, widget.value()) : 0));
      for (int i = 0; kind == Input.Widget.LIST && i < widget.items().size(); i++) {
        rows.add(
            new Input.Widget(
                Input.Widget.LIST_ITEM,
                "",
                caption(widget.items().get(i)),
                widget.value() == i + 1 ? 1 : 0));
      }
    }
    return rows;
  }

  private static String caption(String text) {
    return text.substring(0, Math.min(text.length(), MAX_CAPTION_CHARS));
  }
}
