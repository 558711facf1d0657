package acrecall.vulkan;

import acrecall.content.paint.Material;
import acrecall.stage.draw.Bitmap;
import acrecall.stage.draw.DrawList;
import acrecall.stage.draw.Layer;
import acrecall.stage.draw.Overlay;
import acrecall.stage.draw.Pass;
import acrecall.stage.draw.Patch;
import acrecall.stage.draw.Piece;
import acrecall.stage.draw.Texture;
import acrecall.stage.draw.Words;

/**
 * A draw list as the numbers that the shaders read, and as calls: one for each pass, or paged, for
 * each run of it on one page.
 */
final class Batches {
  /** A call has its layer, pass, page, first command and count of commands. */
  static final int CALL_WORDS = 5;

  static final int COMMAND_WORDS = 5;

  private static final int PAINT_WORDS = 12;

  /** The least that any device with multi-draw indirect allows. */
  private static final int MOST_COMMANDS_A_CALL = 65535;

  // As in prelude.glsl.
  private static final int TEXTURED = 1;
  private static final int WRAPS = 2;
  private static final int FOGGED = 4;
  private static final int BY_ALPHA = 8;
  private static final int INVERSE = 16;
  private static final int ADDED = 32;
  private static final int COVERAGE = 2;

  final Words views = new Words();
  final Words uses = new Words();
  final Words paints = new Words();
  final Words quads = new Words();
  final Words commands = new Words();
  final Words calls = new Words();

  private final Arena arena;
  private final Pages pages;
  private final boolean bindless;

  Batches(Arena arena, Pages pages, boolean bindless) {
    this.arena = arena;
    this.pages = pages;
    this.bindless = bindless;
  }

  /** Also uploads whatever the list needs and the device lacks. */
  void load(DrawList list) {
    views.clear();
    uses.clear();
    paints.clear();
    quads.clear();
    commands.clear();
    calls.clear();
    for (int layer = 0; layer < list.layers(); layer++) {
      load(list.layer(layer), layer);
    }
    load(list.overlay());
  }

  private void load(Layer layer, int number) {
    layer.writeView(views);
    int first = 0;
    int page = -1;
    for (int run = 0; run < layer.runs(); run++) {
      Texture texture = layer.piece(run).texture();
      int place = texture == null ? 0 : pages.placeOf(texture);
      int wanted = texture == null || bindless ? -1 : place >>> 16;
      if (layer.pass(run) != layer.pass(first)
          || (page >= 0 && wanted >= 0 && wanted != page)
          || run - first == MOST_COMMANDS_A_CALL) {
        call(number, layer.pass(first), page, run - first);
        first = run;
        page = -1;
      }
      page = Math.max(page, wanted);
      command(layer, run, place);
    }
    if (layer.runs() > 0) {
      call(number, layer.pass(first), page, layer.runs() - first);
    }
  }

  private void call(int layer, Pass pass, int page, int count) {
    calls
        .add(layer)
        .add(pass.number())
        .add(Math.max(page, 0))
        .add(commands.size() / COMMAND_WORDS - count)
        .add(count);
  }

  private void command(Layer layer, int run, int place) {
    Piece piece = layer.piece(run);
    int offset = arena.offsetOf(piece.mesh());
    int instances = layer.instances(run);
    commands
        .add(piece.indexCount())
        .add(instances)
        .add(offset / 4 + piece.mesh().indicesAt() + piece.firstIndex())
        .add(offset / Arena.UNIT_BYTES)
        .add(uses.size() / 2);
    int paint = paints.size() / PAINT_WORDS;
    for (int instance = 0; instance < instances; instance++) {
      uses.add(layer.item(run, instance)).add(paint);
    }
    Patch area = piece.area();
    Material material = piece.material();
    paints.addFloat(area.u()).addFloat(area.v()).addFloat(area.scaleU()).addFloat(area.scaleV());
    paints
        .add(material.colour())
        .add(place)
        .add(flagsOf(piece))
        .add(offset / 4 + piece.mesh().wordsAt());
    paints
        .addFloat(material.opacity())
        .addFloat(material.luminosity())
        .addFloat(material.diffuse());
    paints.addFloat(piece.texture() == null ? 0 : 0.5f / piece.texture().side());
  }

  private static int flagsOf(Piece piece) {
    Material material = piece.material();
    int blending =
        switch (material.blending()) {
          case OPAQUE -> 0;
          case ALPHA -> BY_ALPHA;
          case INVERSE_ALPHA -> BY_ALPHA | INVERSE;
          case ADD -> ADDED;
          case ADD_BY_ALPHA -> ADDED | BY_ALPHA;
          case ADD_BY_INVERSE_ALPHA -> ADDED | BY_ALPHA | INVERSE;
        };
    return blending
        | (piece.texture() != null ? TEXTURED : 0)
        | (piece.wraps() ? WRAPS : 0)
        | (material.isFogged() ? FOGGED : 0)
        | (material.alphaTest() << 8);
  }

  private void load(Overlay overlay) {
    for (int quad = 0; quad < overlay.size(); quad++) {
      Bitmap bitmap = overlay.bitmap(quad);
      for (int i = 0; i < Overlay.WORDS - 1; i++) {
        quads.add(overlay.word(quad, i));
      }
      quads.add(
          overlay.word(quad, Overlay.WORDS - 1)
              | (bitmap.format() == Bitmap.Format.COVERAGE ? COVERAGE : 0));
      quads.add(arena.offsetOf(bitmap) / 4).add(bitmap.width() | (bitmap.height() << 16));
    }
  }
}
