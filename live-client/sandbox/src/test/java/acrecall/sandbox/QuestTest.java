package acrecall.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import acrecall.codec.Bytes;
import acrecall.protocol.character.ContractMessage;
import acrecall.protocol.character.ContractStage;
import acrecall.protocol.chat.ChatRequest;
import acrecall.protocol.chat.HearTell;
import acrecall.protocol.chat.Say;
import acrecall.protocol.combat.AttackHeight;
import acrecall.protocol.combat.CombatMode;
import acrecall.protocol.combat.CombatRequest;
import acrecall.protocol.inventory.EquipSlot;
import acrecall.protocol.inventory.ItemRequest;
import acrecall.protocol.login.AskToEnterWorld;
import acrecall.protocol.login.CharacterList;
import acrecall.protocol.login.EnterWorld;
import acrecall.protocol.login.LoginComplete;
import acrecall.protocol.magic.SpellRequest;
import acrecall.protocol.properties.VitalId;
import acrecall.sample.ids.SampleIds;
import acrecall.sample.places.SampleLocations;
import acrecall.sample.tables.QuestStep;
import acrecall.sandbox.save.SavedCharacter;
import acrecall.sandbox.world.ServerObject;
import acrecall.sandbox.world.ServerPlayer;
import acrecall.sandbox.world.Weenie;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.junit.jupiter.api.Test;

class QuestTest {
  private ScriptedClient client = new ScriptedClient(server());

  private static SandboxServer server() {
    return new SandboxServer(SandboxSettings.open(1).withCrowd(0).withQuest());
  }

  private ServerPlayer player() {
    return client.server.world().online().getFirst();
  }

  private String lastTell() {
    return client.received(HearTell.class).getLast().text();
  }

  private void startAt(QuestStep step) {
    client.play();
    player().questFlags = step.bit - 1;
  }

  private void play(int seconds) {
    for (int i = 0; i < seconds; i++) {
      for (int tenth = 0; tenth < 10; tenth++) {
        client.pass(0.1);
      }
      client.echo(client.micros / 1e6f);
    }
  }

  private void askWarden() {
    client.send(new ChatRequest.TellObject("What now?", client.id("Warden")));
  }

  private void slay(String name) {
    client
        .walkTo(name)
        .send(new CombatRequest.ChangeCombatMode(CombatMode.MELEE))
        .send(new CombatRequest.MeleeAttack(client.id(name), AttackHeight.LOW, 0));
    play(25);
  }

  private void lose(Weenie kind) {
    player()
        .entity
        .everythingInside()
        .filter(item -> item.weenie == kind)
        .toList()
        .forEach(ServerObject::leaveHolder);
  }

  private List<String> carried() {
    return player().entity.everythingInside().map(item -> item.name).toList();
  }

  @Test
  void aSandboxWithoutTheQuestSendsNoneOfIt() {
    client = new ScriptedClient().play();
    assertThat(client.received(HearTell.class)).isEmpty();
    assertThat(client.received(ContractMessage.class)).isEmpty();
  }

  @Test
  void theFirstStepSaysWhereTheWardenIs() {
    client.play();
    assertThat(lastTell())
        .startsWith("Step 1 of 9.")
        .endsWith("I am 7 metres north-east, ahead of you.");
    client.walkTo("Warden").pass(0.2);
    assertThat(lastTell()).startsWith("Step 2 of 9.");
  }

  @Test
  void aCharacterOfTheShoreIsSentToAPortal() {
    client
        .lobby()
        .send(ScriptedClient.newCharacter().startArea(1).build())
        .send(new AskToEnterWorld())
        .send(new EnterWorld(client.character(), "ayla"))
        .send(new LoginComplete());
    assertThat(lastTell()).endsWith("Portal to the Green, 5 metres south, ahead of you.");
  }

  @Test
  void theWeakestCharacterSlaysTheQueenOutOfOrderAndIsSentBack() {
    client
        .lobby()
        .send(
            ScriptedClient.newCharacter()
                .strength(10)
                .endurance(10)
                .coordination(10)
                .quickness(10)
                .focus(10)
                .self(10)
                .build())
        .send(new AskToEnterWorld())
        .send(new EnterWorld(client.character(), "ayla"))
        .send(new LoginComplete())
        .teleport("mine");
    assertThat(lastTell()).startsWith("Step 1 of 9.").contains("Portal to the Surface");
    slay("Crawler Queen");
    assertThat(player().deathCount).isZero();
    assertThat(carried()).contains("Queen's Sapphire");
    client.teleport("green");
    askWarden();
    assertThat(lastTell()).startsWith("Step 4 of 9.");
  }

  @Test
  void aLostWandIsReplacedOnce() {
    startAt(QuestStep.WIELD);
    lose(Weenie.WAND);
    askWarden();
    askWarden();
    assertThat(carried()).containsOnlyOnce("Wand");
  }

  @Test
  void aPlayerWithNoCoinsIsGivenEnoughToShop() {
    startAt(QuestStep.SHOP);
    lose(Weenie.COINS);
    askWarden();
    assertThat(player().coins()).isEqualTo(50);
  }

  @Test
  void aSpellThatFailsRefillsTheMana() {
    startAt(QuestStep.CAST);
    lose(Weenie.SWORD);
    client
        .send(new ItemRequest.Equip(client.id("Wand"), EquipSlot.HELD))
        .pass(0.2)
        .send(new CombatRequest.ChangeCombatMode(CombatMode.MAGIC));
    player().sheet.change(VitalId.MAX_MANA, -1000);
    client.send(new SpellRequest.Cast(SampleIds.ARMOR_SELF)).pass(0.2);
    assertThat(player().sheet.current(VitalId.MAX_MANA)).isEqualTo(55);
  }

  @Test
  void afterADeathInTheMineTheWayBackIsTold() {
    startAt(QuestStep.PORTAL);
    client.teleport("mine").send(new Say("@slay"));
    play(3);
    client.send(new LoginComplete());
    assertThat(lastTell())
        .startsWith("Step 9 of 9.")
        .contains("First walk into the Portal to the Old Mine");
  }

  @Test
  void anAbandonedQuestIsSilentUntilTheWardenIsAsked() {
    startAt(QuestStep.FIGHT);
    client.send(new ContractMessage.AbandonContract(QuestStep.QUEST_CONTRACT));
    slay("Young Boar");
    assertThat(lastTell()).startsWith("As you wish.");
    askWarden();
    assertThat(lastTell()).startsWith("Step 4 of 9.");
  }

  @Test
  void progressOutlastsARestart() {
    startAt(QuestStep.SHOP);
    enterWith(client.server.characters().getFirst().encode());
    assertThat(lastTell()).startsWith("Step 7 of 9.");
    assertThat(client.received(ContractMessage.ContractUpdate.class))
        .extracting(update -> update.contract().id(), update -> update.contract().stage())
        .containsExactly(
            tuple(QuestStep.QUEST_CONTRACT, ContractStage.COUNTING + 6),
            tuple(QuestStep.SHOP.contract, ContractStage.IN_PROGRESS));
  }

  @Test
  void aCharacterSavedInTheFirstFormatOpensAndBeginsTheQuest() throws IOException {
    try (InputStream file = QuestTest.class.getResourceAsStream("format-1.character")) {
      enterWith(Bytes.wrap(file.readAllBytes()));
    }
    assertThat(client.received(HearTell.class).getFirst().text()).startsWith("Welcome, Ayla.");
    assertThat(player().entity.place()).isEqualTo(SampleLocations.DUNGEON_ENTRANCE);
    assertThat(carried()).contains("Sword", "Journal");
  }

  private void enterWith(Bytes saved) {
    SandboxServer restarted = server();
    restarted.restore(List.of(SavedCharacter.decode(saved)));
    client = new ScriptedClient(restarted).lobby();
    int id = client.received(CharacterList.class).getFirst().characters().getFirst().id();
    client.send(new AskToEnterWorld()).send(new EnterWorld(id, "ayla")).send(new LoginComplete());
  }

  @Test
  void theQueenDoesNotRespawnOnAPlayerWhoStandsAtHerCorpse() {
    startAt(QuestStep.MINE);
    client.teleport("mine");
    slay("Crawler Queen");
    play(40);
    assertThat(placed()).contains("Corpse of Crawler Queen").doesNotContain("Crawler Queen");
    play(80);
    assertThat(placed()).contains("Crawler Queen");
  }

  private List<String> placed() {
    return client.server.world().placedObjects().stream().map(object -> object.name).toList();
  }
}
