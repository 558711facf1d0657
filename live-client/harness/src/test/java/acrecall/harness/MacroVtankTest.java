package acrecall.harness;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.client.macros.PluginLibrary;
import acrecall.client.macros.ScriptLoader;
import acrecall.client.plugins.PluginHost;
import acrecall.content.terrain.CellIds;
import acrecall.harness.MultiClientFixture.Member;
import acrecall.protocol.space.Position;
import acrecall.sample.places.SampleLocations;
import acrecall.sim.ObjectQueries;
import acrecall.sim.World;
import acrecall.sim.math.CellTransform;
import acrecall.sim.objects.GameObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Loot profiles, routes and regular expressions in macros, on a real client in the sandbox. */
class MacroVtankTest {
  private static final String PROFILE =
      "3\nStrong\n0;1;7;3\n1\n999\n218103842\nOdd\n0;1;7;3\n42\n1\n218103837\nSwords\n0;3;1\nSword$\n1\n";

  @TempDir Path home;
  private MultiClientFixture fixture;
  private Member ayla;
  private Path scripts;

  @BeforeEach
  void enter() throws IOException {
    fixture = new MultiClientFixture(home);
    ayla = fixture.join("Ayla");
    scripts = Files.createDirectory(home.resolve("scripts"));
  }

  @AfterEach
  void leave() {
    fixture.close();
  }

  private List<String> run(String source) throws IOException {
    ayla.pluginHost.start(
        "test.lua",
        ScriptLoader.read(Files.writeString(scripts.resolve("test.lua"), source)).get());
    fixture.until(() -> ayla.pluginHost.running().isEmpty());
    return ayla.does().chat();
  }

  @Test
  void aMacroJudgesAnItemOnceItIsAppraised() throws IOException {
    Files.writeString(scripts.resolve("my.utl"), PROFILE);

    assertThat(
            run(
                """
        local profile, sword = game.loadProfile("my"), game.carried("Sword")
        assert(game.pickUp(sword))
        print(profile.rules, profile.warnings[1])
        local verdict = game.judge(profile, sword)
        print(verdict.action, verdict.needsAppraisal, verdict.protection)
        assert(game.appraise(sword))
        verdict = game.judge(profile, sword)
        print(verdict.action, verdict.rule, verdict.needsAppraisal, verdict.protection)
        print(game.judge(profile, 1), #game.salvageToCombine(profile), game.loadProfile("my.utl").id == profile.id)
        """))
        .endsWith(
            "3 line 7: the rule 'Odd' cannot be judged: Decal's key 218103837 is not supported",
            "leave true unappraised",
            "sell Swords false none",
            "nil 0 true");
  }

  @Test
  void aMacroCombinesTheBagsThatAProfileWould() throws IOException {
    Files.writeString(scripts.resolve("my.utl"), "0\n");
    ayla.types("@create ust")
        .types("@create buckle")
        .types("@create buckle")
        .types("@create salvage");

    assertThat(
            run(
                """
      local profile = game.loadProfile("my")
      for i = 1, 2 do assert(game.salvage(game.carried("Buckle"))) game.wait(0.5) end
      local bags = game.salvageToCombine(profile)
      print(#bags, bags[1].name, bags[2].name)
      """))
        .endsWith("2 Salvage (1) Salvage (1)");
  }

  @Test
  void coloursAndThePlayersFiguresComeFromTheWorld() throws IOException {
    World world = ayla.world();
    ObjectQueries objects = new ObjectQueries(world);
    int dyed =
        world.objects().present().stream()
            .map(GameObject::id)
            .filter(id -> !objects.recolours(id).isEmpty())
            .findFirst()
            .orElseThrow();
    int rgb = objects.colourOf(objects.recolours(dyed).getFirst());
    int free = world.possessions().freeSlotsIn(ayla.id());
    int run = world.stats().skill(24);
    String colour = (rgb >> 16) + "\n" + (rgb >> 8 & 0xFF) + "\n" + (rgb & 0xFF) + "\n0\n0\n0\n";
    Files.writeString(
        scripts.resolve("my.utl"),
        "3\nRoomy\n0;3;1001\n"
            + (free + 1)
            + "\nFast\n0;3;1000\n"
            + (run + 1)
            + "\n24\nDyed\n0;1;16;1001;1000;1002\n"
            + colour
            + free
            + "\n"
            + run
            + "\n24\n1\n");

    assertThat(
            run(
                "print(game.judge(game.loadProfile('my'), "
                    + Integer.toUnsignedLong(dyed)
                    + ").rule)"))
        .endsWith("Dyed");
  }

  @Test
  void aMacroWalksARoute() throws IOException {
    Position goal = SampleLocations.green(6, -4, 0);
    double east = (CellIds.blockX(goal.cell()) * 192.0 + goal.origin().x()) / 240 - 101.95;
    double north = (CellIds.blockY(goal.cell()) * 192.0 + goal.origin().y()) / 240 - 101.95;
    Files.write(
        scripts.resolve("my.nav"),
        List.of(
            "uTank2 NAV 1.2",
            "4",
            "1",
            "0",
            "" + east,
            "" + north,
            "" + goal.origin().z() / 240,
            "0"));

    assertThat(
            run(
                """
        local route = game.loadRoute("my.nav")
        print(route.kind, route.waypoints[1].kind, (game.goToPlace(route.waypoints[1].place, 0.5)))
        """))
        .endsWith("once point true");
    assertThat(ayla.world().positions().spotOf(ayla.id()).distance(new CellTransform().set(goal)))
        .isLessThan(1);
  }

  @Test
  void aFileOutsideTheFoldersIsReadOnlyIfThePlayerNamedIt() throws IOException {
    Files.writeString(Files.createDirectory(home.resolve("macros")).resolve("shared.utl"), PROFILE);
    Files.writeString(home.resolve("other.utl"), PROFILE);
    Path given = Files.writeString(home.resolve("given.utl"), PROFILE);
    ayla.pluginHost =
        new PluginHost(PluginHost.Settings.of(Map.of("profile", given.toString())), true, _ -> {});
    ayla.pluginHost.storeIn(home);

    assertThat(
            run(
                """
        print(game.loadProfile("shared").rules, game.loadProfile(game.setting("profile")).rules)
        local other = game.setting("profile"):gsub("given", "other")
        print((pcall(game.keep, "mine", other)), (pcall(game.loadProfile, other)), (pcall(game.loadProfile, "a/../../other")))
        print(select(2, pcall(game.loadProfile, "../other.utl")))
        """))
        .endsWith(
            "3 3",
            "false false false",
            "game.loadProfile: ../other.utl is outside the macros' folder. Move it there, or give its whole path as a setting.");
  }

  @Test
  void inAWindowThePlayerNamesAFileInTheSettings() throws IOException {
    Path macros = Files.createDirectory(home.resolve("macros"));
    Files.writeString(home.resolve("given.utl"), PROFILE);
    Files.writeString(macros.resolve("my.lua.properties"), "profile=../given.utl");
    Files.writeString(
        macros.resolve("my.lua"),
        "print(game.loadProfile(game.setting('profile')).rules, (pcall(game.keep, 'profile', '../other.utl')))");
    ayla.pluginHost = PluginLibrary.open(home, _ -> {});
    fixture.pass(0.1);

    assertThat(ayla.types("/macro start my").chat()).endsWith("3 false");
  }

  @Test
  void regularExpressionsCountAgainstTheBudget() throws IOException {
    assertThat(
            run(
                """
        local found = game.regex([[(?i)(?<count>\\d+) (pyreals?)]], "Pay 25 Pyreals now")
        print(found.text, found.groups[1], found.named.count, found.after, game.regex("x", "y"))
        for i = 1, 100 do pcall(game.regex, "^(a+)+$", ("a"):rep(50) .. "!") end
        """))
        .endsWith(
            "25 Pyreals Pyreals 25  now nil",
            "test.lua was stopped: test.lua:3: it ran too long without waiting");
  }
}
