package acrecall.stage.panels;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.codec.Pairs;
import acrecall.content.records.rules.SpellComponentTable;
import acrecall.content.records.rules.SpellTable;
import acrecall.content.records.rules.SpellTableSpellCodec;
import acrecall.protocol.combat.CombatMode;
import acrecall.protocol.magic.SpellNotice;
import acrecall.protocol.properties.IntProperty;
import acrecall.sample.SampleTables;
import acrecall.sample.ids.SampleIds;
import acrecall.stage.SampleContent;
import acrecall.stage.widget.Icon;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The spellbook and casting, with formulas such as retail's. */
class SpellTablesTest extends PanelTest {
  private static final int BOLT = 1;
  private static final int RING = 2;
  private static final int SHARED = 3;
  private static final int FOCI_OF_STRIFE = 15271;

  SpellTablesTest() {
    var spells =
        List.of(
            spell(BOLT, "Bolt", 0, 6, 55),
            spell(RING, "Ring", SpellTable.REVERSED, 1, 58),
            spell(SHARED, "Shared", SpellTable.FELLOWSHIP_SPELL, 6, 55));
    var components =
        IntStream.rangeClosed(1, 198)
            .mapToObj(
                id ->
                    new Pairs.Pair<>(
                        id, new SpellComponentTable.Component("" + id, 0, 0, 0, 0, 0, "", 0)))
            .toList();
    use(
        new SampleContent()
            .with(
                SpellTable.ID, new SpellTable(SpellTable.ID, new Pairs<>(0, spells), Pairs.empty()))
            .with(
                SpellComponentTable.ID,
                new SpellComponentTable(SpellComponentTable.ID, new Pairs<>(0, components)))
            .content());
  }

  /** All have the same picture, and a target type that asks for a creature. */
  private static Pairs.Pair<Integer, SpellTable.Spell> spell(
      int id, String name, int flags, int scarab, int talisman) {
    return new Pairs.Pair<>(
        id,
        SpellTableSpellCodec.builder(SampleTables.SPELLS.spells().get(SampleIds.FLAME_BOLT))
            .name(name)
            .flags(flags)
            .components(List.of(scarab, 63, 15, 63, 34, 46, 63, talisman))
            .build());
  }

  @Override
  void open() {
    enterLobby();
    enterWorld();
    IntStream.of(BOLT, RING, SHARED).forEach(id -> receive(new SpellNotice.SpellLearned(id)));
    press("F5");
    click("spellbook.spells", "Bolt");
  }

  @Test
  void theFormulaIsTheAccountsUntilAFocusReplacesIt() {
    assertThat(rows("spellbook.facts")).endsWith("6, 66, 15, 63, 34, 46, 64, 55");
    put(OBJECT, PLAYER, item("Foci", SampleIds.PACK).classId(FOCI_OF_STRIFE));
    assertThat(rows("spellbook.facts")).endsWith("6, 188, 188, 188, 188");
  }

  @Test
  void anAugmentationCountsAsAFocus() {
    setProperty(IntProperty.AUGMENTATION_INFUSED_WAR_MAGIC, 1);
    assertThat(rows("spellbook.facts")).endsWith("6, 188, 188, 188, 188");
  }

  @Test
  void onlyASpellWhoseTalismanWantsATargetAsksForOne() {
    setProperty(IntProperty.COMBAT_MODE, CombatMode.MAGIC);
    doubleClick(at("spellbook.spells", "Bolt"));
    doubleClick(at("spellbook.spells", "Ring"));
    assertThat(rows("chat.lines")).containsExactly("Select a target for Bolt.");
  }

  @Test
  void spellsThatShareAPictureDifferInBackingTintAndBadge() {
    List<Icon> icons = widget("spellbook.spells").items.stream().map(row -> row.icon).toList();
    assertThat(icons.get(1).backing()).isNotIn(0, icons.get(0).backing());
    assertThat(icons.get(1).tint()).isNotIn(0, icons.get(0).tint());
    assertThat(icons).extracting(icon -> icon.badge() != 0).containsExactly(false, false, true);
  }
}
