package acrecall.client.network;

import acrecall.codec.BadInputException;
import acrecall.codec.Bytes;
import acrecall.protocol.packet.Endpoint;
import acrecall.protocol.packet.Packet;
import acrecall.protocol.packet.PacketFlag;
import io.netty.bootstrap.Bootstrap;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.DatagramPacket;
import io.netty.channel.socket.nio.NioDatagramChannel;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Passes one client's datagrams to a server and back, unchanged, on both of the server's ports. It
 * sends only to that server and that client.
 */
public final class Relay implements AutoCloseable {
  private static final int MAX_QUEUED = 8192;
  private static final int TRIES_FOR_ANY_PORT = 20;

  /**
   * A connected client sends at least every two seconds, so after this another may take its place.
   */
  private static final long IDLE_NANOS = TimeUnit.SECONDS.toNanos(10);

  /** A datagram that was passed on, with the monotonic clock's reading. */
  public record Passed(
      Endpoint client, Endpoint server, boolean toServer, Bytes bytes, long nanos) {}

  private final EventLoopGroup loop = new MultiThreadIoEventLoopGroup(1, NioIoHandler.newFactory());
  private final Endpoint server;
  private final List<Channel> listeners = new CopyOnWriteArrayList<>();
  private final BlockingQueue<Passed> passed = new ArrayBlockingQueue<>(MAX_QUEUED);
  private final AtomicLong unrecorded = new AtomicLong();
  private final AtomicLong refused = new AtomicLong();
  private final Channel upstream;

  // These belong to the loop's thread.
  private @Nullable Endpoint client;
  private long clientNanos;

  /** Listens on a port and the one after it, or with port 0 on any two. */
  public Relay(Endpoint listen, Endpoint server) {
    this.server = server;
    try {
      InetAddress host = server.socketAddress().getAddress();
      upstream =
          bindOrThrow(
              host.isLoopbackAddress() ? new InetSocketAddress(host, 0) : new InetSocketAddress(0),
              this::onServerDatagram);
      listen(listen);
    } catch (BadInputException e) {
      close();
      throw e;
    }
  }

  private void listen(Endpoint address) {
    for (int tries = address.port() == 0 ? TRIES_FOR_ANY_PORT : 1; ; ) {
      try {
        listeners.add(bindOrThrow(address.socketAddress(), packet -> onClientDatagram(packet, 0)));
        listeners.add(
            bindOrThrow(
                address.withPort(endpoint().port() + 1).socketAddress(),
                packet -> onClientDatagram(packet, 1)));
        return;
      } catch (BadInputException e) {
        listeners.forEach(channel -> channel.close().awaitUninterruptibly());
        listeners.clear();
        if (--tries == 0) {
          throw e;
        }
      }
    }
  }

  private Channel bindOrThrow(InetSocketAddress address, Consumer<DatagramPacket> receiver) {
    ChannelFuture bound =
        new Bootstrap()
            .group(loop)
            .channel(NioDatagramChannel.class)
            .option(ChannelOption.SO_RCVBUF, 1 << 20)
            .handler(
                new SimpleChannelInboundHandler<DatagramPacket>() {
                  @Override
                  protected void channelRead0(
                      ChannelHandlerContext context, DatagramPacket packet) {
                    receiver.accept(packet);
                  }

                  @Override
                  public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
                    // Windows reports an unreachable port as an error on the next read.
                  }
                })
            .bind(address)
            .awaitUninterruptibly();
    if (!bound.isSuccess()) {
      throw new BadInputException(
          "The relay cannot listen on "
              + Endpoint.of(address)
              + " ("
              + bound.cause().getMessage()
              + "). It needs two consecutive UDP ports; give others with --listen.");
    }
    return bound.channel();
  }

  /** The first of its two ports. */
  public Endpoint endpoint() {
    return Endpoint.of((InetSocketAddress) listeners.getFirst().localAddress());
  }

  private void onClientDatagram(DatagramPacket packet, int portIndex) {
    Endpoint sender = Endpoint.of(packet.sender());
    Bytes bytes = Bytes.wrap(ByteBufUtil.getBytes(packet.content()));
    long now = System.nanoTime();
    if (!sender.equals(client)
        && !(Packet.looksLikeOne(bytes) && (client == null || now - clientNanos > IDLE_NANOS))) {
      refused.incrementAndGet();
      return;
    }
    client = sender;
    boolean leaves =
        Packet.looksLikeOne(bytes) && (bytes.i32(Integer.BYTES) & PacketFlag.DISCONNECT) != 0;
    clientNanos = leaves ? now - IDLE_NANOS : now;
    Endpoint to = server.withPort(server.port() + portIndex);
    pass(new Passed(sender, to, true, bytes, now), upstream, to);
  }

  private void onServerDatagram(DatagramPacket packet) {
    Endpoint sender = Endpoint.of(packet.sender());
    int portIndex = sender.port() - server.port();
    if (client != null
        && sender.sameHost(server)
        && portIndex >= 0
        && portIndex < listeners.size()) {
      pass(
          new Passed(
              client,
              sender,
              false,
              Bytes.wrap(ByteBufUtil.getBytes(packet.content())),
              System.nanoTime()),
          listeners.get(portIndex),
          client);
    }
  }

  /** A slow disk never holds the traffic up. */
  private void pass(Passed datagram, Channel by, Endpoint to) {
    var _ =
        by.writeAndFlush(
            new DatagramPacket(
                Unpooled.wrappedBuffer(datagram.bytes.buffer()), to.socketAddress()));
    if (!passed.offer(datagram)) {
      unrecorded.incrementAndGet();
    }
  }

  /** The next datagram that was passed on, or null if none comes in time. */
  public @Nullable Passed poll(long nanos) throws InterruptedException {
    return passed.poll(nanos, TimeUnit.NANOSECONDS);
  }

  /** How many datagrams were passed on, and dropped before {@link #poll} could give them. */
  public long unrecorded() {
    return unrecorded.get();
  }

  /** How many came from a second client, or were not the game's. */
  public long refused() {
    return refused.get();
  }

  @Override
  public void close() {
    loop.shutdownGracefully(0, 1, TimeUnit.SECONDS).awaitUninterruptibly();
  }
}
