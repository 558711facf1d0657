package acrecall.sim.teleport;

import acrecall.codec.state.State;
import acrecall.codec.state.Tracked;
import acrecall.sim.event.Event;
import acrecall.sim.objects.Sequences;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tunnel that the player passes through on logging in, teleporting and logging off. */
@State
public final class PortalSpace extends Tracked {
  public static final int TUNNEL_MODEL = 0x02000306;
  public static final int TUNNEL_ANIMATION = 0x030005AC;
  public static final int TUNNEL_FRAMES_PER_SECOND = 40;

  private static final int SECOND = Event.TICKS_PER_SECOND;
  private static final int LOOP_TICKS = 3 * SECOND;

  /** The tunnel is left when 1.3 to 1.1 s remain of its loop, so that the fade ends with it. */
  private static final int EXIT_FROM = LOOP_TICKS - 39;

  private static final int EXIT_UNTIL = LOOP_TICKS - 33;
  private static final int LOG_OFF_DELAY_TICKS = 3 * SECOND;

  /** In the order in which they come. An arrival starts at {@link #TUNNEL}. */
  public enum Stage {
    OFF,
    WORLD_FADING_OUT,
    TUNNEL_FADING_IN,
    /** Waiting for the destination. */
    TUNNEL,
    /** The destination is ready, and the tunnel plays on to a good place to leave it. */
    CONTINUING,
    TUNNEL_FADING_OUT,
    WORLD_FADING_IN
  }

  Stage stage = Stage.OFF;
  int stageTicks;
  int tunnelTicks;
  int leavingTicks;

  /** A teleport's notice has come, and its position has not. */
  boolean awaitingPosition;

  /** A teleport's position has come, and no notice for it. */
  boolean awaitingNotice;

  @Nullable Integer lastNotice;
  int destination;
  boolean watched;
  boolean viewReady;

  public Stage stage() {
    return stage;
  }

  /** How far a fade has got, from 0 to 1, a fraction of a tick after the last. */
  public float fade(float fraction) {
    return Math.min(1, (stageTicks + fraction) / SECOND);
  }

  /** How long the tunnel has been playing. */
  public float tunnelSeconds(float fraction) {
    return (tunnelTicks + fraction) / SECOND;
  }

  /** When this is false, the world is not drawn, heard or shown on the radar. */
  public boolean showsWorld() {
    return stage == Stage.OFF || stage == Stage.WORLD_FADING_OUT || stage == Stage.WORLD_FADING_IN;
  }

  /** Whether to ask the player to wait. */
  public boolean isSlow() {
    return stage == Stage.TUNNEL && leavingTicks == 0 && stageTicks >= 5 * SECOND;
  }

  /** Whether the tunnel has waited this long since the last login, notice or position. */
  public boolean hasWaited(int seconds) {
    return stage == Stage.TUNNEL && stageTicks >= seconds * SECOND;
  }

  /** Whether the player's position is still the one that is being left. */
  public boolean isAwaitingPosition() {
    return awaitingPosition;
  }

  /** Whether the view is to load the player's surroundings, and then say so. */
  public boolean isAwaitingView() {
    return watched && !viewReady && !awaitingPosition && stage == Stage.TUNNEL;
  }

  /**
   * Counts the places that the player has been sent to, so that a view can name the one it means.
   */
  public int destination() {
    return destination;
  }

  public boolean isWatched() {
    return watched;
  }

  public void watch() {
    watched = true;
    changed();
  }

  public void viewIsReady(int forDestination) {
    viewReady |= forDestination == destination && !awaitingPosition;
    changed();
  }

  public void logIn() {
    lastNotice = null;
    awaitingNotice = false;
    awaitingPosition = false;
    leavingTicks = 0;
    enterTunnel();
  }

  /**
   * Records a teleport's notice, unless it is older or repeated. Retail's carries the sequence from
   * before the teleport, and ACE's the one from after it.
   *
   * @param known the teleport sequence of the player's position
   */
  public void notice(int sequence, int known) {
    boolean placed = awaitingNotice && (known == sequence || known == ((sequence + 1) & 0xFFFF));
    if ((lastNotice != null && !Sequences.isNewer(sequence, lastNotice))
        || (!placed && Sequences.isNewer(known, sequence))) {
      return;
    }
    lastNotice = sequence;
    awaitingPosition = !placed;
    awaitingNotice = false;
    enterTunnel();
  }

  /** The player has been teleported. A switch of server can do that twice for one notice. */
  public void placed() {
    awaitingNotice = !awaitingPosition;
    awaitingPosition = false;
    if (stage != Stage.OFF) {
      enterTunnel();
    }
    changed();
  }

  public void close() {
    awaitingPosition = false;
    awaitingNotice = false;
    tunnelTicks = 0;
    enter(Stage.OFF);
  }

  /** Whether {@link #tick} needs to be told if the player is there. */
  public boolean isWaiting() {
    return stage == Stage.TUNNEL;
  }

  /**
   * Returns whether the player has just arrived.
   *
   * @param playerIsThere the player and what they carry have been described
   */
  public boolean tick(boolean playerIsThere, boolean loggingOff) {
    if (!loggingOff && leavingTicks > 0) {
      leavingTicks = 0;
      close();
    }
    if (stage == Stage.OFF && !loggingOff) {
      return false;
    }
    changed();
    stageTicks++;
    tunnelTicks += showsWorld() ? 0 : 1;
    leavingTicks += loggingOff ? 1 : 0;
    boolean over =
        switch (stage) {
          case OFF -> leavingTicks >= LOG_OFF_DELAY_TICKS;
          case TUNNEL ->
              !loggingOff && playerIsThere && !awaitingPosition && (viewReady || !watched);
          case CONTINUING ->
              stageTicks >= 5 * SECOND
                  || (stageTicks >= 2 * SECOND
                      && tunnelTicks % LOOP_TICKS >= EXIT_FROM
                      && tunnelTicks % LOOP_TICKS <= EXIT_UNTIL);
          case WORLD_FADING_OUT, TUNNEL_FADING_IN, TUNNEL_FADING_OUT, WORLD_FADING_IN ->
              stageTicks >= SECOND;
        };
    if (over && stage == Stage.WORLD_FADING_IN) {
      close();
      return !loggingOff;
    }
    if (over) {
      enter(
          Stream.of(Stage.values())
              .filter(later -> later.compareTo(stage) > 0)
              .findFirst()
              .orElseThrow());
    }
    return false;
  }

  private void enterTunnel() {
    tunnelTicks = showsWorld() ? 0 : tunnelTicks;
    destination++;
    viewReady = false;
    enter(Stage.TUNNEL);
  }

  private void enter(Stage next) {
    stage = next;
    stageTicks = 0;
    changed();
  }
}
