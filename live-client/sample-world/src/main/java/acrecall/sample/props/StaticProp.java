package acrecall.sample.props;

import acrecall.content.math.Vectors;
import acrecall.content.records.model.Setup;
import java.util.List;

/** The static props, each with the radius within which it blocks movement. */
public enum StaticProp {
  OAK(0.6),
  BIRCH(0.25),
  PINE(0.4),
  BUSH(0),
  GRASS(0),
  FLOWERS(0),
  ROCK(0.8),
  BOULDER(3),
  FOUNTAIN(3.4),
  LAMP(0.15),
  STALL(2.2),
  BARREL(0.45),
  CRATE(0.7),
  BENCH(1.1),
  FENCE(2.1),
  SIGNPOST(0.1),
  SHOWCASE(1.2),
  MINE_GATE(4),
  MENHIR(1),
  TOWER(4),
  TABLE(1.3),
  BED(1.4),
  HEARTH(1.3),
  SHELF(1.1),
  RUG(0),
  CANDLES(0),
  TORCH(0),
  CRYSTALS(0.6),
  STAIRCASE(4.2),
  GREAT_OAK(1.8),
  ARBOUR(3),
  SMITH_STALL(2.2),
  TAILOR_STALL(2.2),
  MINE_TORCH(0);

  public final float radius;

  StaticProp(double radius) {
    this.radius = (float) radius;
  }

  @SuppressWarnings("EnumOrdinal") // Only the files hold these ids, and they are written together.
  public int id() {
    return 0x0200E100 + ordinal();
  }

  /** An upright cylinder of its radius, to collide with. */
  List<Setup.Cylinder> post(double height) {
    return List.of(new Setup.Cylinder(Vectors.ZERO, radius, (float) height));
  }
}
