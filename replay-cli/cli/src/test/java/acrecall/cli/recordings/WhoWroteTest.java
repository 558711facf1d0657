package acrecall.cli.recordings;

import static acrecall.cli.Run.recall;
import static org.assertj.core.api.Assertions.assertThat;

import acrecall.cli.command.ChildJvm;
import acrecall.sim.SimClock;
import acrecall.testkit.SharedTestData;
import com.sun.jdi.Bootstrap;
import com.sun.jdi.LongValue;
import com.sun.jdi.ObjectReference;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.event.BreakpointEvent;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** state --watch --code, and replay --break-at. */
class WhoWroteTest {
  private static final Path CAPTURE = SharedTestData.path("captures/retail-academy.pcap");

  private static List<String> writersOf(String field, String cause) {
    return recall("state", CAPTURE, "--watch", field, "--code", "--at", "8:00", "--json")
        .succeeded()
        .jsonLines()
        .stream()
        .filter(change -> change.get("cause").asText().contains(cause))
        .map(change -> change.get("code").get(0).asText().replaceFirst("\\(.*", ""))
        .distinct()
        .toList();
  }

  @Test
  void aChangeNamesTheMethodThatMadeIt() {
    assertThat(writersOf("character.properties.ints.Level", "PlayerDescription"))
        .containsExactly("acrecall.sim.properties.PropertySheet.put");
  }

  @Test
  void aWriteThatFollowsItsReportIsNotBlamedOnTheNextWriter() {
    assertThat(writersOf("gait.omega", ""))
        .containsExactlyInAnyOrder(
            "acrecall.sim.animation.Animator.setIntent",
            "acrecall.sim.movement.MovementManagerTable.controllerFor");
  }

  @Test
  void aDebuggerStopsInTheTickThatWasNamed() throws Exception {
    int port;
    try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = free.getLocalPort();
      assertThat(recall("replay", CAPTURE, "--break-at", "tick:50", "--debug-port", port).refusal())
          .contains("Port " + port, "--debug-port");
    }
    Process replay =
        ChildJvm.recall(
                List.of("-XX:TieredStopAtLevel=1"),
                List.of(
                    "replay",
                    CAPTURE.toString(),
                    "--break-at",
                    "tick:50",
                    "--to",
                    "tick:60",
                    "--debug-port",
                    "" + port))
            .start();
    try {
      assertThat(replay.errorReader().readLine()).contains("before tick:50", "127.0.0.1:" + port);
      VirtualMachine vm = attach(port);
      var advance =
          vm.classesByName(SimClock.class.getName()).getFirst().methodsByName("advance").getFirst();
      vm.eventRequestManager().createBreakpointRequest(advance.location()).enable();
      replay.getOutputStream().close();

      var hit = (BreakpointEvent) vm.eventQueue().remove().eventIterator().next();

      ObjectReference clock = hit.thread().frame(0).thisObject();
      assertThat(((LongValue) clock.getValue(clock.referenceType().fieldByName("tick"))).value())
          .isEqualTo(49);
      vm.dispose();
      assertThat(replay.waitFor()).isZero();
    } finally {
      replay.destroy();
    }
  }

  private static VirtualMachine attach(int port) throws Exception {
    var connector =
        Bootstrap.virtualMachineManager().attachingConnectors().stream()
            .filter(each -> each.name().equals("com.sun.jdi.SocketAttach"))
            .findFirst()
            .orElseThrow();
    var arguments = connector.defaultArguments();
    arguments.get("hostname").setValue("127.0.0.1");
    arguments.get("port").setValue("" + port);
    return connector.attach(arguments);
  }
}
