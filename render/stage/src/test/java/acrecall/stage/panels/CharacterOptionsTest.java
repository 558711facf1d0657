package acrecall.stage.panels;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.content.math.Quaternions;
import acrecall.protocol.chat.HearSpeech;
import acrecall.protocol.chat.TextType;
import acrecall.protocol.combat.CombatMode;
import acrecall.protocol.inventory.ItemContained;
import acrecall.protocol.inventory.ItemType;
import acrecall.protocol.inventory.SlotKind;
import acrecall.protocol.options.OptionId;
import acrecall.protocol.properties.IntProperty;
import acrecall.protocol.trade.TradeNotice;
import acrecall.sample.ids.SampleIds;
import acrecall.sim.event.Command;
import acrecall.sim.event.Event;
import acrecall.sim.event.InteractionCommand;
import acrecall.sim.event.ItemCommand;
import acrecall.stage.input.Input;
import acrecall.testkit.SharedTestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CharacterOptionsTest extends PanelTest {
  /** Those that ACE reads, and so the client need only send. */
  private static final List<String> READ_BY_THE_SERVER =
      List.of(
          """
    ACCEPT_CORPSE_LOOTING_PERMISSIONS ALLOW_OTHERS_TO_SEE_YOUR_AGE ALLOW_OTHERS_TO_SEE_YOUR_CHESS_RANK
    ALLOW_OTHERS_TO_SEE_YOUR_DATE_OF_BIRTH ALLOW_OTHERS_TO_SEE_YOUR_FISHING_SKILL
    ALLOW_OTHERS_TO_SEE_YOUR_NUMBER_OF_DEATHS ALLOW_OTHERS_TO_SEE_YOUR_NUMBER_OF_TITLES APPEAR_OFFLINE
    ATTEMPT_TO_DECEIVE_OTHER_PLAYERS AUTOMATICALLY_ACCEPT_FELLOWSHIP_REQUESTS CONFIRM_USE_OF_RARE_GEMS
    IGNORE_ALL_TRADE_REQUESTS IGNORE_ALLEGIANCE_REQUESTS IGNORE_FELLOWSHIP_REQUESTS LEAD_MISSILE_TARGETS
    LET_OTHER_PLAYERS_GIVE_YOU_ITEMS LISTEN_TO_ALLEGIANCE_CHAT LISTEN_TO_GENERAL_CHAT LISTEN_TO_LFG_CHAT
    LISTEN_TO_PK_DEATH_MESSAGES LISTEN_TO_ROLEPLAY_CHAT LISTEN_TO_SOCIETY_CHAT LISTEN_TO_TRADE_CHAT
    SHARE_FELLOWSHIP_LOOT SHOW_ALLEGIANCE_LOGONS SHOW_YOUR_CLOAK SHOW_YOUR_HELM_OR_HEAD_GEAR
    USE_CHARGE_ATTACK USE_CRAFTING_CHANCE_OF_SUCCESS_DIALOG USE_FAST_MISSILES"""
              .split("\\s+"));

  private static final int CAEL = 0x50000003;
  private static final int PACK = 0x80000004;

  @Override
  void open() {
    enterWorld();
  }

  @Test
  void eachOptionIsListedOnce() {
    assertThat(
            OptionLabels.GROUPS.stream()
                .flatMap(group -> group.options().stream())
                .map(OptionLabels.Option::id))
        .containsExactlyInAnyOrderElementsOf(
            IntStream.range(0, OptionId.CHARACTER_OPTIONS1_DEFAULT).boxed().toList());
  }

  /** The compiler inlines the constants, so this reads the sources. */
  @Test
  void eachOptionIsReadByTheClientOrTheServer() throws IOException {
    Pattern reading = Pattern.compile("\\.has\\(\\s*OptionId\\.(\\w+)");
    Set<String> read = new TreeSet<>(READ_BY_THE_SERVER);
    for (String module : List.of("sim-core/sim", "render/stage")) {
      try (Stream<Path> files =
          Files.walk(SharedTestData.checkout().resolve(module + "/src/main/java"))) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          reading
              .matcher(Files.readString(file))
              .results()
              .forEach(found -> read.add(found.group(1)));
        }
      }
    }
    assertThat(
            Stream.of(OptionId.class.getFields())
                .map(field -> field.getName())
                .filter(name -> !name.startsWith("CHARACTER_OPTIONS")))
        .isSubsetOf(read);
  }

  private Point pointAtCael() {
    place(CAEL, SampleIds.MAN, -2, person("Cael"));
    settle();
    for (int x = WIDTH / 2; x > 0; x -= 8) {
      Point at = new Point(x, HEIGHT / 2f + 40);
      point(at);
      if (worldStage.objectAtPointer() == CAEL) {
        return at;
      }
    }
    throw new AssertionError("Cael is not in view");
  }

  @Test
  void anItemDroppedOnAPlayerIsGivenOrElseOfferedOnceTheTradeOpens() {
    Point cael = pointAtCael();
    press("I");
    drag(at("inventory.contents", "Sword"), cael);
    assertSent(new ItemCommand.Give(CAEL, SWORD, 0));

    setOption(OptionId.DRAG_ITEM_TO_PLAYER_OPENS_TRADE, true);
    drag(at("inventory.contents", "Apple"), cael);
    assertSent(new InteractionCommand.OpenTrade(CAEL));
    receive(new TradeNotice.TradeBegins(PLAYER, CAEL, 0));
    settle();
    assertSent(new InteractionCommand.Offer(APPLES));
  }

  @Test
  void aTradeThatOpensMuchLaterGetsNoItem() {
    Point cael = pointAtCael();
    press("I");
    setOption(OptionId.DRAG_ITEM_TO_PLAYER_OPENS_TRADE, true);
    drag(at("inventory.contents", "Apple"), cael);
    pass(21 * Event.TICKS_PER_SECOND);
    receive(new TradeNotice.TradeBegins(CAEL, PLAYER, 0));
    assertSent(new InteractionCommand.OpenTrade(CAEL));
  }

  @Test
  void anItemIsPickedUpIntoTheOpenPackOrElseTheMainOne() {
    put(
        PACK,
        PLAYER,
        item("Sack", SampleIds.APPLE).classId(99).type(ItemType.CONTAINER).itemCapacity(24));
    receive(new ItemContained(PACK, PLAYER, 0, SlotKind.PACK));
    place(OBJECT, SampleIds.SWORD, 1, item("Rusty sword", SampleIds.SWORD));
    press("I");
    click("inventory.packs", "Sack");
    select(OBJECT);
    press("F");
    assertSent(new ItemCommand.Put(OBJECT, PACK, 0, 0));
    setOption(OptionId.USE_MAIN_PACK_AS_DEFAULT_FOR_PICKING_UP_ITEMS, true);
    press("F");
    assertSent(new ItemCommand.PickUp(OBJECT));
  }

  @Test
  void aPlayerWhoDoesNotRunByDefaultWalks() {
    setOption(OptionId.RUN_AS_DEFAULT_MOVEMENT, false);
    hold("W", true);
    assertSent(new Command.Steer(1, 0, 0, true, false, false));
  }

  @Test
  void mouseLookTurnsAStandingPlayerOnlyWithMouseTurning() {
    point(new Point(500, 300));
    hold("MouseRight", true);
    point(new Point(600, 300));
    settle();
    assertThat(heading()).isZero();
    setOption(OptionId.USE_MOUSE_TURNING, true);
    settle();
    assertThat(heading()).isGreaterThan(0.1f);
  }

  private float heading() {
    return Quaternions.heading(worldStage.world().positions().spotOf(PLAYER).rotation());
  }

  @Test
  void theCameraKeepsAFoeInViewInCombat() {
    place(OBJECT, SampleIds.MAN, -12, person("Cael"));
    select(OBJECT);
    setProperty(IntProperty.COMBAT_MODE, CombatMode.MELEE);
    settle();
    assertThat(isAboveThePlayer(OBJECT)).isFalse();
    setOption(OptionId.KEEP_COMBAT_TARGETS_IN_VIEW, true);
    pass(30);
    assertThat(isAboveThePlayer(OBJECT)).isTrue();
    assertThat(heading()).isZero();
  }

  private boolean isAboveThePlayer(int object) {
    return IntStream.range(0, HEIGHT / 8)
        .anyMatch(
            y -> {
              point(new Point(WIDTH / 2f, 4f * y));
              return worldStage.objectAtPointer() == object;
            });
  }

  @Test
  void whatThePointerRestsOnIsNamedForAWhile() {
    pointAtCael();
    pass(20);
    long plain = draw().digest();
    setOption(OptionId.DISPLAY3D_TOOLTIPS, true);
    assertThat(draw().digest()).isNotEqualTo(plain);
    pass(5 * Event.TICKS_PER_SECOND);
    // Or else the connection's indicator would differ.
    setProperty(IntProperty.AGE, 1);
    assertThat(draw().digest()).isEqualTo(plain);
  }

  @Test
  void theRadarsCoordinatesCanBeHidden() {
    assertThat(text("radar.place")).isNotEmpty();
    setOption(OptionId.SHOW_COORDINATES_BY_THE_RADAR, false);
    assertThat(text("radar.place")).isEmpty();
  }

  @Test
  void aLineOfChatIsStampedWithThePlayersClockAndFiltered() {
    take(new Input.TimeOfDay(86_399));
    pass(2 * Event.TICKS_PER_SECOND);
    receive(new HearSpeech("You BILGE-rat, pay $1", "Bran", BRAN, TextType.SPEECH));
    assertThat(rows("chat.lines")).last().isEqualTo("Bran says, \"You BILGE-rat, pay $1\"");
    setOption(OptionId.DISPLAY_TIMESTAMPS, true);
    setOption(OptionId.FILTER_LANGUAGE, true);
    assertThat(rows("chat.lines")).last().isEqualTo("00:00:01 Bran says, \"You **** pay $1\"");
  }
}
