package acrecall.plugin;

import java.util.Optional;
import java.util.function.Consumer;

/** Something that has been asked for. It begins after the next tick at the earliest. */
public interface Action {
  /** Why an action failed, for a program to compare. */
  enum Reason {
    /** The server or the client refused, for a reason that has no other name here. */
    REFUSED,
    /** The action's time limit passed. It may still take effect. */
    TIMED_OUT,
    /** It was halted, or interrupted by moving or by a change of mode. */
    CANCELLED,
    /** The player, the other player or the object is busy. */
    BUSY,
    /** The object is no longer there. */
    GONE,
    TARGET_DEAD,
    /** The player is dead. */
    DIED,
    /** The character logged off, or lost its connection. */
    LEFT_WORLD,
    OUT_OF_RANGE,
    NO_PATH,
    /** There is a path, but something stands in it. */
    BLOCKED,
    /** The player was teleported during a walk. */
    TELEPORTED,
    FIZZLED,
    RESISTED,
    /** An attack was evaded, or a spell's projectile hit nothing. */
    MISSED,
    /** A skill check failed, as in healing, tinkering or assessing. */
    SKILL_FAILED,
    UNKNOWN_SPELL,
    NO_MANA,
    NO_COMPONENTS,
    NO_AMMUNITION,
    /** The packs are full, or the load is too heavy. */
    NO_ROOM,
    /** It needs another combat mode, or another weapon. */
    WRONG_MODE,
    /** It needs an open vendor, container, book, trade or house offer. */
    NOT_OPEN,
    LOCKED,
    NOT_ONLINE,
    /** The recipient has squelched the player, or the player is gagged. */
    SQUELCHED,
    /** The other party said no, did not answer, or ignores such requests. */
    DECLINED
  }

  /** Whether it has ended, well or badly. */
  boolean isDone();

  /** Why it ended badly, in words for the player. */
  Optional<String> failure();

  /** Present exactly when {@code failure} is. */
  Optional<Reason> reason();

  /** Runs when it has ended. */
  void then(Consumer<Action> next);
}
