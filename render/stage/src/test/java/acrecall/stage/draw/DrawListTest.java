package acrecall.stage.draw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import acrecall.stage.camera.Camera;
import acrecall.stage.camera.Projection;
import acrecall.stage.camera.Vec;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DrawListTest {
  private static final Mesh BALL = new MeshBuilder().ball(Vec.ZERO, 1).build();
  private static final Mesh BOX = new MeshBuilder().box(Vec.ZERO, 1, 1, 1).build();

  private static Instance at(double north, Pass pass, Mesh mesh) {
    return new Instance(
        pass, mesh, Pose.upright(Vec.NORTH.times(north), 0, 1), Shading.LIT, Colours.WHITE);
  }

  private static DrawList list(Instance... instances) {
    return new Sketch(
            new Projection(new Camera(Vec.ZERO, Vec.NORTH), 64, 64),
            0,
            Vec.UP,
            List.of(instances),
            List.of())
        .toDrawList();
  }

  @Test
  void groundComesFirstThenSolidsByMeshThenGlassFromFarToNear() {
    var nearGlass = at(2, Pass.TRANSLUCENT, BOX);
    var farGlass = at(9, Pass.TRANSLUCENT, BALL);
    var ball = at(3, Pass.OPAQUE, BALL);
    var box = at(4, Pass.OPAQUE, BOX);
    var otherBall = at(5, Pass.OPAQUE, BALL);
    var ground = at(1, Pass.BACKDROP, BOX);

    Layer layer = list(nearGlass, ball, box, farGlass, otherBall, ground).layer(0);
    assertThat(
            IntStream.range(0, layer.runs())
                .mapToObj(
                    run -> tuple(layer.pass(run), layer.piece(run).mesh(), layer.instances(run))))
        .containsExactly(
            tuple(Pass.BACKDROP, BOX, 1),
            tuple(Pass.OPAQUE, BALL, 2),
            tuple(Pass.OPAQUE, BOX, 1),
            tuple(Pass.TRANSLUCENT, BALL, 1),
            tuple(Pass.TRANSLUCENT, BOX, 1));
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
                list(at(3, Pass.BACKDROP, BALL)).digest(),
                list().digest()))
        .doesNotContain(digest);
  }
}
