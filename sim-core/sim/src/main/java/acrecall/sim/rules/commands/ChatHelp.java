package acrecall.sim.rules.commands;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** The text of {@code /help}, made from the table of commands. */
final class ChatHelp {
  private static final int MAX_FORMS_IN_A_REFUSAL = 8;

  private ChatHelp() {}

  /** About a topic or a command, or with an empty subject the list of topics. */
  static ChatAction about(String typed) {
    String subject = typed.toLowerCase(Locale.ROOT).replaceFirst("^[/@]+", "");
    if (List.of("", "?", "help").contains(subject)) {
      return new ChatAction.Show(
          ChatCommandTable.ALL.stream()
                  .map(ChatCommand::topic)
                  .distinct()
                  .sorted()
                  .collect(
                      Collectors.joining(
                          ", ", "Type /help and a command, or one of these topics: ", ".\n"))
              + "/help commands lists every command. / and @ are the same.\n"
              + "Any other command goes to the server, as does all that follows @@.");
    }
    if (subject.equals("commands")) {
      return new ChatAction.Show(
          ChatCommandTable.ALL.stream()
              .map(command -> "/" + command.words().getFirst().getFirst())
              .distinct()
              .sorted()
              .collect(Collectors.joining(" ")));
    }
    List<String> words = List.of(subject.split(" +"));
    List<String> lines =
        ChatCommandTable.ALL.stream()
            .filter(
                command ->
                    command.topic().equals(subject) || command.matchLength(words) == words.size())
            .map(ChatCommand::helpLine)
            .toList();
    return lines.isEmpty()
        ? new ChatAction.Refuse(
            "There is no help on that. /help lists the topics, and /acehelp the server's.")
        : new ChatAction.Show(String.join("\n", lines));
  }

  /** For a line that begins like these commands and fits none. */
  static String usage(List<ChatCommand> nearest) {
    return nearest.size() > MAX_FORMS_IN_A_REFUSAL
        ? "That is not a whole command. See /help "
            + nearest.getFirst().words().getFirst().getFirst()
            + "."
        : nearest.stream()
            .map(ChatCommand::usage)
            .collect(Collectors.joining(" or ", "Write it as: ", ""));
  }
}
