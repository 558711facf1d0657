package acrecall.stage.ui;

/**
 * A request from the UI to the host. A replay has no host; the result of each request is in the
 * recording.
 */
public sealed interface HostRequest {
  record Copy(String text) implements HostRequest {}

  /** Change a setting, and save it. */
  record Change(String name, String value) implements HostRequest {}

  /** Save the panels' places under a name. */
  record SaveLayout(String name) implements HostRequest {}

  record LoadLayout(String name) implements HostRequest {}

  /** Give each line of a file as a typed line. */
  record RunChatScript(String name) implements HostRequest {}

  /** Add each line of chat from now on to a file, or with an empty name stop. */
  record SetChatLog(String name) implements HostRequest {}

  /** Log in with the password that the host holds. */
  record LogIn(String server, String account) implements HostRequest {}

  /**
   * Open the viewer.
   *
   * @param recording its place in the last {@code RecordingList}
   * @param fromSeconds where it starts to play
   */
  record Watch(int recording, int fromSeconds) implements HostRequest {}

  /** Save a scrubbed copy of a recording, whose viewing starts at this time. */
  record SaveBugReport(int recording, int fromSeconds) implements HostRequest {}
}
