package acrecall.stage.panels;

import static java.util.Objects.requireNonNull;

import acrecall.codec.state.State;
import acrecall.content.records.look.ObjDesc;
import acrecall.protocol.character.BarberAppearance;
import acrecall.protocol.properties.IntProperty;
import acrecall.sim.creation.BarberLooks;
import acrecall.sim.creation.CharacterDraft;
import acrecall.sim.creation.CreationRules;
import acrecall.sim.event.BarberCommand;
import acrecall.sim.properties.PropertySheet;
import acrecall.stage.ui.PanelContext;
import acrecall.stage.ui.UiPanel;
import acrecall.stage.widget.WidgetTree;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The barber: the face and hair, beside a preview. */
@State
final class BarberPanel extends UiPanel {
  /** Null until the player has changed something. */
  @Nullable CharacterDraft changed;

  /** In eighths of a turn. */
  int turn;

  BarberPanel() {
    super("barber");
  }

  @Override
  public boolean isShown(PanelContext ui) {
    return ui.isPlaying()
        && ui.world().barber().current() != null
        && CreationRules.of(ui.host().content()) != null;
  }

  @Override
  public void onEvent(PanelContext ui) {
    if (ui.world().barber().current() == null) {
      changed = null;
    }
  }

  @Override
  public void present(WidgetTree widgets, PanelContext ui) {
    CreationRules rules = requireNonNull(CreationRules.of(ui.host().content()));
    BarberAppearance was = requireNonNull(ui.world().barber().current());
    BarberLooks looks = new BarberLooks(rules);
    PropertySheet own = ui.world().character().properties();
    CharacterDraft draft =
        changed != null
            ? changed
            : looks.draftOf(
                was,
                Objects.requireNonNullElse(own.intValue(IntProperty.HERITAGE_GROUP), 0),
                Objects.requireNonNullElse(own.intValue(IntProperty.GENDER), 0));
    widgets
        .at("rows")
        .rows(AppearanceRows.of(rules, draft, BarberLooks.CHOICES, next -> changed = next));
    int setup = rules.setup(draft);
    ObjDesc look = rules.look(draft);
    float radians = turn * (float) StrictMath.PI / 4;
    widgets.at("doll").paint((canvas, area) -> canvas.doll(area, setup, look, radians, 1));
    widgets.at("turn").click(() -> turn = (turn + 1) % 8);
    widgets.button("undo", changed != null, () -> changed = null);
    widgets.button(
        "apply", changed != null, new BarberCommand.FinishBarber(looks.lookOf(draft, was)));
  }

  @Override
  public boolean close(PanelContext ui) {
    ui.sendCommand(new BarberCommand.LeaveBarber());
    return true;
  }
}
