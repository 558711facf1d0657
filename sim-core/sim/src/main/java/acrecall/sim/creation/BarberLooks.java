package acrecall.sim.creation;

import static acrecall.sim.creation.CreationRules.at;

import acrecall.content.records.look.ObjDesc;
import acrecall.content.records.look.PalSet;
import acrecall.content.records.rules.CharGen;
import acrecall.protocol.character.BarberAppearance;
import acrecall.sim.creation.CharacterDraft.Choice;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Converts between a barber's look, which is ids of records, and the choices of character creation.
 */
public record BarberLooks(CreationRules rules) {
  /** What a barber can change. */
  public static final List<Choice> CHOICES =
      List.of(
          Choice.SKIN,
          Choice.EYES,
          Choice.NOSE,
          Choice.MOUTH,
          Choice.HAIR_STYLE,
          Choice.HAIR_COLOUR,
          Choice.EYE_COLOUR);

  private static final ObjDesc.TextureChange NO_TEXTURE = new ObjDesc.TextureChange(0, 0, 0);

  /** A feature that the table lacks becomes the first of its list. */
  public CharacterDraft draftOf(BarberAppearance look, int heritage, int gender) {
    CharacterDraft draft = rules.begin("", heritage, gender);
    CharGen.Gender body = rules.body(draft);
    int hairColour =
        indexOf(body.hairColours(), set -> palettesOf(set).contains(look.hairPalette()));
    return draft
        .placed(Choice.HAIR_STYLE, indexOf(body.hairStyles(), style -> isStyleOf(look, style)))
        .placed(
            Choice.EYES,
            indexOf(
                body.eyes(),
                eyes ->
                    paints(eyes.look(), look.eyesTexture())
                        || paints(eyes.baldLook(), look.eyesTexture())))
        .placed(Choice.NOSE, indexOf(body.noses(), nose -> paints(nose.look(), look.noseTexture())))
        .placed(
            Choice.MOUTH,
            indexOf(body.mouths(), mouth -> paints(mouth.look(), look.mouthTexture())))
        .placed(Choice.EYE_COLOUR, Math.max(0, body.eyeColours().indexOf(look.eyesPalette())))
        .placed(Choice.HAIR_COLOUR, hairColour)
        .shaded(
            Choice.HAIR_COLOUR,
            shadeOf(at(body.hairColours(), hairColour).orElse(0), look.hairPalette()))
        .shaded(Choice.SKIN, shadeOf(body.skinPalSet(), look.skinPalette()));
  }

  /**
   * The heritage's own options stay as they were, and so does the model unless the hair style
   * changes.
   */
  public BarberAppearance lookOf(CharacterDraft draft, BarberAppearance was) {
    CharGen.Gender body = rules.body(draft);
    Optional<CharGen.HairStyle> style = at(body.hairStyles(), draft.place(Choice.HAIR_STYLE));
    boolean bald = style.filter(CharGen.HairStyle::bald).isPresent();
    ObjDesc.TextureChange hair = textureOf(style.map(CharGen.HairStyle::look));
    ObjDesc.TextureChange eyes =
        textureOf(
            at(body.eyes(), draft.place(Choice.EYES))
                .map(pair -> bald ? pair.baldLook() : pair.look()));
    ObjDesc.TextureChange nose =
        textureOf(at(body.noses(), draft.place(Choice.NOSE)).map(CharGen.Feature::look));
    ObjDesc.TextureChange mouth =
        textureOf(at(body.mouths(), draft.place(Choice.MOUTH)).map(CharGen.Feature::look));
    return new BarberAppearance(
        body.basePalette(),
        style.map(BarberLooks::headOf).orElse(0),
        hair.newTexture(),
        hair.oldTexture(),
        eyes.newTexture(),
        eyes.oldTexture(),
        nose.newTexture(),
        nose.oldTexture(),
        mouth.newTexture(),
        mouth.oldTexture(),
        rules.palette(body.skinPalSet(), draft.shade(Choice.SKIN)),
        rules.palette(
            at(body.hairColours(), draft.place(Choice.HAIR_COLOUR)).orElse(0),
            draft.shade(Choice.HAIR_COLOUR)),
        at(body.eyeColours(), draft.place(Choice.EYE_COLOUR)).orElse(0),
        style.filter(each -> isStyleOf(was, each) && each.alternateSetup() == 0).isPresent()
            ? was.setup()
            : rules.setup(draft),
        was.firstOption(),
        was.secondOption());
  }

  private static boolean isStyleOf(BarberAppearance look, CharGen.HairStyle style) {
    return headOf(style) == look.head()
        && textureOf(Optional.of(style.look())).newTexture() == look.hairTexture()
        && (style.alternateSetup() == 0 || style.alternateSetup() == look.setup());
  }

  /** A style that changes several parts, as a Gear Knight's does, has no one head. */
  private static int headOf(CharGen.HairStyle style) {
    return style.look().partChanges().size() == 1
        ? style.look().partChanges().getFirst().gfxObj()
        : 0;
  }

  private static ObjDesc.TextureChange textureOf(Optional<ObjDesc> look) {
    return look.flatMap(changes -> changes.textureChanges().stream().findFirst())
        .orElse(NO_TEXTURE);
  }

  private static boolean paints(ObjDesc look, int texture) {
    return textureOf(Optional.of(look)).newTexture() == texture;
  }

  private double shadeOf(int set, int palette) {
    List<Integer> palettes = palettesOf(set);
    return (Math.max(0, palettes.indexOf(palette)) + 0.5) / Math.max(1, palettes.size());
  }

  private List<Integer> palettesOf(int set) {
    PalSet palettes = rules.records().record(set, PalSet.class);
    return palettes != null ? palettes.palettes() : List.of();
  }

  private static <T> int indexOf(List<T> choices, Predicate<T> wanted) {
    return IntStream.range(0, choices.size())
        .filter(index -> wanted.test(choices.get(index)))
        .findFirst()
        .orElse(0);
  }
}
