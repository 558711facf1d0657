package acrecall.stage.panels;

import acrecall.codec.state.State;
import acrecall.sim.event.Commands;
import acrecall.sim.event.InteractionCommand;
import acrecall.sim.interaction.OpenInteractions;
import acrecall.stage.ui.PanelContext;
import acrecall.stage.ui.UiPanel;
import acrecall.stage.ui.UiState;
import acrecall.stage.widget.WidgetTree;

/**
 * The dialog box: shows the client's own confirmation of a command, or else the server's oldest
 * question, or else its oldest pop-up text.
 */
@State
final class QuestionPanel extends UiPanel {
  QuestionPanel() {
    super("question");
  }

  @Override
  public boolean isShown(PanelContext ui) {
    OpenInteractions open = ui.world().dealings();
    return ui.state().confirmation != null
        || (ui.isPlaying() && !(open.questions().isEmpty() && open.popUps().isEmpty()));
  }

  @Override
  public boolean isAlwaysOnTop() {
    return true;
  }

  @Override
  public void present(WidgetTree widgets, PanelContext ui) {
    UiState.Confirmation confirmation = ui.state().confirmation;
    OpenInteractions open = ui.world().dealings();
    boolean asks = confirmation != null || !open.questions().isEmpty();
    widgets
        .at("words")
        .wrapped(
            confirmation != null
                ? confirmation.question()
                : asks ? open.questions().getFirst().wording() : open.popUps().getFirst());
    widgets.at("yes").shown(asks).click(() -> answer(true, ui));
    widgets.text("no", asks ? "No" : "Close").click(() -> answer(false, ui));
  }

  @Override
  public boolean close(PanelContext ui) {
    answer(false, ui);
    return true;
  }

  @Override
  public boolean confirm(PanelContext ui) {
    answer(true, ui);
    return true;
  }

  private static void answer(boolean yes, PanelContext ui) {
    UiState.Confirmation confirmation = ui.state().confirmation;
    ui.resetScroll("question.words");
    if (confirmation == null) {
      ui.sendCommand(
          ui.world().dealings().questions().isEmpty()
              ? new InteractionCommand.DismissPopUp()
              : new InteractionCommand.Answer(yes));
      return;
    }
    ui.state().confirmation = null;
    if (yes) {
      ui.panel(CreationScreen.class).onConfirmed(confirmation);
      ui.sendCommand(Commands.decode(confirmation.command()));
    }
  }
}
