package acrecall.sim.rules.commands;

import acrecall.codec.Pairs;
import acrecall.content.Content;
import acrecall.content.records.rules.SpellComponentTable;
import acrecall.content.records.ui.DualEnumIDMap;
import acrecall.protocol.message.Message;
import acrecall.protocol.objects.WeenieDescription;
import acrecall.protocol.options.OptionChange;
import acrecall.sim.InventoryQueries;
import acrecall.sim.World;
import acrecall.sim.chat.MessageText;
import acrecall.sim.event.InteractionCommand;
import acrecall.sim.interaction.Vendor;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The typed commands that buy the spell components which the player has asked to keep in stock. */
final class ComponentCommands {
  private static final int COMPONENT_CLASSES = 0x27000002;

  /** In the order of their numbers in the table of components, from 1. */
  private static final List<String> TYPES =
      List.of("scarab", "herb", "powder", "potion", "talisman", "taper");

  private static final Pattern ARGUMENTS =
      Pattern.compile("(?:(" + String.join("|", TYPES) + ")s?)? *(\\d{1,9})?");

  private ComponentCommands() {}

  static void register(ChatCommandTable table) {
    table.topic("fillcomps");
    table.add(
        "fillcomps [TYPE] [PYREALS]",
        "buy the components that you lack from the open vendor, of one type or up to a price",
        ComponentCommands::fill);
    table.add(
        "fillcomps clear",
        "want no components",
        (world, _) ->
            new ChatAction.Send(
                wanted(world).stream()
                    .<Message>map(want -> new OptionChange.SetComponentsToBuy(want.key(), 0))
                    .toList(),
                "No components are wanted now."));
  }

  private static List<Pairs.Pair<Integer, Integer>> wanted(World world) {
    Pairs<Integer, Integer> wanted = world.character().options().componentsToBuy();
    return wanted == null ? List.of() : wanted.entries();
  }

  private static ChatAction fill(World world, String text) {
    Matcher arguments = ARGUMENTS.matcher(text.toLowerCase(Locale.ROOT));
    Vendor vendor = world.dealings().vendor();
    if (!arguments.matches()) {
      return new ChatAction.Refuse(
          MessageText.list("Give a type, a price or both. The types are", TYPES));
    }
    if (vendor == null) {
      return new ChatAction.Refuse("No vendor is serving you.");
    }
    String type = arguments.group(1);
    long budget = arguments.group(2) == null ? Long.MAX_VALUE : Long.parseLong(arguments.group(2));
    List<InteractionCommand.Lot> lots = new ArrayList<>();
    for (Pairs.Pair<Integer, Integer> want : wanted(world)) {
      Vendor.Ware ware =
          vendor.wares().stream()
              .filter(each -> each.description().classId() == want.key())
              .findFirst()
              .orElse(null);
      if (ware != null && (type == null || typeOf(world, want.key()) == TYPES.indexOf(type) + 1)) {
        int amount = affordable(vendor, ware, want.value() - carried(world, want.key()), budget);
        if (amount > 0) {
          lots.add(new InteractionCommand.Lot(ware.id(), amount));
          budget -= vendor.asks(ware, amount);
        }
      }
    }
    return lots.isEmpty()
        ? new ChatAction.Refuse(
            "There is nothing to buy: you lack no wanted component that is for sale here at that price.")
        : new ChatAction.Buy(new InteractionCommand.Buy(lots));
  }

  /** The most, up to what is lacking and in stock, that the budget pays for. */
  private static int affordable(Vendor vendor, Vendor.Ware ware, int lacking, long budget) {
    int low = 0;
    int high = ware.stock() < 0 ? lacking : Math.min(lacking, ware.stock());
    while (low < high) {
      int middle = high - (high - low) / 2;
      if (vendor.asks(ware, middle) <= budget) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    return low;
  }

  private static int carried(World world, int classId) {
    InventoryQueries own = world.possessions();
    return own.packed().stream()
        .filter(
            item -> {
              WeenieDescription it = own.describe(item);
              return it != null && it.classId() == classId;
            })
        .mapToInt(own::amountOf)
        .sum();
  }

  /** 0 where the data files do not say. */
  private static int typeOf(World world, int classId) {
    Content content = world.content();
    DualEnumIDMap classes =
        content == null ? null : content.record(COMPONENT_CLASSES, DualEnumIDMap.class);
    SpellComponentTable table =
        content == null ? null : content.record(SpellComponentTable.ID, SpellComponentTable.class);
    return classes == null || table == null
        ? 0
        : table.components().entries().stream()
            .filter(
                component -> Objects.equals(classes.client().ids().get(component.key()), classId))
            .mapToInt(component -> component.value().type())
            .findFirst()
            .orElse(0);
  }
}
