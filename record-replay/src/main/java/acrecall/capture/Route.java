package acrecall.capture;

import acrecall.capture.udp.UdpDatagram;
import acrecall.protocol.packet.Endpoint;

/** One way between two sockets. */
record Route(Endpoint from, Endpoint to) {
  static Route of(UdpDatagram datagram) {
    return new Route(datagram.from(), datagram.to());
  }

  Route reversed() {
    return new Route(to, from);
  }
}
