package acrecall.sim.rules.commands;

import acrecall.codec.Hex;
import acrecall.content.terrain.MapCoordinates;
import acrecall.protocol.admin.AskServerVersion;
import acrecall.protocol.character.PersonalRequest;
import acrecall.protocol.message.Message;
import acrecall.protocol.objects.ObjectFlag;
import acrecall.protocol.objects.WeenieDescription;
import acrecall.protocol.options.OptionId;
import acrecall.protocol.properties.PositionProperty;
import acrecall.protocol.space.Position;
import acrecall.protocol.travel.RecallRequest;
import acrecall.sim.World;
import java.util.Locale;

/**
 * The typed commands about the player's own character: death, recalls, player killing and status.
 */
final class CharacterCommands {
  private static final String ENDURANCE =
      """
      Endurance, with some Strength, speeds the return of health by up to 110%.
      It cuts the stamina that an attack costs by up to half.
      With the right defence trained, it gives up to a 75% chance that evading costs no stamina.
      Endurance and Strength together resist up to half of a drain or a harm, and of each type of damage; a stronger protection spell replaces that.""";

  private CharacterCommands() {}

  static void register(ChatCommandTable table) {
    registerDeath(table);
    table.topic("status");
    table.send("age", "show how long you have played", new PersonalRequest.AskAge(0));
    table.send("birth", "show when you were made", new PersonalRequest.AskBirth(0));
    table.add("loc", "show where you are", (world, _) -> location(world));
    table.add("endurance", "explain what Endurance does", (_, _) -> new ChatAction.Show(ENDURANCE));
    table.send("ping", "time the server's answer", new PersonalRequest.Ping());
    table.add(
        "version",
        "ask for the server's version",
        (_, _) ->
            ChatAction.send(new AskServerVersion())
                .noting("This is AC Recall. 'recall --version' prints its version."));
    table.add(
        "day",
        "keep daylight outdoors, or stop",
        (world, _) -> toggle(world, OptionId.ALWAYS_DAYLIGHT_OUTDOORS, "Constant daylight"));
    table.topic("interface");
    table.add(
        "lockui",
        "lock or unlock the panels' places",
        (world, _) -> toggle(world, OptionId.LOCK_UI, "The lock on the panels"));
  }

  private static void registerDeath(ChatCommandTable table) {
    table.topic("death");
    table.send(
        "lifestone|lif|ls", "recall to your lifestone", new RecallRequest.RecallToLifestone());
    table.send(
        "marketplace|mar|mp", "recall to the marketplace", new RecallRequest.RecallToMarketplace());
    table.sendConfirmed("die", "kill your character", new PersonalRequest.Die());
    table.add("corpse|cor", "show where you last died outdoors", (world, _) -> corpse(world));
    table.sendName(
        "permit add NAME", "let someone loot your corpse", PersonalRequest.PermitLooting::new);
    table.sendName("permit NAME", "the same", PersonalRequest.PermitLooting::new);
    table.sendName("permit remove NAME", "take that back", PersonalRequest.ForbidLooting::new);
    table.sendName("forbid NAME", "the same", PersonalRequest.ForbidLooting::new);
    table.add("consent on", "let others permit you to loot their corpses", (_, _) -> consent(true));
    table.add("consent off", "refuse such permissions", (_, _) -> consent(false));
    table.send(
        "consent who",
        "list whose corpses you may loot",
        new PersonalRequest.ListLootingConsents());
    table.sendName(
        "consent remove NAME", "give one permission up", PersonalRequest.DropLootingConsent::new);
    table.send("consent clear", "give them all up", new PersonalRequest.ClearLootingConsents());
    table.add(
        "pklite|pkl",
        "fight other PK Lite players with nothing to lose, until you die or log off",
        (world, _) ->
            sendIf(
                !has(world, ObjectFlag.PLAYER_KILLER | ObjectFlag.PK_LITE_STATUS),
                new PersonalRequest.BecomePlayerKillerLite(),
                "You are a player killer already."));
    table.add(
        "pkarena|pka",
        "recall to the player killers' arena",
        (world, _) ->
            sendIf(
                has(world, ObjectFlag.PLAYER_KILLER),
                new RecallRequest.RecallToArena(),
                "That arena is only for player killers."));
    table.add(
        "pklarena|pla",
        "recall to the PK Lite arena",
        (world, _) ->
            sendIf(
                has(world, ObjectFlag.PK_LITE_STATUS),
                new RecallRequest.RecallToLiteArena(),
                "That arena is only for PK Lite players. See /help pklite."));
  }

  private static boolean has(World world, int flags) {
    WeenieDescription self = world.possessions().describe(world.player());
    return self != null && (self.objectFlags() & flags) != 0;
  }

  private static ChatAction sendIf(boolean allowed, Message message, String otherwise) {
    return allowed ? ChatAction.send(message) : new ChatAction.Refuse(otherwise);
  }

  private static ChatAction consent(boolean on) {
    return ChatAction.setOption(OptionId.ACCEPT_CORPSE_LOOTING_PERMISSIONS, on)
        .noting("You now " + (on ? "accept" : "refuse") + " permission to loot others' corpses.");
  }

  private static ChatAction toggle(World world, int option, String name) {
    boolean on = !world.character().has(option);
    return ChatAction.setOption(option, on).noting(name + " is " + (on ? "on." : "off."));
  }

  private static ChatAction corpse(World world) {
    Position at = world.character().properties().position(PositionProperty.LAST_OUTSIDE_DEATH);
    MapCoordinates place = at == null ? null : MapCoordinates.of(at.cell());
    return new ChatAction.Show(
        place == null
            ? "There is no record of your dying outdoors."
            : "You last died outdoors at " + place + ".");
  }

  private static ChatAction location(World world) {
    Position at = world.positions().positionOf(world.player());
    if (at == null) {
      return new ChatAction.Show("You are nowhere yet.");
    }
    String frame =
        String.format(
            Locale.ROOT,
            "%s [%.6f %.6f %.6f] %.6f %.6f %.6f %.6f",
            Hex.of(at.cell()),
            at.origin().x(),
            at.origin().y(),
            at.origin().z(),
            at.rotation().w(),
            at.rotation().x(),
            at.rotation().y(),
            at.rotation().z());
    MapCoordinates place = MapCoordinates.of(at.cell());
    return new ChatAction.Show(place != null ? frame + " (" + place + ")" : frame);
  }
}
