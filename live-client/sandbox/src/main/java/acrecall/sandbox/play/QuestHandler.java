package acrecall.sandbox.play;

import acrecall.protocol.character.ContractStage;
import acrecall.protocol.character.TitleMessage;
import acrecall.protocol.chat.PopUpText;
import acrecall.protocol.chat.TextType;
import acrecall.protocol.objects.PlaySound;
import acrecall.protocol.objects.SoundType;
import acrecall.protocol.properties.VitalId;
import acrecall.protocol.space.Position;
import acrecall.sample.places.SampleLocations;
import acrecall.sample.tables.QuestStep;
import acrecall.sandbox.world.PlayerEvent;
import acrecall.sandbox.world.ServerGeometry;
import acrecall.sandbox.world.ServerObject;
import acrecall.sandbox.world.ServerPlayer;
import acrecall.sandbox.world.ServerWorld;
import acrecall.sandbox.world.Spawner;
import acrecall.sandbox.world.Weenie;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Runs the Warden's quest. A step counts whenever it is done, and the player is told the first one
 * that is not. Each time that it is told, the Warden replaces whatever it needs.
 */
final class QuestHandler implements PlayerEvent.Listener {
  private static final List<QuestStep> STEPS = List.of(QuestStep.values());
  private static final int ABANDONED = 1 << 30;
  private static final double NEAR_WARDEN_METRES = 3.5;
  private static final int SHOPPING_COINS = 50;
  private static final int STEP_EXPERIENCE = 100;
  private static final int QUEENSLAYER = 6;
  private static final String PRIZE = "Queen's Sapphire";

  private static final String ENDING =
      "Well done! All that you did was recorded. Type /mark in the chat to mark this moment, and then /replay to watch your fight again.";

  private final ServerWorld world;
  private final InventoryService inventory;
  private final ContractHandler contracts;
  private final ServerObject warden;

  QuestHandler(ServerWorld world, InventoryService inventory, ContractHandler contracts) {
    this.world = world;
    this.inventory = inventory;
    this.contracts = contracts;
    warden =
        world.placedObjects().stream()
            .filter(npc -> npc.name.equals(Spawner.WARDEN))
            .findFirst()
            .orElseThrow();
  }

  @Override
  public void onPlayerEvent(ServerPlayer player, PlayerEvent event, ServerObject subject) {
    switch (event) {
      case TALKED -> {
        if (subject.equals(warden)) {
          onAsked(player);
        }
      }
      case KILLED -> onKill(player, subject);
      case LOOTED -> complete(player, QuestStep.LOOT);
      case CAST -> complete(player, QuestStep.WIELD, QuestStep.CAST);
      case CAST_FAILED -> onCastFailed(player);
      case BOUGHT -> complete(player, QuestStep.SHOP);
      case ARRIVED -> onArrival(player);
    }
  }

  /** Checks the steps that are states and not events. */
  void advance(ServerPlayer player) {
    if (player.arrivingSinceMicros != null) {
      return;
    }
    if (ServerGeometry.metresApart(player.entity.place(), warden.place()) < NEAR_WARDEN_METRES) {
      complete(player, QuestStep.MOVE);
    }
    if (player.entity.wielding(Weenie.WAND) != null) {
      complete(player, QuestStep.WIELD);
    }
  }

  /** Giving up either of the quest's contracts silences it until the player talks to the Warden. */
  void onAbandon(ServerPlayer player, int contract) {
    QuestStep step = currentStep(player);
    if (contract == QuestStep.QUEST_CONTRACT || (step != null && contract == step.contract)) {
      player.questFlags |= ABANDONED;
      updateContracts(player);
      if (step != null) {
        tell(player, "As you wish. Talk to me if you want to go on.");
      }
    }
  }

  private void onAsked(ServerPlayer player) {
    player.questFlags &= ~ABANDONED;
    if (!complete(player, QuestStep.MOVE, QuestStep.TALK)) {
      announce(player);
    }
  }

  private void onKill(ServerPlayer player, ServerObject monster) {
    if (!monster.name.equals(Spawner.QUEEN)) {
      complete(player, QuestStep.FIGHT);
    } else if (!isDone(player, QuestStep.MINE)) {
      ServerObject prize = world.create(Weenie.GEM);
      prize.name = PRIZE;
      give(player, prize, "You win the " + PRIZE + "!");
      player.titles.add(QUEENSLAYER);
      player.send(new TitleMessage.TitleGranted(QUEENSLAYER, false));
      complete(player, QuestStep.FIGHT, QuestStep.MINE);
    }
  }

  private void onCastFailed(ServerPlayer player) {
    if (isActive(player) && currentStep(player) == QuestStep.CAST) {
      restoreVitals(player);
      tell(
          player,
          "That happens. I have refilled your mana, so cast again. Or use the Wand itself on a boar, which costs none.");
    }
  }

  private void onArrival(ServerPlayer player) {
    if (player.questFlags == 0) {
      tell(
          player,
          "Welcome, " + player.name() + ". I have a short errand that will show you the island.");
    }
    if (QuestDirections.isInMine(player.entity.place()) && complete(player, QuestStep.PORTAL)) {
      return;
    }
    if (currentStep(player) != null) {
      announce(player);
    } else {
      updateContracts(player);
    }
  }

  /** Returns whether that changed the current step, and so the player has been told the next. */
  private boolean complete(ServerPlayer player, QuestStep... steps) {
    QuestStep before = currentStep(player);
    for (QuestStep step : steps) {
      if (!isDone(player, step)) {
        player.questFlags |= step.bit;
        player.sheet.earn(STEP_EXPERIENCE);
        updateContracts(player);
      }
    }
    QuestStep next = currentStep(player);
    if (next == before) {
      return false;
    }
    if (isActive(player)) {
      player.send(new PlaySound(player.id(), SoundType.RECEIVE_ITEM, 1));
      if (next == null) {
        player.send(new PopUpText(ENDING));
        return true;
      }
    }
    announce(player);
    return true;
  }

  private void announce(ServerPlayer player) {
    if (!isActive(player)) {
      return;
    }
    updateContracts(player);
    QuestStep step = currentStep(player);
    if (step == null) {
      tell(player, ENDING);
      return;
    }
    supply(player, step);
    player.sendTransient(step.title);
    tell(
        player,
        ("Step "
                + (STEPS.indexOf(step) + 1)
                + " of "
                + STEPS.size()
                + ". "
                + step.instruction
                + " "
                + directions(player, step))
            .strip());
  }

  private String directions(ServerPlayer player, QuestStep step) {
    Position here = player.entity.place();
    return switch (step) {
      case MOVE -> QuestDirections.to(here, "I am", warden.place());
      case FIGHT ->
          QuestDirections.to(
              here,
              "The nearest is",
              nearest(here, Spawner.YOUNG_BOAR, SampleLocations.QUEST_BOARS.getFirst()));
      case SHOP -> QuestDirections.to(here, "The stall is", SampleLocations.NPCS.get(1));
      case PORTAL ->
          QuestDirections.to(here, "The portal is", SampleLocations.PORTALS.getFirst().position());
      case MINE -> QuestDirections.to(here, "The Queen is", SampleLocations.QUEST_QUEEN);
      case TALK, LOOT, WIELD, CAST -> "";
    };
  }

  private Position nearest(Position here, String name, Position otherwise) {
    return world.placedObjects().stream()
        .filter(monster -> monster.name.equals(name) && monster.health > 0)
        .map(ServerObject::place)
        .min(Comparator.comparingDouble(place -> ServerGeometry.metresApart(here, place)))
        .orElse(otherwise);
  }

  private void supply(ServerPlayer player, QuestStep step) {
    switch (step) {
      case FIGHT, MINE -> {
        replaceIfLost(player, Weenie.SWORD);
        restoreVitals(player);
      }
      case WIELD, CAST -> {
        replaceIfLost(player, Weenie.WAND);
        restoreVitals(player);
      }
      case SHOP -> {
        if (player.coins() < SHOPPING_COINS) {
          give(
              player,
              world.create(Weenie.COINS, SHOPPING_COINS),
              "Warden gives you " + SHOPPING_COINS + " pyreals.");
        }
      }
      case MOVE, TALK, LOOT, PORTAL -> {}
    }
  }

  private void replaceIfLost(ServerPlayer player, Weenie kind) {
    if (player.entity.everythingInside().noneMatch(item -> item.weenie == kind)) {
      give(player, world.create(kind), "Warden gives you " + kind.title + ".");
    }
  }

  private void give(ServerPlayer player, ServerObject item, String text) {
    player.sendText(text, TextType.BROADCAST);
    if (player.entity.hasRoomFor(item.weenie, 1)) {
      inventory.grant(player, item);
    } else {
      world.place(item, player.entity.place());
      player.sendText("Your pack is full, so it lies at your feet.", TextType.BROADCAST);
    }
  }

  private static void restoreVitals(ServerPlayer player) {
    if (player.sheet.current(VitalId.MAX_HEALTH) > 0) {
      for (int vital : List.of(VitalId.MAX_HEALTH, VitalId.MAX_STAMINA, VitalId.MAX_MANA)) {
        player.sheet.change(vital, player.sheet.maximum(vital));
      }
    }
  }

  private void updateContracts(ServerPlayer player) {
    QuestStep current = isActive(player) ? currentStep(player) : null;
    STEPS.stream()
        .filter(step -> step != current)
        .forEach(step -> contracts.remove(player, step.contract));
    if (!isActive(player)) {
      contracts.remove(player, QuestStep.QUEST_CONTRACT);
    } else if (current == null) {
      contracts.setStage(player, QuestStep.QUEST_CONTRACT, ContractStage.DONE);
    } else {
      contracts.setStage(
          player,
          QuestStep.QUEST_CONTRACT,
          ContractStage.COUNTING + Integer.bitCount(player.questFlags));
      contracts.setStage(player, current.contract, ContractStage.IN_PROGRESS);
    }
  }

  private void tell(ServerPlayer player, String text) {
    ChatHandler.tell(player, warden, text);
  }

  private static boolean isActive(ServerPlayer player) {
    return (player.questFlags & ABANDONED) == 0;
  }

  private static boolean isDone(ServerPlayer player, QuestStep step) {
    return (player.questFlags & step.bit) != 0;
  }

  /** Null once the quest is finished. */
  private static @Nullable QuestStep currentStep(ServerPlayer player) {
    return STEPS.stream().filter(step -> !isDone(player, step)).findFirst().orElse(null);
  }
}
