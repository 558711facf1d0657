package acrecall.stage.draw;

import org.joml.Matrix4x3f;

/**
 * The transform and material parameters of one mesh instance. Fill it in, add it to a layer, and
 * reuse it.
 */
public final class InstanceData {
  /** The size of an instance in ints, as the shaders read it. */
  public static final int WORDS = 16;

  /**
   * From mesh space to eye-relative metres. Floats far from the world's origin would be 4 mm apart.
   */
  public final Matrix4x3f matrix = new Matrix4x3f();

  /**
   * Multiplies every surface's colour. A tint that is not opaque makes the whole mesh translucent.
   */
  public int tint = Colours.WHITE;

  /** For those of its surfaces that have none of their own. */
  public float luminosity;

  /** Scales the sun and the point lights, but not the ambient light. */
  public float diffuse = 1;

  public Shading shading = Shading.SUNLIT;

  /** The light list, as {@link PointLights#end} returns it. */
  public int lightList;

  /** How far the textures have scrolled. */
  public double scrollU;

  public double scrollV;

  /** Resets every material override. */
  public InstanceData plain() {
    tint = Colours.WHITE;
    luminosity = 0;
    diffuse = 1;
    scrollU = 0;
    scrollV = 0;
    return this;
  }

  public void fade(float opacity) {
    tint = (level(opacity) << 24) | (tint & 0xFFFFFF);
  }

  void write(int[] words, int at) {
    writeRow(words, at, matrix.m00(), matrix.m10(), matrix.m20(), matrix.m30());
    writeRow(words, at + 4, matrix.m01(), matrix.m11(), matrix.m21(), matrix.m31());
    writeRow(words, at + 8, matrix.m02(), matrix.m12(), matrix.m22(), matrix.m32());
    words[at + 12] = tint;
    words[at + 13] =
        (luminosity > 0 ? Math.max(1, level(luminosity)) : 0)
            | (level(diffuse) << 8)
            | (shading.code() << 16);
    words[at + 14] = lightList;
    words[at + 15] = scrollU == 0 && scrollV == 0 ? 0 : share(scrollU) | (share(scrollV) << 16);
  }

  private static void writeRow(int[] words, int at, float x, float y, float z, float w) {
    words[at] = Float.floatToIntBits(x);
    words[at + 1] = Float.floatToIntBits(y);
    words[at + 2] = Float.floatToIntBits(z);
    words[at + 3] = Float.floatToIntBits(w);
  }

  /**
   * Whether a written instance is nearer to the eye than a distance, which grows with its largest
   * scale.
   */
  static boolean isWithin(int[] words, int at, float metres) {
    float scale =
        Math.max(
            squaredColumn(words, at),
            Math.max(squaredColumn(words, at + 1), squaredColumn(words, at + 2)));
    return squaredColumn(words, at + 3) < scale * metres * metres;
  }

  private static float squaredColumn(int[] words, int at) {
    float x = Float.intBitsToFloat(words[at]);
    float y = Float.intBitsToFloat(words[at + 4]);
    float z = Float.intBitsToFloat(words[at + 8]);
    return x * x + y * y + z * z;
  }

  private static int level(float share) {
    return Math.max(0, Math.min(255, (int) (share * 255 + 0.5f)));
  }

  private static int share(double turns) {
    return (int) ((turns - StrictMath.floor(turns)) * 65535);
  }
}
