package acrecall.stage.panels;

import acrecall.stage.ui.Panel;
import java.util.List;

/** Every panel. */
public final class Panels {
  private Panels() {}

  /** From the back of the screen to the front, until the player raises one. */
  public static List<Panel> all() {
    return List.of(
        new VitalsPanel(),
        new RadarPanel(),
        new ChatPanel(),
        new CombatBar(),
        new SpellBar(),
        new Toolbar(),
        new InventoryPanel(),
        new CharacterPanel(),
        new SpellbookPanel(),
        new EnchantmentsPanel(),
        new FellowshipPanel(),
        new AllegiancePanel(),
        new FriendsPanel(),
        new MapPanel(),
        new PluginsPanel(),
        new OptionsPanel(),
        new ContainerPanel(),
        new VendorPanel(),
        new TradePanel(),
        new BookPanel(),
        new HousePanel(),
        new ExaminePanel(),
        new LoginScreen(),
        new CharactersScreen(),
        new CreationScreen(),
        new QuestionPanel());
  }
}
