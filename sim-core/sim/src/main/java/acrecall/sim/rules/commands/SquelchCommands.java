package acrecall.sim.rules.commands;

import acrecall.protocol.chat.SquelchMessage;
import acrecall.protocol.chat.TextType;
import acrecall.protocol.message.Message;
import acrecall.sim.World;
import acrecall.sim.chat.Chat;
import acrecall.sim.chat.MessageText;
import acrecall.sim.social.Permissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The typed commands that stop the server from sending a player's lines, or all lines of a type.
 */
final class SquelchCommands {
  private record Type(String name, int id) {}

  /** The server lets no other be squelched. */
  private static final List<Type> TYPES =
      List.of(
          new Type("speech", TextType.SPEECH),
          new Type("tell", TextType.TELL),
          new Type("combat", TextType.COMBAT),
          new Type("magic", TextType.MAGIC),
          new Type("emote", TextType.EMOTE),
          new Type("appraisal", TextType.APPRAISAL),
          new Type("spellcasting", TextType.SPELLCASTING),
          new Type("allegiance", TextType.ALLEGIANCE),
          new Type("fellowship", TextType.FELLOWSHIP),
          new Type("combat_enemy", TextType.COMBAT_ENEMY),
          new Type("combat_self", TextType.COMBAT_SELF),
          new Type("recall", TextType.RECALL),
          new Type("craft", TextType.CRAFT),
          new Type("salvaging", TextType.SALVAGING));

  private static final ChatAction UNKNOWN_TYPE =
      new ChatAction.Refuse("That is no type of message. /messagetypes lists them.");

  private SquelchCommands() {}

  static void register(ChatCommandTable table) {
    table.topic("squelch");
    table.add(
        "squelch [-account] [-TYPE] [NAME|-reply]",
        "stop hearing a character, or their account; alone, list the squelches",
        (world, text) -> squelch(world, text, true));
    table.add(
        "unsquelch [-account] [-TYPE] [NAME|-reply]",
        "hear them again",
        (world, text) -> squelch(world, text, false));
    table.topic("text");
    table.add(
        "filter [-TYPE]",
        "stop all messages of a type; alone, list the filters",
        (world, text) -> filter(world, text, true));
    table.add("unfilter [-TYPE]", "get them again", (world, text) -> filter(world, text, false));
    table.add(
        "messagetypes|message_types|msgtypes|msg_types",
        "list the types for /squelch and /filter",
        (_, _) ->
            new ChatAction.Show(
                MessageText.list(
                    "Types of message",
                    Stream.concat(Stream.of("all"), namesOf(-1).stream()).toList())));
  }

  private static ChatAction squelch(World world, String text, boolean on) {
    if (text.isEmpty()) {
      return new ChatAction.Show(
          MessageText.list(
              "Squelched",
              world.permissions().squelches().stream().map(SquelchCommands::describe).toList()));
    }
    List<String> flags =
        new ArrayList<>(
            words(text)
                .filter(word -> word.startsWith("-"))
                .map(word -> word.toLowerCase(Locale.ROOT))
                .toList());
    boolean account = flags.remove("-account");
    boolean reply = flags.remove("-reply");
    String name =
        ChatCommandTable.nameOf(
            reply
                ? world
                    .chat()
                    .lastSpeaker(
                        line ->
                            line.medium() == Chat.Medium.TELL
                                && line.speaker() == world.chat().lastTeller())
                : words(text)
                    .filter(word -> !word.startsWith("-"))
                    .collect(Collectors.joining(" ")));
    if (name.isEmpty()) {
      return new ChatAction.Refuse(reply ? "No one has sent you a tell." : "Name the character.");
    }
    // The message for an account has no type.
    return forTypes(
        flags.isEmpty() || account ? List.of("all") : flags,
        type ->
            account
                ? new SquelchMessage.SquelchAccount(on, name)
                : new SquelchMessage.SquelchCharacter(on, 0, name, type));
  }

  private static ChatAction filter(World world, String text, boolean on) {
    return text.isEmpty()
        ? new ChatAction.Show(
            MessageText.list("Filtered", namesOf(world.permissions().filteredTypes())))
        : forTypes(words(text).toList(), type -> new SquelchMessage.SquelchEveryone(on, type));
  }

  private static ChatAction forTypes(List<String> flags, IntFunction<Message> message) {
    List<Integer> types = flags.stream().map(SquelchCommands::typeOf).distinct().toList();
    return types.contains(-1)
        ? UNKNOWN_TYPE
        : new ChatAction.Send(types.stream().map(message::apply).toList(), "");
  }

  /** -1 if there is none. */
  private static int typeOf(String flag) {
    String name =
        flag.toLowerCase(Locale.ROOT).replaceFirst("^-", "").replace("assessment", "appraisal");
    return name.equals("all")
        ? TextType.ALL_CHANNELS
        : TYPES.stream()
            .filter(type -> type.name.equals(name))
            .mapToInt(Type::id)
            .findFirst()
            .orElse(-1);
  }

  private static Stream<String> words(String text) {
    return Stream.of(text.split(" +"));
  }

  private static List<String> namesOf(int mask) {
    return TYPES.stream().filter(type -> (mask >>> type.id & 1) != 0).map(Type::name).toList();
  }

  private static String describe(Permissions.Squelched squelched) {
    List<String> types = namesOf(squelched.types());
    return squelched.name()
        + (squelched.wholeAccount()
            ? " (account)"
            : types.size() == TYPES.size() ? "" : " (" + String.join(" ", types) + ")");
  }
}
