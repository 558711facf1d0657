package acrecall.sim.rules.inventory;

import static acrecall.sim.Scene.PLAYER;
import static org.assertj.core.api.Assertions.assertThat;

import acrecall.protocol.inventory.ItemContained;
import acrecall.protocol.inventory.ItemRequest;
import acrecall.protocol.inventory.ItemType;
import acrecall.protocol.inventory.MaterialType;
import acrecall.protocol.objects.ObjectFlag;
import acrecall.protocol.objects.WeenieDescriptionCodec;
import acrecall.protocol.options.OptionId;
import acrecall.sim.Scene;
import acrecall.sim.event.CharacterCommand;
import acrecall.sim.event.CraftCommand;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SalvageRulesTest {
  private static final int UST = 0x80000010;
  private static final int IRON = 0x80000011;
  private static final int OTHER = 0x80000012;

  private final Scene scene = Scene.outdoors();

  private void carry(int id, UnaryOperator<WeenieDescriptionCodec.Builder> description) {
    scene
        .withObject(id, it -> description.apply(it.container(PLAYER)))
        .receive(new ItemContained(id, PLAYER, 0, 0));
  }

  private List<ItemRequest.Salvage> salvage(Integer... items) {
    return scene
        .command(new CraftCommand.Salvage(0, List.of(items)))
        .sent(ItemRequest.Salvage.class);
  }

  @Test
  void salvagingNeedsAnUstAndLeavesThePlayerFree() {
    carry(IRON, it -> it.material(MaterialType.IRON));
    assertThat(salvage(IRON)).isEmpty();

    carry(UST, it -> it.type(ItemType.TINKERING_TOOL));
    assertThat(salvage(IRON, IRON)).containsExactly(new ItemRequest.Salvage(UST, List.of(IRON)));
    assertThat(scene.world().activity().isBusy()).isFalse();
  }

  @Test
  void oneUnsuitableItemRefusesThemAll() {
    carry(UST, it -> it.type(ItemType.TINKERING_TOOL));
    carry(IRON, it -> it.material(MaterialType.IRON));
    carry(OTHER, it -> it.material(MaterialType.METAL));
    salvage(IRON, OTHER);
    carry(OTHER, it -> it.material(MaterialType.IRON).objectFlags(ObjectFlag.RETAINED));
    salvage(IRON, OTHER);
    carry(OTHER, it -> it.material(MaterialType.IRON).structure(100));
    salvage(IRON, OTHER);

    assertThat(salvage(IntStream.rangeClosed(1, 257).boxed().toArray(Integer[]::new))).isEmpty();
    assertThat(scene.notices())
        .containsExactly(
            "Metal Sword has no material to salvage.",
            "Iron Sword is retained, and cannot be salvaged.",
            "Iron Sword is full.",
            "Choose 1 to 256 items to salvage.");
  }

  @Test
  void materialsMixOnlyWithTheOption() {
    carry(UST, it -> it.type(ItemType.TINKERING_TOOL));
    carry(IRON, it -> it.material(MaterialType.IRON));
    carry(OTHER, it -> it.material(MaterialType.OAK));
    assertThat(salvage(IRON, OTHER)).isEmpty();

    scene.command(
        new CharacterCommand.SetOption(OptionId.SALVAGE_MULTIPLE_MATERIALS_AT_ONCE, true));
    assertThat(salvage(IRON, OTHER)).hasSize(1);
  }
}
