package acrecall.stage.panels;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.codec.Pairs;
import acrecall.protocol.fellowship.Fellow;
import acrecall.protocol.fellowship.FellowshipNotice;
import acrecall.protocol.inventory.ContainerContents;
import acrecall.protocol.inventory.EquipSlot;
import acrecall.protocol.inventory.ItemType;
import acrecall.protocol.objects.Attachment;
import acrecall.protocol.objects.HoldingPlace;
import acrecall.protocol.objects.ObjectFlag;
import acrecall.protocol.objects.PhysicsDescriptionCodec;
import acrecall.protocol.properties.ObjectIdProperty;
import acrecall.protocol.properties.ObjectIdUpdate;
import acrecall.sample.ids.SampleIds;
import acrecall.sample.places.SampleLocations;
import acrecall.sim.event.ItemCommand;
import acrecall.stage.input.Input;
import acrecall.stage.input.KeyBinding;
import acrecall.stage.input.Preferences;
import acrecall.stage.input.PreferencesCodec;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TargetSelectorTest extends PanelTest {
  private static final int CAEL = 0x50000003;
  private static final int BOARS = 0x80000010;
  private static final int CORPSE = 0x80000020;

  @Override
  void open() {
    enterWorld();
    place(CAEL, SampleIds.MAN, 9, person("Cael"));
    for (int i = 0; i < 3; i++) {
      place(
          BOARS + i,
          SampleIds.BOAR,
          12 - 3 * i,
          item("Boar at " + (12 - 3 * i), SampleIds.BOAR)
              .type(ItemType.CREATURE)
              .objectFlags(ObjectFlag.ATTACKABLE));
      place(
          CORPSE + i,
          SampleIds.CHEST,
          -1 - i,
          item("Corpse " + i, SampleIds.CHEST)
              .type(ItemType.CONTAINER)
              .objectFlags(ObjectFlag.CORPSE | ObjectFlag.STUCK)
              .itemCapacity(10));
    }
  }

  /** What is selected after each action, which is bound to a key for the purpose. */
  private List<String> after(String... actions) {
    return Stream.of(actions)
        .map(
            action -> {
              take(
                  new Input.Configured(
                      PreferencesCodec.builder(Preferences.DEFAULT)
                          .bindings(KeyBinding.of(action, "G"))
                          .build()));
              press("G");
              return text("toolbar.name");
            })
        .toList();
  }

  @Test
  void foesAreTakenByDistanceAndGoRound() {
    assertThat(
            after(
                "previous-foe", "previous-foe", "nearest-foe", "next-foe", "next-foe", "next-foe"))
        .containsExactly(
            "Boar at 12", "Boar at 9", "Boar at 6", "Boar at 9", "Boar at 12", "Boar at 6");
  }

  @Test
  void onlyAFellowIsTakenForAFellow() {
    Fellow cael = new Fellow(0, 0, 3, 25, 50, 50, 20, 30, 40, 0, "Cael");
    receive(
        new FellowshipNotice.Fellowship(
            new Pairs<>(16, List.of(new Pairs.Pair<>(PLAYER, cael), new Pairs.Pair<>(CAEL, cael))),
            "Two",
            PLAYER,
            true,
            true,
            false,
            false,
            Pairs.empty(),
            null));
    assertThat(
            after("nearest-player", "next-player", "nearest-player", "next-fellow", "next-fellow"))
        .containsExactly("Bran", "Cael", "Bran", "Cael", "Cael");
  }

  @Test
  void aCorpseThatHasBeenOpenedIsPassedOver() {
    assertThat(after("open-nearest-corpse")).containsExactly("Corpse 0");
    assertSent(new ItemCommand.Activate(CORPSE));
    receive(new ContainerContents(CORPSE, List.of()));
    assertThat(after("nearest-corpse", "next-corpse", "next-corpse"))
        .containsExactly("Corpse 1", "Corpse 2", "Corpse 1");
    assertSent();
  }

  @Test
  void theLastAttackerIsTheOneThatTheServerNames() {
    receive(new ObjectIdUpdate.SetOwnObjectId(0, ObjectIdProperty.CURRENT_ATTACKER, BOARS + 1));
    assertThat(after("last-attacker")).containsExactly("Boar at 9");
  }

  /** ACE describes a held item with its holder's position as well as its parent. */
  @Test
  void aWeaponInSomeonesHandIsNotTheNearestObject() {
    create(
        0x80000030,
        PhysicsDescriptionCodec.builder()
            .setup(SampleIds.WAND)
            .position(SampleLocations.green(0, 0, 0))
            .parent(new Attachment(PLAYER, HoldingPlace.RIGHT_HAND)),
        item("Wand", SampleIds.WAND).wielder(PLAYER).slot(EquipSlot.HELD));
    place(0x80000031, SampleIds.APPLE, 0.5, item("Apple", SampleIds.APPLE));

    assertThat(after("nearest-thing")).containsExactly("Apple");
  }

  @Test
  void thePlayerIsPickedOnItsBodyAndNotBesideIt() {
    point(new Point(WIDTH / 2f, HEIGHT * 0.55f));
    assertThat(worldStage.objectAtPointer()).isEqualTo(PLAYER);
    point(new Point(WIDTH / 2f + 38, HEIGHT * 0.7f));
    assertThat(worldStage.objectAtPointer()).isNotEqualTo(PLAYER);
  }
}
