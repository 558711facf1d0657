package acrecall.stage.ui;

import acrecall.content.layout.Blueprint;
import acrecall.content.layout.Blueprints;
import acrecall.stage.widget.Sheet;

/** What fills one layout. It keeps nothing: what it must remember goes into the {@link Notes}. */
public interface Panel {
  /** That of its blueprint. */
  String name();

  default Blueprint blueprint() {
    return Blueprints.named(name());
  }

  boolean isShown(Stagehand ui);

  /** Says what each part shows and does now. The parts have just been reset. */
  void present(Sheet sheet, Stagehand ui);

  /** Does what Escape does to it, and says whether that closed it. */
  default boolean close(Stagehand ui) {
    return false;
  }

  /** Is offered each action whose key goes down, shown or not, and says whether it took it. */
  default boolean perform(String action, Stagehand ui) {
    return false;
  }

  /**
   * Is called after every event, shown or not. It allocates nothing unless something has changed.
   */
  default void follow(Stagehand ui) {}

  /** Whether it shows a time, and so is presented again each second. */
  default boolean countsSeconds() {
    return false;
  }

  /** How much taller than its layout it is. */
  default int extraHeight(Stagehand ui) {
    return 0;
  }
}
