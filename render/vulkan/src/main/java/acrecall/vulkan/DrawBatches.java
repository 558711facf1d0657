package acrecall.vulkan;

import static java.util.Objects.requireNonNull;

import acrecall.content.texture.Material;
import acrecall.stage.draw.Bitmap;
import acrecall.stage.draw.DrawLayer;
import acrecall.stage.draw.DrawList;
import acrecall.stage.draw.QuadBatch;
import acrecall.stage.draw.RenderPass;
import acrecall.stage.draw.ShaderDataBuffer;
import acrecall.stage.draw.SubMesh;
import acrecall.stage.draw.Texture;
import acrecall.stage.draw.UvTransform;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Converts a draw list to shader data and indirect draw calls: one call per pass or, when paged,
 * one per run of a pass on one texture page. The translucent pass also has a call for each run that
 * writes depth.
 */
final class DrawBatches {
  // The words of a call.
  static final int LAYER = 0;
  static final int PASS = 1;
  static final int PAGE = 2;
  static final int DETAIL_PAGE = 3;
  static final int ALPHA_TESTED = 4;
  static final int FIRST_COMMAND = 5;
  static final int COMMAND_COUNT = 6;
  static final int CALL_WORDS = 7;

  static final int COMMAND_WORDS = 5;

  private static final int SURFACE_WORDS = 16;

  private static final int ANY_PAGE = -1;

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

  final ShaderDataBuffer views = new ShaderDataBuffer();
  final ShaderDataBuffer instanceRefs = new ShaderDataBuffer();
  final ShaderDataBuffer surfaces = new ShaderDataBuffer();
  final ShaderDataBuffer quads = new ShaderDataBuffer();
  final ShaderDataBuffer commands = new ShaderDataBuffer();
  final ShaderDataBuffer calls = new ShaderDataBuffer();

  private final ShaderDataBuffer runOrder = new ShaderDataBuffer();
  private final ShaderDataBuffer resizedRuns = new ShaderDataBuffer();
  private final List<@Nullable Texture> runTextures = new ArrayList<>();
  private final GeometryArena arena;
  private final TexturePages pages;
  private final boolean bindless;
  private final boolean standardTextures;

  DrawBatches(GeometryArena arena, TexturePages pages, boolean bindless, boolean standardTextures) {
    this.standardTextures = standardTextures;
    this.arena = arena;
    this.pages = pages;
    this.bindless = bindless;
  }

  /** Also uploads whatever the list needs and the device lacks. */
  void load(DrawList list) {
    views.clear();
    instanceRefs.clear();
    surfaces.clear();
    quads.clear();
    commands.clear();
    calls.clear();
    for (int layer = 0; layer < list.layers(); layer++) {
      load(list.layer(layer), layer);
    }
    load(list.overlay());
  }

  /** Uploads what a submesh needs at any distance. */
  void preload(SubMesh subMesh) {
    arena.offsetOf(subMesh.mesh());
    Texture texture = subMesh.texture();
    locationOf(texture != null && texture.isOnDemand() ? texture.standard() : texture);
    locationOf(detailOf(subMesh));
  }

  private void load(DrawLayer layer, int number) {
    layer.writeView(views);
    orderRuns(layer);
    int first = 0;
    int count = 0;
    int page = ANY_PAGE;
    int detailPage = ANY_PAGE;
    for (int i = 0; i < runOrder.size(); i++) {
      int run = runOrder.get(i);
      Texture texture = runTextures.get(run);
      int wanted = pageOf(texture);
      int wantedDetail = pageOf(detailOf(layer.subMesh(run)));
      if (count > 0
          && (layer.pass(run) != layer.pass(first)
              || isBlendedCutOut(layer, run) != isBlendedCutOut(layer, first)
              || differ(page, wanted)
              || differ(detailPage, wantedDetail)
              || count == MOST_COMMANDS_A_CALL)) {
        call(layer, number, first, count, page, detailPage);
        count = 0;
        page = ANY_PAGE;
        detailPage = ANY_PAGE;
      }
      first = count++ == 0 ? run : first;
      page = Math.max(page, wanted);
      detailPage = Math.max(detailPage, wantedDetail);
      command(layer, run, texture);
    }
    if (count > 0) {
      call(layer, number, first, count, page, detailPage);
    }
  }

  /**
   * A layer sorts what is opaque by the size of its standard texture. Those that are drawn at
   * another size go to the end of their pass, by that size, so that the page changes seldom.
   */
  private void orderRuns(DrawLayer layer) {
    runOrder.clear();
    runTextures.clear();
    for (int run = 0; run < layer.runs(); run++) {
      RenderPass pass = layer.pass(run);
      Texture texture = layer.texture(run);
      runTextures.add(texture);
      if (texture != null
          && drawn(texture).side() != texture.standard().side()
          && (pass == RenderPass.OPAQUE || pass == RenderPass.CUT_OUT)) {
        resizedRuns.add(run);
      } else {
        runOrder.add(run);
      }
      if (run + 1 == layer.runs() || layer.pass(run + 1) != pass) {
        addResizedRuns();
      }
    }
  }

  private void addResizedRuns() {
    for (int side = Texture.LEAST_SIDE; side <= Texture.MOST_SIDE; side *= 2) {
      for (int i = 0; i < resizedRuns.size(); i++) {
        if (requireNonNull(runTextures.get(resizedRuns.get(i))).side() == side) {
          runOrder.add(resizedRuns.get(i));
        }
      }
    }
    resizedRuns.clear();
  }

  private static boolean isBlendedCutOut(DrawLayer layer, int run) {
    return layer.pass(run) == RenderPass.TRANSLUCENT
        && layer.subMesh(run).material().alphaTest() > 0;
  }

  private static @Nullable Texture detailOf(SubMesh subMesh) {
    return subMesh.detail() == null ? null : subMesh.detail().texture();
  }

  private Texture drawn(Texture texture) {
    return standardTextures ? texture.standard() : texture;
  }

  private int locationOf(@Nullable Texture texture) {
    return texture == null ? 0 : pages.locationOf(drawn(texture));
  }

  private int pageOf(@Nullable Texture texture) {
    return texture == null || bindless ? ANY_PAGE : locationOf(texture) >>> 16;
  }

  private static boolean differ(int page, int other) {
    return page != ANY_PAGE && other != ANY_PAGE && page != other;
  }

  private void call(
      DrawLayer layer, int number, int firstRun, int count, int page, int detailPage) {
    calls
        .add(number)
        .add(layer.pass(firstRun).number())
        .add(Math.max(page, 0))
        .add(Math.max(detailPage, 0))
        .add(isBlendedCutOut(layer, firstRun) ? 1 : 0)
        .add(commands.size() / COMMAND_WORDS - count)
        .add(count);
  }

  private void command(DrawLayer layer, int run, @Nullable Texture texture) {
    SubMesh subMesh = layer.subMesh(run);
    int offset = arena.offsetOf(subMesh.mesh());
    int instances = layer.instances(run);
    commands
        .add(subMesh.indexCount())
        .add(instances)
        .add(offset / 4 + subMesh.mesh().indicesAt() + subMesh.firstIndex())
        .add(offset / GeometryArena.UNIT_BYTES)
        .add(instanceRefs.size() / 2);
    int surfaceIndex = surfaces.size() / SURFACE_WORDS;
    for (int instance = 0; instance < instances; instance++) {
      instanceRefs.add(layer.item(run, instance)).add(surfaceIndex);
    }
    UvTransform area = subMesh.area();
    Material material = subMesh.material();
    surfaces.addFloat(area.u()).addFloat(area.v()).addFloat(area.scaleU()).addFloat(area.scaleV());
    surfaces
        .add(material.colour())
        .add(locationOf(texture))
        .add(flagsOf(subMesh))
        .add(offset / 4 + subMesh.mesh().wordsAt());
    surfaces
        .addFloat(material.opacity())
        .addFloat(material.luminosity())
        .addFloat(material.diffuse());
    surfaces.addFloat(texture == null ? 0 : 0.5f / drawn(texture).side());
    surfaces
        .add(locationOf(detailOf(subMesh)))
        .addFloat(subMesh.detail() == null ? 0 : subMesh.detail().tiling())
        .add(0)
        .add(0);
  }

  private static int flagsOf(SubMesh subMesh) {
    Material material = subMesh.material();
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
        | (subMesh.texture() != null ? TEXTURED : 0)
        | (subMesh.wraps() ? WRAPS : 0)
        | (material.isFogged() ? FOGGED : 0)
        | (material.alphaTest() << 8);
  }

  private void load(QuadBatch overlay) {
    for (int quad = 0; quad < overlay.size(); quad++) {
      Bitmap bitmap = overlay.bitmap(quad);
      for (int i = 0; i < QuadBatch.WORDS - 1; i++) {
        quads.add(overlay.word(quad, i));
      }
      quads.add(
          overlay.word(quad, QuadBatch.WORDS - 1)
              | (bitmap.format() == Bitmap.Format.COVERAGE ? COVERAGE : 0));
      quads.add(arena.offsetOf(bitmap) / 4).add(bitmap.width() | (bitmap.height() << 16));
    }
  }
}
