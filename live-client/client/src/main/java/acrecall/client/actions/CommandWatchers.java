package acrecall.client.actions;

import acrecall.content.records.rules.SpellTable;
import acrecall.plugin.Action.Reason;
import acrecall.protocol.books.BookNotice;
import acrecall.protocol.chess.ChessNotice;
import acrecall.protocol.properties.Training;
import acrecall.protocol.trade.TradeNotice;
import acrecall.sim.World;
import acrecall.sim.chat.Chat;
import acrecall.sim.event.CharacterCommand;
import acrecall.sim.event.ChessCommand;
import acrecall.sim.event.CombatCommand;
import acrecall.sim.event.Command;
import acrecall.sim.event.ContractCommand;
import acrecall.sim.event.CraftCommand;
import acrecall.sim.event.InteractionCommand;
import acrecall.sim.event.ItemBatchCommand;
import acrecall.sim.event.ItemCommand;
import acrecall.sim.event.SocialCommand;
import acrecall.sim.interaction.Book;
import acrecall.sim.properties.SpellFormula;
import acrecall.sim.teleport.PortalSpace;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The one table of what each command must bring about for its action to succeed. */
public final class CommandWatchers {
  /**
   * ACE withdraws its question to the other player after 30 s, and may walk the player there first.
   */
  private static final int QUESTION_LIMIT_SECONDS = 60;

  private static final int BATCH_LIMIT_SECONDS = 300;

  private CommandWatchers() {}

  /** Why a command that the core would accept is bound to fail, or null. */
  public static @Nullable ActionResult precondition(World world, Command command) {
    boolean dead = world.motion().isDead(world.player());
    return switch (command) {
      case CombatCommand.Attack _,
          CombatCommand.CastSpell _,
          CombatCommand.CastWandSpell _,
          Command.Face _
          when dead ->
          ActionResult.DIED;
      case Command.Steer keys when dead && keys.moves() -> ActionResult.DIED;
      case CombatCommand.Attack attack -> unfit(world, targetOf(world, attack.target()));
      case CombatCommand.CastSpell(int spell, int target) ->
          unfit(world, spellTarget(world, spell, target));
      case CombatCommand.CastWandSpell(int target) ->
          unfit(world, spellTarget(world, world.possessions().wandSpell(), target));
      case InteractionCommand.OpenTrade(int partner) -> noPlayer(world, partner);
      case SocialCommand.Swear(int patron) -> noPlayer(world, patron);
      case SocialCommand.Recruit(int id) when isFellow(world, id) ->
          refused("They are in the fellowship already.");
      case SocialCommand.Recruit(int id) when !Chat.isPlayer(id) -> refused("That is no player.");
      case SocialCommand.Dismiss(int id) when !isFellow(world, id) ->
          refused("They are not in your fellowship.");
      case SocialCommand.AppointLeader(int id) when !isFellow(world, id) ->
          refused("They are not in your fellowship.");
      case SocialCommand.Unfriend(int id)
          when world.society().friends().stream().noneMatch(friend -> friend.id() == id) ->
          refused("They are not among your friends.");
      case SocialCommand.BreakAllegiance(int id)
          when !isPatron(world, id) && !isVassal(world, id) ->
          refused("They are neither your patron nor your vassal.");
      default -> null;
    };
  }

  /** Call it before the command is executed. */
  public static ResultWatcher of(World world, Command command) {
    return switch (command) {
      case ItemCommand item -> ItemWatchers.of(world, item);
      case ItemBatchCommand _ ->
          new BusyRequestWatcher(_ -> ActionResult.SUCCESS).within(BATCH_LIMIT_SECONDS);
      case CraftCommand.Salvage salvage -> ItemWatchers.salvage(salvage.items());
      case CombatCommand combat -> ofCombat(world, combat);
      case InteractionCommand interaction -> ofInteraction(world, interaction);
      case CharacterCommand character -> ofCharacter(world, character);
      case SocialCommand social -> ofSocial(world, social);
      case ChessCommand chess -> ofChess(chess);
      case ContractCommand.AbandonContract(int id) ->
          ReplyWatcher.until(now -> now.contracts().find(id) == null);
      case Command.Jump _ ->
          ReplyWatcher.until(now -> now.positions().require(now.player()).isGrounded())
              .failsOnlyBy(_ -> false);
      default -> ReplyWatcher.immediate();
    };
  }

  /** Unlike a typed recall, it waits for the end of portal space. */
  public static ResultWatcher recall(World world) {
    return TypedLineWatchers.recall(
        ItemWatchers.teleported(world).and(now -> now.teleport().stage() == PortalSpace.Stage.OFF));
  }

  public static ResultWatcher tinker(World world) {
    return new TinkerWatcher(world, true);
  }

  private static ResultWatcher ofCombat(World world, CombatCommand command) {
    return switch (command) {
      case CombatCommand.SetMode(int mode) -> new CombatModeWatcher(world, mode);
      case CombatCommand.Attack attack ->
          new AttackWatcher(world, targetOf(world, attack.target()));
      case CombatCommand.CastSpell(int spell, int target) ->
          new SpellWatcher(world, spell, spellTarget(world, spell, target));
      case CombatCommand.CastWandSpell(int target) -> {
        int spell = world.possessions().wandSpell();
        yield new SpellWatcher(world, spell, spellTarget(world, spell, target));
      }
      case CombatCommand.ToggleCombat _, CombatCommand.StopAttacking _ -> ReplyWatcher.immediate();
    };
  }

  private static ResultWatcher ofInteraction(World world, InteractionCommand command) {
    int player = world.player();
    return switch (command) {
      case InteractionCommand.Buy _, InteractionCommand.BuyBasket _ ->
          new BusyRequestWatcher(_ -> ActionResult.SUCCESS);
      case InteractionCommand.Sell sale -> ItemWatchers.sale(sale.items());
      case InteractionCommand.OpenTrade _ ->
          ReplyWatcher.untilMessage(TradeNotice.TradeBegins.class::isInstance)
              .failsLaterBy(Reason.OUT_OF_RANGE);
      case InteractionCommand.Offer(int item) ->
          ReplyWatcher.until(
              now -> holds(now.dealings().trade(), trade -> trade.offered().contains(item)));
      case InteractionCommand.AcceptTrade(boolean yes) ->
          ReplyWatcher.untilMessage(
              (yes ? new TradeNotice.TradeAccepted(player) : new TradeNotice.TradeDeclined(player))
                  ::equals);
      case InteractionCommand.ResetTrade _ ->
          ReplyWatcher.untilMessage(TradeNotice.TradeReset.class::isInstance);
      case InteractionCommand.TurnTo(int page) ->
          ReplyWatcher.judgedBy(
              now -> {
                Book book = now.dealings().book();
                if (book == null || !book.has(page)) {
                  return new ActionResult(Reason.NOT_OPEN, "No book is open.");
                }
                return book.pages().get(page).text() != null ? ActionResult.SUCCESS : null;
              });
      case InteractionCommand.WritePage _ ->
          ReplyWatcher.untilMessage(
              reply -> reply instanceof BookNotice.PageWritten page && page.success());
      case InteractionCommand.TearOut _ ->
          ReplyWatcher.untilMessage(
              reply -> reply instanceof BookNotice.PageDeleted page && page.success());
      case InteractionCommand.PayForHouse _ ->
          ReplyWatcher.untilText("now own this dwelling|^Maintenance (partially )?paid");
      default -> ReplyWatcher.immediate();
    };
  }

  private static ResultWatcher ofCharacter(World world, CharacterCommand command) {
    long unspent = world.stats().unspentExperience();
    return switch (command) {
      case CharacterCommand.RaiseAttribute _,
          CharacterCommand.RaiseVital _,
          CharacterCommand.RaiseSkill _ ->
          ReplyWatcher.until(now -> now.stats().unspentExperience() < unspent);
      case CharacterCommand.Train(int skill) ->
          ReplyWatcher.until(now -> now.stats().training(skill) >= Training.TRAINED);
      case CharacterCommand.ForgetSpell(int spell) ->
          ReplyWatcher.until(now -> !now.character().knows(spell));
      case CharacterCommand.ShowTitle(int title) ->
          ReplyWatcher.until(now -> now.society().shownTitle() == title);
      default -> ReplyWatcher.immediate();
    };
  }

  private static ResultWatcher ofSocial(World world, SocialCommand command) {
    return switch (command) {
      case SocialCommand.Type(String line) -> TypedLineWatchers.of(world, line);
      case SocialCommand.FormFellowship _ ->
          ReplyWatcher.until(now -> now.society().fellowship() != null);
      case SocialCommand.Recruit(int id) -> question(now -> isFellow(now, id));
      case SocialCommand.Dismiss(int id) -> ReplyWatcher.until(now -> !isFellow(now, id));
      case SocialCommand.AppointLeader(int id) ->
          ReplyWatcher.until(
              now -> holds(now.society().fellowship(), fellowship -> fellowship.leader() == id));
      case SocialCommand.OpenFellowship(boolean open) ->
          ReplyWatcher.until(
              now -> holds(now.society().fellowship(), fellowship -> fellowship.open() == open));
      case SocialCommand.LeaveFellowship(boolean disband) -> {
        // ACE lets anyone else who asks to disband it leave instead.
        boolean onlyLeaves =
            disband
                && holds(
                    world.society().fellowship(),
                    fellowship -> fellowship.leader() != world.player());
        ActionResult result =
            onlyLeaves
                ? refused("You have left, but only its leader can disband a fellowship.")
                : ActionResult.SUCCESS;
        yield ReplyWatcher.judgedBy(now -> now.society().fellowship() == null ? result : null);
      }
      case SocialCommand.Swear(int id) ->
          isPatron(world, id) ? question(_ -> false) : question(now -> isPatron(now, id));
      case SocialCommand.BreakAllegiance(int id) ->
          ReplyWatcher.until(now -> !isPatron(now, id) && !isVassal(now, id));
      case SocialCommand.Befriend _, SocialCommand.Unfriend _ -> TypedLineWatchers.friendsChange();
      case SocialCommand.WatchFellowship _, SocialCommand.WatchAllegiance _ ->
          ReplyWatcher.immediate();
    };
  }

  private static ResultWatcher ofChess(ChessCommand command) {
    return switch (command) {
      case ChessCommand.JoinChess _ ->
          ReplyWatcher.until(now -> now.chess().boardObject() != 0)
              .refusedBy(
                  reply -> reply instanceof ChessNotice.ChessJoined joined && joined.team() < 0,
                  "Both sides of that board are taken.");
      case ChessCommand.MovePiece _ ->
          ReplyWatcher.untilMessage(
              reply -> reply instanceof ChessNotice.MoveJudged move && move.outcome() >= 0);
      case ChessCommand.Resign _ -> ReplyWatcher.until(now -> now.chess().boardObject() == 0);
      case ChessCommand.PassTurn _ -> ReplyWatcher.until(now -> !now.chess().isOwnTurn());
      case ChessCommand.OfferDraw _ -> ReplyWatcher.immediate();
    };
  }

  /** For a request that another player must accept. */
  private static ResultWatcher question(Predicate<World> accepted) {
    return ReplyWatcher.until(accepted)
        .failsLaterBy(Reason.DECLINED)
        .within(QUESTION_LIMIT_SECONDS);
  }

  private static int targetOf(World world, int named) {
    return named != 0 ? named : world.activity().selected();
  }

  private static int spellTarget(World world, int id, int named) {
    SpellTable.Spell spell = world.spellCatalog().spell(id);
    return world.spellCatalog().isCastOnSelf(id)
            || (spell != null && !new SpellFormula(spell).needsTarget())
        ? world.player()
        : targetOf(world, named);
  }

  /** The core refuses a target of 0 in its own words. */
  private static @Nullable ActionResult unfit(World world, int target) {
    return target == 0 ? null : AttackWatcher.unfit(world, target);
  }

  /** ACE ignores such a request. */
  private static @Nullable ActionResult noPlayer(World world, int id) {
    return world.possessions().describe(id) == null
        ? ActionResult.GONE
        : Chat.isPlayer(id) && id != world.player() ? null : refused("That is no other player.");
  }

  private static ActionResult refused(String why) {
    return new ActionResult(Reason.REFUSED, why);
  }

  private static boolean isFellow(World world, int id) {
    return holds(world.society().fellowship(), fellowship -> fellowship.member(id) != null);
  }

  private static boolean isPatron(World world, int id) {
    return holds(
        world.society().allegiance(),
        allegiance -> holds(allegiance.patron(), patron -> patron.id() == id));
  }

  private static boolean isVassal(World world, int id) {
    return holds(
        world.society().allegiance(),
        allegiance -> allegiance.vassals().stream().anyMatch(vassal -> vassal.id() == id));
  }

  private static <T> boolean holds(@Nullable T value, Predicate<T> condition) {
    return value != null && condition.test(value);
  }
}
