package acrecall.stage.widget;

import acrecall.content.arrays.Ints;
import acrecall.content.records.common.Sphere;
import acrecall.content.records.look.ObjDesc;
import acrecall.content.records.ui.Font;
import acrecall.content.texture.Image;
import acrecall.sim.World;
import acrecall.sim.math.CellTransformView;
import acrecall.stage.assets.ModelPose;
import acrecall.stage.assets.RenderAssetCache;
import acrecall.stage.camera.FrameCamera;
import acrecall.stage.draw.Bitmap;
import acrecall.stage.draw.Colours;
import acrecall.stage.draw.DrawLayer;
import acrecall.stage.draw.DrawList;
import acrecall.stage.draw.Matrices;
import acrecall.stage.draw.Rect;
import acrecall.stage.effects.EffectActor;
import acrecall.stage.effects.EffectActors;
import acrecall.stage.effects.PoseEvaluator;
import acrecall.stage.scene.ModelPreview;
import acrecall.stage.text.ScalableFont;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;

/**
 * The UI's drawing API. It works in UI units from the top left, clips everything that it draws, and
 * allocates nothing.
 */
public final class UiCanvas {
  private static final int ARROW_SIZE = 32;
  private static final Bitmap ARROW = arrowhead();

  private final RenderAssetCache assets;
  private final UiAssets uiAssets;
  private final ModelPreview preview;
  private final PoseEvaluator poses;
  private final FrameCamera frameCamera;
  private final ModelPose modelPose = new ModelPose();
  private final Vector3f centre = new Vector3f();
  private final List<Rect> clips = new ArrayList<>(List.of(new Rect()));
  private final Rect to = new Rect();
  private final Rect from = new Rect();
  private final Rect shown = new Rect();
  private final ScalableFont.GlyphSink glyphSink = this::quad;
  private DrawList list = new DrawList();
  private int depth;
  private float scale = 1;
  private float fraction;

  /** The camera is the one with which the world has just been drawn. */
  public UiCanvas(
      RenderAssetCache assets, UiAssets uiAssets, ModelPreview preview, FrameCamera frameCamera) {
    this.assets = assets;
    this.uiAssets = uiAssets;
    this.preview = preview;
    this.frameCamera = frameCamera;
    poses = new PoseEvaluator(assets.content());
  }

  /** Begins a frame with the given pixels per UI unit. */
  public UiCanvas over(DrawList frame, float pixelsAUnit, float tickFraction) {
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

  public UiAssets uiAssets() {
    return uiAssets;
  }

  /** Narrows the clip, to whole pixels, until {@link #unclip}. */
  public void clip(float x, float y, float width, float height) {
    if (++depth == clips.size()) {
      clips.add(new Rect());
    }
    float left = Math.round(x * scale) / scale;
    float top = Math.round(y * scale) / scale;
    clips
        .get(depth)
        .set(
            left,
            top,
            Math.round((x + width) * scale) / scale,
            Math.round((y + height) * scale) / scale)
        .clip(clips.get(depth - 1));
  }

  public void unclip() {
    depth--;
  }

  public void fill(float x, float y, float width, float height, int colour) {
    quad(to.sized(x, y, width, height), colour, Bitmap.BLANK, from.set(0, 0, 1, 1));
  }

  /** A rectangle's edge, on whole pixels and equally thick on all sides at any scale. */
  public void frame(float x, float y, float width, float height, int colour) {
    float line = Math.max(1, (int) scale) / scale;
    float left = Math.round(x * scale) / scale;
    float top = Math.round(y * scale) / scale;
    float across = Math.round((x + width) * scale) / scale - left;
    float down = Math.round((y + height) * scale) / scale - top;
    fill(left, top, across, line, colour);
    fill(left, top + down - line, across, line, colour);
    fill(left, top + line, line, down - 2 * line, colour);
    fill(left + across - line, top + line, line, down - 2 * line, colour);
  }

  /**
   * A picture at its own size, repeated to fill a rectangle, as retail draws them. The tint
   * multiplies it.
   */
  public void tile(int picture, float x, float y, float width, float height, int tint) {
    quad(
        to.sized(x, y, width, height),
        tint,
        uiAssets.picture(picture),
        from.set(0, 0, width, height));
  }

  /** The colour multiplies it. */
  public void icon(Icon icon, float x, float y, int colour) {
    iconLayer(icon.backing(), 0, x, y, colour);
    iconLayer(icon.underlay(), 0, x, y, colour);
    iconLayer(icon.picture(), icon.tint(), x, y, colour);
    iconLayer(icon.overlay(), icon.tint(), x, y, colour);
    iconLayer(icon.badge(), 0, x, y, colour);
  }

  private void iconLayer(int picture, int tint, float x, float y, int colour) {
    if (picture != 0) {
      Bitmap bitmap = uiAssets.picture(picture, tint);
      quad(
          to.sized(x, y, Widget.ICON_SIZE, Widget.ICON_SIZE),
          colour,
          bitmap,
          from.set(0, 0, bitmap.width(), bitmap.height()));
    }
  }

  /** An arrowhead around a point, which is not clipped. Its direction can have any length but 0. */
  public void arrow(float x, float y, float right, float down, float size, int colour) {
    float length = (float) Math.sqrt(right * right + down * down);
    if (length > 0) {
      list.overlay()
          .addTurned(
              x * scale, y * scale, size * scale, right / length, down / length, colour, ARROW);
    }
  }

  /** White with a black edge, pointing to the right. */
  private static Bitmap arrowhead() {
    int[] pixels = new int[ARROW_SIZE * ARROW_SIZE];
    Arrays.setAll(
        pixels,
        i -> {
          int x = i % ARROW_SIZE;
          int y = i / ARROW_SIZE;
          double aside = Math.abs(y + 0.5 - ARROW_SIZE / 2.0);
          double inside = Math.min((30 - x) * 0.42 - aside, x - 8 + aside * 0.5);
          return Colours.faded(
              Colours.mix(UiColours.BLACK, Colours.WHITE, Math.clamp(inside - 1.5, 0, 1)),
              Math.clamp(inside + 1, 0, 1));
        });
    return Bitmap.of(new Image(ARROW_SIZE, ARROW_SIZE, Ints.wrap(pixels)));
  }

  /** Stretches any part of any bitmap. */
  public void quad(Rect where, int tint, Bitmap bitmap, Rect part) {
    quad(where, tint, bitmap, part, 0);
  }

  private void quad(Rect where, int tint, Bitmap bitmap, Rect part, int layer) {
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
            from,
            layer);
  }

  public float text(FontMetrics font, CharSequence text, float x, float top, int colour) {
    return text(font, text, 0, text.length(), x, top, colour, 0);
  }

  /** One line in the built-in typeface at any size. */
  public void text(ScalableFont font, String text, float x, float baseline, int colour) {
    font.draw(glyphSink, scale, text, 0, text.length(), x, baseline, colour, false);
  }

  /** Draws one line, and says where it ends. An outline of 0 is none. */
  public float text(
      FontMetrics font,
      CharSequence text,
      int start,
      int end,
      float x,
      float top,
      int colour,
      int outline) {
    if (font.builtIn != null) {
      float baseline = top + font.font.baseline();
      if (outline != 0) {
        font.builtIn.draw(glyphSink, scale, text, start, end, x, baseline, outline, true);
      }
      return font.builtIn.draw(glyphSink, scale, text, start, end, x, baseline, colour, false);
    }
    if (outline != 0 && font.font.background() != 0) {
      glyphs(font, text, start, end, x, top, outline, true);
    }
    return font.font.foreground() == 0 ? x : glyphs(font, text, start, end, x, top, colour, false);
  }

  private float glyphs(
      FontMetrics font,
      CharSequence text,
      int start,
      int end,
      float x,
      float top,
      int colour,
      boolean outlines) {
    Bitmap glyphAtlas =
        uiAssets.picture(outlines ? font.font.background() : font.font.foreground());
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
            glyphAtlas,
            from);
      }
      pen += font.advance(text.charAt(i));
    }
    return pen;
  }

  /**
   * An object as it looks and stands now, alone in a rectangle: the paper doll. See {@link
   * ModelPreview#drawDoll}.
   */
  public void doll(
      Rect where, EffectActors actors, World world, int object, float turn, float zoom) {
    EffectActor actor = actors.of(object);
    if (actor != null) {
      boolean posed = poses.of(actor, world, fraction, modelPose);
      preview.drawDoll(
          layerOver(where), actor.renderModel(assets), posed ? modelPose.pose : null, turn, zoom);
    }
  }

  /** A model at rest, as for a character that is being made. */
  public void doll(Rect where, int setup, ObjDesc look, float turn, float zoom) {
    preview.drawDoll(layerOver(where), assets.renderModel(setup, look), null, turn, zoom);
  }

  /** A model preview is not clipped, except by the window. */
  private DrawLayer layerOver(Rect where) {
    return list.addLayer(
        Math.round(where.left * scale),
        Math.round(where.top * scale),
        Math.max(1, Math.round(where.width() * scale)),
        Math.max(1, Math.round(where.height() * scale)),
        false);
  }

  /**
   * Stores where an object is from the camera: to the right, ahead and up. False if no world has
   * been drawn.
   */
  public boolean toView(CellTransformView spot, Vector3f into) {
    frameCamera.toView(frameCamera.fromEye(spot.cell(), into.set(spot.origin())));
    return frameCamera.eye.isSomewhere();
  }

  /**
   * Stores a world object's screen bounds in a rectangle. Returns false if it has no position, or
   * is behind the camera.
   */
  public boolean locate(EffectActors actors, World world, int object, Rect into) {
    EffectActor actor = actors.of(object);
    if (actor == null
        || !world.teleport().showsWorld()
        || !poses.of(actor, world, fraction, modelPose)
        || modelPose.model == null) {
      return false;
    }
    Sphere around = modelPose.model.setup().selectionSphere();
    Matrix4x3f place = frameCamera.fromEye(modelPose.cell, modelPose.place).scale(modelPose.scale);
    frameCamera.toView(Matrices.transformPosition(place, centre.set(around.origin())));
    float units = width() / frameCamera.view.width() / centre.y;
    float radius = around.radius() * modelPose.scale * units;
    into.sized(
        width() / 2 + centre.x * units - radius,
        height() / 2 - centre.z * units - radius,
        2 * radius,
        2 * radius);
    return centre.y > FrameCamera.NEAR_METRES;
  }
}
