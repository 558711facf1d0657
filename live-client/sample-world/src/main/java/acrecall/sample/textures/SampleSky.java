package acrecall.sample.textures;

import static acrecall.sample.modelling.GeometryMath.v;
import static java.lang.StrictMath.cos;
import static java.lang.StrictMath.sin;
import static java.lang.StrictMath.toRadians;

import acrecall.content.records.world.Sky;
import acrecall.sample.ids.SampleIds;
import acrecall.sample.modelling.MeshFace;
import acrecall.sample.modelling.RecordSink;
import acrecall.sample.modelling.SampleSurface;
import acrecall.sample.modelling.ShapeBuilder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3fc;

/**
 * Five days' weather, of which two are rainy, with the light and fog through each. As in retail, a
 * sky object's changes are in hundredths.
 */
public final class SampleSky {
  static final int DAY_HAZE = 0xFFC4D8EC;
  static final int DUSK_HAZE = 0xFFE8A878;
  static final int GREY_HAZE = 0xFF9CA4AC;

  static final int NIGHT_HAZE = 0xFF141C30;
  private static final int DOME = 1;
  private static final int DUSK = 2;
  private static final int STARS = 3;
  private static final int CLOUDS = 6;
  private static final int AFTER_THE_WORLD = 1;
  private static final int HIDDEN_BY_FOG_OVERRIDE = 2;
  private static final int WEATHER = 4;
  private static final int KEEPS_ITS_HEIGHT = 8;
  private static final int LINEAR_FOG = 1;

  private SampleSky() {}

  public static Sky write(RecordSink sink) {
    Sky.Body night = still(sink.mesh(dome(SampleSurface.NIGHT_SKY, 1520)));
    Sky.Body blue = still(sink.mesh(dome(SampleSurface.DAY_SKY, 1500)));
    Sky.Body grey = still(sink.mesh(dome(SampleSurface.GREY_SKY, 1500)));
    Sky.Body dusk = still(sink.mesh(dome(SampleSurface.DUSK_SKY, 1480)));
    Sky.Body stars = still(sink.mesh(canopy(SampleSurface.STARS, 1400, 1100, 3)));
    Sky.Body sun =
        new Sky.Body(0.2f, 0.92f, -15, 195, 0, 0, sink.mesh(disc(SampleSurface.SUN, 260)), 0, 0);
    Sky.Body moon =
        new Sky.Body(0, 0.26f, 50, 185, 0, 0, sink.mesh(disc(SampleSurface.MOON, 60)), 0, 0);
    Sky.Body clouds =
        new Sky.Body(
            0,
            0,
            0,
            0,
            0.003f,
            0.001f,
            sink.mesh(canopy(SampleSurface.CLOUDS, 1000, 330, 2)),
            0,
            HIDDEN_BY_FOG_OVERRIDE);
    int sheet =
        sink.mesh(
            new ShapeBuilder()
                .lathe(SampleSurface.RAIN, 12, 1, 14, 0, 14, 300)
                .inverted()
                .tiled(6, 24));
    Sky.Body rain = new Sky.Body(0, 0, 0, 0, 0.01f, -1.4f, sheet, 0, AFTER_THE_WORLD | WEATHER);
    Sky.Body meteors = scripted(SampleIds.METEORS, 0.01f, 0.18f, 0);
    List<Sky.Day> days =
        new ArrayList<>(
            Collections.nCopies(
                3,
                new Sky.Day(
                    20,
                    "Sunny",
                    List.of(night, blue, dusk, stars, sun, moon, clouds, meteors),
                    hours(1, DAY_HAZE))));
    for (float storm : new float[] {0.4f, 0.7f}) {
      days.add(
          new Sky.Day(
              20,
              "Rainy",
              List.of(
                  night,
                  grey,
                  dusk,
                  stars,
                  sun,
                  moon,
                  clouds,
                  rain,
                  scripted(
                      SampleIds.DOWNPOUR,
                      storm,
                      storm + 0.1f,
                      AFTER_THE_WORLD | WEATHER | KEEPS_ITS_HEIGHT),
                  scripted(SampleIds.LIGHTNING, storm, storm + 0.1f, 0)),
              hours(0.55f, GREY_HAZE)));
    }
    return new Sky(0.8, 15, days);
  }

  private static Sky.Body still(int mesh) {
    return new Sky.Body(0, 0, 0, 0, 0, 0, mesh, 0, 0);
  }

  /** As in retail, the region repeats the default script of the body's setup. */
  private static Sky.Body scripted(int setup, float from, float to, int properties) {
    return new Sky.Body(from, to, 0, 0, 0, 0, setup, SampleIds.skyScript(setup), properties);
  }

  private static ShapeBuilder dome(SampleSurface paint, double radius) {
    double[] profile =
        IntStream.range(0, 18)
            .mapToDouble(
                i -> {
                  int ring = i / 2;
                  double angle = toRadians(-18 + 108.0 * ring / 8);
                  return i == 16 ? 0 : radius * (i % 2 == 0 ? cos(angle) : sin(angle));
                })
            .toArray();
    return new ShapeBuilder().lathe(paint, 16, 1, profile).inverted();
  }

  /** A dome whose texture is laid on from above. */
  private static ShapeBuilder canopy(
      SampleSurface paint, double radius, double height, double repeats) {
    ShapeBuilder canopy = new ShapeBuilder();
    for (MeshFace face : dome(paint, 1).faces()) {
      canopy.add(
          new MeshFace(
              paint,
              face.corners().stream()
                  .map(
                      corner -> {
                        Vector3fc at = corner.at();
                        double spread = repeats / (1 + at.z());
                        return new MeshFace.Corner(
                            v(at.x() * radius, at.y() * radius, at.z() * height),
                            corner.normal(),
                            (float) (at.x() * spread),
                            (float) (at.y() * spread));
                      })
                  .toList(),
              false));
    }
    return canopy;
  }

  /** At an angle of 0 a body stands on the eastern horizon. */
  private static ShapeBuilder disc(SampleSurface paint, double radius) {
    return new ShapeBuilder().card(paint, v(1200, 0, 0), v(0, -radius, 0), v(0, 0, radius));
  }

  private static List<Sky.Hour> hours(float clear, int haze) {
    return List.of(
        night(0, clear),
        night(0.19f, clear),
        twilight(0.26f, 90, clear),
        day(0.34f, 100, 35, clear, haze),
        day(0.56f, 170, 65, clear, haze),
        day(0.78f, 255, 35, clear, haze),
        twilight(0.86f, 270, clear),
        night(0.93f, clear));
  }

  /** A rainy night's ambient level is below the least that the game allows. */
  private static Sky.Hour night(float time, float clear) {
    return new Sky.Hour(
        time,
        0.25f,
        200,
        50,
        0xFFA0B4FF,
        0.32f * clear,
        0xFFA8B8F0,
        60,
        700,
        NIGHT_HAZE,
        LINEAR_FOG,
        looks(100, 100, 0, 1));
  }

  private static Sky.Hour twilight(float time, float heading, float clear) {
    return new Sky.Hour(
        time,
        0.65f * clear,
        heading,
        10,
        0xFFFFB880,
        0.42f,
        0xFFE8D0D8,
        100 * clear,
        1100 * clear,
        DUSK_HAZE,
        LINEAR_FOG,
        looks(0, 0, 85, 35));
  }

  private static Sky.Hour day(float time, float heading, float pitch, float clear, int haze) {
    return new Sky.Hour(
        time,
        0.72f * clear,
        heading,
        pitch,
        0xFFFFF4DC,
        0.5f,
        0xFFE8F0FF,
        220 * clear,
        1500 * clear,
        haze,
        LINEAR_FOG,
        looks(0, 100, 100, 100));
  }

  private static List<Sky.Change> looks(
      float domeHidden, float duskHidden, float starsHidden, float light) {
    return List.of(
        new Sky.Change(DOME, 0, 0, domeHidden, 100, 100),
        new Sky.Change(DUSK, 0, 0, duskHidden, 100, 100),
        new Sky.Change(STARS, 0, 0, starsHidden, 100, 100),
        new Sky.Change(CLOUDS, 0, 0, -1, light, light));
  }
}
