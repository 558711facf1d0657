package acrecall.sandbox;

import acrecall.protocol.patching.FileIterations;
import java.util.List;
import java.util.Map;

/**
 * How a sandbox is set up.
 *
 * @param passwords the only accounts, by name; where there are none, any first login makes one
 * @param files the data files that a client must have
 * @param patches whether a client with older files is offered a patch rather than booted
 */
public record Settings(
    long seed, Map<String, String> passwords, List<FileIterations> files, boolean patches) {
  /** Open to all, with the data files of retail's last day. */
  public static Settings open(long seed) {
    return new Settings(seed, Map.of(), FileIterations.LAST_RETAIL, false);
  }
}
