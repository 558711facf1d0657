package acrecall.sandbox.play;

import static java.util.Objects.requireNonNull;

import acrecall.protocol.character.QuestionType;
import acrecall.protocol.chat.TextType;
import acrecall.protocol.errors.ErrorNoticeWithText;
import acrecall.protocol.errors.WeenieError;
import acrecall.protocol.errors.WeenieErrorWithText;
import acrecall.protocol.inventory.ContainerClosed;
import acrecall.protocol.inventory.ContainerContents;
import acrecall.protocol.inventory.UseDone;
import acrecall.protocol.movement.MotionCommand;
import acrecall.protocol.objects.SoundType;
import acrecall.protocol.properties.IntProperty;
import acrecall.protocol.properties.SkillId;
import acrecall.protocol.properties.Training;
import acrecall.protocol.properties.VitalId;
import acrecall.sandbox.rules.ServerRule;
import acrecall.sandbox.world.ActionChain;
import acrecall.sandbox.world.ServerGeometry;
import acrecall.sandbox.world.ServerObject;
import acrecall.sandbox.world.ServerPlayer;
import acrecall.sandbox.world.ServerWorld;
import acrecall.sandbox.world.Weenie;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Handles use requests on doors, portals, NPCs, chests, food and books. Each use ends with UseDone.
 */
final class UseHandler {
  /** What food, a potion or a healing kit restores. */
  static final int BOOST_POINTS = 20;

  private static final double DOOR_OPEN_SECONDS = 60;
  private static final double LID_SECONDS = 0.4;
  private static final double EAT_SECONDS = 0.5;
  private static final double ATTUNE_SECONDS = 2;
  private static final double LID_REACH_METRES = 6;

  private final ServerWorld world;
  private final InventoryService inventory;
  private final TeleportHandler teleports;
  private final BookHandler bookHandler;
  private final HousingHandler housingHandler;
  private final VendorHandler vendorHandler;
  private final ChessHandler chessHandler;
  private final Set<ServerPlayer> vanishPending = new HashSet<>();

  UseHandler(
      ServerWorld world,
      InventoryService inventory,
      TeleportHandler teleports,
      BookHandler bookHandler,
      HousingHandler housingHandler,
      VendorHandler vendorHandler,
      ChessHandler chessHandler) {
    this.chessHandler = chessHandler;
    this.vendorHandler = vendorHandler;
    this.world = world;
    this.inventory = inventory;
    this.teleports = teleports;
    this.bookHandler = bookHandler;
    this.housingHandler = housingHandler;
  }

  /** Begins a request that UseDone answers, or refuses it and gives null. */
  static @Nullable ActionChain begin(ServerPlayer player, String request, boolean possible) {
    boolean busy = player.isTooBusyOrStooped(ServerRule.R31, request);
    if (busy || !possible) {
      player.send(new UseDone(busy ? WeenieError.YOURE_TOO_BUSY : WeenieError.NONE));
      return null;
    }
    return player.begin(ActionChain.Kind.AWAITED, () -> done(player));
  }

  static void done(ServerPlayer player) {
    player.send(new UseDone(WeenieError.NONE));
  }

  void use(ServerPlayer player, int id) {
    ServerObject target = player.find(id);
    ActionChain task = begin(player, "Use", target != null);
    if (task != null && target != null) {
      task.walkTo(
          target,
          () -> {
            if (target.equals(player.find(id))) {
              activate(player, task, target);
            } else {
              done(player);
            }
          });
    }
  }

  private void activate(ServerPlayer player, ActionChain task, ServerObject target) {
    task.after(0, () -> done(player));
    switch (target.weenie) {
      case DOOR -> setOpen(target, !target.open);
      case PORTAL -> {
        player.task = null;
        teleports.usePortal(player, requireNonNull(target.destination));
        done(player);
      }
      case TOWNSFOLK ->
          ChatHandler.answer(
              player, target, Objects.requireNonNullElse(target.reply, "A fine day for a walk."));
      case VENDOR -> vendorHandler.greet(player, target);
      case CHEST, CORPSE -> open(player, target);
      case STORAGE, HOOK -> {
        if (housingHandler.checkAccess(player, target)) {
          open(player, target);
        }
      }
      case BOOK -> bookHandler.open(player, target);
      case CRYSTAL -> housingHandler.offer(player, target.id);
      case LIFESTONE -> attune(player, task);
      case CHESSBOARD -> chessHandler.join(player, target);
      case APPLE, POTION -> consume(player, task, target);
      default -> {}
    }
  }

  private static void attune(ServerPlayer player, ActionChain task) {
    CombatModeService.leaveCombat(player);
    player.playSound(SoundType.LIFESTONE_ON);
    player.broadcast(player.entity.act(MotionCommand.SANCTUARY));
    task.after(
        ATTUNE_SECONDS,
        () -> {
          player.lifestone = player.entity.place();
          player.sendText("You will return to this lifestone.", TextType.MAGIC);
          player.sheet.change(VitalId.MAX_STAMINA, -player.sheet.current(VitalId.MAX_STAMINA) / 2);
          done(player);
        });
  }

  private void consume(ServerPlayer player, ActionChain task, ServerObject food) {
    boolean potion = food.weenie == Weenie.POTION;
    player.broadcast(player.entity.hold(MotionCommand.EAT));
    task.after(
        EAT_SECONDS,
        () -> {
          if (food.equals(player.find(food.id))) {
            int points =
                player.sheet.change(
                    potion ? VitalId.MAX_HEALTH : VitalId.MAX_STAMINA, BOOST_POINTS);
            player.sendText(
                "The "
                    + food.name
                    + " restores "
                    + points
                    + " points of your "
                    + (potion ? "health." : "stamina."),
                TextType.BROADCAST);
            inventory.remove(player, food, 1);
            player.playSound(potion ? SoundType.DRINK1 : SoundType.EAT1);
          }
          player.broadcast(player.entity.hold(MotionCommand.READY));
          task.after(EAT_SECONDS, () -> done(player));
        });
  }

  private void heal(ServerPlayer player, ActionChain task, ServerObject kit, ServerPlayer patient) {
    if (player.sheet.training(SkillId.HEALING) < Training.TRAINED) {
      task.after(0, () -> player.send(new UseDone(WeenieError.YOU_ARENT_TRAINED_IN_HEALING)));
      return;
    }
    task.walkTo(
        patient.entity,
        () -> {
          player.broadcast(player.entity.act(MotionCommand.SKILL_HEAL_SELF));
          task.after(
              EAT_SECONDS,
              () -> {
                player.sendText(
                    "You restore "
                        + patient.sheet.change(VitalId.MAX_HEALTH, BOOST_POINTS)
                        + " points of health.",
                    TextType.BROADCAST);
                if (--kit.uses > 0) {
                  player.send(kit.intUpdate(IntProperty.STRUCTURE, kit.uses));
                } else {
                  inventory.remove(player, kit, 1);
                }
                player.broadcast(player.entity.hold(MotionCommand.READY));
                done(player);
              });
        });
  }

  /** A kit heals a player. Sea glass can be set into a sword, once the player has agreed. */
  void useOn(ServerPlayer player, int itemId, int targetId, ConfirmationHandler confirmations) {
    ServerObject item = player.carried(itemId);
    ServerObject target = player.find(targetId);
    ActionChain task = begin(player, "UseWithTarget", item != null && target != null);
    if (task == null || item == null || target == null) {
      return;
    }
    ServerPlayer patient = world.player(targetId);
    if (item.weenie == Weenie.HEALING_KIT && patient != null) {
      heal(player, task, item, patient);
    } else if (item.weenie == Weenie.SALVAGE) {
      task.after(0, () -> done(player));
      new SalvageHandler(world, inventory).tinker(player, item, target, confirmations);
    } else {
      setGem(player, task, item, target, confirmations);
    }
  }

  private void setGem(
      ServerPlayer player,
      ActionChain task,
      ServerObject gem,
      ServerObject sword,
      ConfirmationHandler confirmations) {
    boolean fits =
        gem.weenie == Weenie.GEM && sword.weenie == Weenie.SWORD && player.carries(sword);
    task.after(
        0,
        () ->
            player.send(new UseDone(fits ? WeenieError.NONE : WeenieError.INCORRECT_TARGET_TYPE)));
    if (fits) {
      confirmations.ask(
          player,
          player,
          QuestionType.CRAFT,
          "Set the " + gem.name + " into the " + sword.name + "?",
          yes -> {
            if (yes && player.carries(gem) && player.carries(sword)) {
              inventory.remove(player, gem, 1);
              sword.name = "Jewelled Sword";
              player.send(sword.nameUpdate());
              player.sendText("You set the stone.", TextType.CRAFT);
            }
          });
    }
  }

  private void setOpen(ServerObject door, boolean open) {
    door.open = open;
    world.broadcast(door, door.hold(open ? MotionCommand.ON : MotionCommand.OFF));
    if (door.weenie == Weenie.DOOR) {
      world.broadcast(door, door.state());
    }
    int swing = door.sequenceCounters().serverControl();
    if (open && door.weenie == Weenie.DOOR) {
      world.schedule(
          DOOR_OPEN_SECONDS,
          () -> {
            if (door.sequenceCounters().serverControl() == swing) {
              setOpen(door, false);
            }
          });
    }
  }

  /** The next container that this character opens is deleted as it opens. */
  void vanishOnNextOpen(ServerPlayer player) {
    vanishPending.add(player);
  }

  private void open(ServerPlayer player, ServerObject container) {
    boolean closing = container.equals(player.openContainer);
    close(player);
    ServerPlayer victim = world.player(container.victim);
    if (victim != null
        && !victim.equals(player)
        && player.lootConsents.getOrDefault(victim, 0L) <= world.micros()) {
      player.sendTransient("You have no permission to loot the " + container.name + ".");
    } else if (container.open) {
      player.send(
          new ErrorNoticeWithText(WeenieErrorWithText.THE_IS_CURRENTLY_IN_USE, container.name));
    } else if (!closing) {
      player.openContainer = container;
      setContainerOpen(container, true);
      player.send(new ContainerContents(container.id, container.containedItems()));
      container.contents.forEach(item -> player.send(item.description()));
      if (vanishPending.remove(player)) {
        world.destroy(container);
        player.openContainer = null;
        // The worst case for a client: no UseDone follows.
        player.task = null;
      }
    }
  }

  void close(ServerPlayer player) {
    ServerObject container = player.openContainer;
    if (container != null) {
      player.openContainer = null;
      setContainerOpen(container, false);
      // What it holds is never deleted, as on ACE.
      world.schedule(
          container.weenie.hasLid() ? LID_SECONDS : 0,
          () -> {
            if (!container.equals(player.openContainer)) {
              player.send(new ContainerClosed(container.id));
            }
          });
    }
  }

  void closeIfOutOfReach(ServerPlayer player) {
    ServerObject container = player.openContainer;
    if (container != null
        && (!world.contains(container)
            || ServerGeometry.metresApart(player.entity.place(), container.place())
                > LID_REACH_METRES)) {
      close(player);
    }
  }

  private void setContainerOpen(ServerObject container, boolean open) {
    container.open = open;
    if (container.weenie.hasLid()) {
      setOpen(container, open);
    }
  }
}
