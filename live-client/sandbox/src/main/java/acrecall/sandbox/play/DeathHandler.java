package acrecall.sandbox.play;

import acrecall.protocol.chat.HearSpeech;
import acrecall.protocol.chat.TextType;
import acrecall.protocol.combat.CombatMode;
import acrecall.protocol.combat.CombatNotice;
import acrecall.protocol.combat.PlayerDied;
import acrecall.protocol.errors.WeenieError;
import acrecall.protocol.magic.SpellNotice;
import acrecall.protocol.movement.MotionCommand;
import acrecall.protocol.properties.IntProperty;
import acrecall.protocol.properties.PositionProperty;
import acrecall.protocol.properties.PositionPropertyUpdate;
import acrecall.protocol.properties.PropertyTable;
import acrecall.protocol.properties.VitalId;
import acrecall.protocol.space.Position;
import acrecall.sandbox.rules.ServerRule;
import acrecall.sandbox.world.ActionChain;
import acrecall.sandbox.world.CharacterSheet;
import acrecall.sandbox.world.ServerGeometry;
import acrecall.sandbox.world.ServerObject;
import acrecall.sandbox.world.ServerPlayer;
import acrecall.sandbox.world.ServerWorld;
import acrecall.sandbox.world.Vitae;
import acrecall.sandbox.world.Weenie;
import java.util.List;

/**
 * Handles a player's death, which costs vitae, the enchantments, and above level 5 half the coins.
 * A death in a PK Lite fight costs no vitae or coins, and ends that status.
 */
final class DeathHandler {
  private static final List<String> LAST_WORDS =
      List.of(
          "I do not feel well.",
          "It is getting dark.",
          "So many things left undone.",
          "Is that the sea?",
          "Farewell!");
  private static final double LAST_WORD_SECONDS = 3;
  private static final double FALL_SECONDS = 2;
  private static final double CORPSE_SECONDS = 3600;
  private static final int LAST_FREE_LEVEL = 5;

  private final ServerWorld world;
  private final InventoryService inventory;
  private final TeleportHandler teleports;

  DeathHandler(ServerWorld world, InventoryService inventory, TeleportHandler teleports) {
    this.world = world;
    this.inventory = inventory;
    this.teleports = teleports;
  }

  void suicide(ServerPlayer player) {
    if (player.isTooBusy(ServerRule.R31, "Die")) {
      player.sendError(WeenieError.YOURE_TOO_BUSY);
    } else {
      sayLastWords(player, player.begin(ActionChain.Kind.UNINTERRUPTIBLE, () -> {}), 0);
    }
  }

  private void sayLastWords(ServerPlayer player, ActionChain task, int line) {
    if (line == LAST_WORDS.size()) {
      die(player, true, false);
      return;
    }
    player.broadcast(
        new HearSpeech(LAST_WORDS.get(line), player.name(), player.id(), TextType.SPEECH));
    task.after(LAST_WORD_SECONDS, () -> sayLastWords(player, task, line + 1));
  }

  void kill(ServerPlayer player, ServerObject killer) {
    boolean byPlayer = killer.weenie == Weenie.PLAYER && !killer.equals(player.entity);

    player.send(
        new CombatNotice.Killed(
            killer.equals(player.entity)
                ? "You have died."
                : (byPlayer ? "" : "The ") + killer.name + " has slain you!"));
    player.broadcast(new PlayerDied(player.name() + " has died.", player.id(), killer.id));
    die(player, false, byPlayer);
  }

  private void die(ServerPlayer player, boolean ownDoing, boolean byPlayer) {
    CharacterSheet sheet = player.sheet;
    ActionChain dying = player.begin(ActionChain.Kind.UNINTERRUPTIBLE, () -> revive(sheet));
    sheet.change(VitalId.MAX_HEALTH, -sheet.current(VitalId.MAX_HEALTH));
    player.setInt(IntProperty.NUM_DEATHS, ++player.deathCount);
    if (ownDoing) {
      player.sendError(WeenieError.YOU_KILLED_YOURSELF);
    }
    if (!byPlayer) {
      sheet.vitae.onDeath();
    }
    sheet.enchantments.keySet().removeIf(spell -> spell != Vitae.SPELL);
    player.send(new SpellNotice.EnchantmentsPurged());
    CombatModeService.unnock(player);
    player.entity.stance = MotionCommand.NON_COMBAT;
    player.broadcast(player.entity.hold(MotionCommand.DEAD));
    dying.after(
        FALL_SECONDS,
        () -> {
          leaveCorpse(player, byPlayer);
          if (byPlayer) {
            PlayerKillerRules.setLite(player, false);
          }
          teleports.teleport(player, player.lifestone);
          CombatModeService.set(player, CombatMode.PEACE, MotionCommand.NON_COMBAT);
        });
  }

  private static void revive(CharacterSheet sheet) {
    for (int vital = VitalId.MAX_HEALTH; vital <= VitalId.MAX_MANA; vital += 2) {
      sheet.change(vital, Math.round(0.75f * sheet.maximum(vital)) - sheet.current(vital));
    }
  }

  private void leaveCorpse(ServerPlayer player, boolean keepsCoins) {
    Position place = player.entity.place();
    ServerObject corpse = world.create(Weenie.CORPSE);
    corpse.name = "Corpse of " + player.name();
    corpse.setup = player.entity.setup;
    corpse.victim = player.id();
    corpse.looks = player.entity.looks;
    int lost =
        !keepsCoins && player.sheet.level() > LAST_FREE_LEVEL
            ? Math.min(player.coins() / 2, Weenie.COINS.maxStack)
            : 0;
    if (lost > 0) {
      inventory.pay(player, lost);
      corpse.addItem(world.create(Weenie.COINS, lost), 0, 0);
      player.sendText(lost + " pyreals stay on your corpse.", TextType.BROADCAST);
    }
    if (!ServerGeometry.isIndoors(place)) {
      int key = PositionProperty.LAST_OUTSIDE_DEATH;
      player.send(
          new PositionPropertyUpdate.SetOwnPosition(
              player.entity.sequenceCounters().next(PropertyTable.POSITION, key), key, place));
      player.sendText("Your corpse lies where you fell.", TextType.BROADCAST);
    }
    world.place(corpse, place);
    world.schedule(CORPSE_SECONDS, () -> world.destroy(corpse));
  }
}
