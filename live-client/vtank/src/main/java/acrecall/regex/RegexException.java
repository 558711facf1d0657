package acrecall.regex;

/** A pattern that cannot be compiled, or a search that ran out of steps. */
public final class RegexException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  RegexException(String message) {
    super(message);
  }
}
