package acrecall.client.network;

import acrecall.client.Client;
import acrecall.text.NumberText;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Drives a client from a socket and the system's clocks, on one thread at a time. The ticks that a
 * short stall missed are run late. Those of a long stall or a sleep are skipped, and the connection
 * is aborted.
 */
public final class RealTimeDriver {
  /** Both sides time out after 60 s of silence, and a quiet connection is silent for seconds. */
  private static final long LONG_STALL_MILLIS = 55_000;

  /** Far less than the 2 s between login requests, of which a repeat ends ACE's handshake. */
  private static final long MAX_UNCONNECTED_LAG_NANOS = 250_000_000;

  /** A datagram that is read this soon after waking may have come before the sleep. */
  private static final long STALE_NANOS = 1_000_000_000;

  /** A server that still has the connection answers an echo request every 3 s. */
  private static final long PROBE_NANOS = 8_000_000_000L;

  /** Three ticks exactly, so that the ticks of many bots stay in step with their scheduler. */
  private static final long SKIP_UNIT_NANOS = 100_000_000;

  private final Client client;
  private final Supplier<UdpSocket.@Nullable Arrival> arrivals;
  private final LongSupplier monotonicNanos;
  private final LongSupplier wallMillis;
  private UdpSocket.@Nullable Arrival pending;

  /** The monotonic clock's reading at the session's time 0. Skipping time moves it forward. */
  private long startNanos;

  private long lastNanos;
  private long lastMillis;

  /** How far the wall clock alone has jumped, until the server is heard again; otherwise 0. */
  private long wallJumpMillis;

  private long wallJumpNanos;

  /** Takes the reading of {@link System#nanoTime} at the session's time 0. */
  public RealTimeDriver(Client client, UdpSocket socket, long startNanos) {
    this(client, socket::poll, System::nanoTime, System::currentTimeMillis, startNanos);
  }

  /** For any source of datagrams, which gives null while it has none, and any clocks. */
  public RealTimeDriver(
      Client client,
      Supplier<UdpSocket.@Nullable Arrival> arrivals,
      LongSupplier monotonicNanos,
      LongSupplier wallMillis,
      long startNanos) {
    this.client = client;
    this.arrivals = arrivals;
    this.monotonicNanos = monotonicNanos;
    this.wallMillis = wallMillis;
    this.startNanos = startNanos;
    lastNanos = monotonicNanos.getAsLong();
    lastMillis = wallMillis.getAsLong();
    client.useWallClock(monotonicNanos, startNanos);
  }

  /** Runs until the command source has finished or a stop is requested, and then disconnects. */
  public static void run(Client client, UdpSocket socket, BooleanSupplier stop) {
    var driver = new RealTimeDriver(client, socket, System.nanoTime());
    try {
      while (!client.isFinished() && !stop.getAsBoolean()) {
        if (driver.pending == null) {
          driver.pending = socket.poll(-driver.lateNanos());
        }
        driver.catchUp();
      }
    } catch (InterruptedException stopped) {
      Thread.currentThread().interrupt();
    } finally {
      client.disconnect();
    }
  }

  /** Applies all received datagrams and due ticks, without blocking. */
  public void catchUp() {
    catchUp(Long.MAX_VALUE);
  }

  /** As {@link #catchUp()}, but goes no further than this beyond the next tick. */
  public void catchUp(long maxNanos) {
    readClocks();
    long untilMicros = Math.min(microsOf(lastNanos), client.nextTickMicros() + maxNanos / 1000);
    while (!client.isFinished()) {
      pending = pending == null ? arrivals.get() : pending;
      // A sleep can begin during any event, and the next datagram's time is then hours ahead.
      readClocks();
      untilMicros = Math.min(untilMicros, microsOf(lastNanos));
      long tickMicros = client.nextTickMicros();
      if (pending != null && microsOf(pending.nanos()) <= Math.min(untilMicros, tickMicros - 1)) {
        UdpSocket.Arrival arrival = pending;
        pending = null;
        receive(arrival);
      } else if (tickMicros <= untilMicros) {
        client.advanceTo(tickMicros);
      } else {
        break;
      }
    }
  }

  /** How long the next tick is overdue; negative before it is due. */
  public long lateNanos() {
    return lateNanosAt(monotonicNanos.getAsLong());
  }

  /** The interpolation fraction at the end of the last {@link #catchUp}. */
  public float fraction() {
    return client.fractionAt(microsOf(lastNanos));
  }

  private long lateNanosAt(long nanos) {
    return nanos - startNanos - client.nextTickMicros() * 1000;
  }

  private long microsOf(long nanos) {
    return (nanos - startNanos) / 1000;
  }

  private void receive(UdpSocket.Arrival arrival) {
    if (arrival.nanos() - wallJumpNanos > STALE_NANOS) {
      wallJumpMillis = 0;
    }
    client.receive(arrival.from(), arrival.bytes(), microsOf(arrival.nanos()));
  }

  /**
   * Windows' monotonic clock counts a sleep, and Linux's does not. A jump of the wall clock alone
   * may only mean that it was set, so then the connection is kept if the server is still heard.
   */
  private void readClocks() {
    long nanos = monotonicNanos.getAsLong();
    long millis = wallMillis.getAsLong();
    long stallMillis = (nanos - lastNanos) / 1_000_000;
    long wallGapMillis = millis - lastMillis;
    lastNanos = nanos;
    lastMillis = millis;
    if (stallMillis >= LONG_STALL_MILLIS) {
      skipLagAbove(0);
      abort(stallMillis);
    } else if (wallGapMillis >= LONG_STALL_MILLIS) {
      wallJumpMillis = wallGapMillis;
      wallJumpNanos = nanos;
    } else if (wallJumpMillis > 0 && nanos - wallJumpNanos >= PROBE_NANOS && pending == null) {
      abort(wallJumpMillis);
    }
    if (client.isUnconnected()) {
      skipLagAbove(MAX_UNCONNECTED_LAG_NANOS);
    }
  }

  private void skipLagAbove(long allowedNanos) {
    long excess = lateNanosAt(lastNanos) - allowedNanos;
    if (excess > 0) {
      startNanos += Math.ceilDiv(excess, SKIP_UNIT_NANOS) * SKIP_UNIT_NANOS;
      client.useWallClock(monotonicNanos, startNanos);
    }
  }

  private void abort(long stallMillis) {
    wallJumpMillis = 0;
    long seconds = stallMillis / 1000;
    client.abortConnection(
        "The connection was lost: the computer slept, or the client was stopped, for "
            + (seconds < 120
                ? NumberText.count(seconds, "second")
                : NumberText.count(seconds / 60, "minute"))
            + ". Logging in again.");
  }
}
