package acrecall.sandbox.play;

import acrecall.protocol.errors.ErrorNoticeWithText;
import acrecall.protocol.errors.WeenieError;
import acrecall.protocol.errors.WeenieErrorWithText;
import acrecall.protocol.properties.IntProperty;
import acrecall.sandbox.world.ServerObject;
import acrecall.sandbox.world.ServerPlayer;
import acrecall.sandbox.world.Weenie;

/** Decides who may harm whom. PK Lite is the only kind of player killing here. */
final class PlayerKillerRules {
  private static final int NON_PLAYER_KILLER_STATUS = 0x02;
  private static final int PK_LITE_STATUS = 0x40;

  private PlayerKillerRules() {}

  /** Whether it is a monster or another player, whatever their status. */
  static boolean isTarget(ServerPlayer attacker, ServerObject target) {
    return target.weenie.isMonster()
        || (target.weenie == Weenie.PLAYER && !target.equals(attacker.entity));
  }

  /**
   * As on ACE, the blow or the spell is made all the same, and both are told why it did nothing.
   */
  static boolean checkHarm(ServerPlayer attacker, ServerPlayer victim) {
    boolean attackerFights = attacker.entity.playerKillerLite;
    if (attackerFights && victim.entity.playerKillerLite) {
      return true;
    }
    attacker.send(
        new ErrorNoticeWithText(
            attackerFights
                ? WeenieErrorWithText.YOU_FAIL_TO_AFFECT_THEY_ARE_NOT_PK
                : WeenieErrorWithText.YOU_FAIL_TO_AFFECT_YOU_ARE_NOT_PK,
            victim.name()));
    victim.send(
        new ErrorNoticeWithText(
            attackerFights
                ? WeenieErrorWithText.FAILS_TO_AFFECT_YOU_YOU_ARE_NOT_PK
                : WeenieErrorWithText.FAILS_TO_AFFECT_YOU_THEY_ARE_NOT_PK,
            attacker.name()));
    return false;
  }

  /** The status lasts until another player kills them, or the next login. */
  static void setLite(ServerPlayer player, boolean on) {
    player.entity.playerKillerLite = on;
    player.broadcast(
        player.entity.intUpdate(
            IntProperty.PLAYER_KILLER_STATUS, on ? PK_LITE_STATUS : NON_PLAYER_KILLER_STATUS));
    player.sendError(on ? WeenieError.YOU_ARE_NOW_PK_LITE : WeenieError.YOU_ARE_NON_PK_AGAIN);
  }
}
