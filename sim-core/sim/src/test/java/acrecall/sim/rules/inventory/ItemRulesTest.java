package acrecall.sim.rules.inventory;

import static acrecall.sim.Scene.PLAYER;
import static org.assertj.core.api.Assertions.assertThat;

import acrecall.protocol.errors.WeenieError;
import acrecall.protocol.inventory.EquipSlot;
import acrecall.protocol.inventory.ItemContained;
import acrecall.protocol.inventory.ItemEquipped;
import acrecall.protocol.inventory.ItemRequest;
import acrecall.protocol.inventory.MaterialType;
import acrecall.protocol.inventory.SalvageResults;
import acrecall.protocol.inventory.SlotKind;
import acrecall.protocol.inventory.UseDone;
import acrecall.protocol.login.CharacterList;
import acrecall.protocol.properties.SkillId;
import acrecall.sim.Scene;
import acrecall.sim.event.Command;
import acrecall.sim.event.ItemCommand;
import acrecall.sim.session.Phase;
import java.util.List;
import org.junit.jupiter.api.Test;

class ItemRulesTest {
  private static final int SWORD = 0x80000010;
  private static final int BOW = 0x80000011;

  private final Scene scene =
      Scene.outdoors()
          .withObject(PLAYER, it -> it.itemCapacity(10))
          .withObject(SWORD, it -> it.container(PLAYER).validSlots(EquipSlot.MELEE_WEAPON))
          .withObject(BOW, it -> it.container(PLAYER).validSlots(EquipSlot.MISSILE_WEAPON));

  @Test
  void aSecondRequestIsNotSentUntilTheFirstIsAnswered() {
    scene.command(new ItemCommand.Use(SWORD)).command(new ItemCommand.Drop(BOW, 0));
    assertThat(scene.notices()).containsExactly("You're too busy.");

    scene.receive(new UseDone(WeenieError.NONE)).command(new ItemCommand.Drop(BOW, 0));
    assertThat(scene.sent(ItemRequest.class))
        .containsExactly(new ItemRequest.Use(SWORD), new ItemRequest.Drop(BOW));
  }

  @Test
  void aTimeoutEndsTheBusyStateAndIsReported() {
    assertThat(scene.command(new ItemCommand.Use(SWORD)).advance(24).world().activity().isBusy())
        .isTrue();

    assertThat(scene.advance(2).world().activity().isBusy()).isFalse();
    assertThat(scene.chat()).endsWith("The server did not answer within 25 seconds.");
  }

  @Test
  void aRequestThatWasLeftUnansweredIsNoRefusalInTheLobby() {
    scene.command(new ItemCommand.Use(SWORD)).advance(20).command(new Command.Leave());
    scene.receive(new CharacterList(0, List.of(), List.of(), 11, "Tester", true, true)).advance(6);

    assertThat(scene.world().session().phase()).isEqualTo(Phase.LOBBY);
    assertThat(scene.world().session().refusal()).isNull();
  }

  @Test
  void wieldingFirstPutsAwayWhatIsInTheWay() {
    scene
        .receive(new ItemEquipped(SWORD, EquipSlot.MELEE_WEAPON))
        .command(new ItemCommand.Wield(BOW, 0, 0));
    assertThat(scene.sent(ItemRequest.class))
        .containsExactly(new ItemRequest.PutInContainer(SWORD, PLAYER, 0));

    scene.receive(new ItemContained(SWORD, PLAYER, 0, SlotKind.ITEM));
    assertThat(scene.sent(ItemRequest.class))
        .endsWith(new ItemRequest.Equip(BOW, EquipSlot.MISSILE_WEAPON));
  }

  @Test
  void whatSalvagingGaveIsShown() {
    scene.receive(
        new SalvageResults(
            SkillId.SALVAGING,
            List.of(),
            List.of(new SalvageResults.Yield(MaterialType.IRON, 4.5, 12)),
            0));

    assertThat(scene.chat()).containsExactly("You salvage 12 Iron (workmanship 4.50).");
  }
}
