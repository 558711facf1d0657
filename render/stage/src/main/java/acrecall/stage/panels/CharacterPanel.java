package acrecall.stage.panels;

import static acrecall.stage.panels.PanelWidgets.count;

import acrecall.codec.state.State;
import acrecall.content.records.rules.SkillTable;
import acrecall.protocol.properties.AttributeId;
import acrecall.protocol.properties.AttributeIdNames;
import acrecall.protocol.properties.Training;
import acrecall.protocol.properties.VitalId;
import acrecall.protocol.properties.VitalIdNames;
import acrecall.sim.chat.MessageText;
import acrecall.sim.event.CharacterCommand;
import acrecall.sim.event.Command;
import acrecall.sim.properties.CharacterStats;
import acrecall.sim.properties.TitleCatalog;
import acrecall.sim.social.SocialState;
import acrecall.stage.input.InputActions;
import acrecall.stage.ui.PanelContext;
import acrecall.stage.widget.ListItem;
import acrecall.stage.widget.UiColours;
import acrecall.stage.widget.WidgetTree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The character panel: attributes, vitals, skills and titles, and spending experience on them. */
@State
final class CharacterPanel extends SharedSlotPanel {
  static final List<String> TRAININGS = List.of("", "Untrained", "Trained", "Specialized");

  /**
   * A stat that can be raised.
   *
   * @param cost of some ranks; null past the maximum
   * @param raise spends some experience, or with 0 enough for one rank
   */
  private record RaisableStat(
      String name,
      ToIntFunction<CharacterStats> value,
      String tip,
      IntFunction<@Nullable Long> cost,
      IntFunction<Command> raise) {}

  int tab;
  String chosenStat = "";

  CharacterPanel() {
    super("character");
  }

  @Override
  public boolean perform(String action, PanelContext ui) {
    int wanted = List.of(name(), InputActions.SKILLS).indexOf(action);
    if (wanted >= 0) {
      ui.open(isShown(ui) && tab == wanted ? "" : name());
      tab = wanted;
    }
    return wanted >= 0;
  }

  @Override
  public void present(WidgetTree widgets, PanelContext ui) {
    CharacterStats stats = ui.world().stats();
    Long reached = stats.experienceFor(stats.level());
    Long next = stats.experienceFor(stats.level() + 1);
    String name = ui.objects().nameOf(ui.world().player());
    widgets.text("who", widgets.has("levelNumber") ? name : name + ", level " + stats.level());
    widgets.text("levelNumber", Integer.toString(stats.level()));
    long total = stats.totalExperience();
    String needed = next == null ? "" : count(Math.max(0, next - total));
    widgets.text("total", count(total));
    widgets.text("toNextLevel", needed);
    widgets
        .text(
            "level",
            next == null || widgets.has("toNextLevel") ? "" : needed + " to the next level")
        .fraction(
            reached == null || next == null ? 1 : (double) (total - reached) / (next - reached));
    String unspent = count(stats.unspentExperience());
    widgets.text("unspent", unspent + " to spend, " + stats.skillCredits() + " skill credits");
    widgets.button("raise", false, () -> {}).text("Choose what to raise");
    widgets.button("raiseTen", false, () -> {});
    List<ListItem> rows = new ArrayList<>();
    PanelWidgets.tabs(widgets, 3, tab, chosen -> tab = chosen, ui);
    switch (tab) {
      case 0 -> {
        attributes(stats).forEach(stat -> rows.add(row(stat, widgets, ui)));
        rows.add(new ListItem(""));
        rows.add(new ListItem("  Total experience").value(count(total)));
        if (stats.maximumLuminance() > 0) {
          rows.add(
              new ListItem("  Luminance")
                  .value(count(stats.luminance()) + " / " + count(stats.maximumLuminance())));
        }
      }
      case 1 -> skills(rows, widgets, ui);
      default -> {
        SocialState society = ui.world().society();
        for (int title : society.titles()) {
          ListItem row =
              new ListItem(new TitleCatalog(ui.host().content()).nameOf(title))
                  .ticked(title == society.shownTitle());
          rows.add(row.click(ui.sending(new CharacterCommand.ShowTitle(title))));
        }
      }
    }
    widgets.at("rows").rows(rows);
    widgets.text("cost", widgets.at("raise").text);
  }

  private static List<RaisableStat> attributes(CharacterStats stats) {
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
                        new RaisableStat(
                            MessageText.of(AttributeIdNames.NAMES, id),
                            of -> of.attribute(id),
                            "",
                            ranks -> stats.attributeCost(id, ranks),
                            experience -> new CharacterCommand.RaiseAttribute(id, experience))),
            IntStream.of(VitalId.MAX_HEALTH, VitalId.MAX_STAMINA, VitalId.MAX_MANA)
                .mapToObj(
                    id ->
                        new RaisableStat(
                            MessageText.of(VitalIdNames.NAMES, id + 1),
                            of -> of.maximum(id),
                            "",
                            ranks -> stats.vitalCost(id, ranks),
                            experience -> new CharacterCommand.RaiseVital(id, experience))))
        .toList();
  }

  private void skills(List<ListItem> rows, WidgetTree widgets, PanelContext ui) {
    CharacterStats stats = ui.world().stats();
    for (int training = Training.SPECIALIZED; training >= Training.UNTRAINED; training--) {
      int level = training;
      List<Integer> skills =
          stats.skills().stream()
              .filter(id -> stats.training(id) == level)
              .sorted(Comparator.comparing(stats::nameOf))
              .toList();
      if (!skills.isEmpty()) {
        rows.add(new ListItem(TRAININGS.get(level)).colour(UiColours.GOLD));
      }
      for (int id : skills) {
        SkillTable.Skill facts = stats.skillRecord(id);
        ListItem row =
            row(
                new RaisableStat(
                    stats.nameOf(id),
                    of -> of.skill(id),
                    facts == null ? "" : facts.description(),
                    ranks -> stats.skillCost(id, ranks),
                    experience -> new CharacterCommand.RaiseSkill(id, experience)),
                widgets,
                ui);
        rows.add(row);
        if (row.highlighted && level == Training.UNTRAINED && facts != null) {
          widgets.at("raiseTen").enabled(false);
          int cost = facts.trainedCost();
          Runnable train =
              ui.confirming(
                  "Spend " + cost + " credits on " + facts.name() + "?",
                  new CharacterCommand.Train(id));
          widgets
              .button("raise", cost <= stats.skillCredits(), train)
              .text("Train for " + cost + " credits");
        }
      }
    }
  }

  /** The chosen row also sets the buttons. */
  private ListItem row(RaisableStat stat, WidgetTree widgets, PanelContext ui) {
    boolean chosen = chosenStat.equals(stat.name());
    if (chosen) {
      long unspent = ui.world().stats().unspentExperience();
      Long cost = stat.cost().apply(1);
      Long ten = stat.cost().apply(10);
      widgets
          .button("raise", cost != null && cost <= unspent, stat.raise().apply(0))
          .text(cost == null ? "It can go no higher" : "Raise for " + count(cost));
      widgets
          .button(
              "raiseTen",
              ten != null && ten <= unspent,
              stat.raise().apply(ten == null ? 0 : ten.intValue()))
          .tip(ten == null ? "" : count(ten));
    }
    int now = stat.value().applyAsInt(ui.world().stats());
    int base = stat.value().applyAsInt(ui.world().stats().base());
    return new ListItem("  " + stat.name())
        .value(now == base ? now : now + " (base " + base + ")")
        .colour(now > base ? UiColours.GOOD : now < base ? UiColours.BAD : 0)
        .tip(stat.tip())
        .highlighted(chosen)
        .click(() -> chosenStat = stat.name());
  }
}
