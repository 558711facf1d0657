package acrecall.sim.event;

import acrecall.codec.Bytes;
import acrecall.codec.MalformedException;

/** The form in which a command is journaled. */
public final class Commands {
  private Commands() {}

  public static Bytes encode(Command command) {
    throw new IllegalArgumentException("unknown command " + command);
  }

  /** Throws {@link MalformedException} for a command that this build does not know. */
  public static Command decode(Bytes bytes) {
    throw new MalformedException("unknown command " + bytes);
  }
}
