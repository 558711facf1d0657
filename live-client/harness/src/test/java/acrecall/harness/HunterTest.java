package acrecall.harness;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.client.macros.LuaMacro;
import acrecall.client.macros.PluginLibrary;
import acrecall.harness.MultiClientFixture.Member;
import acrecall.protocol.combat.CombatMode;
import acrecall.protocol.movement.MotionCommand;
import acrecall.protocol.space.Position;
import acrecall.sample.ids.SampleIds;
import acrecall.sample.places.SampleLocations;
import acrecall.sandbox.world.Weenie;
import acrecall.sim.event.ItemCommand;
import acrecall.sim.event.PluginCommand;
import acrecall.sim.math.CellTransform;
import acrecall.stage.input.Input;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The hunter as a window has it, on a real client in the sandbox. */
class HunterTest {
  private static final int CIRCULAR = 1;
  private static final int LINEAR = 2;
  private static final int ONCE = 4;

  @TempDir Path home;
  private MultiClientFixture fixture;
  private Member ayla;
  private Path macros;
  private final List<String> panelTexts = new ArrayList<>();

  private void enter(int crowd) throws IOException {
    fixture = new MultiClientFixture(home, crowd);
    ayla = fixture.join("Ayla");
    macros = Files.createDirectory(home.resolve("macros"));
    Files.writeString(macros.resolve("loot.utl"), HunterFiles.PROFILE);
    ayla.pluginHost = PluginLibrary.open(home, Assertions::fail);
    ayla.pluginHost.showPanelsOn(
        panel ->
            panelTexts.add(
                ((Input.Panel) panel)
                    .widgets().stream().map(Input.Widget::text).collect(Collectors.joining(" "))));
    fixture.pass(2.5);
  }

  @AfterEach
  void leave() {
    fixture.close();
  }

  private void hunt(String settings) throws IOException {
    Files.writeString(macros.resolve("hunter.properties"), "profile=loot.utl\n" + settings);
    ayla.types("/hunt start");
  }

  private void awaitPanel(String text) {
    fixture.until(() -> !panelTexts.isEmpty() && panelTexts.getLast().contains(text));
  }

  private float metresTo(Position place) {
    return ayla.world().positions().spotOf(ayla.id()).distance(new CellTransform().set(place));
  }

  @Test
  void itIsSetUpFromItsPanelAndSaysWhatItDoesAndWhy() throws IOException {
    enter(3);

    ayla.types("/hunt")
        .does(new PluginCommand.EnterText("hunter/status", "profile", "loot"))
        .does(new PluginCommand.Click("hunter/status", "start"));

    awaitPanel("Casting Barkskin Why: Barkskin is not on");
    awaitPanel("Going to Marsh Boar Why: the nearest monster");
    awaitPanel("1 slain, 2 looted");
    ayla.does(new PluginCommand.Click("hunter/status", "stop"));
    assertThat(panelTexts.getLast()).contains("loot", "Start", "you stopped it");
  }

  @Test
  void itRenewsASpellBeforeItLapses() throws IOException {
    enter(0);
    hunt("buffs=Barkskin");
    fixture.pass(1440);

    awaitPanel("Barkskin lapses in 300 s");
    fixture.pass(30);

    assertThat(ayla.world().character().enchantments().all())
        .singleElement()
        .satisfies(
            it -> assertThat(it.secondsLeft(ayla.world().clock().tick())).isGreaterThan(1700));
  }

  @Test
  void itHealsAfterADeath() throws IOException {
    enter(0);
    hunt("heal-below=90%\nbuffs=none");

    ayla.types("@slay");

    awaitPanel("Casting Mend Self Why: health is");
  }

  @ParameterizedTest
  @ValueSource(strings = {"weapon=Bow", "spell=Ember"})
  void itFightsWithWhatItIsTold(String setting) throws IOException {
    enter(3);
    hunt("buffs=none\n" + setting);

    awaitPanel("1 slain");

    assertThat(ayla.world().activity().combatMode())
        .isEqualTo(setting.contains("Bow") ? CombatMode.MISSILE : CombatMode.MAGIC);
  }

  @Test
  void itSalvagesWhatWasCarriedOnlyIfToldAndNeverWhatIsInscribed() throws IOException {
    enter(0);
    int inscribed = ayla.types("@create ust").types("@create buckle").carried("Buckle");
    ayla.does(new ItemCommand.Inscribe(inscribed, "Mine")).types("@create buckle");
    hunt("buffs=none");
    awaitPanel("Waiting");
    assertThat(ayla.world().possessions().countOf(Weenie.BUCKLE.classId())).isEqualTo(2);

    ayla.types("/hunt stop");
    hunt("buffs=none\nexpendable=carried");
    awaitPanel("1 salvaged");
    awaitPanel("Waiting");

    assertThat(ayla.world().possessions().countOf(Weenie.BUCKLE.classId())).isEqualTo(1);
    assertThat(ayla.carried("Buckle")).isEqualTo(inscribed);
  }

  @Test
  void atARoutesVendorItSellsNothingThatIsWornTinkeredOrNeeded() throws IOException {
    enter(0);
    Position tailor = SampleLocations.NPCS.get(3);
    Files.writeString(
        macros.resolve("shop.nav"),
        HunterFiles.route(
            ONCE, HunterFiles.point(5, tailor) + ayla.nearest("Tailor") + "\nTailor\n"));

    int arrows = ayla.carried("Arrow");
    int sword = ayla.types("@create salvage").carried("Sword");
    ayla.runs(
        "local it = game.carried('Sword') assert(game.pickUp(it) and game.appraise(it) and game.tinker(game.carried('Salvage (100)'), it))");

    hunt("buffs=none\nroute=shop\nexpendable=carried");
    awaitPanel("the route has ended");

    assertThat(ayla.carried("Sword")).as("tinkered since its appraisal").isEqualTo(sword);
    assertThat(ayla.carried("Arrow")).as("it would buy these again").isEqualTo(arrows);
    assertThat(ayla.carried("Journal")).isZero();
    assertThat(ayla.world().possessions().equipment()).hasSize(3);
  }

  @ParameterizedTest
  @CsvSource({CIRCULAR + ", 1 2 3 1 2", LINEAR + ", 1 2 3 2 1", ONCE + ", 1 2 3"})
  void aRoutesPointsAreReachedInItsOrder(int kind, String order) throws IOException {
    enter(0);
    List<Position> points =
        List.of(
            SampleLocations.green(6, -4, 0),
            SampleLocations.green(20, 0, 0),
            SampleLocations.green(0, -20, 0));
    Files.writeString(
        macros.resolve("walk.nav"),
        HunterFiles.route(
            kind, points.stream().map(at -> HunterFiles.point(0, at)).toArray(String[]::new)));
    List<Integer> reached = new ArrayList<>(List.of(0));

    hunt("buffs=none\nroute=walk.nav");
    fixture.until(
        () -> {
          IntStream.rangeClosed(1, 3)
              .filter(i -> i != reached.getLast() && metresTo(points.get(i - 1)) < 1.5)
              .forEach(reached::add);
          return reached.size() > 5 || panelTexts.getLast().contains("the route has ended");
        });

    assertThat(reached.stream().skip(1).map(String::valueOf)).containsExactly(order.split(" "));
  }

  @Test
  void aBagThatMeetsASalvageRuleIsNotSalvagedAgain() throws IOException {
    enter(0);
    Files.writeString(
        macros.resolve("loot.utl"),
        HunterFiles.profile(HunterFiles.rule(HunterFiles.SALVAGE, "Buckle|Salvage")));
    ayla.types("@create ust").types("@create buckle");

    hunt("buffs=none\nexpendable=carried");
    fixture.pass(10);

    assertThat(panelTexts.getLast()).contains(" 1 salvaged", "Waiting");
  }

  @Test
  void onlyWritingIsReadAndOnlyOnce() throws IOException {
    enter(0);
    Files.writeString(
        macros.resolve("loot.utl"),
        HunterFiles.profile(HunterFiles.rule(HunterFiles.READ, "Journal|Apple")));

    hunt("buffs=none\nexpendable=carried");
    fixture.pass(10);

    assertThat(panelTexts)
        .anyMatch(text -> text.contains("Reading Journal"))
        .noneMatch(text -> text.contains("Reading Apple"));
    assertThat(panelTexts.getLast()).contains("Waiting");
  }

  @ParameterizedTest
  @CsvSource({
    "False, 500.00003, 1, 0",
    "True, 500, 1, 0",
    "False, 500.00004, 0, 1",
    "False, 500.00005, 0, -1"
  })
  void aRoutesJumpHasItsPaceAndDirection(String walking, String charge, int east, int north)
      throws IOException {
    enter(0);
    Position start = SampleLocations.green(0, -20, 0);
    Files.writeString(
        macros.resolve("jump.nav"),
        HunterFiles.route(
            ONCE,
            HunterFiles.point(0, start),
            HunterFiles.point(3, start) + "1000\n",
            HunterFiles.point(9, start) + "90\n" + walking + "\n" + charge + "\n"));
    hunt("buffs=none\nroute=jump");
    awaitPanel("Jumping");
    Position ahead = SampleLocations.green(100 * east, -20 + 100 * north, 0);
    float before = metresTo(ahead);
    fixture.until(() -> !ayla.world().positions().require(ayla.id()).isGrounded());
    assertThat(ayla.world().motion().require(ayla.id()).intent().forward())
        .isEqualTo(
            east == 0
                ? MotionCommand.READY
                : walking.equals("True") ? MotionCommand.WALK_FORWARD : MotionCommand.RUN_FORWARD);

    awaitPanel("the route has ended");

    assertThat(before - metresTo(ahead)).isGreaterThan(1);
  }

  @Test
  void aRouteWithNothingToWalkPausesBetweenItsLaps() throws IOException {
    enter(0);
    Files.writeString(
        macros.resolve("talk.nav"),
        HunterFiles.route(
            CIRCULAR, HunterFiles.point(4, SampleLocations.green(6, -4, 0)) + "/say Again\n"));

    hunt("buffs=none\nroute=talk");
    fixture.pass(12);

    assertThat(ayla.chat()).filteredOn(line -> line.contains("Again")).hasSizeBetween(2, 3);
  }

  @Test
  void aRouteThatIsFarAwayIsGivenAsTheReason() throws IOException {
    enter(0);
    Files.writeString(macros.resolve("far.nav"), HunterFiles.route(LINEAR, "0\n50\n50\n0\n0\n"));

    hunt("buffs=none\nroute=far");
    fixture.pass(5);

    assertThat(panelTexts.getLast()).contains("Why: waypoint 1 is over a kilometre away");
  }

  @Test
  void aRouteChatsPausesTakesAPortalAndRecalls() throws IOException {
    enter(0);
    Position here = SampleLocations.green(6, -4, 0);
    SampleLocations.Portal portal = SampleLocations.PORTALS.getFirst();
    String at = HunterFiles.point(6, portal.position());
    Files.writeString(
        macros.resolve("trip.nav"),
        HunterFiles.route(
            ONCE,
            HunterFiles.point(4, here) + "/say Off I go\n",
            HunterFiles.point(4, here) + "/vt opt set enablenav true\n",
            HunterFiles.point(3, here) + "3000\n",
            at + portal.name() + "\n14\nTrue\n" + at.substring(2, at.length() - 2),
            HunterFiles.point(2, here) + SampleIds.LIFESTONE_RECALL + "\n"));

    hunt("buffs=none\nroute=trip.nav\nrange=0");
    awaitPanel("the route pauses here");
    fixture.until(() -> metresTo(portal.destination()) < 3);
    awaitPanel("the route has ended");
    fixture.pass(5);

    assertThat(metresTo(here)).isLessThan(40);
    assertThat(ayla.chat())
        .contains("You say, \"Off I go\"")
        .noneMatch(line -> line.startsWith("The sandbox knows"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      profile=          | it needs a loot profile
      profile=gone.utl  | there is no file gone.utl
      route=loot.utl    | there is no file
      range=far         | 'range' is a whole number
      weapon=Axe        | no weapon called 'Axe'
      restock=Arrow     | as in '2 Healing Kit
      expendable=worn   | takes carried, tinkered and inscribed
      """)
  void aWrongSettingIsNamed(String setting, String cause) throws IOException {
    enter(0);

    hunt(setting);

    assertThat(ayla.chat().getLast()).startsWith("The hunter cannot start").contains(cause);
  }

  @Test
  void aMacroOfThePlayersCanStillTakeItsCommand() throws IOException {
    enter(0);
    ayla.pluginHost.start(
        "own.lua",
        LuaMacro.compile("own.lua", "game.command('hunt', function() print('own') end)").get());
    ayla.does().types("/hunt");
    assertThat(ayla.chat()).endsWith("own");
    assertThat(panelTexts).isEmpty();

    ayla.pluginHost.stop("own.lua");
    ayla.does().types("/hunt");

    assertThat(panelTexts).isNotEmpty();
  }
}
