package acrecall.sim.creation;

import static java.util.Objects.requireNonNull;

import acrecall.codec.Pairs;
import acrecall.content.appearance.AppearanceComposer;
import acrecall.content.records.RecordSource;
import acrecall.content.records.look.ClothingTable;
import acrecall.content.records.look.ObjDesc;
import acrecall.content.records.look.PalSet;
import acrecall.content.records.rules.CharGen;
import acrecall.content.records.rules.SkillTable;
import acrecall.protocol.login.CreateCharacterCodec;
import acrecall.protocol.login.CreationAppearance;
import acrecall.protocol.properties.AttributeId;
import acrecall.protocol.properties.Gender;
import acrecall.protocol.properties.Training;
import acrecall.sim.creation.CharacterDraft.Choice;
import acrecall.sim.event.Command;
import acrecall.sim.properties.CharacterStats;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The rules of character creation. A change that they do not allow gives the nearest draft that
 * they do.
 */
public record CreationRules(RecordSource records, CharGen table, SkillTable skills) {
  private static final int SKILLS = 55;
  public static final int LEAST_ATTRIBUTE = 10;
  public static final int MOST_ATTRIBUTE = 100;
  private static final int SKIN_EIGHTS = 0x18;
  private static final int RUN_EIGHTS = 8;
  private static final List<Choice> GARMENTS =
      List.of(Choice.HEADGEAR, Choice.TROUSERS, Choice.SHIRT, Choice.FOOTWEAR);

  /** Null where the data files lack the tables. */
  public static @Nullable CreationRules of(RecordSource records) {
    CharGen table = records.record(CharGen.ID, CharGen.class);
    SkillTable skills = records.record(SkillTable.ID, SkillTable.class);
    return table == null
            || skills == null
            || table.heritages().size() == 0
            || table.heritages().entries().stream()
                .anyMatch(
                    row -> row.value().genders().size() == 0 || row.value().templates().isEmpty())
        ? null
        : new CreationRules(records, table, skills);
  }

  public List<Integer> heritages() {
    return table.heritages().entries().stream().map(Pairs.Pair::key).sorted().toList();
  }

  public CharGen.Heritage heritage(CharacterDraft draft) {
    return requireNonNull(table.heritages().get(draft.heritage()));
  }

  public CharGen.Gender body(CharacterDraft draft) {
    return requireNonNull(heritage(draft).genders().get(draft.gender()));
  }

  /** Indices into the table's list of starting areas. */
  public List<Integer> startAreas(CharacterDraft draft) {
    return Stream.concat(
            heritage(draft).primaryStartAreas().stream(),
            heritage(draft).secondaryStartAreas().stream())
        .distinct()
        .toList();
  }

  public CharacterDraft first() {
    return begin("", heritages().getFirst(), Gender.MALE);
  }

  /** A heritage and a gender that the table has, with the first of every choice. */
  public CharacterDraft begin(String name, int heritage, int gender) {
    int people = heritages().contains(heritage) ? heritage : heritages().getFirst();
    CharGen.Heritage row = requireNonNull(table.heritages().get(people));
    int choices = Choice.ALL.size();
    CharacterDraft bare =
        new CharacterDraft(
            name,
            people,
            row.genders().get(gender) != null ? gender : row.genders().entries().getFirst().key(),
            0,
            row.primaryStartAreas().stream().findFirst().orElse(0),
            List.of(),
            List.of(),
            Collections.nCopies(choices, 0),
            Collections.nCopies(choices, 0.5));
    return withTemplate(bare.placed(Choice.HEADGEAR, -1), 0);
  }

  /**
   * Keeps the points, the skills, the starting area and the looks, as far as the new body allows.
   */
  public CharacterDraft withBody(CharacterDraft draft, int heritage, int gender) {
    CharacterDraft next = withStartArea(begin(draft.name(), heritage, gender), draft.startArea());
    for (Choice choice : Choice.ALL) {
      next = with(next, choice, draft.place(choice)).shaded(choice, draft.shade(choice));
    }
    CharacterDraft fresh = withTemplate(next, draft.template());
    List<Integer> training = new ArrayList<>(draft.skills());
    for (int id = 0; id < SKILLS; id++) {
      if (training.get(id) == Training.UNTRAINED) {
        training.set(id, least(fresh, id));
      }
    }
    CharacterDraft kept = fresh.built(fresh.template(), draft.attributes(), List.copyOf(training));
    return attributeCreditsLeft(kept) >= 0 && skillCreditsLeft(kept) >= 0 ? kept : fresh;
  }

  /**
   * Any body and looks, and any profession but the first, which leaves the points unspent.
   *
   * @param below gives a random number from 0 up to its argument
   */
  public CharacterDraft random(String name, IntUnaryOperator below) {
    int people = heritages().get(below.applyAsInt(heritages().size()));
    CharGen.Heritage row = requireNonNull(table.heritages().get(people));
    int gender = row.genders().entries().get(below.applyAsInt(row.genders().size())).key();
    CharacterDraft draft =
        withTemplate(
            begin(name, people, gender),
            1 + below.applyAsInt(Math.max(1, row.templates().size() - 1)));
    for (Choice choice : Choice.ALL) {
      draft =
          with(draft, choice, below.applyAsInt(count(draft, choice) + 1))
              .shaded(choice, below.applyAsInt(11) / 10.0);
    }
    return draft;
  }

  /** The maximum that it would start with, by the maximum's id. */
  public int vital(CharacterDraft draft, int id) {
    return CharacterStats.vitalFromAttributes(
        id,
        draft.attributes().get(AttributeId.ENDURANCE - 1),
        draft.attributes().get(AttributeId.SELF - 1));
  }

  public CharacterDraft withStartArea(CharacterDraft draft, int area) {
    return !startAreas(draft).contains(area)
        ? draft
        : new CharacterDraft(
            draft.name(),
            draft.heritage(),
            draft.gender(),
            draft.template(),
            area,
            draft.attributes(),
            draft.skills(),
            draft.places(),
            draft.shades());
  }

  /** Takes a profession's attributes and skills. */
  public CharacterDraft withTemplate(CharacterDraft draft, int place) {
    int index = Math.floorMod(place, heritage(draft).templates().size());
    CharGen.Template template = heritage(draft).templates().get(index);
    List<Integer> training =
        IntStream.range(0, SKILLS)
            .mapToObj(
                id ->
                    skills.skills().get(id) == null
                        ? Training.INACTIVE
                        : template.specializedSkills().contains(id)
                            ? Training.SPECIALIZED
                            : template.trainedSkills().contains(id)
                                ? Training.TRAINED
                                : least(draft, id))
            .toList();
    return draft.built(
        index,
        List.of(
            template.strength(),
            template.endurance(),
            template.quickness(),
            template.coordination(),
            template.focus(),
            template.self()),
        training);
  }

  public int attributeCreditsLeft(CharacterDraft draft) {
    return heritage(draft).attributeCredits()
        - draft.attributes().stream().mapToInt(Integer::intValue).sum();
  }

  public CharacterDraft withAttribute(CharacterDraft draft, int id, int points) {
    int most =
        Math.clamp(
            draft.attributes().get(id - 1) + attributeCreditsLeft(draft),
            LEAST_ATTRIBUTE,
            MOST_ATTRIBUTE);
    return draft.built(
        draft.template(),
        CharacterDraft.with(draft.attributes(), id - 1, Math.clamp(points, LEAST_ATTRIBUTE, most)),
        draft.skills());
  }

  /**
   * The credits for a skill at a level of training. A heritage's own price for specializing is on
   * top of training.
   */
  public int cost(CharacterDraft draft, int id, int training) {
    SkillTable.Skill skill = skills.skills().get(id);
    if (skill == null || training < Training.TRAINED) {
      return 0;
    }
    return heritage(draft).skills().stream()
        .filter(own -> own.skill() == id)
        .findFirst()
        .map(
            own ->
                own.trainedCost() + (training == Training.SPECIALIZED ? own.specializedCost() : 0))
        .orElse(training == Training.SPECIALIZED ? skill.specializedCost() : skill.trainedCost());
  }

  public int skillCreditsLeft(CharacterDraft draft) {
    return heritage(draft).skillCredits()
        - IntStream.range(0, SKILLS).map(id -> cost(draft, id, draft.skills().get(id))).sum();
  }

  /** What costs nothing to train is always trained. */
  private int least(CharacterDraft draft, int id) {
    return cost(draft, id, Training.TRAINED) == 0 ? Training.TRAINED : Training.UNTRAINED;
  }

  public CharacterDraft withTraining(CharacterDraft draft, int id, int training) {
    if (id < 0 || id >= SKILLS || draft.skills().get(id) == Training.INACTIVE) {
      return draft;
    }
    CharacterDraft next =
        draft.built(
            draft.template(),
            draft.attributes(),
            CharacterDraft.with(
                draft.skills(), id, Math.clamp(training, least(draft, id), Training.SPECIALIZED)));
    return skillCreditsLeft(next) < 0 ? draft : next;
  }

  /** How long a choice's list is. */
  public int count(CharacterDraft draft, Choice choice) {
    CharGen.Gender body = body(draft);
    return switch (choice) {
      case SKIN -> 1;
      case EYES -> body.eyes().size();
      case NOSE -> body.noses().size();
      case MOUTH -> body.mouths().size();
      case HAIR_STYLE -> body.hairStyles().size();
      case HAIR_COLOUR -> body.hairColours().size();
      case EYE_COLOUR -> body.eyeColours().size();
      case HEADGEAR, SHIRT, TROUSERS, FOOTWEAR -> gear(draft, choice).size();
      case HEADGEAR_COLOUR, SHIRT_COLOUR, TROUSERS_COLOUR, FOOTWEAR_COLOUR ->
          dyes(draft, Choice.ALL.get(choice.index() - 1)).size();
    };
  }

  /** An index past either end of the list wraps around. */
  public CharacterDraft with(CharacterDraft draft, Choice choice, int place) {
    int none = choice == Choice.HEADGEAR ? 1 : 0;
    return draft.placed(
        choice, Math.floorMod(place + none, Math.max(1, count(draft, choice) + none)) - none);
  }

  private List<CharGen.Gear> gear(CharacterDraft draft, Choice garment) {
    CharGen.Gender body = body(draft);
    return garment == Choice.HEADGEAR
        ? body.headgear()
        : garment == Choice.SHIRT
            ? body.shirts()
            : garment == Choice.TROUSERS ? body.pants() : body.footwear();
  }

  /** The colours on offer that the chosen garment comes in. */
  private List<Integer> dyes(CharacterDraft draft, Choice garment) {
    ClothingTable clothing =
        at(gear(draft, garment), draft.place(garment))
            .map(gear -> records.record(gear.clothingTable(), ClothingTable.class))
            .orElse(null);
    return clothing == null
        ? List.of()
        : body(draft).clothingColours().stream()
            .filter(dye -> clothing.dyes().get(dye) != null)
            .toList();
  }

  /** A colour is sent by its id, and every other choice by its index. */
  private int dye(CharacterDraft draft, Choice garment) {
    List<Integer> dyes = dyes(draft, garment);
    return dyes.isEmpty() ? 0 : dyes.get(draft.place(colourOf(garment)) % dyes.size());
  }

  private static Choice colourOf(Choice garment) {
    return Choice.ALL.get(garment.index() + 1);
  }

  static <T> Optional<T> at(List<T> list, int place) {
    return place >= 0 && place < list.size() ? Optional.of(list.get(place)) : Optional.empty();
  }

  /** Why it cannot be sent yet, or null. */
  public @Nullable String problem(CharacterDraft draft) {
    return draft.name().strip().matches("[A-Za-z][A-Za-z' -]{0,31}")
        ? null
        : "A name has 1 to 32 letters, and may have spaces, hyphens and apostrophes.";
  }

  public Command.Create command(CharacterDraft draft) {
    List<Integer> points = draft.attributes();
    CreationAppearance looks =
        new CreationAppearance(
            draft.place(Choice.EYES),
            draft.place(Choice.NOSE),
            draft.place(Choice.MOUTH),
            draft.place(Choice.HAIR_COLOUR),
            draft.place(Choice.EYE_COLOUR),
            draft.place(Choice.HAIR_STYLE),
            draft.place(Choice.HEADGEAR),
            dye(draft, Choice.HEADGEAR),
            draft.place(Choice.SHIRT),
            dye(draft, Choice.SHIRT),
            draft.place(Choice.TROUSERS),
            dye(draft, Choice.TROUSERS),
            draft.place(Choice.FOOTWEAR),
            dye(draft, Choice.FOOTWEAR),
            draft.shade(Choice.SKIN),
            draft.shade(Choice.HAIR_COLOUR),
            draft.shade(Choice.HEADGEAR_COLOUR),
            draft.shade(Choice.SHIRT_COLOUR),
            draft.shade(Choice.TROUSERS_COLOUR),
            draft.shade(Choice.FOOTWEAR_COLOUR));
    return new Command.Create(
        CreateCharacterCodec.builder()
            .version(1)
            .heritage(draft.heritage())
            .gender(draft.gender())
            .looks(looks)
            .template(draft.template())
            .strength(points.get(0))
            .endurance(points.get(1))
            .quickness(points.get(2))
            .coordination(points.get(3))
            .focus(points.get(4))
            .self(points.get(5))
            .classId(1)
            .skills(draft.skills())
            .name(draft.name().strip())
            .startArea(draft.startArea())
            .build());
  }

  /** The model to show. Some hair styles are another body. */
  public int setup(CharacterDraft draft) {
    return at(body(draft).hairStyles(), draft.place(Choice.HAIR_STYLE))
        .map(CharGen.HairStyle::alternateSetup)
        .filter(setup -> setup != 0)
        .orElse(body(draft).setup());
  }

  /** How that model looks. */
  public ObjDesc look(CharacterDraft draft) {
    CharGen.Gender body = body(draft);
    AppearanceComposer composer = new AppearanceComposer(records, setup(draft), body.basePalette());
    Optional<CharGen.HairStyle> hair = at(body.hairStyles(), draft.place(Choice.HAIR_STYLE));
    composer.add(body.look());
    hair.ifPresent(style -> composer.add(style.look()));
    at(body.eyes(), draft.place(Choice.EYES))
        .ifPresent(
            eyes ->
                composer.add(
                    hair.filter(CharGen.HairStyle::bald).isPresent()
                        ? eyes.baldLook()
                        : eyes.look()));
    at(body.noses(), draft.place(Choice.NOSE)).ifPresent(nose -> composer.add(nose.look()));
    at(body.mouths(), draft.place(Choice.MOUTH)).ifPresent(mouth -> composer.add(mouth.look()));
    Stream<ObjDesc.SubPalette> runs =
        Stream.of(
            new ObjDesc.SubPalette(
                palette(body.skinPalSet(), draft.shade(Choice.SKIN)), 0, SKIN_EIGHTS),
            new ObjDesc.SubPalette(
                palette(
                    at(body.hairColours(), draft.place(Choice.HAIR_COLOUR)).orElse(0),
                    draft.shade(Choice.HAIR_COLOUR)),
                SKIN_EIGHTS,
                RUN_EIGHTS),
            new ObjDesc.SubPalette(
                at(body.eyeColours(), draft.place(Choice.EYE_COLOUR)).orElse(0),
                SKIN_EIGHTS + RUN_EIGHTS,
                RUN_EIGHTS));
    composer.add(
        ObjDesc.of(
            body.basePalette(),
            runs.filter(run -> run.palette() != 0).toList(),
            List.of(),
            List.of()));
    GARMENTS.forEach(
        garment ->
            at(gear(draft, garment), draft.place(garment))
                .ifPresent(
                    gear ->
                        composer.wear(
                            gear.clothingTable(),
                            dye(draft, garment),
                            draft.shade(colourOf(garment)))));
    return composer.look();
  }

  int palette(int set, double shade) {
    PalSet palettes = records.record(set, PalSet.class);
    return palettes != null ? palettes.pick(shade) : 0;
  }
}
