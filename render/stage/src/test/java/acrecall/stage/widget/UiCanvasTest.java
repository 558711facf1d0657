package acrecall.stage.widget;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import acrecall.content.layout.LayoutConstants;
import acrecall.content.layout.PanelLayout;
import acrecall.content.layout.PanelLayouts;
import acrecall.content.records.look.ObjDesc;
import acrecall.sample.ids.SampleIds;
import acrecall.stage.SampleContent;
import acrecall.stage.assets.RenderAssetCache;
import acrecall.stage.camera.FrameCamera;
import acrecall.stage.draw.Bitmap;
import acrecall.stage.draw.Colours;
import acrecall.stage.draw.DrawLayer;
import acrecall.stage.draw.DrawList;
import acrecall.stage.draw.Rect;
import acrecall.stage.scene.ModelPreview;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UiCanvasTest {
  private final RenderAssetCache assets =
      new RenderAssetCache(new SampleContent().content(), 1 << 26);
  private final DrawList list = new DrawList();
  private final UiCanvas canvas =
      new UiCanvas(assets, new UiAssets(assets), new ModelPreview(assets), new FrameCamera());

  private List<Float> floats(int quad, int... words) {
    return IntStream.of(words)
        .mapToObj(word -> Float.intBitsToFloat(list.overlay().word(quad, word)))
        .toList();
  }

  @Test
  void aClipCutsAPictureAndItsTextureAlikeAtAnyScale() {
    list.begin(200, 200);
    canvas.over(list, 2, 1).clip(10, 0, 80, 10);
    canvas.quad(
        new Rect().sized(0, 0, 20, 40),
        Colours.WHITE,
        canvas.uiAssets().picture(SampleIds.icon(SampleIds.APPLE)),
        new Rect().sized(0, 0, 32, 32));
    canvas.fill(0, 10, 100, 100, Colours.WHITE);

    assertThat(list.overlay().size()).isOne();
    assertThat(floats(0, 0, 1, 2, 3)).containsExactly(30f, 10f, 20f, 20f);
    assertThat(floats(0, 8, 9, 10, 11)).containsExactly(0.5f, 0f, 0.5f, 0.25f);
  }

  @Test
  void aDollLiesBetweenWhatIsDrawnBeforeAndAfterIt() {
    list.begin(200, 200);
    FontMetrics font = canvas.over(list, 1, 1).uiAssets().font(FontMetrics.DEFAULT_FONT);
    assertThat(Math.ceil(canvas.text(font, "a b", 5, 5, Colours.WHITE)))
        .isEqualTo(5.0 + font.width("a b"));
    canvas.doll(new Rect().sized(10, 20, 50, 100), SampleIds.MAN, ObjDesc.NONE, 0, 0);
    canvas.fill(0, 0, 1, 1, Colours.WHITE);

    assertThat(list.finish().layer(0).area())
        .isEqualTo(new DrawLayer.Area(10, 20, 50, 100, 2, false));
    assertThat(list.layer(0).runs()).isGreaterThan(10);
  }

  @Test
  void aTintReplacesThePureWhiteOfAnIconAndNothingElse() {
    int sword = SampleIds.icon(SampleIds.SWORD);
    int tint = SampleIds.icon(SampleIds.APPLE);
    IntBuffer plain = texels(canvas.uiAssets().picture(sword));
    IntBuffer tile = texels(canvas.uiAssets().picture(tint));
    IntBuffer tinted = texels(canvas.uiAssets().picture(sword, tint));

    assertThat(tinted).isNotEqualTo(plain);
    for (int i = 0; i < plain.limit(); i++) {
      assertThat(tinted.get(i))
          .isEqualTo(plain.get(i) == Colours.WHITE ? tile.get(i) : plain.get(i));
    }
  }

  @Test
  void darkTextHasNoOutline() {
    list.begin(200, 200);
    FontMetrics font = canvas.over(list, 1, 1).uiAssets().font(FontMetrics.DEFAULT_FONT);

    WidgetPainter.outlined(canvas, font, "a", 5, 5, Colours.WHITE);
    assertThat(list.overlay().size()).isEqualTo(2);

    WidgetPainter.outlined(canvas, font, "a", 5, 5, UiColours.BLACK);
    assertThat(list.overlay().size()).isEqualTo(3);
  }

  private static IntBuffer texels(Bitmap bitmap) {
    ByteBuffer bytes = ByteBuffer.allocate(bitmap.bytes());
    bitmap.copyTo(bytes);
    return bytes.flip().asIntBuffer();
  }

  @ParameterizedTest
  @ValueSource(floats = {640f / 660, 1, 1.5f, 2})
  void eachTexelOfTheBuiltInFontIsOnePixelAtAnyScale(float scale) {
    list.begin(200, 200);
    FontMetrics font = canvas.over(list, scale, 1).uiAssets().font(FontMetrics.DEFAULT_FONT);

    assertThat(canvas.text(font, "H", 7, 7, Colours.WHITE)).isEqualTo(7 + font.advance('H'));

    List<Float> quad = floats(0, 0, 1, 2, 3, 10);
    float left = quad.get(0) - quad.get(2) / 2;
    float top = quad.get(1) - quad.get(3) / 2;
    assertThat(left).isCloseTo((float) Math.round(left), within(0.001f));
    assertThat(top).isCloseTo((float) Math.round(top), within(0.001f));
    assertThat(quad.get(4) * list.overlay().bitmap(0).width())
        .isCloseTo(quad.get(2), within(0.001f));
  }

  @Test
  void noCaptionTouchesTheEdgeOfItsButton() {
    for (PanelLayout panel : PanelLayouts.ALL) {
      for (PanelLayout.Bound bound : List.of(panel.fallback(), panel.bind(assets.content()))) {
        var widgets =
            new WidgetTree(
                panel, bound.parts(), bound.root(), canvas.uiAssets(), assets.content(), _ -> {});
        widgets.reset();
        assertThat(widgets.parts())
            .filteredOn(part -> part.node.type() == LayoutConstants.BUTTON)
            .filteredOn(part -> part.font.width(part.text) + 6 > part.width)
            .extracting(part -> part.key)
            .isEmpty();
      }
    }
  }
}
