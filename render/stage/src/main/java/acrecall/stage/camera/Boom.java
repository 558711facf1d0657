package acrecall.stage.camera;

import acrecall.content.Content;
import acrecall.content.shape.Model;
import acrecall.sim.World;
import acrecall.sim.movement.Body;
import acrecall.sim.objects.Thing;
import acrecall.sim.physics.Atlas;
import acrecall.sim.physics.Crowd;
import acrecall.sim.physics.Footing;
import acrecall.sim.physics.Hull;
import acrecall.sim.physics.Sweep;
import acrecall.sim.physics.Traits;
import acrecall.sim.space.Spot;
import acrecall.sim.space.Vector;
import java.util.Objects;

/**
 * Carries the eye back from the player's head until something is in the way. It keeps nothing from
 * one call to the next.
 */
public final class Boom {
  /** Nearer than this the player's own head would fill the view. */
  public static final float TOO_NEAR_METRES = 0.5f;

  private static final float RADIUS_METRES = 0.3f;
  private static final float LEAST_STEP_METRES = 0.004f;
  private static final float USUAL_HEIGHT_METRES = 1.8f;

  private final Content content;
  private final Sweep sweep;
  private final Hull hull;
  private final Footing footing = new Footing();
  private final Vector way = new Vector();
  private final Spot head = new Spot();

  public Boom(Content content) {
    this.content = content;
    sweep = new Sweep(new Atlas(content), new Crowd());
    Traits traits = new Traits();
    traits.viewer = true;
    hull = new Hull(RADIUS_METRES, traits);
  }

  /**
   * Places and aims a lens. Gives its distance from the player's head, or -1 where the player is
   * nowhere.
   */
  public float swing(World world, Rig rig, float fraction, Lens lens) {
    Body body = world.positions().of(world.player());
    Thing thing = world.objects().find(world.player());
    if (body == null || thing == null || !body.spot().isSomewhere()) {
      return -1;
    }
    Model model = content.model(Objects.requireNonNullElse(thing.model().setup(), 0));
    float height =
        0.85f
            * thing.model().scale()
            * (model == null ? USUAL_HEIGHT_METRES : model.setup().height());
    float start = Math.max(height / 2, 1.5f * RADIUS_METRES);
    lens.aim(rig.heading(fraction), rig.pitch());
    // The body's cell is that of its place at the tick, so the way starts there.
    lens.eye.set(body.spot()).origin.z += start;
    body.spotAt(fraction, head).origin.z += Math.max(height, start);
    move(lens.eye, lens.eye.towards(head, way));
    head.set(lens.eye);
    back(lens, rig.metres());
    // A sweep stops at its last whole step. Closing in on the wall keeps the eye from jumping as it
    // slides along.
    for (float step = RADIUS_METRES / 2; step > LEAST_STEP_METRES; step /= 2) {
      back(lens, lens.eye.distance(head) + step < rig.metres() ? step : 0);
    }
    return lens.eye.distance(head);
  }

  private void back(Lens lens, float metres) {
    move(
        lens.eye,
        way.set(lens.axes.get(0, 1), lens.axes.get(1, 1), lens.axes.get(2, 1)).scale(-metres));
  }

  /** How far an eye could go towards a point, which is given from it. */
  public float clearWay(Spot eye, Vector towards) {
    move(head.set(eye), towards);
    return head.distance(eye);
  }

  private void move(Spot spot, Vector offset) {
    footing.clear();
    if (!offset.isZero()) {
      sweep.move(hull, spot, footing, offset, true);
    }
  }
}
