package acrecall.stage.panels;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.codec.Pairs;
import acrecall.protocol.appraisal.AppraisalCodec;
import acrecall.protocol.appraisal.WeaponAppraisal;
import acrecall.protocol.appraisal.WeaponHighlight;
import acrecall.protocol.combat.CombatMode;
import acrecall.protocol.combat.DamageType;
import acrecall.protocol.inventory.EquipSlot;
import acrecall.protocol.inventory.ItemType;
import acrecall.protocol.inventory.MaterialType;
import acrecall.protocol.magic.SpellNotice;
import acrecall.protocol.objects.ObjectFlag;
import acrecall.protocol.properties.IntProperty;
import acrecall.protocol.properties.SkillId;
import acrecall.sample.ids.SampleIds;
import acrecall.sim.event.Event;
import acrecall.sim.event.ItemCommand;
import acrecall.sim.objects.ObjectNames;
import acrecall.stage.ui.PanelWindow;
import acrecall.stage.widget.UiColours;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ExaminePanelTest extends PanelTest {
  @Override
  void open() {
    enterWorld();
    put(
        OBJECT,
        PLAYER,
        item("Long Sword", SampleIds.SWORD)
            .type(ItemType.MELEE_WEAPON)
            .validSlots(EquipSlot.MELEE_WEAPON)
            .material(MaterialType.STEEL)
            .objectFlags(ObjectFlag.INSCRIBABLE));
    select(OBJECT);
    press("E");
    receive(
        AppraisalCodec.builder()
            .object(OBJECT)
            .success(true)
            .ints(
                new Pairs<>(
                    16,
                    List.of(
                        new Pairs.Pair<>(IntProperty.VALUE, 7500),
                        new Pairs.Pair<>(IntProperty.ITEM_WORKMANSHIP, 7),
                        new Pairs.Pair<>(IntProperty.BONDED, 1))))
            .weapon(
                new WeaponAppraisal(
                    DamageType.SLASH, 60, SkillId.HEAVY_WEAPONS, 40, 0.25, 1, 1, 0, 1.12, 0))
            .weaponChanged(WeaponHighlight.DAMAGE | WeaponHighlight.SPEED)
            .weaponImproved(WeaponHighlight.DAMAGE)
            .build());
  }

  @Test
  void itShowsTheAppraisalAndInscribes() {
    assertThat(text("examine.title")).isEqualTo("Steel Long Sword");
    assertThat(widget("examine.icon").items.getFirst().icon.picture())
        .isEqualTo(SampleIds.icon(SampleIds.SWORD));
    assertThat(rows("examine.findings"))
        .startsWith("Value: 7,500", "Material: Steel", "Workmanship: Flawless (7)", "");
    assertThat(widget("examine.findings").items)
        .filteredOn(row -> row.colour != 0)
        .extracting(row -> row.text + " " + (row.colour == UiColours.GOOD ? "green" : "red"))
        .containsExactly("Damage green", "Speed red");
    type("examine.inscription", "Mine");
    press("Enter");
    assertSent(new ItemCommand.Inscribe(OBJECT, "Mine"), new ItemCommand.Examine(OBJECT));
  }

  @Test
  void itFollowsTheSelectionAndClosesWithNone() {
    press("I");
    click("inventory.contents", "Apple");
    assertThat(text("examine.title")).isEqualTo("Apple");
    select(0);
    assertThat(shows("examine")).isFalse();
    select(SWORD);
    assertSent(new ItemCommand.Examine(APPLES), new ItemCommand.Examine(0));
  }

  @Test
  void itDoesNotCoverTheObjectWhereverThatStands() {
    List<Integer> lefts = new ArrayList<>();
    for (int i = 0; i < 12; i++) {
      int id = OBJECT + 1 + i;
      place(id, SampleIds.LANTERN, i - 6, item("Lantern", SampleIds.LANTERN));
      select(id);
      PanelWindow window = window("examine");
      assertThat(window.covers(worldStage.screenXOf(id), window.y()))
          .as("%d m east", i - 6)
          .isFalse();
      lefts.add(window.x());
    }
    assertThat(lefts.stream().distinct()).hasSize(2);
  }

  @Test
  void aCreatureIsAppraisedAgainOnlyInCombat() {
    select(BRAN);
    pass(50);
    assertSent(new ItemCommand.Examine(BRAN));
    setProperty(IntProperty.COMBAT_MODE, CombatMode.MELEE);
    pass(46);
    assertSent(new ItemCommand.Examine(BRAN), new ItemCommand.Examine(BRAN));
  }

  @Test
  void aRightClickExaminesASpell() {
    receive(new SpellNotice.SpellLearned(SampleIds.ARMOR_SELF));
    press("F5");
    point(at("spellbook.spells", "Barkskin"));
    press("MouseRight");
    assertThat(text("examine.title")).isEqualTo("Barkskin");
    assertThat(rows("examine.findings")).anyMatch(row -> row.startsWith("Duration: "));
    click("examine.close");
    assertThat(shows("examine")).isFalse();
  }

  @Test
  void aRightClickOnAnIconSelectsWhatItExamines() {
    press("I");
    point(at("inventory.contents", "Sword"));
    press("MouseRight");

    assertThat(worldStage.world().activity().selected()).isEqualTo(SWORD);
    assertSent(new ItemCommand.Examine(SWORD));
  }

  @Test
  void aRightClickInTheWorldExaminesButMouseLookDoesNot() {
    click("examine.close");
    assertSent(new ItemCommand.Examine(0));
    Point player = new Point(WIDTH / 2f, HEIGHT / 2f + 60);
    point(player);

    hold("MouseRight", true);
    point(new Point(player.x() + 30, player.y()));
    point(player);
    hold("MouseRight", false);
    hold("MouseRight", true);
    pass(Event.TICKS_PER_SECOND);
    hold("MouseRight", false);
    press("MouseMiddle");
    assertSent();

    press("MouseRight");
    assertSent(new ItemCommand.Examine(PLAYER));
    assertThat(worldStage.world().activity().selected()).isEqualTo(PLAYER);
  }

  @Test
  void aStackWithNoPluralNameGetsRetailsEnding() {
    put(OBJECT + 1, PLAYER, item("Pyreal", SampleIds.GEM).stackSize(20));
    put(OBJECT + 2, PLAYER, item("Moss", SampleIds.GEM).stackSize(2));

    assertThat(worldStage.world().possessions().describe(OBJECT + 1))
        .extracting(ObjectNames::fullPluralName)
        .isEqualTo("Pyreals");
    assertThat(worldStage.world().possessions().describe(OBJECT + 2))
        .extracting(ObjectNames::fullPluralName)
        .isEqualTo("Mosses");
  }
}
