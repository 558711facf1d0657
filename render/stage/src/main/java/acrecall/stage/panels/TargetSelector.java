package acrecall.stage.panels;

import acrecall.codec.state.State;
import acrecall.protocol.properties.ObjectIdProperty;
import acrecall.sim.objects.ObjectKind;
import acrecall.sim.social.Fellowship;
import acrecall.stage.input.InputActions;
import acrecall.stage.ui.ObjectLookup;
import acrecall.stage.ui.PanelContext;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** The keys that select the nearest, the next or the previous object of a kind. */
@State
final class TargetSelector {
  private static final int MAX_OPENED = 256;

  private enum Step {
    NEAREST,
    PREVIOUS,
    NEXT
  }

  /** The containers that the player has opened, the latest first. */
  List<Integer> opened = List.of();

  int latestSelected;
  int earlierSelected;

  /** The last object that was selected, other than the present selection; or 0. */
  int previousSelection(PanelContext ui) {
    int id = ui.selected() == latestSelected ? earlierSelected : latestSelected;
    return ui.objects().describe(id) == null ? 0 : id;
  }

  void onEvent(PanelContext ui) {
    if (ui.selected() != 0 && ui.selected() != latestSelected) {
      earlierSelected = latestSelected;
      latestSelected = ui.selected();
    }
    int container = ui.world().dealings().container();
    if (container != 0 && (opened.isEmpty() || opened.getFirst() != container)) {
      opened =
          Stream.concat(Stream.of(container), opened.stream())
              .distinct()
              .limit(MAX_OPENED)
              .toList();
    }
  }

  /** Returns whether the action is one of targeting. */
  boolean perform(String action, PanelContext ui) {
    ObjectLookup objects = ui.objects();
    Step step =
        action.contains("nearest")
            ? Step.NEAREST
            : action.contains("previous") ? Step.PREVIOUS : Step.NEXT;
    List<Integer> candidates =
        switch (action) {
          case InputActions.NEAREST_FOE, InputActions.PREVIOUS_FOE, InputActions.NEXT_FOE ->
              objects.inRange(ObjectLookup::isEnemy);
          case InputActions.NEAREST_OBJECT,
              InputActions.PREVIOUS_OBJECT,
              InputActions.NEXT_OBJECT ->
              objects.inRange(ObjectLookup::isUsable);
          case InputActions.NEAREST_PLAYER,
              InputActions.PREVIOUS_PLAYER,
              InputActions.NEXT_PLAYER ->
              players(ui);
          case InputActions.NEAREST_FELLOW,
              InputActions.PREVIOUS_FELLOW,
              InputActions.NEXT_FELLOW ->
              fellows(ui);
          case InputActions.NEAREST_CORPSE,
              InputActions.PREVIOUS_CORPSE,
              InputActions.NEXT_CORPSE,
              InputActions.OPEN_NEAREST_CORPSE,
              InputActions.OPEN_NEXT_CORPSE ->
              unopenedCorpses(ui);
          case InputActions.PREVIOUS_SELECTION -> List.of(previousSelection(ui));
          case InputActions.LAST_ATTACKER -> lastAttacker(ui);
          default -> null;
        };
    if (candidates == null) {
      return false;
    }
    int chosen = choose(candidates, step, ui.selected());
    ObjectActions.click(chosen, ui);
    if (action.equals(InputActions.OPEN_NEAREST_CORPSE)
        || action.equals(InputActions.OPEN_NEXT_CORPSE)) {
      if (chosen == 0) {
        ui.print("There is no unopened corpse nearby.");
      } else {
        ObjectActions.use(chosen, ui);
      }
    }
    return true;
  }

  /** Past either end it goes round. 0 if there is none. */
  private static int choose(List<Integer> candidates, Step step, int selected) {
    int at = candidates.indexOf(selected);
    return candidates.isEmpty()
        ? 0
        : switch (step) {
          case NEAREST -> candidates.getFirst();
          case PREVIOUS -> at <= 0 ? candidates.getLast() : candidates.get(at - 1);
          case NEXT -> candidates.get((at + 1) % candidates.size());
        };
  }

  private static List<Integer> players(PanelContext ui) {
    return ui.objects().inRange(it -> ObjectKind.of(it) == ObjectKind.PLAYER);
  }

  private static List<Integer> fellows(PanelContext ui) {
    Fellowship fellowship = ui.world().society().fellowship();
    return players(ui).stream()
        .filter(id -> fellowship != null && fellowship.member(id) != null)
        .toList();
  }

  private List<Integer> unopenedCorpses(PanelContext ui) {
    return ui.objects().inRange(it -> ObjectKind.of(it) == ObjectKind.CORPSE).stream()
        .filter(id -> !opened.contains(id))
        .toList();
  }

  private static List<Integer> lastAttacker(PanelContext ui) {
    int attacker =
        Objects.requireNonNullElse(
            ui.world().character().properties().objectId(ObjectIdProperty.CURRENT_ATTACKER), 0);
    return ui.objects().isCreature(attacker) ? List.of(attacker) : List.of();
  }
}
