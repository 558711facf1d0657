package acrecall.stage.panels;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.protocol.inventory.ContainerContents;
import acrecall.protocol.inventory.ItemType;
import acrecall.protocol.objects.ObjectFlag;
import acrecall.protocol.trade.VendorMessage;
import acrecall.sample.ids.SampleIds;
import acrecall.sim.event.Command;
import acrecall.sim.event.Event;
import acrecall.sim.event.ItemCommand;
import acrecall.stage.input.Input;
import acrecall.stage.input.InputActions;
import acrecall.stage.input.KeyBinding;
import acrecall.stage.input.Preferences;
import acrecall.stage.ui.HostRequest;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class HintsPanelTest extends PanelTest {
  @Override
  void open() {
    enterWorld();
    take(new Input.GuideConfigured(false, List.of()));
    pass(Event.TICKS_PER_SECOND);
  }

  private String hints() {
    return panelStack().widget("hints.text").items.stream()
        .map(row -> row.text.strip())
        .collect(Collectors.joining(" "));
  }

  @Test
  void aHintNamesTheKeysAsTheyAreBound() {
    assertThat(hints()).contains("Run with W, go back with X");

    Preferences usual = Preferences.DEFAULT;
    take(
        new Input.Configured(
            new Preferences(
                usual.rings(),
                usual.fieldOfView(),
                usual.lookSpeed(),
                false,
                KeyBinding.of(InputActions.FORWARD, "Up"),
                1,
                false,
                List.of(),
                List.of())));

    assertThat(hints()).contains("Run with Up, go back with (no key)");
  }

  @Test
  void aHintThatIsFollowedGoesAndIsKept() {
    press("W");
    pass(Event.TICKS_PER_SECOND);

    assertThat(hints()).doesNotContain("Run with").contains("wield", "being recorded");
    assertThat(hostRequests()).containsExactly(new HostRequest.Change("hints-done", "move"));
  }

  @Test
  void hintsAreDismissedOneByOneOrForGood() {
    click("hints.first");
    assertThat(hints()).doesNotContain("Run with");

    click("hints.second");

    assertThat(shows("hints")).isFalse();
    assertThat(hostRequests()).endsWith(new HostRequest.Change("hints", "off"));
  }

  @Test
  void theChoiceOfKeysComesFirstAndLeavesTheRadarAndTheKeyboardFree() {
    take(new Input.GuideConfigured(true, List.of()));
    assertThat(hints()).startsWith("Which keys");
    assertThat(window("hints").x() + window("hints").widgets().root.width)
        .isLessThan(window("radar").x());
    press("I");
    assertThat(shows("inventory")).isTrue();

    click("hints.second");

    assertThat(hostRequests()).containsExactly(new HostRequest.Change("wasd", "on"));
    assertThat(hints()).contains("Run with");
  }

  @Test
  void theFirstStartOffersToMakeACharacter() {
    take(new Input.GuideConfigured(true, List.of()));
    click("hints.text", "To play a character");
    click("question.yes");

    assertSent(new Command.Leave());
    assertThat(worldStage.hud().panels().creation.opensInLobby).isTrue();
  }

  @Test
  void aDoubleClickOnSomeoneFollowsTheHintToTalk() {
    place(OBJECT, SampleIds.MAN, 3, item("Warden", SampleIds.MAN).type(ItemType.CREATURE));
    command(new ItemCommand.Activate(OBJECT));
    assertThat(hostRequests()).containsExactly(new HostRequest.Change("hints-done", "talk"));
  }

  @Test
  void doubleClicksOnACorpseAndOnItsLootFollowTheirHints() {
    place(
        OBJECT,
        SampleIds.MAN,
        1,
        item("Corpse", SampleIds.MAN).type(ItemType.CONTAINER).objectFlags(ObjectFlag.CORPSE));
    command(new ItemCommand.Activate(OBJECT));
    assertThat(hostRequests()).containsExactly(new HostRequest.Change("hints-done", "loot"));
    receive(new ContainerContents(OBJECT, List.of()));
    put(OBJECT + 1, OBJECT, item("Apple", SampleIds.APPLE));
    command(new ItemCommand.Activate(OBJECT + 1));
    assertThat(hostRequests()).containsExactly(new HostRequest.Change("hints-done", "loot, take"));
  }

  @Test
  void aDoubleClickOnAWeaponFollowsTheHintToWieldAndOneOnFoodDoesNot() {
    command(new ItemCommand.Activate(APPLES));
    assertThat(hostRequests()).isEmpty();
    command(new ItemCommand.Activate(SWORD));
    assertThat(hostRequests()).containsExactly(new HostRequest.Change("hints-done", "wield"));
  }

  @Test
  void theKeyForCombatIsToldFirstWhenAMonsterIsNear() {
    place(
        OBJECT,
        SampleIds.MAN,
        8,
        item("Boar", SampleIds.MAN).type(ItemType.CREATURE).objectFlags(ObjectFlag.ATTACKABLE));
    press("W");
    pass(Event.TICKS_PER_SECOND);
    assertThat(hints()).startsWith("To fight, press");
  }

  @Test
  void aHintThatComesToApplyShowsWithNoFurtherInput() {
    pass(1);
    place(OBJECT, SampleIds.MAN, 3, item("Warden", SampleIds.MAN).type(ItemType.CREATURE));
    assertThat(hints()).doesNotContain("to talk");
    pass(Event.TICKS_PER_SECOND / 2);
    assertThat(hints()).contains("to talk");
  }

  @Test
  void onASmallScreenTheyStandClearOfAVendorsPanel() {
    take(new Input.Resized(1024, 720, 1));
    place(OBJECT, SampleIds.MAN, 1, person("Provisioner").objectFlags(ObjectFlag.VENDOR));
    receive(
        new VendorMessage.VendorStock(
            OBJECT, ItemType.MISC, 0, 99, true, 0.5f, 2, 0, 0, "", List.of()));
    pass(1);
    assertThat(window("hints").x())
        .isGreaterThan(window("vendor").x() + window("vendor").widgets().root.width);
  }
}
