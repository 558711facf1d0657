package acrecall.sample.scale;

import static acrecall.sample.modelling.ColourMath.alpha;
import static acrecall.sample.modelling.ColourMath.shade;
import static acrecall.sample.modelling.GeometryMath.smooth;
import static acrecall.sample.modelling.Noise.chance;

import acrecall.codec.Bytes;
import acrecall.content.container.DatKind;
import acrecall.content.records.DatRecordCodecs;
import acrecall.content.records.RecordType;
import acrecall.content.records.look.PalSet;
import acrecall.content.records.look.Palette;
import acrecall.content.records.look.PixelFormat;
import acrecall.content.records.look.RenderSurface;
import acrecall.content.records.look.Surface;
import acrecall.content.records.look.SurfaceTexture;
import acrecall.sample.modelling.PixelBuffer;
import acrecall.sample.modelling.RecordSink;
import acrecall.sample.textures.PaletteTextures;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Palettes, pictures, textures and surfaces. A surface has the texture of its own index: first come
 * those of garments, then those of particles, and then those of walls and props.
 */
record PaddedTextures(RetailScale scale) {
  /** The run of the palette that each of the four garments dyes. */
  static final List<PaletteTextures.Run> GARMENT_RUNS =
      List.of(
          PaletteTextures.Run.SHIRT,
          PaletteTextures.Run.BREECHES,
          PaletteTextures.Run.BOOTS,
          PaletteTextures.Run.CAP);

  private static final int FIRST_HIGH_RESOLUTION = 0x06010000;
  private static final int FIRST_ICON = 0x06020000;
  private static final int COLOURS = 2048;
  private static final int RAMP = 64;
  private static final int FLAT_TEXTURE = 2;
  private static final int INTERFACE_PICTURE = 6;

  private int garments() {
    return scale.referenced(RecordType.SURFACE) * 3 / 32 * GARMENT_RUNS.size();
  }

  private int sprites() {
    return scale.referenced(RecordType.SURFACE) / 16;
  }

  private boolean isSprite(int index) {
    return index >= garments() && index < garments() + sprites();
  }

  /** The index of a texture and surface that one of the four garments can dye. */
  int garment(int slot, int number) {
    return number % (garments() / GARMENT_RUNS.size()) * GARMENT_RUNS.size() + slot;
  }

  int spriteSurface(int number) {
    return RetailScale.id(RecordType.SURFACE, garments() + number % sprites());
  }

  int solidSurface(int number) {
    int first = garments() + sprites();
    return RetailScale.id(
        RecordType.SURFACE, first + number % (scale.referenced(RecordType.SURFACE) - first));
  }

  int icon(int number) {
    return FIRST_ICON + number % icons();
  }

  private int icons() {
    return scale.count(RecordType.RENDER_SURFACE) / 2;
  }

  static int colour(int index, int salt) {
    return 0xFF404040 + (RetailScale.below(1 << 24, index, salt) & 0x7F7F7F);
  }

  void write(PaddedFiles files) {
    files.pad(RecordType.PALETTE, PaddedTextures::palette);
    files.pad(RecordType.PAL_SET, this::paletteSet);
    files.pad(RecordType.SURFACE, this::surface);
    files.pad(RecordType.SURFACE_TEXTURE, index -> texture(files, index));
    for (int i = 0; i < icons() || files.missing(RecordType.RENDER_SURFACE) > 0; i++) {
      files.add(FIRST_ICON + i, picture(FIRST_ICON + i, INTERFACE_PICTURE, glow(i, 32), null));
    }
  }

  /** Ramps from dark to light, each of another colour. */
  private static Palette palette(int index) {
    return new Palette(
        RetailScale.id(RecordType.PALETTE, index),
        IntStream.range(0, COLOURS)
            .mapToObj(i -> shade(colour(index, i / RAMP), 0.3 + (double) (i % RAMP) / RAMP))
            .toList());
  }

  PalSet paletteSet(int index) {
    return new PalSet(
        RetailScale.id(RecordType.PAL_SET, index),
        IntStream.range(0, 4).mapToObj(i -> scale.pick(RecordType.PALETTE, index, i)).toList());
  }

  private Surface surface(int index) {
    boolean glows = isSprite(index);
    return new Surface(
        Surface.Mode.IMAGE | (glows ? Surface.Mode.ALPHA | Surface.Mode.ADDITIVE : 0),
        RetailScale.id(RecordType.SURFACE_TEXTURE, index),
        0,
        null,
        0,
        glows ? 1 : 0,
        1);
  }

  /** Writes its pictures too. The first textures fill the high-resolution file. */
  private SurfaceTexture texture(PaddedFiles files, int index) {
    boolean sharp = index < garments() || files.missing(DatKind.HIGHRES) > 0;
    int width = (sharp || isSprite(index) ? 64 : 128) << RetailScale.below(2, index, 1);
    int height = width >> RetailScale.below(2, index, 2);
    int standard = RetailScale.id(RecordType.RENDER_SURFACE, index);
    files.add(standard, picture(standard, index, width, height));
    int high = FIRST_HIGH_RESOLUTION + index;
    if (sharp) {
      files.add(
          DatKind.HIGHRES,
          high,
          DatRecordCodecs.encode(picture(high, index, 2 * width, 2 * height)));
    }
    return new SurfaceTexture(
        RetailScale.id(RecordType.SURFACE_TEXTURE, index),
        0,
        FLAT_TEXTURE,
        sharp ? List.of(high, standard) : List.of(standard));
  }

  /** As in retail, most of the world's pictures are indexed, and some are compressed. */
  private RenderSurface picture(int id, int index, int width, int height) {
    if (index < garments()) {
      return picture(
          id,
          0,
          indexed(index, width, height, GARMENT_RUNS.get(index % GARMENT_RUNS.size()).offset),
          RecordSink.BASE_PALETTE);
    } else if (isSprite(index)) {
      return picture(id, 0, glow(index, width), null);
    } else if (index % 4 == 0) {
      return picture(id, 0, compressed(index, width, height), null);
    }
    return picture(
        id,
        0,
        indexed(index, width, height, RAMP * (1 + index % 31)),
        scale.pick(RecordType.PALETTE, index, 9));
  }

  private static RenderSurface picture(
      int id, int category, PixelBuffer pixels, @Nullable Integer palette) {
    return new RenderSurface(
        id, category, pixels.width(), pixels.height(), pixels.format(), pixels.pixels(), palette);
  }

  /** Tiles of random shades, within one ramp of a palette. */
  private static PixelBuffer indexed(int index, int width, int height, int ramp) {
    int tiles = 4 << index % 3;
    return PixelBuffer.of(
        width,
        height,
        PixelFormat.INDEX16,
        (u, v) -> ramp + 24 + (int) (32 * chance((int) (u * tiles), (int) (v * 16), index)));
  }

  private static PixelBuffer glow(int index, int side) {
    int colour = colour(index, 3);
    return PixelBuffer.of(
        side,
        PixelFormat.A8R8G8B8,
        (u, v) -> alpha(colour, smooth(0.25, 0, (u - 0.5) * (u - 0.5) + (v - 0.5) * (v - 0.5))));
  }

  /** Each block mixes a colour with a darker one at random. */
  private static PixelBuffer compressed(int index, int width, int height) {
    int light = 0x8410 | (RetailScale.below(1 << 16, index, 4) & 0x39E7);
    ByteBuffer blocks = ByteBuffer.allocate(width * height / 2).order(ByteOrder.LITTLE_ENDIAN);
    while (blocks.hasRemaining()) {
      blocks
          .putShort((short) light)
          .putShort((short) (light - 0x2104))
          .putInt(257 * RetailScale.below(1 << 24, index, blocks.position()));
    }
    return new PixelBuffer(width, height, PixelFormat.DXT1, Bytes.wrap(blocks.array()));
  }
}
