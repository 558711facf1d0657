package acrecall.stage.panels;

import acrecall.protocol.options.OptionId;
import acrecall.protocol.options.OptionIdNames;
import acrecall.sim.chat.Wording;
import acrecall.sim.event.CharacterCommand;
import acrecall.sim.event.Command;
import acrecall.stage.input.Actions;
import acrecall.stage.input.Binding;
import acrecall.stage.input.Keys;
import acrecall.stage.input.Preferences;
import acrecall.stage.ui.Favour;
import acrecall.stage.ui.Hud;
import acrecall.stage.ui.Stagehand;
import acrecall.stage.widget.Sheet;
import acrecall.stage.widget.Tile;
import java.util.Locale;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;

/** The client's settings, the character's options and the keys. */
final class OptionsPanel extends MainPanel {
  OptionsPanel() {
    super("options");
  }

  @Override
  public void present(Sheet sheet, Stagehand ui) {
    Preferences preferences = ui.desk().controls().preferences();
    sheet
        .at("rows")
        .rows(
            switch (ui.tabs(sheet, 3)) {
              case 0 -> preferences.dials().stream().map(dial -> row(dial, ui)).toList();
              case 1 ->
                  OptionIdNames.NAMES
                      .values()
                      .filter(id -> id < OptionId.CHARACTER_OPTIONS1_DEFAULT)
                      .mapToObj(
                          id -> {
                            boolean on = ui.world().character().has(id);
                            String name = Wording.of(OptionIdNames.NAMES, id);
                            return new Tile(name)
                                .tip(name)
                                .ticked(on)
                                .click(() -> ui.give(new CharacterCommand.SetOption(id, !on)));
                          })
                      .toList();
              default ->
                  Binding.RETAIL.stream()
                      .map(Binding::action)
                      .distinct()
                      .map(action -> row(action, preferences, ui))
                      .toList();
            });
    sheet
        .at("leave")
        .click(
            () ->
                ui.confirm("Log off, and go back to the list of characters?", new Command.Leave()));
    sheet.at("quit").click(() -> ui.desk().request(Actions.QUIT));
  }

  private static Tile row(Preferences.Dial dial, Stagehand ui) {
    Tile row = new Tile(spaced(dial.name())).tip(dial.meaning());
    IntConsumer set =
        value -> ui.desk().ask(new Favour.Change(dial.name(), Integer.toString(value)));
    return dial.most() == 1
        ? row.ticked(dial.value() == 1).click(() -> set.accept(1 - dial.value()))
        : row.value(dial.value())
            .step(
                way ->
                    set.accept(
                        Math.clamp(
                            dial.value() + (long) way * dial.step(),
                            dial.least(),
                            Math.max(dial.least(), dial.most()))));
  }

  private static Tile row(String action, Preferences preferences, Stagehand ui) {
    boolean waiting = ui.notes().text(Hud.REBINDING).equals(action);
    String keys =
        preferences.bindings().stream()
            .filter(binding -> binding.action().equals(action) && Keys.hasName(binding.key()))
            .map(Binding::keyName)
            .collect(Collectors.joining(", "));
    return new Tile(spaced(action))
        .value(waiting ? "press a key" : keys.isEmpty() ? "none" : keys)
        .lit(waiting)
        .tip("Click, and then press its new key. Escape leaves it none.")
        .click(() -> ui.notes().write(Hud.REBINDING, action));
  }

  private static String spaced(String name) {
    return name.isEmpty()
        ? name
        : name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1).replace('-', ' ');
  }
}
