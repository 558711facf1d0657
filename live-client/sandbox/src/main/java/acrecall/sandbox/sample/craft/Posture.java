package acrecall.sandbox.sample.craft;

import static acrecall.sandbox.sample.craft.Space.lerp;
import static acrecall.sandbox.sample.craft.Space.smooth;
import static acrecall.sandbox.sample.craft.Space.v;
import static java.lang.StrictMath.min;

import acrecall.content.records.common.Quat;
import acrecall.content.records.common.Vec3;
import java.util.Arrays;
import java.util.function.DoubleFunction;

/** The angles of a skeleton's joints, and how its root is displaced. Immutable. */
public final class Posture {
  public static final int MAX_BONES = 17;
  public static final Posture REST = new Posture(new double[3 * MAX_BONES + 3]);
  private static final int ROOT = 3 * MAX_BONES;

  private final double[] values;

  private Posture(double[] values) {
    this.values = values;
  }

  /**
   * Turns a joint further, in degrees. A positive pitch swings a hanging limb forward, and a roll
   * to the left.
   */
  public Posture bend(int bone, double pitch, double roll, double yaw) {
    return plus(3 * bone, pitch, roll, yaw);
  }

  public Posture bend(int bone, double pitch) {
    return bend(bone, pitch, 0, 0);
  }

  /** Moves the whole body, which otherwise rests on the ground. */
  public Posture shift(double right, double forward, double up) {
    return plus(ROOT, right, forward, up);
  }

  private Posture plus(int at, double x, double y, double z) {
    double[] sum = values.clone();
    sum[at] += x;
    sum[at + 1] += y;
    sum[at + 2] += z;
    return new Posture(sum);
  }

  public Posture toward(Posture other, double share) {
    double[] blend = new double[values.length];
    Arrays.setAll(blend, i -> lerp(values[i], other.values[i], share));
    return new Posture(blend);
  }

  /** Eases through postures at even intervals, from time 0 to 1. */
  public static DoubleFunction<Posture> through(Posture... keys) {
    return time -> {
      double at = time * (keys.length - 1);
      int key = min((int) at, keys.length - 2);
      return keys[key].toward(keys[key + 1], smooth(0, 1, at - key));
    };
  }

  Quat joint(int bone) {
    return Space.turn(values[3 * bone], values[3 * bone + 1], values[3 * bone + 2]);
  }

  Vec3 offset() {
    return v(values[ROOT], values[ROOT + 1], values[ROOT + 2]);
  }
}
