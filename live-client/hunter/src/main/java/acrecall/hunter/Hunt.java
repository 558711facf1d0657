package acrecall.hunter;

import acrecall.plugin.Action;
import acrecall.plugin.Action.Reason;
import acrecall.plugin.Game;
import acrecall.plugin.Place;
import acrecall.plugin.Route;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One hunt: asks its tasks in order of priority, and runs the first step that one gives. */
final class Hunt {
  private static final double DECIDE_SECONDS = 0.25;
  private static final int MAX_DEATHS_WITHOUT_KILL = 5;
  private static final double HOME_METRES = 5;

  /** A task that must get past a step, such as taking an item, may try it this often at once. */
  private static final int QUICK_TRIES = 3;

  /** These are the game's own odds, or the hunter's own doing, and no cause to put a step off. */
  private static final Set<Reason> CHANCE =
      EnumSet.of(
          Reason.FIZZLED,
          Reason.RESISTED,
          Reason.MISSED,
          Reason.SKILL_FAILED,
          Reason.TARGET_DEAD,
          Reason.DIED,
          Reason.LEFT_WORLD);

  final HuntContext context;
  private final FightTask fight;
  private final LootTask loot;
  private final ShopTask shop;
  private final @Nullable RouteTask route;
  private final Place home;

  /** Each interrupts a walk or an attack of those after it. */
  private final List<HuntTask> urgent;

  /** These wait for one another, and for a rest, and interrupt only travel. */
  private final List<HuntTask> chores;

  private final HuntTask seek;

  private @Nullable HuntStep step;
  private int stepRank;
  private boolean halting;
  private boolean stopped;
  private double dueSeconds;
  private int killsAtLastDeath;
  private int deathsWithoutKill;
  String doing = "Starting";
  String why = "";

  /** Throws {@link IllegalArgumentException} for a setting or a file that is wrong. */
  Hunt(Game game) {
    context = new HuntContext(game, HuntSettings.read(game));
    SpellCaster caster = new SpellCaster(context);
    fight = new FightTask(context, caster);
    loot = new LootTask(context);
    shop = new ShopTask(context, caster);
    home = context.player.place();
    Route loaded =
        context.settings.route().isEmpty() ? null : game.loadRoute(context.settings.route());
    route = loaded == null ? null : new RouteTask(context, caster, shop, loaded);
    urgent = List.of(new HealTask(context, caster), fight::defend);
    chores =
        List.of(
            shop::trade,
            new AppraiseTask(context),
            loot,
            new BuffTask(context, caster),
            new SalvageTask(context),
            shop);
    seek =
        () ->
            isWeak()
                ? Optional.empty()
                : fight.seek(
                    monster ->
                        loaded != null
                            || PlaceDistances.metresApart(home, monster.place())
                                <= context.settings.range());
    context.profile.warnings().forEach(game::print);
    if (loaded != null) {
      loaded.warnings().forEach(game::print);
    }
  }

  void onOpened(long container) {
    loot.onOpened(container);
  }

  /** Returns whether the hunt should go on. */
  boolean onDeath() {
    context.tally.deaths++;
    deathsWithoutKill = context.tally.kills == killsAtLastDeath ? deathsWithoutKill + 1 : 1;
    killsAtLastDeath = context.tally.kills;
    return deathsWithoutKill < MAX_DEATHS_WITHOUT_KILL;
  }

  /** After a death or a login the player may be anywhere. */
  void onDisplaced() {
    if (route != null) {
      route.rejoin();
    }
  }

  void stop() {
    stopped = true;
    context.actions.halt();
  }

  void onTick() {
    if (stopped || context.view.seconds() < dueSeconds) {
      return;
    }
    dueSeconds = context.view.seconds() + DECIDE_SECONDS;
    context.refresh();
    fight.refresh();
    shop.refresh();
    if (step != null) {
      interruptIfOutranked();
    } else if (context.player.health() == 0 || context.player.inPortal()) {
      show("Waiting", context.player.inPortal() ? "in portal space" : "the character is dead");
    } else {
      decide();
    }
  }

  private void interruptIfOutranked() {
    boolean travelling = stepRank > urgent.size() + 1;
    if (!halting
        && (urgent.stream().limit(stepRank).anyMatch(task -> dueStep(task).isPresent())
            || (travelling && (dueStep(seek).isPresent() || dueStep(loot).isPresent())))) {
      halting = true;
      context.actions.halt();
    }
  }

  private void decide() {
    for (int rank = 0; rank < urgent.size(); rank++) {
      if (begin(urgent.get(rank), rank)) {
        return;
      }
    }
    if (loot.isWaiting()) {
      return;
    }
    for (HuntTask chore : chores) {
      if (begin(chore, urgent.size())) {
        return;
      }
    }
    if (isWeak()) {
      show("Resting", "health is " + context.player.health() + " of " + context.player.maxHealth());
    } else if (!begin(seek, urgent.size() + 1)
        && !begin(route != null ? route : this::goHome, urgent.size() + 2)) {
      show(
          "Waiting",
          route != null
              ? route.idleReason()
              : "no monster is within "
                  + Math.round(context.settings.range())
                  + " m of where the hunt began");
    }
  }

  private boolean isWeak() {
    return context.player.health() < context.settings.healBelow() * context.player.maxHealth();
  }

  private Optional<HuntStep> goHome() {
    return Optional.of(
            new HuntStep(
                "home",
                "Going back",
                "the hunt began there",
                () -> context.actions.goToPlace(home, HOME_METRES / 2)))
        .filter(
            back ->
                context.backoff.isDue(back.key())
                    && PlaceDistances.metresApart(context.player.place(), home) > HOME_METRES);
  }

  private Optional<HuntStep> dueStep(HuntTask task) {
    return task.next()
        .filter(
            it ->
                context.backoff.isDue(it.key())
                    || context.backoff.failures(it.key()) < QUICK_TRIES);
  }

  private boolean begin(HuntTask task, int rank) {
    HuntStep next = dueStep(task).orElse(null);
    if (next == null) {
      return false;
    }
    step = next;
    stepRank = rank;
    show(next.doing(), next.why());
    next.begin().get().then(action -> onStepEnded(next, action));
    return true;
  }

  private void onStepEnded(HuntStep ended, Action action) {
    Reason reason = action.reason().orElse(null);
    if (reason == null) {
      context.backoff.onSuccess(ended.key());
    } else if ((!CHANCE.contains(reason) || isFailedAppraisal(ended, reason)) && !halting) {
      context.backoff.onFailure(ended.key());
    }
    step = null;
    halting = false;
    ended.onEnd().accept(action);
    if (reason == null) {
      // At once, so that a walk goes on from one waypoint to the next without a stop.
      dueSeconds = 0;
      onTick();
    }
  }

  /** Some items resist every appraisal. */
  private static boolean isFailedAppraisal(HuntStep step, Reason reason) {
    return reason == Reason.SKILL_FAILED && step.key().startsWith(HuntContext.APPRAISE_KEY);
  }

  private void show(String what, String reason) {
    doing = what;
    why = reason;
  }
}
