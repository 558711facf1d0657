package acrecall.client.network;

import static java.util.Objects.requireNonNull;

import acrecall.codec.BadInputException;
import acrecall.codec.Bytes;
import acrecall.protocol.link.Datagram;
import acrecall.protocol.packet.Endpoint;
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
import java.net.InetSocketAddress;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Sends and receives UDP datagrams without parsing them. Netty's thread queues each arrival with a
 * timestamp.
 */
public final class UdpSocket implements AutoCloseable {
  /**
   * Datagrams beyond this are dropped, as on any network, and their retransmission is requested.
   */
  private static final int MAX_QUEUED = 8192;

  /** A datagram, with the monotonic clock's reading when it came. */
  public record Arrival(Endpoint from, Bytes bytes, long nanos) {}

  /** An event loop thread that any number of sockets can share. */
  public static final class Loop implements AutoCloseable {
    private final EventLoopGroup group =
        new MultiThreadIoEventLoopGroup(1, NioIoHandler.newFactory());

    @Override
    public void close() {
      group.shutdownGracefully(0, 1, TimeUnit.SECONDS).awaitUninterruptibly();
    }
  }

  private final Loop loop;
  private final boolean ownsLoop;
  private final BlockingQueue<Arrival> arrivals = new ArrayBlockingQueue<>(MAX_QUEUED);
  private @Nullable Channel channel;

  /** Binds no port until {@link #aimAt} is called. */
  public UdpSocket() {
    this(new Loop(), true);
  }

  public UdpSocket(Endpoint server) {
    this();
    aimOrClose(server);
  }

  public UdpSocket(Endpoint server, Loop shared) {
    this(shared, false);
    aimOrClose(server);
  }

  private UdpSocket(Loop loop, boolean ownsLoop) {
    this.loop = loop;
    this.ownsLoop = ownsLoop;
  }

  private void aimOrClose(Endpoint server) {
    try {
      aimAt(server);
    } catch (BadInputException e) {
      close();
      throw e;
    }
  }

  /** Binds a new port. For a server on this machine it listens on loopback only. */
  public void aimAt(Endpoint server) {
    release();
    InetSocketAddress local =
        server.socketAddress().getAddress().isLoopbackAddress()
            ? new InetSocketAddress(
                server.isIpv4()
                    ? Endpoint.loopback(0).socketAddress().getAddress()
                    : server.socketAddress().getAddress(),
                0)
            : new InetSocketAddress(0);
    ChannelFuture bound =
        new Bootstrap()
            .group(loop.group)
            .channel(NioDatagramChannel.class)
            .option(ChannelOption.SO_RCVBUF, 1 << 20)
            .handler(new Receiver())
            .bind(local)
            .awaitUninterruptibly();
    channel = bound.channel();
    if (!bound.isSuccess()) {
      throw new BadInputException(
          "No UDP socket could be opened ("
              + bound.cause()
              + "). Check that this program may use the network.");
    }
  }

  /** A datagram that cannot be sent is lost like any other, and ends in a time-out if all are. */
  public void send(Datagram datagram) {
    var _ =
        requireNonNull(channel)
            .writeAndFlush(
                new DatagramPacket(
                    Unpooled.wrappedBuffer(datagram.bytes().buffer()),
                    datagram.to().socketAddress()));
  }

  /** The next datagram, or null if none is waiting. */
  public @Nullable Arrival poll() {
    return arrivals.poll();
  }

  @Nullable Arrival poll(long nanos) throws InterruptedException {
    return arrivals.poll(nanos, TimeUnit.NANOSECONDS);
  }

  /** Flushes pending sends first. */
  @Override
  public void close() {
    release();
    if (ownsLoop) {
      loop.close();
    }
  }

  private void release() {
    if (channel != null) {
      channel.close().awaitUninterruptibly();
    }
    arrivals.clear();
  }

  private final class Receiver extends SimpleChannelInboundHandler<DatagramPacket> {
    @Override
    protected void channelRead0(ChannelHandlerContext context, DatagramPacket packet) {
      var _ =
          arrivals.offer(
              new Arrival(
                  Endpoint.of(packet.sender()),
                  Bytes.wrap(ByteBufUtil.getBytes(packet.content())),
                  System.nanoTime()));
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
      // Windows reports an unreachable port as an error on the next read. Silence says the same.
    }
  }
}
