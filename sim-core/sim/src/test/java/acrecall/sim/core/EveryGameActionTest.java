package acrecall.sim.core;

import static acrecall.sim.Scene.BOAR;
import static acrecall.sim.Scene.OTHER_PLAYER;
import static acrecall.sim.Scene.PLAYER;
import static org.assertj.core.api.Assertions.assertThat;

import acrecall.protocol.books.BookNotice;
import acrecall.protocol.books.BookPage;
import acrecall.protocol.character.BarberAppearance;
import acrecall.protocol.character.BarberMessage;
import acrecall.protocol.character.Confirmation;
import acrecall.protocol.character.Contract;
import acrecall.protocol.character.ContractMessage;
import acrecall.protocol.character.ContractStage;
import acrecall.protocol.character.QuestionType;
import acrecall.protocol.character.TitleMessage;
import acrecall.protocol.chat.HearTell;
import acrecall.protocol.chat.TextType;
import acrecall.protocol.chess.ChessNotice;
import acrecall.protocol.chess.ChessSquare;
import acrecall.protocol.combat.AttackHeight;
import acrecall.protocol.housing.HouseNotice;
import acrecall.protocol.housing.HouseType;
import acrecall.protocol.inventory.EquipSlot;
import acrecall.protocol.inventory.ItemEquipped;
import acrecall.protocol.inventory.ItemType;
import acrecall.protocol.inventory.MaterialType;
import acrecall.protocol.magic.SpellNotice;
import acrecall.protocol.message.Message;
import acrecall.protocol.objects.ObjectFlag;
import acrecall.protocol.objects.WeenieDescription;
import acrecall.protocol.properties.AttributeId;
import acrecall.protocol.properties.Int64Property;
import acrecall.protocol.properties.Int64Update;
import acrecall.protocol.properties.IntProperty;
import acrecall.protocol.properties.IntUpdate;
import acrecall.protocol.properties.SkillId;
import acrecall.protocol.properties.SkillTrainingUpdate;
import acrecall.protocol.properties.Training;
import acrecall.protocol.properties.VitalId;
import acrecall.protocol.trade.TradeNotice;
import acrecall.protocol.trade.VendorItemAmount;
import acrecall.protocol.trade.VendorMessage;
import acrecall.sample.places.SampleLocations;
import acrecall.sim.Scene;
import acrecall.sim.event.BarberCommand;
import acrecall.sim.event.CharacterCommand;
import acrecall.sim.event.ChessCommand;
import acrecall.sim.event.CombatCommand;
import acrecall.sim.event.Command;
import acrecall.sim.event.ContractCommand;
import acrecall.sim.event.CraftCommand;
import acrecall.sim.event.InteractionCommand;
import acrecall.sim.event.ItemCommand;
import acrecall.sim.event.SocialCommand;
import acrecall.sim.event.StaffCommand;
import acrecall.sim.social.Fellowship;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Gives commands to a core, and compares the game actions that it sends with those that ACE
 * handles.
 */
class EveryGameActionTest {
  private static final int ITEM = 0x80000010;
  private static final int STACK = 0x80000011;
  private static final int OBJECT = 0x80000012;
  private static final int SPELL = 1;
  private static final BarberAppearance LOOK =
      new BarberAppearance(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);

  private static final String TYPED =
      """
      hi|:waves|/tell Bob, hi|/r hi|/f hi|/afk away|/age|/birth|/ping|/die yes|/ls|/mp|/ah|/hr|/hom|/pklite
      /permit add Bob|/permit remove Bob|/consent who|/consent clear|/consent remove Bob|/friends add Bob|/friends remove -all
      /squelch Bob|/squelch -account Bob|/filter -all|/index|/clist admin|/on admin|/off admin|/motd|/motd set hi|/motd clear
      /all info Bob|/all boot Bob|/all ban add Bob|/all ban remove Bob|/all ban list|/all chat kick Bob|/all chat gag Bob
      /all officer|/all officer add 1 Bob|/all officer remove Bob|/all officer clear|/all title|/all title set 1 Herald
      /all title clear|/all name|/all name set Oak|/all name clear|/all lock|/all lock bypass Bob|/all house
      /house open|/house boot Bob|/house boot -all|/house guest add Bob|/house guest remove Bob|/house guest remove_all
      /house guest list|/house guest add_allegiance|/house storage add Bob|/house storage add -all|/house storage remove_all
      /house storage add_allegiance|/house hooks on|/house abandon yes|/hslist villa""";

  private final Set<String> sent = new TreeSet<>();

  @Test
  void someCommandSendsEachGameActionThatAceHandles() throws IOException {
    typedLines();
    movement();
    items();
    interactions();
    combat();
    character();
    social();

    try (InputStream list = getClass().getResourceAsStream("ace-game-actions.txt")) {
      List<String> actions =
          new String(list.readAllBytes(), StandardCharsets.UTF_8).lines().skip(1).toList();
      assertThat(actions).hasSize(149);
      assertThat(actions)
          .as("actions that no command sent")
          .filteredOn(action -> !sent.contains("F7B1:" + action.substring(0, 4)))
          .isEmpty();
    }
  }

  private void typedLines() {
    Scene scene =
        Scene.outdoors()
            .receive(new HearTell("Hi", "Bran", OTHER_PLAYER, PLAYER, TextType.TELL, 0));
    Stream.of(TYPED.split("[|\n]")).forEach(line -> give(scene, new SocialCommand.Type(line)));
    give(
        scene.withObject(PLAYER, it -> it.objectFlags(ObjectFlag.PLAYER_KILLER)),
        new SocialCommand.Type("/pkarena"));
    give(
        scene.withObject(PLAYER, it -> it.objectFlags(ObjectFlag.PK_LITE_STATUS)),
        new SocialCommand.Type("/pklarena"));
  }

  private void movement() {
    Scene arriving = Scene.entering().command(new Command.Watch()).advance(1);
    give(
        arriving
            .command(new Command.ViewReady(arriving.world().teleport().destination()))
            .advance(7));
    Scene scene = Scene.inSampleWorld(SampleLocations.green(0, 0, 0));
    give(scene, new SocialCommand.Type("*wave*"), Command.Steer.running(1, 0, 0));
    give(scene.advance(2), new Command.Jump(1), new StaffCommand.TeleportToCell(0xA9B40025));
  }

  private void items() {
    Stream.of(
            new ItemCommand.Select(ITEM),
            new ItemCommand.Use(ITEM),
            new ItemCommand.UseOn(ITEM, STACK),
            new ItemCommand.Examine(ITEM),
            new ItemCommand.Put(ITEM, PLAYER, 0, 0),
            new ItemCommand.Put(STACK, PLAYER, 0, 1),
            new ItemCommand.Drop(ITEM, 0),
            new ItemCommand.Drop(STACK, 1),
            new ItemCommand.Give(BOAR, ITEM, 0),
            new ItemCommand.Merge(ITEM, STACK, 0),
            new ItemCommand.Wield(STACK, 0, 0),
            new ItemCommand.Wield(STACK, 0, 1),
            new ItemCommand.CloseContainer(OBJECT),
            new ItemCommand.Inscribe(ITEM, "Mine"),
            new CraftCommand.Salvage(ITEM, List.of(STACK)))
        .forEach(command -> give(withItems(), command));
  }

  private void interactions() {
    WeenieDescription ware = withItems().world().possessions().describe(ITEM);
    Message stock =
        new VendorMessage.VendorStock(
            BOAR, -1, 0, -1, true, 1, 1, 0, 0, "", List.of(VendorItemAmount.of(1, OBJECT, ware)));
    give(
        withItems().receive(stock),
        new InteractionCommand.Buy(List.of(new InteractionCommand.Lot(OBJECT, 1))));
    give(withItems().receive(stock), new InteractionCommand.Sell(List.of(ITEM)));
    give(
        withItems().receive(new TradeNotice.TradeBegins(OTHER_PLAYER, PLAYER, 7)),
        new InteractionCommand.OpenTrade(OTHER_PLAYER),
        new InteractionCommand.Offer(ITEM),
        new InteractionCommand.AcceptTrade(true),
        new InteractionCommand.AcceptTrade(false),
        new InteractionCommand.ResetTrade(),
        new InteractionCommand.CloseTrade());
    BookPage page = new BookPage(PLAYER, "", "", BookPage.FINAL_FORM, false, true, null);
    give(
        withItems().receive(new BookNotice.BookOpened(ITEM, 9, 9, 99, List.of(page), "", 0, "")),
        new InteractionCommand.TurnTo(0),
        new InteractionCommand.WritePage(0, "a"),
        new InteractionCommand.WritePage(1, "b"),
        new InteractionCommand.TearOut(0),
        new InteractionCommand.ReloadBook());
    for (int owner : List.of(0, PLAYER)) {
      give(
          withItems()
              .receive(
                  new HouseNotice.HouseOffer(
                      OBJECT,
                      1,
                      owner,
                      0,
                      0,
                      0,
                      0,
                      0,
                      false,
                      HouseType.COTTAGE,
                      "",
                      List.of(),
                      List.of())),
          new InteractionCommand.PayForHouse(List.of(ITEM)),
          new InteractionCommand.ReloadHouseOffer(),
          new InteractionCommand.AskOwnHouse());
    }
    give(
        Scene.outdoors().receive(new Confirmation.Question(QuestionType.CRAFT, 1, "?")),
        new InteractionCommand.Answer(true));
    give(
        Scene.outdoors().receive(new BarberMessage.BarberOpens(LOOK)),
        new BarberCommand.FinishBarber(LOOK));
    Scene chess = give(Scene.outdoors(), new ChessCommand.JoinChess(OBJECT));
    give(
        chess.receive(
            new ChessNotice.ChessJoined(OBJECT, 0), new ChessNotice.ChessBegins(OBJECT, 0)),
        new ChessCommand.PassTurn(),
        new ChessCommand.MovePiece(new ChessSquare(0, 1), new ChessSquare(0, 2)),
        new ChessCommand.OfferDraw(true),
        new ChessCommand.Resign());
  }

  private void combat() {
    Command attack = new CombatCommand.Attack(BOAR, AttackHeight.LOW, 1);
    give(
        withItems(),
        new ItemCommand.Select(BOAR),
        new CombatCommand.ToggleCombat(),
        attack,
        new CombatCommand.StopAttacking());
    give(holding(EquipSlot.MISSILE_WEAPON), attack);
    for (int target : List.of(0, BOAR)) {
      give(
          holding(EquipSlot.HELD).receive(new SpellNotice.SpellLearned(SPELL)),
          new CombatCommand.CastSpell(SPELL, target));
    }
  }

  private void character() {
    Scene scene =
        Scene.inSampleWorld(SampleLocations.green(0, 0, 0))
            .receive(
                new Int64Update.SetOwnInt64(1, Int64Property.AVAILABLE_EXPERIENCE, 1000),
                new IntUpdate.SetOwnInt(1, IntProperty.AVAILABLE_SKILL_CREDITS, 50),
                new SkillTrainingUpdate.SetOwnSkillTraining(1, SkillId.RUN, Training.TRAINED),
                new SkillTrainingUpdate.SetOwnSkillTraining(1, SkillId.HEALING, Training.UNTRAINED),
                new SpellNotice.SpellLearned(SPELL),
                new TitleMessage.TitleGranted(1, false),
                new ContractMessage.ContractUpdate(
                    new Contract(1, 1, ContractStage.AVAILABLE, 0, 0), false, false, null));
    give(
        scene,
        new CharacterCommand.RaiseAttribute(AttributeId.STRENGTH, 1),
        new CharacterCommand.RaiseVital(VitalId.HEALTH, 1),
        new CharacterCommand.RaiseSkill(SkillId.RUN, 1),
        new CharacterCommand.Train(SkillId.HEALING),
        new CharacterCommand.ShowTitle(1),
        new CharacterCommand.SetOption(0, true),
        new CharacterCommand.SetShortcut(0, ITEM),
        new CharacterCommand.SetShortcut(0, 0),
        new CharacterCommand.SetSpellBar(0, 0, SPELL),
        new CharacterCommand.SetSpellBar(0, -1, SPELL),
        new CharacterCommand.FilterSpells(1),
        new CharacterCommand.WantComponents(1, 1),
        new CharacterCommand.SaveOptions(),
        new CharacterCommand.ForgetSpell(SPELL),
        new ContractCommand.AbandonContract(1));
  }

  private void social() {
    Scene scene =
        give(
            Scene.outdoors(),
            new SocialCommand.Swear(OTHER_PLAYER),
            new SocialCommand.BreakAllegiance(OTHER_PLAYER),
            new SocialCommand.WatchAllegiance(true),
            new SocialCommand.Unfriend(OTHER_PLAYER),
            new SocialCommand.FormFellowship("Oak", true),
            new SocialCommand.WatchFellowship(true));
    scene.world().society().setFellowship(new Fellowship("Oak", PLAYER, true, true, List.of()));
    give(
        scene,
        new SocialCommand.Recruit(OTHER_PLAYER),
        new SocialCommand.Dismiss(OTHER_PLAYER),
        new SocialCommand.AppointLeader(OTHER_PLAYER),
        new SocialCommand.OpenFellowship(true),
        new SocialCommand.LeaveFellowship(true));
  }

  private static Scene withItems() {
    return Scene.outdoors()
        .withObject(BOAR, it -> it.type(ItemType.CREATURE).objectFlags(ObjectFlag.ATTACKABLE))
        .withObject(ITEM, it -> it.container(PLAYER).type(ItemType.TINKERING_TOOL).value(1))
        .withObject(
            STACK,
            it ->
                it.container(PLAYER)
                    .stackSize(5)
                    .maxStackSize(9)
                    .validSlots(EquipSlot.MISSILE_AMMO)
                    .material(MaterialType.IRON));
  }

  private static Scene holding(int slot) {
    return withItems()
        .withObject(
            OBJECT,
            it ->
                it.wielder(PLAYER)
                    .validSlots(slot)
                    .type(slot == EquipSlot.HELD ? ItemType.CASTER : ItemType.MISSILE_WEAPON))
        .receive(new ItemEquipped(OBJECT, slot))
        .command(new CombatCommand.ToggleCombat());
  }

  private Scene give(Scene scene, Command... commands) {
    Stream.of(commands).forEach(scene::command);
    assertThat(scene.notices()).as("refusals of %s", List.of(commands)).isEmpty();
    scene.outputs.messages().forEach(seen -> sent.add(seen.kind().key()));
    return scene;
  }
}
