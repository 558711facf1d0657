package acrecall.harness;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.client.macros.LuaMacro;
import acrecall.client.macros.ScriptLoader;
import acrecall.harness.MultiClientFixture.Member;
import acrecall.sim.event.Command;
import acrecall.sim.event.InteractionCommand;
import acrecall.sim.event.PluginCommand;
import acrecall.sim.event.SocialCommand;
import acrecall.sim.session.Phase;
import acrecall.testkit.SharedTestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What macros see of the world, on real clients in the sandbox. */
class MacroViewTest {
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
  void anItemHasItsPropertiesByNameOnceItIsAppraised() {
    ayla.runs(
        """
        local sword = game.carried("Sword")
        print(game.details(sword).appraised, game.property(sword, "damage"), game.property(sword, "Value"))
        local all = game.appraised(sword)
        print(all.appraised, all.ints.Damage, all.types[1], all.slots[1], all.strings.Name, all.objectIds.Wielder == game.player().id)
        print(select(2, pcall(game.property, sword, "Sharpness")))
        """);

    assertThat(ayla.chat())
        .endsWith(
            "false nil 120",
            "true 12 MeleeWeapon MeleeWeapon Sword true",
            "game.property: there is no property 'Sharpness'");
    assertThat(ayla.world().dealings().examined()).as("what the examine panel shows").isZero();
  }

  @Test
  void spellsSkillsAndSlotsHaveTheirFigures() {
    ayla.runs(
        """
        local spell = game.spell("barkskin")
        print(spell.school, spell.effect, spell.onSelf, spell.duration, spell.difficulty, game.spellFamily(spell.family)[1].name)
        print(game.spell("Ember").effect, game.spell("Ember").needsTarget, game.spell("No Such Spell"), #game.spellIds() >= #game.spells())
        local run, free = game.stat("run"), game.freeSlots()
        assert(game.drop(game.carried("Wand")))
        print(run.name, run.base, run.buffed, run.training, game.freeSlots() - free)
        for _, each in ipairs(game.components(spell.id)) do print(each.name, each.needed, each.carried) end
        """);

    assertThat(ayla.chat())
        .endsWith(
            "life helpful true 1800.0 1 Barkskin",
            "harmful true nil true",
            "Run 55 55 trained 1",
            "Tin Scarab 1 0",
            "Sea Holly 1 0",
            "Shell Dust 1 0",
            "Brine 1 0",
            "Birch Charm 1 0");
  }

  @Test
  void aVendorSaysWhatItBuysAndPays() {
    ayla.runs(
        """
        assert(game.vendor() == nil)
        assert(game.goTo(game.find("Provisioner"), 3))
        assert(game.use(game.find("Provisioner")))
        local sword, coins = game.carried("Sword"), game.player().coins
        local price = game.vendorPays(sword)
        assert(game.sell(sword))
        print(game.vendor().name, price > 0, game.player().coins - coins == price, game.details(game.wares()[1]).strings.Name == game.wares()[1].name)
        """);

    assertThat(ayla.chat()).endsWith("Provisioner true true true");
  }

  @Test
  void enchantmentsContainersAndChangesAreEvents() {
    ayla.runs(
        """
        local seen = {}
        local function note(...) seen[#seen + 1] = table.concat({...}, " ") end
        local wand = game.carried("Wand")
        game.on("changed", function(e) if e.object.id == wand.id then note("changed", tostring(e.object.wielded)) end end)
        game.on("enchanted", function(e) note("enchanted", e.spell.name, e.spell.effect) end)
        game.on("disenchanted", function(e) note("disenchanted", e.spell.name) end)
        game.on("opened", function(e) note("opened", #e.items) end)
        game.on("closed", function() note("closed") end)
        game.wait(0.1)
        game.wield(wand)
        game.setMode("magic")
        repeat game.cast("Barkskin") until #game.enchantments() > 0
        game.setMode("peace")
        game.loot(game.find(nil, "container"), function() return false end)
        game.type("@slay")
        game.wait(3)
        print(table.concat(seen, ", "))
        game.stop()
        """);

    assertThat(ayla.chat())
        .endsWith(
            "changed true, enchanted Barkskin helpful, opened 3, closed, disenchanted Barkskin, enchanted Vitae vitae");
  }

  @Test
  void fellowsHaveIdsAndVitalsThatKeepUp() {
    Member bran = fixture.join("Bran");
    ayla.does(new SocialCommand.FormFellowship("Band", true))
        .does(new SocialCommand.Recruit(bran.id()));
    bran.does(new InteractionCommand.Answer(true));
    start(
        ayla,
        """
        game.waitFor(function() return game.fellowship().members[2].health == 0 end)
        local fellow = game.fellowship().members[2]
        print(fellow.name, fellow.id == game.find("Bran").id, game.find("Bran").dead)
        """);
    fixture.pass(1);

    bran.types("@slay");
    fixture.pass(2);

    assertThat(ayla.chat()).contains("Bran true true");
  }

  @Test
  void aTradeIsToldAsItChanges() {
    Member bran = fixture.join("Bran");
    start(
        bran,
        """
        game.on("tradechanged", function(e) print("offered", #e.trade.asked) end)
        game.on("tradeclosed", function() print("closed") end)
        """);

    ayla.runs(
        """
        game.goTo(game.find("Bran"), 1)
        game.openTrade(game.find("Bran")) game.wait(1)
        game.offer(game.carried("Wand")) game.wait(1)
        game.closeTrade() game.wait(1)
        """);

    assertThat(bran.chat()).containsSubsequence("offered 0", "offered 1", "closed");
  }

  @Test
  void loggingOffAndInAreEvents() {
    int character = ayla.id();
    start(
        ayla,
        """
        game.on("loggedoff", function(e) game.keep("left", e.name) end)
        game.on("loggedin", function(e) print(e.name, game.setting("left")) end)
        """);

    ayla.does(new Command.Leave());
    fixture.until(() -> ayla.world().session().phase() == Phase.LOBBY);
    ayla.does(new Command.Enter(character));
    fixture.until(() -> ayla.world().session().phase() == Phase.IN_WORLD);
    fixture.pass(1);

    assertThat(ayla.chat()).contains("Ayla Ayla");
  }

  @Test
  void aMacroThatLogsChatDoesNotHearItsOwnLog() {
    start(ayla, "game.on('chat', function(e) print('heard', e.kind, e.text) end)");

    ayla.types("one");
    fixture.pass(1);

    assertThat(ayla.chat())
        .filteredOn(line -> line.startsWith("heard"))
        .containsExactly(
            "heard Speech one", "heard Tell Well met. Whatever you do here can be done again.");
  }

  @Test
  void twoBuffBotsFallSilent() throws IOException {
    Member bran = fixture.join("Bran");
    String source = Files.readString(SharedTestData.checkout().resolve("examples/buffbot.lua"));
    start(ayla, source);
    start(bran, source);

    bran.types("/tell Ayla, hello");
    fixture.pass(20);

    assertThat(bran.chat()).filteredOn(line -> line.startsWith("Ayla tells you")).hasSize(1);
  }

  @Test
  void aMissingItemIsOneNil() {
    assertThat(ayla.runs("print(select('#', game.carried('Anvil')))").chat()).endsWith("1");
  }

  @Test
  void textBoxesAndListsGiveEvents() {
    start(
        ayla,
        """
        game.show{id = "p", widgets = {{kind = "textbox", id = "t"}, {kind = "list", id = "l", items = {"a", "b"}}}}
        game.on("entered", function(e) print(e.panel, e.widget, e.text) end)
        game.on("chosen", function(e) print(e.widget, e.item, e.text) end)
        """);

    ayla.does(
        new PluginCommand.EnterText("test.lua/p", "t", "typed"),
        new PluginCommand.ChooseItem("test.lua/p", "l", 2),
        new PluginCommand.ChooseItem("test.lua/p", "l", 3));

    assertThat(ayla.chat()).endsWith("p t typed", "l 2 b");
  }

  @Test
  void storedDataComesBackWholeInALaterRun() {
    ayla.pluginHost.storeIn(home);
    ayla.runs(
        """
        game.store("all", {[0x80000001] = {1, 2.0, "é"}, ["#1"] = false, ["1"] = {}})
        game.store("gone", 1)
        game.forget("gone")
        """);
    ayla.pluginHost.close();
    ayla.pluginHost.storeIn(home);

    ayla.runs(
        """
        local all = game.stored("all")
        print(table.concat(all[0x80000001], " "), all["#1"], #all["1"], all[1], game.stored("gone"), table.concat(game.storedKeys()))
        """);

    assertThat(ayla.chat()).endsWith("1 2.0 é false 0 nil nil all");
    ayla.pluginHost.start(
        "other.lua", LuaMacro.compile("other.lua", "print(game.stored('all'))").get());
    assertThat(ayla.does().chat()).endsWith("nil");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      local t = {} t.t = t game.store('k', t)                          | not hold itself
      local t = {} for i = 1, 30 do t = {t, t} end game.store('k', t)  | at most 1 MiB
      game.store('k', print)                                           | a table of those
      game.store('k', 0/0)                                             | finite numbers
      game.store('k', {[1.5] = 1})                                     | whole numbers
      game.store('k', string.char(255))                                | UTF-8
      """)
  void whatCannotBeStoredIsRefused(String source, String cause) {
    assertThat(ayla.attempts(source).chat().getLast())
        .startsWith("test.lua was stopped")
        .contains(cause);
  }

  @Test
  void aModuleIsReadOnceFromTheMacrosFolder() throws IOException {
    Path folder = Files.createDirectories(home.resolve("macros/lib"));
    Files.writeString(
        folder.resolve("count.lua"),
        "\uFEFFloads = (loads or 0) + 1\r\ngame.wait()\r\nreturn {n = 7}");
    Files.writeString(folder.resolve("bad.lua"), "\nerror('no')");
    Files.writeString(folder.resolve("loop.lua"), "require 'lib.loop'");
    Files.writeString(home.resolve("outside.lua"), "return 1");
    Path script =
        Files.writeString(
            home.resolve("macros/main.lua"),
            """
        print(require("lib.count").n, require("lib.count").n, loads)
        for _, name in ipairs{"lib.bad", "lib.loop", "../outside"} do print(select(2, pcall(require, name))) end
        """);

    ayla.pluginHost.start("main.lua", ScriptLoader.read(script).get());

    assertThat(ayla.does().chat())
        .endsWith(
            "7 7 1",
            "lib/bad.lua:2: no",
            "the module 'lib.loop' requires itself, or is still being loaded",
            "require: a module's name is letters, digits, - and _, with a dot after each folder");
  }

  private void start(Member member, String source) {
    member.pluginHost.start("test.lua", LuaMacro.compile("test.lua", source).get());
    fixture.pass(0.2);
  }
}
