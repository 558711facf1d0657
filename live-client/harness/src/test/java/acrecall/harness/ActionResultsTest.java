package acrecall.harness;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.client.actions.ActionResult;
import acrecall.client.actions.CommandWatchers;
import acrecall.client.actions.FailureClassifier;
import acrecall.client.actions.ResultWatcher;
import acrecall.client.macros.LuaMacro;
import acrecall.harness.MultiClientFixture.Member;
import acrecall.plugin.Action;
import acrecall.plugin.Actions;
import acrecall.protocol.chat.SystemText;
import acrecall.protocol.chat.TextType;
import acrecall.sandbox.world.Dice;
import acrecall.sim.event.ItemCommand;
import acrecall.testkit.SharedTestData;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An action gives true only if it had its effect, and otherwise a reason. */
class ActionResultsTest {
  private static final String HELPERS =
      "local function fails(wanted, done, why, reason) "
          + "if done or reason ~= wanted then error(('%s wanted, but %s, %s, %s'):format(wanted, done, why, reason), 2) end end "
          + "local function works(done, why) if not done then error(why, 2) end end "
          + "local me, find, carried, NOTHING = game.player(), game.find, game.carried, 0x7FFF0000 ";

  private static final Map<String, String> CANNOT_FAIL =
      Map.of(
          "halt", "it stops whatever there is to stop",
          "closeContainer", "the client closes it without the server's answer",
          "closeTrade", "likewise",
          "closeBook", "likewise",
          "closeHouseOffer", "likewise",
          "leaveVendor", "likewise",
          "leaveBarber", "likewise",
          "dismissPopUp", "likewise",
          "setOption", "the server takes every option, and an unknown name is an error",
          "logOff", "the server cannot refuse it");

  @TempDir Path home;
  private MultiClientFixture fixture;
  private Member ayla;

  @BeforeEach
  void enter() {
    fixture = new MultiClientFixture(home);
    ayla = fixture.join("Ayla");
    roll(null);
  }

  @AfterEach
  void leave() {
    fixture.close();
  }

  private void roll(Dice.Roll goesWrong) {
    fixture.server.useDice((what, _) -> what == goesWrong);
  }

  private void run(String source) {
    ayla.runs(HELPERS + source);
  }

  private static void start(Member member, String source) {
    member.pluginHost.start("other.lua", LuaMacro.compile("other.lua", source).get());
  }

  private void approachCrawler() {
    run(
        """
        works(game.goTo(find("Portal to the Old Mine"), 3))
        works(game.use(find("Portal to the Old Mine")))
        game.waitFor(function() return not game.player().inPortal end)
        game.wait(1)
        works(game.goTo(find("Cave Crawler"), 3))
        """);
  }

  @Test
  void everyActionIsShownToFailOrCannot() throws IOException {
    String source =
        Files.readString(
            SharedTestData.checkout()
                .resolve(
                    "live-client/harness/src/test/java/acrecall/harness/ActionResultsTest.java"));
    Stream<String> shown =
        Pattern.compile("fails\\('\\w+', game\\.(\\w+)[({]")
            .matcher(source)
            .results()
            .map(found -> found.group(1));

    assertThat(Stream.of(Actions.class.getDeclaredMethods()).map(Method::getName))
        .containsExactlyInAnyOrderElementsOf(
            Stream.concat(shown.distinct(), CANNOT_FAIL.keySet().stream()).toList());
  }

  @Test
  void aSpellFailsWhenItFizzlesOrIsResisted() {
    approachCrawler();
    run(
        """
        fails('wrong_mode', game.cast("Vigour"))
        fails('unknown_spell', game.cast("Nonsense"))
        fails('refused', game.castWand())
        works(game.wield(carried("Wand")))
        works(game.setMode("magic"))
        works(game.cast("Vigour"))
        fails('gone', game.cast("Wither", NOTHING))
        fails('refused', game.cast("Wither", me))
        """);
    roll(Dice.Roll.FIZZLE);
    run("fails('fizzled', game.cast('Vigour'))");
    roll(Dice.Roll.RESIST);
    run(
        """
        fails('resisted', game.cast("Wither", find("Cave Crawler")))
        fails('resisted', game.cast("Ember", find("Cave Crawler")))
        fails('resisted', game.castWand(find("Cave Crawler")))
        """);
    roll(null);
    run(
        "works(game.cast('Ember', find('Cave Crawler'))) works(game.castWand(find('Cave Crawler')))");
  }

  @Test
  void anAttackFailsWhenItIsCancelledEvadedOrAimedAtTheDead() {
    approachCrawler();
    run(
        """
        fails('wrong_mode', game.attack(find("Cave Crawler"), 0))
        works(game.wield(carried("Sword")))
        works(game.setMode("melee"))
        local crawler = find("Cave Crawler")
        game.on("tick", function() game.wait(0.2) game.halt() game.wait(1000) end)
        fails('cancelled', game.attack(crawler, 0))
        game.wait(2)
        works(game.setOption("AutoRepeatAttacks", false))
        game.stop()
        """);
    roll(Dice.Roll.EVADE);
    run("fails('missed', game.attack(find('Cave Crawler'), 0))");
    roll(null);
    run(
        """
        local crawler = find("Cave Crawler")
        works(game.attack(crawler, 0))
        works(game.setOption("AutoRepeatAttacks", true))
        works(game.attack(crawler, 1))
        assert(game.object(crawler).dead)
        fails('target_dead', game.attack(crawler, 1))
        """);
  }

  @Test
  void anAppraisalFailsWhenTheCreatureIsNotAssessed() {
    approachCrawler();
    roll(Dice.Roll.ASSESS);
    run(
        "fails('skill_failed', game.appraise(find('Cave Crawler'))) fails('skill_failed', game.examine(find('Cave Crawler')))");
    roll(null);
    run("works(game.appraise(find('Cave Crawler')))");
  }

  @Test
  void anErrorIsNotLostToAnotherActionThatIsRunning() {
    run(
        """
        game.type("@create salvage")
        local querying = true
        for _ = 1, 2 do
          game.on("tick", function() while querying do game.type("@acehelp") end end)
          game.wait(0.5)
        end
        local _, why = game.useOn(carried("Salvage (100)"), carried("Bow"))
        assert(why and why:find("requirements"), why)
        querying = false
        game.stop()
        """);
  }

  @Test
  void aVendorWhoDoesNotOpenHasNotBeenUsed() {
    run("works(game.goTo(find('Tailor')))");
    ResultWatcher unanswered =
        CommandWatchers.of(ayla.world(), new ItemCommand.Use(ayla.nearest("Tailor")));

    ActionResult result =
        Stream.generate(() -> unanswered.tick(ayla.world(), new ArrayList<>()))
            .filter(Objects::nonNull)
            .findFirst()
            .orElseThrow();

    assertThat(result.text()).isEqualTo("Using Tailor had no effect.");
  }

  @Test
  void aCombatModeThatTheServerReversesFails() {
    run(
        """
        fails('wrong_mode', game.setMode("magic"))
        works(game.wield(carried("Bow")))
        fails('no_ammunition', game.setMode("missile"))
        works(game.wield(carried("Arrow")))
        works(game.setMode("missile"))
        works(game.setMode("missile"))
        works(game.setMode("peace"))
        """);
  }

  @Test
  void aTellFailsUnlessItIsDelivered() {
    Member bran = fixture.join("Bran");
    run(
        """
        fails('not_online', game.tell("Nobody", "hello"))
        fails('not_online', game.type("/tell Nobody, hello"))
        works(game.tell("Bran", "hello"))
        works(game.say("hello"))
        works(game.type("/e waves"))
        fails('refused', game.say(("x"):rep(5000)))
        fails('refused', game.befriend("Nobody"))
        works(game.befriend("Bran"))
        works(game.unfriend("Bran"))
        fails('refused', game.unfriend("Bran"))
        """);
    bran.runs("assert(game.type('/squelch Ayla'))");
    run("fails('squelched', game.tell('Bran', 'hello'))");
  }

  @Test
  void anOathAndAnInvitationWaitForTheOthersAnswer() {
    Member bran = fixture.join("Bran");
    start(bran, "game.on('asked', function() game.wait(5) game.answer(false) end)");
    run(
        """
        local bran = find("Bran")
        fails('declined', game.swear(bran))
        fails('refused', game.swear(find("Warden")))
        fails('refused', game.breakAllegiance(bran))
        fails('refused', game.leaveFellowship())
        fails('refused', game.disbandFellowship())
        fails('refused', game.openFellowship(true))
        works(game.formFellowship("Hunters"))
        fails('refused', game.formFellowship("Again"))
        fails('declined', game.recruit(bran))
        fails('refused', game.dismiss(bran))
        fails('refused', game.appointLeader(bran))
        """);
    start(bran, "game.on('asked', function() game.wait(5) game.answer(true) end)");
    run(
        """
        local bran = find("Bran")
        works(game.swear(bran))
        fails('refused', game.swear(bran))
        fails('refused', game.type("/allegiance name set Ours"))
        works(game.recruit(bran))
        works(game.dismiss(bran))
        works(game.recruit(bran))
        works(game.openFellowship(true))
        works(game.appointLeader(bran))
        fails('refused', game.dismiss(bran))
        works(game.leaveFellowship())
        """);
    bran.runs(
        HELPERS
            + """
            works(game.disbandFellowship())
            for _, line in ipairs{"name set Ours", "name clear", "motd set Hail", "motd clear", "officer add 1 Ayla",
                "officer remove Ayla", "officer clear", "title set 1 Herald", "title clear", "chat gag Ayla", "chat ungag Ayla",
                "chat kick Ayla", "info Ayla", "lock on", "lock bypass Ayla", "ban list"} do
              works(game.type("/allegiance " .. line))
            end
            fails('refused', game.type("/allegiance boot Nobody"))
            works(game.breakAllegiance(find("Ayla")))
            """);
  }

  @Test
  void aRecallEndsOnArrival() {
    run(
        """
        fails('refused', game.recall("house"))
        fails('refused', game.type("/house recall"))
        works(game.goTo(find("Lantern")))
        works(game.pickUp(find("Lantern")))
        local began = game.seconds()
        works(game.recall("lifestone"))
        assert(game.seconds() - began > 3 and not game.player().inPortal)
        works(game.type("/lifestone"))
        assert(game.player().inPortal)
        """);
  }

  @Test
  void aMoveOrUseOfAnItemIsCheckedByItsEffect() {
    run(
        """
        fails('gone', game.select(NOTHING))
        fails('gone', game.use(NOTHING))
        fails('gone', game.activate(NOTHING))
        fails('gone', game.examine(NOTHING))
        fails('gone', game.appraise(NOTHING))
        fails('refused', game.useOn(carried("Apple"), carried("Sword")))
        fails('refused', game.pickUp(find("Warden")))
        fails('refused', game.put(carried("Sack"), carried("Sack")))
        fails('refused', game.drop(find("Lantern")))
        fails('declined', game.give(find("Warden"), carried("Sword")))
        fails('refused', game.merge(carried("Apple"), carried("Arrow")))
        fails('refused', game.wield(carried("Apple")))
        fails('refused', game.wieldIn(carried("Sword"), "HeadWear"))
        fails('refused', game.inscribe(carried("Apple"), "Mine"))
        fails('not_open', game.takeAll())
        fails('refused', game.sortPack(find("Warden")))
        works(game.inscribe(carried("Sword"), "Mine"))
        works(game.put(carried("Arrow"), carried("Sack"), 10))
        works(game.merge(game.contents(carried("Sack"))[1], carried("Arrow")))
        works(game.put(carried("Bow"), carried("Sack")))
        works(game.give(find("Warden"), carried("Apple"), 1))
        works(game.drop(carried("Apple"), 1))
        works(game.pickUp(find("Apple", "item", 3)))
        works(game.activate(carried("Sword")))
        works(game.pickUp(carried("Sword")))
        works(game.goTo(find(nil, "container")))
        works(game.use(find(nil, "container")))
        works(game.takeAll())
        works(game.sortPack())
        """);
  }

  @Test
  void listsAreBoughtSoldAndSalvaged() {
    run(
        """
        fails('not_open', game.buy(NOTHING))
        fails('not_open', game.sell(carried("Sword")))
        fails('refused', game.salvage(carried("Sword")))
        works(game.goTo(find("Provisioner"), 3))
        works(game.use(find("Provisioner")))
        local wares = game.wares()
        fails('refused', game.buyAll{{ware = wares[1], amount = 5000}})
        works(game.buyAll{{ware = wares[2], amount = 2}, {ware = wares[3].id}})
        works(game.sellAll{carried("Red Draught"), carried("Lantern").id})
        fails('refused', game.sellAll{carried("Apple"), carried("Pyreal")})
        works(game.leaveVendor())

        for _, name in ipairs{"ust", "buckle", "buckle", "salvage"} do game.type("@create " .. name) end
        local buckles, bag = {}
        for _, item in ipairs(game.inventory()) do
          if item.name == "Buckle" then buckles[#buckles + 1] = item end
          if item.name:find("Salvage") then bag = item end
        end
        fails('refused', game.tinker(bag, carried("Bow")))
        works(game.setOption("UseCraftingChanceOfSuccessDialog", true))
        works(game.tinker(bag, carried("Sword")))
        fails('refused', game.salvageAll{buckles[1], carried("Pyreal")})
        works(game.salvageAll(buckles))
        assert(#buckles == 2 and not carried("Buckle"))
        """);
  }

  @Test
  void aTradeGoesByTheServersAnswers() {
    fixture.join("Bran");
    run(
        """
        fails('refused', game.openTrade(find("Warden")))
        fails('not_open', game.offer(carried("Apple")))
        fails('not_open', game.acceptTrade(true))
        fails('not_open', game.resetTrade())
        works(game.openTrade(find("Bran")))
        works(game.offer(carried("Apple")))
        works(game.acceptTrade(true))
        works(game.acceptTrade(false))
        works(game.resetTrade())
        works(game.closeTrade())
        """);
  }

  @Test
  void aHouseIsBoughtAndKept() {
    fixture.join("Bran");
    run(
        """
        fails('not_open', game.payForHouse(carried("Pyreal")))
        fails('refused', game.type("/house open"))
        works(game.goTo(find("Covenant Crystal")))
        works(game.use(find("Covenant Crystal")))
        fails('refused', game.payForHouseWith{carried("Apple")})
        works(game.payForHouseWith{carried("Pyreal")})
        works(game.payForHouse(carried("Pyreal")))
        for _, line in ipairs{"open", "close", "guest add Bran", "storage add Bran", "storage remove Bran", "storage add -all",
            "storage remove_all", "guest list", "guest remove Bran", "guest remove_all", "hooks on"} do
          works(game.type("/house " .. line))
        end
        fails('refused', game.type("/house guest add Nobody"))
        fails('refused', game.type("/house boot Bran"))
        works(game.recall("house"))
        works(game.type("/house abandon yes"))
        """);
  }

  @Test
  void booksChessAndTheCharacterSheet() {
    Member bran = fixture.join("Bran");
    run(
        """
        fails('refused', game.turnTo(0))
        fails('not_open', game.writePage(0, "Dear diary"))
        fails('refused', game.tearOut(0))
        works(game.use(carried("Journal")))
        works(game.writePage(0, "Dear diary"))
        works(game.turnTo(0))
        works(game.tearOut(0))
        fails('refused', game.answer(true))
        fails('refused', game.abandonContract(1))
        game.type("@contract 1")
        works(game.abandonContract(1))
        fails('refused', game.raise("Alchemy"))
        fails('refused', game.train("Run"))
        fails('refused', game.setShortcut(99, me))
        fails('refused', game.showTitle(999))
        fails('refused', game.setSpellBar(99, 0, "Ember"))
        fails('refused', game.wantComponents(1, 1000000))
        works(game.forgetSpell("Ember"))
        fails('unknown_spell', game.forgetSpell("Ember"))
        fails('refused', game.movePiece("e2", "e4"))
        fails('refused', game.offerDraw(true))
        fails('refused', game.resignChess())
        game.type("@create chessboard")
        works(game.joinChess(find("Chessboard")))
        fails('refused', game.joinChess(find("Chessboard")))
        """);
    bran.runs("assert(game.joinChess(game.find('Chessboard')))");
    run(
        "fails('refused', game.movePiece('e2', 'e6')) works(game.movePiece('e2', 'e4')) works(game.resignChess())");
  }

  @Test
  void movingFailsForTheDeadAndForWhatIsNotThere() {
    run(
        """
        fails('gone', game.goTo(NOTHING))
        fails('gone', game.follow(NOTHING))
        fails('no_path', game.goToPlace{cell = 0x01010001, x = 1, y = 1, z = 0})
        works(game.type("/die yes"))
        fails('died', game.steer(1))
        fails('died', game.steerWalking(1))
        fails('died', game.face(90))
        fails('refused', game.jump(1))
        fails('died', game.goTo(find("Warden")))
        game.waitFor(function() return game.player().inPortal end)
        works(game.goTo(find("Warden")))
        works(game.logOff())
        """);
  }

  @Test
  void anActionThatGetsNoAnswerTimesOut() {
    run("fails('timed_out', game.joinChess(NOTHING))");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "You already know that spell!",
        "You are not skilled enough in War Magic to learn this spell."
      })
  void aScrollThatTeachesNothingHasFailed(String acesLine) {
    assertThat(FailureClassifier.of(new SystemText(acesLine, TextType.BROADCAST)))
        .isEqualTo(new ActionResult(Action.Reason.REFUSED, acesLine));
  }
}
