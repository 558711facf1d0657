package acrecall.research;

import acrecall.protocol.message.Kind;
import acrecall.research.TrafficProfile.Usage;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Tells the differences that follow from what two players did and met, from those between their
 * servers or clients. Kinds go by their names.
 */
final class IncidentalTraffic {
  /** With fewer messages, a field that they all have may be chance. */
  private static final int MIN_SAMPLES = 5;

  /**
   * A recording that has one of the {@code causes} should have the {@code effects}, whoever played.
   */
  private record Rule(List<String> causes, List<String> effects) {
    Rule(String causes, String effects) {
      this(List.of(causes.split(" ")), List.of(effects.split(" ")));
    }
  }

  /** The steps of a login, which come in an order that no player chooses. */
  private static final List<Rule> LOGIN =
      List.of(
          new Rule(
              "DataFilesQuery DataFilesReport",
              "CharacterList WorldInfo DataFilesQuery DataFilesReport DataFilesDone"),
          new Rule("AskToEnterWorld", "WorldReady EnterWorld"),
          new Rule(
              "EnterWorld CreatePlayer",
              "CreatePlayer PlayerDescription CreateObject Titles FriendsUpdate RoomIds WatchAllegiance AskOwnHouse LoginComplete"));

  private static final List<Rule> REPLIES =
      List.of(
          new Rule("CreateCharacter", "CreationResult"),
          new Rule("LogOff", "LoggedOff"),
          new Rule("WatchAllegiance", "AllegianceUpdate AllegianceUpdateDone"),
          new Rule("Appraise", "Appraisal AppraisalDone"),
          new Rule("AskHealth", "TargetHealth"),
          new Rule("AskItemMana", "ItemMana"),
          new Rule("AskPage", "PageText"),
          new Rule("AskAge", "Age"),
          new Rule("Use UseOn Cast CastAt Buy Sell", "UseDone"),
          new Rule("MeleeAttack MissileAttack", "AttackDone"),
          new Rule("Equip", "ItemEquipped"),
          new Rule("Drop", "ItemDropped"),
          new Rule("PutInContainer", "ItemContained"),
          new Rule("MergeStacks SplitToContainer SplitToGround", "StackSizeUpdate"),
          new Rule("CloseContainer", "ContainerClosed"),
          new Rule("RaiseAttribute", "SetOwnAttribute"),
          new Rule("RaiseVital", "SetOwnVital"),
          new Rule("RaiseSkill TrainSkill", "SetOwnSkill"),
          new Rule("MoveToState", "MovementUpdate PositionUpdate AutonomousPosition"));

  /** The parts of a player's description that the player fills. */
  private static final Pattern CHARACTERS_OWN =
      Pattern.compile("(options|inventory|equipment|abilities\\.(enchantments|spellbook))\\b");

  private IncidentalTraffic() {}

  static Stream<String> namedKinds() {
    return rules().flatMap(rule -> Stream.concat(rule.causes.stream(), rule.effects.stream()));
  }

  private static Stream<Rule> rules() {
    return Stream.concat(LOGIN.stream(), REPLIES.stream());
  }

  static boolean isLoginStep(String name) {
    return LOGIN.stream()
        .anyMatch(rule -> rule.causes.contains(name) || rule.effects.contains(name));
  }

  /** Whether nothing in the recording that lacks a kind called for it. */
  static boolean isKind(String name, TrafficProfile lacking) {
    return !name.equals(Kind.UNKNOWN)
        && rules()
            .filter(rule -> rule.effects.contains(name))
            .flatMap(rule -> rule.causes.stream())
            .noneMatch(
                cause ->
                    lacking.kinds().values().stream()
                        .anyMatch(usage -> usage.name().equals(cause)));
  }

  /**
   * Whether a field comes and goes even in the recording that has it, or was seen too seldom to
   * tell.
   */
  static boolean isField(String field, String group, Usage having) {
    if (field.equals("failure")) {
      return false;
    }
    long possible = group.isEmpty() ? having.count() : having.fields().getOrDefault(group, 0L);
    boolean sentOnce = isLoginStep(having.name()) && having.count() < MIN_SAMPLES;
    return field.contains("*")
        || CHARACTERS_OWN.matcher(field).lookingAt()
        || having.fields().getOrDefault(field, 0L) < possible
        || (possible < MIN_SAMPLES && !sentOnce);
  }
}
