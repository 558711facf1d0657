package acrecall.hunter;

import acrecall.plugin.Action;
import acrecall.plugin.Entity;
import acrecall.plugin.LootVerdict;
import acrecall.plugin.LootVerdict.LootAction;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Opens the corpses of what the hunter has fought, and takes what the profile wants. */
final class LootTask implements HuntTask {
  private static final String CORPSE_OF = "Corpse of ";
  private static final int MAX_TRIES = 3;
  private static final double USE_METRES = 1.5;

  /** The server lists a corpse's items before it describes them. */
  private static final double DESCRIPTION_SECONDS = 2;

  private static final double DONE_SECONDS = 900;

  /** ACE keeps a corpse for its killer at first. */
  private static final double OTHERS_CORPSE_SECONDS = 180;

  /** Left free for the bags that salvaging makes, and for coins. */
  static final int SPARE_SLOTS = 2;

  /** Past this share of what it carries with ease, a character cannot run or defend itself. */
  static final double MAX_BURDEN = 1.5;

  private final HuntContext hunt;
  private long described;
  private double openedSeconds;

  LootTask(HuntContext hunt) {
    this.hunt = hunt;
  }

  void onOpened(long container) {
    described = container;
  }

  /** Whether a corpse is open whose items are still to come. */
  boolean isWaiting() {
    long open = hunt.view.openContainer();
    return open != 0
        && open != described
        && hunt.view.seconds() < openedSeconds + DESCRIPTION_SECONDS;
  }

  @Override
  public Optional<HuntStep> next() {
    long open = hunt.view.openContainer();
    List<Entity> corpses =
        hunt.view.nearby("", Entity.Kind.CORPSE, hunt.settings.range() + USE_METRES).stream()
            .filter(this::isWanted)
            .toList();
    return corpses.stream()
        .filter(corpse -> corpse.id() == open)
        .findFirst()
        .map(this::take)
        .or(() -> corpses.stream().findFirst().map(this::open));
  }

  private boolean isWanted(Entity corpse) {
    String key = keyOf(corpse);
    return hunt.backoff.isDue(key)
        && hunt.backoff.failures(key) < MAX_TRIES
        && (isOwn(corpse)
            || hunt.attackedNames.stream().anyMatch(name -> corpse.name().endsWith(" of " + name)));
  }

  private boolean isOwn(Entity corpse) {
    return corpse.name().equals(CORPSE_OF + hunt.player.name());
  }

  private HuntStep open(Entity corpse) {
    String why = isOwn(corpse) ? "to get back what death took" : "it has not been looted";
    return corpse.distance() > 2 * USE_METRES
        ? new HuntStep(
            keyOf(corpse),
            "Going to " + corpse.name(),
            why,
            () -> hunt.actions.goTo(corpse.id(), USE_METRES))
        : new HuntStep(
                keyOf(corpse), "Opening " + corpse.name(), why, () -> hunt.actions.use(corpse.id()))
            .onSuccess(() -> openedSeconds = hunt.view.seconds())
            .onEnd(
                action -> {
                  if (action
                      .reason()
                      .filter(Set.of(Action.Reason.REFUSED, Action.Reason.LOCKED)::contains)
                      .isPresent()) {
                    hunt.backoff.putOff(keyOf(corpse), OTHERS_CORPSE_SECONDS);
                  }
                });
  }

  private HuntStep take(Entity corpse) {
    for (Entity item : hunt.view.contents(corpse.id())) {
      Optional<HuntStep> step =
          isOwn(corpse) ? Optional.of(pickUp(item, "death took it")) : judge(item);
      if (step.filter(it -> hunt.backoff.failures(it.key()) < MAX_TRIES).isPresent()) {
        return step.get();
      }
    }
    return new HuntStep(
            "close",
            "Closing " + corpse.name(),
            "nothing more in it is wanted",
            hunt.actions::closeContainer)
        .onEnd(_ -> hunt.backoff.putOff(keyOf(corpse), DONE_SECONDS));
  }

  private Optional<HuntStep> judge(Entity item) {
    LootVerdict verdict = hunt.game.judge(hunt.profile.id(), item.id()).orElse(null);
    if (verdict != null && verdict.needsAppraisal()) {
      return Optional.of(hunt.appraise(item, "the profile needs to know more"));
    }
    if (verdict == null || verdict.action() == LootAction.LEAVE) {
      return Optional.empty();
    }
    if (!hasRoomFor(item)) {
      hunt.warn("room", "The packs are full or too heavy, so loot is being left.");
      return Optional.empty();
    }
    return Optional.of(
        pickUp(
                item,
                "to "
                    + HuntSettings.lower(verdict.action().name())
                    + ", by the rule "
                    + verdict.rule())
            .onSuccess(
                () -> {
                  hunt.tally.looted++;
                  hunt.ledger.onLooted(item, verdict.action());
                }));
  }

  private boolean hasRoomFor(Entity item) {
    if (hunt.view.freeSlots(0) > SPARE_SLOTS && hunt.player.burden() < MAX_BURDEN) {
      hunt.warnings.remove("room");
      return true;
    }
    return item.burden() == 0
        && hunt.carried
            .all()
            .anyMatch(
                stack ->
                    stack.entity().classId() == item.classId()
                        && stack.number("MaxStackSize") >= stack.entity().amount() + item.amount());
  }

  private HuntStep pickUp(Entity item, String why) {
    return new HuntStep(
        "take " + item.id(),
        "Taking " + item.fullName(),
        why,
        () -> hunt.actions.pickUp(item.id()));
  }

  private static String keyOf(Entity corpse) {
    return "corpse " + corpse.id();
  }
}
