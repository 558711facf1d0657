package acrecall.stage.sky;

import acrecall.content.records.world.Region;
import acrecall.content.records.world.Sky;
import acrecall.stage.camera.Lens;
import acrecall.stage.draw.Affine;
import acrecall.stage.draw.Colours;
import acrecall.stage.draw.Layer;
import acrecall.stage.draw.Light;
import acrecall.stage.draw.Pass;
import acrecall.stage.draw.Placing;
import acrecall.stage.draw.Shading;
import acrecall.stage.draw.Shape;
import acrecall.stage.draw.Trig;
import acrecall.stage.looks.Costume;
import acrecall.stage.looks.Stance;
import acrecall.stage.looks.Studio;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The light, the fog and the sky of one moment, blended between two hours of the day's weather. */
public final class SkyPainter {
  // A body's properties.
  private static final int OVER_THE_WORLD = 1;
  private static final int WEATHER = 4;
  private static final int KEEPS_ITS_HEIGHT = 8;

  private static final float WEATHER_BASE_METRES = -120;

  /** Objects get this share of the sun as ambient light, which the ground does not. */
  private static final float SUN_AS_AMBIENT = 0.2f;

  /** Retail's light where a region gives none. */
  private static final Sky.Hour PLAIN =
      new Sky.Hour(
          0, 0.94f, 90, 58, Colours.WHITE, 0.3f, Colours.WHITE, 0, 0, 0xFFAAAAAA, 0, List.of());

  private final Studio studio;
  private final Lens lens;
  private final Light light = new Light();
  private final Placing placing = new Placing();
  private final Stance stance = new Stance();
  private final Affine heading = new Affine();
  private final Int2ObjectOpenHashMap<Costume> costumes = new Int2ObjectOpenHashMap<>();
  private List<Sky.Body> bodies = List.of();
  private Sky.Hour from = PLAIN;
  private Sky.Hour to = PLAIN;
  private float time;
  private float share;

  public SkyPainter(Studio studio, Lens lens) {
    this.studio = studio;
    this.lens = lens;
  }

  public void setTime(double gameSeconds) {
    Region region = studio.content().record(Region.ID, Region.class);
    Sky.Day weather = Almanac.weather(region, gameSeconds);
    double days = region == null ? 0.5 : Almanac.days(region.calendar(), gameSeconds);
    time = (float) (days - StrictMath.floor(days));
    bodies = weather == null ? List.of() : weather.bodies();
    bracket(weather == null ? List.of() : weather.hours());

    float brightness = blend(from.sunBrightness(), to.sunBrightness());
    double bearing = StrictMath.toRadians(blend(from.sunHeading(), to.sunHeading()));
    double pitch = StrictMath.toRadians(blend(from.sunPitch(), to.sunPitch()));
    double level = brightness * Trig.cos(pitch);
    float ambient = blend(from.ambientBrightness(), to.ambientBrightness());
    light.clear();
    light.sun(
        (float) (level * Trig.sin(bearing)),
        (float) (level * Trig.cos(bearing)),
        (float) (brightness * Trig.sin(pitch)),
        Colours.mix(from.sunColour(), to.sunColour(), share));
    light.ambient(
        Colours.mix(from.ambientColour(), to.ambientColour(), share),
        ambient,
        ambient + SUN_AS_AMBIENT * brightness);
    if (from.fogMode() != 0 && to.fogMode() != 0) {
      light.fog(haze(), blend(from.fogNear(), to.fogNear()), blend(from.fogFar(), to.fogFar()));
    }
  }

  /** The last hour leads round to the first at midnight. */
  private void bracket(List<Sky.Hour> hours) {
    int next = 1;
    while (next < hours.size() && time >= hours.get(next).begin()) {
      next++;
    }
    from = hours.isEmpty() ? PLAIN : hours.get(next - 1);
    to = hours.isEmpty() ? PLAIN : hours.get(next % hours.size());
    float span = (next < hours.size() ? to.begin() : 1) - from.begin();
    share = span > 0 ? Math.clamp((time - from.begin()) / span, 0, 1) : 0;
  }

  private float blend(float earlier, float later) {
    return earlier + (later - earlier) * share;
  }

  public Light light() {
    return light;
  }

  /** The colour of the fog. */
  public int haze() {
    return Colours.mix(from.fogColour(), to.fogColour(), share);
  }

  /** Rain falls only on a player who is outdoors. */
  public void draw(Layer layer, double seconds, boolean outdoors) {
    placing.shading = Shading.SKY;
    for (int i = 0; i < bodies.size(); i++) {
      Sky.Body body = bodies.get(i);
      Sky.Change change = changeOf(from, i);
      boolean always = body.beginTime() == body.endTime();
      boolean up = always || (body.beginTime() < time && time < body.endTime());
      int model = change != null && change.gfxObj() != 0 ? change.gfxObj() : up ? body.gfxObj() : 0;
      if (model != 0 && (outdoors || (body.properties() & OVER_THE_WORLD) == 0)) {
        float risen =
            always || !up ? 0 : (time - body.beginTime()) / (body.endTime() - body.beginTime());
        dress(body, change, changeOf(to, i), seconds);
        draw(
            layer,
            body,
            model,
            body.beginAngle() + risen * (body.endAngle() - body.beginAngle()),
            change == null ? 0 : change.rotation());
      }
    }
  }

  private void draw(Layer layer, Sky.Body body, int model, float arcDegrees, float headingDegrees) {
    Costume costume = costumes.get(model);
    if (costume == null) {
      costume = studio.costume(model);
      costumes.put(model, costume);
    }
    boolean grounded = (body.properties() & (WEATHER | KEEPS_ITS_HEIGHT)) == WEATHER;
    stance
        .stand(0, costume.model(), 1)
        .place
        .at(0, 0, grounded ? WEATHER_BASE_METRES + lens.up() : 0)
        .spun(0, (float) -StrictMath.toRadians(arcDegrees), 0)
        .times(heading.spun(0, 0, (float) -StrictMath.toRadians(headingDegrees)));
    for (int part = 0; part < costume.parts().size(); part++) {
      Shape shape = costume.parts().get(part).shape(0);
      if (shape != null) {
        stance.mesh(part, placing.matrix);
        layer.add(
            (body.properties() & OVER_THE_WORLD) == 0 ? Pass.BACKDROP : Pass.WEATHER,
            shape,
            placing);
      }
    }
  }

  /** A change counts in hundredths, and only where both hours have it. */
  private void dress(
      Sky.Body body, Sky.@Nullable Change earlier, Sky.@Nullable Change later, double seconds) {
    placing.plain();
    placing.scrollU = body.textureVelocityU() * seconds;
    placing.scrollV = body.textureVelocityV() * seconds;
    if (earlier == null || later == null) {
      return;
    }
    if (earlier.luminosity() > 0 && later.luminosity() > 0) {
      placing.luminosity = blend(earlier.luminosity(), later.luminosity()) / 100;
    }
    if (earlier.maxBrightness() > 0 && later.maxBrightness() > 0) {
      placing.diffuse = blend(earlier.maxBrightness(), later.maxBrightness()) / 100;
    }
    if (earlier.translucency() >= 0 && later.translucency() >= 0) {
      placing.fade(1 - blend(earlier.translucency(), later.translucency()) / 100);
    }
  }

  private static Sky.@Nullable Change changeOf(Sky.Hour hour, int body) {
    for (int i = 0; i < hour.changes().size(); i++) {
      if (hour.changes().get(i).body() == body) {
        return hour.changes().get(i);
      }
    }
    return null;
  }
}
