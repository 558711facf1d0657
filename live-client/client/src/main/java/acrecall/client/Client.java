package acrecall.client;

import acrecall.codec.Bytes;
import acrecall.protocol.link.Datagram;
import acrecall.protocol.link.EchoClock;
import acrecall.protocol.packet.Endpoint;
import acrecall.protocol.password.PasswordFilter;
import acrecall.recording.CommandOrigin;
import acrecall.recording.JournalEntry;
import acrecall.replay.Recorder;
import acrecall.sim.SimOutputs;
import acrecall.sim.World;
import acrecall.sim.event.Command;
import acrecall.sim.event.Event;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Feeds events to the core for one session, on any network and clock. Every event is journaled, and
 * passwords are added to outgoing datagrams only after that.
 */
public final class Client {
  /** Far below the 2 s of drift that ACE allows. */
  private static final long MAX_ECHO_LAG_MICROS = 250_000;

  /** A small part of the minute that the server has for an answer. */
  private static final long MAX_REQUEST_LAG_MICROS = 10_000_000;

  private final Recorder recorder;
  private final CommandSource source;

  private final Consumer<Datagram> wire;
  private final BiConsumer<Event, SimOutputs> watcher;
  private final SimOutputs outputs = new SimOutputs();
  private final OutgoingPasswords passwords;
  private final PasswordFilter echoes = new PasswordFilter();
  private PatchSaver patches = new PatchSaver(null);
  private long micros;
  private @Nullable LongSupplier wallNanos;
  private long startNanos;
  private @Nullable Long knownDeadline;

  /**
   * Creates a client that has not yet ticked.
   *
   * @param watcher is called with each event and its outputs, just after the core
   */
  public Client(
      Recorder recorder,
      CommandSource source,
      String password,
      Consumer<Datagram> wire,
      BiConsumer<Event, SimOutputs> watcher) {
    this.recorder = recorder;
    this.source = source;
    passwords = new OutgoingPasswords(password);
    this.wire = wire;
    this.watcher = watcher;
  }

  /**
   * Has the client save servers' patches and use the saved ones. Without this, a run does not
   * depend on the user's folder.
   */
  public Client withPatching() {
    patches = new PatchSaver(recorder.overlays());
    return this;
  }

  /** Sets the password for later logins. */
  public void usePassword(String next) {
    passwords.useForLogin(next);
  }

  /**
   * Gives the real time, by which echo requests are stamped when the core has fallen behind it. As
   * with passwords, the journal has what the core made.
   *
   * @param start the clock's reading at the events' time 0
   */
  public void useWallClock(LongSupplier nanos, long start) {
    wallNanos = nanos;
    startNanos = start;
  }

  private Bytes withRealTime(Bytes datagram) {
    long lag = lagMicros();
    return lag > MAX_ECHO_LAG_MICROS ? EchoClock.restamp(datagram, micros + lag) : datagram;
  }

  private long lagMicros() {
    return wallNanos == null ? 0 : (wallNanos.getAsLong() - startNanos) / 1000 - micros;
  }

  /**
   * An answer is stamped with the real time, so one to a request that left late would seem overdue.
   */
  private void allowForLag() {
    Long deadline = world().session().deadline();
    if (deadline != null
        && !deadline.equals(knownDeadline)
        && lagMicros() > MAX_REQUEST_LAG_MICROS) {
      applyAlone(
          new Event.Commanded(micros, new Command.ExtendWait(Event.Tick.dueBy(lagMicros()))),
          CommandOrigin.HOST);
      drainCommands();
    }
    knownDeadline = world().session().deadline();
  }

  public boolean isFinished() {
    return source.isFinished();
  }

  public long nextTickMicros() {
    return Event.Tick.microsOf(world().clock().tick() + 1);
  }

  /** Runs every tick that is due by this time. */
  public void advanceTo(long now) {
    while (nextTickMicros() <= now && !isFinished()) {
      micros = nextTickMicros();
      apply(new Event.Tick(micros));
      for (Command command : source.act(world())) {
        execute(command);
      }
    }
  }

  public void receive(Endpoint from, Bytes datagram, long arrivedMicros) {
    advanceTo(arrivedMicros);
    if (!isFinished()) {
      micros = Math.max(micros, arrivedMicros);
      apply(new Event.Received(micros, from, echoes.apply(datagram)));
    }
  }

  /** Tells the server that the client is disconnecting, if the player has not. */
  public void disconnect() {
    if (world().link().isOpen()) {
      execute(new Command.Disconnect());
    }
  }

  /** Whether no server has accepted a login, so that none depends on the session's clock. */
  public boolean isUnconnected() {
    return !world().link().isOpen() || world().link().isLoggingIn();
  }

  /** Ends the connection, if there is one, as lost. {@link LoginRetry} then logs in again. */
  public void abortConnection(String reason) {
    if (world().link().isOpen() && !isFinished()) {
      execute(new Command.AbortConnection(reason));
    }
  }

  private World world() {
    return recorder.sim().world();
  }

  /**
   * Executes the commands that {@link CommandSource#pollCommand} has pending, as after user input.
   */
  public void drainCommands() {
    for (Command command = source.pollCommand(); command != null; command = source.pollCommand()) {
      applyAlone(new Event.Commanded(micros, command), CommandOrigin.STAGE);
    }
  }

  /** The interpolation fraction of a time, from the last tick to the next. */
  public float fractionAt(long now) {
    return Math.clamp(1 - (nextTickMicros() - now) * Event.TICKS_PER_SECOND / 1e6f, 0, 1);
  }

  private void apply(Event event) {
    applyAlone(event, CommandOrigin.UNKNOWN);
    drainCommands();
    Command saved = patches.poll(world().patch());
    if (saved != null) {
      execute(saved);
    }
    allowForLag();
  }

  private void execute(Command command) {
    if (command instanceof Command.Connect login) {
      patches.logIn(login, world().patch()).forEach(this::applyFromHost);
    } else {
      applyFromHost(command);
    }
  }

  private void applyFromHost(Command command) {
    applyAlone(new Event.Commanded(micros, command), CommandOrigin.HOST);
    drainCommands();
    allowForLag();
  }

  private void applyAlone(Event event, CommandOrigin origin) {
    Event recorded =
        event instanceof Event.Commanded given
            ? new Event.Commanded(micros, passwords.mask(given.command(), source::reveal))
            : event;
    recorder.apply(new JournalEntry.Happened(recorded, 0, 0, origin), outputs);
    passwords.onApplied(outputs);
    patches.onApplied(world(), outputs);
    for (int i = 0; i < outputs.datagrams().size(); i++) {
      Datagram datagram = outputs.datagrams().get(i);
      wire.accept(new Datagram(datagram.to(), passwords.insert(withRealTime(datagram.bytes()))));
    }
    watcher.accept(recorded, outputs);
    // A macro knows its own command by its text.
    source.onEvent(world(), event, outputs);
    outputs.clear();
  }
}
