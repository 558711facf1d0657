package acrecall.protocol.message;

/** The body of a game message: a record that carries one of this package's annotations. */
public interface Message {}
