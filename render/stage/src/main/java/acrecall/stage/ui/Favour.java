package acrecall.stage.ui;

/**
 * What the interface asks of its host. A replay has no host, and what came of each is in the
 * recording.
 */
public sealed interface Favour {
  record Copy(String text) implements Favour {}

  /** Change a setting, and keep it. */
  record Change(String name, String value) implements Favour {}

  /** The host has kept the password. */
  record LogIn(String server, String account) implements Favour {}
}
