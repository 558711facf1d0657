package acrecall.stage.draw;

import com.dynatrace.hash4j.hashing.Hashing;
import java.nio.ByteBuffer;

/** Textures of one size and format, as the layers of one array. It never changes. */
public final class TexturePage {
  /** What an untextured thing is drawn with. */
  public static final TexturePage BLANK =
      new TexturePage(Format.COVERAGE, 1, 1, 1, new byte[] {-1});

  /** How a texel is stored. */
  public enum Format {
    /** White, with one byte of opacity. */
    COVERAGE(1),
    RGBA(4);

    private final int bytes;

    Format(int bytes) {
      this.bytes = bytes;
    }
  }

  private final Format format;
  private final int width;
  private final int height;
  private final int layers;
  private final byte[] texels;
  private final long digest;

  /** Takes the texels layer by layer, each from its top row down. */
  public TexturePage(Format format, int width, int height, int layers, byte[] texels) {
    if (width < 1
        || height < 1
        || layers < 1
        || texels.length != (long) width * height * layers * format.bytes) {
      throw new IllegalArgumentException("The texels do not fill the page.");
    }
    this.format = format;
    this.width = width;
    this.height = height;
    this.layers = layers;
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

  public Format format() {
    return format;
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  public int layers() {
    return layers;
  }

  public ByteBuffer texels() {
    return ByteBuffer.wrap(texels).asReadOnlyBuffer();
  }

  public long digest() {
    return digest;
  }
}
