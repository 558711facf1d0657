package acrecall.protocol.password;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Recognises the server commands that take a password. ACE has {@code passwd}, {@code
 * accountcreate} and {@code set-accountpassword}, takes them in any letter case, and also after
 * {@code sudo}. All that follows the command's name is secret.
 */
public final class PasswordCommands {
  /** Stands for each secret character in what is recorded. */
  public static final char MASK = '?';

  /**
   * A name that ACE would not know, such as {@code @password}, is still followed by one. A new name
   * must also pass {@code PasswordFilter.mayNameACommand}, and be listed in that class's test.
   */
  private static final String COMMAND =
      "[/@][/@\\h]{0,8}(?:sudo\\h+)?\"?[\\w-]{0,24}(?:pas+w(?:or)?d|accountcreate)[\\w-]{0,24}\"?";

  /** The player may have forgotten the at sign. */
  private static final String BARE_NAME = "passwd|accountcreate|set-accountpassword";

  /** The command may have been typed into a reply or on a channel, where it is only text. */
  private static final String OTHER_VERB = "[/@][\\w-]{1,16},?\\h+";

  private static final String TELL =
      "[/@](?:tell|t|send|whisper|w)\\h+(?:[^,\\p{Cntrl}]{1,64},\\h*|[^\\s\\p{Cntrl}]{1,64}\\h+)";

  private static final String ECHO_OF_TELL = "You tell [^,\\p{Cntrl}]{1,64}, \"";

  private static final String ALOUD = "(?:[/@](?:s|say)\\h+)?(?:" + COMMAND + "|" + BARE_NAME + ")";

  private static final String MISDIRECTED =
      "(?:" + OTHER_VERB + "|" + TELL + "|" + ECHO_OF_TELL + ")" + COMMAND;

  static final Pattern PREFIX =
      Pattern.compile("(?i)[\\s\\h]*(?:" + ALOUD + "|" + MISDIRECTED + ")[\\s\\h]");

  private static final Pattern ANYWHERE =
      Pattern.compile("(?i)(?:" + COMMAND + "|" + BARE_NAME + ")[\\s\\h]");

  private PasswordCommands() {}

  /** Where the secret part of a line begins, or -1 if the line is no such command. */
  public static int secretStart(CharSequence line) {
    Matcher prefix = PREFIX.matcher(line);
    return prefix.lookingAt() ? prefix.end() : -1;
  }

  /** As {@link #secretStart}, for a run of key presses in which a line may begin anywhere. */
  public static int findSecretStart(CharSequence typed) {
    Matcher prefix = ANYWHERE.matcher(typed);
    return prefix.find() ? prefix.end() : -1;
  }

  /** The line with its secret part masked, at the same length; any other line as it is. */
  public static String mask(String line) {
    return maskFrom(line, secretStart(line));
  }

  /** As {@link #mask}, for a line that may quote such a command, as the echo of a tell does. */
  public static String maskAnywhere(String line) {
    return maskFrom(line, findSecretStart(line));
  }

  private static String maskFrom(String line, int start) {
    return start < 0
        ? line
        : line.substring(0, start) + String.valueOf(MASK).repeat(line.length() - start);
  }
}
