package acrecall.stage.panels;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.protocol.magic.SpellNotice;
import acrecall.sample.ids.SampleIds;
import acrecall.sim.event.CharacterCommand;
import org.junit.jupiter.api.Test;

class SpellbookPanelTest extends PanelTest {
  @Override
  void open() {
    enterWorld();
    receive(
        new SpellNotice.SpellLearned(SampleIds.ARMOR_SELF),
        new SpellNotice.SpellLearned(SampleIds.FLAME_BOLT));
    press("F5");
    click("spellbook.spells", "Ember");
  }

  @Test
  void aSearchNarrowsTheListAndTheChosenSpellGoesOnTheChosenBar() {
    type("spellbook.search", "bark");
    assertThat(rows("spellbook.spells")).containsExactly("Barkskin");
    click("spellbar.bar2");
    click("spellbook.add");
    assertSent(new CharacterCommand.SetSpellBar(2, 0, SampleIds.FLAME_BOLT));
  }

  @Test
  void theChosenSpellsFiguresAreShown() {
    assertThat(String.join(" ", rows("spellbook.facts")))
        .startsWith("War Magic, mana 10, difficulty 1, range 32.8 yards");
    click("spellbook.spells", "Barkskin");
    assertThat(String.join(" ", rows("spellbook.facts"))).contains("duration 30");
  }

  @Test
  void aLevelIsHiddenByTheFilterThatTheServerKeeps() {
    click("spellbook.level2");
    assertThat(rows("spellbook.spells")).hasSize(2);
    click("spellbook.level1");
    assertThat(rows("spellbook.spells")).isEmpty();
    assertThat(rows("spellbook.facts")).containsExactly("The filters hide all your spells.");
    assertSent(
        new CharacterCommand.FilterSpells(0x3FDF), new CharacterCommand.FilterSpells(0x3FCF));
  }
}
