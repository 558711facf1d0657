package acrecall.stage.panels;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.protocol.character.BarberAppearance;
import acrecall.protocol.character.BarberMessage;
import acrecall.protocol.properties.Gender;
import acrecall.protocol.properties.IntProperty;
import acrecall.sample.ids.SampleIds;
import acrecall.sim.creation.BarberLooks;
import acrecall.sim.creation.CharacterDraft;
import acrecall.sim.creation.CharacterDraft.Choice;
import acrecall.sim.creation.CreationRules;
import acrecall.sim.event.BarberCommand;
import org.junit.jupiter.api.Test;

class BarberPanelTest extends PanelTest {
  private BarberAppearance withNose(int nose) {
    CreationRules rules = CreationRules.of(worldStage.content());
    CharacterDraft draft =
        rules
            .with(rules.with(rules.first(), Choice.NOSE, nose), Choice.HAIR_COLOUR, 2)
            .shaded(Choice.SKIN, 1);
    return new BarberLooks(rules)
        .lookOf(
            draft,
            new BarberAppearance(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, SampleIds.MAN, 1, 0));
  }

  @Override
  void open() {
    enterWorld();
    setProperty(IntProperty.GENDER, Gender.MALE);
    receive(new BarberMessage.BarberOpens(withNose(1)));
  }

  @Test
  void onlyWhatIsChangedDiffersFromThePresentLook() {
    assertThat(rows("barber.rows")).contains("Nose: 2 of 3");
    click("barber.apply");
    click(increaseArrow("barber.rows", "Nose"));
    click("barber.apply");

    assertSent(new BarberCommand.FinishBarber(withNose(2)));
    assertThat(shows("barber")).isFalse();
  }

  @Test
  void escapeLeavesTheLookAsItWas() {
    press("Escape");

    assertSent(new BarberCommand.LeaveBarber());
  }
}
