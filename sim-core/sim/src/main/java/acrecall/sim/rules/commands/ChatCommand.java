package acrecall.sim.rules.commands;

import acrecall.sim.World;
import java.util.List;
import java.util.stream.Collectors;

/**
 * One form of a typed command.
 *
 * @param words the verb and its subcommands, each with its aliases
 * @param arguments as the help shows them: empty for none, and in brackets if they may be left out
 */
record ChatCommand(
    String topic, List<List<String>> words, String arguments, String help, Handler handler) {
  /** The arguments are stripped of outer spaces. */
  interface Handler {
    ChatAction parse(World world, String arguments);
  }

  /** How many of the typed words, from the first, are this command's. */
  int matchLength(List<String> typed) {
    int length = 0;
    while (length < Math.min(words.size(), typed.size())
        && words.get(length).contains(typed.get(length))) {
      length++;
    }
    return length;
  }

  boolean accepts(String typed) {
    return arguments.startsWith("[") || arguments.isEmpty() == typed.isEmpty();
  }

  String usage() {
    return (words.stream().map(List::getFirst).collect(Collectors.joining(" ", "/", " "))
            + arguments)
        .strip();
  }

  /** Such as {@code /lifestone (lif, ls): recall to your lifestone}. */
  String helpLine() {
    List<String> aliases = words.getLast().stream().skip(1).toList();
    return usage()
        + (aliases.isEmpty() ? "" : " (" + String.join(", ", aliases) + ")")
        + ": "
        + help;
  }
}
