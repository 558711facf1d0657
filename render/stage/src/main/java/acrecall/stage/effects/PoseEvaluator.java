package acrecall.stage.effects;

import acrecall.content.Content;
import acrecall.content.records.model.Setup;
import acrecall.content.records.motion.Animation;
import acrecall.content.records.motion.Pose;
import acrecall.content.records.world.Region;
import acrecall.content.shape.Model;
import acrecall.protocol.objects.Attachment;
import acrecall.sim.World;
import acrecall.sim.math.CellTransform;
import acrecall.sim.movement.Body;
import acrecall.sim.movement.MovementManager;
import acrecall.sim.objects.GameObject;
import acrecall.stage.assets.ModelPose;
import acrecall.stage.draw.Matrices;
import acrecall.stage.landblock.StaticModel;
import acrecall.stage.sky.GameCalendar;
import acrecall.stage.sky.SkyKeyframes;
import acrecall.stage.sky.SkyOptions;
import java.util.List;
import java.util.Objects;
import org.joml.Matrix4x3f;
import org.jspecify.annotations.Nullable;

/** Computes the world transform and pose of objects and statics. */
public final class PoseEvaluator {
  /** The game's attachments nest at most two deep. This limit also breaks a cycle of parents. */
  private static final int MAX_ATTACHMENT_DEPTH = 4;

  private final Content content;
  private final CellTransform spot = new CellTransform();
  private final Matrix4x3f scratch = new Matrix4x3f();
  private final SkyKeyframes sky = new SkyKeyframes();

  public PoseEvaluator(Content content) {
    this.content = content;
  }

  /**
   * Returns false if the actor has no position, as in a pack. The fraction interpolates from the
   * previous tick.
   */
  public boolean of(EffectActor actor, World world, float fraction, ModelPose into) {
    long tick = world.clock().tick();
    if (actor.site != null) {
      ofStatic(actor.site, tick, into);
    } else if (!ofObject(world, actor.isWeather() ? world.player() : actor.id, fraction, into)) {
      return false;
    } else if (actor.isWeather() && !moveToSkyBody(actor, world, fraction, into)) {
      return false;
    }
    double now = tick - 1 + (double) fraction;
    into.scale = actor.overrides.scale(into.scale, now);
    actor.overrides.spin(into.place, now, scratch);
    return true;
  }

  /**
   * Moves the player's transform to that of a sky body. State must not depend on the camera, which
   * retail uses.
   */
  private boolean moveToSkyBody(EffectActor actor, World world, float fraction, ModelPose into) {
    sky.setTime(
        content.record(Region.ID, Region.class),
        GameCalendar.gameSeconds(world, fraction),
        SkyOptions.of(world));
    if (actor.instance >= sky.bodyCount()) {
      return false;
    }
    into.setRestPose(into.cell, content.model(actor.model), 1);
    sky.rotate(actor.instance, into.place.m32(sky.heightOf(actor.instance, into.place.m32())));
    return true;
  }

  /** Returns 0 if the player has no position. */
  public static int cellOfPlayer(World world) {
    Body body = world.positions().of(world.player());
    return body == null ? 0 : body.spot().cell();
  }

  /** A static's animation plays a frame a tick. */
  public void ofStatic(StaticModel.Site site, long tick, ModelPose into) {
    Model model = content.model(site.model());
    Matrices.set(into.setRestPose(site.cell(), model, site.scale()).place, site.frame());
    if (model != null && model.setup().defaultAnimation() != 0) {
      into.loop(content.record(model.setup().defaultAnimation(), Animation.class), tick);
    }
  }

  public boolean ofObject(World world, int id, float fraction, ModelPose into) {
    return ofObject(world, id, fraction, into, MAX_ATTACHMENT_DEPTH);
  }

  private boolean ofObject(World world, int id, float fraction, ModelPose into, int holders) {
    GameObject gameObject = world.objects().find(id);
    Body body = world.positions().of(id);
    if (gameObject == null || body == null) {
      return false;
    }
    Attachment parent = body.parent();
    if (parent != null) {
      if (holders == 0
          || !ofObject(world, parent.object(), fraction, into, holders - 1)
          || !moveToAttachment(into, parent.place())) {
        return false;
      }
    } else if (body.spot().isSomewhere()) {
      world.drawnSpotOf(id, body, fraction, spot);
      Matrices.set(into.place, spot.origin, spot.rotation);
      into.cell = spot.cell;
    } else {
      return false;
    }
    Model model = content.model(Objects.requireNonNullElse(gameObject.model().setup(), 0));
    into.setRestPose(into.cell, model, gameObject.model().scale());
    MovementManager controller = world.motion().of(id);
    into.pose =
        controller == null ? null : controller.animator().pose(world.clock().tick(), content);
    if (into.pose == null && model != null) {
      into.pose = placementPose(model.setup(), body.placement());
    }
    return true;
  }

  /**
   * The default placement stands in for one that a setup lacks. Null where a setup's own animation
   * gives its pose instead.
   */
  static @Nullable Pose placementPose(Setup setup, int placement) {
    Pose own = placement == Setup.DEFAULT_PLACEMENT ? null : find(setup, placement);
    if (own != null || setup.defaultAnimation() != 0 || setup.defaultMotionTable() != 0) {
      return own;
    }
    return find(setup, Setup.DEFAULT_PLACEMENT);
  }

  /** It neither boxes the key nor makes an iterator, as each frame calls it. */
  private static @Nullable Pose find(Setup setup, int placement) {
    for (int i = 0; i < setup.placements().size(); i++) {
      if (setup.placements().entries().get(i).key() == placement) {
        return setup.placements().entries().get(i).value();
      }
    }
    return null;
  }

  /** Moves a parent's transform to its attachment point. */
  private boolean moveToAttachment(ModelPose holder, int place) {
    List<Setup.Location> locations =
        holder.model == null ? List.of() : holder.model.setup().holdingLocations();
    for (int i = 0; i < locations.size(); i++) {
      if (locations.get(i).key() == place) {
        Matrices.mul(
            holder.place.set(holder.frame(locations.get(i).part(), scratch)),
            Matrices.set(scratch, locations.get(i).frame()));
        return true;
      }
    }
    return false;
  }
}
