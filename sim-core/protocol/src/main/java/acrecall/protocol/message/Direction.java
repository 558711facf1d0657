package acrecall.protocol.message;

/** Which way a message travels, as the client sees it. */
public enum Direction {
  IN,
  OUT
}
