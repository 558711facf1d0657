package acrecall.capture;

import static java.util.Objects.requireNonNull;

import acrecall.capture.udp.UdpDatagram;
import acrecall.capture.udp.UdpReader;
import acrecall.codec.BadInputException;
import acrecall.protocol.packet.Packet;
import acrecall.protocol.password.PasswordFilter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The first pass over a capture: finds which routes carry the game, and what was seen on each. */
final class CaptureScanner {
  static final int MAX_ROUTES = 1 << 16;

  /** It allows for two endpoints that no other datagram shares. */
  private static final int BYTES_AROUND_A_DATAGRAM = 120;

  private final Map<UdpRoute, RouteStats> routes = new LinkedHashMap<>();
  private final RouteMap<RouteStats> known = new RouteMap<>(routes);
  private final Map<UdpRoute, Long> cutDatagrams = new HashMap<>();
  private final DuplicateFilter duplicateFilter = new DuplicateFilter();
  private final PasswordFilter passwords = new PasswordFilter();
  private boolean hasDuplicates;

  /** Several captures may be open on each core. */
  private long roomBytes =
      Math.min(
          64 << 20,
          Runtime.getRuntime().maxMemory() / 8 / Runtime.getRuntime().availableProcessors());

  private @Nullable KeptDatagrams kept = new KeptDatagrams();

  CaptureScanner(String name, UdpReader datagrams) {
    for (UdpDatagram datagram = datagrams.next(); datagram != null; datagram = datagrams.next()) {
      add(datagram);
      passwords.lookAhead(datagram.payload());
      roomBytes -= datagram.payload().length() + BYTES_AROUND_A_DATAGRAM;
      kept = roomBytes < 0 ? null : kept;
      if (kept != null) {
        kept.add(datagram);
      }
      if (routes.size() > MAX_ROUTES) {
        throw new BadInputException(
            name
                + ", record "
                + datagram.record()
                + ": more than "
                + MAX_ROUTES
                + " pairs of sockets carry game traffic, which is the limit. Filter the capture down to one client first.");
      }
    }
    if (kept != null) {
      kept.finish();
    }
  }

  /** Each pair of sockets that carries the game, in order of first appearance. */
  List<UdpFlow> flows() {
    List<UdpFlow> flows = new ArrayList<>();
    for (RouteStats there : routes.values()) {
      RouteStats back =
          routes.getOrDefault(
              there.route.reversed(), new RouteStats(there.route.reversed(), Long.MAX_VALUE));
      if (there.firstRecord <= back.firstRecord && (there.isGame() || back.isGame())) {
        flows.add(new UdpFlow(there, back));
      }
    }
    return flows;
  }

  /** Every datagram, which avoids reading the file again; null if they were too many. */
  @Nullable KeptDatagrams kept() {
    return kept;
  }

  /** Whether any datagram was captured twice. */
  boolean hasDuplicates() {
    return hasDuplicates;
  }

  /** A filter for one second pass, primed with what the first pass found. */
  PasswordFilter passwordFilter() {
    return passwords.copy();
  }

  long cutDatagrams(UdpRoute route) {
    return cutDatagrams.getOrDefault(route, 0L);
  }

  private void add(UdpDatagram datagram) {
    RouteStats traffic = known.get(datagram);
    if (traffic == null) {
      if (!RouteStats.hasGameHeader(datagram)) {
        return;
      }
      traffic = new RouteStats(UdpRoute.of(datagram), datagram.record());
      routes.put(traffic.route, traffic);
    }
    UdpRoute route = traffic.route;
    traffic.add(datagram);
    if (datagram.isCut() && !Packet.looksLikeOne(datagram.payload())) {
      cutDatagrams.merge(route, 1L, Long::sum);
    }
    // Two clients may get the same cleartext acknowledgement, but never the same keyed packet.
    UdpDatagram duplicate = duplicateFilter.earlier(datagram);
    hasDuplicates |= duplicate != null;
    if (duplicate != null
        && RouteStats.isKeyed(datagram)
        && duplicate.timeToLive() != datagram.timeToLive()
        && !UdpRoute.of(duplicate).equals(route)) {
      RouteStats other = requireNonNull(routes.get(UdpRoute.of(duplicate)));
      boolean duplicateCameFirst = duplicate.timeToLive() > datagram.timeToLive();
      (duplicateCameFirst ? other : traffic).seenAgainBeyondRouter = true;
      (duplicateCameFirst ? traffic : other).seenBeforeRouter = true;
    }
  }
}
