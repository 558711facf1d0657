package acrecall.sandbox.play;

import static java.util.Objects.requireNonNull;

import acrecall.protocol.admin.TeleportPlayer;
import acrecall.protocol.allegiance.AllegianceRequest;
import acrecall.protocol.allegiance.OfficerCommand;
import acrecall.protocol.appraisal.Appraise;
import acrecall.protocol.books.WritingRequest;
import acrecall.protocol.character.Advancement;
import acrecall.protocol.character.BarberAppearance;
import acrecall.protocol.character.BarberMessage;
import acrecall.protocol.character.Confirmation;
import acrecall.protocol.character.ContractMessage;
import acrecall.protocol.character.PersonalRequest;
import acrecall.protocol.character.TitleMessage;
import acrecall.protocol.chat.Say;
import acrecall.protocol.chat.TextType;
import acrecall.protocol.chess.ChessRequest;
import acrecall.protocol.combat.CombatMode;
import acrecall.protocol.combat.CombatRequest;
import acrecall.protocol.errors.WeenieError;
import acrecall.protocol.errors.WeenieErrorWithText;
import acrecall.protocol.fellowship.FellowshipRequest;
import acrecall.protocol.friends.FriendsMessage;
import acrecall.protocol.housing.GuestCommand;
import acrecall.protocol.housing.HouseRequest;
import acrecall.protocol.inventory.ItemRequest;
import acrecall.protocol.login.LoginComplete;
import acrecall.protocol.login.LoginError;
import acrecall.protocol.login.LoginRefused;
import acrecall.protocol.magic.SpellRequest;
import acrecall.protocol.message.Message;
import acrecall.protocol.movement.AutonomousPosition;
import acrecall.protocol.movement.Jump;
import acrecall.protocol.movement.MotionCommand;
import acrecall.protocol.movement.MoveToState;
import acrecall.protocol.movement.Movement;
import acrecall.protocol.movement.MovementOrder;
import acrecall.protocol.objects.CreatePlayer;
import acrecall.protocol.objects.RequestObject;
import acrecall.protocol.options.OptionChange;
import acrecall.protocol.options.OptionEdits;
import acrecall.protocol.space.Position;
import acrecall.protocol.trade.TradeEnding;
import acrecall.protocol.trade.TradeRequest;
import acrecall.protocol.trade.VendorMessage;
import acrecall.protocol.travel.RecallRequest;
import acrecall.sample.places.SampleLocations;
import acrecall.sample.scale.PaddedLocations;
import acrecall.sample.scale.RetailScale;
import acrecall.sandbox.rules.ServerRule;
import acrecall.sandbox.sessions.AccountCharacter;
import acrecall.sandbox.sessions.ConnectedClient;
import acrecall.sandbox.world.ObjectDescriber;
import acrecall.sandbox.world.PatrolAi;
import acrecall.sandbox.world.ServerObject;
import acrecall.sandbox.world.ServerPlayer;
import acrecall.sandbox.world.ServerWorld;
import acrecall.sandbox.world.Spawner;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Handles entering and leaving the world, and routes each in-world request to its handler. */
public final class GameplayDispatcher {
  /** The shortest time that ACE takes to log a character off. */
  public static final long LOG_OFF_MICROS = 6_000_000;

  private static final double RETRY_LIMIT_SECONDS = 120;

  /** How often ACE checks whether a move-to has finished. */
  private static final long STEP_MICROS = 100_000;

  private static final long ARRIVAL_LIMIT_MICROS = 300_000_000;
  private static final int STEPS_A_LOOK = 5;
  private static final int STEPS_A_HEARTBEAT = 50;

  private final Map<ConnectedClient, ServerPlayer> playing = new HashMap<>();
  private final ServerWorld world;
  private final List<PatrolAi> patrols;
  private final List<SampleLocations.Stop> places;
  private final TeleportHandler teleports;
  private final MovementHandler movementHandler;
  private final ItemRequestHandler itemRequestHandler;
  private final VendorHandler vendorHandler;
  private final BookHandler bookHandler = new BookHandler();
  private final HousingHandler housingHandler;
  private final UseHandler useHandler;
  private final ConfirmationHandler confirmations;
  private final FellowshipHandler fellowshipHandler;
  private final AllegianceHandler allegianceHandler;
  private final FriendsHandler friendsHandler;
  private final TradeHandler tradeHandler;
  private final DamageSystem damageSystem;
  private final CombatHandler combatHandler;
  private final SpellHandler spellHandler;
  private final ChatHandler chatHandler;
  private final OfficerHandler officerHandler;
  private final SalvageHandler salvageHandler;
  private final ChessHandler chessHandler = new ChessHandler();
  private final BarberHandler barberHandler = new BarberHandler();
  private final ContractHandler contractHandler = new ContractHandler();
  private final AmbienceHandler ambienceHandler;
  private final DeathHandler deaths;
  private final @Nullable QuestHandler questHandler;
  private final PersonalRequestHandler personalRequestHandler;

  /** Characters whose connection has gone, and which have yet to log off. */
  private final Set<Integer> loggingOff = new HashSet<>();

  /** Characters that were refused as still in the world, and have not entered since. */
  private final Set<Integer> refused = new HashSet<>();

  private long steps;

  public GameplayDispatcher(
      SplittableRandom random,
      int crowd,
      boolean tour,
      boolean quest,
      @Nullable RetailScale padding,
      int reportsASecond) {
    world = new ServerWorld(random);
    patrols = Spawner.spawnAll(world, crowd, tour, padding, reportsASecond);
    places =
        padding == null
            ? SampleLocations.TOUR
            : Stream.concat(SampleLocations.TOUR.stream(), PaddedLocations.TOUR.stream())
                .distinct()
                .toList();
    teleports = new TeleportHandler(world);
    movementHandler = new MovementHandler(world, teleports);
    InventoryService inventory = new InventoryService(world);
    tradeHandler = new TradeHandler(world, inventory);
    CombatModeService combatModes = new CombatModeService(world, inventory);
    itemRequestHandler = new ItemRequestHandler(world, inventory, tradeHandler, combatModes);
    vendorHandler = new VendorHandler(world, inventory);
    confirmations = new ConfirmationHandler(world);
    allegianceHandler = new AllegianceHandler(world, confirmations);
    housingHandler = new HousingHandler(world, inventory, teleports, allegianceHandler);
    useHandler =
        new UseHandler(
            world, inventory, teleports, bookHandler, housingHandler, vendorHandler, chessHandler);
    salvageHandler = new SalvageHandler(world, inventory);

    fellowshipHandler = new FellowshipHandler(world, confirmations);

    officerHandler = new OfficerHandler(world, allegianceHandler);
    friendsHandler = new FriendsHandler(world);
    deaths = new DeathHandler(world, inventory, teleports);
    personalRequestHandler = new PersonalRequestHandler(world, deaths);
    damageSystem = new DamageSystem(world, deaths, fellowshipHandler);
    combatHandler = new CombatHandler(world, inventory, damageSystem, combatModes);
    spellHandler = new SpellHandler(world, damageSystem, teleports);
    ambienceHandler = new AmbienceHandler(world);
    chatHandler = new ChatHandler(world, fellowshipHandler, allegianceHandler);
    questHandler = quest ? new QuestHandler(world, inventory, contractHandler) : null;
    if (questHandler != null) {
      Spawner.spawnForQuest(world);
      world.listener = questHandler;
    }
  }

  public ProgressSaver progressSaver() {
    return new ProgressSaver(world, bookHandler, housingHandler);
  }

  public ServerWorld world() {
    return world;
  }

  public int population() {
    return playing.size();
  }

  public void enter(ConnectedClient session, AccountCharacter character, long micros) {
    world.advance(micros);
    if (loggingOff.contains(character.id)) {
      refuseAsInWorld(session, character);
      return;
    }
    refused.remove(character.id);
    ServerPlayer player = world.playerFor(character, made -> StartingEquipment.equip(world, made));
    ServerObject entity = player.entity;
    playing.put(session, player);
    session.enterWorld(character.id);
    session.log("entered the world as " + character.name());
    entity.sequenceCounters().nextInstance();
    entity.hidden = true;
    entity.stance = MotionCommand.NON_COMBAT;
    entity.move(Movement.of(entity.stance, MovementOrder.Motions.playing(List.of()).build()), true);
    player.combatMode = CombatMode.PEACE;
    player.arrivingSinceMicros = micros;
    player.logIn(session);
    player.send(player.sheet.description(micros));
    player.send(new TitleMessage.Titles(1, player.shownTitle, List.copyOf(player.titles)));
    friendsHandler.onLogIn(player);
    contractHandler.onLogIn(player);
    player.send(new CreatePlayer(character.id));
    world.place(entity, entity.place());
    entity.contents.stream()
        .filter(item -> !ObjectDescriber.isInHand(item))
        .forEach(item -> InventoryService.describe(player, item));
    world.updateVisibility(player);
    allegianceHandler.announce(player);
    ambienceHandler.onLogIn(player);
    chatHandler.welcome(player);
  }

  private void refuseAsInWorld(ConnectedClient session, AccountCharacter character) {
    session.send(new LoginRefused(LoginError.CHARACTER_IN_WORLD));
    if (refused.add(character.id)) {
      world.schedule(
          RETRY_LIMIT_SECONDS,
          () -> {
            if (refused.remove(character.id)) {
              session.reportViolation(
                  ServerRule.R42, character.name() + " has not entered two minutes later");
            }
          });
    }
  }

  /** The log-off is over. */
  public void leave(ConnectedClient session) {
    ServerPlayer player = requireNonNull(playing.remove(session));
    player.logOut();
    remove(player);
  }

  /** As on ACE, the character stays in the world for as long as a log-off takes. */
  public void onConnectionLost(ConnectedClient session) {
    if (session.stage() == ConnectedClient.Stage.WORLD) {
      logOff(session);
    }
    ServerPlayer player = playing.remove(session);
    if (player != null) {
      player.logOut();
      loggingOff.add(player.id());
      world.schedule(
          LOG_OFF_MICROS / 1e6,
          () -> {
            loggingOff.remove(player.id());
            remove(player);
          });
    }
  }

  private void remove(ServerPlayer player) {
    player.interrupt();
    useHandler.close(player);
    confirmations.onLogOut(player);
    chessHandler.resign(player);
    tradeHandler.end(player, TradeEnding.NORMAL);
    fellowshipHandler.leave(player, false);
    friendsHandler.announce(player);
    allegianceHandler.announce(player);
    world.destroy(player.entity);
  }

  /** The character is logging off. */
  public void logOff(ConnectedClient session) {
    ServerPlayer player = requireNonNull(playing.get(session));
    player.interrupt();
    chatHandler.announceRooms(player, WeenieErrorWithText.YOU_HAVE_LEFT_THE_CHANNEL);
    player.broadcast(player.entity.state());
    player.entity.stance = MotionCommand.NON_COMBAT;
    player.broadcast(player.entity.act(MotionCommand.LOG_OUT));
  }

  public boolean isStuckArriving(ConnectedClient session, long micros) {
    Long since = requireNonNull(playing.get(session)).arrivingSinceMicros;
    return since != null && micros - since > ARRIVAL_LIMIT_MICROS;
  }

  public void advance(long micros) {
    world.advance(micros);
    long before = steps;
    steps = micros / STEP_MICROS;
    if (steps == before) {
      return;
    }
    patrols.forEach(patrolAi -> patrolAi.advance(world));
    damageSystem.advance();
    for (ServerPlayer player : world.online()) {
      if (player.task != null) {
        player.task.advance();
      }
      if (steps / STEPS_A_LOOK != before / STEPS_A_LOOK) {
        world.updateVisibility(player);
        useHandler.closeIfOutOfReach(player);
      }
      if (steps / STEPS_A_HEARTBEAT != before / STEPS_A_HEARTBEAT) {
        DamageSystem.regenerate(player);
        spellHandler.expire(player);
      }
      fellowshipHandler.report(player);
      if (questHandler != null) {
        questHandler.advance(player);
      }
    }
  }

  public void handle(ConnectedClient session, Message message, long micros) {
    world.advance(micros);
    ServerPlayer player = requireNonNull(playing.get(session));
    switch (message) {
      case LoginComplete _ -> TeleportHandler.arrive(player);
      case AutonomousPosition report -> {
        combatHandler.onMovementReport(player, false);
        movementHandler.report(player, report);
      }
      case MoveToState report -> {
        combatHandler.onMovementReport(player, MovementHandler.holdsMovementKey(report));
        movementHandler.report(player, report);
      }
      case Jump jump -> movementHandler.jump(player, jump);
      case RecallRequest request -> recall(player, request);
      case RequestObject(int id) ->
          Stream.ofNullable(world.find(id))
              .filter(player::knows)
              .forEach(entity -> player.send(entity.description()));
      case ItemRequest.Use(int object) -> useHandler.use(player, object);
      case ItemRequest.UseOn(int item, int target) when SpellHandler.isWieldedWand(player, item) ->
          spellHandler.castWandSpell(player, target);
      case ItemRequest.UseOn(int item, int target) ->
          useHandler.useOn(player, item, target, confirmations);
      case ItemRequest.CloseContainer _ -> useHandler.close(player);
      case ItemRequest.AskItemMana(int item) -> AppraisalHandler.mana(player, item);
      case ItemRequest.Salvage request -> salvageHandler.salvage(player, request);
      case ItemRequest request -> itemRequestHandler.handle(player, request);
      case Appraise(int object) -> AppraisalHandler.answer(world, player, object);
      case VendorMessage deal -> vendorHandler.handle(player, deal);
      case TradeRequest request -> tradeHandler.handle(player, request);
      case CombatRequest request -> handleCombat(player, request);
      case SpellRequest request -> spellHandler.handle(player, request);
      case Advancement request -> advance(player, request);
      case FellowshipRequest request -> fellowshipHandler.handle(player, request);
      case AllegianceRequest request -> allegianceHandler.handle(player, request, officerHandler);
      case OfficerCommand command -> officerHandler.handle(player, command);
      case ChessRequest request -> chessHandler.handle(player, request);
      case BarberMessage.FinishBarber(BarberAppearance chosen) ->
          barberHandler.finish(player, chosen);
      case ContractMessage.AbandonContract(int id) -> {
        contractHandler.remove(player, id);
        if (questHandler != null) {
          questHandler.onAbandon(player, id);
        }
      }
      case TeleportPlayer(String _, Position destination) ->
          teleports.teleportToGround(player, destination);
      case FriendsMessage request -> friendsHandler.handle(player, request);
      case Confirmation.Answer answer -> confirmations.answer(player, answer);
      case WritingRequest request -> bookHandler.handle(player, request);
      case HouseRequest request -> housingHandler.handle(player, request);
      case GuestCommand command -> housingHandler.handle(player, command);
      case OptionChange change -> player.options = OptionEdits.apply(player.options, change);
      case TitleMessage.ShowTitle(int title) when player.titles.contains(title) -> {
        player.shownTitle = title;
        player.send(new TitleMessage.TitleGranted(title, true));
      }
      case PersonalRequest request -> personalRequestHandler.handle(player, request);
      case Say(String line) when line.startsWith("@") ->
          AdminCommands.execute(
              world,
              session,
              player,
              line,
              places,
              teleports,
              useHandler,
              deaths,
              ambienceHandler,
              barberHandler,
              contractHandler);
      default -> chatHandler.handle(player, message);
    }
  }

  private void recall(ServerPlayer player, RecallRequest request) {
    Position door = housingHandler.doorOf(player);
    switch (request) {
      case RecallRequest.RecallToLifestone _ -> teleports.recallToLifestone(player);
      case RecallRequest.RecallToHouse _ when door != null ->
          teleports.recall(player, door, MotionCommand.HOUSE_RECALL);
      case RecallRequest.RecallToHouse _ ->
          player.sendError(WeenieError.YOU_MUST_OWN_HOUSE_TO_USE_COMMAND);
      case RecallRequest.RecallToMansion _, RecallRequest.RecallToHometown _
          when allegianceHandler.roomOf(player) == 0 ->
          player.sendError(WeenieError.YOU_ARE_NOT_IN_ALLEGIANCE);
      case RecallRequest.RecallToLiteArena _ when player.entity.playerKillerLite ->
          teleports.recall(player, SampleLocations.STONE_CIRCLE, MotionCommand.LIFESTONE_RECALL);
      default -> player.sendError(WeenieError.YOU_FAIL_TO_TELEPORT);
    }
  }

  private void handleCombat(ServerPlayer player, CombatRequest request) {
    combatHandler.handle(player, request);
    if (player.combatMode != CombatMode.PEACE) {
      tradeHandler.end(player, TradeEnding.ENTERED_COMBAT);
    }
  }

  private static void advance(ServerPlayer player, Advancement request) {
    if (!player.sheet.advance(request)) {
      player.sendText("You cannot afford that.", TextType.ADVANCEMENT);
    }
  }
}
