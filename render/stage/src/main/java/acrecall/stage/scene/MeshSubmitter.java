package acrecall.stage.scene;

import acrecall.content.math.Vectors;
import acrecall.stage.assets.LodMesh;
import acrecall.stage.assets.ModelPose;
import acrecall.stage.assets.RenderModel;
import acrecall.stage.camera.FrameCamera;
import acrecall.stage.draw.DrawLayer;
import acrecall.stage.draw.InstanceData;
import acrecall.stage.draw.Matrices;
import acrecall.stage.draw.Rect;
import acrecall.stage.draw.RenderPass;
import acrecall.stage.draw.SurfacedMesh;
import acrecall.stage.effects.MaterialOverrides;
import acrecall.stage.landblock.StaticBatch;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Submits LOD meshes and models to a draw layer, with frustum culling and LOD selection. */
final class MeshSubmitter implements StaticBatch.MeshSink {

  final FrameCamera frameCamera;
  final InstanceData instanceData = new InstanceData();

  private final Vector3f centre = new Vector3f();
  private final Vector3f scale = new Vector3f();
  private final Vector3f kept = new Vector3f();
  private final Vector3f facing = new Vector3f();
  private final Vector3f third = new Vector3f();

  MeshSubmitter(FrameCamera frameCamera) {
    this.frameCamera = frameCamera;
  }

  /**
   * Adds a LOD mesh with the current instance transform, if it is visible in the clip rectangle.
   */
  void add(DrawLayer layer, Rect clip, LodMesh lodMesh) {
    Matrix4x3f matrix = instanceData.matrix;
    Matrices.transformPosition(matrix, lodMesh.centre(centre));
    if (frameCamera.isInFrustum(clip, centre, lodMesh.radius() * Matrices.maxScale(matrix))) {
      submit(layer, lodMesh, Vectors.length(centre));
    }
  }

  /** Adds a LOD mesh that is known to be in view, at the level for the given distance. */
  @Override
  public void submit(DrawLayer layer, LodMesh lodMesh, float metres) {
    SurfacedMesh shape =
        orient(lodMesh, lodMesh.levelAt(metres / LodMesh.distanceScale(instanceData.matrix)));
    if (shape != null) {
      layer.add(shape, instanceData);
    }
  }

  /** Adds a LOD mesh to a pass of the sky, where distance does not count. */
  void addToSky(DrawLayer layer, RenderPass pass, LodMesh lodMesh) {
    SurfacedMesh shape = orient(lodMesh, 0);
    if (shape != null) {
      layer.add(pass, shape, instanceData);
    }
  }

  /** Turns the instance as a level asks, and returns that level's mesh. */
  private @Nullable SurfacedMesh orient(LodMesh lodMesh, int level) {
    SurfacedMesh shape = lodMesh.shape(level);
    if (shape != null && lodMesh.mode(level) != LodMesh.FIXED) {
      turnToViewer(lodMesh.mode(level));
    }
    return shape;
  }

  /** Adds every part of a model, with the actor's material overrides. */
  void add(
      DrawLayer layer,
      Rect clip,
      RenderModel renderModel,
      ModelPose modelPose,
      @Nullable MaterialOverrides overrides,
      double tick) {
    for (int part = 0; part < renderModel.parts().size(); part++) {
      frameCamera.fromEye(modelPose.cell, modelPose.mesh(part, instanceData.matrix));
      instanceData.plain();
      if (overrides != null) {
        overrides.applyTo(instanceData, part, tick);
      }
      add(layer, clip, renderModel.parts().get(part));
    }
  }

  /**
   * Billboards the mesh. One that turns about x, y or z points its z, x or y axis away from the
   * eye, as far as it can. One that turns freely points its y.
   */
  private void turnToViewer(int mode) {
    Matrix4x3f matrix = instanceData.matrix;
    matrix.getScale(scale);
    int axis = mode == LodMesh.FACES_THE_VIEWER ? 2 : mode - LodMesh.ABOUT_X;
    matrix.getTranslation(facing);
    if (mode == LodMesh.FACES_THE_VIEWER) {
      Vectors.normalise(facing);
      kept.set(0, 0, 1).fma(-facing.z, facing);
    } else {
      Vectors.normalise(matrix.getColumn(axis, kept));
      facing.fma(-Vectors.dot(facing, kept), kept);
    }
    if (!Vectors.normalise(kept) || !Vectors.normalise(facing)) {
      return;
    }
    third.set(facing).cross(kept);
    matrix
        .setColumn(axis, kept)
        .setColumn((axis + 2) % 3, facing)
        .setColumn((axis + 1) % 3, third)
        .scale(scale);
  }
}
