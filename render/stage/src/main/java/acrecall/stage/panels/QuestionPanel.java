package acrecall.stage.panels;

import acrecall.sim.dealings.Dealings;
import acrecall.sim.event.Commands;
import acrecall.sim.event.DealCommand;
import acrecall.stage.ui.Hud;
import acrecall.stage.ui.Panel;
import acrecall.stage.ui.Stagehand;
import acrecall.stage.widget.Sheet;

/**
 * Our own doubt about a command, or else the server's oldest question, or else its oldest pop-up
 * text.
 */
final class QuestionPanel implements Panel {
  @Override
  public String name() {
    return "question";
  }

  @Override
  public boolean isShown(Stagehand ui) {
    Dealings open = ui.world().dealings();
    return ui.hud().doubt() != null
        || (ui.isPlaying() && !(open.questions().isEmpty() && open.popUps().isEmpty()));
  }

  @Override
  public void present(Sheet sheet, Stagehand ui) {
    Hud.Doubt doubt = ui.hud().doubt();
    Dealings open = ui.world().dealings();
    boolean asks = doubt != null || !open.questions().isEmpty();
    sheet
        .at("words")
        .prose(
            doubt != null
                ? doubt.question()
                : asks ? open.questions().getFirst().wording() : open.popUps().getFirst());
    sheet.at("yes").shown(asks).click(() -> answer(true, ui));
    sheet.at("no").text(asks ? "No" : "Close").click(() -> answer(false, ui));
  }

  @Override
  public boolean close(Stagehand ui) {
    answer(false, ui);
    return true;
  }

  private static void answer(boolean yes, Stagehand ui) {
    Hud.Doubt doubt = ui.hud().doubt();
    ui.notes().set("question.words", 0);
    if (doubt == null) {
      ui.give(
          ui.world().dealings().questions().isEmpty()
              ? new DealCommand.DismissPopUp()
              : new DealCommand.Answer(yes));
      return;
    }
    ui.hud().setDoubt(null);
    if (yes) {
      ui.give(Commands.decode(doubt.command()));
    }
  }
}
