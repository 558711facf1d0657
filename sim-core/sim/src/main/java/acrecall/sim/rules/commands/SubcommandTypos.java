package acrecall.sim.rules.commands;

import acrecall.codec.SpellingSuggestions;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** Keeps a mistyped subcommand from being sent as text, where a verb takes both. */
final class SubcommandTypos {
  /** A shorter word, such as "on", is one edit away from too many others. */
  private static final int MIN_LETTERS = 3;

  private SubcommandTypos() {}

  /** Wraps the handler of a verb's text. The explicit form is the one that takes any text. */
  static ChatCommand.Handler guard(String verb, String explicitForm, ChatCommand.Handler handler) {
    return (world, text) ->
        meant(verb, text.split(" ", 2)[0].toLowerCase(Locale.ROOT))
            .<ChatAction>map(
                form ->
                    new ChatAction.Refuse(
                        "Nothing was sent. Did you mean /"
                            + form
                            + "? If that was text, type /"
                            + explicitForm
                            + " TEXT."))
            .orElseGet(() -> handler.parse(world, text));
  }

  /** The subcommand that the word misspells, or the nested one that it names. */
  private static Optional<String> meant(String verb, String typed) {
    return ChatCommandTable.ALL.stream()
        .map(command -> command.words().stream().map(List::getFirst).toList())
        .filter(words -> words.getFirst().equals(verb))
        .flatMap(words -> IntStream.rangeClosed(2, words.size()).mapToObj(n -> words.subList(0, n)))
        .filter(words -> words.getLast().length() >= MIN_LETTERS)
        .filter(
            words ->
                words.size() == 2
                    ? isMisspelling(typed, words.getLast())
                    : typed.equals(words.getLast()))
        .map(words -> String.join(" ", words))
        .findFirst();
  }

  /** One letter is wrong, missing or extra, or two have changed places. */
  private static boolean isMisspelling(String typed, String word) {
    int edits = SpellingSuggestions.edits(typed, word);
    return edits <= 1
        || (edits == 2
            && Arrays.equals(typed.chars().sorted().toArray(), word.chars().sorted().toArray()));
  }
}
