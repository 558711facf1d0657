package acrecall.stage.panels;

import acrecall.codec.state.State;
import acrecall.protocol.chat.TextType;
import acrecall.sim.SalvageQueries;
import acrecall.sim.chat.Chat;
import acrecall.sim.event.CraftCommand;
import acrecall.stage.ui.PanelContext;
import acrecall.stage.ui.UiPanel;
import acrecall.stage.widget.ListItem;
import acrecall.stage.widget.UiColours;
import acrecall.stage.widget.WidgetTree;
import java.util.ArrayList;
import java.util.List;

/** The panel that using an Ust opens: the items to salvage, and what came of it. */
@State
final class SalvagePanel extends UiPanel {
  /** 0 while the panel is closed. */
  int tool;

  List<Integer> chosen = List.of();

  /** Why the last item that was dropped here was not taken; empty if it was. */
  String refusal = "";

  /** The number of the first line of chat since the panel opened. The results are among those. */
  long firstChatLine;

  SalvagePanel() {
    super("salvage");
  }

  void open(int ust, PanelContext ui) {
    close(ui);
    tool = ust;
    firstChatLine = ui.world().chat().count();
  }

  @Override
  public boolean isShown(PanelContext ui) {
    return ui.isPlaying() && tool != 0;
  }

  @Override
  public void onEvent(PanelContext ui) {
    if (tool != 0 && !(ui.isPlaying() && ui.world().possessions().carries(tool))) {
      close(ui);
    }
  }

  @Override
  public void present(WidgetTree widgets, PanelContext ui) {
    List<Integer> items = items(ui);
    widgets
        .grid(
            "items",
            items,
            id -> {
              Runnable remove =
                  () -> chosen = items.stream().filter(other -> !other.equals(id)).toList();
              return ObjectActions.icon(id, ui)
                  .draggable(null)
                  .doubleClick(remove)
                  .rightClick(remove);
            })
        .dropItem(item -> add(item, ui));
    String what =
        items.size() == 1
            ? ui.objects().nameOf(items.getFirst())
            : "these " + items.size() + " items";
    widgets.button(
        "salvage",
        !items.isEmpty(),
        () -> {
          refusal = "";
          ui.confirming("Destroy " + what + " for salvage?", new CraftCommand.Salvage(tool, items))
              .run();
        });
    widgets.button("clear", !items.isEmpty(), () -> chosen = List.of());
    widgets.at("results").wrapped(results(ui)).fromEnd();
  }

  @Override
  public boolean close(PanelContext ui) {
    tool = 0;
    chosen = List.of();
    refusal = "";
    return true;
  }

  /** An item that has since been wielded or given away is left out. */
  private List<Integer> items(PanelContext ui) {
    var queries = new SalvageQueries(ui.world());
    return chosen.stream().filter(item -> queries.refusal(item, List.of()) == null).toList();
  }

  /** As in retail, a pack stands for what in it can be salvaged. */
  private void add(int dropped, PanelContext ui) {
    var queries = new SalvageQueries(ui.world());
    List<Integer> within = ui.world().possessions().itemsIn(dropped);
    List<Integer> items = new ArrayList<>(items(ui));
    refusal = "";
    for (int item : within.isEmpty() ? List.of(dropped) : within) {
      String why =
          items.size() < SalvageQueries.MAX_ITEMS
              ? queries.refusal(item, items)
              : "At most " + SalvageQueries.MAX_ITEMS + " items are salvaged at once.";
      if (why != null) {
        refusal = why;
      } else if (!items.contains(item)) {
        items.add(item);
      }
    }
    chosen = List.copyOf(items);
  }

  private List<ListItem> results(PanelContext ui) {
    List<ListItem> lines = new ArrayList<>();
    for (Chat.Line line : ui.world().chat().linesFrom(firstChatLine)) {
      if (line.type() == TextType.SALVAGING) {
        lines.add(new ListItem(line.text()).colour(UiColours.GOOD));
      }
    }
    if (!refusal.isEmpty()) {
      lines.add(new ListItem(refusal).colour(UiColours.BAD));
    }
    return lines.isEmpty()
        ? List.of(new ListItem("Drag here the items to salvage.").colour(UiColours.DIM))
        : lines;
  }
}
