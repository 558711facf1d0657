package acrecall.golden.ui;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.assets.GameDataFinder;
import acrecall.capture.file.PcapngWriter;
import acrecall.cli.Recall;
import acrecall.cli.terminal.Terminal;
import acrecall.client.settings.SettingsFile;
import acrecall.codec.ByteWriter;
import acrecall.codec.Bytes;
import acrecall.files.JournalLock;
import acrecall.files.UserFolder;
import acrecall.golden.ui.SandboxFixture.Transit;
import acrecall.harness.VirtualRun;
import acrecall.packing.LiveRecordings;
import acrecall.protocol.catalogue.Messages;
import acrecall.protocol.chat.Say;
import acrecall.protocol.message.Direction;
import acrecall.protocol.packet.Checksum;
import acrecall.protocol.packet.Endpoint;
import acrecall.protocol.packet.Packet;
import acrecall.protocol.password.PasswordCommands;
import acrecall.recording.EntryWriter;
import acrecall.recording.GameData;
import acrecall.recording.JournalEntry;
import acrecall.recording.Recording;
import acrecall.replay.Moment;
import acrecall.replay.Recorder;
import acrecall.replay.RecordingCopier;
import acrecall.replay.Recordings;
import acrecall.replay.Replayer;
import acrecall.replay.StageReplayer;
import acrecall.sandbox.rules.ServerRule;
import acrecall.sim.SimOutputs;
import acrecall.sim.event.Command;
import acrecall.sim.event.Event;
import acrecall.sim.event.SocialCommand;
import acrecall.sim.session.Phase;
import acrecall.stage.FrameRequest;
import acrecall.stage.Stage;
import acrecall.stage.assets.RenderAssetCache;
import acrecall.stage.camera.Viewpoint;
import acrecall.stage.draw.DrawList;
import acrecall.stage.input.Input;
import acrecall.stage.input.InputEncoding;
import acrecall.stage.input.KeyCodes;
import acrecall.stage.panels.LoginScreen;
import acrecall.stage.ui.UiDriver;
import acrecall.testkit.SharedTestData;
import acrecall.text.Diagnostics;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Enters a password by every route, and then searches for it in everything that the client writes.
 */
class PasswordRoutesTest {
  private static final String MARKER = marker(new Random(16), 14);
  private static final MarkerSearch SEARCH = new MarkerSearch(MARKER);
  private static final String LONG_COMMAND = "@passwd " + (MARKER + " ").repeat(65) + "end";

  @TempDir static Path played;
  @TempDir static Path overUdp;
  @TempDir Path folder;

  private static CompletableFuture<String> bot;
  private static CompletableFuture<String> connect;

  private static final List<String> given = new ArrayList<>();
  private static final List<String> receivedByServer = new ArrayList<>();
  private static final List<Transit> wire = new ArrayList<>();
  private static UnaryOperator<String> reveal;

  /** It begins with the key for running on, and has none that opens a text field. */
  private static String marker(Random random, int length) {
    return random
        .ints(length - 1, 0, 12)
        .mapToObj(i -> "hjkuvyb34678".substring(i, i + 1))
        .collect(Collectors.joining("", "q", ""));
  }

  private static LiveUiDriver openUi(SandboxFixture fixture) {
    return new LiveUiDriver(
        fixture, new SettingsFile(fixture.folder.resolve("settings.txt")), List.of());
  }

  /** These wait on the real clock, so they run beside the other tests. */
  @BeforeAll
  static void giveThePasswordToAMacroAndToConnect() throws IOException {
    String command = "passwd " + MARKER + " b";
    Path macro =
        Files.writeString(overUdp.resolve("change.lua"), "assert(game.say('@" + command + "'))");
    Executor threads = Thread.ofPlatform()::start;
    bot =
        CompletableFuture.supplyAsync(
            () -> succeed("bot", macro, "-v", MARKER, "--out", overUdp.resolve("bot")), threads);
    connect =
        CompletableFuture.supplyAsync(
            () ->
                succeed(
                    "connect",
                    "-a",
                    "ayla:" + MARKER,
                    "--enter",
                    "Ayla",
                    "--stay",
                    1,
                    "--say",
                    "@" + command,
                    "--say",
                    "/" + command,
                    "-o",
                    overUdp.resolve("connect.recall")),
            threads);
  }

  @AfterAll
  static void awaitThem() {
    CompletableFuture.allOf(bot, connect).join();
  }

  @BeforeAll
  static void giveThePasswordInAWindowAndAsCommands() {
    try (SandboxFixture fixture = new SandboxFixture(played);
        LiveUiDriver driver = openUi(fixture)) {
      Set<Integer> lost = new HashSet<>();
      fixture.link =
          transit -> {
            wire.add(transit);
            // Each of a password's datagrams is lost once, and must be sent again.
            Packet packet = Packet.parse(transit.datagram());
            return !transit.toServer()
                || packet.loginRequest() != null
                || !SEARCH.isIn(transit.datagram().toArray())
                || !lost.add(packet.sequence() * 2 + transit.client().port() % 2);
          };
      SecondPlayer bran = new SecondPlayer(fixture, "Bran");
      fixture.until("let Bran in", () -> bran.world().session().phase() == Phase.IN_WORLD);
      mistypeAtTheLoginScreen(fixture, driver, MARKER);
      enterTheWorld(driver);
      typeInChat(driver);
      for (String line :
          List.of(
              "@sudo accountcreate cal " + MARKER, "/passwd " + MARKER + " aloud", LONG_COMMAND)) {
        given.add(line);
        bran.does(new Command.Speak(line));
        fixture.pass(240);
      }
      fixture.pass(240);
      fixture.server.output().messagesHandled.stream()
          .map(bytes -> Messages.decode(Direction.OUT, bytes).body())
          .forEach(
              message ->
                  receivedByServer.addAll(
                      message instanceof Say say ? List.of(say.text()) : List.of()));
      assertThat(lost).hasSizeGreaterThan(given.size());
      reveal = driver.liveStage::reveal;
    }
  }

  /** Without a click, into each field, pasted, and again after a refusal. */
  private static void mistypeAtTheLoginScreen(
      SandboxFixture fixture, LiveUiDriver driver, String password) {
    for (String field : LoginScreen.FIELDS) {
      assertThat(driver.liveStage.visibleHud().focusedField().field()).isEqualTo(field);
      driver.type(password);
      driver.take(new Input.Pasted(password));
      if (field.equals(LoginScreen.PASSWORD)) {
        assertThat(driver.liveStage.password()).isEqualTo(password + password);
      } else {
        assertThat(driver.liveStage.visibleHud().focusedField().text())
            .isEqualTo(password + password);
        long shown = driver.liveStage.frame(UiDriver.WIDTH, UiDriver.HEIGHT, 1).digest();
        driver.press("Backspace");
        assertThat(driver.liveStage.frame(UiDriver.WIDTH, UiDriver.HEIGHT, 1).digest())
            .as("the player sees what they type")
            .isNotEqualTo(shown);
        driver.press("Enter", "Escape", "Tab");
      }
    }
    driver.click(new UiDriver.Point(2, 2));
    assertThat(driver.liveStage.visibleHud().wantsText()).as("a field has the focus").isTrue();
    replaceText(driver, LoginScreen.SERVER, VirtualRun.SERVER.toString());
    replaceText(driver, LoginScreen.ACCOUNT, "bran");
    Predicate<Transit> link = fixture.link;
    fixture.link = _ -> false;
    driver.press("Enter");
    assertThat(driver.world().session().phase()).isEqualTo(Phase.CONNECTING);
    driver.type(password);
    fixture.link = link;
    fixture.until("be refused", () -> driver.world().session().ending() != null);
    fixture.pass(2);
    assertThat(driver.liveStage.visibleHud().focusedField())
        .isEqualTo(Input.FieldState.of(LoginScreen.PASSWORD, ""));
    driver.type(password);
    assertThat(driver.liveStage.password()).isEqualTo(password);
    password.chars().forEach(_ -> driver.hold("Backspace", true));
    fixture.server.output().violations.removeIf(violation -> violation.rule() == ServerRule.R2);
  }

  private static void enterTheWorld(LiveUiDriver driver) {
    replaceText(driver, LoginScreen.ACCOUNT, "ayla");
    driver.press("Tab");
    driver.type(MARKER);
    driver.press("Enter");
    driver.enterAsANewCharacter();
  }

  private static void replaceText(LiveUiDriver driver, String field, String text) {
    driver.click(field);
    driver.press("Ctrl+A");
    driver.type(text);
  }

  private static void typeInChat(LiveUiDriver driver) {
    driver.say("@passwd " + MARKER + " new" + MARKER);
    given.add("@passwd " + MARKER + " new" + MARKER);

    driver.press("Enter", "Up", "Left", "Backspace");
    driver.type("Z");
    driver.press("Enter");
    given.add("@passwd " + MARKER + " new" + MARKER.substring(0, 12) + "Z" + MARKER.substring(13));

    driver.press("Enter");
    driver.take(new Input.Pasted("/Set-AccountPassword bran " + MARKER));
    driver.press("Enter");
    given.add("@Set-AccountPassword bran " + MARKER);

    driver.press("Enter");
    driver.type("PASSWD " + MARKER + " b");
    driver.press("Home");
    driver.type("@");
    driver.press("Enter");
    given.add("@PASSWD " + MARKER + " b");

    // No server takes these as commands, so no one is sent the password.
    driver.say("/tell Bran, @passwd " + MARKER + " b");
    driver.say("/t Bran /passwd " + MARKER + " b");
    driver.say("/general @passwd " + MARKER + " b");
    // Without the chat line, and then never sent.
    driver.type("@passwd " + MARKER);
    driver.press("Enter");
    driver.type("@password " + MARKER);
    driver.liveStage.mark();
    driver.liveStage.frame(UiDriver.WIDTH, UiDriver.HEIGHT, 1);
    driver.press("Ctrl+A", "Backspace", "Escape");
  }

  private record Run(int status, String printed) {}

  /** Nothing that any command prints may hold the password. */
  private static Run recall(Object... args) {
    var out = new ByteArrayOutputStream();
    int status =
        Recall.run(
            new Terminal(out, out, Terminal.Screens.NONE),
            Stream.of(args).map(Object::toString).toArray(String[]::new));
    String printed = out.toString(StandardCharsets.UTF_8);
    assertThat(SEARCH.isIn(printed)).as("the password is in what %s printed", args[0]).isFalse();
    return new Run(status, printed);
  }

  private static String succeed(Object... args) {
    Run run = recall(args);
    assertThat(run.status).as(run.printed).isZero();
    return run.printed;
  }

  /** Everything that can be made of a recording. */
  private void assertNoOutputHoldsIt(Path recording, MarkerSearch search) throws IOException {
    Path out = Files.createTempDirectory(folder, "out");
    succeed("pack", recording, "-o", out.resolve("packed.recall"));
    succeed("pack", recording, "--scrub", "-o", out.resolve("scrubbed.recall"));
    succeed("verify", out.resolve("packed.recall"), "--junit", out.resolve("verdicts.xml"));
    for (String format : List.of("jsonl", "csv", "sqlite", "pcapng")) {
      succeed("export", recording, "--format", format, "-o", out.resolve("export." + format));
    }
    assertThat(search.filesWithIt(out)).isEmpty();
  }

  @Test
  void theServerGetsEachCommandAsItWasGiven() {
    assertThat(receivedByServer).containsExactlyElementsOf(given);
  }

  @Test
  void theRecordingsVerifyAndNeitherTheyNorTheirOutputsHoldIt() throws IOException {
    Path uiRecording = played.resolve("player.recall");
    assertThat(SEARCH.filesWithIt(played)).isEmpty();
    assertThat(succeed("verify", uiRecording, played.resolve("Bran.recall")))
        .contains("scene", "command");
    assertThat(succeed("messages", uiRecording, "--json")).contains("\"/passwd ????");

    assertNoOutputHoldsIt(uiRecording, SEARCH);
    succeed("import", uiRecording, "-o", folder.resolve("journal"));
    recall(
        "diff", uiRecording, played.resolve("Bran.recall"), "--report", folder.resolve("report"));
    assertThat(SEARCH.filesWithIt(folder.resolve("journal"))).isEmpty();
    assertThat(SEARCH.filesWithIt(folder.resolve("report"))).isEmpty();
  }

  @Test
  void noSnapshotHoldsIt() {
    try (GameData sample = GameDataFinder.sample(Diagnostics.SILENT);
        Recording read = Recordings.open(played.resolve("player.recall"))) {
      Replayer replayer = new Replayer(read, GameData.used(sample));
      StageReplayer viewer = new StageReplayer(replayer);
      Consumer<JournalEntry> search =
          entry -> {
            if (entry.isTick() && replayer.tick() % 14 == 0) {
              assertThat(SEARCH.isIn(replayer.snapshot().toArray())).isFalse();
              assertThat(SEARCH.isIn(viewer.stage().snapshot().toArray())).isFalse();
            }
          };
      replayer.runTo(Moment.END, viewer.andThen(search));
    }
  }

  @Test
  void whatTheLoginScreenRecordsDoesNotDependOnWhatIsTypedOrItsLength() throws IOException {
    List<List<Input>> recorded = new ArrayList<>();
    for (String password : List.of(MARKER, "Ab1")) {
      Path own = Files.createDirectory(folder.resolve("run" + recorded.size()));
      try (SandboxFixture fixture = new SandboxFixture(own);
          LiveUiDriver driver = openUi(fixture)) {
        SecondPlayer bran = new SecondPlayer(fixture, "Bran");
        fixture.until("let Bran in", () -> bran.world().session().phase() == Phase.IN_WORLD);
        mistypeAtTheLoginScreen(fixture, driver, password);
      }
      recorded.add(MarkerSearch.inputsOf(own.resolve("player.recall")));
    }

    assertThat(recorded.getFirst()).isEqualTo(recorded.getLast());
  }

  @Test
  void aCaptureLosesItWhateverTheOrderOfItsFragmentsAndHoweverItIsDamaged() throws IOException {
    List<Transit> ofBran =
        new ArrayList<>(wire.stream().filter(transit -> transit.client().port() % 2 == 1).toList());
    int head = 0;
    while (Packet.parse(ofBran.get(head).datagram()).fragmentsOrNone().stream()
            .noneMatch(piece -> piece.count() == 3 && piece.index() == 0)
        || !ofBran.get(head).toServer()) {
      head++;
    }
    Collections.reverse(ofBran.subList(head, head + 3));
    // The login and a command follow again, with each bit of their headers flipped in turn.
    for (Transit intact :
        ofBran.stream()
            .filter(transit -> transit.toServer() && SEARCH.isIn(transit.datagram().toArray()))
            .limit(1)
            .toList()) {
      ofBran.addAll(damaged(intact));
    }
    wire.stream()
        .filter(
            transit ->
                Packet.parse(transit.datagram()).loginRequest() != null
                    && SEARCH.isIn(transit.datagram().toArray()))
        .limit(1)
        .forEach(login -> ofBran.addAll(damaged(login)));
    Path capture = folder.resolve("bran.pcapng");
    ByteWriter file = new ByteWriter();
    file.bytes(PcapngWriter.section("test"));
    Endpoint client = Endpoint.loopback(50_001);
    for (int i = 0; i < ofBran.size(); i++) {
      Transit transit = ofBran.get(i);
      file.bytes(
          PcapngWriter.packet(
              i * 10_000L,
              transit.toServer() ? client : transit.server(),
              transit.toServer() ? transit.server() : client,
              transit.datagram(),
              ""));
    }
    Files.write(capture, file.toBytes().toArray());
    assertThat(SEARCH.filesWithIt(capture)).isNotEmpty();

    assertThat(succeed("messages", capture, "--json"))
        .contains("@passwd " + "?".repeat(LONG_COMMAND.length() - "@passwd ".length()));
    assertNoOutputHoldsIt(capture, SEARCH);
    recall("conform", capture, "--report", folder.resolve("report"));
    assertThat(SEARCH.filesWithIt(folder.resolve("report"))).isEmpty();
  }

  private static List<Transit> damaged(Transit intact) {
    List<Transit> copies = new ArrayList<>();
    for (int bit = 0; bit < 48 * Byte.SIZE; bit++) {
      byte[] bytes = intact.datagram().toArray();
      bytes[bit / Byte.SIZE] ^= (byte) (1 << bit % Byte.SIZE);
      copies.add(new Transit(true, intact.client(), intact.server(), Bytes.wrap(bytes)));
    }
    return copies;
  }

  @Test
  void aLoginWhoseFlagIsDamagedLosesItsPassword() throws IOException {
    Path capture = SharedTestData.path("field-inputs/login-flag-flipped.pcap");
    MarkerSearch search = new MarkerSearch("secretwor");
    assertThat(search.filesWithIt(capture)).isNotEmpty();

    assertNoOutputHoldsIt(capture, search);
  }

  @Test
  void aMacroAndConnectLeaveItInNoRecordingOrLog() throws IOException {
    bot.join();
    assertThat(connect.join()).contains("You say, \"/passwd ????");

    assertThat(SEARCH.filesWithIt(overUdp)).containsExactly(overUdp.resolve("change.lua"));
    assertThat(succeed("search", "@passwd", overUdp.resolve("bot"))).contains("@passwd ????");
    succeed("verify", overUdp.resolve("connect.recall"));
  }

  @Test
  void noUsageErrorRepeatsIt() {
    for (String line :
        List.of(
            "-a ayla -v P",
            "P",
            "ayla:P",
            "play --pasword=P",
            "play --passwordP",
            "play -xP",
            "play -a ayla P",
            "play -v two P",
            "play --P",
            "play -p P",
            "play --port=P",
            "play -a --password=P",
            "play -v a -v P",
            "connect -a ayla --stay P",
            "connect -a ayla --password-file P",
            "connect -a ayla -v x -h ayla:P@host",
            "connect --force=P",
            "verify -a ayla --password=P",
            "sandbox serve --account P",
            "sandbox P")) {
      Run run = recall((Object[]) line.replace("P", MARKER).split(" "));
      assertThat(run.status).as(line).isEqualTo(2);
    }
    assertThat(recall("play", "--pasword=" + MARKER).printed)
        .contains("'--pasword' (did you mean --password?)");
    assertThat(recall("--force", "-v", MARKER).printed).contains("'--force'", "name a command");
    assertThat(recall("play", "-a", "ayla", MARKER).printed).contains("Argument 4");
    assertThat(recall("bot", "hunter", "--simulation", MARKER).printed)
        .contains("one of full, nearby")
        .doesNotContain(MARKER);
    assertThat(recall("play", "--colour").printed).contains("Unknown option '--colour'");
  }

  @Test
  void whatAnEarlierReleaseRecordedIsNotPassedOn() throws IOException {
    Path old = recordAsTheLastReleaseDid();
    assertThat(SEARCH.isInKeys(old)).isTrue();
    assertThat(SEARCH.filesWithIt(old)).isNotEmpty();
    succeed("verify", old);

    assertNoOutputHoldsIt(old, SEARCH);
    assertThat(succeed("pack", old, "--to", "tick:1", "-o", folder.resolve("login.recall")))
        .contains("holds a password");
    assertThat(SEARCH.filesWithIt(folder.resolve("login.recall"))).isEmpty();
  }

  @Test
  void whatAnEarlierReleaseRecordedIsInNoFieldThatIsShown() throws IOException {
    Path suite = Files.createDirectory(folder.resolve("suite"));
    Path old = suite.resolve("old.recall");
    Path other = folder.resolve("other.recall");
    recordSpeech(old, "/passwd " + MARKER + " a", "/passwd " + MARKER + " a");
    recordSpeech(other, "/passwd " + MARKER + " b", "/passwd " + MARKER + " a");

    assertThat(succeed("state", old)).contains("/passwd ????");
    assertThat(succeed("state", old, "--full")).contains("/passwd ????");
    assertThat(succeed("state", old, "--full", "--json")).contains("/passwd ????");
    assertThat(succeed("state", old, "--watch", "chat", "--watch", "link", "--json"))
        .contains("/passwd ????", "3f3f3f3f");
    assertThat(recall("verify", old, "--never", "chat.lines.*.text ~ passwd").status).isOne();
    // Two values that differ only where they are masked still differ.
    assertThat(recall("verify", other, "--only", "sent").printed)
        .contains("sent.Say.text", "/passwd ????");
    assertThat(recall("diff", old, other, "--json").status).isOne();
    succeed("approve", suite);
    assertThat(SEARCH.filesWithIt(suite)).containsExactly(old);
  }

  /** Bran's visit with one line in plain, as the core was given it and as it was sent and heard. */
  private static void recordSpeech(Path file, String given, String sent) throws IOException {
    String masked = PasswordCommands.mask("/passwd " + MARKER + " aloud");
    String tail = "z".repeat(masked.length() - given.length());
    UnaryOperator<Bytes> inPlain = datagram -> replace(datagram, masked, sent + tail);
    try (Recording visit = Recordings.open(played.resolve("Bran.recall"));
        EntryWriter writer = Recordings.create(file, Recording.Form.PACKED, visit.header())) {
      for (JournalEntry entry = visit.next(); entry != null; entry = visit.next()) {
        writer.append(
            switch (entry) {
              case JournalEntry.Sent out ->
                  new JournalEntry.Sent(out.to(), inPlain.apply(out.datagram()));
              case JournalEntry.Happened happened
                  when happened.event() instanceof Event.Received in ->
                  happened.with(
                      new Event.Received(in.micros(), in.from(), inPlain.apply(in.datagram())));
              case JournalEntry.Happened happened
                  when happened.event()
                          instanceof Event.Commanded(long micros, Command.Speak(String text))
                      && text.equals(masked) ->
                  happened.with(new Event.Commanded(micros, new Command.Speak(given + tail)));
              default -> entry;
            });
      }
      writer.finish(null);
    }
  }

  private static Bytes replace(Bytes datagram, String text, String with) {
    String bytes = new String(datagram.toArray(), StandardCharsets.ISO_8859_1);
    if (!bytes.contains(text)) {
      return datagram;
    }
    Bytes changed = Bytes.wrap(bytes.replace(text, with).getBytes(StandardCharsets.ISO_8859_1));
    return Checksum.seal(Packet.parse(changed), Checksum.keyOf(datagram, Packet.parse(datagram)));
  }

  @Test
  void aPasswordTypedBeforeItsCommandIsRemovedWhenTheJournalIsPacked() throws IOException {
    Path own = Files.createDirectory(folder.resolve("run"));
    try (SandboxFixture fixture = new SandboxFixture(own);
        LiveUiDriver driver = openUi(fixture)) {
      replaceText(driver, LoginScreen.SERVER, VirtualRun.SERVER.toString());
      enterTheWorld(driver);
      driver.press("Enter");
      driver.type(MARKER + " new");
      driver.press("Home");
      driver.type("@passwd ");
      driver.press("Enter");
    }
    Path plays = folder.resolve("plays");
    Path journal = plays.resolve("play.recall.journal");
    try (JournalLock _ = JournalLock.claim(journal);
        Recording play = Recordings.open(own.resolve("player.recall"))) {
      RecordingCopier.copy(play, journal, Recording.Form.JOURNAL, _ -> {});
    }

    try (var next =
        new LiveRecordings(
            new UserFolder(own, own),
            new GameDataFinder(null, Diagnostics.SILENT)::openFor,
            Diagnostics.SILENT)) {
      next.claimDated(plays, "play", List.of(journal));
    }

    assertThat(plays.toFile().list()).containsExactly("play.recall");
    assertThat(SEARCH.filesWithIt(plays)).isEmpty();
    assertThat(succeed("verify", plays.resolve("play.recall"))).contains("command");
    assertThat(succeed("pack", plays.resolve("play.recall"), "-o", folder.resolve("shared.recall")))
        .doesNotContain("holds a password");
  }

  @Test
  void aCommandThatAnEarlierReleaseRecordedAsKeysAloneIsNotPassedOn() throws IOException {
    Path old = folder.resolve("old.recall");
    try (Recording visit = Recordings.open(played.resolve("Bran.recall"));
        EntryWriter writer = Recordings.create(old, Recording.Form.PACKED, visit.header())) {
      for (char key : "2PASSWD HJUVYHJU".toCharArray()) {
        writer.append(
            new JournalEntry.RawInput(0, InputEncoding.encode(new Input.Key(key, 0, true))));
        writer.append(
            new JournalEntry.RawInput(0, InputEncoding.encode(new Input.Key(key, 0, false))));
      }
      for (JournalEntry entry = visit.next(); entry != null; entry = visit.next()) {
        writer.append(entry);
      }
      writer.finish(null);
    }
    Path packed = folder.resolve("packed.recall");
    assertThat(succeed("pack", old, "-o", packed)).contains("holds a password");
    assertThat(new MarkerSearch("hjuvyhju").filesWithIt(folder)).containsExactly(old);
  }

  @Test
  void noPictureOfWhatAnEarlierReleaseRecordedDependsOnIt() throws IOException {
    List<List<Long>> shown = new ArrayList<>();
    List<Long> recorded = new ArrayList<>();
    for (String password : List.of("hjkuvy", "kuvyhj")) {
      Path old = folder.resolve(password + ".recall");
      String line = "/passwd " + password + " a";
      recordSpeech(old, line, line);
      try (GameData sample = GameDataFinder.sample(Diagnostics.SILENT);
          Recording read = Recordings.open(old)) {
        Replayer replayer = new Replayer(read, GameData.used(sample));
        StageReplayer viewer = new StageReplayer(replayer);
        Stage stage = viewer.stage();
        stage.handleInput(new Input.Resized(UiDriver.WIDTH, UiDriver.HEIGHT, 1));
        replayer.runTo(Moment.END, viewer);
        stage.handleInput(new Input.Key(KeyCodes.ENTER, 0, true));
        stage.handleInput(new Input.Pasted(line));
        FrameRequest request = new FrameRequest(Viewpoint.PLAYER, UiDriver.WIDTH, UiDriver.HEIGHT);
        shown.add(
            List.of(
                stage.compose(request, new DrawList()).digest(),
                stage.compose(Viewpoint.SURVEY, UiDriver.WIDTH, UiDriver.HEIGHT).digest()));
        recorded.add(stage.compose(request.asPlayed(), new DrawList()).digest());
      }
    }
    assertThat(shown.getFirst()).isEqualTo(shown.getLast());
    assertThat(recorded).doesNotHaveDuplicates();
  }

  /**
   * The same session, with the password as key presses at the login screen and in plain in chat.
   */
  private Path recordAsTheLastReleaseDid() {
    Path old = folder.resolve("old.recall");
    try (GameData sample = GameDataFinder.sample(Diagnostics.SILENT);
        Recording play = Recordings.open(played.resolve("player.recall"));
        Recorder recorder =
            Recorder.start(old, play.header(), GameData.used(sample), Assertions::fail)) {
      SimOutputs outputs = new SimOutputs();
      StageReplayer viewer =
          new StageReplayer(recorder.newStage(RenderAssetCache.USUAL_BUDGET_BYTES), outputs);
      long micros = 0;
      for (JournalEntry entry = play.next(); entry != null; entry = play.next()) {
        if (entry instanceof JournalEntry.Happened happened) {
          micros = happened.event().micros();
          JournalEntry.Happened plain =
              happened.event() instanceof Event.Commanded(_, SocialCommand.Type(String line))
                  ? happened.with(
                      new Event.Commanded(micros, new SocialCommand.Type(reveal.apply(line))))
                  : happened;
          outputs.clear();
          recorder.apply(plain, outputs);
          viewer.accept(plain);
        } else if (entry instanceof JournalEntry.RawInput raw) {
          for (Input input : inPlain(InputEncoding.decode(raw.encoded()))) {
            var plain = new JournalEntry.RawInput(micros, InputEncoding.encode(input));
            recorder.note(plain);
            viewer.accept(plain);
          }
        }
      }
      recorder.finish();
    }
    return old;
  }

  private static List<Input> inPlain(Input input) {
    List<Input> plain = new ArrayList<>();
    if (input instanceof Input.Pasted pasted) {
      reveal.apply(pasted.text()).chars().forEach(typed -> plain.add(new Input.Typed(typed)));
    } else {
      plain.add(input);
    }
    if (input instanceof Input.Resized) {
      for (char key : (MARKER + "w").toUpperCase(Locale.ROOT).toCharArray()) {
        plain.addAll(List.of(new Input.Key(key, 0, true), new Input.Key(key, 0, false)));
      }
    }
    return plain;
  }
}
