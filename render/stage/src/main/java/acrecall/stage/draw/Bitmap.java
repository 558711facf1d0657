package acrecall.stage.draw;

import acrecall.content.texture.Image;
import com.dynatrace.hash4j.hashing.Hashing;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** An immutable image for the 2D overlay, in one or more layers of any size. */
public final class Bitmap {
  /** What an untextured quad is drawn with. */
  public static final Bitmap BLANK = new Bitmap(Format.COVERAGE, 1, 1, 1, new byte[] {-1});

  /** How a texel is stored. */
  public enum Format {
    /** White, with one byte of opacity. */
    COVERAGE(1),
    /** 0xAARRGGBB, low byte first. */
    COLOUR(4);

    private final int bytes;

    Format(int bytes) {
      this.bytes = bytes;
    }
  }

  private final Format format;
  private final int width;
  private final int height;
  private final byte[] texels;
  private final long digest;

  /** Takes the texels layer by layer, each from its top row down. */
  public Bitmap(Format format, int width, int height, int layers, byte[] texels) {
    if (width < 1
        || height < 1
        || layers < 1
        || texels.length != (long) width * height * layers * format.bytes) {
      throw new IllegalArgumentException("The texels do not fill the bitmap.");
    }
    this.format = format;
    this.width = width;
    this.height = height;
    this.texels = texels.clone();
    digest =
        Hashing.xxh3_64()
            .hashStream()
            .putString(format.name())
            .putInt(width)
            .putInt(height)
            .putByteArray(texels)
            .getAsLong();
  }

  public static Bitmap of(Image image) {
    ByteBuffer texels =
        ByteBuffer.allocate(4 * image.pixels().length()).order(ByteOrder.LITTLE_ENDIAN);
    texels.asIntBuffer().put(image.pixels().buffer());
    return new Bitmap(Format.COLOUR, image.width(), image.height(), 1, texels.array());
  }

  /**
   * A copy in which each opaque white texel is the other's at the same place. Both must be in
   * colour.
   */
  public Bitmap withWhiteFrom(Bitmap other) {
    ByteBuffer result = ByteBuffer.wrap(texels.clone());
    ByteBuffer source = ByteBuffer.wrap(other.texels);
    for (int y = 0; y < Math.min(height, other.height); y++) {
      for (int x = 0; x < Math.min(width, other.width); x++) {
        int at = 4 * (y * width + x);
        if (result.getInt(at) == Colours.WHITE) {
          result.putInt(at, source.getInt(4 * (y * other.width + x)));
        }
      }
    }
    return new Bitmap(format, width, height, 1, result.array());
  }

  public Format format() {
    return format;
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  public int bytes() {
    return texels.length;
  }

  public void copyTo(ByteBuffer out) {
    out.put(texels);
  }

  public long digest() {
    return digest;
  }
}
