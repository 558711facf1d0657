package acrecall.stage.scene;

import acrecall.content.flat.Ints;
import acrecall.content.paint.Image;
import acrecall.content.records.common.Frame;
import acrecall.content.records.model.Setup;
import acrecall.sandbox.sample.SampleLayout;
import acrecall.sim.Sim;
import acrecall.stage.Island;
import acrecall.stage.Stage;
import acrecall.stage.camera.Lens;
import acrecall.stage.draw.Colours;
import acrecall.stage.draw.Lamps;
import acrecall.stage.draw.Placing;
import acrecall.stage.draw.Texture;
import acrecall.stage.land.Chamber;
import acrecall.testkit.Limit;
import java.util.Collections;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** The limits on lamps and textures in {@code docs/limits.md}. */
class DrawingLimitsTest {
  private static final int LAMP_WORDS = 8;

  @TestFactory
  Stream<DynamicTest> limits() {
    int cell = SampleLayout.DUNGEON_ENTRANCE.cell();
    Chamber chamber =
        new Stage(new Sim(1, new Island().content()))
            .theatre()
            .atOnce()
            .fullest(cell)
            .chamber(cell);
    Setup.Light light = new Setup.Light(0, Frame.IDENTITY, Colours.WHITE, 1, 10, 0);
    return Limit.tests(
        new Limit(
            "lamps in a cell",
            16,
            count -> {
              chamber.lamps.clear();
              chamber.lamps.addAll(
                  Collections.nCopies(count, new Chamber.Lamp(chamber.bounds, light)));
              return lit(chamber, 0) == count;
            }),
        new Limit(
            "lamps that move",
            7,
            count -> {
              chamber.lamps.clear();
              return lit(chamber, count) == count;
            }),
        new Limit(
                "a texture",
                2048,
                side -> new Texture(new Image(side, 1, Ints.wrap(new int[side]))).side() >= side)
            .allocating(64));
  }

  private static int lit(Chamber chamber, int moving) {
    Lens lens = new Lens();
    lens.eye.cell = chamber.id;
    Lamplight lamplight = new Lamplight(lens);
    IntStream.range(0, moving).forEach(_ -> lamplight.addFill(chamber.id, chamber.place));
    Lamps lamps = new Lamps();
    lamplight.shineOn(new Placing(), chamber, lamps);
    return lamps.words().size() / LAMP_WORDS;
  }
}
