package acrecall.sim.session;

import acrecall.codec.annotations.ObjectId;
import acrecall.codec.state.State;
import acrecall.codec.state.Tracked;
import acrecall.protocol.patching.FileIterations;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The state of the session with the server. */
@State
public final class Session extends Tracked {
  /** Why a connection ended that the player did not end. */
  public record Ending(String reason, boolean worthRetrying) {}

  Phase phase = Phase.OFFLINE;

  /** The tick by which the server must have moved us on from this phase. */
  @Nullable Long deadline;

  Lobby lobby = new Lobby(List.of());
  @ObjectId int player;
  GameEventQueue events = new GameEventQueue(null);
  int actions;
  boolean rehearsing;
  @Nullable String refusal;
  @Nullable Ending ending;
  long undecoded;

  public Phase phase() {
    return phase;
  }

  public Lobby lobby() {
    return lobby;
  }

  public int player() {
    return player;
  }

  public GameEventQueue events() {
    return events;
  }

  /** How many game actions we have sent since entering. */
  public int actions() {
    return actions;
  }

  /**
   * Whether we output the messages that we would send without a connection: in a captured client's
   * place, or after {@code Command.TakeControl}.
   */
  public boolean isRehearsing() {
    return rehearsing;
  }

  public void rehearse() {
    rehearsing = true;
    changed();
  }

  /** Why the last command was not done, in words for the player. */
  public @Nullable String refusal() {
    return refusal;
  }

  public @Nullable Ending ending() {
    return ending;
  }

  /** How many messages could not be decoded. */
  public long undecoded() {
    return undecoded;
  }

  public @Nullable Long deadline() {
    return deadline;
  }

  public void extendDeadline(long ticks) {
    if (deadline != null) {
      deadline += ticks;
      changed();
    }
  }

  public boolean isOverdue(long tick) {
    return deadline != null && tick >= deadline;
  }

  public void connect(List<FileIterations> files) {
    lobby = new Lobby(files);
    events = new GameEventQueue(null);
    enter(Phase.CONNECTING);
  }

  /** Moves to a phase that can last. */
  public void enter(Phase next) {
    phase = next;
    deadline = null;
    ending = null;

    changed();
  }

  /** Moves to a phase that only the server's answer ends. */
  public void await(Phase next, long untilTick) {
    enter(next);
    deadline = untilTick;
  }

  public void end(Ending why) {
    enter(Phase.OFFLINE);
    ending = why;
  }

  /** Call it when a character starts to enter the world. */
  public void begin(int character) {
    player = character;
    events = new GameEventQueue(0L);
    actions = 0;

    changed();
  }

  /** For a capture that began in the world. */
  public void identify(int character) {
    player = character;
    enter(Phase.IN_WORLD);
  }

  public void arrived() {
    if (phase == Phase.ENTERING) {
      enter(Phase.IN_WORLD);
    }
  }

  public void refuse(@Nullable String why) {
    refusal = why;
    changed();
  }

  public void countAction() {
    actions++;
    changed();
  }

  public void countUndecoded() {
    undecoded++;
    changed();
  }
}
