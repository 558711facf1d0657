package acrecall.stage.effects;

import acrecall.content.math.DeterministicTrig;
import acrecall.content.math.Vectors;
import acrecall.content.records.motion.ParticleEmitter;
import acrecall.stage.draw.InstanceData;
import acrecall.stage.draw.Matrices;
import acrecall.stage.random.StageRandom;
import java.util.List;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * The initial state and trajectory of particles. A particle is a row of floats, randomised when it
 * spawns, and its position is a function of its age.
 */
final class ParticleMotion {
  /** A row starts with the frame in which the particle spawned. */
  static final int OFFSET = Matrices.FLOATS;

  static final int A = OFFSET + 3;
  static final int B = A + 3;
  static final int C = B + 3;
  static final int SCALES = C + 3;
  static final int TRANSLUCENCIES = SCALES + 2;
  static final int LIFESPAN = TRANSLUCENCIES + 2;
  static final int FLOATS = LIFESPAN + 1;

  /** The particle types, in the order of their numbers. */
  private enum Trajectory {
    UNKNOWN(0, false),
    STILL(0, false),
    LOCAL_LINE(1, false),
    LOCAL_THROW(1, false),
    LOCAL_TUMBLE(1, true),
    SWARM(1, false),
    EXPLODE(0, false),
    IMPLODE(0, false),
    LOCAL_CURVE(2, false),
    LOCAL_CURVE_TUMBLE(3, true),
    THROW(0, false),
    TUMBLE(0, true),
    LINE(0, false);

    private static final List<Trajectory> ALL = List.of(values());

    /** How many of a, b and c are in the emitter's own frame. */
    final int localTerms;

    final boolean tumbles;

    Trajectory(int localTerms, boolean tumbles) {
      this.localTerms = localTerms;
      this.tumbles = tumbles;
    }

    static Trajectory of(ParticleEmitter kind) {
      return kind.particleType() >= 0 && kind.particleType() < ALL.size()
          ? ALL.get(kind.particleType())
          : UNKNOWN;
    }
  }

  private ParticleMotion() {}

  /** Fills in a row. The offset is in a random direction perpendicular to the emitter's own. */
  static void spawn(
      ParticleEmitter kind,
      Matrix4x3f source,
      Vector3fc hookOffset,
      StageRandom random,
      float[] rows,
      int at,
      Vector3f scratch) {
    Trajectory trajectory = Trajectory.of(kind);
    source.get(rows, at);
    Vector3fc normal = kind.offsetDirection();
    scratch.set(random.between(-1, 1), random.between(-1, 1), random.between(-1, 1));
    scratch.fma(-Vectors.dot(scratch, normal), normal);
    resize(scratch, random.between(kind.minOffset(), kind.maxOffset()));
    put(rows, at + OFFSET, source, scratch.add(hookOffset));
    kind.a().mul(random.between(kind.minA(), kind.maxA()), scratch);
    put(rows, at + A, trajectory.localTerms > 0 ? source : null, scratch);
    kind.b().mul(random.between(kind.minB(), kind.maxB()), scratch);
    put(rows, at + B, trajectory.localTerms > 1 ? source : null, scratch);
    kind.c().mul(random.between(kind.minC(), kind.maxC()), scratch);
    if (trajectory == Trajectory.EXPLODE) {
      double bearing = Math.TAU * random.next();
      double rise = Math.TAU * random.next();
      double level = DeterministicTrig.sceneCos(rise);
      scratch.set(
          (float) (scratch.x * DeterministicTrig.sceneCos(bearing) * level),
          (float) (scratch.y * DeterministicTrig.sceneSin(bearing) * level),
          scratch.z * DeterministicTrig.sceneSin(rise));
      resize(scratch, 1);
    }
    put(rows, at + C, trajectory.localTerms > 2 ? source : null, scratch);
    for (int axis = 0; trajectory == Trajectory.IMPLODE && axis < 3; axis++) {
      rows[at + OFFSET + axis] *= rows[at + C + axis];
      rows[at + C + axis] = rows[at + OFFSET + axis];
    }
    rows[at + SCALES] = vary(kind.startScale(), kind.scaleSpread(), random, 0.1f, 10);
    rows[at + SCALES + 1] = vary(kind.finalScale(), kind.scaleSpread(), random, 0.1f, 10);
    rows[at + TRANSLUCENCIES] =
        vary(kind.startTranslucency(), kind.translucencySpread(), random, 0, 1);
    rows[at + TRANSLUCENCIES + 1] =
        vary(kind.finalTranslucency(), kind.translucencySpread(), random, 0, 1);
    rows[at + LIFESPAN] =
        vary((float) kind.lifespan(), (float) kind.lifespanSpread(), random, 0, Float.MAX_VALUE);
  }

  private static float vary(
      float usual, float spread, StageRandom random, float least, float most) {
    return Math.clamp(usual + spread * random.between(-1, 1), least, most);
  }

  private static void put(float[] rows, int at, @Nullable Matrix4x3f turn, Vector3f term) {
    if (turn != null) {
      Matrices.transformDirection(turn, term);
    }
    rows[at] = term.x;
    rows[at + 1] = term.y;
    rows[at + 2] = term.z;
  }

  private static void resize(Vector3f vector, float length) {
    float own = Vectors.length(vector);
    vector.mul(own > Vectors.EPSILON ? length / own : 0);
  }

  /** Moves an instance from its emitter's frame to a particle's transform at an age in seconds. */
  static void evaluate(
      ParticleEmitter kind,
      float[] rows,
      int at,
      float age,
      InstanceData instanceData,
      Matrix4x3f scratch) {
    Trajectory trajectory = Trajectory.of(kind);
    instanceData.matrix.translateLocal(
        displacement(trajectory, rows, at, 0, age),
        displacement(trajectory, rows, at, 1, age),
        displacement(trajectory, rows, at, 2, age));
    if (trajectory.tumbles) {
      Matrices.mul(
          instanceData.matrix,
          Matrices.setRotationVector(
              scratch.identity(),
              rows[at + C] * age,
              rows[at + C + 1] * age,
              rows[at + C + 2] * age));
    }
    float share = rows[at + LIFESPAN] > age ? age / rows[at + LIFESPAN] : 1;
    instanceData.matrix.scale(
        rows[at + SCALES] + (rows[at + SCALES + 1] - rows[at + SCALES]) * share);
    instanceData.fade(
        1
            - rows[at + TRANSLUCENCIES]
            - (rows[at + TRANSLUCENCIES + 1] - rows[at + TRANSLUCENCIES]) * share);
  }

  private static float displacement(
      Trajectory trajectory, float[] rows, int at, int axis, float age) {
    float a = rows[at + A + axis];
    float b = rows[at + B + axis];
    float c = rows[at + C + axis];
    return rows[at + OFFSET + axis]
        + switch (trajectory) {
          case UNKNOWN, STILL -> 0;
          case LOCAL_LINE, LINE -> a * age;
          case LOCAL_THROW, LOCAL_TUMBLE, LOCAL_CURVE, LOCAL_CURVE_TUMBLE, THROW, TUMBLE ->
              (a + b * age / 2) * age;
          case SWARM ->
              a * age
                  + c
                      * (float)
                          (axis == 1
                              ? DeterministicTrig.sceneSin(b * age)
                              : DeterministicTrig.sceneCos(b * age));
          // The x of a is the speed outward, and its z lifts the whole burst.
          case EXPLODE -> (b * age + c * rows[at + A] + (axis == 2 ? a : 0)) * age;
          case IMPLODE -> c * DeterministicTrig.sceneCos(rows[at + A] * age) + b * age * age;
        };
  }

  /** No particle gets farther than this from its emitter. */
  static float reach(ParticleEmitter kind, float offset) {
    float life = (float) (kind.lifespan() + Math.abs(kind.lifespanSpread()));
    float c = Vectors.length(kind.c()) * most(kind.minC(), kind.maxC());
    float speed =
        Vectors.length(kind.a())
            + (Trajectory.of(kind) == Trajectory.EXPLODE ? Math.abs(kind.a().z()) : 0);
    return (offset + most(kind.minOffset(), kind.maxOffset())) * (1 + 2 * c)
        + c
        + life
            * (speed * most(kind.minA(), kind.maxA())
                + life * Vectors.length(kind.b()) * most(kind.minB(), kind.maxB()));
  }

  private static float most(float one, float other) {
    return Math.max(Math.abs(one), Math.abs(other));
  }
}
