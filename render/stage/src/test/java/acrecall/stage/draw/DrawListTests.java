package acrecall.stage.draw;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.stage.camera.Camera;
import acrecall.stage.camera.Projection;
import acrecall.stage.camera.Vec;
import java.util.List;
import org.junit.jupiter.api.Test;

class DrawListTests {
  private static final Mesh BALL = new MeshBuilder().ball(Vec.ZERO, 1).build();
  private static final Mesh BOX = new MeshBuilder().box(Vec.ZERO, 1, 1, 1).build();

  private static Instance at(double north, Pass pass, Mesh mesh) {
    return new Instance(
        pass, mesh, Pose.upright(Vec.NORTH.times(north), 0, 1), Shading.LIT, Colours.WHITE);
  }

  private static DrawList list(Instance... instances) {
    return new DrawList(
        new Projection(new Camera(Vec.ZERO, Vec.NORTH), 64, 64),
        0,
        Vec.UP,
        List.of(instances),
        List.of());
  }

  @Test
  void groundComesFirstThenSolidsByMeshThenGlassFromFarToNear() {
    var nearGlass = at(2, Pass.TRANSLUCENT, BOX);
    var farGlass = at(9, Pass.TRANSLUCENT, BALL);
    var ball = at(3, Pass.OPAQUE, BALL);
    var box = at(4, Pass.OPAQUE, BOX);
    var otherBall = at(5, Pass.OPAQUE, BALL);
    var ground = at(1, Pass.GROUND, BOX);

    assertThat(list(nearGlass, ball, box, farGlass, otherBall, ground).instances())
        .containsExactly(ground, ball, otherBall, box, farGlass, nearGlass);
  }

  @Test
  void theDigestFollowsContentAndNotIdentity() {
    long digest = list(at(3, Pass.OPAQUE, BALL)).digest();

    assertThat(list(at(3, Pass.OPAQUE, new MeshBuilder().ball(Vec.ZERO, 1).build())).digest())
        .isEqualTo(digest);
    assertThat(
            List.of(
                list(at(3.001, Pass.OPAQUE, BALL)).digest(),
                list(at(3, Pass.OPAQUE, BOX)).digest(),
                list(at(3, Pass.GROUND, BALL)).digest(),
                list().digest()))
        .doesNotContain(digest);
  }
}
