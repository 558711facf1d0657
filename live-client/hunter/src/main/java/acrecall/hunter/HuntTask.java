package acrecall.hunter;

import java.util.Optional;

/**
 * One of the hunter's jobs. It gives a single step from the world as it is now, so a death or a
 * lost connection leaves no plan half done.
 */
interface HuntTask {
  /** Empty if there is nothing to do. It begins no action, since the step may be dropped. */
  Optional<HuntStep> next();
}
