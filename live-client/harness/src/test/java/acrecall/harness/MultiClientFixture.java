package acrecall.harness;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.client.Client;
import acrecall.client.CommandSource;
import acrecall.client.macros.LuaMacro;
import acrecall.client.plugins.PluginHost;
import acrecall.client.scenario.DefaultCharacter;
import acrecall.protocol.packet.Endpoint;
import acrecall.protocol.patching.FileIterations;
import acrecall.replay.Recorder;
import acrecall.sandbox.SandboxServer;
import acrecall.sandbox.SandboxSettings;
import acrecall.sandbox.transport.OutgoingDatagram;
import acrecall.sim.InventoryQueries;
import acrecall.sim.SimOutputs;
import acrecall.sim.World;
import acrecall.sim.core.Sim;
import acrecall.sim.event.Command;
import acrecall.sim.event.Event;
import acrecall.sim.event.SocialCommand;
import acrecall.sim.math.CellTransformView;
import acrecall.sim.objects.GameObject;
import acrecall.sim.session.Phase;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** Real clients in one sandbox, in virtual time, which a test plays by commands. */
final class MultiClientFixture implements AutoCloseable {
  private static final long STEP_MICROS = 20_000;

  final SandboxServer server;

  final List<Member> members = new ArrayList<>();
  private final Path folder;
  private long micros;

  MultiClientFixture(Path folder) {
    this(folder, 0);
  }

  MultiClientFixture(Path folder, int crowd) {
    server = new SandboxServer(SandboxSettings.open(1).withCrowd(crowd));
    this.folder = folder;
  }

  /** One player, which is also its client's command source. */
  final class Member implements CommandSource {
    final Endpoint socket = Endpoint.loopback(50_000 + members.size());
    final Recorder recorder;
    final Client client;
    final List<Command> pending = new ArrayList<>();
    final List<String> refusals = new ArrayList<>();

    private final List<String> faults = new ArrayList<>();
    PluginHost pluginHost = new PluginHost(PluginHost.Settings.of(Map.of()), true, faults::add);

    Member(String name) {
      recorder = SandboxRecordings.start(folder.resolve(name + ".recall"));
      client =
          new Client(
              recorder,
              this,
              "secret",
              datagram ->
                  server.receive(
                      !datagram.to().equals(VirtualRun.SERVER), socket, datagram.bytes(), micros),
              (_, outputs) -> outputs.notices().forEach(notice -> refusals.add(notice.text())));
    }

    @Override
    public List<Command> act(World world) {
      List<Command> now = new ArrayList<>(pending);
      pending.clear();
      now.addAll(pluginHost.act(world));

      return now;
    }

    @Override
    public void onEvent(World world, Event event, SimOutputs outputs) {
      pluginHost.onEvent(world, event, outputs);
    }

    /** Runs a macro to its end, which it must reach without an error. */
    Member runs(String source) {
      faults.clear();
      attempts(source);
      assertThat(faults).as("the macro's errors").isEmpty();
      return this;
    }

    /** Runs a macro until it ends or is stopped. */
    Member attempts(String source) {
      pluginHost.start("test.lua", LuaMacro.compile("test.lua", source).get());
      until(() -> !pluginHost.running().contains("test.lua"));
      return does();
    }

    @Override
    public boolean isFinished() {
      return false;
    }

    World world() {
      return recorder.sim().world();
    }

    int id() {
      return world().player();
    }

    /** Gives commands at once, and waits for the server's answers. */
    Member does(Command... commands) {
      pending.addAll(List.of(commands));
      pass(0.3);
      until(() -> !world().activity().isBusy());
      return this;
    }

    Member types(String line) {
      return does(new SocialCommand.Type(line));
    }

    int carried(String name) {
      InventoryQueries own = world().possessions();
      return Stream.concat(own.packed().stream(), own.equipment().stream())
          .filter(item -> own.nameOf(item).equals(name))
          .findFirst()
          .orElse(0);
    }

    int nearest(String name) {
      CellTransformView here = world().positions().spotOf(id());
      return world().objects().present().stream()
          .map(GameObject::id)
          .filter(
              id ->
                  world().positions().spotOf(id) != null
                      && world().possessions().nameOf(id).equals(name))
          .min(Comparator.comparingDouble(id -> here.distance(world().positions().spotOf(id))))
          .orElseThrow();
    }

    List<String> chat() {
      return world().chat().lines().stream().map(line -> line.wordedFor(id())).toList();
    }
  }

  Member join(String name) {
    return join(new Command.Create(DefaultCharacter.named(name)));
  }

  Member join(Command.Create creation) {
    String name = creation.wish().name();
    Member member = new Member(name);
    members.add(member);
    member.client.advanceTo(micros);
    member.does(new Command.Connect(VirtualRun.SERVER, name, FileIterations.LAST_RETAIL));
    until(() -> member.world().session().phase() == Phase.LOBBY);
    member
        .does(creation)
        .does(new Command.Enter(member.world().session().lobby().characters().getFirst().id()));
    until(() -> member.world().session().phase() == Phase.IN_WORLD);
    pass(0.2);
    return member;
  }

  void until(BooleanSupplier condition) {
    for (int steps = 0; !condition.getAsBoolean(); steps++) {
      assertThat(steps).as("steps waited").isLessThan(9000);
      step();
    }
  }

  void pass(double seconds) {
    for (long end = micros + (long) (seconds * 1e6); micros < end; ) {
      step();
    }
  }

  private void step() {
    micros += STEP_MICROS;
    members.forEach(member -> member.client.advanceTo(micros));
    server.advance(micros);
    List<OutgoingDatagram> sent = List.copyOf(server.output().datagrams);
    server.output().datagrams.clear();
    for (OutgoingDatagram datagram : sent) {
      members.stream()
          .filter(member -> member.socket.equals(datagram.to()))
          .forEach(
              member ->
                  member.client.receive(
                      VirtualRun.SERVER.withPort(
                          VirtualRun.SERVER.port() + (datagram.fromSecondPort() ? 1 : 0)),
                      datagram.bytes(),
                      micros));
    }
  }

  /**
   * Whatever a test did, no rule was broken, and no change of state escaped the digest or the
   * snapshot.
   */
  @Override
  public void close() {
    for (Member member : members) {
      Sim sim = member.recorder.sim();
      Sim restored = new Sim(1, SandboxRecordings.CONTENT);
      restored.restore(sim.snapshot());
      assertThat(sim.digest()).isEqualTo(sim.digestAfresh()).isEqualTo(restored.digest());
      member.pluginHost.close();
      member.recorder.close();
    }

    assertThat(server.output().violations).isEmpty();
  }
}
