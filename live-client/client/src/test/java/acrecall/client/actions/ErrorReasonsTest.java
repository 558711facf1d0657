package acrecall.client.actions;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.protocol.errors.ErrorNotice;
import acrecall.protocol.errors.WeenieErrorNames;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A reason is found by the error's words, so rewording an error must keep it. */
class ErrorReasonsTest {
  @ParameterizedTest
  @CsvSource({
    "ItemDoesntHaveEnoughMana, NO_MANA",
    "YouDontHaveEnoughManaToCast, NO_MANA",
    "MagicInvalidSpellType, UNKNOWN_SPELL",
    "TargetNotAcquired, GONE",
    "YouFailToSummonPortal, SKILL_FAILED",
    "YouFailToAlterSkill, SKILL_FAILED",
    "TradeNonCombatMode, WRONG_MODE",
    "YouMustBeInPeaceModeToTrade, WRONG_MODE",
    "FellowshipDeclined, DECLINED",
    "FellowshipIsLocked, LOCKED"
  })
  void anErrorHasItsReason(String error, String reason) {
    ErrorNotice notice = new ErrorNotice(WeenieErrorNames.NAMES.valueOf(error).orElseThrow());

    assertThat(FailureClassifier.of(notice).reason()).hasToString(reason);
  }
}
