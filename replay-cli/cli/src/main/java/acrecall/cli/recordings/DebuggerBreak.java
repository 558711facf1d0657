package acrecall.cli.recordings;

import acrecall.cli.command.ChildJvm;
import acrecall.cli.command.ExitStatus;
import acrecall.cli.terminal.Terminal;
import acrecall.codec.BadInputException;
import acrecall.recording.ShutdownAction;
import acrecall.replay.Moment;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.management.ManagementFactory;
import java.lang.module.ModuleFinder;
import java.net.BindException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;

/** {@code replay --break-at}: waits at a moment while a Java debugger is attached. */
final class DebuggerBreak {
  private static final String AGENT = "-agentlib:jdwp";

  private static final String PORT = "recall.debugPort";

  private DebuggerBreak() {}

  static boolean acceptsDebugger() {
    return ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
        .anyMatch(option -> option.startsWith(AGENT) || option.startsWith("-Xrunjdwp"));
  }

  /** A JVM cannot begin to accept a debugger once it runs, so the command runs again in another. */
  static ExitStatus runUnderAgent(List<String> arguments, int port) throws IOException {
    if (ModuleFinder.ofSystem().find("jdk.jdwp.agent").isEmpty()) {
      throw new BadInputException(
          "This Java cannot accept a debugger. Use --break-at from a checkout, with a full JDK.");
    }
    String agent =
        AGENT + "=transport=dt_socket,server=y,suspend=n,quiet=y,address=127.0.0.1:" + port;
    try (ServerSocket _ = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
      // The agent would end the JVM with a message that names neither the port nor the option.
    } catch (BindException e) {
      throw new BadInputException(
          "Port "
              + port
              + " cannot be used ("
              + e.getMessage()
              + "). Name another with --debug-port.");
    }
    Process child =
        ChildJvm.recall(List.of(agent, "-D" + PORT + "=" + port), arguments).inheritIO().start();
    ShutdownAction stop = new ShutdownAction(child::destroy);
    int status = child.onExit().join().exitValue();
    stop.doNow();
    return Stream.of(ExitStatus.values())
        .filter(known -> known.code() == status)
        .findFirst()
        .orElse(ExitStatus.FAILED);
  }

  /** Where to stop so that the tick or record that is named is still to come. */
  static Moment justBefore(Moment moment) {
    return switch (moment) {
      case Moment.AtTick(long tick) -> new Moment.AtTick(Math.max(0, tick - 1));
      case Moment.AtRecord(long record) ->
          record > 1 ? new Moment.AtRecord(record - 1) : Moment.START;
      case Moment.AtTime _, Moment.End _ -> moment;
    };
  }

  static void await(Moment moment, Terminal terminal) throws IOException {
    String port = System.getProperty(PORT);
    terminal.note(
        "Stopped before "
            + moment
            + (port == null ? ". Set" : ". Attach a debugger to 127.0.0.1:" + port + ", set")
            + " breakpoints, and press Enter. Each event enters the core at Sim.apply.");
    terminal.drainErrors();
    new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8)).readLine();
  }
}
