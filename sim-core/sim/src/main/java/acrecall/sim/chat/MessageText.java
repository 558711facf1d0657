package acrecall.sim.chat;

import acrecall.codec.EnumNames;
import acrecall.codec.Hex;
import acrecall.protocol.combat.BodyPartNames;
import acrecall.protocol.combat.CombatNotice;
import acrecall.protocol.combat.DamageTypeNames;
import acrecall.protocol.errors.WeenieError;
import acrecall.protocol.errors.WeenieErrorNames;
import acrecall.protocol.errors.WeenieErrorWithText;
import acrecall.protocol.errors.WeenieErrorWithTextNames;
import acrecall.protocol.inventory.MaterialTypeNames;
import acrecall.protocol.inventory.SalvageResults;
import acrecall.protocol.travel.PortalStorm;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Display text for the server's numeric codes and combat notices. */
public final class MessageText {
  private static final Pattern WORD_START =
      Pattern.compile("(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])");
  private static final Pattern CONTRACTION =
      Pattern.compile("\\b(can|don|doesn|aren|isn)(t)\\b|\\b(you)(re|ve)\\b");

  private MessageText() {}

  /** A name with spaces between its words. */
  public static String of(EnumNames names, int value) {
    return WORD_START.matcher(names.of(value)).replaceAll(" ").replace("|", ", ");
  }

  /** Most errors' names read as sentences. */
  private static String sentence(EnumNames names, int value) {
    if (!names.has(value)) {
      return "The server refused, with error " + Hex.of(value) + ".";
    }
    String words =
        CONTRACTION
            .matcher(of(names, value).toLowerCase(Locale.ROOT))
            .replaceAll("$1$3'$2$4")
            .replaceAll("\\bp ?k", "PK");
    return Character.toUpperCase(words.charAt(0)) + words.substring(1) + ".";
  }

  public static String ofError(int error) {
    return switch (error) {
      case WeenieError.OBJECT_GONE, WeenieError.NO_OBJECT -> "That is no longer there.";
      case WeenieError.STUCK -> "That cannot be picked up.";
      case WeenieError.FULL_INVENTORY_LOCATION -> "There is no room for that.";
      case WeenieError.INVALID_INVENTORY_LOCATION -> "That does not go there.";
      case WeenieError.CONFLICTING_INVENTORY_LOCATION -> "Something else is in the way.";
      case WeenieError.ATTUNED_ITEM -> "You cannot part with that.";
      case WeenieError.MAGIC_TARGET_OUT_OF_RANGE, WeenieError.MISSILE_OUT_OF_RANGE ->
          "That is out of range.";
      case WeenieError.TRADE_AI_DOESNT_WANT, WeenieError.TRADE_AI_REFUSE_EMOTE ->
          "They do not take it.";
      case WeenieError.TRADE_MAX_DISTANCE_EXCEEDED -> "They are too far away to trade.";
      case WeenieError.TRADE_IGNORING_REQUESTS,
          WeenieError.FELLOWSHIP_IGNORING_REQUESTS,
          WeenieError.ALLEGIANCE_IGNORING_REQUESTS ->
          "They are not taking requests.";
      case WeenieError.CHARACTER_NOT_AVAILABLE -> "That person is not here now.";
      case WeenieError.TURBINE_CHAT_IS_ENABLED -> "The chat rooms are open.";
      default -> sentence(WeenieErrorNames.NAMES, error);
    };
  }

  public static String ofError(int error, String text) {
    String name = WeenieErrorWithTextNames.NAMES.of(error);
    String words = sentence(WeenieErrorWithTextNames.NAMES, error);
    return switch (error) {
      case WeenieErrorWithText.YOU_HAVE_ENTERED_THE_CHANNEL ->
          "You have entered the " + text + " channel.";
      case WeenieErrorWithText.YOU_HAVE_LEFT_THE_CHANNEL ->
          "You have left the " + text + " channel.";
      case WeenieErrorWithText.AFK, WeenieErrorWithText.MESSAGE_BLOCKED -> text;
      case WeenieErrorWithText.YOU_ARE_BANNED_FROM_ALLEGIANCE ->
          "You are banned from the allegiance of " + text + ".";
      case WeenieErrorWithText.YOU_CANNOT_SWEAR_ALLEGIANCE_ALLEGIANCE_OF_IS_LOCKED ->
          "The allegiance of " + text + " is locked.";
      case WeenieErrorWithText.THE_IS_CURRENTLY_IN_USE -> "The " + text + " is in use.";
      default ->
          name.matches("(Is|Has|Cannot|Doesnt|Will|Fails|Cowers)[A-Z].*")
              ? text + " " + Character.toLowerCase(words.charAt(0)) + words.substring(1)
              : words.substring(0, words.length() - 1) + ": " + text + ".";
    };
  }

  /** Null for a notice that has no words. */
  public static @Nullable String of(CombatNotice notice) {
    return switch (notice) {
      case CombatNotice.HitDealt hit ->
          critical(hit.critical())
              + "You hit "
              + hit.defender()
              + points(hit.damage(), hit.damageType());
      case CombatNotice.HitTaken hit ->
          critical(hit.critical())
              + hit.attacker()
              + " hits your "
              + lower(BodyPartNames.NAMES, hit.part())
              + points(hit.damage(), hit.damageType());
      case CombatNotice.AttackMissed(String defender) -> defender + " evades your attack.";
      case CombatNotice.AttackEvaded(String attacker) -> "You evade " + attacker + ".";
      case CombatNotice.Killed(String text) -> text;
      case CombatNotice.KillMade(String text) -> text;
      case CombatNotice.AttackBegins _, CombatNotice.AttackDone _, CombatNotice.TargetHealth _ ->
          null;
    };
  }

  public static String of(PortalStorm storm) {
    return switch (storm) {
      case PortalStorm.StormBrewing _ -> "This place is crowded, and a portal storm is gathering.";
      case PortalStorm.StormImminent _ ->
          "A portal storm is about to strike. Leave, or be teleported.";
      case PortalStorm.StormStrikes _ -> "The portal storm has teleported you.";
      case PortalStorm.StormSubsides _ -> "The portal storm has died down.";
    };
  }

  public static String of(SalvageResults results) {
    String yields =
        results.yields().stream()
            .map(
                each ->
                    String.format(
                        Locale.ROOT,
                        "%d %s (workmanship %.2f)",
                        each.units(),
                        of(MaterialTypeNames.NAMES, each.material()),
                        each.workmanship()))
            .collect(Collectors.joining(", "));
    return "You salvage " + (yields.isEmpty() ? "nothing" : yields) + ".";
  }

  /** Such as "Guests: Ayla, Bran." or "Guests: none." */
  public static String list(String heading, List<String> items) {
    return heading + ": " + (items.isEmpty() ? "none" : String.join(", ", items)) + ".";
  }

  private static String critical(boolean critical) {
    return critical ? "Critical hit! " : "";
  }

  private static String points(int damage, int type) {
    return " for "
        + damage
        + (damage == 1 ? " point of " : " points of ")
        + lower(DamageTypeNames.NAMES, type)
        + " damage.";
  }

  private static String lower(EnumNames names, int value) {
    return of(names, value).toLowerCase(Locale.ROOT);
  }
}
