package acrecall.harness;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.client.macros.LuaMacro;
import acrecall.harness.MultiClientFixture.Member;
import acrecall.protocol.space.Position;
import acrecall.sample.places.SampleLocations;
import acrecall.sim.math.CellTransform;
import acrecall.sim.math.CellTransformView;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Walks, routes and following, on real clients in the sandbox. */
class MacroWalkTest {
  /** In metres from the middle of the green. The fountain is at 11, 9.5. */
  private static final String GREEN =
      "local function green(east, north, up) return {cell = %d, x = %s + east, y = %s + north, z = 20 + (up or 0)} end "
          .formatted(
              SampleLocations.green(0, 0, 0).cell(),
              SampleLocations.green(0, 0, 0).origin().x(),
              SampleLocations.green(0, 0, 0).origin().y());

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

  private Member leader(String source) {
    Member bran = fixture.join("Bran");
    bran.pluginHost.start("lead.lua", LuaMacro.compile("lead.lua", GREEN + source).get());
    return bran;
  }

  private static CellTransformView spotOf(Member member) {
    return member.world().positions().spotOf(member.id());
  }

  @Test
  void aWalkEndsBesideWhereItsTargetHasGone() {
    Member bran = leader("game.goToPlace(green(0, -12)) game.goToPlace(green(0, -40)) ");

    ayla.runs(
        "game.wait(2) assert(game.goTo(game.find('Bran'), 2)) assert(game.find('Bran', nil, 2))");

    assertThat(spotOf(ayla).distance(spotOf(bran))).isLessThan(2.1f);
  }

  @Test
  void aWalkToSomeoneWhoTeleportsFails() {
    leader("game.goToPlace(green(0, -30)) game.type('@goto mine')");

    ayla.runs(
        """
        local bran = game.find("Bran")
        game.waitFor(function() return not game.find("Bran", nil, 25) end)
        print(game.goTo(bran, 2))
        """);

    assertThat(ayla.chat()).endsWith("false That is no longer there. gone");
  }

  @Test
  void aLeaderIsFollowedThroughAPortal() {
    Member bran =
        leader(
            "game.wait(1) game.goTo(game.find('Portal to the Old Mine'), 3) game.use(game.find('Portal to the Old Mine')) game.goTo(game.find('Warden')) game.wait(3) game.goTo(game.find('Cave Crawler'), 4)");

    ayla.runs("assert(game.follow(game.find('Bran'), 2, 60))");

    assertThat(spotOf(ayla).isIndoors()).isTrue();
    assertThat(spotOf(ayla).distance(spotOf(bran))).isLessThan(2.1f);
  }

  @Test
  void aLeaderWhoLogsOffBesideAPortalIsNotFollowedThroughIt() {
    leader(
        "game.wait(1) game.goTo(game.find('Portal to the Old Mine'), 4) game.wait(2) game.logOff()");

    ayla.runs("print(select(3, game.follow(game.find('Bran'), 2, 45)))");

    assertThat(spotOf(ayla).isIndoors()).isFalse();
    assertThat(ayla.chat()).endsWith("gone");
  }

  @Test
  void aPlaceInTheAirIsGivenUpOnWithinFiveSeconds() {
    ayla.runs(
        GREEN
            + """
            local began = game.seconds()
            local _, _, reason = game.goToPlace(green(0, 10, 8))
            print(reason, game.seconds() - began < 5)
            """);

    assertThat(ayla.chat()).endsWith("no_path true");
  }

  @Test
  void theFountainIsClimbedFromEverySide() {
    ayla.runs(
        GREEN
            + """
            for degrees = 0, 350, 20 do
              local east, north = math.sin(math.rad(degrees)), math.cos(math.rad(degrees))
              local down, why = game.goToPlace(green(11 + 5 * east, 9.5 + 5 * north), 0.5)
              if not down then print(degrees, "down", why) end
              local up, why = game.goToPlace(green(11 + 1.5 * east, 9.5 + 1.5 * north, 1.25), 0.3)
              if not up then print(degrees, "up", why) end
            end
            """);

    assertThat(ayla.chat()).noneMatch(line -> line.matches("[\\d.]+ .*"));
  }

  @Test
  void aRouteIsRunWithoutStopping() {
    ayla.runs(GREEN + "assert(game.goToPlace(green(0, -4), 0.5)) game.wait(1)");

    ayla.runs(
        GREEN
            + """
            local reports = 0
            game.on("message", function(m) if m.name == "MoveToState" then reports = reports + 1 end end)
            for north = -8, -40, -4 do
              assert(game.goToPlace(green(0, north), 1))
              assert(game.goToPlace(green(0, north), 1.5))
            end
            game.wait(1)
            print(reports .. " changes of keys")
            game.stop()
            """);

    assertThat(ayla.chat()).endsWith("2 changes of keys");
  }

  @Test
  void aWalkOfSeveralHundredMetresArrives() {
    Position far = SampleLocations.green(-150, 250, 0);
    Position across = SampleLocations.green(120, -200, 0);

    for (Position goal : List.of(far, across)) {
      ayla.runs(
          "assert(game.goToPlace{cell = %d, x = %s, y = %s, z = %s})"
              .formatted(goal.cell(), goal.origin().x(), goal.origin().y(), goal.origin().z()));
    }

    assertThat(spotOf(ayla).distance(new CellTransform().set(across))).isLessThan(2.1f);
  }

  @Test
  void aCornerOfTheFountainIsClimbedFromTheSideOfIt() {
    ayla.runs(
        GREEN
            + """
            assert(game.goToPlace(green(8.26, 1.98), 0.5))
            assert(game.goToPlace(green(10.49, 8.09, 1.25), 0.3))
            """);
  }
}
