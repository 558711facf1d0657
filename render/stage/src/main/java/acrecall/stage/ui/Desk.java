package acrecall.stage.ui;

import acrecall.content.Content;
import acrecall.sim.World;
import acrecall.sim.event.Command;
import acrecall.stage.effects.Troupe;
import acrecall.stage.input.Controls;

/** What the interface may read and ask for. */
public interface Desk {
  World world();

  Content content();

  Artwork artwork();

  Troupe troupe();

  /** The window, the mouse in pixels, the keys that are held and the jump's charge. */
  Controls controls();

  /** Asks the core for something. The host journals it and applies it next. */
  void give(Command command);

  /** Asks the host for one of {@link Actions#OF_THE_HOST}. */
  void request(String action);

  void ask(Favour favour);

  /** The object of the world that the mouse is over; 0 if none. */
  int objectAtPointer();

  /** Plays one of the interface's sounds, by its type. */
  void play(int sound);
}
