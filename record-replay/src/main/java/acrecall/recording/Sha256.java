package acrecall.recording;

import java.security.*;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/** The hash by which a file's content is known. */
public final class Sha256 {
  private Sha256() {}

  public static MessageDigest create() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every Java has SHA-256", e);
    }
  }
}
