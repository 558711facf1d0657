package acrecall.stage.draw;

import acrecall.stage.camera.Vec;

/** One mesh of a sketch, drawn once. */
public record Instance(Pass pass, Mesh mesh, Pose pose, Shading shading, int colour, Patch patch) {
  public Instance(Pass pass, Mesh mesh, Pose pose, Shading shading, int colour) {
    this(pass, mesh, pose, shading, colour, Patch.BLANK);
  }

  void addTo(Layer layer, Vec eye) {
    Placing placing = new Placing();
    Vec[] columns = {pose.x(), pose.y(), pose.z(), pose.origin().minus(eye)};
    for (int i = 0; i < columns.length; i++) {
      placing.matrix.column(
          i, (float) columns[i].x(), (float) columns[i].y(), (float) columns[i].z());
    }
    placing.tint = colour;
    placing.shading = shading;
    Shape shape = new Shape(new Piece(mesh, 0, mesh.indexCount(), null, Piece.PLAIN, true, patch));
    if (pass == Pass.OPAQUE) {
      layer.add(shape, placing);
    } else {
      layer.add(pass, shape, placing);
    }
  }
}
