package acrecall.sandbox.lobby;

import acrecall.protocol.login.AccountBooted;
import acrecall.protocol.login.CreateCharacter;
import acrecall.protocol.login.CreationOutcome;
import acrecall.protocol.login.CreationResult;
import acrecall.protocol.properties.Heritage;
import acrecall.protocol.properties.SkillId;
import acrecall.protocol.properties.Training;
import acrecall.sandbox.rules.Rule;
import acrecall.sandbox.visitors.Account;
import acrecall.sandbox.visitors.Accounts;
import acrecall.sandbox.visitors.Visitor;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Makes a character, if ACE would. */
final class CreationDesk {
  private static final int SKILLS = 55;
  private static final int LEAST_ATTRIBUTE = 10;
  private static final int MOST_ATTRIBUTE = 100;
  private static final int ATTRIBUTE_CREDITS = 330;
  private static final int SKILL_CREDITS = 52;
  private static final int CREDITS_A_STEP = 4;
  private static final int TEMPLATES = 7;
  private static final int START_AREAS = 5;

  /** Everyone has these trained at no cost. */
  private static final List<Integer> FREE_SKILLS =
      List.of(
          SkillId.ARCANE_LORE,
          SkillId.MAGIC_DEFENSE,
          SkillId.JUMP,
          SkillId.RUN,
          SkillId.LOYALTY,
          SkillId.SALVAGING);

  private static final List<String> RESERVED_NAMES = List.of("admin", "envoy", "sentinel");

  private final Accounts accounts;

  CreationDesk(Accounts accounts) {
    this.accounts = accounts;
  }

  void create(Visitor visitor, CreateCharacter wish, long micros) {
    Account account = visitor.account();
    String name = wish.name();
    if (!wish.account().equals(account.name)) {
      visitor.broke(Rule.R22, "it made a character for the account " + wish.account());
    } else if (!name.matches("[A-Za-z][A-Za-z' -]{0,31}")
        || RESERVED_NAMES.contains(name.toLowerCase(Locale.ROOT))) {
      refuse(
          visitor, Rule.R23, "the name " + name + " is not permitted", CreationOutcome.NAME_BANNED);
    } else if (accounts.isTaken(name)) {
      refuse(visitor, Rule.R23, "the name " + name + " is taken", CreationOutcome.NAME_IN_USE);
    } else if (!exists(wish)) {
      visitor.broke(
          Rule.R25,
          "there is no heritage "
              + wish.heritage()
              + " with template "
              + wish.template()
              + " in area "
              + wish.startArea());
    } else if (wish.skills().size() != SKILLS) {
      visitor.broke(Rule.R24, "it listed " + wish.skills().size() + " skills");
      visitor.turnAway(
          new AccountBooted(" because this client's skills are not the server's", null), micros);
    } else if (!isAffordable(wish) || account.avatars.size() == Account.SLOTS) {
      refuse(
          visitor,
          Rule.R24,
          "its attributes, skills or slots are out of bounds",
          CreationOutcome.CORRUPT);
    } else {
      visitor.news("made " + name);
      visitor.send(new CreationResult(CreationOutcome.OK, accounts.create(account, wish).entry()));
    }
  }

  private static boolean exists(CreateCharacter wish) {
    return wish.heritage() >= Heritage.ALUVIAN
        && wish.heritage() <= Heritage.OLTHOI_ACID
        && wish.template() >= 0
        && wish.template() < TEMPLATES
        && wish.startArea() >= 0
        && wish.startArea() < START_AREAS;
  }

  private static boolean isAffordable(CreateCharacter wish) {
    var attributes =
        IntStream.of(
                wish.strength(),
                wish.endurance(),
                wish.coordination(),
                wish.quickness(),
                wish.focus(),
                wish.self())
            .summaryStatistics();
    long steps =
        IntStream.range(0, SKILLS)
            .mapToLong(
                skill ->
                    Math.max(
                        0,
                        (long) wish.skills().get(skill)
                            - (FREE_SKILLS.contains(skill)
                                ? Training.TRAINED
                                : Training.UNTRAINED)))
            .sum();
    return attributes.getMin() >= LEAST_ATTRIBUTE
        && attributes.getMax() <= MOST_ATTRIBUTE
        && attributes.getSum() <= ATTRIBUTE_CREDITS
        && steps * CREDITS_A_STEP <= SKILL_CREDITS;
  }

  private static void refuse(Visitor visitor, Rule rule, String detail, int outcome) {
    visitor.broke(rule, detail);
    visitor.send(new CreationResult(outcome, null));
  }
}
