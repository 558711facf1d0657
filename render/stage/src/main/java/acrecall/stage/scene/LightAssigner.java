package acrecall.stage.scene;

import acrecall.content.math.Vectors;
import acrecall.content.records.model.Setup;
import acrecall.content.shape.Model;
import acrecall.stage.assets.ModelPose;
import acrecall.stage.camera.FrameCamera;
import acrecall.stage.draw.Colours;
import acrecall.stage.draw.InstanceData;
import acrecall.stage.draw.Matrices;
import acrecall.stage.draw.PointLights;
import acrecall.stage.draw.Shading;
import acrecall.stage.landblock.RenderCell;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Assigns point lights to rooms and objects for one frame. Each list has the dynamic lights first,
 * and then the static ones.
 */
final class LightAssigner {
  /** Retail keeps seven, the nearest to the player. */
  private static final int MOST_MOVING = 7;

  /** Retail bakes this many static lights into a room, at its highest level of detail. */
  private static final int MOST_STATIC_IN_ROOM = 60;

  /** Direct3D's limit. */
  private static final int MOST_ON_OBJECT = 8;

  /** The white light that follows the player indoors. */
  private static final Setup.Light FILL =
      new Setup.Light(
          0, acrecall.content.records.common.Frame.at(0, 0, 2), Colours.WHITE, 2.25f, 10, 0);

  private final FrameCamera frameCamera;

  private final List<Setup.Light> moving = new ArrayList<>();
  private final Vector3f[] places =
      Stream.generate(Vector3f::new).limit(MOST_MOVING).toArray(Vector3f[]::new);
  private final Vector3f place = new Vector3f();
  private final Vector3f objectCentre = new Vector3f();

  LightAssigner(FrameCamera frameCamera) {
    this.frameCamera = frameCamera;
  }

  void clear() {

    moving.clear();
  }

  /** Adds the fill light, which comes before the others and is never dropped for them. */
  void addFill(int cell, Matrix4x3f over) {
    add(cell, over, FILL);
  }

  void add(ModelPose owner) {
    Model model = owner.model;
    for (int i = 0; model != null && i < model.setup().lights().size(); i++) {
      add(owner.cell, owner.place, model.setup().lights().get(i));
    }
  }

  private void add(int cell, Matrix4x3f owner, Setup.Light light) {
    frameCamera.fromEye(cell, Matrices.transformPosition(owner, place.set(light.frame().origin())));
    if (moving.size() < MOST_MOVING) {
      places[moving.size()].set(place);
      moving.add(light);
      return;
    }
    int farthest = 1;
    for (int i = 2; i < MOST_MOVING; i++) {
      farthest =
          Vectors.lengthSquared(places[i]) > Vectors.lengthSquared(places[farthest]) ? i : farthest;
    }
    if (Vectors.lengthSquared(place) < Vectors.lengthSquared(places[farthest])) {
      places[farthest].set(place);
      moving.set(farthest, light);
    }
  }

  /** Lights the next instance as a room's own walls. */
  void lightRoom(InstanceData instanceData, RenderCell renderCell, PointLights pointLights) {
    instanceData.shading = Shading.ROOM;
    instanceData.lightList = listOf(renderCell, pointLights);
  }

  static void lightBySun(InstanceData instanceData) {
    instanceData.shading = Shading.SUNLIT;
    instanceData.lightList = 0;
  }

  /**
   * Lights the next instances as an object in a cell, whose sphere is in landblock coordinates. A
   * light counts only if its falloff reaches that sphere, though it would shine half as far again.
   */
  void lightObject(
      InstanceData instanceData,
      @Nullable RenderCell renderCell,
      Vector3fc centre,
      float radius,
      PointLights pointLights) {
    if (renderCell == null) {
      lightBySun(instanceData);
      return;
    }
    frameCamera.fromEye(renderCell.id, objectCentre.set(centre));
    for (int i = 0; i < moving.size(); i++) {
      addIfReaches(places[i], moving.get(i), false, radius, pointLights);
    }
    for (int i = 0; i < renderCell.lights.size() && pointLights.listSize() < MOST_ON_OBJECT; i++) {
      RenderCell.StaticLight light = renderCell.lights.get(i);
      frameCamera.fromEye(renderCell.id, place.set(light.reach().origin()));
      addIfReaches(place, light.light(), true, radius, pointLights);
    }
    instanceData.shading = Shading.POINT_LIT;
    instanceData.lightList = pointLights.end();
  }

  private void addIfReaches(
      Vector3fc at, Setup.Light light, boolean fixed, float radius, PointLights pointLights) {
    float reach = light.falloff() + radius;
    if (Vectors.distanceSquared(at, objectCentre) < reach * reach) {
      pointLights.add(at, light, fixed);
    }
  }

  private int listOf(RenderCell renderCell, PointLights pointLights) {

    for (int i = 0; i < moving.size(); i++) {
      places[i].sub(frameCamera.fromEye(renderCell.id, place.zero()), place);
      float reach = RenderCell.StaticLight.RANGE_FACTOR * moving.get(i).falloff();
      if (renderCell.bounds.touches(place, reach)) {
        pointLights.add(places[i], moving.get(i), false);
      }
    }
    for (int i = 0; i < Math.min(renderCell.lights.size(), MOST_STATIC_IN_ROOM); i++) {
      RenderCell.StaticLight light = renderCell.lights.get(i);
      frameCamera.fromEye(renderCell.id, place.set(light.reach().origin()));
      pointLights.add(place, light.light(), true);
    }
    return pointLights.end();
  }
}
