package acrecall.sim.movement;

import acrecall.codec.Hex;
import acrecall.content.Content;
import acrecall.content.records.motion.MotionTable;
import acrecall.content.shape.Model;
import acrecall.protocol.space.Position;
import acrecall.sim.animation.MotionTableIndex;
import acrecall.sim.math.CellTransform;
import acrecall.sim.objects.GameObject;
import acrecall.sim.physics.BroadphaseGrid;
import acrecall.sim.physics.CollisionCellCache;
import acrecall.sim.physics.Sweep;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The content that bodies collide with, if there is any, and the errors found in it. None of this
 * is state.
 */
public final class PhysicsWorld {
  private static final int MAX_FAULTS = 1000;
  private static final int MAX_TABLES = 512;
  private static final float OWN_ANIMATION_RATE = 30;

  private final @Nullable Content content;
  private final @Nullable CollisionCellCache cellCache;
  private final TreeMap<Integer, MotionTableIndex> tables = new TreeMap<>();
  private final TreeSet<String> faults = new TreeSet<>();
  private final List<String> unreported = new ArrayList<>();

  final BroadphaseGrid broadphase = new BroadphaseGrid();
  final @Nullable Sweep sweep;

  /** It meets none of the server's objects, so it can be used between ticks. */
  final @Nullable Sweep scenerySweep;

  public PhysicsWorld(@Nullable Content content) {
    this.content = content;
    cellCache = content == null ? null : new CollisionCellCache(content);
    sweep = cellCache == null ? null : new Sweep(cellCache, broadphase);
    scenerySweep = cellCache == null ? null : new Sweep(cellCache, new BroadphaseGrid());
  }

  public @Nullable Content content() {
    return content;
  }

  /** Whether a body can be put there. If not, that is reported. */
  public boolean admits(int object, Position position) {
    if (!CellTransform.isValid(position)) {
      report("object " + Hex.of(object) + " was given a position that is no place");
      return false;
    }
    if (cellCache != null && !cellCache.has(position.cell())) {
      report(
          "the data files have no cell " + Hex.of(position.cell()) + ", so nothing is put there");
      return false;
    }
    return true;
  }

  /** The object's own motion table, or else its model's. */
  public @Nullable MotionTableIndex motionTableOf(GameObject gameObject) {
    Integer given = gameObject.model().motionTable();
    Model model = given != null && given != 0 ? null : modelOf(gameObject);
    int id = model != null ? model.setup().defaultMotionTable() : given == null ? 0 : given;
    if (content == null || id == 0) {
      return null;
    }
    MotionTableIndex known = tables.get(id);
    MotionTable table = known != null ? null : content.record(id, MotionTable.class);
    if (table != null) {
      if (tables.size() == MAX_TABLES) {
        tables.clear();
      }
      known =
          new MotionTableIndex(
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
  public void animate(GameObject gameObject, MovementManagerTable motions) {
    MotionTableIndex table = motionTableOf(gameObject);
    Model model = modelOf(gameObject);
    if (table != null) {
      motions.controllerFor(gameObject.id()).appear(table);
    } else if (content != null && model != null && model.setup().defaultAnimation() != 0) {
      motions
          .controllerFor(gameObject.id())
          .gait
          .loop(model.setup().defaultAnimation(), OWN_ANIMATION_RATE, content);
    }
  }

  /** Each distinct fault is reported once. */
  public void report(String fault) {
    if (faults.size() < MAX_FAULTS && faults.add(fault)) {
      unreported.add(fault);
    }
  }

  /** The next fault that has not been reported, or null. */
  public @Nullable String takeFault() {
    return unreported.isEmpty() ? null : unreported.removeFirst();
  }

  @Nullable Model modelOf(GameObject gameObject) {
    Integer setup = gameObject.model().setup();
    return content == null || setup == null ? null : content.model(setup);
  }
}
