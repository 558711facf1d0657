package acrecall.plugin;

import java.util.Optional;
import java.util.function.Consumer;

/** Something that has been asked for. It begins after the next tick at the earliest. */
public interface Action {
  /** Whether it has ended, well or badly. */
  boolean isDone();

  /** Why it ended badly, in words for the player. */
  Optional<String> failure();

  /** Runs when it has ended. */
  void then(Consumer<Action> next);
}
