package acrecall.scrub;

import static acrecall.scrub.SecretMatcher.lower;
import static java.util.Objects.requireNonNull;

import acrecall.codec.Bytes;
import acrecall.codec.TracingReader;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Puts filler of equal length in the place of secrets. A name gets the same filler wherever it
 * stands, so people can still be told apart.
 */
final class FillerText {
  static final char LETTER = 'x';

  private static final String CONSONANTS = "bdfgklmnprstvz";
  private static final String VOWELS = "aeiou";

  /**
   * A shorter name is replaced only as a word by itself, and a shorter line only where it is the
   * whole text.
   */
  private static final int DISTINCTIVE_NAME = 4;

  private static final int DISTINCTIVE_LINE = 8;
  private static final int TRIES = 100;

  private final SecretCollector secrets;

  /** By the names and the typed lines in lower case. */
  private final Map<String, String> fillers = new HashMap<>();

  /** By the words of the server's texts that may be names, in lower case. */
  private final Map<String, String> mentions = new HashMap<>();

  private final SecretMatcher matcher;
  private final Set<String> taken = new HashSet<>();

  /** The filler depends on a name's length and its turn, and says nothing of its letters. */
  private final Random random = new Random(1);

  FillerText(SecretCollector secrets) {
    this.secrets = secrets;
    secrets.typed.stream()
        .filter(line -> line.length() >= DISTINCTIVE_LINE && !blank(line).equals(line))
        .forEach(line -> fillers.put(lower(line), blank(line)));
    List<String> names = secrets.names.stream().map(SecretMatcher::lower).distinct().toList();
    taken.addAll(names);
    names.forEach(name -> fillers.put(name, unusedWord(name.length())));
    matcher = new SecretMatcher(fillers.keySet(), secret -> secret.length() < DISTINCTIVE_NAME);
  }

  /** All that is replaced wherever it stands, in lower case. */
  Set<String> sought() {
    return fillers.keySet();
  }

  private String unusedWord(int length) {
    String word = pronounceable(length);
    for (int tries = 0; !taken.add(word) && tries < TRIES; tries++) {
      word = pronounceable(length);
    }
    return word;
  }

  private String pronounceable(int length) {
    StringBuilder word = new StringBuilder();
    for (int i = 0; i < length; i++) {
      String letters = i % 2 == 0 ? CONSONANTS : VOWELS;
      word.append(letters.charAt(random.nextInt(letters.length())));
    }
    return word.toString();
  }

  /** A command for the server is still seen to be one. */
  static String blank(String text) {
    String sign = text.startsWith("@") ? "@" : "";
    return sign + String.valueOf(LETTER).repeat(text.length() - sign.length());
  }

  /** A line of chat, or a field's text, as the player typed it. */
  String ofTyped(String text) {
    String line = text.strip();
    int start = text.indexOf(line);
    StringBuilder filler = new StringBuilder(secrets.chatLines.blank(line));
    String pose = secrets.poseIn(line);
    Matcher withSpaces = Pattern.compile(" *" + Pattern.quote(pose) + " *").matcher(line);
    if (!pose.isEmpty() && withSpaces.find()) {
      filler.replace(withSpaces.start(), withSpaces.end(), withSpaces.group());
    }
    return text.substring(0, start) + filler + text.substring(start + line.length());
  }

  String of(String text) {
    if (secrets.writings.contains(text) && !secrets.names.contains(text)) {
      return blank(text);
    }
    String lower = lower(text);
    StringBuilder out = new StringBuilder(text);
    if (secrets.serverTexts.contains(text)) {
      for (Matcher word = NameHeuristics.WORD.matcher(text); word.find(); ) {
        if (secrets.nameHeuristics.mayBeAName(word.group())) {
          String name = lower(word.group());
          replace(
              out,
              text,
              word.start(),
              mentions.computeIfAbsent(name, _ -> unusedWord(name.length())));
        }
      }
    }
    for (int at = 0; at < text.length(); at++) {
      String secret = matcher.at(lower, at);
      if (secret != null) {
        replace(out, text, at, requireNonNull(fillers.get(secret)));
        at += secret.length() - 1;
      }
    }
    return out.toString();
  }

  private static void replace(StringBuilder out, String text, int at, String filler) {
    out.replace(at, at + filler.length(), filler);
    if (Character.isUpperCase(text.charAt(at))) {
      out.setCharAt(at, Character.toUpperCase(filler.charAt(0)));
    }
  }

  /** The bytes that a reader has read, with each text replaced. */
  Bytes in(Bytes bytes, TracingReader read) {
    return replaceTexts(bytes, read, this::of);
  }

  static Bytes replaceTexts(Bytes bytes, TracingReader read, UnaryOperator<String> replacement) {
    byte[] out = bytes.toArray();
    for (TracingReader.Text text : read.texts()) {
      String filler = replacement.apply(text.value());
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
