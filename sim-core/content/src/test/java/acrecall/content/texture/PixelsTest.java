package acrecall.content.texture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import acrecall.codec.Bytes;
import acrecall.codec.MalformedException;
import acrecall.content.Content;
import acrecall.content.arrays.Ints;
import acrecall.content.records.Dats;
import acrecall.content.records.RecordSource;
import acrecall.content.records.common.DatRecord;
import acrecall.content.records.look.PixelFormat;
import acrecall.content.records.look.RenderSurface;
import acrecall.content.records.look.Surface;
import acrecall.testkit.SharedTestData;
import com.fasterxml.jackson.databind.JsonNode;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PixelsTest {
  private static Image decode(int format, int width, int height, Bytes pixels) {
    return PixelDecoder.decode(
        new RenderSurface(0x06000001, 0, width, height, format, pixels, null), Ints.wrap(), false);
  }

  private static int furthest(int a, int b) {
    return IntStream.of(0, 8, 16, 24)
        .map(shift -> Math.abs(((a >>> shift) & 0xFF) - ((b >>> shift) & 0xFF)))
        .max()
        .orElseThrow();
  }

  @Test
  void thePeersPicturesAreThoseThatAceDecodes() {
    List<JsonNode> pictures =
        SharedTestData.json("dats/expected.json")
            .get("decoded")
            .valueStream()
            .filter(record -> record.has("ace_argb_hex"))
            .toList();
    assertThat(pictures).hasSize(9);
    try (Content content = Content.direct(Dats.open(SharedTestData.path("dats")))) {
      for (JsonNode expected : pictures) {
        RenderSurface picture =
            content.record(Integer.decode(expected.get("id").asText()), RenderSurface.class);
        Ints ours = TextureLookup.image(content, picture, false).pixels();
        String theirs = expected.get("ace_argb_hex").asText();
        // Decoders of the block formats may round differently; the rest must be exact.
        int tolerance = picture.format() >= PixelFormat.DXT1 ? 1 : 0;

        assertThat(ours.length() * 8).isEqualTo(theirs.length());
        for (int i = 0; i < ours.length(); i++) {
          assertThat(furthest(ours.get(i), HexFormat.fromHexDigits(theirs, i * 8, i * 8 + 8)))
              .as("%s, pixel %d", expected.get("id"), i)
              .isLessThanOrEqualTo(tolerance);
        }
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "20,112233,ff332211",
    "21,11223344,44332211",
    "22,11223344,ff332211",
    "23,1ff8,fff800f8",
    "24,007c,ffff0000",
    "25,e003,0000ff00",
    "25,1f80,ff0000ff",
    "26,2143,44332211",
    "28,80,80ffffff",
    "30,2143,ff332211",
    "31,ff030040,55ff0000",
    "32,11223344,44112233",
    "33,11223344,ff112233",
    "35,ff030080,aa0000ff",
    "240,11223344,11443322",
    "241,11223344,44112233",
    "242,112233,ff112233",
    "243,112233,ff112233",
    "244,40,40ffffff"
  })
  void eachPlainFormatHasItsChannels(int format, String stored, String argb) {
    assertThat(HexFormat.of().toHexDigits(decode(format, 1, 1, Bytes.ofHex(stored)).pixel(0, 0)))
        .isEqualTo(argb);
  }

  @Test
  void premultipliedBlocksAreDividedByTheirAlpha() {
    String halfRed = "0080008000000000";

    assertThat(
            decode(PixelFormat.DXT2, 4, 4, Bytes.ofHex("8888888888888888" + halfRed)).pixel(3, 3))
        .isEqualTo(0x88F70000);
    assertThat(
            decode(PixelFormat.DXT4, 4, 4, Bytes.ofHex("8888000000000000" + halfRed)).pixel(3, 3))
        .isEqualTo(0x88F70000);
    assertThat(
            decode(PixelFormat.DXT5, 2, 2, Bytes.ofHex("8888000000000000" + halfRed)).pixel(1, 1))
        .isEqualTo(0x88840000);
  }

  @Test
  void theFirstEightIndicesAreClearOnlyWhereTheSurfaceCutsOut() {
    RenderSurface picture =
        new RenderSurface(0x06000001, 0, 2, 1, PixelFormat.INDEX8, Bytes.ofHex("0708"), 0x04000001);
    Ints palette = Ints.wrap(IntStream.range(100, 109).toArray());

    assertThat(PixelDecoder.decode(picture, palette, true).pixels()).isEqualTo(Ints.wrap(0, 108));
    assertThat(PixelDecoder.decode(picture, palette, false).pixels())
        .isEqualTo(Ints.wrap(107, 108));
  }

  /** Six of retail's are progressive, and none has its size in the record. */
  @ParameterizedTest
  @ValueSource(ints = {ImageWriteParam.MODE_DISABLED, ImageWriteParam.MODE_DEFAULT})
  void aJpegIsDecodedWhetherOrNotItIsProgressive(int progressive) throws IOException {
    BufferedImage source = new BufferedImage(32, 16, BufferedImage.TYPE_INT_RGB);
    IntStream.range(0, 512)
        .forEach(i -> source.setRGB(i % 32, i / 32, i % 32 < 16 ? 0xC04020 : 0x2040C0));
    ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
    ImageWriteParam how = writer.getDefaultWriteParam();
    how.setProgressiveMode(progressive);
    ByteArrayOutputStream jpeg = new ByteArrayOutputStream();
    try (var out = new MemoryCacheImageOutputStream(jpeg)) {
      writer.setOutput(out);
      writer.write(null, new IIOImage(source, null, null), how);
    }

    Image image = decode(PixelFormat.JPEG, 0, 0, Bytes.wrap(jpeg.toByteArray()));

    assertThat(List.of(image.width(), image.height())).containsExactly(32, 16);
    assertThat(furthest(image.pixel(2, 2), 0xFFC04020)).isLessThan(4);
    assertThat(furthest(image.pixel(30, 2), 0xFF2040C0)).isLessThan(4);
  }

  @ParameterizedTest
  @CsvSource({
    "500,0,JPEG data is damaged",
    "21,2,need 16 bytes",
    "827611204,8,need 32 bytes",
    "21,8193,limit of 8192",
    "21,-1,limit of 8192",
    "50,1,not one that the game draws"
  })
  void pixelsThatDoNotFitTheirFormatAreRefused(int format, int side, String cause) {
    assertThatThrownBy(() -> decode(format, side, side, Bytes.ofHex("ffd8ffe000")))
        .isInstanceOf(MalformedException.class)
        .hasMessageContaining(cause);
  }

  @ParameterizedTest
  @CsvSource({
    "1,0,OPAQUE,true",
    "1,0.5,ALPHA,false",
    "0x101,0,ALPHA",
    "0x201,0,INVERSE_ALPHA",
    "0x10001,0,ADD",
    "0x10101,0,ADD_BY_ALPHA",
    "0x104,0,ALPHA",
    "0x10114,0.25,ALPHA",
    "0x10011,0.25,ADD",
    "0x10111,0.25,ADD_BY_ALPHA",
    "0x211,0.25,INVERSE_ALPHA"
  })
  void aSurfacesModeDecidesHowItBlends(int mode, float translucency, Material.Blending blending) {
    Material material =
        Material.of(
            new Surface(mode, null, null, -1, translucency, 0, 1),
            new RecordSource() {
              @Override
              public <T extends DatRecord> T record(int id, Class<T> layout) {
                return null;
              }
            });

    assertThat(material.blending()).isEqualTo(blending);

    assertThat(material.opacity()).isEqualTo(1 - translucency);
  }
}
