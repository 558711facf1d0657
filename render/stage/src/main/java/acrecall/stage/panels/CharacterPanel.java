package acrecall.stage.panels;

import static java.util.Objects.requireNonNull;

import acrecall.codec.StringHash;
import acrecall.content.records.rules.SkillTable;
import acrecall.content.records.ui.EnumMapper;
import acrecall.content.records.ui.StringTable;
import acrecall.protocol.properties.AttributeId;
import acrecall.protocol.properties.AttributeIdNames;
import acrecall.protocol.properties.Training;
import acrecall.protocol.properties.VitalId;
import acrecall.protocol.properties.VitalIdNames;
import acrecall.sim.chat.Wording;
import acrecall.sim.event.CharacterCommand;
import acrecall.sim.event.Command;
import acrecall.sim.properties.Standing;
import acrecall.sim.society.Society;
import acrecall.stage.input.Actions;
import acrecall.stage.ui.Stagehand;
import acrecall.stage.widget.Inks;
import acrecall.stage.widget.Sheet;
import acrecall.stage.widget.Tile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Attributes, vitals, skills and titles, and the spending of experience on them. */
final class CharacterPanel extends MainPanel {
  private static final String TAB = "character.tab";
  private static final String CHOSEN = "character.chosen";
  private static final List<String> TRAININGS = List.of("", "Untrained", "Trained", "Specialized");

  /** Something that can be raised. A null cost is past the last rank. */
  private record Talent(String name, int value, String tip, @Nullable Long cost, Command raise) {}

  CharacterPanel() {
    super("character");
  }

  @Override
  public boolean perform(String action, Stagehand ui) {
    int tab = List.of(name(), Actions.SKILLS).indexOf(action);
    if (tab >= 0) {
      ui.open(isShown(ui) && ui.notes().number(TAB) == tab ? "" : name());
      ui.notes().set(TAB, tab);
    }
    return tab >= 0;
  }

  @Override
  public void present(Sheet sheet, Stagehand ui) {
    Standing standing = ui.world().standing();
    Long reached = standing.experienceFor(standing.level());
    Long next = standing.experienceFor(standing.level() + 1);
    sheet.at("who").text(ui.nameOf(ui.world().player()) + ", level " + standing.level());
    sheet
        .at("level")
        .fraction(
            reached == null || next == null
                ? 1
                : (double) (standing.totalExperience() - reached) / (next - reached))
        .text(
            next == null
                ? ""
                : Stagehand.count(Math.max(0, next - standing.totalExperience()))
                    + " to the next level");
    sheet
        .at("unspent")
        .text(
            Stagehand.count(standing.unspentExperience())
                + " to spend, "
                + standing.skillCredits()
                + " skill credits");
    sheet.at("raise").text("Choose what to raise").enabled(false).click(() -> {});
    sheet.at("raiseTen").enabled(false).click(() -> {});
    List<Tile> rows = new ArrayList<>();
    switch (ui.tabs(sheet, 3)) {
      case 0 -> attributes(standing).forEach(talent -> rows.add(row(talent, sheet, ui)));
      case 1 -> skills(rows, sheet, ui);
      default -> {
        Society society = ui.world().society();
        society
            .titles()
            .forEach(
                title ->
                    rows.add(
                        new Tile(titleOf(title, ui))
                            .ticked(title == society.shownTitle())
                            .click(() -> ui.give(new CharacterCommand.ShowTitle(title)))));
      }
    }
    sheet.at("rows").rows(rows);
  }

  private static List<Talent> attributes(Standing standing) {
    return Stream.concat(
            IntStream.of(
                    AttributeId.STRENGTH,
                    AttributeId.ENDURANCE,
                    AttributeId.COORDINATION,
                    AttributeId.QUICKNESS,
                    AttributeId.FOCUS,
                    AttributeId.SELF)
                .mapToObj(
                    id ->
                        new Talent(
                            Wording.of(AttributeIdNames.NAMES, id),
                            standing.attribute(id),
                            "",
                            standing.attributeCost(id),
                            new CharacterCommand.RaiseAttribute(id, 0))),
            IntStream.of(VitalId.MAX_HEALTH, VitalId.MAX_STAMINA, VitalId.MAX_MANA)
                .mapToObj(
                    id ->
                        new Talent(
                            Wording.of(VitalIdNames.NAMES, id + 1),
                            standing.maximum(id),
                            "",
                            standing.vitalCost(id),
                            new CharacterCommand.RaiseVital(id, 0))))
        .toList();
  }

  private static void skills(List<Tile> rows, Sheet sheet, Stagehand ui) {
    Standing standing = ui.world().standing();
    for (int training = Training.SPECIALIZED; training >= Training.UNTRAINED; training--) {
      int level = training;
      List<Integer> skills =
          standing.skills().stream()
              .filter(id -> standing.training(id) == level)
              .sorted(Comparator.comparing(standing::nameOf))
              .toList();
      if (!skills.isEmpty()) {
        rows.add(new Tile(TRAININGS.get(level)).colour(Inks.GOLD));
      }
      for (int id : skills) {
        SkillTable.Skill facts = standing.facts(id);
        Tile row =
            row(
                new Talent(
                    standing.nameOf(id),
                    standing.skill(id),
                    facts == null ? "" : facts.description(),
                    standing.skillCost(id),
                    new CharacterCommand.RaiseSkill(id, 0)),
                sheet,
                ui);
        rows.add(row);
        if (row.lit && level == Training.UNTRAINED && facts != null) {
          sheet.at("raiseTen").enabled(false);
          sheet
              .at("raise")
              .text("Train for " + facts.trainedCost() + " credits")
              .enabled(facts.trainedCost() <= standing.skillCredits())
              .click(
                  () ->
                      ui.confirm(
                          "Spend " + facts.trainedCost() + " credits on " + facts.name() + "?",
                          new CharacterCommand.Train(id)));
        }
      }
    }
  }

  /** The chosen row also sets the buttons. */
  private static Tile row(Talent talent, Sheet sheet, Stagehand ui) {
    boolean chosen = ui.notes().text(CHOSEN).equals(talent.name());
    if (chosen) {
      long unspent = ui.world().standing().unspentExperience();
      Long cost = talent.cost();
      Long ten = costOfTen(talent.raise(), ui.world().standing());
      sheet
          .at("raise")
          .text(cost == null ? "It can go no higher" : "Raise for " + Stagehand.count(cost))
          .enabled(cost != null && cost <= unspent)
          .click(() -> ui.give(talent.raise()));
      sheet
          .at("raiseTen")
          .enabled(ten != null && ten <= unspent)
          .tip(ten == null ? "" : Stagehand.count(ten))
          .click(() -> ui.give(spending(talent.raise(), requireNonNull(ten).intValue())));
    }
    return new Tile("  " + talent.name())
        .value(talent.value())
        .tip(talent.tip())
        .lit(chosen)
        .click(() -> ui.notes().write(CHOSEN, talent.name()));
  }

  private static @Nullable Long costOfTen(Command raise, Standing standing) {
    return switch (raise) {
      case CharacterCommand.RaiseAttribute one -> standing.attributeCost(one.attribute(), 10);
      case CharacterCommand.RaiseVital one -> standing.vitalCost(one.vital(), 10);
      case CharacterCommand.RaiseSkill one -> standing.skillCost(one.skill(), 10);
      default -> null;
    };
  }

  private static Command spending(Command raise, int experience) {
    return switch (raise) {
      case CharacterCommand.RaiseAttribute one ->
          new CharacterCommand.RaiseAttribute(one.attribute(), experience);
      case CharacterCommand.RaiseVital one ->
          new CharacterCommand.RaiseVital(one.vital(), experience);
      case CharacterCommand.RaiseSkill one ->
          new CharacterCommand.RaiseSkill(one.skill(), experience);
      default -> raise;
    };
  }

  /** Retail's files name a title in one table, and word that name in another. */
  private static String titleOf(int title, Stagehand ui) {
    EnumMapper names = ui.desk().content().record(0x22000041, EnumMapper.class);
    StringTable words =
        names == null ? null : ui.desk().content().record(0x2300000E, StringTable.class);
    String name = names == null ? null : names.names().get(title);
    StringTable.Line line =
        name == null || words == null ? null : words.lines().get(StringHash.of(name));
    return line == null ? "Title " + title : String.join("", line.strings());
  }
}
