package acrecall.client.bots;

import acrecall.client.Client;
import acrecall.client.CommandSource;
import acrecall.client.network.RealTimeDriver;
import acrecall.client.network.UdpSocket;
import acrecall.client.scenario.SessionScript;
import acrecall.replay.Recorder;
import acrecall.sim.SimOutputs;
import acrecall.sim.World;
import acrecall.sim.event.Command;
import acrecall.sim.event.Event;
import acrecall.sim.session.Phase;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Updates every bot once per tick, over sockets that share one thread. Logins are rate-limited,
 * including retries.
 */
public final class BotScheduler implements AutoCloseable {
  private static final long TICK_NANOS = 1_000_000_000L / Event.TICKS_PER_SECOND;

  /**
   * On a machine that cannot keep up, a bot catches up by no more than this at a time, and logins
   * wait.
   */
  private static final long LONGEST_TURN_NANOS = 1_000_000_000L;

  /**
   * More bots than this are updated on all CPU cores. Fewer cost less on the calling thread alone.
   */
  private static final int MOST_ON_ONE_THREAD = 32;

  private final UdpSocket.Loop loop = new UdpSocket.Loop();
  private final List<Member> members = new ArrayList<>();
  private final long nanosALogin;
  private final LongSupplier clock;
  private final long startNanos;

  private long nextLoginNanos;
  private boolean behind;
  private long turnNanos;

  public BotScheduler(double loginsASecond) {
    this(loginsASecond, System::nanoTime);
  }

  /** Takes the monotonic clock, in nanoseconds. */
  public BotScheduler(double loginsASecond, LongSupplier clock) {
    this.clock = clock;
    startNanos = clock.getAsLong();
    nanosALogin = (long) (1e9 / loginsASecond);
  }

  /** One bot and its connection. */
  public final class Member implements CommandSource {
    private final BotSession session;
    private final Recorder recorder;
    private final UdpSocket socket;
    private final Client client;

    /**
     * Each simulation core does periodic work once a second, so the bots' start times are
     * staggered.
     */
    private final long delayNanos =
        Event.Tick.microsOf(members.size() % Event.TICKS_PER_SECOND) * 1000;

    private @Nullable RealTimeDriver driver;
    private List<Command> heldLogin = List.of();

    private long lateNanos;
    private long missedTicks;

    private boolean closed;

    private Member(
        SessionScript.Plan plan,
        String password,
        Bot bot,
        Recorder recorder,
        Consumer<String> log) {
      session = new BotSession(plan, bot, log);
      this.recorder = recorder;

      socket = new UdpSocket(plan.login().server(), loop);
      client = new Client(recorder, this, password, socket::send, (_, _) -> {}).withPatching();
    }

    public BotSession session() {
      return session;
    }

    @Override
    public List<Command> act(World world) {
      List<Command> commands = heldLogin.isEmpty() ? session.act(world) : heldLogin;
      if (commands.isEmpty() || !(commands.getFirst() instanceof Command.Connect)) {
        return commands;
      }
      boolean due = admitsLogin();
      heldLogin = due ? List.of() : commands;
      return due ? commands : List.of();
    }

    @Override
    public void onEvent(World world, Event event, SimOutputs outputs) {
      session.onEvent(world, event, outputs);
    }

    @Override
    public boolean isFinished() {
      return closed || session.isFinished();
    }

    private void turn(boolean stopping) {
      if (driver == null) {
        long botStartNanos = startNanos + Event.Tick.microsOf(turnTick()) * 1000 + delayNanos;
        driver =
            new RealTimeDriver(
                client, socket::poll, clock, System::currentTimeMillis, botStartNanos);
      }
      lateNanos = driver.lateNanos();
      missedTicks += Math.clamp(lateNanos, 0, LONGEST_TURN_NANOS) / TICK_NANOS;
      try {
        driver.catchUp(LONGEST_TURN_NANOS);
      } catch (RuntimeException bug) {
        session.onCrash(bug);
      }
      if (stopping) {
        session.bot().dismiss();
      }
      if (isFinished()
          || (stopping && session.phase() != Phase.IN_WORLD && session.phase() != Phase.LEAVING)) {
        close();
      }
    }

    private void close() {
      if (!closed) {
        closed = true;
        session.bot().close();
        client.disconnect();
        recorder.finish();
        socket.close();
      }
    }
  }

  /** Adds a bot. The scheduler finishes the recording when the bot is done. */
  public Member add(
      SessionScript.Plan plan, String password, Bot bot, Recorder recorder, Consumer<String> log) {
    members.add(new Member(plan, password, bot, recorder, log));
    return members.getLast();
  }

  /** How many ticks have been run only after the next was due. */
  public long missedTicks() {
    return members.stream().mapToLong(member -> member.missedTicks).sum();
  }

  private synchronized boolean admitsLogin() {
    boolean due = turnNanos >= nextLoginNanos && !behind;
    nextLoginNanos = due ? turnNanos + nanosALogin : nextLoginNanos;
    return due;
  }

  /**
   * Runs until every bot has finished. Once told to stop, those in the world log off and the rest
   * disconnect.
   */
  public void run(BooleanSupplier stop) {
    while (turn(stop.getAsBoolean())) {
      awaitTick();
    }
  }

  /** Keeps running for the given time. */
  public void runFor(int seconds) {
    long end = clock.getAsLong() + seconds * 1_000_000_000L;
    while (clock.getAsLong() - end < 0 && turn(false)) {
      awaitTick();
    }
  }

  /** Waits for the next tick, unless the last update has already overrun into it. */
  private void awaitTick() {
    LockSupport.parkNanos(
        behind
            ? 0
            : startNanos + Event.Tick.microsOf(turnTick() + 1) * 1000 + 2000 - clock.getAsLong());
  }

  private long turnTick() {
    return turnNanos * Event.TICKS_PER_SECOND / 1_000_000_000L;
  }

  /**
   * Applies each bot's received datagrams and due ticks, and returns whether any bot is still
   * running.
   */
  public boolean turn(boolean stopping) {
    turnNanos = clock.getAsLong() - startNanos;
    List<Member> open = members.stream().filter(member -> !member.closed).toList();
    (open.size() > MOST_ON_ONE_THREAD ? open.parallelStream() : open.stream())
        .forEach(member -> member.turn(stopping));
    behind = open.stream().anyMatch(member -> member.lateNanos > LONGEST_TURN_NANOS);
    return open.stream().anyMatch(member -> !member.closed);
  }

  @Override
  public void close() {
    members.forEach(Member::close);
    loop.close();
  }
}
