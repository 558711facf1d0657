package acrecall.sim.rules.commands;

import acrecall.protocol.message.Message;
import acrecall.protocol.options.OptionChange;
import acrecall.sim.ComponentQueries;
import acrecall.sim.World;
import acrecall.sim.chat.MessageText;
import acrecall.sim.event.InteractionCommand;
import acrecall.sim.interaction.Vendor;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The typed commands that buy the spell components which the player has asked to keep in stock. */
final class ComponentCommands {
  private static final List<String> TYPES = ComponentQueries.CATEGORIES;

  private static final Pattern ARGUMENTS =
      Pattern.compile("(?:(" + String.join("|", TYPES) + ")s?)? *(\\d{1,9})?");

  private ComponentCommands() {}

  static void register(ChatCommandTable table) {
    table.topic("fillcomps");
    table.add(
        "fillcomps [TYPE] [PYREALS]",
        "put the components that you lack in the vendor's basket, of one type or up to a price",
        ComponentCommands::fill);
    table.add(
        "fillcomps clear",
        "want no components",
        (world, _) ->
            new ChatAction.Send(
                new ComponentQueries(world)
                    .wanted().entries().stream()
                        .<Message>map(want -> new OptionChange.SetComponentsToBuy(want.key(), 0))
                        .toList(),
                "No components are wanted now."));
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
    var components = new ComponentQueries(world);
    ComponentQueries.Restock restock =
        components.restock(
            vendor, type == null ? ComponentQueries.ANY_CATEGORY : TYPES.indexOf(type), budget);
    String note =
        restock.unavailable().isEmpty()
            ? ""
            : MessageText.list(
                "The vendor has too few of",
                restock.unavailable().stream().map(components::nameOf).toList());
    if (restock.lots().isEmpty()) {
      return new ChatAction.Refuse(
          ("There is nothing to buy: you lack no wanted component that is for sale here at that price. "
                  + note)
              .strip());
    }
    // With no window there is nobody to look the basket over.
    return new ChatAction.Execute(
        world.teleport().isWatched()
            ? new InteractionCommand.AddToBasket(restock.lots())
            : new InteractionCommand.Buy(restock.lots()),
        note);
  }
}
