package acrecall.hunter;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.plugin.Action;
import acrecall.plugin.Actions;
import acrecall.plugin.Entity;
import acrecall.plugin.GameEvent;
import acrecall.plugin.LootVerdict.LootAction;
import acrecall.plugin.View;
import java.util.Map;
import org.junit.jupiter.api.Test;

class HuntTest {
  private static final int STAMINA_TO_MANA_1 = 1676;
  private static final int STAMINA_TO_HEALTH_6 = 1669;
  private static final int STAMINA_TRANSFER_TO_CASTER = 89;
  private static final Map<String, Long> POTION = Map.of("BoosterEnum", 2L, "BoostValue", 25L);

  private final FakeGame fake = new FakeGame();

  private void learnTransfer(int id, int power) {
    fake.spells.add(
        new View.Spell(
            id,
            "Transfer",
            5,
            0,
            STAMINA_TRANSFER_TO_CASTER,
            power,
            View.School.LIFE,
            power,
            1,
            0,
            true,
            false,
            View.Effect.HELPFUL,
            0,
            0,
            false,
            ""));
  }

  private void carry(long id, String type, String slot, boolean wielded) {
    fake.carry(id, type, slot, wielded, Map.of(), Map.of());
  }

  private Entity stack(long id, int amount) {
    carry(id, "Gem", "", false);
    fake.items.put(id, FakeGame.entity(id, Entity.Kind.ITEM, amount, false));
    return fake.items.get(id);
  }

  @Test
  void manaIsNotRestoredWithAnotherSpellOfTheSameFamily() {
    carry(1, "Caster", "Held", true);
    learnTransfer(STAMINA_TO_MANA_1, 1);
    learnTransfer(STAMINA_TO_HEALTH_6, 250);
    fake.mana = 10;

    fake.play(new Hunt(fake.game), 1);

    assertThat(fake.actions).containsOnly("cast " + STAMINA_TO_MANA_1);
  }

  @Test
  void staminaThatIsLowIsNotTurnedIntoMana() {
    carry(1, "Caster", "Held", true);
    learnTransfer(STAMINA_TO_MANA_1, 1);
    fake.mana = 10;
    fake.stamina = 0;

    fake.play(new Hunt(fake.game), 1);

    assertThat(fake.actions).isEmpty();
  }

  @Test
  void anItemThatResistsAppraisalIsPutOff() {
    carry(1, "", "", false);
    fake.failures.put("appraise", Action.Reason.SKILL_FAILED);

    fake.play(new Hunt(fake.game), 10);

    assertThat(fake.actions).hasSize(4);
  }

  @Test
  void noShieldIsTakenUpWithATwoHandedWeapon() {
    carry(1, "MeleeWeapon", "TwoHanded", false);
    carry(2, "Armor", "Shield", true);
    Hunt hunt = new Hunt(fake.game);
    carry(1, "MeleeWeapon", "TwoHanded", true);
    carry(2, "Armor", "Shield", false);
    fake.monsters.add(FakeGame.entity(3, Entity.Kind.MONSTER, 1, false));
    fake.mode = Actions.Mode.PEACE;

    fake.play(hunt, 1);

    assertThat(fake.actions).containsOnly("setMode MELEE");
  }

  @Test
  void whatIsInscribedIsNotUsedUp() {
    fake.carry(1, "Food", "", false, POTION, Map.of("Inscription", "From Bran"));
    fake.carry(2, "Food", "", false, POTION, Map.of());
    fake.health = 10;

    fake.play(new Hunt(fake.game), 1);

    assertThat(fake.actions).containsOnly("use 2");
  }

  @Test
  void aLootedStackThatShrankAndWasRefilledIsKept() {
    HuntContext context = new Hunt(fake.game).context;
    context.ledger.onLooted(stack(1, 5), LootAction.SELL);
    assertThat(context.ledger.itemsTo(LootAction.SELL)).hasSize(1);

    stack(1, 2);
    context.refresh();
    stack(1, 5);
    context.refresh();

    assertThat(context.ledger.itemsTo(LootAction.SELL)).isEmpty();
  }

  @Test
  void aStackIsKeptOnceSomethingToKeepHasJoinedIt() {
    HuntContext context = new Hunt(fake.game).context;
    context.ledger.onLooted(stack(1, 5), LootAction.SELL);

    stack(1, 8);
    context.ledger.onLooted(FakeGame.entity(2, Entity.Kind.ITEM, 3, false), LootAction.KEEP);

    assertThat(context.ledger.itemsTo(LootAction.SELL)).isEmpty();
  }

  @Test
  void lootWhoseAppraisalTheClientHasDroppedIsAppraisedAgain() {
    Hunt hunt = new Hunt(fake.game);
    hunt.context.ledger.onLooted(stack(1, 1), LootAction.SELL);
    carry(1, "", "", false);

    fake.play(hunt, 1);

    assertThat(fake.actions).containsOnly("appraise 1");
  }

  @Test
  void lootThatThePlayerHasTinkeredIsExaminedBeforeItIsSold() {
    Hunt hunt = new Hunt(fake.game);
    hunt.context.ledger.onLooted(stack(1, 1), LootAction.SELL);
    String text =
        "Ayla successfully applies the Iron Salvage (workmanship 5.00) to the Steel Object.";

    hunt.context.onChat(new GameEvent.Chat(text, text, 0, "", "Craft", ""));

    assertThat(hunt.context.ledger.itemsTo(LootAction.SELL)).isEmpty();
    fake.carry(1, "Gem", "", false, Map.of("NumTimesTinkered", 1L), Map.of());
    fake.play(hunt, 1);
    assertThat(fake.actions).containsExactly("examine 1");
    assertThat(hunt.context.ledger.itemsTo(LootAction.SELL)).isEmpty();
  }
}
