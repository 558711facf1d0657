package acrecall.stage.panels;

import acrecall.codec.state.State;
import acrecall.content.layout.PanelLayouts;
import acrecall.stage.input.Input;
import acrecall.stage.ui.PanelRegistry;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Every panel, with its state. Their order here is their initial order from the back to the front.
 */
@State
public final class Panels extends PanelRegistry {
  private static final int MAX_PLUGIN_PANELS = 256;

  final VitalsPanel vitals = add(new VitalsPanel());
  final SideBySideVitalsPanel sideVitals = add(new SideBySideVitalsPanel());
  final IndicatorsPanel indicators = add(new IndicatorsPanel());
  final HintsPanel hints = add(new HintsPanel());
  final RecordingBadge badge = add(new RecordingBadge());
  final CooldownsPanel cooldowns = add(new CooldownsPanel());
  final FellowBarsPanel fellows = add(new FellowBarsPanel());
  final RadarPanel radar = add(new RadarPanel());
  final ChatPanel chat = add(new ChatPanel());
  final FloatingChatPanel chatWindow1 = add(new FloatingChatPanel(0));
  final FloatingChatPanel chatWindow2 = add(new FloatingChatPanel(1));
  final FloatingChatPanel chatWindow3 = add(new FloatingChatPanel(2));
  final FloatingChatPanel chatWindow4 = add(new FloatingChatPanel(3));
  final CombatBar combat = add(new CombatBar());
  final SpellBar spellBar = add(new SpellBar());
  final Toolbar toolbar = add(new Toolbar());
  final InventoryPanel inventory = add(new InventoryPanel());
  final CharacterPanel character = add(new CharacterPanel());
  final SpellbookPanel spellbook = add(new SpellbookPanel());
  final EnchantmentsPanel enchantments = add(new EnchantmentsPanel());
  final ComponentsPanel components = add(new ComponentsPanel());
  final FellowshipPanel fellowship = add(new FellowshipPanel());
  final AllegiancePanel allegiance = add(new AllegiancePanel());
  final FriendsPanel friends = add(new FriendsPanel());
  final ContractsPanel contracts = add(new ContractsPanel());
  final DwellingPanel dwelling = add(new DwellingPanel());
  final MapPanel map = add(new MapPanel());
  final OptionsPanel options = add(new OptionsPanel());
  final RecordingsPanel recordings = add(new RecordingsPanel());
  final ChatOptionsPanel chatOptions = add(new ChatOptionsPanel());
  final ContainerPanel container = add(new ContainerPanel());
  final VendorPanel vendor = add(new VendorPanel());
  final SalvagePanel salvage = add(new SalvagePanel());
  final TradePanel trade = add(new TradePanel());
  final BookPanel book = add(new BookPanel());
  final HousePanel house = add(new HousePanel());
  final BarberPanel barber = add(new BarberPanel());
  final ChessPanel chess = add(new ChessPanel());
  final ExaminePanel examine = add(new ExaminePanel());
  final KeysPanel keys = add(new KeysPanel());
  final LoginScreen login = add(new LoginScreen());
  final CharactersScreen characters = add(new CharactersScreen());
  final CreationScreen creation = add(new CreationScreen());
  final QuestionPanel question = add(new QuestionPanel());

  /** By id. One that was removed while collapsed is kept, so that it comes back collapsed. */
  List<PluginPanel> plugins = List.of();

  /** Whether a panel can have this name. */
  public static boolean isName(String name) {
    return name.matches(PluginPanel.NAMES)
        || name.matches(FloatingChatPanel.NAMES)
        || PanelLayouts.ALL.stream().anyMatch(panel -> panel.name().equals(name));
  }

  public LoginScreen login() {
    return login;
  }

  /** The time that chat stamps a tick with, in seconds since midnight. */
  public int secondOfDayAt(long tick) {
    return chat.formatter.secondOfDayAt(tick);
  }

  /** Whether the next key press will be bound to an action. */
  public boolean isRebindingKey() {
    return !options.rebinding.isEmpty();
  }

  /** Adds, replaces or removes a plugin's panel. */
  public void showPlugin(Input.Panel content) {
    PluginPanel panel =
        plugins.stream()
            .filter(old -> old.content.id().equals(content.id()))
            .findFirst()
            .orElseGet(() -> new PluginPanel(content));
    panel.content = content;
    plugins =
        Stream.concat(plugins.stream(), Stream.of(panel))
            .distinct()
            .filter(each -> each.collapsed || !each.content.widgets().isEmpty())
            .limit(MAX_PLUGIN_PANELS)
            .sorted(Comparator.comparing(each -> each.content.id()))
            .toList();
  }

  @Override
  protected List<PluginPanel> plugins() {
    return plugins.stream().filter(each -> !each.content.widgets().isEmpty()).toList();
  }
}
