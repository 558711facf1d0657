package acrecall.stage.survey;

import acrecall.stage.draw.Directions;
import acrecall.stage.draw.DrawLayer;
import acrecall.stage.draw.InstanceData;
import acrecall.stage.draw.RenderMesh;
import acrecall.stage.draw.RenderPass;
import acrecall.stage.draw.Shading;
import acrecall.stage.draw.SubMesh;
import acrecall.stage.draw.SurfacedMesh;
import acrecall.stage.draw.UvTransform;
import org.joml.Matrix4x3d;
import org.joml.Matrix4x3dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** One mesh instance of a {@link SurveyGeometry}. */
public record SurveyInstance(
    RenderPass pass,
    RenderMesh mesh,
    Matrix4x3dc pose,
    Shading shading,
    int colour,
    UvTransform patch) {
  public SurveyInstance(
      RenderPass pass, RenderMesh mesh, Matrix4x3dc pose, Shading shading, int colour) {
    this(pass, mesh, pose, shading, colour, UvTransform.BLANK);
  }

  /** Standing at a point with its y axis along a heading. */
  public static Matrix4x3d upright(Vector3dc origin, double heading, double scale) {
    Vector3d ahead = Directions.ofHeading(heading).mul(scale);
    return new Matrix4x3d()
        .set(ahead.cross(Directions.UP, new Vector3d()), ahead, new Vector3d(0, 0, scale), origin);
  }

  void addTo(DrawLayer layer, Vector3dc eye) {
    InstanceData instanceData = new InstanceData();
    Vector3d origin = pose.getTranslation(new Vector3d()).sub(eye);
    for (int i = 0; i < 4; i++) {
      instanceData.matrix.setColumn(
          i, new Vector3f(i < 3 ? pose.getColumn(i, new Vector3d()) : origin));
    }
    instanceData.tint = colour;
    instanceData.shading = shading;
    SurfacedMesh shape =
        new SurfacedMesh(
            new SubMesh(mesh, 0, mesh.indexCount(), null, SubMesh.PLAIN, true, patch, null));
    if (pass == RenderPass.OPAQUE) {
      layer.add(shape, instanceData);
    } else {
      layer.add(pass, shape, instanceData);
    }
  }
}
