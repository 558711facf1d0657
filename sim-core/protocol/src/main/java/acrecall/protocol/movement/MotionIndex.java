package acrecall.protocol.movement;

/** The 16-bit places in the client's table of commands, by which servers name motions. */
public final class MotionIndex {
  private static final int[] COMMANDS = commands();

  private MotionIndex() {}

  private static int[] commands() {
    int[] commands =
        new int[MotionCommandNames.NAMES.values().map(MotionIndex::of).max().orElse(0) + 1];
    MotionCommandNames.NAMES.values().forEach(command -> commands[of(command)] |= command);
    return commands;
  }

  /** In the final client's table, a command's place is the low half of its id. */
  public static int of(int command) {
    return command & 0xFFFF;
  }

  /** The {@link MotionCommand} at an index, or 0 where the table has none. */
  public static int command(int index) {
    return index >= 0 && index < COMMANDS.length ? COMMANDS[index] : 0;
  }
}
