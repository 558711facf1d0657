package acrecall.harness;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.content.records.look.ObjDesc;
import acrecall.harness.MultiClientFixture.Member;
import acrecall.protocol.books.BookPage;
import acrecall.protocol.combat.CombatMode;
import acrecall.protocol.housing.HouseType;
import acrecall.protocol.objects.Appearance;
import acrecall.protocol.objects.Attachment;
import acrecall.protocol.objects.HoldingPlace;
import acrecall.protocol.options.OptionId;
import acrecall.protocol.properties.AttributeId;
import acrecall.protocol.properties.SkillId;
import acrecall.protocol.properties.Training;
import acrecall.protocol.properties.VitalId;
import acrecall.sample.ids.SampleIds;
import acrecall.sample.places.SampleLocations;
import acrecall.sim.InventoryQueries;
import acrecall.sim.appraisal.AppraisalReport;
import acrecall.sim.creation.CharacterDraft;
import acrecall.sim.creation.CreationRules;
import acrecall.sim.event.CharacterCommand;
import acrecall.sim.event.CombatCommand;
import acrecall.sim.event.Command;
import acrecall.sim.event.InteractionCommand;
import acrecall.sim.event.ItemCommand;
import acrecall.sim.interaction.Vendor;
import acrecall.sim.math.CellTransform;
import acrecall.sim.properties.CharacterStats;
import acrecall.sim.properties.PlayerSheet;
import acrecall.sim.session.Phase;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One client against the sandbox. */
class SinglePlayerTest {
  @TempDir Path folder;
  private MultiClientFixture fixture;

  @BeforeEach
  void open() {
    fixture = new MultiClientFixture(folder);
  }

  @AfterEach
  void close() {
    fixture.close();
  }

  @Test
  void aRefusalEndsTheBusyStateAndIsReported() {
    Member ayla = fixture.join("Ayla");

    ayla.does(new ItemCommand.Give(ayla.nearest("Warden"), ayla.carried("Sword"), 0));

    assertThat(ayla.chat())
        .endsWith("Warden doesn't know what to do with that.", "Sword could not be moved.");
  }

  @Test
  void aChestThatIsDeletedAsItOpensHoldsNothingUp() {
    Member ayla = fixture.join("Ayla").types("@vanish");
    int chest = ayla.nearest("Chest");

    ayla.does(new ItemCommand.Use(chest));

    assertThat(ayla.world().objects().find(chest)).isNull();
    assertThat(ayla.world().dealings().container()).isZero();
    ayla.types("@goto loft");
    fixture.pass(9);
    ayla.does(new ItemCommand.Use(ayla.nearest("Chest")));
    assertThat(ayla.world().dealings().container()).isEqualTo(ayla.nearest("Chest"));
    assertThat(ayla.refusals).isEmpty();
  }

  @Test
  void lootedCoinsJoinTheirStack() {
    Member ayla = fixture.join("Ayla");
    InventoryQueries own = ayla.world().possessions();
    int chest = ayla.nearest("Chest");
    ayla.does(new ItemCommand.Activate(chest));

    own.itemsIn(chest).forEach(item -> ayla.does(new ItemCommand.Activate(item)));
    ayla.does(new ItemCommand.CloseContainer(chest));

    assertThat(own.amountOf(ayla.carried("Pyreal"))).isEqualTo(540).isEqualTo(own.coins());
    assertThat(ayla.carried("Sea Glass")).isNotZero();
    assertThat(ayla.world().dealings().container()).isZero();

    ayla.does(new ItemCommand.UseOn(ayla.carried("Sea Glass"), ayla.carried("Sword")))
        .does(new InteractionCommand.Answer(true));

    assertThat(ayla.carried("Jewelled Sword")).isNotZero();
    assertThat(ayla.refusals).isEmpty();
  }

  @Test
  void aStackIsSplitAndMergedAgain() {
    Member ayla = fixture.join("Ayla");
    InventoryQueries own = ayla.world().possessions();
    int arrows = ayla.carried("Arrow");
    int sack = ayla.carried("Sack");

    ayla.does(new ItemCommand.Put(arrows, sack, 0, 20));
    assertThat(own.itemsIn(sack)).map(own::amountOf).containsExactly(20);
    assertThat(own.amountOf(arrows)).isEqualTo(30);

    ayla.does(new ItemCommand.Merge(own.itemsIn(sack).getFirst(), arrows, 0));
    assertThat(own.itemsIn(sack)).isEmpty();
    assertThat(own.amountOf(arrows)).isEqualTo(50);
  }

  @Test
  void wieldingPutsAwayWhatIsInTheWay() {
    Member ayla = fixture.join("Ayla");
    InventoryQueries own = ayla.world().possessions();

    ayla.does(new ItemCommand.Activate(ayla.carried("Sword")))
        .does(new ItemCommand.Activate(ayla.carried("Bow")));

    assertThat(own.equipment())
        .map(own::nameOf)
        .containsExactlyInAnyOrder("Bow", "Shirt", "Breeches", "Boots");
    assertThat(own.itemsIn(ayla.id()).getFirst()).isEqualTo(ayla.carried("Sword"));
    assertThat(ayla.world().positions().require(ayla.carried("Bow")).parent())
        .isEqualTo(new Attachment(ayla.id(), HoldingPlace.LEFT_HAND));
  }

  @Test
  void pricesAreThoseThatTheServerCharges() {
    Member ayla = fixture.join("Ayla");
    InventoryQueries own = ayla.world().possessions();
    ayla.does(new ItemCommand.Use(ayla.nearest("Provisioner")));
    Vendor vendor = ayla.world().dealings().vendor();
    Vendor.Ware apples = vendor.wares().getFirst();
    long price = vendor.asks(apples, 7) - vendor.pays(own.describe(ayla.carried("Wand")));

    ayla.does(new InteractionCommand.Buy(List.of(new InteractionCommand.Lot(apples.id(), 7))))
        .does(new InteractionCommand.Sell(List.of(ayla.carried("Wand"))));

    assertThat(own.coins()).isEqualTo(500 - price);
  }

  @Test
  void aWandsOwnSpellReachesTheServer() {
    Member ayla = fixture.join("Ayla");

    ayla.does(new ItemCommand.Wield(ayla.carried("Wand"), 0, 0))
        .does(new CombatCommand.ToggleCombat())
        .does(new CombatCommand.CastWandSpell(ayla.world().player()));

    assertThat(ayla.chat())
        .contains(
            ayla.world().spellCatalog().nameOf(SampleIds.HARM_OTHER) + " does not work on Ayla.");
  }

  @Test
  void aSpellLastsUntilDeath() {
    Member ayla = fixture.join("Ayla");
    Command vigour = new CombatCommand.CastSpell(SampleIds.STRENGTH_SELF, 0);
    assertThat(ayla.does(vigour).refusals).hasSize(1);

    ayla.does(new ItemCommand.Wield(ayla.carried("Wand"), 0, 0))
        .does(new CombatCommand.ToggleCombat())
        .does(vigour);
    assertThat(ayla.world().stats().attribute(AttributeId.STRENGTH)).isEqualTo(65);
    assertThat(
            ayla.world()
                .character()
                .enchantments()
                .all()
                .getFirst()
                .secondsLeft(ayla.world().clock().tick()))
        .isBetween(1795.0, 1800.0);

    ayla.types("/die yes");
    fixture.until(() -> ayla.world().stats().current(VitalId.HEALTH) == 0);
    fixture.pass(12);
    assertThat(ayla.world().stats().attribute(AttributeId.STRENGTH)).isEqualTo(55);
    assertThat(ayla.world().stats().current(VitalId.HEALTH)).isPositive();
    assertThat(ayla.world().stats().maximum(VitalId.MANA)).as("55 with 5% vitae").isEqualTo(52);
    assertThat(ayla.world().activity().combatMode()).isEqualTo(CombatMode.PEACE);
  }

  @Test
  void experienceAndCreditsAreSpent() {
    Member ayla = fixture.join("Ayla");
    CharacterStats stats = ayla.world().stats();
    long left =
        stats.unspentExperience()
            - stats.attributeCost(AttributeId.QUICKNESS)
            - stats.vitalCost(VitalId.MANA);
    assertThat(stats.skillCredits()).isEqualTo(4);

    ayla.does(
        new CharacterCommand.RaiseAttribute(AttributeId.QUICKNESS, 0),
        new CharacterCommand.RaiseVital(VitalId.MANA, 0),
        new CharacterCommand.Train(SkillId.COOKING));

    assertThat(
            List.of(
                stats.skill(SkillId.RUN),
                stats.maximum(VitalId.MANA),
                ayla.world().character().properties().skill(SkillId.COOKING).training(),
                stats.skillCredits()))
        .containsExactly(56, 56, Training.TRAINED, 0);
    assertThat(stats.unspentExperience()).isEqualTo(left);
  }

  @Test
  void optionsShortcutsAndWritingOutlastALogOff() {
    Member ayla = fixture.join("Ayla");
    int journal = ayla.carried("Journal");
    ayla.does(
        new CharacterCommand.SetOption(OptionId.LOCK_UI, true),
        new CharacterCommand.SetShortcut(3, journal),
        new CharacterCommand.SetSpellBar(2, 0, SampleIds.HEAL_SELF));
    ayla.does(new ItemCommand.Use(journal))
        .does(
            new InteractionCommand.WritePage(1, "Rain.\nCafé shut."),
            new ItemCommand.Inscribe(journal, "Mine"));

    ayla.does(new Command.Leave());
    fixture.until(() -> ayla.world().session().phase() == Phase.LOBBY);
    ayla.does(new Command.Enter(ayla.id()));
    fixture.pass(9);
    ayla.does(new ItemCommand.Use(journal))
        .does(new InteractionCommand.TurnTo(1), new ItemCommand.Examine(journal));

    PlayerSheet sheet = ayla.world().character();
    assertThat(sheet.has(OptionId.LOCK_UI)).isTrue();
    assertThat(sheet.shortcut(3)).isEqualTo(journal);
    assertThat(sheet.options().spellBars().get(2)).containsExactly(SampleIds.HEAL_SELF);
    assertThat(ayla.world().dealings().book().pages())
        .map(BookPage::text)
        .doesNotContainNull()
        .endsWith("Rain.\nCafe shut.");
    assertThat(AppraisalReport.ofObject(ayla.world(), journal).lines())
        .extracting(line -> line.label() + ": " + line.value())
        .contains("Value: 30", "Inscription: Mine");
  }

  @Test
  void aHouseIsBoughtAndRecalledTo() {
    Member ayla = fixture.join("Ayla");

    ayla.does(new ItemCommand.Use(ayla.nearest("Covenant Crystal")))
        .does(new InteractionCommand.PayForHouse(List.of(ayla.carried("Pyreal"))))
        .types("/house recall");
    fixture.pass(12);

    assertThat(ayla.world().society().house().type()).isEqualTo(HouseType.COTTAGE);
    assertThat(
            ayla.world()
                .positions()
                .spotOf(ayla.id())
                .distance(new CellTransform().set(SampleLocations.COTTAGE.outside())))
        .isLessThan(0.1f);
  }

  @Test
  void aClothingColourIsSentByItsIdAndWornAsThePreviewShowed() {
    CreationRules creation = CreationRules.of(SandboxRecordings.CONTENT);
    CharacterDraft draft =
        creation
            .with(creation.withTemplate(creation.first(), 3), CharacterDraft.Choice.SHIRT_COLOUR, 2)
            .named("Ayla");
    Command.Create command = creation.command(draft);
    assertThat(command.wish().looks().shirtColor()).isEqualTo(14);

    Member ayla = fixture.join(command);

    assertThat(ayla.world().objects().require(ayla.id()).appearance().recolours())
        .map(Appearance.Recolour::palette)
        .containsExactlyInAnyOrderElementsOf(
            creation.look(draft).subPalettes().stream().map(ObjDesc.SubPalette::palette).toList());
    assertThat(ayla.world().stats().skillCredits()).isEqualTo(creation.skillCreditsLeft(draft));
  }

  @Test
  void aDraftNeverGoesBeyondItsCredits() {
    CreationRules creation = CreationRules.of(SandboxRecordings.CONTENT);
    CharacterDraft draft = creation.first();
    for (int id = 1; id <= 54; id++) {
      draft =
          creation.withTraining(
              creation.withAttribute(draft, 1 + id % 6, 500), id, Training.SPECIALIZED);
    }

    assertThat(creation.attributeCreditsLeft(draft)).isZero();
    assertThat(creation.skillCreditsLeft(draft)).isBetween(0, 5);
    assertThat(fixture.join(creation.command(draft.named("Ayla"))).refusals).isEmpty();
  }
}
