package acrecall.golden.ui;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.client.settings.ServerList;
import acrecall.client.settings.SettingsFile;
import acrecall.protocol.combat.CombatMode;
import acrecall.protocol.objects.PhysicsState;
import acrecall.protocol.properties.SkillId;
import acrecall.sim.World;
import acrecall.sim.event.InteractionCommand;
import acrecall.sim.session.Phase;
import acrecall.stage.input.InputActions;
import acrecall.stage.input.KeyCodes;
import acrecall.stage.ui.UiDriver.Point;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.junit.jupiter.api.Assertions;

/**
 * Errands that are played in the sandbox by mouse and keyboard alone. Each needs only a new
 * character in the world.
 */
final class UiErrands {
  private static final String PASSWORD = "jq7xv9z";

  private static final String SERVERS =
      """
      <ArrayOfServerItem>
        <ServerItem><name>Far Shore</name><emu>ACE</emu><server_host>far.invalid</server_host><server_port>9000</server_port><type>PvP</type></ServerItem>
        <ServerItem><name>This machine</name><description>The sandbox, for trying things out.</description><emu>ACE</emu><connect_string>127.0.0.1:9000</connect_string></ServerItem>
      </ArrayOfServerItem>""";

  /** The tick at which an errand is worth a screenshot; 0 if none is. */
  long screenshotTick;

  final SandboxFixture fixture;
  final LiveUiDriver driver;
  private final World world;

  private UiErrands(SandboxFixture fixture, LiveUiDriver driver) {
    this.fixture = fixture;
    this.driver = driver;
    world = driver.world();
  }

  /** Logs in, plays a script, and leaves player.recall and settings.txt in the folder. */
  static UiErrands play(Path folder, String settings, Consumer<UiErrands> script)
      throws IOException {
    var file = new SettingsFile(Files.writeString(folder.resolve("settings.txt"), settings));
    var servers =
        ServerList.read(
            Files.writeString(folder.resolve("Servers.xml"), SERVERS), Assertions::fail);
    try (SandboxFixture fixture = new SandboxFixture(folder);
        LiveUiDriver driver = new LiveUiDriver(fixture, file, servers)) {
      UiErrands errands = new UiErrands(fixture, driver);
      errands.enterTheWorld();
      script.accept(errands);
      return errands;
    }
  }

  private void enterTheWorld() {
    driver.click("login.servers", "This machine");
    driver.type("login.account", "ayla");
    driver.press("Tab");
    driver.type(PASSWORD + "k");
    driver.press("Backspace");
    assertThat(driver.liveStage.password()).isEqualTo(PASSWORD);
    driver.press("Enter");
    driver.enterAsANewCharacter();
    driver.press("I");
  }

  void giveAndPickUp() {
    driver.say("Good morning, Warden.");
    driver.awaitChat("Well met", 0);
    int warden = driver.nearest("Warden");
    long since = driver.now();
    driver.doubleClick(driver.aimAt(warden));
    driver.awaitChat("Well met", since);

    driver.click("inventory.contents", "Apple");
    driver.press("T");
    driver.type("t1");
    driver.press("Enter");
    int apples = world.possessions().amountOf(driver.carried("Apple"));
    driver.drag(inPack("Apple"), driver.aimAt(warden));
    driver.awaitChat("my thanks", since);
    assertThat(world.possessions().amountOf(driver.carried("Apple"))).isEqualTo(apples - 1);

    int lantern = driver.nearest("Lantern");
    driver.click(driver.aimAt(lantern));
    driver.press("E");
    assertThat(world.dealings().appraisalOf(lantern)).isNotNull();
    driver.press("E", "F");
    assertThat(driver.carried("Lantern")).isEqualTo(lantern);
    driver.drag(inPack("Lantern"), new Point(300, 20));
    assertThat(world.positions().spotOf(lantern)).isNotNull();
  }

  void jumpAndOpenADoor() {
    driver.hold("Space", true);
    fixture.pass(30);
    driver.press("Space");
    assertThat(world.positions().require(world.player()).isGrounded()).isFalse();
    fixture.pass(60);
    int door = driver.walkTo("Door", 2);
    driver.click(driver.aimAt(door));
    driver.press("R");
    assertThat(world.objects().require(door).state() & PhysicsState.ETHEREAL).isNotZero();
  }

  void tradeAndRecruit() {
    SecondPlayer bran = new SecondPlayer(fixture, "Bran");
    fixture.until(
        "see Bran",
        () ->
            world.positions().spotOf(bran.world().player()) != null
                && bran.world().session().phase() == Phase.IN_WORLD);
    int friend = driver.walkTo("Bran", 2);
    driver.doubleClick(driver.aimAt(friend));
    driver.drag(inPack("Apple"), driver.at("trade.ours"));
    bran.does(new InteractionCommand.AcceptTrade(true));
    driver.click("trade.accept");
    assertThat(driver.carried("Apple")).isZero();
    driver.click("trade.close");

    driver.press("F4");
    driver.type("fellowship.name", "Early Risers");
    driver.click("fellowship.form");
    driver.click(driver.aimAt(friend));
    driver.click("fellowship.recruit");
    bran.does(new InteractionCommand.Answer(true));
    assertThat(driver.rows("fellowship.members")).hasSize(2);
    driver.say("/tell Bran, shall we hunt?");
    assertThat(bran.world().chat().lines()).anyMatch(line -> line.text().equals("shall we hunt?"));
  }

  void shop() {
    driver.doubleClick(driver.aimAt(driver.walkTo("Provisioner", 2.8f)));
    driver.click("vendor.wares", "Red Draught");
    driver.drag(inPack("Journal"), driver.at("vendor.basket"));
    screenshot();
    driver.click("vendor.buy");
    assertThat(driver.carried("Red Draught")).isNotZero();
    driver.click("vendor.sell");
    assertThat(driver.carried("Journal")).isZero();
    driver.click("vendor.close");
  }

  void restockAndBuyBack() {
    driver.doubleClick(driver.aimAt(driver.walkTo("Smith", 2.8f)));
    int journal = driver.carried("Journal");
    driver.drag(inPack("Journal"), driver.at("vendor.basket"));
    driver.click("vendor.sell");
    assertThat(driver.rows("vendor.wares")).contains("Journal: 1 left, 38");
    driver.click("vendor.wares", "Journal");
    driver.click("vendor.add");

    driver.press("Ctrl+O");
    driver.click("components.all");
    driver.click("components.rows", "Tallow Taper");
    driver.type("components.wanted", "120");
    driver.press("Enter");
    driver.click("components.restock");
    assertThat(driver.widget("vendor.buyAll").text).isEqualTo("Buy all 121 for 338");
    driver.click("vendor.buyAll");

    assertThat(driver.carried("Journal")).isEqualTo(journal);
    assertThat(driver.rows("vendor.wares")).noneMatch(row -> row.startsWith("Journal"));
    assertThat(driver.rows("components.rows")).contains("Tallow Taper: 120 of 120");
  }

  void emptyAChestAndSort() {
    int chest = driver.walkTo("Chest", 1.5f);
    driver.doubleClick(driver.aimAt(chest));
    fixture.until("open the chest", () -> driver.shows("container"));
    int coins = world.possessions().coins();
    driver.click("container.takeAll");
    fixture.until("take all", () -> world.activity().batch() == null);
    assertThat(driver.rows("container.contents")).isEmpty();
    assertThat(world.possessions().coins()).isGreaterThan(coins);

    driver.click("inventory.sort");
    fixture.until("sort the pack", () -> world.activity().batch() == null);
    assertThat(world.possessions().itemsIn(world.player()))
        .map(item -> world.possessions().describe(item).type())
        .isSorted();
  }

  void salvageAndTinker() {
    driver.say("@create ust");
    driver.say("@create buckle");
    driver.doubleClick(inPack("Ust"));
    driver.drag(inPack("Iron Buckle"), driver.at("salvage.items"));
    driver.click("salvage.salvage");
    driver.click("question.yes");
    assertThat(driver.rows("salvage.results")).singleElement().asString().contains("Iron");
    assertThat(driver.rows("inventory.contents")).noneMatch(row -> row.contains("Buckle"));
    driver.click("salvage.close");

    driver.drag(driver.at("inventory.weapon"), inPack("Bow"));
    driver.say("@create salvage");
    driver.press("F11");
    driver.click("options.tab1");
    driver.click("options.rows", "Show the chance");
    long since = driver.now();
    driver.doubleClick(inPack("Iron Salvage (100)"));
    driver.click(inPack("Sword"));
    assertThat(driver.rows("question.words")).containsExactly("You are sure to succeed. Go on?");
    driver.click("question.yes");
    driver.awaitChat("successfully applies the iron to the Sword", since);
  }

  void fightAndLoot() {
    driver.drag(inPack("Bow"), driver.at("inventory.doll"));
    driver.drag(inPack("Sword"), driver.at("inventory.doll"));
    driver.click(driver.aimAt(driver.walkTo("Marsh Boar", 5)));
    driver.press("Grave", "PageUp", "PageUp");
    assertThat(world.activity().combatMode()).isEqualTo(CombatMode.MELEE);
    kill(() -> driver.press("Delete"));
    driver.doubleClick(driver.aimAt(driver.nearest("Corpse of Marsh Boar")));
    driver.doubleClick(driver.within("container.contents", 16, 16));
    driver.click("container.close");

    // A bow with no arrows would end combat mode.
    driver.drag(inPack("Arrow"), driver.at("inventory.ammunition"));
    driver.drag(inPack("Bow"), driver.at("inventory.weapon"));
    driver.click(driver.aimAt(driver.walkTo("Cave Crawler", 12)));
    assertThat(world.activity().combatMode()).isEqualTo(CombatMode.MISSILE);
    kill(() -> driver.click("combat.medium"));
    driver.press("Grave", "F9");
    driver.click("character.rows", "Run");
    driver.click("character.raise");
    assertThat(world.character().properties().skill(SkillId.RUN).ranks()).isOne();
  }

  void cast() {
    driver.doubleClick(inPack("Wand"));
    driver.press("F5");
    driver.drag(driver.at("spellbook.spells", "Barkskin"), driver.at("spellbar.spells"));
    driver.click("spellbook.spells", "Ember");
    driver.click("spellbook.add");
    driver.press("Grave", "F6");
    driver.doubleClick(driver.at("spellbar.spells", "Barkskin"));
    fixture.until(
        "be enchanted", () -> driver.rows("enchantments.rows").getLast().startsWith("Barkskin"));
    driver.walkTo("Marsh Boar", 12);
    driver.press("Escape", "Tab");
    long since = driver.now();
    driver.doubleClick(driver.at("spellbar.spells", "Ember"));
    screenshot();
    driver.awaitChat("scorch", since);
    driver.press("Grave");
  }

  void changeSettingsAndLogOff() {
    Point corner = driver.within("vitals.health", -2, -2);
    driver.drag(corner, new Point(corner.x() + 40, corner.y() + 10));
    driver.press("F11");
    driver.click(driver.increaseArrow("options.rows", "Field of view"));
    driver.click("options.tab2");
    driver.click("options.rows", "Jump");
    driver.press("J");
    assertThat(driver.worldStage.controls().preferences().actionOf('1', KeyCodes.ALT))
        .as("from the data files' key map")
        .isEqualTo("shortcut-10");
    assertThat(driver.worldStage.controls().preferences().actionOf('J', 0))
        .isEqualTo(InputActions.JUMP);
    driver.click("options.create");
    driver.click("question.no");
    driver.click("options.leave");
    driver.click("question.yes");
    fixture.until("see the characters again", () -> driver.shows("characters"));
    driver.press("Enter");
    fixture.until("enter again", () -> driver.shows("toolbar"));
    if (!driver.shows("options")) {
      driver.press("F11");
    }
    driver.click("options.create");
    driver.press("Enter");
    fixture.until("make a character", () -> driver.shows("creation"));
  }

  private Point inPack(String item) {
    if (!driver.shows("inventory")) {
      driver.press("I");
    }
    return driver.at("inventory.contents", item);
  }

  private void kill(Runnable attack) {
    long before = driver.world().stats().totalExperience();
    attack.run();
    fixture.until("make a kill", () -> driver.world().stats().totalExperience() > before);
    fixture.pass(90);
  }

  private void screenshot() {
    driver.point(new Point(300, 20));
    screenshotTick = driver.now() + 1;
    fixture.pass(2);
  }
}
