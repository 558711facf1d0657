package acrecall.client.actions;

import acrecall.plugin.Action.Reason;
import acrecall.protocol.chat.SystemText;
import acrecall.protocol.chat.TextType;
import acrecall.protocol.chat.TransientText;
import acrecall.protocol.errors.ErrorNotice;
import acrecall.protocol.errors.ErrorNoticeWithText;
import acrecall.protocol.errors.WeenieErrorNames;
import acrecall.protocol.errors.WeenieErrorWithTextNames;
import acrecall.protocol.message.Message;
import acrecall.sim.chat.ErrorText;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds the failures among the server's messages, and gives each refusal its {@link Reason}. ACE
 * reports many only in words, so the words of every refusal decide.
 */
public final class FailureClassifier {
  /** The error codes that are news, by their names. */
  private static final Pattern NO_FAILURE =
      Pattern.compile(
          "None|ITeleported|AFK|Afk|TurbineChatIsEnabled|TradeComplete|TradeClosed|YouKilledYourself|YouFeelA.*"
              + "|You(Successfully|HaveSucceeded|Succee?ded|AreNow|AreNoLonger|AreTemporarily|HaveEntered|HaveLeft"
              + "|HavePassed|HaveCleared|HavePreApproved|Restore|CanHear).*|YouAre(Non)?P[Kk]Again|IsNo(w|Longer).*"
              + "|HasBeen.*|FailsToAffectYou.*|.*ProtectsYou|.*Cleared|YourAllegianceIs(Now|Currently)|ListOf.*");

  /** Of the lines that the server puts in the chat. */
  private static final Pattern FAILURE_TEXT =
      Pattern.compile(
          "resists your spell|^You fail|^Your movement disrupted|cannot be (used on|combined|inscribed)"
              + "|^You are not trained in|(has declined|did not respond to) your offer| is busy\\.$"
              + "|is already a member of|^You cannot swear|maximum # of vassals|not accepting allegiance"
              + "|^You are banned from|has not been attuned|^You can't dismiss|not a member of the fellowship"
              + "|^The Olthoi|^You already (own a house|know that spell)|^You are not skilled enough in");

  /** Of the notices that it shows for a moment, most of which are refusals. */
  private static final Pattern FAILURE_NOTICE =
      Pattern.compile(
          "(?i)\\b(cannot|not|too|must|locked|in use|already|unable|failed|out of|invalid)\\b|n't\\b|unsellable");

  /** The first that is found counts. */
  private static final List<Map.Entry<Reason, Pattern>> REASONS =
      List.of(
          row(Reason.FIZZLED, "spell fizzled"),
          row(Reason.RESISTED, "resists your spell"),
          row(Reason.NO_MANA, "enough mana"),
          row(Reason.NO_COMPONENTS, "all the components"),
          row(Reason.NO_AMMUNITION, "out of ammunition"),
          row(
              Reason.UNKNOWN_SPELL,
              "(?<!already )know that spell|kind of spell cannot be cast|no spell called"),
          row(Reason.NOT_ONLINE, "person is not here now"),
          row(Reason.SQUELCHED, "has you squelched|you have been gagged"),
          row(
              Reason.DECLINED,
              "declined|did not respond to|not taking requests|was ignored|not accepting|do not take it|know what to do with"),
          row(Reason.TIMED_OUT, "server did not answer"),
          row(
              Reason.GONE,
              "no longer there|target was not found|target is missing|cannot find the"),
          row(Reason.BUSY, "too busy| is busy\\.| in use"),
          row(Reason.OUT_OF_RANGE, "out of range|too far away|charged too far|max distance"),
          row(Reason.NO_PATH, "can't get there"),
          row(
              Reason.CANCELLED,
              "action cancelled|were interrupted|movement disrupted|moved too far"),
          row(
              Reason.NO_ROOM,
              "no room|too encumbered|too burdened|pack space|container slots|stack is full"),
          row(Reason.WRONG_MODE, "ready a weapon first|ready it first|the right weapon|peace mode"),
          row(
              Reason.NOT_OPEN,
              "is serving you|is open\\.|no longer open|are not trading|covenant crystal first"),
          row(Reason.LOCKED, " is locked"),
          row(Reason.SKILL_FAILED, "^you fail(?! to affect)"));

  private FailureClassifier() {}

  private static Map.Entry<Reason, Pattern> row(Reason reason, String words) {
    return Map.entry(reason, Pattern.compile(words, Pattern.CASE_INSENSITIVE));
  }

  public static ActionResult ofRefusal(String text) {
    return new ActionResult(
        REASONS.stream()
            .filter(row -> row.getValue().matcher(text).find())
            .map(Map.Entry::getKey)
            .findFirst()
            .orElse(Reason.REFUSED),
        text);
  }

  /** Null for a message that reports no failure. */
  public static @Nullable ActionResult of(Message message) {
    return switch (message) {
      case ErrorNotice notice when isFailure(WeenieErrorNames.NAMES.of(notice.error())) ->
          ofRefusal(ErrorText.of(notice.error()));
      case ErrorNoticeWithText notice
          when isFailure(WeenieErrorWithTextNames.NAMES.of(notice.error())) ->
          ofRefusal(ErrorText.of(notice.error(), notice.text()));
      case TransientText(String text) when FAILURE_NOTICE.matcher(text).find() -> ofRefusal(text);
      case SystemText(String text, int type)
          when type != TextType.OUTGOING_TELL && FAILURE_TEXT.matcher(text).find() ->
          ofRefusal(text);
      default -> null;
    };
  }

  private static boolean isFailure(String errorName) {
    return !NO_FAILURE.matcher(errorName).matches();
  }

  /** Whether only speech and tells can fail so. */
  static boolean isOfSpeech(ActionResult failure) {
    return failure.reason() == Reason.NOT_ONLINE || failure.reason() == Reason.SQUELCHED;
  }

  /** Whether only spells and attacks can fail so. */
  static boolean isOfCombat(ActionResult failure) {
    return switch (failure.reason()) {
      case FIZZLED, RESISTED, NO_MANA, NO_COMPONENTS, NO_AMMUNITION -> true;
      case null, default -> false;
    };
  }
}
