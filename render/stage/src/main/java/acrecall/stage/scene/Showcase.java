package acrecall.stage.scene;

import acrecall.content.records.common.Vec3;
import acrecall.content.records.motion.Animation;
import acrecall.sim.teleport.PortalSpace;
import acrecall.stage.camera.Lens;
import acrecall.stage.draw.Colours;
import acrecall.stage.draw.DrawList;
import acrecall.stage.draw.Layer;
import acrecall.stage.draw.Trig;
import acrecall.stage.effects.Dice;
import acrecall.stage.looks.Costume;
import acrecall.stage.looks.Stance;
import acrecall.stage.looks.Studio;
import org.jspecify.annotations.Nullable;

/**
 * Draws one model alone, under a light of its own: the portal tunnel, or a doll in the interface.
 */
public final class Showcase {
  private static final float AMBIENT = 0.3f;

  /** Retail's light has an intensity of 2, and shines along (0.3, -1.9, 0.65). */
  private static final Vec3 TUNNEL_LIGHT = new Vec3(-0.3f, 1.9f, -0.65f).unit().times(2);

  private static final Vec3 DOLL_LIGHT = new Vec3(0.4f, 1, 0.6f).unit();
  private static final double DOLL_HALF_VIEW = 0.25;
  private static final float ROLL_SECONDS = 1.2f;

  private final Studio studio;
  private final Lens lens = new Lens();
  private final Easel easel = new Easel(lens);
  private final Stance stance = new Stance();
  private @Nullable Costume tunnel;

  public Showcase(Studio studio) {
    this.studio = studio;
  }

  public Costume tunnel() {
    if (tunnel == null) {
      tunnel = studio.costume(PortalSpace.TUNNEL_MODEL);
    }
    return tunnel;
  }

  /** The view rolls from one chance angle to the next. The seed makes each journey's own. */
  public void drawTunnel(DrawList list, float seconds, int seed, double halfView) {
    lens.eye.origin.set(0.24f, -2.7f, 0.88f);
    lens.aim(0, 0);
    int roll = (int) (seconds / ROLL_SECONDS);
    float share = ease(seconds / ROLL_SECONDS - roll);
    lens.roll(
        (float) Math.TAU * (Dice.at(seed, roll) * (1 - share) + Dice.at(seed, roll + 1) * share));
    lens.open(halfView, list.width(), list.height());
    stance.stand(0, tunnel().model(), 1).place.clear();
    stance.loop(
        studio.content().record(PortalSpace.TUNNEL_ANIMATION, Animation.class),
        (long) (seconds * PortalSpace.TUNNEL_FRAMES_PER_SECOND));
    draw(list.addLayer(), tunnel(), TUNNEL_LIGHT);
  }

  /** Starts and ends slowly, between 0 and 1. */
  public static float ease(float share) {
    return (float) (1 - Trig.cos(Math.PI * share)) / 2;
  }

  /**
   * Shows a model from the front, fitted to a layer.
   *
   * @param pose null for the model at rest
   * @param turn radians anticlockwise
   * @param zoom 0 for the whole of it, and 1 for its head
   */
  public void drawDoll(
      Layer layer,
      Costume costume,
      acrecall.content.records.motion.@Nullable Pose pose,
      float turn,
      float zoom) {
    float height =
        costume.model() == null || !(costume.model().setup().height() > 0)
            ? costume.radius()
            : costume.model().setup().height();
    lens.open(DOLL_HALF_VIEW, layer.area().width(), layer.area().height());
    lens.eye.origin.set(
        0, height * (0.58f - 0.45f * zoom) / lens.view.bottom, height * (0.5f + 0.4f * zoom));
    lens.aim(Math.PI, 0);
    stance.stand(0, costume.model(), 1).place.clear().spun(0, 0, turn);
    stance.pose = pose;
    draw(layer, costume, DOLL_LIGHT);
  }

  private void draw(Layer layer, Costume costume, Vec3 towardsLight) {
    lens.project(layer);
    layer.light.sun(towardsLight.x(), towardsLight.y(), towardsLight.z(), Colours.WHITE);
    layer.light.ambient(Colours.WHITE, AMBIENT, AMBIENT);
    for (int part = 0; part < costume.parts().size(); part++) {
      lens.fromEye(0, stance.mesh(part, easel.placing.matrix));
      easel.take(layer, costume.parts().get(part), 0);
    }
  }
}
