package acrecall.sim.rules.combat;

import static acrecall.sim.Scene.BOAR;
import static acrecall.sim.Scene.PLAYER;
import static org.assertj.core.api.Assertions.assertThat;

import acrecall.protocol.combat.AttackHeight;
import acrecall.protocol.combat.CombatMode;
import acrecall.protocol.combat.CombatNotice;
import acrecall.protocol.combat.CombatRequest;
import acrecall.protocol.errors.WeenieError;
import acrecall.protocol.inventory.EquipSlot;
import acrecall.protocol.inventory.ItemEquipped;
import acrecall.protocol.inventory.ItemRequest;
import acrecall.protocol.inventory.ItemType;
import acrecall.protocol.inventory.UseDone;
import acrecall.protocol.objects.ObjectFlag;
import acrecall.sample.ids.SampleIds;
import acrecall.sample.places.SampleLocations;
import acrecall.sim.Scene;
import acrecall.sim.event.CombatCommand;
import acrecall.sim.event.Command;
import acrecall.sim.event.ItemCommand;
import java.util.List;
import org.junit.jupiter.api.Test;

class CombatRulesTest {
  private static final Command ATTACK = new CombatCommand.Attack(BOAR, AttackHeight.LOW, 0.5f);

  private final Scene scene =
      Scene.outdoors()
          .withObject(BOAR, it -> it.type(ItemType.CREATURE).objectFlags(ObjectFlag.ATTACKABLE));

  @Test
  void anAttackNeedsAReadyWeaponAndACreature() {
    scene
        .command(ATTACK)
        .command(new CombatCommand.ToggleCombat())
        .command(new CombatCommand.Attack(PLAYER, AttackHeight.LOW, 1));

    assertThat(scene.notices())
        .containsExactly("Ready a weapon first.", "Select a creature to attack.");
    assertThat(scene.sent(CombatRequest.class))
        .containsExactly(new CombatRequest.ChangeCombatMode(CombatMode.MELEE));
  }

  @Test
  void anAttackLastsUntilTheServerEndsIt() {
    scene.command(new CombatCommand.ToggleCombat()).command(ATTACK);
    assertThat(scene.sent(CombatRequest.class))
        .endsWith(new CombatRequest.MeleeAttack(BOAR, AttackHeight.LOW, 0.5f));
    assertThat(scene.world().activity().attackTarget()).isEqualTo(BOAR);

    scene.receive(
        new CombatNotice.AttackMissed("Boar"),
        new CombatNotice.AttackDone(WeenieError.ACTION_CANCELLED));
    assertThat(scene.world().activity().attackTarget()).isZero();
    assertThat(scene.chat()).containsExactly("Boar evades your attack.");
  }

  @Test
  void selectingACreatureAsksForItsHealth() {
    scene.command(new ItemCommand.Select(BOAR)).receive(new CombatNotice.TargetHealth(BOAR, 0.25f));

    assertThat(scene.sent(CombatRequest.class)).containsExactly(new CombatRequest.AskHealth(BOAR));
    assertThat(scene.world().activity().health()).isEqualTo(0.25f);
  }

  @Test
  void aWandsOwnSpellIsCastByUsingTheWandOnItsTarget() {
    int wand = 0x80000010;
    Scene mage =
        Scene.inSampleWorld(SampleLocations.green(0, 0, 0))
            .withCreature(BOAR, SampleLocations.green(3, 0, 0));
    mage.command(new CombatCommand.CastWandSpell(BOAR));
    for (int spell : List.of(SampleIds.HARM_OTHER, SampleIds.HEAL_SELF)) {
      mage.withObject(wand, it -> it.type(ItemType.CASTER).spell(spell))
          .receive(new ItemEquipped(wand, EquipSlot.HELD))
          .command(new CombatCommand.SetMode(CombatMode.MAGIC))
          .command(new CombatCommand.CastWandSpell(BOAR))
          .receive(new UseDone(WeenieError.NONE));
    }

    assertThat(mage.notices()).containsExactly("You hold nothing that has a spell of its own.");
    assertThat(mage.sent(ItemRequest.class))
        .containsExactly(
            new ItemRequest.UseOn(wand, BOAR), new ItemRequest.UseOn(wand, Scene.PLAYER));
  }
}
