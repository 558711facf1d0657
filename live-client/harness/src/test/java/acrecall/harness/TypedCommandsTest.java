package acrecall.harness;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.protocol.character.BarberAppearance;
import acrecall.protocol.chess.ChessSquare;
import acrecall.protocol.objects.ObjectFlag;
import acrecall.protocol.properties.Heritage;
import acrecall.protocol.properties.IntProperty;
import acrecall.sample.places.SampleLocations;
import acrecall.sim.creation.BarberLooks;
import acrecall.sim.creation.CharacterDraft;
import acrecall.sim.creation.CreationRules;
import acrecall.sim.event.BarberCommand;
import acrecall.sim.event.ChessCommand;
import acrecall.sim.event.ContractCommand;
import acrecall.sim.event.InteractionCommand;
import acrecall.sim.event.ItemCommand;
import acrecall.sim.event.SocialCommand;
import acrecall.sim.event.StaffCommand;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Two real clients use the sandbox's side of the typed commands, salvaging, contracts and chess.
 */
class TypedCommandsTest {
  private MultiClientFixture fixture;
  private MultiClientFixture.Member ayla;
  private MultiClientFixture.Member bran;

  @BeforeEach
  void join(@TempDir Path folder) {
    fixture = new MultiClientFixture(folder);
    ayla = fixture.join("Ayla");
    bran = fixture.join("Bran");
  }

  @AfterEach
  void close() {
    fixture.close();
  }

  private void swear() {
    bran.does(new SocialCommand.Swear(ayla.id()));
    ayla.does(new InteractionCommand.Answer(true));
  }

  @Test
  void anOfficerMayDoWhatAMemberMayNotUntilBanned() {
    swear();
    bran.types("/motd set Hail");
    assertThat(bran.chat().getLast()).contains("Your rank in the allegiance");

    ayla.types("/all officer add 1 Bran").types("/all info Bran");
    assertThat(ayla.chat())
        .endsWith("Member: Bran (online).", "Patron: Ayla (online).", "Vassals: none.");
    bran.types("/motd set Hail");
    assertThat(ayla.types("/motd").chat()).endsWith("Hail");

    ayla.types("/all chat gag Bran");
    bran.types("/a Can you hear me?");
    assertThat(ayla.chat()).endsWith("Bran has been gagged.");

    ayla.types("/all ban add Bran");
    assertThat(bran.world().society().allegiance()).isNull();
    assertThat(bran.does(new SocialCommand.Swear(ayla.id())).chat().getLast()).contains("banned");
  }

  @Test
  void aSquelchOfTellsLeavesSpeech() {
    ayla.types("/squelch -tell Bran").types("/squelch");
    bran.types("/tell Ayla, psst").types("Hello");

    assertThat(ayla.chat()).endsWith("Squelched: Bran (tell).", "Bran says, \"Hello\"");
  }

  @Test
  void aCorpseOpensOnlyWithConsent() {
    ayla.types("@slay");
    fixture.pass(3);
    int corpse = bran.nearest("Corpse of Ayla");
    bran.does(new ItemCommand.Use(corpse));
    fixture.pass(1);
    assertThat(bran.world().dealings().container()).isZero();

    bran.types("/consent on");
    ayla.types("/permit add Bran");
    bran.does(new ItemCommand.Use(corpse));
    fixture.until(() -> bran.world().dealings().container() == corpse);
  }

  @Test
  void salvageIsMadeAndAFullBagTinkersASword() {
    ayla.types("@create ust").types("@create buckle").types("@create salvage");
    ayla.runs("assert(game.salvage(game.carried('Buckle')))");
    fixture.pass(0.5);
    assertThat(ayla.carried("Salvage (1)")).isNotZero();
    assertThat(ayla.chat()).contains("You salvage 1 Iron (workmanship 5.00).");

    ayla.does(new ItemCommand.UseOn(ayla.carried("Salvage (100)"), ayla.carried("Sword")));
    assertThat(bran.chat()).endsWith("Ayla successfully applies the iron to the Sword.");
    assertThat(ayla.carried("Salvage (100)")).isZero();
    ayla.runs(
        "local s = game.carried('Sword') game.examine(s) assert(game.findings(s).Damage:find('- 13,'))");
  }

  @Test
  void theStaffTalkAndTeleportAndAPlayerTurnsPkLite() {
    ayla.types("/on admin");
    bran.types("/on admin").types("/ad Hello").types("/pklite").types("/hslist cottage");
    assertThat(ayla.chat()).contains("[Admin] Bran says, \"Hello\"");
    assertThat(
            ayla.world().possessions().describe(bran.id()).objectFlags()
                & ObjectFlag.PK_LITE_STATUS)
        .isNotZero();
    assertThat(bran.chat()).contains("Cottages for sale: 1.");

    ayla.does(new StaffCommand.TeleportToCell(SampleLocations.ROAD.cell()));
    assertThat(ayla.world().positions().positionOf(ayla.id()).cell())
        .isEqualTo(SampleLocations.ROAD.cell());
  }

  @Test
  void aContractIsKeptUntilAbandoned() {
    ayla.types("@contract 1").types("@contract 2").does(new ContractCommand.AbandonContract(2));

    assertThat(ayla.world().contracts().entries())
        .map(entry -> entry.contract().id())
        .containsExactly(1);
  }

  @Test
  void theSeventeenthChessboardIsRefused() {
    for (int i = 0; i < 17; i++) {
      ayla.types("@create chessboard");
    }

    assertThat(ayla.chat()).containsOnlyOnce("There are 16 chessboards already.");
  }

  @Test
  void theBarberGivesTheLookThatWasChosen() {
    BarberLooks looks = new BarberLooks(CreationRules.of(ayla.world().content()));
    BarberAppearance was = ayla.types("@barbershop").world().barber().current();
    CharacterDraft draft =
        looks.draftOf(
            was,
            Heritage.ALUVIAN,
            ayla.world().character().properties().intValue(IntProperty.GENDER));
    assertThat(looks.lookOf(draft, was)).isEqualTo(was);

    BarberAppearance chosen =
        looks.lookOf(
            looks
                .rules()
                .with(
                    draft,
                    CharacterDraft.Choice.HAIR_STYLE,
                    draft.place(CharacterDraft.Choice.HAIR_STYLE) + 1),
            was);
    ayla.does(new BarberCommand.FinishBarber(chosen)).types("@barbershop");
    assertThat(ayla.world().barber().current()).isEqualTo(chosen).isNotEqualTo(was);
  }

  @Test
  void aGameOfChessEndsInMate() {
    ayla.types("@create chessboard").does(new ChessCommand.JoinChess(ayla.nearest("Chessboard")));
    bran.does(new ChessCommand.JoinChess(bran.nearest("Chessboard")));
    for (String move :
        "e2e5 e2e4 e7e5 g1f3 b8c6 f1c4 d7d6 e1g1 c8g4 b1c3 h7h6 f3e5 g4d1 c4f7 e8f7 e8e7 c3d5"
            .split(" ", -1)) {
      (ayla.world().chess().isOwnTurn() ? ayla : bran)
          .does(
              new ChessCommand.MovePiece(
                  new ChessSquare(move.charAt(0) - 'a', move.charAt(1) - '1'),
                  new ChessSquare(move.charAt(2) - 'a', move.charAt(3) - '1')));
      assertThat(ayla.world().chess().board()).isEqualTo(bran.world().chess().board());
    }

    assertThat(ayla.chat())
        .contains("That piece cannot move there.")
        .endsWith("Checkmate.", "You have won the game.");
    assertThat(bran.chat())
        .contains("That would leave your king in check.")
        .endsWith("You have lost the game.");
  }

  private void aylaBuysTheCottage() {
    ayla.does(new ItemCommand.Use(ayla.nearest("Covenant Crystal")))
        .does(new InteractionCommand.PayForHouse(List.of(ayla.carried("Pyreal"))))
        .does(new ItemCommand.Use(ayla.nearest("Warden")));
  }

  private boolean opens(MultiClientFixture.Member member, int container) {
    member.does(new ItemCommand.Use(container));
    fixture.pass(2);
    boolean opened = member.world().dealings().container() == container;
    if (opened) {
      member.does(new ItemCommand.CloseContainer(container));
      fixture.pass(1);
    }
    return opened;
  }

  @Test
  void storageOpensForTheOwnerAndThoseWhomTheyPermit() {
    aylaBuysTheCottage();
    int storage = ayla.types("@create storage").types("/house guest add Bran").nearest("Storage");
    assertThat(opens(ayla, storage)).isTrue();
    assertThat(opens(bran, storage)).isFalse();

    ayla.types("/house storage add Bran");
    assertThat(opens(bran, storage)).isTrue();

    swear();
    ayla.types("/house storage remove Bran");
    assertThat(opens(bran, storage)).isFalse();
    ayla.types("/house storage add_allegiance");
    assertThat(opens(bran, storage)).isTrue();
  }

  @Test
  void aHookShowsItsItemAndIsHiddenOnlyWhileEmpty() {
    aylaBuysTheCottage();
    int hook = ayla.types("@create hook").types("@create gem").nearest("Hook");
    ayla.types("/house hooks off").runs("assert(not game.find('Hook'))").types("/house hooks on");
    ayla.runs(
        "assert(game.use(game.find('Hook')) and game.put(game.carried('Sea Glass'), game.openContainer()))");
    ayla.does(new ItemCommand.CloseContainer(hook)).types("/house hooks off");

    bran.runs("assert(game.find('Sea Glass', 'container'))");
    assertThat(opens(ayla, hook)).isFalse();
    assertThat(ayla.chat().getLast()).contains("Sea Glass", "/house hooks on");
    assertThat(opens(bran, hook)).isFalse();

    ayla.types("/house hooks on");
    ayla.runs("assert(#game.loot(game.find('Sea Glass', 'container')) == 1 and game.find('Hook'))");
  }

  @Test
  void playersHarmEachOtherOnlyInPkLiteWhichEndsAtDeathWithNoVitae() {
    String spell =
        "game.wield(game.carried('Wand')) game.setMode('magic') game.useOn(game.carried('Wand'), game.find('Bran'))";
    ayla.types("/pklite").runs(spell);
    assertThat(ayla.chat()).endsWith("You cannot affect Bran, who is not a player killer.");

    bran.types("/pklite");
    ayla.runs(
        "game.wield(game.carried('Sword')) game.setMode('melee') game.attack(game.find('Bran'), 1)");
    fixture.until(() -> bran.chat().contains("You are no longer a player killer."));

    assertThat(bran.chat())
        .anyMatch(line -> line.startsWith("Ayla hits your chest"))
        .contains("Ayla has slain you!");
    bran.runs("assert(#game.enchantments() == 0)");
  }

  @Test
  void aPortalStormWarnsAndThenTeleports() {
    ayla.types("@portalstorm 0").types("@portalstorm 2");

    assertThat(ayla.chat())
        .endsWith(
            "This place is crowded, and a portal storm is gathering.",
            "The portal storm has teleported you.");
    assertThat(ayla.world().positions().positionOf(ayla.id()).cell())
        .isEqualTo(SampleLocations.ROAD.cell());
  }
}
