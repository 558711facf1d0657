package acrecall.stage.panels;

import acrecall.codec.Pairs;
import acrecall.content.records.rules.CharGen;
import acrecall.content.records.rules.SkillTable;
import acrecall.protocol.properties.AttributeId;
import acrecall.protocol.properties.AttributeIdNames;
import acrecall.sim.chat.MessageText;
import acrecall.sim.creation.CharacterDraft;
import acrecall.sim.creation.CreationRules;
import acrecall.stage.widget.ListItem;
import acrecall.stage.widget.UiColours;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Explains a new character's choices, from the creation and skill tables. */
final class CreationDescriptions {
  /** By attribute id, less one. No table has these. */
  private static final List<String> ATTRIBUTES =
      List.of(
          "how hard you hit, and how much you can carry.",
          "your stamina, and half of it is your health.",
          "how fast you run and attack, and how well you dodge.",
          "how well you aim and handle weapons.",
          "your skill at magic, healing and crafts.",
          "your mana, and your skill at magic.");

  private CreationDescriptions() {}

  static String attributeName(int id) {
    return MessageText.of(AttributeIdNames.NAMES, id);
  }

  static List<ListItem> ofAttributes() {
    return Stream.concat(
            Stream.of(
                new ListItem("Drag a slider to spend points. Point at a name to see its skills.")
                    .colour(UiColours.GOLD)),
            IntStream.rangeClosed(AttributeId.STRENGTH, AttributeId.SELF)
                .mapToObj(id -> new ListItem(attributeName(id) + ": " + ATTRIBUTES.get(id - 1))))
        .toList();
  }

  static String skillsRaisedBy(int attribute, CreationRules rules) {
    return sentence(
        "Raises ",
        rules.skills().skills().entries().stream()
            .map(Pairs.Pair::value)
            .filter(
                skill ->
                    skill.formula().attribute1() == attribute
                        || skill.formula().attribute2() == attribute)
            .map(SkillTable.Skill::name)
            .sorted());
  }

  static List<ListItem> ofOrigin(CreationRules rules, CharacterDraft draft) {
    CharGen.Heritage heritage = rules.heritage(draft);
    CharGen.Template profession = heritage.templates().get(draft.template());
    var areas = rules.table().startingAreas();
    String people =
        "Has "
            + heritage.attributeCredits()
            + " attribute points and "
            + heritage.skillCredits()
            + " skill credits to spend."
            + sentence(
                " Starts in one of: ",
                rules.startAreas(draft).stream()
                    .filter(area -> area >= 0 && area < areas.size())
                    .map(area -> areas.get(area).name()))
            + sentence(
                " Has its own price for ",
                names(heritage.skills().stream().map(CharGen.SkillCost::skill).toList(), rules));
    List<Integer> points = rules.withTemplate(draft, draft.template()).attributes();
    int best = Collections.max(points);
    String trade =
        (best == Collections.min(points)
                ? "You spend the points yourself, under Attributes and Skills. The other professions come ready to play."
                : sentence(
                    "Best in ",
                    IntStream.range(0, points.size())
                        .filter(i -> points.get(i) == best)
                        .mapToObj(i -> attributeName(i + 1))))
            + sentence(" Specialized in ", names(profession.specializedSkills(), rules))
            + sentence(" Trained in ", names(profession.trainedSkills(), rules));
    Stream<ListItem> mainSkill =
        skills(
                profession.specializedSkills().isEmpty()
                    ? profession.trainedSkills()
                    : profession.specializedSkills(),
                rules)
            .limit(1)
            .map(
                skill ->
                    new ListItem(skill.name() + ": " + skill.description()).colour(UiColours.DIM));
    return Stream.concat(
            Stream.of(
                new ListItem(heritage.name()).colour(UiColours.GOLD),
                new ListItem(people),
                new ListItem(""),
                new ListItem(profession.name()).colour(UiColours.GOLD),
                new ListItem(trade)),
            mainSkill)
        .toList();
  }

  private static Stream<SkillTable.Skill> skills(List<Integer> ids, CreationRules rules) {
    return ids.stream().flatMap(id -> Stream.ofNullable(rules.skills().skills().get(id)));
  }

  private static Stream<String> names(List<Integer> ids, CreationRules rules) {
    return skills(ids, rules).map(SkillTable.Skill::name);
  }

  /** Empty if there are no items. */
  private static String sentence(String start, Stream<String> items) {
    String list = items.collect(Collectors.joining(", "));
    return list.isEmpty() ? "" : start + list + ".";
  }
}
