package acrecall.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.protocol.inventory.ItemMoveFailed;
import acrecall.protocol.inventory.ItemRequest;
import acrecall.protocol.trade.VendorItemAmount;
import acrecall.protocol.trade.VendorMessage;
import acrecall.sandbox.world.ServerObject;
import acrecall.sandbox.world.ServerPlayer;
import acrecall.sandbox.world.Weenie;
import java.util.List;
import org.junit.jupiter.api.Test;

class ResaleAndBurdenTest {
  private final ScriptedClient client = new ScriptedClient().play();
  private final ServerPlayer player = client.server.world().player(client.character());
  private final int sword = client.id("Sword");

  private List<Integer> visitTheSmith() {
    client.walkTo("Smith").use("Smith").idle(2);
    return client.received(VendorMessage.VendorStock.class).getLast().goods().stream()
        .map(VendorItemAmount::item)
        .toList();
  }

  @Test
  void whatDoesNotStackIsResoldForFiveMinutes() {
    int arrows = client.id("Arrow");
    visitTheSmith();
    client.send(
        new VendorMessage.Sell(
            client.id("Smith"),
            List.of(VendorItemAmount.of(1, sword, null), VendorItemAmount.of(50, arrows, null))));
    assertThat(player.carried(arrows)).isNull();

    client.idle(290);
    assertThat(visitTheSmith()).contains(sword).doesNotContain(arrows);
    client.idle(10);
    assertThat(visitTheSmith()).doesNotContain(sword);
  }

  @Test
  void aPickUpPastThreeTimesTheCapacityIsRefused() {
    int room = 3 * 150 * 55 - player.entity.burden();
    client.send(new ItemRequest.Drop(sword)).idle(2);
    ServerObject tapers = client.server.world().create(Weenie.TAPER, 1);
    tapers.amount = room / tapers.burden() + 1;
    player.entity.addItem(tapers, 0, 0);
    var pickUp = new ItemRequest.PutInContainer(sword, client.character(), 0);

    client.send(pickUp).idle(2);
    assertThat(client.received(ItemMoveFailed.class)).containsExactly(new ItemMoveFailed(sword, 0));
    tapers.amount--;
    client.send(pickUp).idle(2);
    assertThat(player.carried(sword)).isNotNull();
  }
}
