package acrecall.sim.chat;

import acrecall.codec.EnumNames;
import acrecall.protocol.combat.BodyPartNames;
import acrecall.protocol.combat.CombatNotice;
import acrecall.protocol.combat.DamageTypeNames;
import acrecall.protocol.inventory.MaterialTypeNames;
import acrecall.protocol.inventory.SalvageResults;
import acrecall.protocol.travel.PortalStorm;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Display text for enumerations, combat notices and other messages that carry no text. */
public final class MessageText {
  private static final Pattern WORD_START =
      Pattern.compile("(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])");

  private MessageText() {}

  /** A name with spaces between its words. */
  public static String of(EnumNames names, int value) {
    return WORD_START.matcher(names.of(value)).replaceAll(" ").replace("|", ", ");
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
