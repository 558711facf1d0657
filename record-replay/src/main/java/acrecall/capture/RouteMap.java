package acrecall.capture;

import acrecall.capture.udp.UdpDatagram;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Looks up a datagram's route in a map whose entries are never replaced. Nearly every datagram goes
 * one of the last four ways, to or from a server's two ports, and those are found without hashing.
 */
final class RouteMap<V> {
  private static final int RECENT = 4;

  private record Found<V>(UdpRoute route, V value) {}

  private final Map<UdpRoute, V> map;
  private final List<Found<V>> recent = new ArrayList<>();

  RouteMap(Map<UdpRoute, V> map) {
    this.map = map;
  }

  @Nullable V get(UdpDatagram datagram) {
    for (int i = 0; i < recent.size(); i++) {
      if (recent.get(i).route.isOf(datagram)) {
        return recent.get(i).value;
      }
    }
    UdpRoute route = UdpRoute.of(datagram);
    V value = map.get(route);
    if (value != null) {
      if (recent.size() == RECENT) {
        recent.removeFirst();
      }
      recent.add(new Found<>(route, value));
    }
    return value;
  }
}
