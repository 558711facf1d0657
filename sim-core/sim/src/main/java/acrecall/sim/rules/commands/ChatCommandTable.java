package acrecall.sim.rules.commands;

import acrecall.protocol.message.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Every typed command. A form is written as its words and then its arguments, as in {@code
 * house|hou guest add NAME}.
 */
final class ChatCommandTable {
  static final List<ChatCommand> ALL = new ChatCommandTable().build();

  private final List<ChatCommand> commands = new ArrayList<>();
  private String topic = "";

  private ChatCommandTable() {}

  private List<ChatCommand> build() {
    AllegianceCommands.register(this);
    ChannelCommands.register(this);
    SpeechCommands.register(this);
    CharacterCommands.register(this);
    ComponentCommands.register(this);
    FriendCommands.register(this);
    HouseCommands.register(this);
    InventoryCommands.register(this);
    SquelchCommands.register(this);
    WindowCommands.register(this);
    return List.copyOf(commands);
  }

  /** The commands that follow are listed by {@code /help} under this name. */
  void topic(String name) {
    topic = name;
  }

  void add(String form, String help, ChatCommand.Handler handler) {
    String words = form.replaceFirst(" [A-Z\\[].*", "");
    commands.add(
        new ChatCommand(
            topic,
            Stream.of(words.split(" ")).map(word -> List.of(word.split("\\|"))).toList(),
            form.substring(words.length()).strip(),
            help,
            handler));
  }

  void send(String form, String help, Message message) {
    add(form, help, (_, _) -> ChatAction.send(message));
  }

  void sendText(String form, String help, Function<String, Message> message) {
    add(form, help, (_, text) -> ChatAction.send(message.apply(text)));
  }

  void sendName(String form, String help, Function<String, Message> message) {
    sendText(form, help, name -> message.apply(nameOf(name)));
  }

  /** For what cannot be undone, which is sent only when the form is followed by "yes". */
  void sendConfirmed(String form, String help, Message message) {
    String typed = "/" + form.replaceAll("\\|\\S+", "");
    add(
        form + " [yes]",
        help,
        (_, answer) ->
            answer.equalsIgnoreCase("yes")
                ? ChatAction.send(message)
                : new ChatAction.Refuse(
                    "That cannot be undone. If you mean it, type: " + typed + " yes"));
  }

  /** The plus sign that marks a staff member is no part of the name. */
  static String nameOf(String typed) {
    return typed.strip().replaceFirst("^\\++", "");
  }
}
