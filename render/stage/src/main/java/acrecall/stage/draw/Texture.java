package acrecall.stage.draw;

import acrecall.content.texture.Image;
import com.dynatrace.hash4j.hashing.Hashing;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * An immutable array texture with all its mip levels. Each image is resized to a power-of-two
 * square, so that a few array pages hold all textures.
 */
public final class Texture {
  public static final int LEAST_SIDE = 64;
  public static final int MOST_SIDE = 2048;

  private final int side;
  private final int layers;
  private final int resolution;
  private final int alphaTest;
  private final int[] texels;
  private final long digest;
  private final @Nullable Texture standard;

  /** Set for a texture that holds no texels, and decodes them whenever they are needed. */
  private final @Nullable Source source;

  /**
   * A picture that can be decoded again at any time, on any thread.
   *
   * @param digest equal only for pictures with equal pixels
   */
  public record Source(int width, int height, long digest, Supplier<Image> decode) {}

  /** One layer per image, all as large as the largest needs, up to a maximum side. */
  public Texture(List<Image> pictures, int mostSide) {
    this(pictures, mostSide, 0, null);
  }

  /**
   * The general form.
   *
   * @param alphaTest the least alpha that its surface draws, or 0 if it draws all
   * @param standard for high-resolution images, the texture as it is without them
   */
  public Texture(List<Image> pictures, int mostSide, int alphaTest, @Nullable Texture standard) {
    this.standard = standard;
    source = null;
    int longest =
        pictures.stream()
            .mapToInt(each -> Math.max(each.width(), each.height()))
            .max()
            .orElseThrow();
    side = sideFor(longest, mostSide);
    layers = pictures.size();
    resolution = Math.min(pictures.getFirst().width(), pictures.getFirst().height());
    this.alphaTest = alphaTest;
    texels = new int[bytes() / 4];
    for (int layer = 0; layer < layers; layer++) {
      stretch(pictures.get(layer), layer * side * side);
    }
    int from = 0;
    for (int size = side; size > 1; size /= 2) {
      halve(from, size);
      from += layers * size * size;
    }
    if (alphaTest > 0) {
      AlphaCoverage.preserve(texels, side, layers, alphaTest);
    }
    digest =
        Hashing.xxh3_64()
            .hashStream()
            .putInt(side)
            .putInt(alphaTest)
            .putInts(texels, 0, layers * side * side)
            .getAsLong();
  }

  public Texture(Image picture) {
    this(List.of(picture), MOST_SIDE);
  }

  private Texture(Source source, int alphaTest, Texture standard, boolean decodesNow) {
    this.source = decodesNow ? null : source;
    this.alphaTest = alphaTest;
    this.standard = standard;
    side = sideFor(Math.max(source.width, source.height), MOST_SIDE);
    layers = 1;
    resolution = Math.min(source.width, source.height);
    digest = Hashing.xxh3_64().hashLongLongToLong(source.digest, alphaTest);
    texels =
        decodesNow
            ? new Texture(List.of(source.decode.get()), MOST_SIDE, alphaTest, null).texels
            : new int[0];
  }

  /**
   * A high-resolution texture that takes no memory until it is uploaded, and is drawn only where
   * the standard one would be magnified. It suits dyed textures, of which each outfit has its own.
   */
  public static Texture onDemand(Source source, int alphaTest, Texture standard) {
    return new Texture(source, alphaTest, standard, false);
  }

  private static int sideFor(int pixels, int mostSide) {
    return Math.clamp(Integer.highestOneBit(2 * pixels - 1), LEAST_SIDE, mostSide);
  }

  public boolean isOnDemand() {
    return source != null;
  }

  /** The same texture with its texels in memory, which a worker can prepare for an upload. */
  public Texture decoded() {
    return source == null ? this : new Texture(source, alphaTest, standard(), true);
  }

  /** How many pixels its first picture has along its shorter edge, before any resizing. */
  int resolution() {
    return resolution;
  }

  private void stretch(Image picture, int at) {
    if (picture.width() == side && picture.height() == side) {
      picture.pixels().buffer().get(texels, at, side * side);
      return;
    }
    for (int y = 0; y < side; y++) {
      int down = source(y, picture.height());
      int below = Math.min((down >> 8) + 1, picture.height() - 1);
      for (int x = 0; x < side; x++) {
        int across = source(x, picture.width());
        int right = Math.min((across >> 8) + 1, picture.width() - 1);
        texels[at + y * side + x] =
            between(
                between(
                    picture.pixel(across >> 8, down >> 8),
                    picture.pixel(right, down >> 8),
                    across & 255),
                between(
                    picture.pixel(across >> 8, below), picture.pixel(right, below), across & 255),
                down & 255);
      }
    }
  }

  /** Where a texel's centre lies in the picture, in 256ths of a pixel. */
  private int source(int texel, int pixels) {
    return Math.clamp((2L * texel + 1) * pixels * 128 / side - 128, 0, (pixels - 1) << 8);
  }

  private static int between(int from, int to, int share) {
    int even = (from & 0xFF00FF) * (256 - share) + (to & 0xFF00FF) * share;
    int odd = ((from >>> 8) & 0xFF00FF) * (256 - share) + ((to >>> 8) & 0xFF00FF) * share;
    return ((even >>> 8) & 0xFF00FF) | (odd & 0xFF00FF00);
  }

  private void halve(int from, int size) {
    int to = from + layers * size * size;
    for (int row = 0; row < layers * size; row += 2) {
      for (int at = from + row * size; at < from + (row + 1) * size; at += 2) {
        texels[to++] = mean(texels[at], texels[at + 1], texels[at + size], texels[at + size + 1]);
      }
    }
  }

  /** Weighted by opacity, so that the colour of what is clear does not darken an edge. */
  private static int mean(int a, int b, int c, int d) {
    int weight = (a >>> 24) + (b >>> 24) + (c >>> 24) + (d >>> 24) + 4;
    int mean = ((weight - 2) / 4) << 24;
    for (int shift = 0; shift < 24; shift += 8) {
      mean |=
          ((weighted(a, shift)
                      + weighted(b, shift)
                      + weighted(c, shift)
                      + weighted(d, shift)
                      + weight / 2)
                  / weight)
              << shift;
    }
    return mean;
  }

  private static int weighted(int colour, int shift) {
    return ((colour >> shift) & 255) * ((colour >>> 24) + 1);
  }

  public int side() {
    return side;
  }

  public int layers() {
    return layers;
  }

  public int levels() {
    return Integer.numberOfTrailingZeros(side) + 1;
  }

  public int bytes() {
    return 4 * layers * ((4 * side * side - 1) / 3);
  }

  /**
   * Writes 0xAARRGGBB texels: level by level from the largest, and within a level layer by layer.
   */
  public void copyTo(ByteBuffer out) {
    out.asIntBuffer().put(decoded().texels);
  }

  /**
   * The texture as it is without the high-resolution file. The scene digest and the order of
   * drawing go by this one, so that they are the same with that file and without.
   */
  public Texture standard() {
    return standard != null ? standard : this;
  }

  /** The bytes that it holds, and those of its standard texture. */
  public long heapBytes() {
    return 4L * texels.length + (standard != null ? standard.bytes() : 0);
  }

  public long digest() {
    return digest;
  }
}
