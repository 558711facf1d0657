package acrecall.sandbox.world;

/** Decides what is left to chance in a fight or an assessment. A test can decide in its place. */
@FunctionalInterface
public interface Dice {
  /** What can go wrong for a player. */
  enum Roll {
    EVADE,
    FIZZLE,
    RESIST,
    ASSESS
  }

  boolean roll(Roll what, double chance);
}
