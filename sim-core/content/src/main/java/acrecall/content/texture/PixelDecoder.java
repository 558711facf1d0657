package acrecall.content.texture;

import acrecall.codec.Bytes;
import acrecall.codec.MalformedException;
import acrecall.content.arrays.Ints;
import acrecall.content.records.look.PixelFormat;
import acrecall.content.records.look.PixelFormatNames;
import acrecall.content.records.look.RenderSurface;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Decodes stored pictures. One that has only alpha comes out white. */
public final class PixelDecoder {
  public static final int MAX_SIDE = 8192;

  /** Where a surface cuts out, these first indices are clear. They were colour 0 of 256. */
  private static final int CLEAR_INDICES = 8;

  private PixelDecoder() {}

  /** The bits of a little-endian pixel that each channel has. A channel with none is full. */
  private record Channels(int bytes, int alpha, int red, int green, int blue) {
    int argb(int stored) {
      return channel(stored, alpha) << 24
          | channel(stored, red) << 16
          | channel(stored, green) << 8
          | channel(stored, blue);
    }

    private static int channel(int stored, int mask) {
      int shift = Integer.numberOfTrailingZeros(mask);
      int most = mask >>> shift;
      return mask == 0 ? 0xFF : (((stored & mask) >>> shift) * 0xFF + most / 2) / most;
    }
  }

  private static Channels channels(int format) {
    return switch (format) {
      case PixelFormat.R8G8B8 -> new Channels(3, 0, 0xFF0000, 0xFF00, 0xFF);
      case PixelFormat.LANDSCAPE_RGB, PixelFormat.CUSTOM_B8G8R8 ->
          new Channels(3, 0, 0xFF, 0xFF00, 0xFF0000);
      case PixelFormat.A8R8G8B8 -> new Channels(4, 0xFF000000, 0xFF0000, 0xFF00, 0xFF);
      case PixelFormat.X8R8G8B8 -> new Channels(4, 0, 0xFF0000, 0xFF00, 0xFF);
      case PixelFormat.A8B8G8R8, PixelFormat.CUSTOM_A8B8G8R8 ->
          new Channels(4, 0xFF000000, 0xFF, 0xFF00, 0xFF0000);
      case PixelFormat.X8B8G8R8 -> new Channels(4, 0, 0xFF, 0xFF00, 0xFF0000);
      case PixelFormat.CUSTOM_R8G8B8A8 -> new Channels(4, 0xFF, 0xFF000000, 0xFF0000, 0xFF00);
      case PixelFormat.A2R10G10B10 -> new Channels(4, 0xC0000000, 0x3FF00000, 0xFFC00, 0x3FF);
      case PixelFormat.A2B10G10R10 -> new Channels(4, 0xC0000000, 0x3FF, 0xFFC00, 0x3FF00000);
      case PixelFormat.X1R5G5B5 -> new Channels(2, 0, 0x7C00, 0x3E0, 0x1F);
      case PixelFormat.A1R5G5B5 -> new Channels(2, 0x8000, 0x7C00, 0x3E0, 0x1F);
      case PixelFormat.A4R4G4B4 -> new Channels(2, 0xF000, 0xF00, 0xF0, 0xF);
      case PixelFormat.X4R4G4B4 -> new Channels(2, 0, 0xF00, 0xF0, 0xF);
      case PixelFormat.A8, PixelFormat.LANDSCAPE_ALPHA -> new Channels(1, 0xFF, 0, 0, 0);
      default ->
          throw new MalformedException(
              "its pixel format, "
                  + PixelFormatNames.NAMES.of(format)
                  + ", is not one that the game draws");
    };
  }

  /**
   * Throws {@link MalformedException} for pixels that do not fit their format.
   *
   * @param palette for an indexed picture; an index that it lacks is clear
   * @param cutOut the surface that shows it cuts out
   */
  public static Image decode(RenderSurface picture, Ints palette, boolean cutOut) {
    if (picture.format() == PixelFormat.JPEG) {
      return jpeg(picture.pixels());
    }
    requireSize(picture.width(), picture.height());
    int[] pixels =
        switch (picture.format()) {
          case PixelFormat.DXT1,
              PixelFormat.DXT2,
              PixelFormat.DXT3,
              PixelFormat.DXT4,
              PixelFormat.DXT5 ->
              Dxt.decode(picture);
          case PixelFormat.INDEX8, PixelFormat.INDEX16 ->
              each(
                  picture,
                  picture.format() == PixelFormat.INDEX8 ? 1 : 2,
                  index ->
                      index >= palette.length() || (cutOut && index < CLEAR_INDICES)
                          ? 0
                          : palette.get(index));
          // Shifted and not scaled, which is how the game's other tools show this one format.
          case PixelFormat.R5G6B5 ->
              each(
                  picture,
                  2,
                  bits ->
                      0xFF000000 | (bits & 0xF800) << 8 | (bits & 0x7E0) << 5 | (bits & 0x1F) << 3);
          default -> {
            Channels channels = channels(picture.format());
            yield each(picture, channels.bytes(), channels::argb);
          }
        };
    return new Image(picture.width(), picture.height(), Ints.wrap(pixels));
  }

  /** Whether a picture is indexed, has pixels, and is certain to decode. */
  public static boolean isSoundIndexed(RenderSurface picture) {
    return PixelFormat.isIndexed(picture.format())
        && Math.min(picture.width(), picture.height()) > 0
        && Math.max(picture.width(), picture.height()) <= MAX_SIDE
        && picture.pixels().length()
            >= picture.width()
                * picture.height()
                * (picture.format() == PixelFormat.INDEX8 ? 1 : 2);
  }

  private static void requireSize(int width, int height) {
    if (width < 0 || height < 0 || width > MAX_SIDE || height > MAX_SIDE) {
      throw new MalformedException(
          "its size, "
              + width
              + " by "
              + height
              + ", is not within the limit of "
              + MAX_SIDE
              + " a side");
    }
  }

  static void requireBytes(RenderSurface picture, int bytes) {
    if (picture.pixels().length() < bytes) {
      throw new MalformedException(
          "its "
              + picture.width()
              + " by "
              + picture.height()
              + " pixels need "
              + bytes
              + " bytes, and it has "
              + picture.pixels().length());
    }
  }

  private static int[] each(
      RenderSurface picture, int bytes, java.util.function.IntUnaryOperator colour) {
    int count = picture.width() * picture.height();
    requireBytes(picture, count * bytes);
    int[] pixels = new int[count];
    for (int i = 0; i < count; i++) {
      int stored = 0;
      for (int b = 0; b < bytes; b++) {
        stored |= picture.pixels().u8(i * bytes + b) << (8 * b);
      }
      pixels[i] = colour.applyAsInt(stored);
    }
    return pixels;
  }

  private static Image jpeg(Bytes stored) {
    ImageReader reader = ImageIO.getImageReadersByFormatName("jpeg").next();
    try (var in = new MemoryCacheImageInputStream(new ByteArrayInputStream(stored.toArray()))) {
      reader.setInput(in, true, true);
      int width = reader.getWidth(0);
      int height = reader.getHeight(0);
      requireSize(width, height);
      BufferedImage image = reader.read(0);
      return new Image(width, height, Ints.wrap(image.getRGB(0, 0, width, height, null, 0, width)));
    } catch (MalformedException e) {
      throw e;
    } catch (IOException | RuntimeException e) {
      // The decoder has unchecked exceptions of several kinds for damaged data.
      throw new MalformedException("its JPEG data is damaged");
    } finally {
      reader.dispose();
    }
  }
}
