package acrecall.stage.panels;

import acrecall.codec.state.State;
import acrecall.stage.input.InputActions;
import acrecall.stage.ui.PanelContext;
import acrecall.stage.ui.UiPanel;
import acrecall.stage.widget.UiColours;
import acrecall.stage.widget.WidgetTree;

/**
 * Says below the radar that the play is recorded, and leads to the recordings and the card of keys.
 */
@State
final class RecordingBadge extends UiPanel {
  RecordingBadge() {
    super("badge");
  }

  @Override
  public boolean isShown(PanelContext ui) {
    return ui.isPlaying() && !ui.panel(RecordingsPanel.class).list.entries().isEmpty();
  }

  @Override
  public void present(WidgetTree widgets, PanelContext ui) {
    boolean recording = ui.panel(RecordingsPanel.class).list.recording();
    widgets
        .text("recording", recording ? "Recording" : "Stopped")
        .colour(recording ? UiColours.BAD : UiColours.DIM)
        .tip(
            recording
                ? KeyNames.fill(
                    "This play is being recorded.\n{mark} marks a moment, and {replay} shows the last minute again.",
                    ui)
                : "The recording has stopped for want of room.")
        .click(() -> ui.toggle("recordings"));
    widgets
        .at("keys")
        .tip(KeyNames.fill("The card of keys ({help})", ui))
        .click(() -> ui.panel(KeysPanel.class).perform(InputActions.HELP, ui));
  }
}
