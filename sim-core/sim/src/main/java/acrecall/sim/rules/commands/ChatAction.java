package acrecall.sim.rules.commands;

import acrecall.protocol.message.Message;
import acrecall.protocol.options.OptionChange;
import acrecall.sim.event.Command;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** What a typed line asks for. */
public sealed interface ChatAction {
  /** Sends the messages, and shows the note unless it is empty. */
  record Send(List<Message> messages, String note) implements ChatAction {
    Send noting(String text) {
      return new Send(messages, text);
    }
  }

  /** Speech, which may hold a pose. */
  record Speak(String text) implements ChatAction {
    private static final Pattern MARKED = Pattern.compile("\\*[^*]+\\*|<[^<>]+>");

    /** What stands between stars or angle brackets, with those. A server's command has none. */
    public List<MatchResult> possiblePoses() {
      return text.startsWith("@") ? List.of() : MARKED.matcher(text).results().toList();
    }
  }

  /** For the game's window, which finds it by parsing the line too. */
  record ForWindow(WindowAction action, String argument) implements ChatAction {}

  /** Executes a command, and then shows the note unless it is empty or the command was refused. */
  record Execute(Command.Play command, String note) implements ChatAction {}

  record Show(String text) implements ChatAction {}

  record Refuse(String why) implements ChatAction {}

  static Send send(Message... messages) {
    return new Send(List.of(messages), "");
  }

  /** Sets a character's option, by {@link OptionId}. */
  static Send setOption(int option, boolean on) {
    return send(new OptionChange.SetOption(option, on));
  }
}
