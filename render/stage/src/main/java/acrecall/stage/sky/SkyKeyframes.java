package acrecall.stage.sky;

import acrecall.content.records.world.Region;
import acrecall.content.records.world.Sky;
import acrecall.stage.draw.Colours;
import acrecall.stage.draw.Matrices;
import java.util.List;
import org.joml.Matrix4x3f;
import org.jspecify.annotations.Nullable;

/**
 * The day's weather at one moment: the keyframes on either side, and which sky bodies are up, and
 * where. Mutable, and allocates nothing.
 */
public final class SkyKeyframes {
  // A sky body's property flags.
  static final int OVER_THE_WORLD = 1;
  static final int HIDDEN_BY_FOG_OVERRIDE = 2;
  private static final int WEATHER = 4;
  private static final int KEEPS_ITS_HEIGHT = 8;

  private static final float WEATHER_BASE_METRES = -120;

  /** Retail's light where a region gives none. */
  private static final Sky.Hour PLAIN =
      new Sky.Hour(
          0, 0.94f, 90, 58, Colours.WHITE, 0.3f, Colours.WHITE, 0, 0, 0xFFAAAAAA, 0, List.of());

  Sky.Hour from = PLAIN;
  Sky.Hour to = PLAIN;

  /** How far the moment is from the one to the other. */
  float share;

  private final Matrix4x3f heading = new Matrix4x3f();
  private List<Sky.Body> bodies = List.of();
  private float time;
  private boolean noWeather;

  /** The options are those of {@link SkyOptions}. */
  public void setTime(@Nullable Region region, double gameSeconds, int options) {
    noWeather = (options & SkyOptions.NO_WEATHER) != 0;
    Sky.Day weather = GameCalendar.weather(region, gameSeconds);
    double days =
        region == null || (options & SkyOptions.ALWAYS_NOON) != 0
            ? 0.5
            : GameCalendar.days(region.calendar(), gameSeconds);
    time = (float) (days - StrictMath.floor(days));
    bodies = weather == null ? List.of() : weather.bodies();
    bracket(weather == null ? List.of() : weather.hours());
  }

  /** The last keyframe wraps round to the first at midnight. */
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

  float blend(float earlier, float later) {
    return earlier + (later - earlier) * share;
  }

  public int bodyCount() {
    return bodies.size();
  }

  Sky.Body body(int index) {
    return bodies.get(index);
  }

  /** A body's model; 0 outside its hours, or if today has no such body. */
  public int modelOf(int index) {
    if (index >= bodies.size() || (noWeather && (bodies.get(index).properties() & WEATHER) != 0)) {
      return 0;
    }
    Sky.Body body = bodies.get(index);
    Sky.Change change = changeOf(from, index);
    return change != null && change.gfxObj() != 0
        ? change.gfxObj()
        : body.beginTime() == body.endTime() || isWithinHours(body) ? body.gfxObj() : 0;
  }

  private boolean isWithinHours(Sky.Body body) {
    return body.beginTime() < time && time < body.endTime();
  }

  /** Turns a transform to a body's heading and its angle on its arc. */
  public void rotate(int index, Matrix4x3f place) {
    Sky.Body body = bodies.get(index);
    Sky.Change change = changeOf(from, index);
    float progress =
        isWithinHours(body) ? (time - body.beginTime()) / (body.endTime() - body.beginTime()) : 0;
    float arcDegrees = body.beginAngle() + progress * (body.endAngle() - body.beginAngle());
    Matrices.mul(
        Matrices.setRotationVector(place, 0, (float) -StrictMath.toRadians(arcDegrees), 0),
        Matrices.setRotationVector(
            heading, 0, 0, (float) -StrictMath.toRadians(change == null ? 0 : change.rotation())));
  }

  /**
   * The height of a body's origin: the viewer's, except for a curtain of rain, which starts below
   * the sea.
   */
  public float heightOf(int index, float viewerHeight) {
    return (bodies.get(index).properties() & (WEATHER | KEEPS_ITS_HEIGHT)) == WEATHER
        ? WEATHER_BASE_METRES
        : viewerHeight;
  }

  static Sky.@Nullable Change changeOf(Sky.Hour hour, int body) {
    for (int i = 0; i < hour.changes().size(); i++) {
      if (hour.changes().get(i).body() == body) {
        return hour.changes().get(i);
      }
    }
    return null;
  }
}
