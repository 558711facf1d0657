package acrecall.client.network;

import acrecall.codec.BadInputException;
import acrecall.protocol.packet.Endpoint;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a server's address as a player types it, and looks its name up. */
public final class ServerAddress {
  public static final int USUAL_PORT = 9000;
  private static final Pattern HOST =
      Pattern.compile(
          "(?:\\[(?<six>[\\p{XDigit}:.]+)]|(?<name>[^:\\s\\[\\]]+))(?::(?<port>\\d{1,5}))?");

  private static final int MAX_LOOKUPS = 4;

  private ServerAddress() {}

  /**
   * Daemon threads for {@link #resolve}. A look-up cannot be cancelled, so while all are busy only
   * the newest request waits.
   */
  public static Executor newLookupPool() {
    var pool =
        new ThreadPoolExecutor(
            MAX_LOOKUPS,
            MAX_LOOKUPS,
            1,
            TimeUnit.SECONDS,
            new ArrayBlockingQueue<>(1),
            Thread.ofPlatform().name("host-lookup-", 1).daemon().factory(),
            new ThreadPoolExecutor.DiscardOldestPolicy());
    pool.allowCoreThreadTimeOut(true);
    return pool;
  }

  /** The host with its own port, or else with this one. */
  public static String withPort(String host, int port) {
    Matcher parts = HOST.matcher(host.strip());
    return parts.matches() && parts.group("port") == null
        ? host.strip() + ":" + port
        : host.strip();
  }

  /** A host from the login screen, with or without a port. */
  public static Endpoint resolve(String host) {
    return lookUp(host, USUAL_PORT, placeOf(host, "", "The server"));
  }

  /** The values of {@code -h} and {@code -p}. */
  public static Endpoint resolveOption(String host, int port) {
    return lookUp(host, port, placeOf(host, "-h ", "The value of -h"));
  }

  /** What does not look like a host may be a password in the wrong place, and is not repeated. */
  private static String placeOf(String host, String prefix, String unquoted) {
    return host.strip().matches("([\\w-]+\\.)+[\\w-]+(:\\d*)?") ? prefix + host : unquoted;
  }

  private static Endpoint lookUp(String host, int port, String place) {
    Matcher parts = HOST.matcher(host.strip());
    int chosen =
        !parts.matches()
            ? 0
            : parts.group("port") == null ? port : Integer.parseInt(parts.group("port"));
    if (chosen < 1 || chosen >= 0xFFFF) {
      throw new BadInputException(
          place
              + ": is not a host with a port from 1 to 65534. Write it like play.example.org:9000.");
    }
    String name = Objects.requireNonNullElse(parts.group("six"), parts.group("name"));
    try {
      InetAddress[] all = InetAddress.getAllByName(name);
      // ACE listens on IPv4.
      InetAddress address =
          Arrays.stream(all).filter(Inet4Address.class::isInstance).findFirst().orElse(all[0]);
      return Endpoint.of(address.getAddress(), chosen);
    } catch (UnknownHostException e) {
      throw new BadInputException(
          place + ": no address was found for that name. Check its spelling, and the network.", e);
    }
  }
}
