package acrecall.stage.draw;

import acrecall.stage.camera.Projection;
import acrecall.stage.camera.Vec;
import com.dynatrace.hash4j.hashing.HashStream64;
import com.dynatrace.hash4j.hashing.Hashing;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** All that one frame draws, in the order of drawing. */
public final class DrawList {
  private static final int INDEX_BITS = 24;
  private static final int MESH_BITS = 20;
  private static final int PASS_SHIFT = 60;

  private final Projection projection;
  private final int background;
  private final Vec sun;
  private final List<Instance> instances;
  private final List<Quad> overlay;

  /** Sorts the instances; the overlay is drawn as given. The sun is the direction towards it. */
  public DrawList(
      Projection projection,
      int background,
      Vec sun,
      List<Instance> instances,
      List<Quad> overlay) {
    this.projection = projection;
    this.background = background;
    this.sun = sun.unitOr(Vec.UP);
    this.instances = sorted(instances, projection.camera().eye());
    this.overlay = List.copyOf(overlay);
  }

  public Projection projection() {
    return projection;
  }

  public int background() {
    return background;
  }

  public Vec sun() {
    return sun;
  }

  public List<Instance> instances() {
    return instances;
  }

  public List<Quad> overlay() {
    return overlay;
  }

  /** The scene digest: a hash of every number that a renderer is given, exact on any machine. */
  public long digest() {
    HashStream64 hash = Hashing.xxh3_64().hashStream();
    hash.putInt(projection.width()).putInt(projection.height()).putFloats(projection.matrix());
    hash.putInt(background).putDouble(sun.x()).putDouble(sun.y()).putDouble(sun.z());
    hash.putInt(instances.size());
    for (Instance instance : instances) instance.hash(hash, projection.camera().eye());
    for (Quad quad : overlay) quad.hash(hash);
    return hash.getAsLong();
  }

  /** From its top bits down, a key holds the pass, the order within it, and the index as given. */
  @SuppressWarnings("EnumOrdinal") // Passes are declared in the order of drawing.
  private static List<Instance> sorted(List<Instance> given, Vec eye) {
    if (given.size() >= 1 << INDEX_BITS)
      throw new IllegalArgumentException("Too many instances for one frame.");
    Map<Long, Long> pages = new TreeMap<>();
    Map<Long, Long> meshes = new TreeMap<>();
    long[] keys = new long[given.size()];
    for (int index = 0; index < keys.length; index++) {
      Instance instance = given.get(index);
      long order =
          switch (instance.pass()) {
            case GROUND -> 0;
            case OPAQUE ->
                (number(pages, instance.patch().page().digest()) << MESH_BITS)
                    | number(meshes, instance.mesh().digest());
            case TRANSLUCENT ->
                (long) Integer.MAX_VALUE
                    - Float.floatToIntBits((float) instance.pose().origin().distance(eye));
          };
      keys[index] =
          ((long) instance.pass().ordinal() << PASS_SHIFT) | (order << INDEX_BITS) | index;
    }
    Arrays.sort(keys);
    return Arrays.stream(keys)
        .mapToObj(key -> given.get((int) (key & ((1 << INDEX_BITS) - 1))))
        .toList();
  }

  private static long number(Map<Long, Long> numbers, long digest) {
    return numbers.computeIfAbsent(digest, _ -> (long) numbers.size());
  }
}
