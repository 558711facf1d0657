package acrecall.capture.udp;

import acrecall.codec.Bytes;
import acrecall.protocol.packet.Endpoint;

/**
 * A datagram as a capture saw it.
 *
 * @param record the record that completes it
 * @param declaredBytes the payload's length by its UDP header, which a snap length may have cut
 * @param vantage stands for the interface and link header; a frame seen at two places has two
 * @param timeToLive lower in a copy that has passed a router
 */
public record UdpDatagram(
    long record,
    long epochMicros,
    Endpoint from,
    Endpoint to,
    Bytes payload,
    int declaredBytes,
    int vantage,
    int timeToLive) {
  public boolean isCut() {
    return payload.length() < declaredBytes;
  }
}
