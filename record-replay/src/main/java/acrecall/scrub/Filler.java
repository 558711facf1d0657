package acrecall.scrub;

import static java.util.Objects.requireNonNull;

import acrecall.codec.Bytes;
import acrecall.codec.TracingReader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Puts filler of equal length in the place of secrets. A name gets the same filler wherever it
 * stands, so people can still be told apart.
 */
final class Filler {
  private static final String CONSONANTS = "bdfgklmnprstvz";
  private static final String VOWELS = "aeiou";

  /**
   * A shorter name is replaced only as a word by itself, and a shorter line only where it is the
   * whole text.
   */
  private static final int DISTINCTIVE_NAME = 4;

  private static final int DISTINCTIVE_LINE = 8;
  private static final int TRIES = 100;
  private static final Pattern COMMAND = Pattern.compile("[/@][a-zA-Z]{1,12}( |$)");

  private final Secrets secrets;

  /** By their first character in lower case, the longest first. */
  private final Map<String, List<String>> sought = new HashMap<>();

  private final Map<String, String> fillers = new HashMap<>();

  Filler(Secrets secrets) {
    this.secrets = secrets;
    secrets.typed.stream()
        .filter(line -> line.length() >= DISTINCTIVE_LINE)
        .forEach(line -> fillers.put(lower(line), blank(line)));
    Set<String> taken =
        secrets.names.stream().map(Filler::lower).collect(Collectors.toCollection(HashSet::new));
    // The filler depends on a name's length and its turn, and says nothing of its letters.
    Random random = new Random(1);
    for (String name : secrets.names.stream().map(Filler::lower).distinct().toList()) {
      String filler = pronounceable(name.length(), random);
      for (int tries = 0; !taken.add(filler) && tries < TRIES; tries++) {
        filler = pronounceable(name.length(), random);
      }
      fillers.put(name, filler);
    }
    fillers.keySet().stream()
        .sorted(Comparator.comparingInt(String::length).reversed())
        .forEach(
            text -> sought.computeIfAbsent(text.substring(0, 1), _ -> new ArrayList<>()).add(text));
  }

  private static String pronounceable(int length, Random random) {
    StringBuilder word = new StringBuilder();
    for (int i = 0; i < length; i++) {
      String letters = i % 2 == 0 ? CONSONANTS : VOWELS;
      word.append(letters.charAt(random.nextInt(letters.length())));
    }
    return word.toString();
  }

  /** A character at a time, so that the length stays. */
  private static String lower(String text) {
    char[] chars = text.toCharArray();
    for (int i = 0; i < chars.length; i++) {
      chars[i] = Character.toLowerCase(chars[i]);
    }
    return new String(chars);
  }

  /** A chat command keeps its word and its commas, so that it replays as that command. */
  private static String blank(String text) {
    Matcher command = COMMAND.matcher(text);
    int kept = command.lookingAt() ? command.end() : 0;
    StringBuilder blank = new StringBuilder(text.substring(0, kept));
    text.chars().skip(kept).forEach(c -> blank.append(kept > 0 && c == ',' ? ',' : 'x'));
    return blank.toString();
  }

  String of(String text) {
    if (secrets.writings.contains(text) && !secrets.names.contains(text)) {
      return blank(text);
    }
    String lower = lower(text);
    StringBuilder out = new StringBuilder(text);
    for (int at = 0; at < text.length(); at++) {
      for (String secret : sought.getOrDefault(lower.substring(at, at + 1), List.of())) {
        int end = at + secret.length();
        if (lower.startsWith(secret, at)
            && (secret.length() >= DISTINCTIVE_NAME
                || !(isLetter(text, at - 1) || isLetter(text, end)))) {
          out.replace(at, end, requireNonNull(fillers.get(secret)));
          out.setCharAt(
              at,
              Character.isUpperCase(text.charAt(at))
                  ? Character.toUpperCase(out.charAt(at))
                  : out.charAt(at));
          at = end - 1;
          break;
        }
      }
    }
    return out.toString();
  }

  private static boolean isLetter(String text, int at) {
    return at >= 0 && at < text.length() && Character.isLetter(text.charAt(at));
  }

  /** The bytes that a reader has read, with each text replaced. */
  Bytes in(Bytes bytes, TracingReader read) {
    byte[] out = bytes.toArray();
    for (TracingReader.Text text : read.texts()) {
      String filler = of(text.value());
      int width = text.wide() ? 2 : 1;
      for (int i = 0; i < filler.length(); i++) {
        if (filler.charAt(i) != text.value().charAt(i)) {
          out[text.from() + i * width + width - 1] = 0;
          out[text.from() + i * width] = (byte) filler.charAt(i);
        }
      }
    }
    return Bytes.wrap(out);
  }
}
