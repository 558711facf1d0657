package acrecall.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.content.records.Dats;
import acrecall.content.records.model.Setup;
import acrecall.protocol.character.Confirmation;
import acrecall.protocol.chat.Say;
import acrecall.protocol.chat.SystemText;
import acrecall.protocol.combat.CombatMode;
import acrecall.protocol.combat.CombatNotice;
import acrecall.protocol.combat.CombatRequest;
import acrecall.protocol.errors.ErrorNotice;
import acrecall.protocol.errors.WeenieError;
import acrecall.protocol.inventory.EquipSlot;
import acrecall.protocol.inventory.ItemContained;
import acrecall.protocol.inventory.ItemRequest;
import acrecall.protocol.inventory.UseDone;
import acrecall.protocol.login.AskToEnterWorld;
import acrecall.protocol.login.CreationResult;
import acrecall.protocol.login.EnterWorld;
import acrecall.protocol.login.LoginComplete;
import acrecall.protocol.login.LoginError;
import acrecall.protocol.login.LoginRefused;
import acrecall.protocol.magic.SpellLayer;
import acrecall.protocol.magic.SpellNotice;
import acrecall.protocol.magic.SpellRequest;
import acrecall.protocol.message.Message;
import acrecall.protocol.movement.AutonomousPosition;
import acrecall.protocol.movement.MovementUpdate;
import acrecall.protocol.movement.PositionUpdate;
import acrecall.protocol.movement.ServerPosition;
import acrecall.protocol.objects.CreatePlayer;
import acrecall.protocol.objects.DeleteObject;
import acrecall.protocol.objects.ObjectDescription;
import acrecall.protocol.objects.PhysicsState;
import acrecall.protocol.objects.PlaySound;
import acrecall.protocol.objects.SoundType;
import acrecall.protocol.objects.StateUpdate;
import acrecall.protocol.properties.VitalId;
import acrecall.protocol.space.Position;
import acrecall.protocol.travel.Ambience;
import acrecall.protocol.travel.AmbienceType;
import acrecall.sample.SampleWorld;
import acrecall.sample.ids.SampleIds;
import acrecall.sample.places.SampleLocations;
import acrecall.sandbox.world.CharacterSheet;
import acrecall.sandbox.world.ServerGeometry;
import acrecall.sandbox.world.ServerObject;
import acrecall.sandbox.world.ServerPlayer;
import acrecall.sandbox.world.ServerWorld;
import acrecall.sandbox.world.Weenie;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class WorldTest {
  private static List<ServerPosition> positions(ScriptedClient scriptedClient, int id) {
    return scriptedClient.received(PositionUpdate.class).stream()
        .filter(update -> update.object() == id)
        .map(PositionUpdate::position)
        .toList();
  }

  private static Position where(ScriptedClient scriptedClient) {
    return positions(scriptedClient, scriptedClient.character()).getLast().position();
  }

  @Test
  void aDoorOpensOnceThePlayerHasWalkedToIt() {
    ScriptedClient scriptedClient = new ScriptedClient().play().use("Door").idle(2);
    assertThat(scriptedClient.received(UseDone.class)).isEmpty();

    scriptedClient.stand(SampleLocations.INN.outside()).idle(2);

    assertThat(scriptedClient.received(StateUpdate.class).getLast())
        .matches(
            door ->
                door.object() == scriptedClient.id("Door")
                    && (door.state() & PhysicsState.ETHEREAL) != 0);
    assertThat(scriptedClient.received(UseDone.class)).containsExactly(new UseDone(0));
    assertThat(scriptedClient.violations()).isEmpty();
  }

  @Test
  void runningThroughAPortalTakesIt() {
    ScriptedClient scriptedClient =
        new ScriptedClient()
            .play()
            .stand(SampleLocations.green(13, -12, 180))
            .stand(SampleLocations.green(13, -18, 180));

    assertThat(where(scriptedClient).cell()).isEqualTo(SampleLocations.DUNGEON_ENTRANCE.cell());
  }

  @Test
  void theToursPortalsLeadRoundAllNineStops() {
    ScriptedClient scriptedClient =
        new ScriptedClient(new SandboxServer(SandboxSettings.open(1).withTour()))
            .play()
            .teleport("green");
    List<SampleLocations.Portal> portals = SampleLocations.tourPortals();

    for (int stop = 0; stop < SampleLocations.TOUR.size(); stop++) {
      SampleLocations.Portal portal = portals.get((stop + portals.size() - 1) % portals.size());
      scriptedClient.use(portal.name()).stand(portal.position()).idle(1).send(new LoginComplete());
      assertThat(
              ServerGeometry.metresApart(
                  where(scriptedClient), SampleLocations.TOUR.get(stop).position()))
          .isZero();
    }
    assertThat(scriptedClient.received(UseDone.class)).hasSize(9);
    assertThat(scriptedClient.violations()).isEmpty();
  }

  @Test
  void anObjectLongOutOfViewIsNeverDeletedAndIsCreatedAfresh() {
    ScriptedClient scriptedClient =
        new ScriptedClient().play().teleport("mine").idle(20).teleport("green");
    Predicate<ObjectDescription.CreateObject> warden =
        made -> made.object() == scriptedClient.id("Warden");
    assertThat(scriptedClient.received(ObjectDescription.CreateObject.class))
        .filteredOn(warden)
        .hasSize(1);

    scriptedClient.idle(1).teleport("mine").idle(27).teleport("green");

    assertThat(scriptedClient.received(ObjectDescription.CreateObject.class))
        .filteredOn(warden)
        .hasSize(2);
    assertThat(scriptedClient.received(DeleteObject.class)).isEmpty();
  }

  @Test
  void flyingIsAnsweredWithAForcedPosition() {
    ScriptedClient scriptedClient = new ScriptedClient().play().pass(2);

    scriptedClient.send(
        new AutonomousPosition(
            ServerGeometry.moved(SampleLocations.START, new Vector3f(0, 0, 11)),
            scriptedClient.seen(),
            0));

    ServerPosition forced = positions(scriptedClient, scriptedClient.character()).getLast();
    assertThat(forced.forcePositionSequence()).isEqualTo(1);
    assertThat(forced.origin()).isEqualTo(SampleLocations.START.origin());
  }

  @Test
  void theWholeCrowdKeepsMoving() {
    ScriptedClient scriptedClient =
        new ScriptedClient(
                new SandboxServer(SandboxSettings.open(1).withCrowd(SandboxSettings.TOWN_CROWD)))
            .play()
            .idle(8);

    Map<Integer, Set<Vector3fc>> visited =
        scriptedClient.received(PositionUpdate.class).stream()
            .collect(
                Collectors.groupingBy(
                    PositionUpdate::object,
                    Collectors.mapping(update -> update.position().origin(), Collectors.toSet())));

    assertThat(visited)
        .hasSize(150)
        .allSatisfy((_, places) -> assertThat(places).hasSizeGreaterThan(2));
  }

  @Test
  void aWalkingCreatureReportsFiveTimesASecond() {
    ScriptedClient client = new ScriptedClient().play().idle(5);
    client.heard.clear();
    IntStream.range(0, 200).forEach(_ -> client.pass(0.05));
    assertThat(
            positions(
                client,
                client.server.world().placedObjects().stream()
                    .filter(each -> each.name.equals("Town Crier"))
                    .findFirst()
                    .orElseThrow()
                    .id))
        .hasSizeBetween(40, 55);
  }

  private static ScriptedClient play(ScriptedClient client, double seconds) {
    IntStream.range(0, (int) (10 * seconds)).forEach(_ -> client.pass(0.1));
    return client;
  }

  @Test
  void anAttackRepeatsAndDrawsThePlayerInUntilItIsCancelled() {
    ScriptedClient client = new ScriptedClient().play();
    client.server.world().dice = (_, _) -> true;
    play(client.attackACrawler(), 1).send(RulesTest.running(client));
    client.heard.removeIf(message -> !(message instanceof CreationResult));
    play(client, 3);
    assertThat(client.received(CombatNotice.AttackBegins.class)).hasSizeGreaterThan(1);
    assertThat(client.received(MovementUpdate.class))
        .anyMatch(
            update ->
                update.object() == client.character()
                    && update.movement().movement().stickTo() != null);

    play(client.send(new CombatRequest.CancelAttack()), 1.5).heard.clear();
    assertThat(play(client, 3).received(CombatNotice.AttackBegins.class)).isEmpty();
  }

  @Test
  void aPickUpIsQueuedWhileThePlayerStraightensUpAndADropIsRefused() {
    ScriptedClient client = new ScriptedClient().play();
    play(client.send(new ItemRequest.Drop(client.id("Sword"))), 0.5)
        .heard
        .removeIf(message -> message instanceof ErrorNotice);
    int sword = client.id("Sword");
    client
        .send(new ItemRequest.PutInContainer(sword, client.character(), 0))
        .send(new ItemRequest.Drop(sword));
    assertThat(client.received(ErrorNotice.class))
        .containsExactly(new ErrorNotice(WeenieError.YOURE_TOO_BUSY));
    assertThat(play(client, 1.5).received(ItemContained.class))
        .map(ItemContained::item)
        .containsExactly(sword);
  }

  @Test
  void aQuestionThatTimedOutBlocksItsTypeUntilItIsAnswered() {
    ScriptedClient client = new ScriptedClient().play();
    ServerObject gem = client.server.world().create(Weenie.GEM);
    client.server.world().player(client.character()).entity.addItem(gem, 0, 0);
    Message craft = new ItemRequest.UseOn(gem.id, client.id("Sword"));
    client.send(craft).idle(31).send(craft).idle(1);
    Confirmation.QuestionWithdrawn withdrawn =
        client.received(Confirmation.QuestionWithdrawn.class).getFirst();
    assertThat(client.received(Confirmation.Question.class)).hasSize(1);

    client.send(new Confirmation.Answer(withdrawn.type(), withdrawn.context(), false)).send(craft);
    assertThat(client.received(Confirmation.Question.class)).hasSize(2);
  }

  @Test
  void anAccountIsHeldAfterADisconnectAndItsCharacterStaysLonger() {
    ScriptedClient first = new ScriptedClient().play().disconnect().pass(4.5);
    assertThat(first.another("Ayla", 50_001).connect().heard)
        .containsExactly(new LoginRefused(LoginError.ACCOUNT_IN_USE));

    ScriptedClient again = first.pass(0.6).another("Ayla", 50_002).lobby();
    Message enter = new EnterWorld(first.character(), "ayla");
    assertThat(again.send(new AskToEnterWorld()).send(enter).heard)
        .endsWith(new LoginRefused(LoginError.CHARACTER_IN_WORLD));
    assertThat(
            again
                .idle(1)
                .send(enter)
                .send(new LoginComplete())
                .idle(125)
                .received(CreatePlayer.class))
        .hasSize(1);
    assertThat(again.violations()).isEmpty();
  }

  @Test
  void deathGivesVitaeWhichOutlastsTheNextAndWhichExperienceLifts() {
    ScriptedClient client = new ScriptedClient().play();
    CharacterSheet sheet = client.server.world().player(client.character()).sheet;
    client
        .send(new Say("@slay"))
        .idle(3)
        .send(new LoginComplete())
        .send(new Say("@slay"))
        .idle(3)
        .send(new LoginComplete())
        .idle(10);
    assertThat(client.received(SpellNotice.Enchanted.class))
        .map(spell -> spell.enchantment().value())
        .containsExactly(0.95f, 0.9f);
    assertThat(sheet.maximum(VitalId.MAX_MANA)).isEqualTo(50);

    sheet.earn(400);
    assertThat(client.pass(0).received(SpellNotice.EnchantmentExpired.class))
        .containsExactly(new SpellNotice.EnchantmentExpired(new SpellLayer(SampleIds.VITAE, 0)));
    assertThat(sheet.maximum(VitalId.MAX_MANA)).isEqualTo(55);
  }

  @Test
  void theSeedDecidesWhichSpellsFizzleOrAreResistedAndHowAKillIsWorded() {
    ScriptedClient client = witherCrawlers();
    assertThat(client.received(UseDone.class))
        .hasSize(60)
        .containsOnly(new UseDone(WeenieError.NONE));
    assertThat(client.received(ErrorNotice.class))
        .filteredOn(notice -> notice.error() == WeenieError.YOUR_SPELL_FIZZLED)
        .hasSizeBetween(1, 20);
    assertThat(client.received(PlaySound.class))
        .filteredOn(sound -> sound.sound() == SoundType.RESIST_SPELL)
        .hasSizeBetween(1, 20);
    assertThat(client.received(CombatNotice.KillMade.class).stream().distinct())
        .hasSizeGreaterThan(2);
    assertThat(witherCrawlers().received(SystemText.class))
        .isEqualTo(client.received(SystemText.class));
  }

  private static ScriptedClient witherCrawlers() {
    ScriptedClient client =
        new ScriptedClient(new SandboxServer(SandboxSettings.open(1).withCrowd(0))).play();
    client
        .send(new ItemRequest.PutInContainer(client.id("Sword"), client.character(), 0))
        .pass(0.1);
    ServerWorld world = client.server.world();
    ServerPlayer player = world.player(client.character());
    client
        .send(new ItemRequest.Equip(client.id("Wand"), EquipSlot.HELD))
        .idle(1)
        .send(new CombatRequest.ChangeCombatMode(CombatMode.MAGIC));
    for (int cast = 0; cast < 60; cast++) {
      ServerObject crawler =
          world.place(
              world.create(Weenie.CRAWLER),
              ServerGeometry.moved(client.position(), new Vector3f(0, 0, 20)));
      crawler.health = 1;
      player.sheet.change(VitalId.MAX_MANA, 100);
      client.send(new SpellRequest.CastAt(crawler.id, SampleIds.HARM_OTHER)).idle(4);
    }
    return client;
  }

  @ParameterizedTest
  @EnumSource
  void theServerKnowsEachModelsReach(Weenie weenie) {
    try (Dats dats = Dats.open(SampleWorld.cached())) {
      assertThat(dats.read(weenie.setup, Setup.class).radius())
          .isLessThanOrEqualTo(weenie == Weenie.FIRE_BOLT ? 1 : weenie.radius);
    }
  }

  @Test
  void aFogReachesEveryoneUntilItIsClearedAndASoundOnlyThoseWhoAreThere() {
    ScriptedClient ayla =
        new ScriptedClient()
            .play()
            .send(new Say("@setglobalenviron bluefog"))
            .send(new Say("@setglobalenviron BellSound"))
            .send(new Say("@setglobalenviron purple"));
    ScriptedClient bran = ayla.another("Bran", 2).play().send(new Say("@setglobalenviron"));

    assertThat(ayla.idle(1).received(Ambience.class))
        .extracting(Ambience::type)
        .containsExactly(AmbienceType.BLUE_FOG, AmbienceType.BELL_SOUND, AmbienceType.CLEAR);
    assertThat(bran.received(Ambience.class))
        .extracting(Ambience::type)
        .containsExactly(AmbienceType.BLUE_FOG, AmbienceType.CLEAR);
    assertThat(ayla.received(SystemText.class))
        .anyMatch(line -> line.text().contains("RedFog, BlueFog"));
  }
}
