package acrecall.client.network;

import acrecall.client.Client;

/** Drives a client from a socket and the wall clock, on the calling thread. */
public final class RealTime {
  private RealTime() {}

  /** Runs until the player has finished or the thread is interrupted, and then hangs up. */
  public static void run(Client client, UdpSocket socket) {
    long start = System.nanoTime();
    try {
      while (!client.isFinished()) {
        UdpSocket.Arrival arrival =
            socket.poll(start + client.nextTickMicros() * 1000 - System.nanoTime());
        if (arrival == null) {
          client.advanceTo((System.nanoTime() - start) / 1000);
        } else {
          client.receive(arrival.from(), arrival.bytes(), (arrival.nanos() - start) / 1000);
        }
      }
    } catch (InterruptedException stopped) {
      // The interruption is spent here, since writing the recording's end would fail under it.
    } finally {
      client.hangUp();
    }
  }
}
