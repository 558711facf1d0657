package acrecall.content.texture;

import acrecall.codec.annotations.Bits;
import acrecall.codec.annotations.DataId;
import acrecall.codec.annotations.Named;
import acrecall.codec.wire.Wire;
import acrecall.content.records.RecordSource;
import acrecall.content.records.look.RenderSurface;
import acrecall.content.records.look.Surface;
import java.util.Objects;

/**
 * How a surface is drawn.
 *
 * @param texture 0 for a plain colour
 * @param palette its picture's base palette, or 0
 * @param colour 0xAARRGGBB; white under a texture
 * @param opacity multiplies the alpha of the colour or the texture
 * @param alphaTest pixels with less alpha than this are not drawn
 */
@Wire
public record Material(
    @Named(Surface.Mode.class) int mode,
    @DataId int texture,
    @DataId int palette,
    @Bits int colour,
    float opacity,
    float luminosity,
    float diffuse,
    int alphaTest) {
  /** Some of retail's surfaces have a translucency without the mode, which the game then sets. */
  private static final float LEAST_TRANSLUCENCY = 0.0002f;

  private static final int INDEXED_ALPHA_TEST = 100;
  private static final int OTHER_ALPHA_TEST = 200;

  /** The blend mode. */
  public enum Blending {
    OPAQUE,
    ALPHA,
    INVERSE_ALPHA,
    /** Added as it is. */
    ADD,
    ADD_BY_ALPHA,
    ADD_BY_INVERSE_ALPHA
  }

  public static Material of(Surface surface, RecordSource records) {
    int texture = Objects.requireNonNullElse(surface.texture(), 0);
    RenderSurface picture = TextureLookup.picture(records, texture, false);
    Integer ownPalette = picture == null ? null : picture.palette();
    int mode =
        surface.mode()
            | (surface.translucency() > LEAST_TRANSLUCENCY ? Surface.Mode.TRANSLUCENT : 0);
    boolean translucent = (mode & Surface.Mode.TRANSLUCENT) != 0;
    boolean tested = (mode & Surface.Mode.CUT_OUT) != 0 && !translucent;
    return new Material(
        mode,
        texture,
        ownPalette != null ? ownPalette : Objects.requireNonNullElse(surface.palette(), 0),
        Objects.requireNonNullElse(surface.colour(), 0xFFFFFFFF),
        translucent ? 1 - StrictMath.clamp(surface.translucency(), 0, 1) : 1,
        surface.luminosity(),
        surface.diffuse(),
        !tested ? 0 : ownPalette != null ? INDEXED_ALPHA_TEST : OTHER_ALPHA_TEST);
  }

  public Blending blending() {
    // Retail's clouds are such a surface, and darken the sky although they are marked additive.
    if (has(Surface.Mode.TRANSLUCENT) && cutsOut()) {
      return Blending.ALPHA;
    }
    boolean additive = has(Surface.Mode.ADDITIVE);
    if (has(Surface.Mode.ALPHA)) {
      return additive ? Blending.ADD_BY_ALPHA : Blending.ALPHA;
    }
    if (has(Surface.Mode.INVERSE_ALPHA)) {
      return additive ? Blending.ADD_BY_INVERSE_ALPHA : Blending.INVERSE_ALPHA;
    }
    return additive
        ? Blending.ADD
        : has(Surface.Mode.TRANSLUCENT) ? Blending.ALPHA : Blending.OPAQUE;
  }

  public boolean cutsOut() {
    return has(Surface.Mode.CUT_OUT);
  }

  /** Fog would brighten what is added, so it gets none. */
  public boolean isFogged() {
    return !has(Surface.Mode.ADDITIVE);
  }

  private boolean has(int modes) {
    return (mode & modes) != 0;
  }
}
