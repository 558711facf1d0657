package acrecall.sim.rules.commands;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.content.Content;
import acrecall.content.records.rules.SpellComponentTable;
import acrecall.content.records.ui.DualEnumIDMap;
import acrecall.protocol.inventory.ItemContained;
import acrecall.protocol.objects.WeenieDescriptionCodec;
import acrecall.protocol.trade.VendorItemAmount;
import acrecall.protocol.trade.VendorMessage;
import acrecall.sample.places.SampleLocations;
import acrecall.sim.Scene;
import acrecall.sim.event.CharacterCommand;
import acrecall.sim.event.Command;
import acrecall.sim.event.InteractionCommand;
import acrecall.sim.event.SocialCommand;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ComponentCommandsTest {
  private static final int CARRIED = 0x80000010;
  private static final int SCARAB = 0x80000011;
  private static final int HERB = 0x80000012;

  private final Scene scene = Scene.inSampleWorld(SampleLocations.green(0, 0, 0));

  /** A class of component of this type, of which the player wants ten. Each costs 5 pyreals. */
  private VendorItemAmount wantedWare(int id, int type) {
    Content content = Scene.sampleWorld();
    int component =
        content
            .record(SpellComponentTable.ID, SpellComponentTable.class)
            .components()
            .entries()
            .stream()
            .filter(each -> each.value().type() == type)
            .findFirst()
            .orElseThrow()
            .key();
    int classId = content.record(0x27000002, DualEnumIDMap.class).client().ids().get(component);
    scene.command(new CharacterCommand.WantComponents(classId, 10));
    return VendorItemAmount.of(
        -1,
        id,
        WeenieDescriptionCodec.builder()
            .name("Component")
            .icon(0x06000000)
            .classId(classId)
            .value(5)
            .stackSize(1)
            .maxStackSize(100)
            .build());
  }

  @BeforeEach
  void openAVendorWithFourScarabsInThePack() {
    VendorItemAmount scarab = wantedWare(SCARAB, 1);
    scene
        .withObject(
            CARRIED,
            it -> it.container(Scene.PLAYER).classId(scarab.description().classId()).stackSize(4))
        .receive(
            new ItemContained(CARRIED, Scene.PLAYER, 0, 0),
            new VendorMessage.VendorStock(
                Scene.BOAR, -1, 0, -1, true, 1, 1, 0, 0, "", List.of(scarab, wantedWare(HERB, 2))));
  }

  @ParameterizedTest
  @CsvSource({
    "/fillcomps,6,10",
    "/fillcomps herbs,0,10",
    "/fillcomps scarab 12,2,0",
    "/fillcomps 4,0,0",
    "/fillcomps tomato,0,0"
  })
  void whatIsLackingIsBought(String line, int scarabs, int herbs) {
    scene.command(new SocialCommand.Type(line));

    assertThat(scene.sent(VendorMessage.Buy.class))
        .flatMap(VendorMessage.Buy::goods)
        .containsExactlyInAnyOrderElementsOf(
            Stream.of(
                    VendorItemAmount.of(scarabs, SCARAB, null),
                    VendorItemAmount.of(herbs, HERB, null))
                .filter(lot -> lot.amount() > 0)
                .toList());
  }

  @Test
  void nothingIsBoughtOnceTheListIsCleared() {
    scene
        .command(new SocialCommand.Type("/fillcomps clear"))
        .command(new SocialCommand.Type("/fillcomps"));

    assertThat(scene.sent(VendorMessage.Buy.class)).isEmpty();
    assertThat(scene.notices()).singleElement().asString().startsWith("There is nothing to buy");
  }

  @Test
  void inAWindowTheBasketIsFilledOnceAndWhatIsNotSoldIsNamed() {
    scene
        .command(new Command.Watch())
        .command(new CharacterCommand.WantComponents(20631, 5))
        .command(new SocialCommand.Type("/fillcomps"))
        .command(new SocialCommand.Type("/fillcomps"));

    assertThat(scene.sent(VendorMessage.Buy.class)).isEmpty();
    assertThat(scene.world().dealings().basket().lots())
        .containsExactlyInAnyOrder(
            new InteractionCommand.Lot(SCARAB, 6), new InteractionCommand.Lot(HERB, 10));
    assertThat(scene.chat()).contains("The vendor has too few of: Tallow Taper.");
  }
}
