package acrecall.stage.panels;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.protocol.inventory.ItemContained;
import acrecall.protocol.inventory.ItemDropped;
import acrecall.protocol.inventory.ItemRemoved;
import acrecall.protocol.inventory.ItemType;
import acrecall.protocol.inventory.MaterialType;
import acrecall.protocol.inventory.SalvageResults;
import acrecall.protocol.inventory.SlotKind;
import acrecall.protocol.properties.SkillId;
import acrecall.sample.ids.SampleIds;
import acrecall.sim.event.CraftCommand;
import java.util.List;
import org.junit.jupiter.api.Test;

class SalvagePanelTest extends PanelTest {
  private static final int BUCKLE = OBJECT + 1;
  private static final int SACK = OBJECT + 2;

  @Override
  void open() {
    enterWorld();
    put(OBJECT, PLAYER, item("Ust", SampleIds.WAND).type(ItemType.TINKERING_TOOL));
    put(BUCKLE, PLAYER, item("Buckle", SampleIds.GEM).material(MaterialType.IRON));
    press("I");
    doubleClick(at("inventory.contents", "Ust"));
    dragFromPack("Iron Buckle", "salvage.items");
    dragFromPack("Apple", "salvage.items");
  }

  @Test
  void salvagingIsConfirmedFirstAndItsResultsAreShown() {
    click("salvage.salvage");
    click("question.no");
    assertSent();
    click("salvage.salvage");
    assertThat(rows("question.words")).containsExactly("Destroy Iron Buckle for salvage?");
    click("question.yes");
    assertSent(new CraftCommand.Salvage(OBJECT, List.of(BUCKLE)));
    receive(
        new ItemRemoved(BUCKLE),
        new SalvageResults(
            SkillId.SALVAGING,
            List.of(),
            List.of(new SalvageResults.Yield(MaterialType.IRON, 5, 3)),
            0));

    assertThat(rows("salvage.items")).isEmpty();
    assertThat(rows("salvage.results")).containsExactly("You salvage 3 Iron (workmanship 5.00).");
  }

  @Test
  void anUnsuitableItemIsRefusedWithTheReason() {
    assertThat(rows("salvage.items")).containsExactly("Iron Buckle");
    assertThat(rows("salvage.results")).containsExactly("Apple has no material to salvage.");
  }

  @Test
  void aPackGivesWhatIsOfTheSameMaterialAndADoubleClickTakesAnItemOut() {
    put(SACK, PLAYER, item("Sack", SampleIds.PACK).itemCapacity(4));
    receive(new ItemContained(SACK, PLAYER, 0, SlotKind.PACK));
    put(SACK + 1, SACK, item("Nail", SampleIds.ARROW).material(MaterialType.IRON));
    put(SACK + 2, SACK, item("Bow", SampleIds.BOW).material(MaterialType.OAK));
    drag(at("inventory.packs", "Sack"), at("salvage.items"));
    doubleClick(at("salvage.items", "Iron Buckle"));

    assertThat(rows("salvage.items")).containsExactly("Iron Nail");
  }

  @Test
  void itClosesWhenTheToolIsGone() {
    receive(new ItemDropped(OBJECT));

    assertThat(shows("salvage")).isFalse();
  }
}
