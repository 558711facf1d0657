package acrecall.cli.bot;

import static acrecall.cli.Run.recall;
import static org.assertj.core.api.Assertions.assertThat;

import acrecall.assets.GameDataFinder;
import acrecall.cli.Run;
import acrecall.cli.command.ChildJvm;
import acrecall.cli.terminal.Terminal;
import acrecall.client.CommandSource;
import acrecall.client.bots.Bot;
import acrecall.client.bots.BotScheduler;
import acrecall.client.macros.ScriptLoader;
import acrecall.client.play.LiveStage;
import acrecall.client.plugins.PluginCommandSource;
import acrecall.client.plugins.PluginHost;
import acrecall.client.scenario.DefaultCharacter;
import acrecall.client.scenario.SessionScript;
import acrecall.files.RecordingOutput;
import acrecall.harness.ScenarioRun;
import acrecall.harness.VirtualRun;
import acrecall.protocol.packet.Endpoint;
import acrecall.recording.GameData;
import acrecall.recording.JournalEntry;
import acrecall.recording.Recording;
import acrecall.replay.Recorder;
import acrecall.replay.Recordings;
import acrecall.sandbox.SandboxServer;
import acrecall.sandbox.SandboxSettings;
import acrecall.sandbox.network.LoopbackServer;
import acrecall.sandbox.network.NetworkFaults;
import acrecall.sim.SimOutputs;
import acrecall.sim.World;
import acrecall.sim.event.CombatCommand;
import acrecall.sim.event.Command;
import acrecall.sim.event.Event;
import acrecall.sim.session.Phase;
import acrecall.stage.input.Input;
import acrecall.testkit.SharedTestData;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BotTest {
  private static final Path HUNTER = SharedTestData.checkout().resolve("examples/hunter.lua");
  private static final Terminal SILENT =
      new Terminal(
          OutputStream.nullOutputStream(), OutputStream.nullOutputStream(), Terminal.Screens.NONE);

  @TempDir Path folder;

  private Path hunt(Path script, int seconds, List<String> log) throws IOException {
    Path file = folder.resolve("hunt.recall");
    try (GameData sample = GameDataFinder.sample(SILENT);
        Bot bot =
            new Bot("hunter.lua", ScriptLoader.read(script).get(), Map.of(), seconds, log::add)) {
      SessionScript sessionScript =
          new SessionScript(SessionScript.Plan.ofSandbox(VirtualRun.SERVER), bot);
      var outcome =
          new ScenarioRun(SandboxSettings.open(1), sessionScript, "hunter")
              .record(file, Recording.Form.PACKED, GameData.used(sample), NetworkFaults.NONE);
      assertThat(sessionScript.failure()).isNull();
      assertThat(outcome.result().violations()).isEmpty();
    }
    return file;
  }

  @Test
  void oneSeedGivesOneRunOfSeveralBots() throws IOException {
    Path hunter = SharedTestData.checkout().resolve("examples/hunter.lua");
    for (String out : List.of("a", "b", "other")) {
      assertThat(
              Run.recall(
                      "bot",
                      hunter,
                      "--seed",
                      out.equals("other") ? 8 : 7,
                      "--count",
                      2,
                      "--stay",
                      20,
                      "--out",
                      folder.resolve(out),
                      "--json")
                  .succeeded()
                  .json()
                  .get("enteredWorld")
                  .asInt())
          .isEqualTo(2);
    }

    try (var files = Files.list(folder.resolve("a"))) {
      assertThat(files.map(Path::getFileName).toList())
          .hasSize(2)
          .allSatisfy(
              name -> {
                assertThat(
                        Files.mismatch(
                            folder.resolve("a").resolve(name), folder.resolve("b").resolve(name)))
                    .isEqualTo(-1);
                assertThat(
                        Run.recall(
                                "diff",
                                folder.resolve("a").resolve(name),
                                folder.resolve("other").resolve(name))
                            .status())
                    .isOne();
              });
    }
    assertThat(Run.recall("bot", hunter, "--seed", 1, "-h", "127.0.0.1", "-a", "a:b").refusal())
        .contains("--seed");
  }

  @Test
  void aRecordingKeepsItsProfileThroughEveryCopyAndVerifiesInIt() throws IOException {
    Path script = Files.writeString(folder.resolve("wait.lua"), "game.wait(3)");
    Run.recall("bot", script, "--seed", 1, "-a", "a", "--out", folder).succeeded();
    Run.recall("bot", script, "--seed", 1, "-a", "b", "--out", folder, "--simulation", "full")
        .succeeded();
    Path nearby = folder.resolve("a.recall");
    Path full = folder.resolve("b.recall");
    Path scrubbed = folder.resolve("scrubbed.recall");
    Path refreshed = folder.resolve("refreshed.recall");
    Run.recall("pack", nearby, "--scrub", "-o", scrubbed).succeeded();
    Run.recall("pack", nearby, "--refresh", "-o", refreshed).succeeded();

    for (Path file : List.of(nearby, full, scrubbed, refreshed)) {
      boolean isFull = file.equals(full);
      assertThat(Run.recall("info", file, "--json").json().get("simulation").asText())
          .isEqualTo(isFull ? "full" : "nearby");
      assertThat(
              Run.recall("state", file, "--at", "9s", "--full", "--json")
                  .out()
                  .contains("\"since\""))
          .isEqualTo(!isFull);
      try (Recording recording = Recordings.open(file)) {
        assertThat(recording.header().formatVersion())
            .as("a build without profiles refuses format 2")
            .isEqualTo(isFull ? 1 : 2);
      }
    }
    assertThat(Run.recall("diff", nearby, full).err()).contains("profile nearby and B has full");
    assertThat(Run.recall("bot", script, "--against", full, "--simulation", "nearby").refusal())
        .contains("--simulation");
    Path missing = folder.resolve("missing.recall");
    assertThat(
            Run.recall("verify", nearby, missing, full, scrubbed, refreshed, "--jobs", 3, "--json")
                .jsonLines())
        .as("verdicts come in the order of the files")
        .map(
            line ->
                Path.of(line.get("file").asText()).getFileName()
                    + " "
                    + line.get("verdict").asText())
        .containsExactly(
            "a.recall same",
            "missing.recall unreadable",
            "b.recall same",
            "scrubbed.recall same",
            "refreshed.recall same");
  }

  @Test
  void aBotThatLogsOffDuringAnActionHasNotFailed() throws IOException {
    Path script =
        Files.writeString(
            folder.resolve("fetch.lua"),
            """
        local bow = game.carried("Bow")
        assert(game.drop(bow) and game.goTo(game.find("Tailor")))
        game.on("tick", function() game.pickUp(bow) end)
        game.wait(0.3)
        game.stop()
        """);

    Run.recall("bot", script, "--seed", 1, "--out", folder.resolve("out")).succeeded();
  }

  @Test
  void theHunterPlaysHalfAnHourAndItsRecordingVerifiesWithoutIt() throws IOException {
    Path script = Files.copy(HUNTER, folder.resolve("hunter.lua"));
    List<String> log = new ArrayList<>();

    Path recording = hunt(script, 1800, log);
    Files.delete(script);

    assertThat(log)
        .hasSizeGreaterThan(90)
        .filteredOn(line -> !line.contains(" 0 taken"))
        .hasSizeGreaterThan(75);
    assertThat(recall("verify", recording).status()).isZero();
  }

  /**
   * One recording's events go to a bot, and to the same macro behind the stage of a window, which
   * composes frames.
   */
  @Test
  void aMacroSendsTheSameCommandsWithAWindowAndWithout() throws IOException {
    Path file = hunt(HUNTER, 40, new ArrayList<>());
    List<Command> without = new ArrayList<>();
    List<Command> with = new ArrayList<>();
    PluginHost pluginHost =
        new PluginHost(PluginHost.Settings.of(Map.of()), true, Assertions::fail);
    pluginHost.start("hunter.lua", ScriptLoader.read(HUNTER).get());
    CommandSource idle =
        new CommandSource() {
          @Override
          public List<Command> act(World world) {
            return List.of();
          }

          @Override
          public boolean isFinished() {
            return false;
          }
        };
    try (pluginHost;
        GameData sample = GameDataFinder.sample(SILENT);
        Recording recording = Recordings.open(file);
        Recorder recorder =
            Recorder.start(
                folder.resolve("window.recall"),
                recording.header(),
                GameData.used(sample),
                Assertions::fail);
        LiveStage liveStage =
            new LiveStage(recorder, new PluginCommandSource(idle, pluginHost), 64 << 20, _ -> 0)) {
      liveStage.handleInput(new Input.Resized(320, 200, 1));
      World world = recorder.sim().world();
      for (JournalEntry entry = recording.next();
          entry != null && world.clock().tick() < 1200;
          entry = recording.next()) {
        if (entry instanceof JournalEntry.Happened happened) {
          SimOutputs outputs = new SimOutputs();
          recorder.apply(happened, outputs);
          liveStage.onEvent(happened.event(), outputs);
          liveStage.onEvent(world, happened.event(), outputs);
          if (entry.isTick() && world.clock().tick() < 1200) {
            liveStage.frame(320, 200, 0.5f);
            liveStage.act(world).stream()
                .filter(
                    command ->
                        !(command instanceof Command.Watch || command instanceof Command.ViewReady))
                .forEach(with::add);
          } else if (happened.event() instanceof Event.Commanded commanded
              && world.session().phase() == Phase.IN_WORLD) {
            without.add(commanded.command());
          }
        }
      }
    }
    assertThat(with).hasAtLeastOneElementOfType(CombatCommand.Attack.class).isEqualTo(without);
  }

  @Test
  void botsEnterOverUdpAndComeBackAfterTheServerIsRestarted() {
    var addedNanos = new AtomicLong();
    for (int count : List.of(1, 5, 10, 30, 40)) {
      try (GameData sample = GameDataFinder.sample(SILENT);
          BotScheduler scheduler =
              new BotScheduler(30, () -> System.nanoTime() + addedNanos.get())) {
        LoopbackServer first =
            LoopbackServer.start(
                new SandboxServer(SandboxSettings.open(1).withCrowd(0)), 0, _ -> {});
        Endpoint server = first.endpoint();
        List<BotScheduler.Member> bots =
            IntStream.range(0, count)
                .mapToObj(i -> "bot" + i)
                .map(
                    account ->
                        scheduler.add(
                            new SessionScript.Plan(
                                new Command.Connect(server, account, sample.iterations()),
                                SessionScript.LobbyActions.playAs(
                                    DefaultCharacter.nameFor(account)),
                                List.of(),
                                0,
                                20),
                            "secret",
                            new Bot("idle", _ -> {}, Map.of(), 0, _ -> {}),
                            RecordingOutput.startJournal(
                                folder.resolve(count + account),
                                "test",
                                GameData.used(sample),
                                SILENT),
                            _ -> {}))
                .toList();
        try (first) {
          hurry(
              scheduler,
              addedNanos,
              () -> bots.stream().allMatch(bot -> bot.session().entries() == 1));
        }
        hurry(
            scheduler,
            addedNanos,
            () ->
                bots.stream()
                    .noneMatch(
                        member -> member.session().phase() == acrecall.sim.session.Phase.IN_WORLD));
        try (LoopbackServer _ =
            LoopbackServer.start(
                new SandboxServer(SandboxSettings.open(2).withCrowd(0)), server.port(), _ -> {})) {
          hurry(
              scheduler,
              addedNanos,
              () -> bots.stream().allMatch(bot -> bot.session().entries() == 2));
        }
      }
    }
  }

  /** Moves the bots' clock on faster than the wall's. */
  private static void hurry(BotScheduler scheduler, AtomicLong addedNanos, BooleanSupplier until) {
    for (int turns = 0; !until.getAsBoolean(); turns++) {
      assertThat(scheduler.turn(false) && turns < 3000).isTrue();
      LockSupport.parkNanos(2_000_000);
      addedNanos.addAndGet(200_000_000);
    }
  }

  @Test
  void aConfigurationNamesTheAccountsForAServerToo() throws IOException {
    Path config = Files.writeString(folder.resolve("bots.txt"), "[ayla]\n");

    assertThat(
            recall("bot", HUNTER, "--config", config, "-h", "127.0.0.1:9", "--dats", folder)
                .refusal())
        .doesNotContain("Name the account");
  }

  @Test
  void oneBotsFaultLeavesTheOthersAndNothingOfAWindowIsLoaded() throws Exception {
    Path script =
        Files.writeString(
            folder.resolve("greet.lua"),
            "game.say(game.setting('word'))\nif game.setting('word') == 'boom' then error('bang') end");
    Path config =
        Files.writeString(
            folder.resolve("bots.txt"),
            "logins-a-second = 20\nset.word = Hail\n[ayla]\n[bran]\nset.word = boom\n[cora]\n");
    Path out = folder.resolve("out");
    Path classes = folder.resolve("classes.txt");

    Process child =
        ChildJvm.recall(
                List.of("-Xlog:class+load:file=" + classes),
                List.of(
                    "bot",
                    script.toString(),
                    "--config",
                    config.toString(),
                    "--out",
                    out.toString(),
                    "-v",
                    "hunter2hunter2",
                    "--json"))
            .redirectErrorStream(true)
            .start();
    String said = new String(child.getInputStream().readAllBytes(), StandardCharsets.UTF_8);

    assertThat(child.waitFor()).as(said).isOne();
    assertThat(said)
        .contains("{\"clients\":3,\"enteredWorld\":3,\"failed\":1", "greet.lua:2: bang")
        .doesNotContain("hunter2");
    assertThat(out.toFile().list())
        .containsExactlyInAnyOrder("ayla.recall", "bran.recall", "cora.recall");
    assertThat(Files.readAllLines(classes))
        .anyMatch(line -> line.contains("acrecall.client.bots.BotScheduler"))
        .filteredOn(
            line ->
                line.matches(
                    ".*] (org\\.lwjgl|acrecall\\.(vulkan|audio|client\\.window)|java\\.awt).*"))
        .isEmpty();
    assertThat(recall("messages", out.resolve("cora.recall"), "--kind", "Say").succeeded().out())
        .contains("Hail");
    assertThat(recall("verify", out.resolve("bran.recall")).status()).isZero();
  }

  @Test
  void aMacroIsTriedAgainstACapture() throws IOException {
    Path script =
        Files.writeString(
            folder.resolve("echo.lua"),
            "game.on('chat', function(line) if line.text == 'hail' then game.say('Hail, ' .. line.name) end end)");

    List<JsonNode> lines =
        recall(
                "bot",
                script,
                "--against",
                SharedTestData.path("captures/retail-packet-loss.pcap"),
                "--json")
            .succeeded()
            .jsonLines();

    assertThat(lines)
        .isNotEmpty()
        .allSatisfy(line -> assertThat(line.get("fields").asText()).contains("/say Hail, Dumame"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "recconects = 3|line 2: there is no key 'recconects'",
        "reconnects = many|line 2: reconnects is a whole number",
        "logins-a-second = 0|logins-a-second is a number",
        "password = hunter2|line 2: a password does not belong here",
        "hunter2|line 2: is neither",
        "[]|needs an account of its own",
        "script = absent.lua|absent.lua",
        "password-file = absent.txt|absent.txt"
      })
  void aBadConfigurationIsRefusedBeforeAnyoneLogsIn(String line, String complaint)
      throws IOException {
    Path config = Files.writeString(folder.resolve("bots.txt"), "# bots\n" + line);

    assertThat(recall("bot", HUNTER, "--config", config, "--out", folder.resolve("out")).refusal())
        .contains(complaint)
        .doesNotContain("hunter2");
    assertThat(folder.resolve("out")).doesNotExist();
  }

  @Test
  void aScriptThatDoesNotCompileIsRefusedWithItsLine() throws IOException {
    assertThat(
            recall("bot", Files.writeString(folder.resolve("bad.lua"), "game.wait(1)\nif then"))
                .refusal())
        .contains("bad.lua:2:");
  }
}
