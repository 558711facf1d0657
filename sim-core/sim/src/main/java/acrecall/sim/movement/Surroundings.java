package acrecall.sim.movement;

import acrecall.codec.Hex;
import acrecall.content.Content;
import acrecall.content.records.motion.MotionTable;
import acrecall.content.shape.Model;
import acrecall.protocol.space.Position;
import acrecall.sim.motion.Repertoire;
import acrecall.sim.objects.Thing;
import acrecall.sim.physics.Atlas;
import acrecall.sim.physics.Crowd;
import acrecall.sim.physics.Sweep;
import acrecall.sim.space.Spot;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The content that bodies move through, if there is any, and what has been found wrong with it.
 * None of this is state.
 */
public final class Surroundings {
  private static final int MAX_FAULTS = 1000;
  private static final int MAX_TABLES = 512;
  private static final float OWN_ANIMATION_RATE = 30;

  private final @Nullable Content content;
  private final @Nullable Atlas atlas;
  private final TreeMap<Integer, Repertoire> tables = new TreeMap<>();
  private final TreeSet<String> faults = new TreeSet<>();
  private final List<String> untold = new ArrayList<>();

  final Crowd crowd = new Crowd();
  final @Nullable Sweep sweep;

  public Surroundings(@Nullable Content content) {
    this.content = content;
    atlas = content == null ? null : new Atlas(content);
    sweep = atlas == null ? null : new Sweep(atlas, crowd);
  }

  public @Nullable Content content() {
    return content;
  }

  /** Whether a body can be put there. If not, that is reported. */
  public boolean admits(int object, Position position) {
    if (!Spot.isPlace(position)) {
      report("object " + Hex.of(object) + " was given a position that is no place");
      return false;
    }
    if (atlas != null && !atlas.has(position.cell())) {
      report(
          "the data files have no cell " + Hex.of(position.cell()) + ", so nothing is put there");
      return false;
    }
    return true;
  }

  /** The object's own motion table, or else its model's. */
  public @Nullable Repertoire repertoireOf(Thing thing) {
    Model model = modelOf(thing);
    Integer given = thing.model().motionTable();
    int id =
        given != null && given != 0
            ? given
            : model == null ? 0 : model.setup().defaultMotionTable();
    if (content == null || id == 0) {
      return null;
    }
    Repertoire known = tables.get(id);
    MotionTable table = known != null ? null : content.record(id, MotionTable.class);
    if (table != null) {
      if (tables.size() == MAX_TABLES) {
        tables.clear();
      }
      known =
          new Repertoire(
              table,
              content,
              motion -> report("motion table " + Hex.of(id) + " has no motion " + Hex.of(motion)));
      tables.put(id, known);
    } else if (known == null) {
      report("the data files have no motion table " + Hex.of(id));
    }
    return known;
  }

  /** Starts an object's idle motion, or its model's own animation, if it has either. */
  public void animate(Thing thing, Motions motions) {
    Repertoire table = repertoireOf(thing);
    Model model = modelOf(thing);
    if (table != null) {
      motions.conductFor(thing.id()).appear(table);
    } else if (content != null && model != null && model.setup().defaultAnimation() != 0) {
      motions
          .conductFor(thing.id())
          .gait
          .loop(model.setup().defaultAnimation(), OWN_ANIMATION_RATE, content);
    }
  }

  /** Each fault is told once. */
  public void report(String fault) {
    if (faults.size() < MAX_FAULTS && faults.add(fault)) {
      untold.add(fault);
    }
  }

  /** The next fault that has not been told, or null. */
  public @Nullable String takeFault() {
    return untold.isEmpty() ? null : untold.removeFirst();
  }

  @Nullable Model modelOf(Thing thing) {
    Integer setup = thing.model().setup();
    return content == null || setup == null ? null : content.model(setup);
  }
}
