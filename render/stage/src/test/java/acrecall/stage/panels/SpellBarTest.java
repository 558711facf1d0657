package acrecall.stage.panels;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.protocol.combat.CombatMode;
import acrecall.protocol.inventory.EquipSlot;
import acrecall.protocol.inventory.ItemEquipped;
import acrecall.protocol.inventory.ItemType;
import acrecall.protocol.magic.SpellNotice;
import acrecall.protocol.properties.IntProperty;
import acrecall.sample.ids.SampleIds;
import acrecall.sim.event.CharacterCommand;
import acrecall.sim.event.CombatCommand;
import acrecall.sim.event.ItemCommand;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SpellBarTest extends PanelTest {
  @Override
  void open() {
    enterWorld();
    receive(
        new SpellNotice.SpellLearned(SampleIds.ARMOR_SELF),
        new SpellNotice.SpellLearned(SampleIds.FLAME_BOLT));
    press("F5");
    drag(at("spellbook.spells", "Barkskin"), at("spellbar.spells"));
    setProperty(IntProperty.COMBAT_MODE, CombatMode.MAGIC);
  }

  @Test
  void aWandsOwnSpellIsCastByMouseOrKeys() {
    assertThat(panelStack().widget("spellbar.wand")).isNull();
    put(
        OBJECT,
        PLAYER,
        item("Wand", SampleIds.WAND).type(ItemType.CASTER).spell(SampleIds.HEAL_SELF));
    receive(new ItemEquipped(OBJECT, EquipSlot.HELD));

    doubleClick(at("spellbar.wand"));
    press("1");
    press("Delete");
    assertThat(text("spellbar.name")).isEqualTo(rows("spellbar.wand").getFirst());
    press("End");

    assertSent(
        new CombatCommand.CastWandSpell(0),
        new CombatCommand.CastSpell(SampleIds.ARMOR_SELF, 0),
        new CombatCommand.CastWandSpell(0));
  }

  @Test
  void aKeyCastsASpellAndADragOutRemovesIt() {
    assertThat(text("spellbar.name")).isEqualTo("Barkskin");
    press("1");
    drag(at("spellbar.spells", "Barkskin"), new Point(300, 20));
    assertSent(
        new CombatCommand.CastSpell(SampleIds.ARMOR_SELF, 0),
        new CharacterCommand.SetSpellBar(0, -1, SampleIds.ARMOR_SELF));
  }

  @Test
  void withCtrlAKeyUsesTheToolbarsShortcut() {
    dragFromPack("Apple", "toolbar.shortcut0");
    press("Ctrl+1");
    press("1");
    assertSent(
        new CharacterCommand.SetShortcut(0, APPLES),
        new ItemCommand.Activate(APPLES),
        new CombatCommand.CastSpell(SampleIds.ARMOR_SELF, 0));
  }

  @Test
  void theTabsAreNotLabelledLikeTheKeysThatCast() {
    assertThat(IntStream.range(0, 8).mapToObj(bar -> text("spellbar.bar" + bar)))
        .containsExactly("I", "II", "III", "IV", "V", "VI", "VII", "VIII");
  }
}
