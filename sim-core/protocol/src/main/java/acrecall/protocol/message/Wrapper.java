package acrecall.protocol.message;

/** What comes before a message's own opcode. */
public enum Wrapper {
  NONE(0, 4),

  /** {@code F7B0}, the id of the object that the event is for, and a sequence number. */
  EVENT(0xF7B0, 16),

  /** {@code F7B1} and a sequence number. */
  ACTION(0xF7B1, 12);

  private final int opcode;
  private final int headerBytes;

  Wrapper(int opcode, int headerBytes) {
    this.opcode = opcode;
    this.headerBytes = headerBytes;
  }

  public int opcode() {
    return opcode;
  }

  /** Where the body starts. The message's own opcode is the word before it. */
  public int headerBytes() {
    return headerBytes;
  }
}
