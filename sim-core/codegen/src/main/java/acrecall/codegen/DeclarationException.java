package acrecall.codegen;

/** A declaration that no code can be generated from. It becomes a compile error. */
final class DeclarationException extends RuntimeException {
  private static final long serialVersionUID = 1;

  DeclarationException(String message) {
    super(message);
  }

  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }
}
