package acrecall.stage.panels;

import acrecall.sim.creation.CharacterDraft;
import acrecall.sim.creation.CharacterDraft.Choice;
import acrecall.sim.creation.CreationRules;
import acrecall.stage.widget.ListItem;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/** The rows that choose a character's looks, at creation and at a barber. */
final class AppearanceRows {
  private static final int SHADES = 10;

  private AppearanceRows() {}

  static List<ListItem> of(
      CreationRules rules,
      CharacterDraft draft,
      List<Choice> choices,
      Consumer<CharacterDraft> change) {
    List<ListItem> rows = new ArrayList<>();
    for (Choice choice : choices) {
      String title =
          choice.name().charAt(0)
              + choice.name().substring(1).toLowerCase(Locale.ROOT).replace('_', ' ');
      int place = draft.place(choice);
      if (choice != Choice.SKIN && rules.count(draft, choice) == 0) {
        continue;
      } else if (choice != Choice.SKIN) {
        String value = place < 0 ? "none" : place + 1 + " of " + rules.count(draft, choice);
        rows.add(
            new ListItem(title)
                .value(value)
                .step(by -> change.accept(rules.with(draft, choice, place + by))));
      }
      if (choice == Choice.SKIN || (title.endsWith("colour") && choice != Choice.EYE_COLOUR)) {
        long shade = Math.round(draft.shade(choice) * SHADES);
        rows.add(
            new ListItem(title.replace(" colour", "") + " shade")
                .value(shade)
                .step(
                    by ->
                        change.accept(
                            draft.shaded(
                                choice, Math.clamp(shade + by, 0, SHADES) / (double) SHADES))));
      }
    }
    return rows;
  }
}
