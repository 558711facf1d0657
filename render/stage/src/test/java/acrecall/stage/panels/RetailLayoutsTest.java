package acrecall.stage.panels;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import acrecall.codec.Pairs;
import acrecall.content.Content;
import acrecall.content.layout.LayoutParser;
import acrecall.content.layout.PanelLayout;
import acrecall.content.layout.PanelLayouts;
import acrecall.content.records.ui.LayoutDesc;
import acrecall.sim.event.InteractionCommand;
import acrecall.sim.event.SocialCommand;
import acrecall.stage.SampleContent;
import java.util.List;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

/** Runs the panels' own tests again, on layouts that have retail's ids and nesting. */
class RetailLayoutsTest {
  private static final Content FILES = files();

  private static Content files() {
    var content = new SampleContent();
    LayoutParser.read(RetailLayoutsTest.class, "retail-shaped-panels.txt").stream()
        .map(PanelLayout::builtIn)
        .collect(groupingBy(LayoutDesc::id))
        .forEach(
            (id, layouts) ->
                content.with(
                    id,
                    new LayoutDesc(
                        id,
                        800,
                        600,
                        new Pairs<>(
                            0,
                            layouts.stream()
                                .flatMap(each -> each.elements().entries().stream())
                                .toList()))));
    return content.content();
  }

  @Test
  void onlyThesePanelsHaveNoLayoutOfRetails() {
    assertThat(PanelLayouts.usageIn(FILES))
        .allMatch(usage -> usage.fallbackReason() == null)
        .filteredOn(usage -> usage.layoutId() > 0x2100E000)
        .extracting(PanelLayouts.Usage::panel)
        .containsExactly(
            "options",
            "login",
            "creation",
            "question",
            "plugins",
            "contracts",
            "dwelling",
            "barber",
            "chess",
            "cooldowns",
            "fellows",
            "chattabs",
            "chatoptions",
            "hints",
            "badge",
            "recordings",
            "keys");
  }

  @Nested
  class Fellowship extends FellowshipPanelTest {
    Fellowship() {
      use(FILES);
    }
  }

  @Nested
  class MainChat extends ChatPanelTest {
    MainChat() {
      use(FILES);
    }
  }

  @Nested
  class FloatingChat extends FloatingChatPanelTest {
    FloatingChat() {
      use(FILES);
    }
  }

  @Nested
  class Friends extends FriendsPanelTest {
    Friends() {
      use(FILES);
    }
  }

  @Nested
  class MapOfLand extends MapPanelTest {
    MapOfLand() {
      use(FILES);
    }
  }

  @Nested
  class Book extends BookPanelTest {
    Book() {
      use(FILES);
    }
  }

  @Nested
  class Enchantments extends EnchantmentsPanelTest {
    Enchantments() {
      use(FILES);
    }
  }

  @Nested
  class Trade extends TradePanelTest {
    Trade() {
      use(FILES);
    }
  }

  @Nested
  class House extends HousePanelTest {
    House() {
      use(FILES);
    }
  }

  @Nested
  class Characters extends CharactersScreenTest {
    Characters() {
      use(FILES);
    }
  }

  @Nested
  class CharacterSheet extends CharacterPanelTest {
    CharacterSheet() {
      use(FILES);
    }

    @Test
    void theLayoutIsResizedToItsWindowAndWhatItLacksStandsBelow() {
      assertThat(widget("character.rows").height).isEqualTo(410 - (600 - 362));
      assertThat(widget("character.unspent").y).isEqualTo(364);
      assertThat(text("character.cost")).startsWith("Raise for");
    }
  }

  @Nested
  class Spellbook extends SpellbookPanelTest {
    Spellbook() {
      use(FILES);
    }

    @Test
    void itsButtonsHideASchoolOrALevel() {
      click("spellbook.school1");
      click("spellbook.level2");
      assertThat(rows("spellbook.spells")).containsExactly("Barkskin");
      click("spellbook.level1");
      assertThat(rows("spellbook.spells")).isEmpty();
    }
  }

  @Nested
  class Examine extends ExaminePanelTest {
    Examine() {
      use(FILES);
    }
  }

  @Nested
  class Allegiance extends AllegiancePanelTest {
    Allegiance() {
      use(FILES);
    }

    @Test
    @Override
    void breakingWithAVassalIsConfirmedFirst() {
      assertThat(text("allegiance.monarch")).isEqualTo("Ayla");
      click("allegiance.rows", "Vassal");
      click("allegiance.dismiss");
      click("question.yes");
      assertSent(new SocialCommand.BreakAllegiance(BRAN));
    }
  }

  @Nested
  class Vendor extends VendorPanelTest {
    Vendor() {
      use(FILES);
    }

    @Override
    void turnTo(String page) {
      click("vendor." + page + "Tab");
    }

    @Test
    void oneWareOfTheBasketIsBoughtOrRemoved() {
      click("vendor.wares", "Bow");
      click("vendor.add");
      assertThat(panelStack().widget("vendor.order"))
          .as("adding keeps to the stock's page")
          .isNull();
      turnTo("buying");
      click("vendor.remove");
      click("vendor.order", "Draught");
      click("vendor.buyItem");

      assertSent(
          new InteractionCommand.AddToBasket(List.of(new InteractionCommand.Lot(BOW, 1))),
          new InteractionCommand.RemoveFromBasket(BOW, 0),
          new InteractionCommand.BuyBasket(DRAUGHT));
    }

    @Test
    void oneOfferedItemIsSoldOrWithdrawn() {
      turnTo("selling");
      dragFromPack("Apple", "vendor.basket");
      click("vendor.basket", "Sword");
      click("vendor.sellItem");
      click("vendor.withdraw");

      assertThat(rows("vendor.basket")).containsExactly("Apple: 5");
      assertSent(new InteractionCommand.Sell(List.of(SWORD)));
    }
  }

  @Nested
  class Salvage extends SalvagePanelTest {
    Salvage() {
      use(FILES);
    }
  }

  @Nested
  class Components extends ComponentsPanelTest {
    Components() {
      use(FILES);
    }
  }

  @Nested
  class Container extends ContainerPanelTest {
    Container() {
      use(FILES);
    }

    @Test
    void whatItLacksStandsAbove() {
      assertThat(widget("container.takeAll").y).isEqualTo(2);
      assertThat(widget("container.top").y).isEqualTo(26 + 4);
    }
  }
}
