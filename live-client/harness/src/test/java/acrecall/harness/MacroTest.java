package acrecall.harness;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.client.macros.LuaMacro;
import acrecall.client.macros.PluginLibrary;
import acrecall.harness.MultiClientFixture.Member;
import acrecall.plugin.GameEvent;
import acrecall.protocol.space.Position;
import acrecall.recording.JournalEntry;
import acrecall.sample.places.SampleLocations;
import acrecall.sim.event.Event;
import acrecall.sim.math.CellTransform;
import acrecall.stage.input.Input;
import acrecall.stage.input.InputEncoding;
import acrecall.testkit.SharedTestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Macros, on real clients in the sandbox. */
class MacroTest {
  private static final Path EXAMPLES = SharedTestData.checkout().resolve("examples");

  @TempDir Path home;
  private MultiClientFixture fixture;
  private Member ayla;

  @BeforeEach
  void enter() {
    fixture = new MultiClientFixture(home);
    ayla = fixture.join("Ayla");
  }

  @AfterEach
  void leave() {
    fixture.close();
  }

  @Test
  void aMacroIsStraightLineCodeThatWaits() {
    ayla.runs(
        """
        local began = game.seconds()
        game.wait(2)
        assert(math.abs(game.seconds() - began - 2) < 0.04)
        assert(game.goTo(game.find("Provisioner"), 3.5))
        assert(game.use(game.find("Provisioner")))
        assert(game.buy(game.wares()[2], 2))
        local taken = game.loot(game.find(nil, "container"), function(item) return item.name ~= "Red Draught" end)
        assert(game.examine(game.carried("Sword")))
        assert(game.raise("Run"))
        local _, why = game.pickUp(game.find("Warden"))
        print(game.player().coins, #taken, game.findings(game.carried("Sword")).Value, game.trait("run"), why)
        game.say("I am " .. game.player().name)
        """);

    assertThat(ayla.chat())
        .endsWith("490 2 120 56 Warden cannot be picked up.", "You say, \"I am Ayla\"");
  }

  @Test
  void aDeathThatNoCreatureCausedIsAnEventToo() {
    ayla.runs(
        """
        local deaths = 0
        game.on('died', function() deaths = deaths + 1 end)
        game.type('/die yes')
        game.wait(25)
        assert(deaths == 1, deaths .. ' deaths')
        game.stop()
        """);
  }

  @Test
  void aWayIsFoundThroughADoorAndUpTheStairs() {
    ayla.runs("assert(game.goTo(game.find('Scholar'), 1.6))");

    assertThat(ayla.world().positions().spotOf(ayla.id()).cell())
        .isEqualTo(SampleLocations.INN.upperFloor().cell());
  }

  @Test
  void aWalkerOnTheFountainHopsDown() {
    ayla.runs(
        """
        assert(game.goToPlace({cell = game.player().place.cell, x = 101, y = 105.5, z = 20}, 0.3))
        game.face(90)
        game.steer(1)
        game.wait(1.2)
        game.steer(0)
        game.wait(0.5)
        """);
    assertThat(ayla.world().positions().spotOf(ayla.id()).origin().z()).isGreaterThan(21);

    ayla.runs("assert(game.goTo(game.find('Lifestone'), 2.5)) game.wait(1)");
    assertThat(ayla.world().positions().spotOf(ayla.id()).origin().z()).isLessThan(20.1f);
  }

  @Test
  void aWayIsFoundToTheBottomOfTheDungeon() {
    Position goal = SampleLocations.DUNGEON_ROOMS.getLast();

    ayla.runs(
        """
        game.goTo(game.find("Portal to the Old Mine"), 0.3)
        game.waitFor(function() return game.player().inPortal end)
        assert(game.goToPlace({cell = %d, x = %s, y = %s, z = %s}))
        """
            .formatted(goal.cell(), goal.origin().x(), goal.origin().y(), goal.origin().z()));

    assertThat(ayla.world().positions().spotOf(ayla.id()).distance(new CellTransform().set(goal)))
        .isLessThan(2.1f);
  }

  @Test
  void whatExpiredInTheDungeonIsDescribedAgainOnReturn() {
    Position entrance = SampleLocations.DUNGEON_ENTRANCE;
    Position depths = SampleLocations.DUNGEON_STAIR_FOOT;
    ayla.runs(
        """
        game.goTo(game.find("Portal to the Old Mine"), 0.3)
        game.waitFor(function() return game.player().inPortal end)
        game.waitFor(function() return not game.player().inPortal end)
        local portal = game.find(nil, "portal")
        assert(game.goToPlace({cell = %d, x = %s, y = %s, z = %s}))
        game.wait(28)
        local away = game.object(portal)
        assert(game.goToPlace({cell = %d, x = 0, y = 0, z = 0}, 4))
        print(away, game.object(portal) ~= nil)
        """
            .formatted(
                depths.cell(),
                depths.origin().x(),
                depths.origin().y(),
                depths.origin().z(),
                entrance.cell()));

    assertThat(ayla.chat()).endsWith("nil true");
  }

  @Test
  void theBuffBotAnswersTellsInTurn() throws IOException {
    Member bran = fixture.join("Bran");
    ayla.pluginHost.start(
        "buffbot.lua",
        LuaMacro.compile("buffbot.lua", Files.readString(EXAMPLES.resolve("buffbot.lua"))).get());

    fixture.pass(1);
    bran.types("/tell Ayla, buff me").types("/tell Ayla, thanks");
    fixture.pass(5);

    assertThat(bran.chat())
        .containsSubsequence(
            "Ayla says, \"Melu Ta ven\"",
            "Ayla tells you, \"All done.\"",
            "Ayla tells you, \"Stand near me and tell me \"buff\".\"");
  }

  @Test
  void messagesAreTreesOfFields() {
    ayla.runs(
        """
        game.on("message", function(m)
          if m.name == "HearSpeech" then print(m.incoming, m.fields.text, m.fields.sender == game.player().id) game.stop() end
        end)
        game.say("echo")
        """);

    assertThat(ayla.chat()).endsWith("true echo true");
  }

  @Test
  void aFaultyMacroIsStoppedWithItsFileAndLine() {
    Map<String, String> faults = new LinkedHashMap<>();
    for (String loop :
        List.of(
            "while true do end",
            "while true do pcall(function() while true do end end) end",
            "xpcall(function() while true do end end, function() while true do end end)",
            "while true do game.player() end",
            "while true do local _ = ('x'):rep(-1000000) end",
            "('x'):rep(1e6):gsub('.', {x = ('y'):rep(1e6)})")) {
      faults.put(loop, "it ran too long without waiting");
    }
    for (String hoard :
        List.of(
            "local s = 'x' while true do s = s .. s end",
            "local t = {} while true do t[#t + 1] = ('x'):rep(1e6) .. #t game.wait() end",
            "local s = ('x'):rep(1e12)")) {
      faults.put(hoard, "it needs over 16 MiB of memory");
    }
    faults.put("local function f() return 1 + f() end f()", "");
    faults.put("error({})", "it raised a table");
    faults.put("game.use('Door')", "game.use: argument 1 must be an object or its id");
    faults.put("game.on('tock', print)", "game.on: there is no event 'tock'");
    faults.put("game.on('tick', function() nothing() end)", "attempt to call a nil value");
    faults.put("setmetatable({}, {__gc = print})", "a macro cannot use __gc");

    faults.forEach(
        (line, why) ->
            assertThat(ayla.attempts("-- first line\n" + line).chat().getLast())
                .as(line)
                .startsWith("test.lua was stopped: test.lua:2: " + why));
    assertThat(ayla.runs("print('still here')").chat()).endsWith("still here");
  }

  @Test
  void aMacroHasOnlyPureLibrariesAndTheGame() {
    ayla.runs(
        "local names = {} for name in pairs(_G) do names[#names + 1] = name end print(table.concat(names, ' '), string.dump)");

    assertThat(ayla.chat())
        .endsWith(
            "_G _VERSION assert error game getmetatable ipairs math next pairs pcall print rawequal rawget rawlen rawset require select setmetatable string table tonumber tostring type utf8 xpcall nil");
  }

  @Test
  void theManualNamesEveryEvent() throws IOException {
    String manual = Files.readString(SharedTestData.checkout().resolve("docs/bots.md"));

    assertThat(GameEvent.class.getPermittedSubclasses())
        .allSatisfy(
            kind ->
                assertThat(manual)
                    .contains("`" + kind.getSimpleName().toLowerCase(Locale.ROOT) + "`"));
  }

  @Test
  void macrosAreListedStartedAndStoppedFromTheChat() throws IOException {
    Files.writeString(
        Files.createDirectory(home.resolve("macros")).resolve("hello.lua"),
        "﻿game.command('hi', function(rest) game.say('Hi ' .. rest) end)\r\n");
    ayla.pluginHost = PluginLibrary.open(home, _ -> {});
    fixture.pass(0.1);

    ayla.types("/macro start hello")
        .types("/hi there")
        .types("/macro")
        .types("/macro stop")
        .types("/hi again");

    assertThat(ayla.chat())
        .containsSubsequence(
            "Started hello.lua.",
            "You say, \"Hi there\"",
            "hello.lua (running)",
            "Stopped hello.lua.")
        .last()
        .asString()
        .startsWith("The sandbox knows");
  }

  /** Each line is run at the limit, and then one past it. */
  @Test
  void aMacroMayReachEachLimitAndFailsPastIt() {
    String panel = "game.show{id = 'p' .. i, widgets = {{text = 'a'}}}";
    Map<String, Integer> limits = new LinkedHashMap<>();
    limits.put("for i = 1, N do game.on('died', print) end", 64);
    limits.put("for i = 1, N do game.command('c' .. i, print) end", 16);
    limits.put("for i = 1, N do " + panel + " end", 16);
    limits.put("local all = {} for i = 1, N do all[i] = {} end game.show{widgets = all}", 64);
    limits.put("game.show{id = ('x'):rep(N)}", 64);
    limits.put("game.show{widgets = {{id = ('x'):rep(N)}}}", 64);
    limits.put(
        "for i = 1, N do game.keep('k' .. i, '') if i % 500 == 0 then game.wait() end end", 1024);
    limits.put("game.keep('k1', ('x'):rep(N))", 1000);
    limits.put("game.writePage(0, ('x'):rep(N))", 10_000);

    limits.forEach(
        (line, limit) -> {
          String source = line + " print('taken') game.stop()";
          assertThat(ayla.attempts("N = " + limit + " " + source).chat())
              .as(line)
              .endsWith("taken");
          assertThat(ayla.attempts("N = " + (limit + 1) + " " + source).chat().getLast())
              .as(line)
              .startsWith("test.lua was stopped: test.lua:1: ")
              .containsPattern("at most|that much");
        });
  }

  @Test
  void linesAndEventsPastTheirLimitsAreDropped() {
    assertThat(ayla.runs("for i = 1, 65 do print(i) end").chat()).endsWith("63", "64");

    ayla.runs(
        """
        local heard, first = 0, nil
        game.on("tick", function(tick)
          if not first then first = tick.seconds game.wait(10) return end
          if tick.seconds < first + 9.9 then heard = heard + 1 end
        end)
        game.wait(11)
        print(heard)
        game.stop()
        """);
    assertThat(ayla.chat()).endsWith("256");
  }

  @Test
  void theFullestPanelFitsARecording() {
    List<Input> shown = new ArrayList<>();
    ayla.pluginHost.showPanelsOn(
        panel -> {
          shown.add(panel);
          ayla.recorder.note(
              new JournalEntry.RawInput(
                  Event.Tick.microsOf(ayla.world().clock().tick()), InputEncoding.encode(panel)));
        });

    ayla.runs(
        """
        local all, id, text = {}, ("€"):rep(64), ("€"):rep(161)
        for i = 1, 64 do all[i] = {kind = "button", id = id, text = text} end
        game.show{id = id, title = text, widgets = all}
        game.wait(0.1)
        """);

    assertThat(((Input.Panel) shown.getFirst()).widgets())
        .hasSize(64)
        .allSatisfy(widget -> assertThat(widget.text()).isEqualTo("€".repeat(160)));
    assertThat(ayla.recorder.isRecording()).isTrue();
  }
}
