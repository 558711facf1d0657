package acrecall.stage.sky;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import acrecall.content.records.world.Region;
import acrecall.protocol.travel.AmbienceType;
import acrecall.stage.SampleContent;
import acrecall.stage.assets.RenderAssetCache;
import acrecall.stage.camera.FrameCamera;
import acrecall.stage.draw.DrawLayer;
import acrecall.stage.draw.DrawList;
import acrecall.stage.draw.RenderPass;
import acrecall.stage.draw.ShaderDataBuffer;
import acrecall.stage.draw.Shading;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SkyPainterTest {
  // Floats of the View in prelude.glsl.
  private static final int FOG_NEAR = 19;
  private static final int GROUND_RED = 24;
  private static final int FOG_FAR = 39;

  private static final int CLOUDS = 6;

  private final RenderAssetCache assets =
      new RenderAssetCache(new SampleContent().content(), 1 << 24);
  private final Region region = assets.content().record(Region.ID, Region.class);
  private final SkyPainter sky = new SkyPainter(assets, new FrameCamera());
  private final FogOverride fog = new FogOverride();

  private int options;

  private void setTime(String weather, double timeOfDay, int tick) {
    double seconds =
        IntStream.range(0, 100)
            .mapToDouble(day -> GameCalendar.secondsAt(region.calendar(), day * 7620.0, timeOfDay))
            .filter(each -> GameCalendar.weather(region, each).name().equals(weather))
            .findFirst()
            .orElseThrow();
    sky.setTime(seconds, options, fog, tick);
  }

  private float view(int index) {
    DrawLayer layer = new DrawList().addLayer();
    layer.light.set(sky.light());
    ShaderDataBuffer view = new ShaderDataBuffer();
    layer.writeView(view);
    return Float.intBitsToFloat(view.get(index));
  }

  @Test
  void theCharactersOptionsTakeAwayRainFogAndNight() {
    setTime("Rainy", 0.5, 0);
    float noon = view(GROUND_RED);
    setTime("Rainy", 0.1, 0);
    assertThat(view(GROUND_RED)).isLessThan(noon);
    assertThat(isRaining()).isTrue();
    float foggy = view(FOG_FAR);

    options = SkyOptions.NO_WEATHER;
    setTime("Rainy", 0.1, 0);
    assertThat(isRaining()).isFalse();
    assertThat(view(FOG_FAR)).isEqualTo(foggy);

    options = SkyOptions.NO_FOG;
    setTime("Rainy", 0.1, 0);
    assertThat(view(FOG_FAR)).isNotEqualTo(foggy);

    options = SkyOptions.ALWAYS_NOON;
    setTime("Rainy", 0.1, 0);
    assertThat(view(GROUND_RED)).isEqualTo(noon);
  }

  private boolean isRaining() {
    return IntStream.range(0, sky.bodyCount())
        .anyMatch(body -> sky.passOf(body, true) == RenderPass.WEATHER);
  }

  @Test
  void aRainyNightsAmbientLevelIsRaisedToAFifth() {
    setTime("Rainy", 0.1, 0);

    assertThat(view(GROUND_RED)).isCloseTo(0.2f * 0xA8 / 255, within(1e-5f));
  }

  @Test
  void anAdministratorsFogFadesInOverTwentySecondsAndClearsAtOnce() {
    fog.set(AmbienceType.RED_FOG, 100);
    fog.set(7, 400);

    setTime("Sunny", 0.5, 400);
    assertThat(view(FOG_FAR)).isEqualTo((1500 + 50) / 2f);

    setTime("Sunny", 0.5, 700);
    assertThat(view(FOG_NEAR)).isZero();
    assertThat(view(FOG_FAR)).isEqualTo(50);
    assertThat(view(GROUND_RED)).isCloseTo(0.4f * 0x96 / 255, within(1e-5f));
    assertThat(sky.fogColour()).isEqualTo(0xFF960000);
    assertThat(sky.shading()).isEqualTo(Shading.FOGGED_SKY);
    assertThat(sky.passOf(CLOUDS, true)).isNull();

    fog.set(AmbienceType.CLEAR, 700);
    setTime("Sunny", 0.5, 700);
    assertThat(view(FOG_FAR)).isEqualTo(1500);
    assertThat(sky.passOf(CLOUDS, true)).isNotNull();
  }
}
