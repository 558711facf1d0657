package acrecall.cli;

import acrecall.codec.BadInputException;
import acrecall.codec.SpellingSuggestions;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.OverwrittenOptionException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/**
 * Formats command-line errors. Picocli's own messages quote the arguments, and a misplaced one may
 * be a password, so an argument is identified by its position or by the name that it is a
 * misspelling of.
 */
final class UsageErrors {
  private static final int MAX_TYPOS = 2;

  /** An option with no value run into it. */
  private static final Pattern OPTION_ALONE = Pattern.compile("-[a-zA-Z]|--(?!pas|acc)[a-z-]+");

  private UsageErrors() {}

  static String explain(ParameterException usage, List<String> args) {
    CommandSpec command = usage.getCommandLine().getCommandSpec();
    boolean takesPassword = takesPassword(command);
    if (usage.getCause() instanceof BadInputException bad && !takesPassword) {
      return String.valueOf(bad.getMessage());
    }
    String message = String.valueOf(usage.getMessage());
    if (usage instanceof UnmatchedArgumentException unmatched) {
      message = unmatched(unmatched.getUnmatched().getFirst(), command, args);
    } else if (usage instanceof MissingParameterException) {
      message = message.replaceFirst("(?s) but found .*", "");
    } else if (takesPassword && !(usage instanceof OverwrittenOptionException)) {
      message = invalidValue(usage.getArgSpec());
    }
    return message
        + (message.endsWith(".") ? "" : ".")
        + " See '"
        + command.qualifiedName()
        + " --help'.";
  }

  private static String invalidValue(@Nullable ArgSpec argument) {
    if (argument == null) {
      return "An option has a value that it does not take";
    }
    String name =
        argument instanceof OptionSpec option ? option.longestName() : argument.paramLabel();
    return "The value of "
        + name
        + " is not "
        + (argument.typeInfo().isEnum()
            ? "one of "
                + String.join(", ", argument.typeInfo().getEnumConstantNames())
                    .toLowerCase(Locale.ROOT)
            : "a valid " + argument.paramLabel());
  }

  private static String unmatched(String argument, CommandSpec command, List<String> args) {
    int place = args.lastIndexOf(argument) + 1;
    String position = place == 0 ? "An argument" : "Argument " + place;
    if (argument.startsWith("-")) {
      return unknownOption(argument.split("=", 2)[0], command)
              .orElse(position + " is an unknown option")
          + (command.subcommands().isEmpty() ? "" : "; name a command before its options");
    }
    if (command.subcommands().isEmpty()) {
      return position
          + (takesPassword(command) ? "" : ", '" + argument + "',")
          + " is one too many; a value with spaces needs quotes";
    }
    return misspelt(argument, command.subcommands().keySet())
        .map(words -> "There is no command " + words)
        .orElse(
            position
                + " is none of the commands "
                + String.join(", ", command.subcommands().keySet()));
  }

  private static Optional<String> unknownOption(String name, CommandSpec command) {
    List<String> known =
        command.optionsMap().keySet().stream().filter(option -> option.startsWith("--")).toList();
    return (name.startsWith("--") ? misspelt(name, known) : Optional.<String>empty())
        .or(() -> Optional.of("'" + name + "'").filter(_ -> OPTION_ALONE.matcher(name).matches()))
        .map(words -> "Unknown option " + words);
  }

  private static boolean takesPassword(CommandSpec command) {
    return command.findOption("--account") != null;
  }

  private static Optional<String> misspelt(String word, Collection<String> names) {
    return SpellingSuggestions.of(word, names, 1).stream()
        .filter(name -> SpellingSuggestions.edits(word, name) <= MAX_TYPOS)
        .map(name -> "'" + word + "' (did you mean " + name + "?)")
        .findFirst();
  }
}
