package acrecall.sim.rules.inventory;

import static acrecall.sim.Scene.PLAYER;
import static org.assertj.core.api.Assertions.assertThat;

import acrecall.protocol.errors.WeenieError;
import acrecall.protocol.inventory.ContainerContents;
import acrecall.protocol.inventory.ItemContained;
import acrecall.protocol.inventory.ItemMoveFailed;
import acrecall.protocol.inventory.ItemRequest;
import acrecall.protocol.inventory.ItemType;
import acrecall.protocol.message.Message;
import acrecall.protocol.objects.WeenieDescriptionCodec;
import acrecall.protocol.properties.IntProperty;
import acrecall.protocol.properties.IntUpdate;
import acrecall.sim.Scene;
import acrecall.sim.event.ItemBatchCommand;
import acrecall.sim.event.ItemCommand;
import acrecall.sim.event.SocialCommand;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

class ItemBatchRulesTest {
  private static final int CHEST = 0x80000010;
  private static final int FIRST = 0x80000011;
  private static final int SECOND = 0x80000012;
  private static final int THIRD = 0x80000013;

  private final Scene scene = Scene.outdoors().withObject(PLAYER, it -> it.itemCapacity(10));

  private void put(
      int id, int container, UnaryOperator<WeenieDescriptionCodec.Builder> description) {
    scene
        .withObject(id, it -> description.apply(it.container(container).classId(id & 0xFF)))
        .receive(new ItemContained(id, container, Integer.MAX_VALUE, 0));
  }

  private void takeAllFromAChest() {
    scene.withCreature(CHEST, Scene.at(97, 96)).receive(new ContainerContents(CHEST, List.of()));
    put(FIRST, CHEST, it -> it.name("Gem"));
    put(SECOND, CHEST, it -> it.name("Anvil").burden(5000));
    scene.command(new SocialCommand.Type("/takeall")).advance(1);
  }

  private List<Integer> askedFor() {
    return scene.sent(ItemRequest.PutInContainer.class).stream()
        .map(ItemRequest.PutInContainer::item)
        .toList();
  }

  private void answer(Message message) {
    scene.receive(message).advance(1);
  }

  @Test
  void eachItemIsAskedForOnceTheOneBeforeHasCome() {
    takeAllFromAChest();
    assertThat(askedFor()).containsExactly(FIRST);
    answer(new ItemContained(FIRST, PLAYER, 0, 0));
    answer(new ItemContained(SECOND, PLAYER, 0, 0));

    assertThat(askedFor()).containsExactly(FIRST, SECOND);
    assertThat(scene.world().activity().batch()).isNull();
    assertThat(scene.notices()).isEmpty();
  }

  @Test
  void aRefusedItemIsLeftAndNamed() {
    takeAllFromAChest();
    answer(new ItemMoveFailed(FIRST, WeenieError.NONE));
    answer(new ItemContained(SECOND, PLAYER, 0, 0));

    assertThat(scene.notices()).last().isEqualTo("Could not be taken: Gem.");
  }

  @Test
  void itStopsWhenThePacksAreFull() {
    for (int i = 1; i < scene.world().possessions().capacityOf(PLAYER); i++) {
      put(0x80000100 + i, PLAYER, it -> it);
    }
    takeAllFromAChest();
    answer(new ItemContained(FIRST, PLAYER, 0, 0));

    assertStopped("You have no room for Anvil.");
  }

  @Test
  void itStopsAtThreeTimesTheCapacity() {
    int limit = 3 * scene.world().character().effectiveStats().capacity();
    scene.receive(new IntUpdate.SetOwnInt(1, IntProperty.ENCUMBRANCE_VAL, limit - 4999));
    takeAllFromAChest();
    answer(new ItemContained(FIRST, PLAYER, 0, 0));

    assertStopped("You are too burdened to carry Anvil.");
  }

  @Test
  void itStopsWhenTheContainerCloses() {
    takeAllFromAChest();
    scene.command(new ItemCommand.CloseContainer(CHEST));
    answer(new ItemContained(FIRST, PLAYER, 0, 0));

    assertStopped("The container is no longer open.");
  }

  @Test
  void itStopsWhenThePickUpIsCancelled() {
    takeAllFromAChest();
    answer(new ItemMoveFailed(FIRST, WeenieError.ACTION_CANCELLED));

    assertStopped("You were interrupted.");
  }

  @Test
  void itStopsWhenNoAnswerComes() {
    takeAllFromAChest();
    scene.advance(60);

    assertStopped("The server did not answer within 25 seconds.");
  }

  private void assertStopped(String why) {
    assertThat(askedFor()).containsExactly(FIRST);
    assertThat(scene.notices()).contains("Stopped taking items. " + why);
    assertThat(scene.world().activity().batch()).isNull();
  }

  private void sortThree() {
    put(FIRST, PLAYER, it -> it.name("Pear").type(ItemType.FOOD));
    put(SECOND, PLAYER, it -> it.name("apple").type(ItemType.FOOD));
    put(THIRD, PLAYER, it -> it.name("Sword").type(ItemType.MELEE_WEAPON));
    scene.command(new ItemBatchCommand.SortPack(PLAYER)).advance(1);
  }

  @Test
  void aPackIsSortedByTypeAndName() {
    sortThree();
    answer(new ItemContained(THIRD, PLAYER, 0, 0));
    answer(new ItemContained(SECOND, PLAYER, 1, 0));

    assertThat(scene.sent(ItemRequest.PutInContainer.class))
        .containsExactly(
            new ItemRequest.PutInContainer(THIRD, PLAYER, 0),
            new ItemRequest.PutInContainer(SECOND, PLAYER, 1));
    assertThat(scene.world().activity().batch()).isNull();
  }

  @Test
  void sortingStopsAtARefusal() {
    sortThree();
    answer(new ItemMoveFailed(THIRD, WeenieError.NONE));

    assertThat(askedFor()).containsExactly(THIRD);
    assertThat(scene.notices()).last().asString().startsWith("Stopped sorting.");
  }
}
