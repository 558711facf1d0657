package acrecall.recording;

import acrecall.protocol.packet.Endpoint;

/** Where a recording's events came from. */
public sealed interface RecordingOrigin {
  /** A run of this client, described in a few words, such as {@code demo}. */
  record Live(String description) implements RecordingOrigin {}

  /**
   * One client's traffic in a packet capture.
   *
   * @param file the capture's name, without its folder
   * @param records how many records it has, game traffic or not; 0 for a relay's, which does not
   *     know
   * @param cutDatagrams the client's datagrams of which the capture kept only the start
   * @param unreadableFrames frames of a link type that we do not know
   */
  record Captured(
      String file, Endpoint client, long records, long cutDatagrams, long unreadableFrames)
      implements RecordingOrigin {}
}
