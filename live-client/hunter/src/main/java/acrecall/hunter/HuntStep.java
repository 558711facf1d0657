package acrecall.hunter;

import acrecall.plugin.Action;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * One action of the hunter's, with the words for its panel.
 *
 * @param key names what is tried, so that it is put off after a failure
 * @param onEnd is given the action when it has ended, well or badly
 */
record HuntStep(
    String key, String doing, String why, Supplier<Action> begin, Consumer<Action> onEnd) {
  HuntStep(String key, String doing, String why, Supplier<Action> begin) {
    this(key, doing, why, begin, _ -> {});
  }

  HuntStep onEnd(Consumer<Action> listener) {
    return new HuntStep(key, doing, why, begin, onEnd.andThen(listener));
  }

  HuntStep onSuccess(Runnable listener) {
    return onEnd(
        action -> {
          if (action.failure().isEmpty()) {
            listener.run();
          }
        });
  }
}
