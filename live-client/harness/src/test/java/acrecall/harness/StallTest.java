package acrecall.harness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import acrecall.client.Client;
import acrecall.client.CommandSource;
import acrecall.client.network.RealTimeDriver;
import acrecall.client.network.UdpSocket;
import acrecall.client.play.AutoLogin;
import acrecall.client.scenario.SessionScript;
import acrecall.codec.Bytes;
import acrecall.protocol.link.Datagram;
import acrecall.protocol.packet.Endpoint;
import acrecall.protocol.packet.Packet;
import acrecall.protocol.patching.FileIterations;
import acrecall.replay.Recorder;
import acrecall.sandbox.SandboxServer;
import acrecall.sandbox.SandboxSettings;
import acrecall.sandbox.transport.OutgoingDatagram;
import acrecall.sim.SimOutputs;
import acrecall.sim.World;
import acrecall.sim.event.Command;
import acrecall.sim.event.Event;
import acrecall.sim.session.Phase;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The real-time driver against the sandbox, on clocks that stall, sleep and are set. */
class StallTest {
  private static final Command.Connect LOGIN =
      new Command.Connect(VirtualRun.SERVER, "sleeper", FileIterations.LAST_RETAIL);
  private static final Endpoint SOCKET = Endpoint.loopback(50_000);
  private static final Duration STEP = Duration.ofMillis(20);
  private static final Duration NIGHT = Duration.ofHours(8);

  @TempDir Path folder;

  private final SandboxServer server = new SandboxServer(SandboxSettings.open(1));
  private final Deque<Datagram> toServer = new ArrayDeque<>();
  private final List<OutgoingDatagram> toClient = new ArrayList<>();
  private final Deque<UdpSocket.Arrival> arrivals = new ArrayDeque<>();
  private final List<String> endings = new ArrayList<>();
  private Recorder recorder;
  private RealTimeDriver driver;
  private Runnable afterEvent = () -> {};
  private long monotonicNanos = 123_000_000_000L;
  private long wallMillis;
  private long serverMicros;
  private int loginRequests;

  private void start(CommandSource player) {
    recorder = SandboxRecordings.start(folder.resolve("run.recall"));
    var client = new Client(recorder, player, "secret", this::send, this::onEvent);
    driver =
        new RealTimeDriver(
            client, arrivals::poll, () -> monotonicNanos, () -> wallMillis, monotonicNanos);
  }

  private void enterTheWorld(boolean windowed) {
    start(
        windowed
            ? new AutoLogin(LOGIN, "Ayla", true)
            : new SessionScript(
                new SessionScript.Plan(
                    LOGIN, SessionScript.LobbyActions.playAs("Ayla"), List.of(), 600, 0)));
    runUntil(() -> world().session().phase() == Phase.IN_WORLD);
  }

  @AfterEach
  void theRecordingVerifies() {
    recorder.finish();
    SandboxRecordings.assertVerifies(folder.resolve("run.recall"));
  }

  private void send(Datagram datagram) {
    toServer.add(datagram);
    loginRequests += Packet.parse(datagram.bytes()).loginRequest() == null ? 0 : 1;
  }

  private void onEvent(Event event, SimOutputs outputs) {
    outputs.notices().stream()
        .filter(notice -> notice.topic() == SimOutputs.Topic.ENDING)
        .forEach(notice -> endings.add(notice.text()));
    afterEvent.run();
  }

  private World world() {
    return recorder.sim().world();
  }

  /** Time passes without the client. A sleeping machine's monotonic clock may not count it. */
  private void pass(Duration time, boolean monotonic) {
    monotonicNanos += monotonic ? time.toNanos() : 0;
    wallMillis += time.toMillis();
    serverMicros += time.toNanos() / 1000;
    server.advance(serverMicros);
  }

  private void runServer() {
    for (Datagram sent = toServer.poll(); sent != null; sent = toServer.poll()) {
      server.receive(!sent.to().equals(VirtualRun.SERVER), SOCKET, sent.bytes(), serverMicros);
    }
    server.advance(serverMicros);
    toClient.addAll(server.output().datagrams);
    server.output().datagrams.clear();
  }

  private void deliver(OutgoingDatagram datagram) {
    Endpoint from =
        VirtualRun.SERVER.withPort(VirtualRun.SERVER.port() + (datagram.fromSecondPort() ? 1 : 0));
    arrivals.add(new UdpSocket.Arrival(from, datagram.bytes(), monotonicNanos));
  }

  private void runClient() {
    toClient.forEach(this::deliver);
    toClient.clear();
    driver.catchUp();
  }

  private void runUntil(BooleanSupplier done) {
    for (int steps = 0; !done.getAsBoolean(); steps++) {
      assertThat(steps).as("steps taken, in phase %s", world().session().phase()).isLessThan(2000);
      pass(STEP, true);
      runServer();
      runClient();
    }
  }

  private void run(int seconds) {
    long end = serverMicros + seconds * 1_000_000L;
    runUntil(() -> serverMicros >= end);
  }

  @ParameterizedTest
  @CsvSource({"true,true", "true,false", "false,true", "false,false"})
  void afterASleepTheSameCharacterEntersAgainAndNoMissedTickIsRun(
      boolean windowed, boolean monotonic) {
    enterTheWorld(windowed);
    int character = world().player();
    long tick = world().clock().tick();
    afterEvent = () -> assertThat(world().clock().tick()).isLessThan(tick + 900);

    pass(NIGHT, monotonic);
    runUntil(() -> !endings.isEmpty());
    runUntil(() -> world().session().phase() == Phase.IN_WORLD);

    assertThat(endings).singleElement().asString().contains("connection was lost", "480 minutes");
    assertThat(world().player()).isEqualTo(character);
  }

  @Test
  void aSleepThatBeginsDuringAnEventIsNoticedBeforeTheNextDatagram() {
    enterTheWorld(true);
    long tick = world().clock().tick();
    afterEvent =
        () -> {
          afterEvent = () -> assertThat(world().clock().tick()).isLessThan(tick + 30);
          pass(NIGHT, true);
          arrivals.add(
              new UdpSocket.Arrival(VirtualRun.SERVER, Bytes.wrap(new byte[20]), monotonicNanos));
        };

    runUntil(() -> !endings.isEmpty());

    assertThat(endings).singleElement().asString().contains("connection was lost");
  }

  @Test
  void aSecondSleepDuringTheNewLoginKeepsTheCharacter() {
    enterTheWorld(true);
    pass(NIGHT, true);
    runUntil(() -> world().session().phase() == Phase.CONNECTING);
    pass(NIGHT, true);

    runUntil(() -> world().session().phase() == Phase.IN_WORLD);

    assertThat(endings).hasSize(2);
  }

  @Test
  void aSleepAtTheCharacterListReturnsToIt() {
    start(new AutoLogin(LOGIN, null, false));
    runUntil(() -> world().session().phase() == Phase.LOBBY);

    pass(NIGHT, true);
    run(10);

    assertThat(endings).hasSize(1);
    assertThat(world().session().phase()).isEqualTo(Phase.LOBBY);
  }

  @ParameterizedTest
  @ValueSource(ints = {54, 56})
  void onlyAStallUnder55SecondsIsCaughtUp(int seconds) {
    enterTheWorld(true);
    long tick = world().clock().tick();

    pass(Duration.ofSeconds(seconds), true);
    run(20);

    assertThat(world().session().phase()).isEqualTo(Phase.IN_WORLD);
    assertThat(endings.isEmpty()).isEqualTo(seconds < 55);
    assertThat((world().clock().tick() - tick) / 30.0)
        .isCloseTo(seconds < 55 ? 74 : 20, within(0.2));
  }

  @ParameterizedTest
  @ValueSource(ints = {-3, 3})
  void settingTheWallClockEndsNoConnection(int hours) {
    enterTheWorld(true);

    wallMillis += Duration.ofHours(hours).toMillis();
    run(12);

    assertThat(endings).isEmpty();
  }

  @Test
  void aStallDuringTheHandshakeRepeatsNoLoginRequest() {
    start(new AutoLogin(LOGIN, null, false));
    runUntil(() -> loginRequests == 1);
    runServer();

    pass(Duration.ofSeconds(9), true);
    runUntil(() -> world().session().phase() == Phase.LOBBY);

    assertThat(loginRequests).isOne();
    assertThat(server.output().violations).isEmpty();
  }

  /** The demo fails on any violation. */
  @ParameterizedTest
  @ValueSource(ints = {2, 3, 5})
  void aServerThatIsSlowToAnswerReportsNoViolation(int requests) {
    start(new AutoLogin(LOGIN, null, false));
    while (loginRequests < requests) {
      pass(STEP, true);
      runClient();
    }

    runUntil(() -> world().session().phase() == Phase.LOBBY);

    assertThat(server.output().violations).isEmpty();
  }
}
