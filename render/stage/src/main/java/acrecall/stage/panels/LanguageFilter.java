package acrecall.stage.panels;

import acrecall.content.records.rules.TabooTable;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Replaces each word that the data files' table of taboo words matches with four stars. */
final class LanguageFilter {
  private static final int CHAT_AUDIENCE = 1;
  private static final Pattern WORD = Pattern.compile("[^\\s\"]+");

  private final @Nullable Pattern taboo;

  LanguageFilter(@Nullable TabooTable table) {
    TabooTable.Words words = table == null ? null : table.audiences().get(CHAT_AUDIENCE);
    List<String> patterns = words == null ? List.of() : words.patterns();
    taboo =
        patterns.isEmpty()
            ? null
            : Pattern.compile(
                patterns.stream().map(LanguageFilter::regexOf).collect(Collectors.joining("|")),
                Pattern.CASE_INSENSITIVE);
  }

  String apply(String text) {
    Pattern refused = taboo;
    return refused == null
        ? text
        : WORD.matcher(text)
            .replaceAll(word -> refused.matcher(word.group()).matches() ? "****" : "$0");
  }

  /**
   * Each part but the last is taken at its first place, so that a long word cannot make the match
   * slow.
   */
  private static String regexOf(String pattern) {
    List<String> parts = Arrays.stream(pattern.split("\\*", -1)).map(Pattern::quote).toList();
    return parts.size() == 1
        ? parts.getFirst()
        : parts.getFirst()
            + parts.subList(1, parts.size() - 1).stream()
                .map(part -> "(?>.*?" + part + ")")
                .collect(Collectors.joining())
            + ".*"
            + parts.getLast();
  }
}
