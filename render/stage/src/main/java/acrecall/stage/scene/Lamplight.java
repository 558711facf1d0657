package acrecall.stage.scene;

import acrecall.content.records.model.Setup;
import acrecall.content.shape.Model;
import acrecall.sim.space.Vector;
import acrecall.stage.camera.Lens;
import acrecall.stage.draw.Affine;
import acrecall.stage.draw.Colours;
import acrecall.stage.draw.Lamps;
import acrecall.stage.draw.Placing;
import acrecall.stage.draw.Shading;
import acrecall.stage.land.Ball;
import acrecall.stage.land.Chamber;
import acrecall.stage.looks.Stance;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The lamps of one frame. A chamber and all in it share one run: the moving lamps that reach it,
 * and then the fixed.
 */
final class Lamplight {
  /** Retail keeps seven, the nearest to the player. */
  private static final int MOST_MOVING = 7;

  /** The white light that follows the player indoors. */
  private static final Setup.Light FILL =
      new Setup.Light(
          0, acrecall.content.records.common.Frame.at(0, 0, 2), Colours.WHITE, 2.25f, 10, 0);

  private final Lens lens;
  private final Int2IntOpenHashMap runs = new Int2IntOpenHashMap();
  private final List<Setup.Light> moving = new ArrayList<>();
  private final Vector[] places =
      Stream.generate(Vector::new).limit(MOST_MOVING).toArray(Vector[]::new);
  private final Vector place = new Vector();

  Lamplight(Lens lens) {
    this.lens = lens;
    runs.defaultReturnValue(-1);
  }

  void clear() {
    runs.clear();
    moving.clear();
  }

  /** Comes before the others, and is never dropped for them. */
  void addFill(int cell, Affine over) {
    add(cell, over, FILL);
  }

  void add(Stance bearer) {
    Model model = bearer.model;
    for (int i = 0; model != null && i < model.setup().lights().size(); i++) {
      add(bearer.cell, bearer.place, model.setup().lights().get(i));
    }
  }

  private void add(int cell, Affine bearer, Setup.Light light) {
    var own = light.frame().origin();
    place.set(
        bearer.point(0, own) + lens.east(cell),
        bearer.point(1, own) + lens.north(cell),
        bearer.point(2, own) + lens.up());
    if (moving.size() < MOST_MOVING) {
      places[moving.size()].set(place);
      moving.add(light);
      return;
    }
    int farthest = 1;
    for (int i = 2; i < MOST_MOVING; i++) {
      farthest = places[i].lengthSquared() > places[farthest].lengthSquared() ? i : farthest;
    }
    if (place.lengthSquared() < places[farthest].lengthSquared()) {
      places[farthest].set(place);
      moving.set(farthest, light);
    }
  }

  /** Lights what is placed next by a chamber's lamps, or with none by the sun. */
  void shineOn(Placing placing, @Nullable Chamber chamber, Lamps lamps) {
    placing.shading = chamber == null ? Shading.SUNLIT : Shading.LAMPLIT;
    placing.lamps = chamber == null ? 0 : runOf(chamber, lamps);
  }

  private int runOf(Chamber chamber, Lamps lamps) {
    int run = runs.get(chamber.id);
    if (run >= 0) {
      return run;
    }
    float east = lens.east(chamber.id);
    float north = lens.north(chamber.id);
    for (int i = 0; i < moving.size(); i++) {
      Vector at = places[i];
      if (chamber.bounds.touches(
          at.x - east,
          at.y - north,
          at.z - lens.up(),
          Chamber.Lamp.OVERREACH * moving.get(i).falloff())) {
        lamps.add(at.x, at.y, at.z, moving.get(i), false);
      }
    }
    for (int i = 0; i < chamber.lamps.size(); i++) {
      Ball reach = chamber.lamps.get(i).reach();
      lamps.add(
          reach.x() + east,
          reach.y() + north,
          reach.z() + lens.up(),
          chamber.lamps.get(i).light(),
          true);
    }
    run = lamps.end();
    runs.put(chamber.id, run);
    return run;
  }
}
