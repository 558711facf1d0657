package acrecall.client.actions;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.plugin.Action.Reason;
import acrecall.protocol.chat.TransientText;
import acrecall.protocol.errors.ErrorNotice;
import acrecall.protocol.errors.ErrorNoticeWithText;
import acrecall.protocol.errors.WeenieErrorNames;
import acrecall.protocol.errors.WeenieErrorWithTextNames;
import acrecall.protocol.message.Message;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A refusal's words decide its reason, so rewording one must not change that. */
class FailureClassifierTest {
  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
      YourSpellFizzled, FIZZLED
      YouDontHaveEnoughManaToCast, NO_MANA
      ItemDoesntHaveEnoughMana, NO_MANA
      YouDontHaveAllTheComponents, NO_COMPONENTS
      YouAreOutOfAmmunition, NO_AMMUNITION
      YouDontKnowThatSpell, UNKNOWN_SPELL
      CharacterNotAvailable, NOT_ONLINE
      FellowshipDeclined, DECLINED
      FellowshipIgnoringRequests, DECLINED
      AllegianceIgnoringRequests, DECLINED
      TradeIgnoringRequests, DECLINED
      YourOfferOfAllegianceWasIgnored, DECLINED
      TradeAiDoesntWant, DECLINED
      ObjectGone, GONE
      NoObject, GONE
      TargetNotAcquired, GONE
      YoureTooBusy, BUSY
      MissileOutOfRange, OUT_OF_RANGE
      MagicTargetOutOfRange, OUT_OF_RANGE
      YouChargedTooFar, OUT_OF_RANGE
      TradeMaxDistanceExceeded, OUT_OF_RANGE
      CantGetThere, NO_PATH
      ActionCancelled, CANCELLED
      YouHaveMovedTooFar, CANCELLED
      FullInventoryLocation, NO_ROOM
      YouAreTooEncumbered, NO_ROOM
      YouMustBeInPeaceModeToTrade, WRONG_MODE
      TradeNonCombatMode, WRONG_MODE
      YouMustOwnHouseToUseCommand, REFUSED
      None,
      ITeleported,
      TurbineChatIsEnabled,
      YouSuccessfullyLinkWithPortal,
      YouAreNowPKLite,
      LifestoneMagicProtectsYou,
      """)
  void anErrorCodeHasItsReason(String error, Reason reason) {
    assertThat(reasonOf(new ErrorNotice(WeenieErrorNames.NAMES.valueOf(error).orElseThrow())))
        .isEqualTo(reason);
  }

  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
      IsNotAcceptingGiftsRightNow, DECLINED
      DoesntKnowWhatToDoWithThat, DECLINED
      IsTooBusyToAcceptGifts, BUSY
      TheIsCurrentlyInUse, BUSY
      YouFailToAffectTheyAreNotPK, REFUSED
      YouHaveEnteredTheChannel,
      FailsToAffectYouYouAreNotPK,
      AFK,
      """)
  void anErrorCodeWithTextHasItsReason(String error, Reason reason) {
    assertThat(
            reasonOf(
                new ErrorNoticeWithText(
                    WeenieErrorWithTextNames.NAMES.valueOf(error).orElseThrow(), "Bran")))
        .isEqualTo(reason);
  }

  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
      The door is locked!, LOCKED
      You have used this item too recently, REFUSED
      You do not have enough pack space to buy that!, NO_ROOM
      You have been awarded 20 additional skill credits.,
      You have accepted the offer,
      """)
  void aPassingNoticeIsAFailureOnlyIfItRefuses(String text, Reason reason) {
    assertThat(reasonOf(new TransientText(text))).isEqualTo(reason);
  }

  private static Reason reasonOf(Message message) {
    ActionResult failure = FailureClassifier.of(message);
    return failure == null ? null : failure.reason();
  }
}
