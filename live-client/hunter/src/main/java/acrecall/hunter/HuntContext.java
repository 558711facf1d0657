package acrecall.hunter;

import acrecall.plugin.Actions;
import acrecall.plugin.Entity;
import acrecall.plugin.Game;
import acrecall.plugin.GameEvent;
import acrecall.plugin.LootProfile;
import acrecall.plugin.View;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** What the tasks of one hunt share. */
final class HuntContext {
  static final String APPRAISE_KEY = "appraise ";

  /** A monster is taken to be attacking for this long after the last sign of it. */
  private static final double UNDER_ATTACK_SECONDS = 6;

  private static final double MELEE_METRES = 4;
  private static final Set<String> COMBAT_TEXT = Set.of("Combat", "CombatEnemy", "Magic");

  final Game game;
  final View view;
  final Actions actions;
  final HuntSettings settings;
  final LootProfile profile;
  final Backoff backoff;
  final CarriedItems carried;
  final LootLedger ledger;
  final Tally tally = new Tally();

  /** The names of the monsters that have been attacked, whose corpses are the hunter's. */
  final Set<String> attackedNames = new HashSet<>();

  /** What the hunter cannot do just now and why, by subject. */
  final SortedMap<String, String> warnings = new TreeMap<>();

  View.Self player;

  /** The living monsters in range, the nearest first. */
  List<Entity> monsters = List.of();

  private final Map<String, Double> combatSeconds = new HashMap<>();
  private double hurtSeconds = Double.NEGATIVE_INFINITY;

  /** The figures on the panel. */
  static final class Tally {
    int kills;
    int looted;
    int salvaged;
    int sold;
    int bought;
    int deaths;

    @Override
    public String toString() {
      return String.format(
          Locale.ROOT,
          "%d slain, %d looted, %d salvaged, %d sold, %d bought, %d deaths",
          kills,
          looted,
          salvaged,
          sold,
          bought,
          deaths);
    }
  }

  HuntContext(Game game, HuntSettings settings) {
    this.game = game;
    this.settings = settings;
    view = game.view();
    actions = game.actions();
    profile = game.loadProfile(settings.profile());
    backoff = new Backoff(view);
    carried = new CarriedItems(view);
    player = view.player();
    ledger = new LootLedger(game, profile, settings.expendable(), carried);
  }

  void refresh() {
    View.Self now = view.player();
    if (now.health() < player.health() && now.maxHealth() == player.maxHealth()) {
      hurtSeconds = view.seconds();
    }
    player = now;
    carried.refresh();
    ledger.refresh();
    monsters =
        view.nearby("", Entity.Kind.MONSTER, Math.max(MELEE_METRES, settings.range())).stream()
            .filter(monster -> !monster.dead())
            .toList();
  }

  /** Only the chat tells who attacks and what was tinkered, and only by name. */
  void onChat(GameEvent.Chat chat) {
    if (chat.speaker() == 0 && chat.kind().equals("Craft")) {
      ledger.onCraftText(chat.text());
    }
    if (chat.speaker() == 0 && COMBAT_TEXT.contains(chat.kind())) {
      monsters.stream()
          .map(Entity::name)
          .filter(chat.text()::contains)
          .forEach(name -> combatSeconds.put(name, view.seconds()));
    }
  }

  /** What was heard of the fight so far may have been about the monster that is now dead. */
  void onKill() {
    tally.kills++;
    combatSeconds.clear();
    hurtSeconds = Double.NEGATIVE_INFINITY;
  }

  boolean mayBeAttacking(Entity monster) {
    double since = view.seconds() - UNDER_ATTACK_SECONDS;
    return combatSeconds.getOrDefault(monster.name(), since) > since
        || (hurtSeconds > since && monster.distance() <= MELEE_METRES);
  }

  boolean isUnderAttack() {
    return monsters.stream().anyMatch(this::mayBeAttacking);
  }

  /** Prints it once, and shows it on the panel until it is cleared. */
  void warn(String subject, String text) {
    if (!text.equals(warnings.put(subject, text))) {
      game.print(text);
    }
  }

  /** The step that changes the combat mode, unless the player is in it. */
  Optional<HuntStep> mode(Actions.Mode mode, String why) {
    return player.mode() == mode
        ? Optional.empty()
        : Optional.of(
            new HuntStep(
                "mode",
                "Changing to " + HuntSettings.lower(mode.name()) + " mode",
                why,
                () -> actions.setMode(mode)));
  }

  HuntStep wield(Entity item, String why) {
    return new HuntStep(
        "wield " + item.id(), "Wielding " + item.fullName(), why, () -> actions.wield(item.id()));
  }

  HuntStep appraise(Entity item, String why) {
    return new HuntStep(
        APPRAISE_KEY + item.id(),
        "Appraising " + item.fullName(),
        why,
        () -> actions.appraise(item.id()));
  }
}
