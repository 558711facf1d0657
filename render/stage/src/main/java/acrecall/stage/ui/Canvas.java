package acrecall.stage.ui;

import acrecall.content.records.common.Sphere;
import acrecall.content.records.look.ObjDesc;
import acrecall.content.records.ui.Font;
import acrecall.stage.camera.Lens;
import acrecall.stage.draw.Affine;
import acrecall.stage.draw.Bitmap;
import acrecall.stage.draw.DrawList;
import acrecall.stage.draw.Layer;
import acrecall.stage.draw.Rect;
import acrecall.stage.effects.Actor;
import acrecall.stage.effects.Stances;
import acrecall.stage.looks.Stance;
import acrecall.stage.looks.Studio;
import acrecall.stage.scene.Showcase;
import java.util.ArrayList;
import java.util.List;

/**
 * What the interface draws with. It counts in the interface's units from the top left, clips all
 * that it draws, and allocates nothing.
 */
public final class Canvas {
  private final Studio studio;
  private final Artwork artwork;
  private final Showcase showcase;
  private final Stances stances;
  private final Lens lens;
  private final Stance stance = new Stance();
  private final List<Rect> clips = new ArrayList<>(List.of(new Rect()));
  private final Rect to = new Rect();
  private final Rect from = new Rect();
  private final Rect shown = new Rect();
  private DrawList list = new DrawList();
  private int depth;
  private float scale = 1;
  private float fraction;

  /** The lens is the one through which the world has just been drawn. */
  public Canvas(Studio studio, Artwork artwork, Showcase showcase, Lens lens) {
    this.studio = studio;
    this.artwork = artwork;
    this.showcase = showcase;
    this.lens = lens;
    stances = new Stances(studio.content());
  }

  /** Starts on a frame that has so many pixels to a unit. */
  public Canvas over(DrawList frame, float pixelsAUnit, float tickFraction) {
    list = frame;
    scale = pixelsAUnit;
    fraction = tickFraction;
    depth = 0;
    clips.getFirst().set(0, 0, width(), height());
    return this;
  }

  public float width() {
    return list.width() / scale;
  }

  public float height() {
    return list.height() / scale;
  }

  public Artwork artwork() {
    return artwork;
  }

  /** Narrows the clip until {@link #unclip}. */
  public void clip(float x, float y, float width, float height) {
    if (++depth == clips.size()) {
      clips.add(new Rect());
    }
    clips.get(depth).sized(x, y, width, height).clip(clips.get(depth - 1));
  }

  public void unclip() {
    depth--;
  }

  public void fill(float x, float y, float width, float height, int colour) {
    quad(to.sized(x, y, width, height), colour, Bitmap.BLANK, from.set(0, 0, 1, 1));
  }

  /**
   * A picture at its own size, repeated to fill a rectangle, as retail draws them. The tint
   * multiplies it.
   */
  public void tile(int picture, float x, float y, float width, float height, int tint) {
    quad(
        to.sized(x, y, width, height),
        tint,
        artwork.picture(picture),
        from.set(0, 0, width, height));
  }

  public void stretch(int picture, float x, float y, float width, float height, int tint) {
    Bitmap bitmap = artwork.picture(picture);
    quad(
        to.sized(x, y, width, height),
        tint,
        bitmap,
        from.set(0, 0, bitmap.width(), bitmap.height()));
  }

  /** Stretches any part of any bitmap. */
  public void quad(Rect where, int tint, Bitmap bitmap, Rect part) {
    if (shown.set(where).clip(clips.get(depth)).isEmpty()) {
      return;
    }
    float across = part.width() / where.width();
    float down = part.height() / where.height();
    from.sized(
        part.left + (shown.left - where.left) * across,
        part.top + (shown.top - where.top) * down,
        shown.width() * across,
        shown.height() * down);
    list.overlay()
        .add(
            shown.set(
                shown.left * scale, shown.top * scale, shown.right * scale, shown.bottom * scale),
            tint,
            bitmap,
            from);
  }

  public float text(Lettering font, CharSequence text, float x, float top, int colour) {
    return text(font, text, 0, text.length(), x, top, colour, 0);
  }

  /** Draws one line, and says where it ends. An outline of 0 is none. */
  public float text(
      Lettering font,
      CharSequence text,
      int start,
      int end,
      float x,
      float top,
      int colour,
      int outline) {
    if (outline != 0 && font.font.background() != 0) {
      glyphs(font, text, start, end, x, top, outline, true);
    }
    return font.font.foreground() == 0 ? x : glyphs(font, text, start, end, x, top, colour, false);
  }

  private float glyphs(
      Lettering font,
      CharSequence text,
      int start,
      int end,
      float x,
      float top,
      int colour,
      boolean outlines) {
    Bitmap sheet = artwork.picture(outlines ? font.font.background() : font.font.foreground());
    float wider = outlines ? font.font.borderX() : 0f;
    float taller = outlines ? font.font.borderY() : 0f;
    float pen = x;
    for (int i = start; i < end; i++) {
      Font.Glyph glyph = font.glyph(text.charAt(i));
      if (text.charAt(i) > ' ') {
        from.sized(
            glyph.x() - wider,
            glyph.y() - taller,
            glyph.width() + 2 * wider,
            glyph.height() + 2 * taller);
        quad(
            to.sized(
                pen + glyph.before() - wider,
                top + glyph.above() - taller,
                from.width(),
                from.height()),
            colour,
            sheet,
            from);
      }
      pen += font.advance(text.charAt(i));
    }
    return pen;
  }

  /**
   * An object as it looks and stands now, alone in a rectangle: the paper doll. See {@link
   * Showcase#drawDoll}.
   */
  public void doll(Rect where, Desk desk, int object, float turn, float zoom) {
    Actor actor = desk.troupe().of(object);
    if (actor != null) {
      boolean posed = stances.of(actor, desk.world(), fraction, stance);
      showcase.drawDoll(
          layerOver(where), actor.costume(studio), posed ? stance.pose : null, turn, zoom);
    }
  }

  /** A model at rest, as for a character that is being made. */
  public void doll(Rect where, int setup, ObjDesc look, float turn, float zoom) {
    showcase.drawDoll(layerOver(where), studio.costume(setup, look), null, turn, zoom);
  }

  /** A doll is not clipped, except by the window. */
  private Layer layerOver(Rect where) {
    return list.addLayer(
        Math.round(where.left * scale),
        Math.round(where.top * scale),
        Math.max(1, Math.round(where.width() * scale)),
        Math.max(1, Math.round(where.height() * scale)),
        false);
  }

  /**
   * Puts the square around an object of the world into a rectangle. False if it is nowhere, or
   * behind the eye.
   */
  public boolean locate(Desk desk, int object, Rect into) {
    Actor actor = desk.troupe().of(object);
    if (actor == null
        || !desk.world().teleport().showsWorld()
        || !stances.of(actor, desk.world(), fraction, stance)
        || stance.model == null) {
      return false;
    }
    Sphere around = stance.model.setup().selectionSphere();
    Affine place = lens.fromEye(stance.cell, stance.place).scaled(stance.scale);
    float x = place.point(0, around.origin());
    float y = place.point(1, around.origin());
    float z = place.point(2, around.origin());
    float units = width() / lens.view.width() / lens.along(1, x, y, z);
    float radius = around.radius() * stance.scale * units;
    into.sized(
        width() / 2 + lens.along(0, x, y, z) * units - radius,
        height() / 2 - lens.along(2, x, y, z) * units - radius,
        2 * radius,
        2 * radius);
    return lens.along(1, x, y, z) > Lens.NEAR_METRES;
  }
}
