package acrecall.sim.core;

import static acrecall.sim.core.AllowedPhases.ALWAYS;
import static acrecall.sim.core.AllowedPhases.IN_LOBBY;
import static acrecall.sim.core.AllowedPhases.IN_WORLD;
import static acrecall.sim.core.AllowedPhases.WITH_CHARACTER;
import static java.util.Objects.requireNonNull;

import acrecall.protocol.admin.AccountData;
import acrecall.protocol.admin.AskServerVersion;
import acrecall.protocol.admin.PlayerData;
import acrecall.protocol.admin.PluginAudit;
import acrecall.protocol.admin.ReportAbuse;
import acrecall.protocol.admin.TeleportPlayer;
import acrecall.protocol.allegiance.AllegianceNotice;
import acrecall.protocol.allegiance.AllegianceRequest;
import acrecall.protocol.allegiance.OfficerCommand;
import acrecall.protocol.appraisal.Appraisal;
import acrecall.protocol.appraisal.AppraisalDone;
import acrecall.protocol.appraisal.Appraise;
import acrecall.protocol.books.BookNotice;
import acrecall.protocol.books.ItemInscription;
import acrecall.protocol.books.WritingRequest;
import acrecall.protocol.character.Advancement;
import acrecall.protocol.character.Age;
import acrecall.protocol.character.BarberMessage;
import acrecall.protocol.character.Confirmation;
import acrecall.protocol.character.ContractMessage;
import acrecall.protocol.character.PersonalRequest;
import acrecall.protocol.character.PlayerDescription;
import acrecall.protocol.character.Pong;
import acrecall.protocol.character.TitleMessage;
import acrecall.protocol.chat.ChannelMessage;
import acrecall.protocol.chat.ChatRequest;
import acrecall.protocol.chat.HearChannel;
import acrecall.protocol.chat.HearEmote;
import acrecall.protocol.chat.HearPose;
import acrecall.protocol.chat.HearRangedSpeech;
import acrecall.protocol.chat.HearSpeech;
import acrecall.protocol.chat.HearTell;
import acrecall.protocol.chat.LatePopUpText;
import acrecall.protocol.chat.LateTransientText;
import acrecall.protocol.chat.PopUpText;
import acrecall.protocol.chat.RoomChat;
import acrecall.protocol.chat.RoomIds;
import acrecall.protocol.chat.Say;
import acrecall.protocol.chat.SquelchMessage;
import acrecall.protocol.chat.SystemText;
import acrecall.protocol.chat.TransientText;
import acrecall.protocol.chess.ChessNotice;
import acrecall.protocol.chess.ChessRequest;
import acrecall.protocol.combat.CombatNotice;
import acrecall.protocol.combat.CombatRequest;
import acrecall.protocol.combat.PlayerDied;
import acrecall.protocol.errors.ErrorNotice;
import acrecall.protocol.errors.ErrorNoticeWithText;
import acrecall.protocol.fellowship.FellowshipNotice;
import acrecall.protocol.fellowship.FellowshipRequest;
import acrecall.protocol.friends.FriendsMessage;
import acrecall.protocol.housing.GuestCommand;
import acrecall.protocol.housing.HouseNotice;
import acrecall.protocol.housing.HouseRequest;
import acrecall.protocol.inventory.ContainerClosed;
import acrecall.protocol.inventory.ContainerContents;
import acrecall.protocol.inventory.ItemContained;
import acrecall.protocol.inventory.ItemDropped;
import acrecall.protocol.inventory.ItemEquipped;
import acrecall.protocol.inventory.ItemMana;
import acrecall.protocol.inventory.ItemMoveFailed;
import acrecall.protocol.inventory.ItemRemoved;
import acrecall.protocol.inventory.ItemRequest;
import acrecall.protocol.inventory.SalvageResults;
import acrecall.protocol.inventory.StackSizeUpdate;
import acrecall.protocol.inventory.UseDone;
import acrecall.protocol.login.AccountBanned;
import acrecall.protocol.login.AccountBooted;
import acrecall.protocol.login.AskToEnterWorld;
import acrecall.protocol.login.CharacterDeleted;
import acrecall.protocol.login.CharacterList;
import acrecall.protocol.login.CharacterScreenNotice;
import acrecall.protocol.login.CreateCharacter;
import acrecall.protocol.login.CreationResult;
import acrecall.protocol.login.DeleteCharacter;
import acrecall.protocol.login.EnterWorld;
import acrecall.protocol.login.LogOff;
import acrecall.protocol.login.LoggedOff;
import acrecall.protocol.login.LoginComplete;
import acrecall.protocol.login.LoginRefused;
import acrecall.protocol.login.PlayerLookNotice;
import acrecall.protocol.login.RestoreCharacter;
import acrecall.protocol.login.SubscriptionExpiring;
import acrecall.protocol.login.WorldInfo;
import acrecall.protocol.login.WorldReady;
import acrecall.protocol.magic.SpellNotice;
import acrecall.protocol.magic.SpellRequest;
import acrecall.protocol.message.Message;
import acrecall.protocol.movement.AutonomousPosition;
import acrecall.protocol.movement.Jump;
import acrecall.protocol.movement.MoveToState;
import acrecall.protocol.movement.MovementUpdate;
import acrecall.protocol.movement.PositionAndMovement;
import acrecall.protocol.movement.PositionUpdate;
import acrecall.protocol.movement.SteeringRequest;
import acrecall.protocol.movement.VectorUpdate;
import acrecall.protocol.objects.AppearanceUpdate;
import acrecall.protocol.objects.AttachObject;
import acrecall.protocol.objects.CreatePlayer;
import acrecall.protocol.objects.DeleteObject;
import acrecall.protocol.objects.ObjectDescription;
import acrecall.protocol.objects.PickedUp;
import acrecall.protocol.objects.PlayEffect;
import acrecall.protocol.objects.PlayScript;
import acrecall.protocol.objects.PlaySound;
import acrecall.protocol.objects.PlayerTeleport;
import acrecall.protocol.objects.RequestObject;
import acrecall.protocol.objects.StateUpdate;
import acrecall.protocol.options.OptionChange;
import acrecall.protocol.patching.DataFilesDone;
import acrecall.protocol.patching.DataFilesQuery;
import acrecall.protocol.patching.DataFilesReport;
import acrecall.protocol.patching.PatchBegins;
import acrecall.protocol.patching.PatchPending;
import acrecall.protocol.patching.PatchRecord;
import acrecall.protocol.patching.RecordUnavailable;
import acrecall.protocol.patching.RequestRecord;
import acrecall.protocol.properties.PropertyChange;
import acrecall.protocol.trade.TradeNotice;
import acrecall.protocol.trade.TradeRequest;
import acrecall.protocol.trade.VendorMessage;
import acrecall.protocol.travel.Ambience;
import acrecall.protocol.travel.PortalStorm;
import acrecall.protocol.travel.RecallRequest;
import acrecall.sim.World;
import acrecall.sim.event.BarberCommand;
import acrecall.sim.event.CharacterCommand;
import acrecall.sim.event.ChessCommand;
import acrecall.sim.event.CombatCommand;
import acrecall.sim.event.Command;
import acrecall.sim.event.ContractCommand;
import acrecall.sim.event.CraftCommand;
import acrecall.sim.event.InteractionCommand;
import acrecall.sim.event.ItemBatchCommand;
import acrecall.sim.event.ItemCommand;
import acrecall.sim.event.PluginCommand;
import acrecall.sim.event.SocialCommand;
import acrecall.sim.event.StaffCommand;
import acrecall.sim.rules.ObjectExpiry;
import acrecall.sim.rules.RuleContext;
import acrecall.sim.rules.books.BookRules;
import acrecall.sim.rules.character.BarberRules;
import acrecall.sim.rules.character.CharacterRules;
import acrecall.sim.rules.character.ContractRules;
import acrecall.sim.rules.character.PropertyRules;
import acrecall.sim.rules.chat.ChatRules;
import acrecall.sim.rules.chess.ChessRules;
import acrecall.sim.rules.combat.CombatRules;
import acrecall.sim.rules.dialogs.DialogRules;
import acrecall.sim.rules.housing.HouseRules;
import acrecall.sim.rules.inventory.BusyRules;
import acrecall.sim.rules.inventory.InventoryRules;
import acrecall.sim.rules.inventory.ItemBatchRules;
import acrecall.sim.rules.inventory.ItemRules;
import acrecall.sim.rules.inventory.SalvageRules;
import acrecall.sim.rules.movement.MovementRules;
import acrecall.sim.rules.movement.PlayerControlRules;
import acrecall.sim.rules.movement.StaffTeleportRules;
import acrecall.sim.rules.movement.TeleportRules;
import acrecall.sim.rules.objects.ObjectRules;
import acrecall.sim.rules.session.LobbyRules;
import acrecall.sim.rules.session.PatchRules;
import acrecall.sim.rules.session.SessionRules;
import acrecall.sim.rules.session.TakeControlRules;
import acrecall.sim.rules.social.AllegianceRules;
import acrecall.sim.rules.social.FellowshipRules;
import acrecall.sim.rules.social.FriendRules;
import acrecall.sim.rules.trade.TradeRules;
import acrecall.sim.rules.trade.VendorRules;
import acrecall.sim.session.Lobby;
import acrecall.sim.session.Phase;
import acrecall.sim.session.Session;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The one table that says which rules take each command, each message from the server, and each
 * message that a client sends, or why none does. {@code HandlersTest} fails for a kind without a
 * row.
 *
 * <p>A row for an interface covers those of its kinds that have no row of their own.
 */
final class Handlers {
  /** Returns the reason for refusing, or null. */
  interface CommandHandler<C> {
    @Nullable String execute(C command);
  }

  /** The same, with the time of the command. */
  interface TimedCommandHandler<C> {
    @Nullable String execute(C command, long micros);
  }

  record CommandRow(AllowedPhases phases, TimedCommandHandler<Command> handler) {}

  final HandlerLookup<CommandRow> commands = new HandlerLookup<>();
  final HandlerLookup<ServerMessageHandler<?>> server = new HandlerLookup<>();

  /** Each is told whether the message is ours, or a captured client's. */
  final HandlerLookup<BiConsumer<Message, Boolean>> client = new HandlerLookup<>();

  final SessionRules session;
  final PatchRules patch;
  final PlayerControlRules playerControl;
  final MovementRules movement;
  final TeleportRules teleport;
  final BusyRules busy;
  final ItemBatchRules itemBatches;
  private final RuleContext context;
  private final World world;
  private final ObjectRules objects;
  private final InventoryRules inventory;
  private final ItemRules items;
  private final CombatRules combat;
  private final ChatRules chat;
  private final VendorRules vendors;
  private final HouseRules houses;

  Handlers(RuleContext context) {
    this.context = context;
    world = context.world();
    session = new SessionRules(context);
    patch = new PatchRules(context, session);
    playerControl = new PlayerControlRules(context);
    movement = new MovementRules(context, playerControl);
    teleport = new TeleportRules(context, playerControl);
    objects = new ObjectRules(context, movement);
    inventory = new InventoryRules(context);
    items = new ItemRules(context);
    busy = new BusyRules(context, items);
    itemBatches = new ItemBatchRules(context, items);
    combat = new CombatRules(context, playerControl);

    vendors = new VendorRules(context);
    chat = new ChatRules(context, playerControl, this::executeTyped);
    houses = new HouseRules(context);

    addSession();
    addObjects();
    addMovement();
    addInventory();
    addCharacter();
    addCombat();
    addChat();
    addTrade();
    addBooksAndDialogs();
    addHousing();
    addSocial();
    addContractsAndBarber();
    addChess();
    addUnsupported();
  }

  void everySecond() {
    ObjectExpiry.run(world);
    objects.requestMissing();
    busy.giveUpIfOverdue();
    combat.giveUpIfOverdue();
    playerControl.stopMoveToIfOverdue();
    vendors.closeIfOutOfReach();
    houses.closeIfOutOfReach();
    inventory.closeIfOutOfReach();
  }

  private void addSession() {
    LobbyRules lobby = new LobbyRules(context);
    timedCommand(Command.Connect.class, ALWAYS, session::connect);
    command(Command.Disconnect.class, ALWAYS, session::disconnect);
    command(Command.Create.class, IN_LOBBY, lobby::create);
    command(Command.Delete.class, IN_LOBBY, lobby::delete);
    command(Command.Restore.class, IN_LOBBY, lobby::restore);
    command(Command.Enter.class, IN_LOBBY, lobby::enter);
    command(Command.Leave.class, IN_WORLD, session::leave);
    neverRefused(Command.Rehearse.class, _ -> world.session().rehearse());
    command(
        Command.TakeControl.class,
        ALWAYS,
        new TakeControlRules(context, playerControl)::takeControl);
    neverRefused(Command.UseOverlay.class, patch::useOverlay);
    neverRefused(Command.AbortPatch.class, patch::abort);
    neverRefused(
        Command.AbortConnection.class, c -> session.end(new Session.Ending(c.reason(), true)));
    neverRefused(Command.ExtendWait.class, c -> world.session().extendDeadline(c.ticks()));

    fromServer(CharacterList.class, session::onCharacterList);
    fromServer(WorldInfo.class, m -> world.session().lobby().name(m.name()));
    fromServer(DataFilesQuery.class, session::onDataFilesQuery);
    fromServer(DataFilesDone.class, patch::onDataFilesDone);
    fromServer(PatchBegins.class, patch::onPatchBegins);
    fromServer(PatchPending.class, patch::onPatchPending);
    fromServer(PatchRecord.class, patch::onRecord);
    fromServer(RecordUnavailable.class, patch::onRecordUnavailable);
    fromServer(CreationResult.class, session::onCreation);
    fromServer(WorldReady.class, session::onWorldReady);
    fromServer(LoggedOff.class, session::onLoggedOff);
    fromServer(LoginRefused.class, session::onRefused).takenWithoutKeys();
    fromServer(AccountBooted.class, session::onBooted).takenWithoutKeys();
    fromServer(AccountBanned.class, session::onBanned).takenWithoutKeys();
    ignoreFromServer("a new character list follows", CharacterDeleted.class);

    fromClient(DataFilesReport.class, _ -> world.session().lobby().check(Lobby.FileCheck.REPORTED));
    fromClient(CreateCharacter.class, _ -> session.await(Phase.REQUESTING));
    fromClient(DeleteCharacter.class, _ -> session.await(Phase.REQUESTING));
    fromClient(RestoreCharacter.class, _ -> session.await(Phase.REQUESTING));
    fromClient(AskToEnterWorld.class, _ -> session.await(Phase.ASKING_TO_ENTER));
    fromClient(
        EnterWorld.class,
        enter -> {
          session.onEnterWorld(enter);
          patch.awaitMissingCells();
        });
    fromClientOursOrNot(LoginComplete.class, session::onLoginComplete);
    fromClientOursOrNot(
        LogOff.class,
        (_, ours) -> {
          session.await(Phase.LEAVING);
          playerControl.onLogOff(ours);
        });
    onlySent(DataFilesDone.class, RequestRecord.class);
  }

  private void addObjects() {
    fromServer(ObjectDescription.class, objects::onDescription);
    fromServer(CreatePlayer.class, m -> playerControl.identifyPlayer(m.player()));
    fromServer(StateUpdate.class, objects::onState)
        .needs(StateUpdate::object, StateUpdate::instanceSequence);
    fromServer(AppearanceUpdate.class, objects::onAppearance)
        .needs(AppearanceUpdate::object, AppearanceUpdate::instanceSequence);
    fromServer(PickedUp.class, objects::onPickedUp)
        .needs(PickedUp::object, PickedUp::instanceSequence);
    fromServer(AttachObject.class, objects::onAttach)
        .needs(AttachObject::holder, AttachObject::holderInstanceSequence)
        .needs(AttachObject::item);
    // Servers also delete objects that we never had, and may create them later under the same
    // instance. Only a deletion that overtook its creation should reach one.
    fromServer(
            DeleteObject.class, combat::onDeleted, m -> objects.delete(m.object()), busy::onDeleted)
        .needs(DeleteObject::object, DeleteObject::instanceSequence)
        .waitsAtMost(2);
    fromServer(PlayEffect.class, objects::onEffect).needs(PlayEffect::object);
    fromServer(PlayScript.class, objects::onEffect).needs(PlayScript::object);
    fromServer(PlaySound.class, objects::onEffect).needs(PlaySound::object);
    fromServer(Ambience.class, objects::onEffect);

    onlySent(RequestObject.class);
  }

  /** Keys are tracked in every phase, so these rules decide for themselves when they can report. */
  private void addMovement() {
    neverRefused(Command.Steer.class, playerControl::steer);
    neverRefused(Command.Face.class, c -> playerControl.face(c.heading()));
    command(Command.Jump.class, ALWAYS, c -> playerControl.jump(c.extent()));
    command(Command.Perform.class, ALWAYS, c -> playerControl.perform(c.motion()));
    command(StaffCommand.TeleportToCell.class, IN_WORLD, new StaffTeleportRules(context)::teleport);
    neverRefused(Command.Watch.class, _ -> world.teleport().watch());
    neverRefused(Command.ViewReady.class, c -> world.teleport().viewIsReady(c.destination()));

    fromServer(PositionUpdate.class, movement::onPosition)
        .needs(PositionUpdate::object, m -> m.position().instanceSequence());
    fromServer(MovementUpdate.class, movement::onMovement)
        .needs(MovementUpdate::object, MovementUpdate::instanceSequence);
    fromServer(PositionAndMovement.class, movement::onPositionAndMovement)
        .needs(PositionAndMovement::object, m -> m.position().instanceSequence());
    fromServer(VectorUpdate.class, movement::onVelocity)
        .needs(VectorUpdate::object, VectorUpdate::instanceSequence);
    fromServer(PlayerTeleport.class, teleport::onTeleport);
    fromServer(PortalStorm.class, chat::onPortalStorm);

    fromClientOursOrNot(AutonomousPosition.class, playerControl::onPositionReport);
    fromClientOursOrNot(MoveToState.class, playerControl::onMotionReport);
    fromClientOursOrNot(Jump.class, playerControl::onJumpReport);
    onlySent(RecallRequest.class, SteeringRequest.class);
  }

  private void addInventory() {
    SalvageRules salvage = new SalvageRules(context);
    command(CraftCommand.Salvage.class, IN_WORLD, salvage::salvage);
    command(ItemCommand.class, WITH_CHARACTER, items::execute);
    command(ItemBatchCommand.class, IN_WORLD, itemBatches::execute);

    fromServer(ItemContained.class, inventory::onContained, m -> busy.onItemMoved(m.item()));
    fromServer(ItemEquipped.class, inventory::onEquipped, m -> busy.onItemMoved(m.item()));
    fromServer(ItemDropped.class, inventory::onDropped, m -> busy.onItemMoved(m.item()));
    fromServer(
        ItemRemoved.class, m -> objects.onItemRemoved(m.item()), m -> busy.onItemMoved(m.item()));
    fromServer(StackSizeUpdate.class, inventory::onStackSize, m -> busy.onItemMoved(m.item()))
        .needs(StackSizeUpdate::item);
    fromServer(ItemMoveFailed.class, busy::onMoveFailed, itemBatches::onMoveFailed);
    fromServer(UseDone.class, busy::onUseDone);
    fromServer(ContainerContents.class, inventory::onContents);
    fromServer(ContainerClosed.class, inventory::onClosed);
    fromServer(ItemMana.class, items::onMana);
    fromServer(Appraisal.class, m -> world.dealings().addAppraisal(m));
    fromServer(SalvageResults.class, salvage::onResults);

    fromClient(ItemRequest.Use.class, m -> busy.awaitUse(m.object()));
    fromClient(ItemRequest.UseOn.class, m -> busy.awaitUse(m.target()));
    fromClient(ItemRequest.PutInContainer.class, m -> busy.awaitMove(m.item()));
    fromClient(ItemRequest.Equip.class, m -> busy.awaitMove(m.item()));
    fromClient(ItemRequest.Drop.class, m -> busy.awaitMove(m.item()));
    fromClient(ItemRequest.Give.class, m -> busy.awaitMove(m.item()));
    fromClient(ItemRequest.MergeStacks.class, m -> busy.awaitMove(m.from()));
    fromClient(ItemRequest.SplitToContainer.class, m -> busy.awaitMove(m.stack()));
    fromClient(ItemRequest.SplitToGround.class, m -> busy.awaitMove(m.stack()));
    fromClient(ItemRequest.SplitToEquip.class, m -> busy.awaitMove(m.stack()));
    fromClient(ItemRequest.CloseContainer.class, m -> inventory.close(m.container()));
    fromClient(ItemRequest.AskItemMana.class, items::onAskMana);
    fromClient(Appraise.class, items::onAppraise);
    onlySent(ItemRequest.Salvage.class, WritingRequest.Inscribe.class);
  }

  private void addCharacter() {
    CharacterRules character = new CharacterRules(context);
    PropertyRules properties = new PropertyRules(context, inventory);
    Consumer<Message> updateRunRate = _ -> playerControl.updateRunRate();
    command(CharacterCommand.class, WITH_CHARACTER, character::execute);

    fromServer(PlayerDescription.class, character::onDescription, updateRunRate);
    fromServer(PropertyChange.class, properties::onChange, updateRunRate)
        .needs(m -> requireNonNull(m.owner()))
        .unless(m -> m.owner() == null || m.owner() == world.player());
    fromServer(SpellNotice.class, character::onSpellNotice, updateRunRate);
    fromServer(TitleMessage.Titles.class, m -> world.society().setTitles(m));
    fromServer(TitleMessage.TitleGranted.class, m -> world.society().addTitle(m));
    fromServer(Age.class, chat::onAge);

    fromClient(OptionChange.class, m -> world.character().change(m));
    onlySent(
        Advancement.class,
        PersonalRequest.class,
        SpellRequest.ForgetSpell.class,
        TitleMessage.ShowTitle.class);
  }

  private void addCombat() {

    command(CombatCommand.class, WITH_CHARACTER, combat::execute);

    fromServer(CombatNotice.class, chat::onCombat);
    fromServer(CombatNotice.Killed.class, chat::onCombat, _ -> combat.endAttack());
    fromServer(CombatNotice.AttackDone.class, combat::onAttackDone);
    fromServer(CombatNotice.TargetHealth.class, combat::onTargetHealth);
    fromServer(PlayerDied.class, chat::onDeath);
    fromServer(CombatNotice.AttackBegins.class, _ -> combat.awaitAttack());

    fromClient(CombatRequest.class, combat::onRequest);
    fromClientOursOrNot(CombatRequest.CancelAttack.class, combat::onAutomaticRequest);
    fromClientOursOrNot(CombatRequest.AskHealth.class, combat::onAutomaticRequest);
    fromClient(SpellRequest.Cast.class, _ -> busy.awaitUse(0));
    fromClient(SpellRequest.CastAt.class, _ -> busy.awaitUse(0));
    onlySent(SpellRequest.TryFormula.class);
  }

  private void addChat() {
    command(Command.Speak.class, IN_WORLD, chat::speak);
    command(SocialCommand.Type.class, WITH_CHARACTER, chat::type);
    command(PluginCommand.class, ALWAYS, chat::execute);

    fromServer(HearSpeech.class, chat::onText);
    fromServer(HearRangedSpeech.class, chat::onText);
    fromServer(HearEmote.class, chat::onText);
    fromServer(HearPose.class, chat::onText);
    fromServer(HearChannel.class, chat::onText);
    fromServer(RoomChat.class, chat::onText);
    fromServer(SystemText.class, chat::onText);
    fromServer(TransientText.class, chat::onText);
    fromServer(LateTransientText.class, chat::onText);
    fromServer(HearTell.class, chat::onTell, chat::onText);
    fromServer(ErrorNotice.class, chat::onError);
    fromServer(ErrorNoticeWithText.class, chat::onErrorWithText);
    fromServer(RoomIds.class, m -> world.chat().setRooms(m));
    fromServer(SquelchMessage.Squelches.class, m -> world.permissions().setSquelches(m));
    fromServer(ChannelMessage.ChannelMembers.class, chat::onChannelMembers);
    fromServer(ChannelMessage.Channels.class, chat::onChannels);
    fromServer(Pong.class, chat::onPong);
    fromServer(SubscriptionExpiring.class, chat::onSubscriptionExpiring);

    fromClient(ChatRequest.Tell.class, m -> world.chat().setLastTold(m.name()));
    fromClient(ChatRequest.TellObject.class, chat::onTellObject);
    fromClientOursOrNot(PersonalRequest.Ping.class, chat::onPing);
    fromClient(RoomChat.class, _ -> world.chat().countRoomLine());
    onlySent(Say.class, ChatRequest.class, ChannelMessage.class, SquelchMessage.class);
  }

  private void addTrade() {
    TradeRules trade = new TradeRules(context);
    command(InteractionCommand.ForVendor.class, WITH_CHARACTER, vendors::execute);
    command(InteractionCommand.ForTrade.class, WITH_CHARACTER, trade::execute);

    fromServer(VendorMessage.VendorStock.class, vendors::onStock, busy::onStock);
    fromServer(TradeNotice.class, trade::onNotice);

    fromClient(VendorMessage.Buy.class, m -> busy.awaitDeal(m.vendor(), false));
    fromClient(VendorMessage.Sell.class, m -> busy.awaitDeal(m.vendor(), true));
    fromClient(TradeRequest.EndTrade.class, _ -> world.dealings().setTrade(null));
    onlySent(TradeRequest.class);
  }

  private void addBooksAndDialogs() {
    BookRules books = new BookRules(context);
    DialogRules dialogs = new DialogRules(context);
    command(InteractionCommand.ForBook.class, WITH_CHARACTER, books::execute);
    command(InteractionCommand.Answer.class, WITH_CHARACTER, dialogs::answer);
    command(InteractionCommand.DismissPopUp.class, WITH_CHARACTER, dialogs::dismiss);

    fromServer(BookNotice.class, books::onNotice);
    fromServer(Confirmation.class, dialogs::onConfirmation);
    fromServer(PopUpText.class, chat::onText, m -> world.dealings().popUp(m.text()));
    fromServer(LatePopUpText.class, chat::onText, m -> world.dealings().popUp(m.text()));

    fromClient(WritingRequest.AskPage.class, books::onAskPage);
    fromClient(WritingRequest.WritePage.class, books::onWritePage);
    fromClient(Confirmation.class, dialogs::onConfirmation);
    onlySent(WritingRequest.class);
  }

  private void addHousing() {
    command(InteractionCommand.ForHouse.class, WITH_CHARACTER, houses::execute);
    fromServer(HouseNotice.class, houses::onNotice);
    onlySent(HouseRequest.class, GuestCommand.class);
  }

  private void addSocial() {
    FellowshipRules fellowship = new FellowshipRules(context);
    AllegianceRules allegiance = new AllegianceRules(context);
    FriendRules friends = new FriendRules(context);
    command(SocialCommand.ForFellowship.class, WITH_CHARACTER, fellowship::execute);
    command(SocialCommand.Swear.class, WITH_CHARACTER, allegiance::swear);
    command(SocialCommand.BreakAllegiance.class, WITH_CHARACTER, allegiance::breakAllegiance);
    command(SocialCommand.WatchAllegiance.class, WITH_CHARACTER, allegiance::watch);
    command(SocialCommand.Befriend.class, WITH_CHARACTER, friends::befriend);
    command(SocialCommand.Unfriend.class, WITH_CHARACTER, friends::unfriend);

    fromServer(FellowshipNotice.class, fellowship::onNotice);
    fromServer(AllegianceNotice.AllegianceUpdate.class, allegiance::onUpdate);
    fromServer(AllegianceNotice.MemberInfo.class, allegiance::onMemberInfo);
    fromServer(AllegianceNotice.MemberPresence.class, allegiance::onPresence);
    fromServer(FriendsMessage.FriendsUpdate.class, friends::onUpdate);
    ignoreFromServer(
        "it only ends a series of updates, each of which has been applied",
        AllegianceNotice.AllegianceUpdateDone.class,
        AllegianceNotice.AllegianceUpdateAborted.class,
        FellowshipNotice.FellowUpdatesDone.class,
        FellowshipNotice.FellowFiguresDone.class);

    fromClient(FriendsMessage.ClearFriends.class, _ -> world.society().clearFriends());
    onlySent(
        FellowshipRequest.class,
        AllegianceRequest.class,
        OfficerCommand.class,
        FriendsMessage.class);
  }

  private void addContractsAndBarber() {
    ContractRules contracts = new ContractRules(context);
    BarberRules barber = new BarberRules(context);
    command(ContractCommand.AbandonContract.class, WITH_CHARACTER, contracts::abandon);
    command(BarberCommand.class, WITH_CHARACTER, barber::execute);

    fromServer(ContractMessage.Contracts.class, contracts::onContracts);
    fromServer(ContractMessage.ContractUpdate.class, contracts::onUpdate);
    fromServer(BarberMessage.class, barber::onMessage);

    fromClient(BarberMessage.class, barber::onMessage);
    onlySent(ContractMessage.class);
  }

  private void addChess() {
    ChessRules chess = new ChessRules(context);
    command(ChessCommand.class, WITH_CHARACTER, chess::execute);

    fromServer(ChessNotice.class, chess::onNotice);

    fromClient(ChessRequest.MovePiece.class, chess::onMove);
    fromClient(ChessRequest.OfferStalemate.class, chess::onDrawOffer);
    onlySent(ChessRequest.class);
  }

  private void addUnsupported() {
    ignoreFromServer(
        "retail's last client ignores it too",
        AccountData.class,
        PlayerData.class,
        AppraisalDone.class,
        ItemInscription.class,
        CharacterScreenNotice.class,
        PlayerLookNotice.class);

    ignoreFromServer("no server of today asks which plugins a client runs", PluginAudit.class);

    onlySent(PluginAudit.class, AskServerVersion.class, ReportAbuse.class, TeleportPlayer.class);
  }

  private <C extends Command> void timedCommand(
      Class<C> kind, AllowedPhases phases, TimedCommandHandler<C> handler) {
    commands.add(
        kind,
        new CommandRow(phases, (command, micros) -> handler.execute(kind.cast(command), micros)));
  }

  /** Executes the command that a typed line stands for. None of those needs the time. */
  private @Nullable String executeTyped(Command.Play command) {
    CommandRow row = commands.rowFor(command.getClass());
    String refusal = row.phases().refusal(world.session().phase());
    return refusal != null ? refusal : row.handler().execute(command, 0);
  }

  private <C extends Command> void command(
      Class<C> kind, AllowedPhases phases, CommandHandler<C> handler) {
    timedCommand(kind, phases, (command, _) -> handler.execute(command));
  }

  private <C extends Command> void neverRefused(Class<C> kind, Consumer<C> handler) {
    command(
        kind,
        ALWAYS,
        command -> {
          handler.accept(command);
          return null;
        });
  }

  /** The handlers run in this order. */
  @SafeVarargs
  @SuppressWarnings("varargs") // The array is only copied.
  private <M extends Message> ServerMessageHandler<M> fromServer(
      Class<M> kind, Consumer<? super M>... handlers) {
    ServerMessageHandler<M> row = new ServerMessageHandler<>(kind, List.of(handlers));
    server.add(kind, row);
    return row;
  }

  /** The message is still recorded, and plugins still get it. */
  @SuppressWarnings("UnusedVariable") // The reason is for the reader of the table.
  private void ignoreFromServer(String reason, Class<?>... kinds) {
    for (Class<?> kind : kinds) {
      fromServer(kind.asSubclass(Message.class));
    }
  }

  private <M extends Message> void fromClientOursOrNot(
      Class<M> kind, BiConsumer<M, Boolean> handler) {
    client.add(kind, (message, ours) -> handler.accept(kind.cast(message), ours));
  }

  private <M extends Message> void fromClient(Class<M> kind, Consumer<M> handler) {
    fromClientOursOrNot(kind, (message, _) -> handler.accept(message));
  }

  /** Sending it changes no state; the server's answer may. */
  private void onlySent(Class<?>... kinds) {
    for (Class<?> kind : kinds) {
      client.add(kind, (_, _) -> {});
    }
  }
}
