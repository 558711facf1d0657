package acrecall.stage.panels;

import static java.util.Objects.requireNonNull;

import acrecall.codec.Pairs;
import acrecall.codec.state.State;
import acrecall.content.records.look.ObjDesc;
import acrecall.content.records.rules.CharGen;
import acrecall.content.records.rules.SkillTable;
import acrecall.protocol.login.CharacterEntry;
import acrecall.protocol.properties.AttributeId;
import acrecall.protocol.properties.Training;
import acrecall.protocol.properties.VitalId;
import acrecall.sim.creation.CharacterDraft;
import acrecall.sim.creation.CharacterDraft.Choice;
import acrecall.sim.creation.CreationRules;
import acrecall.sim.event.Command;
import acrecall.sim.session.Phase;
import acrecall.stage.random.StageRandom;
import acrecall.stage.ui.PanelContext;
import acrecall.stage.ui.UiPanel;
import acrecall.stage.ui.UiState;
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
  private static final String LOG_OFF_QUESTION =
      "Log off, and make a new character? This one is kept.";
  private static final int SLIDER_FILL = 0x80D8B04C;

  /** Asks the player, then logs off, and then opens this screen in place of the list. */
  static Runnable afterLoggingOff(PanelContext ui) {
    return ui.confirming(LOG_OFF_QUESTION, new Command.Leave());
  }

  /** Called with each of the client's own questions that the player says yes to. */
  void onConfirmed(UiState.Confirmation confirmation) {
    opensInLobby = confirmation.question().equals(LOG_OFF_QUESTION);
  }

  void begin(CreationRules creation, PanelContext ui) {
    current = creation.first();
    charactersBefore = ui.world().session().lobby().characters().size();
    characterName.set("");
    tab = 0;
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
  boolean opensInLobby;

  /** How many random numbers have been used. */
  int draws;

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
    if (opensInLobby && ui.world().session().phase() == Phase.LOBBY) {
      opensInLobby = false;
      CreationRules rules = CreationRules.of(ui.host().content());
      if (rules != null && characters.size() < ui.world().session().lobby().slots()) {
        begin(rules, ui);
      }
    }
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
    widgets
        .at("about")
        .shown(tab < 2)
        .wrapped(
            tab == 0
                ? CreationDescriptions.ofOrigin(rules, draft)
                : CreationDescriptions.ofAttributes());
    presentSliders(widgets, rules, draft);
    widgets.text("health", "Health " + rules.vital(draft, VitalId.MAX_HEALTH));
    widgets.text("stamina", "Stamina " + rules.vital(draft, VitalId.MAX_STAMINA));
    widgets.text("mana", "Mana " + rules.vital(draft, VitalId.MAX_MANA));
    widgets
        .at("random")
        .tip("Any body, looks and profession")
        .click(
            () -> {
              int seed = (int) ui.world().clock().tick();
              current =
                  rules.random(
                      draft.name(), bound -> (int) (StageRandom.at(seed, draws++) * bound));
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
    widgets
        .text("trouble", problem != null ? problem : refusal)
        .colour(draft.name().isEmpty() ? UiColours.DIM : UiColours.BAD);
    widgets.field(characterName, 32, create);
    widgets.button("create", ready, create);
    widgets.at("back").click(() -> close(ui));
  }

  private void presentSliders(WidgetTree widgets, CreationRules rules, CharacterDraft draft) {
    int least = CreationRules.LEAST_ATTRIBUTE;
    float range = CreationRules.MOST_ATTRIBUTE - least;
    for (int id : IntStream.rangeClosed(AttributeId.STRENGTH, AttributeId.SELF).toArray()) {
      float share = (draft.attributes().get(id - 1) - least) / range;
      widgets
          .at("points" + id)
          .shown(tab == 1)
          .slider(
              share,
              to ->
                  current =
                      rules.withAttribute(
                          requireNonNull(current), id, least + (int) Math.round(to * range)))
          .paint(
              (canvas, area) ->
                  canvas.fill(
                      area.left + 1,
                      area.top + 1,
                      (area.width() - 8) * share,
                      area.height() - 2,
                      SLIDER_FILL));
    }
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

    return List.of(
        stepper(
            "Heritage",
            heritage.name(),
            by ->
                rules.withBody(
                    draft, next(rules.heritages(), draft.heritage(), by), draft.gender())),
        stepper(
            "Gender",
            rules.body(draft).name(),
            by -> rules.withBody(draft, draft.heritage(), next(genders, draft.gender(), by))),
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
      String title = CreationDescriptions.attributeName(id);
      rows.add(
          stepper(title, value, by -> rules.withAttribute(draft, id, value + by * POINTS_A_STEP))
              .tip(CreationDescriptions.skillsRaisedBy(id, rules)));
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
