package acrecall.stage.ui;

import acrecall.sim.event.Event;

/** How the connection is doing, by retail's limits on the time since the server's last datagram. */
public enum LinkQuality {
  GOOD,
  UNCERTAIN,
  BAD,
  LOST;

  static LinkQuality after(long silentTicks) {
    long seconds = silentTicks / Event.TICKS_PER_SECOND;
    return seconds < 5 ? GOOD : seconds < 20 ? UNCERTAIN : seconds < 40 ? BAD : LOST;
  }
}
