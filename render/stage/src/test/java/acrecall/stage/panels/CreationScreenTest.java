package acrecall.stage.panels;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.protocol.login.CharacterEntry;
import acrecall.protocol.login.CreationResult;
import acrecall.sim.creation.CharacterDraft;
import acrecall.sim.creation.CreationRules;
import acrecall.stage.draw.QuadBatch;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CreationScreenTest extends PanelTest {
  @Override
  void open() {
    enterLobby();
    click("characters.create");
    type("Ayla");
    click(increaseArrow("creation.rows", "Profession"));
    click("creation.tab3");
    click(increaseArrow("creation.rows", "Shirt colour"));
  }

  @Test
  void theDraftIsSentAndTheNewCharacterListed() {
    CharacterDraft draft = worldStage.hud().panels().creation.current.named("Ayla");
    assertThat(draft.place(CharacterDraft.Choice.SHIRT_COLOUR)).isOne();
    click("creation.create");
    assertSent(CreationRules.of(worldStage.content()).command(draft));
    receive(new CreationResult(1, new CharacterEntry(PLAYER, "Ayla", 0)));
    assertThat(rows("characters.names")).containsExactly("Ayla");
  }

  private void slideToTheEnd(String slider) {
    drag(at(slider), within(slider, 400, 0));
  }

  @Test
  void slidersSpendThePointsAndAnotherBodyKeepsThem() {
    click("creation.tab1");
    drag(at("creation.points1"), within("creation.points1", 0, 0));
    slideToTheEnd("creation.points2");
    slideToTheEnd("creation.points6");
    List<String> spent = rows("creation.rows");
    assertThat(spent).contains("Strength: 10", "Endurance: 100", "Self: 60");
    assertThat(Stream.of("health", "stamina", "mana").map(part -> text("creation." + part)))
        .containsExactly("Health 50", "Stamina 100", "Mana 60");

    click("creation.tab0");
    click(increaseArrow("creation.rows", "Gender"));
    click(increaseArrow("creation.rows", "Heritage"));
    assertThat(rows("creation.rows")).contains("Gender: Female", "Profession: Soldier");
    click("creation.tab1");
    assertThat(rows("creation.rows")).isEqualTo(spent);
  }

  @Test
  void theProfessionIsExplainedFromTheTables() {
    click("creation.tab0");

    assertThat(String.join(" ", rows("creation.about")))
        .contains(
            "330 attribute points",
            "Best in Strength, Coordination.",
            "Specialized in Heavy Weapons");
  }

  @Test
  void randomGivesCharactersThatDifferAndAreReadyToPlay() {
    CreationRules rules = CreationRules.of(worldStage.content());
    List<CharacterDraft> drafts = new ArrayList<>();
    for (int i = 0; i < 8; i++) {
      click("creation.random");
      drafts.add(worldStage.hud().panels().creation.current);
    }

    assertThat(drafts)
        .doesNotHaveDuplicates()
        .allMatch(
            draft ->
                rules.attributeCreditsLeft(draft) == 0
                    && rules.skillCreditsLeft(draft) >= 0
                    && rules.problem(draft) == null);
  }

  @Test
  void aBackdropFillsTheScreen() {
    QuadBatch quads = draw().overlay();

    assertThat(IntStream.of(2, 3).mapToObj(word -> Float.intBitsToFloat(quads.word(0, word))))
        .containsExactly((float) WIDTH, (float) HEIGHT);
  }
}
