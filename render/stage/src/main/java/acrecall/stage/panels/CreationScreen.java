package acrecall.stage.panels;

import static java.util.Objects.requireNonNull;

import acrecall.codec.Pairs;
import acrecall.codec.state.State;
import acrecall.content.records.look.ObjDesc;
import acrecall.content.records.rules.CharGen;
import acrecall.content.records.rules.SkillTable;
import acrecall.protocol.login.CharacterEntry;
import acrecall.protocol.properties.AttributeId;
import acrecall.protocol.properties.AttributeIdNames;
import acrecall.protocol.properties.Training;
import acrecall.sim.chat.MessageText;
import acrecall.sim.creation.CharacterDraft;
import acrecall.sim.creation.CharacterDraft.Choice;
import acrecall.sim.creation.CreationRules;
import acrecall.sim.session.Phase;
import acrecall.stage.ui.PanelContext;
import acrecall.stage.ui.UiPanel;
import acrecall.stage.widget.ListItem;
import acrecall.stage.widget.TextField;
import acrecall.stage.widget.UiColours;
import acrecall.stage.widget.WidgetTree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The character creation screen: origin, attributes, skills and appearance, beside a 3D preview.
 */
@State
final class CreationScreen extends UiPanel {
  private static final int POINTS_A_STEP = 5;

  void begin(CreationRules creation, PanelContext ui) {
    current = creation.first();
    charactersBefore = ui.world().session().lobby().characters().size();
    characterName.set("");
    ui.focus(characterName);
  }

  final TextField characterName = textField("name");

  /** Null unless a character is being made. */
  @Nullable CharacterDraft current;

  /** How many characters the account had when this one was begun. */
  int charactersBefore;

  int tab;

  /** In eighths of a turn. */
  int turn;

  boolean showsFace;

  CreationScreen() {
    super("creation");
  }

  @Override
  public boolean isShown(PanelContext ui) {
    return CharactersScreen.isInLobby(ui) && current != null;
  }

  /** Once the server has created the character, it is selected in the list. */
  @Override
  public void onEvent(PanelContext ui) {
    List<CharacterEntry> characters = ui.world().session().lobby().characters();
    if (current != null && characters.size() > charactersBefore) {
      ui.panel(CharactersScreen.class).chosenId = characters.getLast().id();
      close(ui);
    }
  }

  @Override
  public boolean close(PanelContext ui) {
    current = null;
    return true;
  }

  @Override
  public void present(WidgetTree widgets, PanelContext ui) {
    CreationRules rules = requireNonNull(CreationRules.of(ui.host().content()));
    CharacterDraft draft = requireNonNull(current).named(characterName.text().strip());

    PanelWidgets.tabs(widgets, 4, tab, chosen -> tab = chosen, ui);
    widgets
        .at("rows")
        .rows(
            switch (tab) {
              case 0 -> origin(rules, draft);
              case 1 -> attributes(rules, draft);
              case 2 -> skills(rules, draft);
              default ->
                  AppearanceRows.of(rules, draft, List.of(Choice.values()), next -> current = next);
            });
    int unspent = rules.attributeCreditsLeft(draft);
    widgets.text(
        "credits",
        unspent
            + " attribute points and "
            + rules.skillCreditsLeft(draft)
            + " skill credits are left.");

    int setup = rules.setup(draft);
    ObjDesc look = rules.look(draft);

    float radians = turn * (float) StrictMath.PI / 4;
    widgets
        .at("doll")
        .paint((canvas, area) -> canvas.doll(area, setup, look, radians, showsFace ? 1 : 0));
    widgets.at("left").click(() -> turn = (turn + 7) % 8);
    widgets.at("right").click(() -> turn = (turn + 1) % 8);
    widgets.at("face").highlighted(showsFace).click(() -> showsFace = !showsFace);

    String problem = rules.problem(draft);
    boolean ready = problem == null && ui.world().session().phase() == Phase.LOBBY;
    String warning = unspent + " attribute points are unspent, and will be lost. Go on?";
    Runnable create =
        !ready
            ? () -> {}
            : unspent > 0
                ? ui.confirming(warning, rules.command(draft))
                : ui.sending(rules.command(draft));
    String refusal = Objects.requireNonNullElse(ui.world().session().refusal(), "");
    widgets.text("trouble", problem != null ? problem : refusal);
    widgets.field(characterName, 32, create);
    widgets.button("create", ready, create);
    widgets.at("back").click(() -> close(ui));
  }

  private List<ListItem> origin(CreationRules rules, CharacterDraft draft) {
    CharGen.Heritage heritage = rules.heritage(draft);
    List<Integer> genders = heritage.genders().entries().stream().map(Pairs.Pair::key).toList();
    List<Integer> templates = IntStream.range(0, heritage.templates().size()).boxed().toList();
    String profession =
        templates.contains(draft.template())
            ? heritage.templates().get(draft.template()).name()
            : "";
    var areas = rules.table().startingAreas();
    String area = draft.startArea() < areas.size() ? areas.get(draft.startArea()).name() : "";
    String name = draft.name();
    return List.of(
        stepper(
            "Heritage",
            heritage.name(),
            by -> rules.begin(name, next(rules.heritages(), draft.heritage(), by), draft.gender())),
        stepper(
            "Gender",
            rules.body(draft).name(),
            by -> rules.begin(name, draft.heritage(), next(genders, draft.gender(), by))),
        stepper(
            "Profession",
            profession,
            by -> rules.withTemplate(draft, next(templates, draft.template(), by))),
        stepper(
            "Starts in",
            area,
            by ->
                rules.withStartArea(draft, next(rules.startAreas(draft), draft.startArea(), by))));
  }

  private List<ListItem> attributes(CreationRules rules, CharacterDraft draft) {
    List<ListItem> rows = new ArrayList<>();
    for (int id : IntStream.rangeClosed(AttributeId.STRENGTH, AttributeId.SELF).toArray()) {
      int value = draft.attributes().get(id - 1);
      String title = MessageText.of(AttributeIdNames.NAMES, id);
      rows.add(
          stepper(title, value, by -> rules.withAttribute(draft, id, value + by * POINTS_A_STEP)));
    }
    return rows;
  }

  private List<ListItem> skills(CreationRules rules, CharacterDraft draft) {
    return rules.skills().skills().entries().stream()
        .filter(pair -> pair.key() >= 0 && pair.key() < draft.skills().size())
        .sorted(Comparator.comparing(pair -> pair.value().name()))
        .map(pair -> skill(rules, draft, pair.key(), pair.value()))
        .toList();
  }

  private ListItem skill(
      CreationRules rules, CharacterDraft draft, int id, SkillTable.Skill skill) {
    int training = draft.skills().get(id);
    String costs =
        rules.cost(draft, id, Training.TRAINED)
            + ", "
            + rules.cost(draft, id, Training.SPECIALIZED);
    IntUnaryOperator level =
        by -> Math.clamp((long) training + by, Training.UNTRAINED, Training.SPECIALIZED);
    return stepper(
            skill.name() + " (" + costs + ")",
            CharacterPanel.TRAININGS.get(training),
            by -> rules.withTraining(draft, id, level.applyAsInt(by)))
        .tip(skill.description())
        .colour(training > Training.UNTRAINED ? 0 : UiColours.DIM);
  }

  /** A row with two arrows, which give the draft that is a step of -1 or 1 away. */
  private ListItem stepper(String title, Object value, IntFunction<CharacterDraft> stepped) {
    return new ListItem(title).value(value).step(by -> current = stepped.apply(by));
  }

  private static int next(List<Integer> choices, int current, int direction) {
    return choices.isEmpty()
        ? current
        : choices.get(Math.floorMod(choices.indexOf(current) + direction, choices.size()));
  }
}
