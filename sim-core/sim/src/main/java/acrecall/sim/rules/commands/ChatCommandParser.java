package acrecall.sim.rules.commands;

import acrecall.protocol.chat.ChatRequest;
import acrecall.protocol.chat.Say;
import acrecall.sim.World;
import acrecall.sim.chat.AsciiTransliterator;
import acrecall.sim.chat.Chat;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Parses a typed line as speech, a client command or a server command. As in retail, a slash and an
 * at sign are the same.
 */
public final class ChatCommandParser {
  private ChatCommandParser() {}

  /** What a line asks of the game's window, or null. */
  public static ChatAction.@Nullable ForWindow forWindow(World world, String line) {
    String plain = line.length() > Chat.MAX_LINE_CHARS ? "" : AsciiTransliterator.nearest(line);
    return !plain.isBlank() && parse(world, plain) instanceof ChatAction.ForWindow action
        ? action
        : null;
  }

  /** The line is ASCII, and not blank. */
  public static ChatAction parse(World world, String typed) {
    String line = typed.strip();
    if (line.matches("[:;] ?[A-Za-z]{2}.*")) {
      return ChatAction.send(new ChatRequest.Emote(line.substring(1).strip()));
    }
    if (line.startsWith("@@")) {
      return ChatAction.send(new Say(line.substring(1)));
    }
    return line.startsWith("/") || line.startsWith("@")
        ? command(world, line.substring(1))
        : new ChatAction.Speak(typed);
  }

  /**
   * The forms that match the most words decide, so a subcommand that lacks something is never taken
   * as text.
   */
  private static ChatAction command(World world, String line) {
    List<String> words =
        List.of(line.toLowerCase(Locale.ROOT).replaceFirst("^(\\w+),+", "$1").split(" +", -1));
    if (world.chat().isClaimed(words.getFirst())) {
      return ChatAction.send();
    }
    if (List.of("", "?", "help").contains(words.getFirst())) {
      return ChatHelp.about(argumentsOf(line, 1));
    }
    int length =
        ChatCommandTable.ALL.stream()
            .mapToInt(command -> command.matchLength(words))
            .max()
            .orElse(0);
    if (length == 0) {
      return ChatAction.send(new Say("@" + line));
    }
    String arguments = argumentsOf(line, length);
    List<ChatCommand> nearest =
        ChatCommandTable.ALL.stream()
            .filter(command -> command.matchLength(words) == length)
            .toList();
    return nearest.stream()
        .filter(command -> command.words().size() == length && command.accepts(arguments))
        .findFirst()
        .map(command -> command.handler().parse(world, arguments))
        .orElseGet(() -> new ChatAction.Refuse(ChatHelp.usage(nearest)));
  }

  private static String argumentsOf(String line, int words) {
    String[] parts = line.split(" +", words + 1);
    return parts.length > words ? parts[words].strip() : "";
  }
}
