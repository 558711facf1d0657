package acrecall.vulkan;

import static acrecall.vulkan.PreparedSubMesh.ANY_PAGE;

import acrecall.stage.draw.Bitmap;
import acrecall.stage.draw.DrawLayer;
import acrecall.stage.draw.DrawList;
import acrecall.stage.draw.QuadBatch;
import acrecall.stage.draw.RenderPass;
import acrecall.stage.draw.ShaderDataBuffer;
import acrecall.stage.draw.SubMesh;
import acrecall.stage.draw.Texture;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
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

  /** Several times the submeshes of a crowded frame. Past it the cache starts again. */
  private static final int MOST_PREPARED = 1 << 15;

  /** The least that any device with multi-draw indirect allows. */
  private static final int MOST_COMMANDS_A_CALL = 65535;

  // As in prelude.glsl.
  private static final int COVERAGE = 2;

  final ShaderDataBuffer views = new ShaderDataBuffer();
  final ShaderDataBuffer instanceRefs = new ShaderDataBuffer();
  final ShaderDataBuffer surfaces = new ShaderDataBuffer();
  final ShaderDataBuffer quads = new ShaderDataBuffer();
  final ShaderDataBuffer commands = new ShaderDataBuffer();
  final ShaderDataBuffer calls = new ShaderDataBuffer();

  private final ShaderDataBuffer runOrder = new ShaderDataBuffer();
  private final ShaderDataBuffer resizedRuns = new ShaderDataBuffer();
  private final List<PreparedSubMesh> runs = new ArrayList<>();
  private final Long2ObjectOpenHashMap<PreparedSubMesh> prepared = new Long2ObjectOpenHashMap<>();
  private final FramesInFlight framesInFlight;
  private final GeometryArena arena;
  private final TexturePages pages;
  private final boolean bindless;
  private final boolean standardTextures;

  DrawBatches(
      FramesInFlight framesInFlight,
      GeometryArena arena,
      TexturePages pages,
      boolean bindless,
      boolean standardTextures) {
    this.framesInFlight = framesInFlight;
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
    if (prepared.size() > MOST_PREPARED) {
      prepared.clear();
    }
    for (int layer = 0; layer < list.layers(); layer++) {
      load(list.layer(layer), layer);
    }
    load(list.overlay());
  }

  /** Uploads what a submesh needs at any distance. */
  void preload(SubMesh subMesh) {
    Texture texture = subMesh.texture();
    var _ =
        prepare(subMesh, texture != null && texture.isOnDemand() ? texture.standard() : texture);
  }

  private PreparedSubMesh prepare(SubMesh subMesh, @Nullable Texture texture) {
    Texture detail = subMesh.detail() == null ? null : subMesh.detail().texture();
    return new PreparedSubMesh(subMesh, drawn(texture), drawn(detail), arena, pages, bindless);
  }

  private PreparedSubMesh preparedFor(DrawLayer layer, int run) {
    long key = layer.key(run);
    PreparedSubMesh known = prepared.get(key);
    if (known == null || !known.use(framesInFlight.frame())) {
      known = prepare(layer.subMesh(run), layer.texture(run));
      prepared.put(key, known);
    }
    return known;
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
      int wanted = runs.get(run).page;
      int wantedDetail = runs.get(run).detailPage;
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
      command(layer, run);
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
    runs.clear();
    for (int run = 0; run < layer.runs(); run++) {
      RenderPass pass = layer.pass(run);
      runs.add(preparedFor(layer, run));
      if (runs.getLast().otherSide != 0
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
        if (runs.get(resizedRuns.get(i)).otherSide == side) {
          runOrder.add(resizedRuns.get(i));
        }
      }
    }
    resizedRuns.clear();
  }

  private boolean isBlendedCutOut(DrawLayer layer, int run) {
    return runs.get(run).isAlphaTested && layer.pass(run) == RenderPass.TRANSLUCENT;
  }

  private @Nullable Texture drawn(@Nullable Texture texture) {
    return standardTextures && texture != null ? texture.standard() : texture;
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

  private void command(DrawLayer layer, int run) {
    int surfaceIndex = surfaces.size() / PreparedSubMesh.SURFACE_WORDS;
    runs.get(run).write(layer.instances(run), instanceRefs.size() / 2, commands, surfaces);
    layer.writeItems(run, surfaceIndex, instanceRefs);
  }

  /** Most quads have the bitmap of the one before. */
  @SuppressWarnings("ReferenceEquality")
  private void load(QuadBatch overlay) {
    Bitmap last = null;
    int format = 0;
    int offset = 0;
    int size = 0;
    for (int quad = 0; quad < overlay.size(); quad++) {
      Bitmap bitmap = overlay.bitmap(quad);
      if (bitmap != last) {
        last = bitmap;
        format = bitmap.format() == Bitmap.Format.COVERAGE ? COVERAGE : 0;
        offset = arena.offsetOf(bitmap) / 4;
        size = bitmap.width() | (bitmap.height() << 16);
      }
      overlay.write(quad, format, offset, size, quads);
    }
  }
}
