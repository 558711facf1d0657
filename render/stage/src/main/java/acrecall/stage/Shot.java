package acrecall.stage;

import acrecall.stage.camera.Viewpoint;
import acrecall.stage.land.Resident;
import org.jspecify.annotations.Nullable;

/**
 * What a frame depends on besides the state.
 *
 * @param fraction of the way from the tick before to the last
 * @param resident null to prepare whatever is in range at once
 * @param timeOfDay from 0 to 1, in place of the server's; or null
 */
public record Shot(
    Viewpoint viewpoint,
    int width,
    int height,
    float fraction,
    @Nullable Resident resident,
    @Nullable Double timeOfDay) {
  /** Of the last tick, with all in range. */
  public Shot(Viewpoint viewpoint, int width, int height) {
    this(viewpoint, width, height, 1, null, null);
  }
}
