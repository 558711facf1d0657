package acrecall.sandbox.play;

import static java.util.Objects.requireNonNull;

import acrecall.content.records.look.ObjDesc;
import acrecall.content.records.rules.CharGen;
import acrecall.protocol.character.BarberAppearance;
import acrecall.protocol.character.BarberMessage;
import acrecall.protocol.login.CreationAppearance;
import acrecall.protocol.login.CreationAppearanceCodec;
import acrecall.sandbox.world.AppearanceBuilder;
import acrecall.sandbox.world.ServerPlayer;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Changes a player's face and hair. As on ACE, a look that the creation table does not offer is
 * ignored.
 */
final class BarberHandler {
  private static final int SHADES = 64;

  private final Set<ServerPlayer> open = new HashSet<>();

  void open(ServerPlayer player) {
    open.add(player);
    CreationAppearance looks = requireNonNull(player.entity.looks);
    CharGen.Gender body = AppearanceBuilder.choices(player.entity.setup);
    ObjDesc hair = body.hairStyles().get(looks.hairStyle()).look();
    ObjDesc.TextureChange scalp = textureOf(hair);
    ObjDesc.TextureChange eyes = textureOf(body.eyes().get(looks.eyes()).look());
    ObjDesc.TextureChange nose = textureOf(body.noses().get(looks.nose()).look());
    ObjDesc.TextureChange mouth = textureOf(body.mouths().get(looks.mouth()).look());
    player.send(
        new BarberMessage.BarberOpens(
            new BarberAppearance(
                body.basePalette(),
                headOf(hair),
                scalp.newTexture(),
                scalp.oldTexture(),
                eyes.newTexture(),
                eyes.oldTexture(),
                nose.newTexture(),
                nose.oldTexture(),
                mouth.newTexture(),
                mouth.oldTexture(),
                AppearanceBuilder.shade(body.skinPalSet(), looks.skinShade()),
                AppearanceBuilder.shade(
                    body.hairColours().get(looks.hairColor()), looks.hairShade()),
                body.eyeColours().get(looks.eyeColor()),
                player.entity.setup,
                0,
                0)));
  }

  void finish(ServerPlayer player, BarberAppearance chosen) {
    CharGen.Gender body = AppearanceBuilder.choices(player.entity.setup);
    int style =
        indexOf(
            body.hairStyles(),
            each ->
                headOf(each.look()) == chosen.head()
                    && textureOf(each.look()).newTexture() == chosen.hairTexture());
    int eyes =
        indexOf(
            body.eyes(),
            each ->
                Stream.of(each.look(), each.baldLook())
                    .anyMatch(look -> textureOf(look).newTexture() == chosen.eyesTexture()));
    int nose =
        indexOf(body.noses(), each -> textureOf(each.look()).newTexture() == chosen.noseTexture());
    int mouth =
        indexOf(
            body.mouths(), each -> textureOf(each.look()).newTexture() == chosen.mouthTexture());
    int colour = indexOf(body.hairColours(), set -> shadeOf(set, chosen.hairPalette()) >= 0);
    int iris = body.eyeColours().indexOf(chosen.eyesPalette());
    double skin = shadeOf(body.skinPalSet(), chosen.skinPalette());
    if (!open.remove(player)
        || skin < 0
        || IntStream.of(style, eyes, nose, mouth, colour, iris).anyMatch(index -> index < 0)) {
      return;
    }
    player.entity.looks =
        CreationAppearanceCodec.builder(requireNonNull(player.entity.looks))
            .hairStyle(style)
            .eyes(eyes)
            .nose(nose)
            .mouth(mouth)
            .hairColor(colour)
            .eyeColor(iris)
            .skinShade(skin)
            .hairShade(shadeOf(body.hairColours().get(colour), chosen.hairPalette()))
            .build();
    player.broadcast(player.entity.appearance());
  }

  /** -1 if the set lacks the palette. */
  private static double shadeOf(int set, int palette) {
    return IntStream.rangeClosed(0, SHADES)
        .mapToDouble(step -> step / (double) SHADES)
        .filter(shade -> AppearanceBuilder.shade(set, shade) == palette)
        .findFirst()
        .orElse(-1);
  }

  private static <T> int indexOf(List<T> choices, Predicate<T> wanted) {
    return IntStream.range(0, choices.size())
        .filter(index -> wanted.test(choices.get(index)))
        .findFirst()
        .orElse(-1);
  }

  private static int headOf(ObjDesc hair) {
    return hair.partChanges().isEmpty() ? 0 : hair.partChanges().getFirst().gfxObj();
  }

  private static ObjDesc.TextureChange textureOf(ObjDesc look) {
    return look.textureChanges().stream().findFirst().orElse(new ObjDesc.TextureChange(0, 0, 0));
  }
}
