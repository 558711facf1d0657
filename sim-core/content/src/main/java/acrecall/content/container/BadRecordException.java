package acrecall.content.container;

import acrecall.codec.BadInputException;
import acrecall.codec.Hex;
import java.nio.file.Path;

/** One record cannot be had. The rest of its file stays readable. */
public final class BadRecordException extends BadInputException {
  private static final long serialVersionUID = 1;

  private final String reason;

  public BadRecordException(Path file, int id, String reason) {
    super(
        file
            + ", record "
            + Hex.of(id)
            + ": "
            + reason
            + ". `recall dat check` lists all that is damaged; a fresh copy of the file mends it.");
    this.reason = reason;
  }

  /** The cause alone, without the file and the id. */
  public String reason() {
    return reason;
  }
}
