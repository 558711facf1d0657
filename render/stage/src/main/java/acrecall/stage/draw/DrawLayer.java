package acrecall.stage.draw;

import acrecall.content.math.Vectors;
import com.dynatrace.hash4j.hashing.HashSink;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Everything drawn through one camera into one viewport, with its own depth. Meshes are added in
 * any order; finishing sorts them into runs, each of which is one instanced draw.
 */
public final class DrawLayer {
  private static final int INDEX_BITS = 24;
  private static final int PASS_SHIFT = 56;

  /** From eye-relative metres to clip space. */
  public final Matrix4f projection = new Matrix4f();

  public final LayerLighting light = new LayerLighting();

  private final ShaderDataBuffer items;
  private Area area = new Area(0, 0, 0, 0, 0, false);

  /** Opaque instances of one mesh form a group, linked from the latest to the first. */
  private final Long2IntOpenHashMap groupOfShape = new Long2IntOpenHashMap();

  private final ShaderDataBuffer latestOfGroup = new ShaderDataBuffer();
  private final ShaderDataBuffer links = new ShaderDataBuffer();

  /** An entry is one submesh, with either one instance or a group. */
  private final List<SurfacedMesh> entryShapes = new ArrayList<>();

  private final ShaderDataBuffer entries = new ShaderDataBuffer();
  private final LongArrayList keys = new LongArrayList();
  private long[] spareKeys = {};

  private final List<SurfacedMesh> runShapes = new ArrayList<>();

  /** A submesh index, a pass and an end in {@link #order}, for each run. */
  private final ShaderDataBuffer runs = new ShaderDataBuffer();

  private final ShaderDataBuffer order = new ShaderDataBuffer();
  private final Vector3f centre = new Vector3f();

  /**
   * A layer's viewport, in pixels from the top left.
   *
   * @param quadsUnder how many quads of the overlay are drawn before it
   * @param isSurvey whether it uses the survey's shading modes, and no textures
   */
  public record Area(int left, int top, int width, int height, int quadsUnder, boolean isSurvey) {}

  DrawLayer(ShaderDataBuffer items) {
    this.items = items;
    groupOfShape.defaultReturnValue(-1);
  }

  void reset(Area next) {
    area = next;
    light.clear();
    groupOfShape.clear();
    latestOfGroup.clear();
    links.clear();
    entryShapes.clear();
    entries.clear();
    keys.clear();
    runShapes.clear();
    runs.clear();
    order.clear();
  }

  /** Adds each submesh to the pass that its surface needs. */
  public void add(SurfacedMesh shape, InstanceData instanceData) {
    if (instanceData.tint >>> 24 != 255) {
      add(RenderPass.TRANSLUCENT, shape, instanceData);
      return;
    }
    int item = store(instanceData);
    int group = groupOfShape.get(shape.digest);
    boolean first = group < 0;
    if (first) {
      group = latestOfGroup.size;
      groupOfShape.put(shape.digest, group);
      latestOfGroup.add(-1);
    }
    links.add(item, latestOfGroup.array[group]);
    latestOfGroup.array[group] = links.size - 2;
    for (int subMeshIndex = 0;
        (first || shape.blends) && subMeshIndex < shape.passes.length;
        subMeshIndex++) {
      if (shape.passes[subMeshIndex] == RenderPass.TRANSLUCENT) {
        addEntry(RenderPass.TRANSLUCENT, depthKey(shape, instanceData), shape, subMeshIndex, item);
      } else if (first) {

        addEntry(
            shape.passes[subMeshIndex],
            shape.textureSides[subMeshIndex],
            shape,
            subMeshIndex,
            ~group);
      }
    }
  }

  /** Adds every submesh to the given pass. */
  public void add(RenderPass pass, SurfacedMesh shape, InstanceData instanceData) {
    if (instanceData.tint >>> 24 != 0) {
      int item = store(instanceData);
      for (int subMeshIndex = 0; subMeshIndex < shape.subMeshes.length; subMeshIndex++) {
        addEntry(
            pass,
            pass == RenderPass.TRANSLUCENT ? depthKey(shape, instanceData) : 0,
            shape,
            subMeshIndex,
            item);
      }
    }
  }

  private int store(InstanceData instanceData) {
    int at = items.extend(InstanceData.WORDS);
    instanceData.write(items.array, at);
    return at / InstanceData.WORDS;
  }

  private int depthKey(SurfacedMesh shape, InstanceData instanceData) {
    Matrices.transformPosition(instanceData.matrix, centre.set(shape.sortCentre));
    return Integer.MAX_VALUE - Float.floatToIntBits(Vectors.lengthSquared(centre));
  }

  /**
   * From its top bits down, a sort key holds the pass, the rank within it, and the insertion order.
   */
  private void addEntry(
      RenderPass pass, int rank, SurfacedMesh shape, int subMeshIndex, int itemOrGroup) {
    if (keys.size() < 1 << INDEX_BITS) {
      keys.add(((long) pass.number() << PASS_SHIFT) | ((long) rank << INDEX_BITS) | keys.size());
      entryShapes.add(shape);
      entries.add(subMeshIndex, itemOrGroup);
    }
  }

  void finish() {
    spareKeys = LongArrays.grow(spareKeys, keys.size());
    System.arraycopy(keys.elements(), 0, spareKeys, 0, keys.size());
    LongArrays.mergeSort(keys.elements(), 0, keys.size(), spareKeys);
    for (int i = 0; i < keys.size(); i++) {
      int entry = (int) keys.getLong(i) & ((1 << INDEX_BITS) - 1);
      int itemOrGroup = entries.array[2 * entry + 1];
      if (itemOrGroup >= 0) {
        order.add(itemOrGroup);
      } else {
        for (int link = latestOfGroup.array[~itemOrGroup];
            link >= 0;
            link = links.array[link + 1]) {
          order.add(links.array[link]);
        }
      }
      endRun(
          entryShapes.get(entry), entries.array[2 * entry], (int) (keys.getLong(i) >>> PASS_SHIFT));
    }
  }

  private void endRun(SurfacedMesh shape, int subMeshIndex, int pass) {
    int last = runs.size - 3;
    if (last >= 0
        && runShapes.getLast().digest == shape.digest
        && runs.array[last] == subMeshIndex
        && runs.array[last + 1] == pass) {
      runs.array[last + 2] = order.size;
    } else {
      runShapes.add(shape);
      runs.add(subMeshIndex).add(pass).add(order.size);
    }
  }

  public Area area() {
    return area;
  }

  public int runs() {
    return runShapes.size();
  }

  public SubMesh subMesh(int run) {
    return runShapes.get(run).subMeshes[runs.array[3 * run]];
  }

  /**
   * The texture to draw a run with. One that is decoded on demand gives way to its standard texture
   * wherever that has a texel for every pixel, since mipmapping would hide the difference.
   */
  public @Nullable Texture texture(int run) {
    SubMesh subMesh = subMesh(run);
    Texture texture = subMesh.texture();
    if (texture == null || !texture.isOnDemand()) {
      return texture;
    }
    float focalPixels =
        Vectors.length(centre.set(projection.m01(), projection.m11(), projection.m21()))
            * area.height
            / 2;
    float magnifiedWithin =
        subMesh.mesh().radius()
            + focalPixels * subMesh.mesh().metresPerUv() / texture.standard().resolution();
    for (int instance = 0; instance < instances(run); instance++) {
      if (InstanceData.isWithin(
          items.array, item(run, instance) * InstanceData.WORDS, magnifiedWithin)) {
        return texture;
      }
    }
    return texture.standard();
  }

  /** Runs have the same key if they have equal submeshes and are drawn with equal textures. */
  public long key(int run) {
    SurfacedMesh shape = runShapes.get(run);
    long key = shape.digest + runs.array[3 * run];
    if (shape.hasLargerTextures) {
      Texture texture = texture(run);
      DetailTexture detail = subMesh(run).detail();
      key +=
          (texture == null ? 0 : texture.digest())
              + (detail == null ? 0 : 3 * detail.texture().digest());
    }
    return key;
  }

  /** Adds two words for each instance of a run: its {@link #item}, and the given word. */
  public void writeItems(int run, int word, ShaderDataBuffer out) {
    int start = start(run);
    int count = instances(run);
    int at = out.extend(2 * count);
    for (int i = 0; i < count; i++) {
      out.array[at + 2 * i] = order.array[start + i];
      out.array[at + 2 * i + 1] = word;
    }
  }

  public RenderPass pass(int run) {
    return RenderPass.ALL.get(runs.array[3 * run + 1]);
  }

  public int instances(int run) {
    return runs.array[3 * run + 2] - start(run);
  }

  /** The number, among {@link DrawList#items}, of one of a run's instances. */
  public int item(int run, int instance) {
    return order.array[start(run) + instance];
  }

  private int start(int run) {
    return run == 0 ? 0 : runs.array[3 * run - 1];
  }

  /** Adds the View of prelude.glsl. */
  public void writeView(ShaderDataBuffer out) {
    for (int i = 0; i < 16; i++) {
      out.addFloat(projection.getRowColumn(i / 4, i % 4));
    }
    for (float value : light.values) {
      out.addFloat(value);
    }
  }

  void hash(HashSink sink) {
    sink.putInt(area.left)
        .putInt(area.top)
        .putInt(area.width)
        .putInt(area.height)
        .putInt(area.quadsUnder)
        .putBoolean(area.isSurvey);
    for (int i = 0; i < 16; i++) {
      sink.putInt(Float.floatToIntBits(projection.getRowColumn(i / 4, i % 4)));
    }
    for (float value : light.values) {
      sink.putInt(Float.floatToIntBits(value));
    }
    runShapes.forEach(shape -> sink.putLong(shape.digest));
    runs.hash(sink);
    order.hash(sink);
  }
}
