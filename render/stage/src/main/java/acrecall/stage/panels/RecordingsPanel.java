package acrecall.stage.panels;

import acrecall.codec.state.State;
import acrecall.sim.event.Event;
import acrecall.sim.rules.commands.ChatAction;
import acrecall.sim.rules.commands.WindowAction;
import acrecall.stage.input.Input;
import acrecall.stage.input.InputActions;
import acrecall.stage.ui.HostRequest;
import acrecall.stage.ui.PanelContext;
import acrecall.stage.widget.ListItem;
import acrecall.stage.widget.UiColours;
import acrecall.stage.widget.WidgetTree;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The player's recordings with their marks, to watch or to make a bug report of. */
@State
final class RecordingsPanel extends SharedSlotPanel {
  private static final int LAST_SECONDS = 60;

  /** Watching a mark begins this long before it. */
  private static final int LEAD_SECONDS = 10;

  private static final int NO_MARK = -1;

  /** Empty where the host offers none, as in a recording that an earlier release made. */
  Input.RecordingList list = new Input.RecordingList(false, List.of());

  int chosenRecording;
  int chosenMark = NO_MARK;

  RecordingsPanel() {
    super("recordings");
  }

  @Override
  public boolean onInput(Input input, PanelContext ui) {
    if (input instanceof Input.RecordingList next) {
      list = next;
    }
    return false;
  }

  @Override
  public boolean perform(String action, PanelContext ui) {
    if (action.equals(InputActions.REPLAY)) {
      watch(0, Math.max(0, secondsPlayed(ui) - LAST_SECONDS), ui);
      return true;
    }
    return super.perform(action, ui);
  }

  @Override
  public void onWindowCommand(ChatAction.ForWindow command, PanelContext ui) {
    if (command.action() == WindowAction.REPLAY) {
      perform(InputActions.REPLAY, ui);
    }
  }

  @Override
  public boolean countsSeconds() {
    return true;
  }

  @Override
  public void present(WidgetTree widgets, PanelContext ui) {
    List<ListItem> rows = new ArrayList<>();
    for (int i = 0; i < list.entries().size(); i++) {
      Input.RecordingEntry entry = list.entries().get(i);
      rows.add(row(entry.title(), i == 0 ? secondsPlayed(ui) : entry.seconds(), i, NO_MARK, ui));
      for (int mark : entry.marks()) {
        rows.add(row("    Mark", mark, i, mark, ui).colour(UiColours.GOLD));
      }
    }
    widgets.at("rows").rows(rows);
    boolean any = !rows.isEmpty();
    widgets
        .button("watch", any, () -> watch(chosenRecording, startOf(chosenMark), ui))
        .tip("Opens it in a window of its own. Play goes on.");
    widgets
        .button(
            "report",
            any,
            () ->
                ui.host()
                    .requestHost(
                        new HostRequest.SaveBugReport(chosenRecording, startOf(chosenMark))))
        .tip("Saves a copy to share, without your account, players' names or chat.");
    widgets
        .button("mark", list.recording(), () -> ui.host().hostAction(InputActions.MARK))
        .tip(KeyNames.of(InputActions.MARK, ui));
    widgets
        .button("last", any, () -> perform(InputActions.REPLAY, ui))
        .tip(KeyNames.of(InputActions.REPLAY, ui));
  }

  private ListItem row(String text, int seconds, int recording, int mark, PanelContext ui) {
    return new ListItem(text)
        .value(
            seconds < 3600
                ? String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60)
                : String.format(
                    Locale.ROOT, "%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60))
        .highlighted(recording == chosenRecording && mark == chosenMark)
        .click(
            () -> {
              chosenRecording = recording;
              chosenMark = mark;
            })
        .doubleClick(() -> watch(recording, startOf(mark), ui));
  }

  private static void watch(int recording, int fromSeconds, PanelContext ui) {
    ui.host().requestHost(new HostRequest.Watch(recording, fromSeconds));
    ui.panel(HintsPanel.class).finish(Hint.REPLAY, ui);
  }

  private static int startOf(int mark) {
    return Math.max(0, mark - LEAD_SECONDS);
  }

  private static int secondsPlayed(PanelContext ui) {
    return (int) (ui.world().clock().tick() / Event.TICKS_PER_SECOND);
  }
}
