package acrecall.conform;

import acrecall.protocol.movement.AutonomousPosition;
import acrecall.protocol.movement.HeldMotions;
import acrecall.sim.motion.Intent;
import acrecall.sim.space.Rotation;
import acrecall.sim.space.Vector;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Holds what our player does between two of the other client's reports against what its player did.
 */
final class StretchChecks {
  private static final double TOLERANCE_SECONDS = 0.1;
  private static final double LEAST_SECONDS = 0.25;
  private static final double SETTLING_SECONDS = 0.5;
  private static final double REPORT_SECONDS = 1;
  private static final double CENTIMETRE = 0.01;

  /** Any more is a change of contact plane, which makes a report that is not a timed one. */
  private static final double LEVEL_METRES = 0.001;

  private final Findings findings;
  private final Circumstances circumstances;
  private final Understudy ours;

  StretchChecks(Findings findings, Circumstances circumstances, Understudy ours) {
    this.findings = findings;
    this.circumstances = circumstances;
    this.ours = ours;
  }

  /** Call it before our client hears of the stretch's end. */
  void judge(Sighting from, Sighting to) {
    HeldMotions held = circumstances.held;
    boolean strides =
        held != null
            && !circumstances.coiled
            && (held.forward() != null || held.sidestep() != null);
    boolean turns = held != null && held.turn() != null;
    double seconds = to.seconds() - from.seconds();
    Vector way = from.spot().towards(to.spot(), new Vector());
    String uncontrolled =
        held == null || circumstances.disturbed
            ? "under the server's control"
            : !circumstances.keyed || !ours.hasPlayer() ? "in a motion that no key gives" : null;
    String offGround =
        first(
            uncontrolled,
            !to.grounded() || circumstances.airborneAt >= from.seconds() ? "off the ground" : null);
    String brief = seconds < LEAST_SECONDS ? "shorter than 0.25 s" : null;
    String sloping = Math.abs(way.z) >= LEVEL_METRES ? "not level" : null;
    String unknownRate =
        strides && !circumstances.knowsRunRate()
            ? "the server has not yet told the run rate"
            : null;

    if (to.message() instanceof AutonomousPosition
        || ((strides || turns) && seconds > REPORT_SECONDS + TOLERANCE_SECONDS)) {
      boolean still =
          way.length() < Vector.EPSILON && from.spot().rotation.isNear(to.spot().rotation);
      judge(
          Check.TIMED_REPORTS,
          first(
              offGround,
              strides || turns ? null : "no key is held",
              from.position().cell() != to.position().cell() ? "not within one cell" : null,
              sloping,
              still ? "the player did not move" : null),
          () -> timing(to, seconds));
    }
    if (strides) {
      judge(
          Check.SPEED,
          first(
              offGround,
              brief,
              unknownRate,
              turns ? "turning" : null,
              sloping,
              from.seconds() - circumstances.heldSince < SETTLING_SECONDS
                  ? "under 0.5 s after the command"
                  : null,
              uncontrolled == null && drift(from, way) >= CENTIMETRE
                  ? "drifts sideways by 1 cm or more"
                  : null),
          () -> speed(from, to, way, seconds));
    }
    if (turns) {
      judge(Check.TURN_RATE, first(offGround, brief), () -> turn(from, to, seconds));
    }
    judge(
        Check.PATH,
        first(
            ours.world().content() == null ? "it needs the game's data files (--dats)" : null,
            uncontrolled,
            unknownRate),
        () -> path(to));
  }

  private void judge(Check check, @Nullable String unfit, Supplier<Score.Case> comparison) {
    if (unfit != null) {
      findings.of(check).leaveOut(unfit);
    } else {
      findings.of(check).add(comparison.get());
    }
  }

  private Score.Case timing(Sighting to, double seconds) {
    double our = ours.secondsToReport();
    boolean reported = to.message() instanceof AutonomousPosition;
    double error = reported ? our - seconds : Math.min(0, our - seconds);
    return to.judged(
        Math.abs(error) <= TOLERANCE_SECONDS,
        error,
        String.format(
            Locale.ROOT,
            "ours reports after %.3f s, theirs %s %.3f s",
            our,
            reported ? "after" : "not in",
            seconds));
  }

  private Score.Case speed(Sighting from, Sighting to, Vector way, double seconds) {
    double our = from.spot().distance(ours.body().spot()) / ours.secondsSinceMark();
    return rates(to, our, way.length() / seconds, seconds, "m/s");
  }

  /** A heading does not tell whole turns, so theirs is taken to be within half a turn of ours. */
  private Score.Case turn(Sighting from, Sighting to, double seconds) {
    double our = ours.turnedSinceMark() / ours.secondsSinceMark();
    double their =
        our * seconds
            + Rotation.shortest(
                (float)
                    (to.spot().rotation.heading()
                        - from.spot().rotation.heading()
                        - our * seconds));
    return rates(to, Math.abs(our), Math.signum(our) * their / seconds, seconds, "rad/s");
  }

  private Score.Case path(Sighting to) {
    double metres = to.spot().distance(ours.body().spot());
    double error = metres / (Intent.RUN_METRES * ours.conduct().runRate());
    return to.judged(
        error <= TOLERANCE_SECONDS,
        error,
        String.format(Locale.ROOT, "ours ends %.3f m from theirs", metres));
  }

  private static Score.Case rates(
      Sighting to, double our, double their, double seconds, String unit) {
    double error = our > 0 ? (our - their) * seconds / our : -seconds;
    return new Score.Case(
        to.where(),
        Math.abs(error) <= TOLERANCE_SECONDS,
        error,
        their > 0 ? our / their : Double.POSITIVE_INFINITY,
        String.format(
            Locale.ROOT, "ours %.3f %s, theirs %.3f, over %.3f s", our, unit, their, seconds));
  }

  /** How far the stretch ends from the line that the keys point along. */
  private double drift(Sighting from, Vector way) {
    Vector along =
        from.spot().rotation.apply(ours.conduct().intent().nominalVelocity(new Vector()));
    along.normalise();
    return Math.abs(along.x * way.y - along.y * way.x);
  }

  private static @Nullable String first(@Nullable String... reasons) {
    return Arrays.stream(reasons).filter(Objects::nonNull).findFirst().orElse(null);
  }
}
