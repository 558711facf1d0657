package acrecall.stage.ui;

import acrecall.content.Content;
import acrecall.sim.World;
import acrecall.sim.event.Command;
import acrecall.stage.effects.EffectActors;
import acrecall.stage.input.InputState;
import acrecall.stage.widget.UiAssets;

/** The state and services that the UI gets from the stage. */
public interface UiHost {
  World world();

  Content content();

  UiAssets uiAssets();

  EffectActors actors();

  /** The window, the mouse in pixels, the keys that are held and the jump's charge. */
  InputState controls();

  /** Sends a command to the core. The host journals it and applies it next. */
  void sendCommand(Command command);

  /** Asks the host for one of {@link InputActions#HOST_ACTIONS}. */
  void hostAction(String action);

  void requestHost(HostRequest hostRequest);

  /** The object of the world that the mouse is over; 0 if none. */
  int objectAtPointer();

  /**
   * How far from the screen's left an object stands, in UI units; NaN unless it is in front of the
   * camera.
   */
  float screenXOf(int object);

  /** Plays a UI sound, by its type. */
  void play(int sound);
}
