package acrecall.client.settings;

import acrecall.codec.BadInputException;
import acrecall.codec.Windows1252;
import acrecall.files.TextFiles;
import acrecall.platform.OperatingSystem;
import acrecall.platform.WindowsAccounts;
import acrecall.recording.IoErrors;
import acrecall.text.SafeText;
import java.io.Console;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.AclEntry;
import java.nio.file.attribute.AclEntryPermission;
import java.nio.file.attribute.AclEntryType;
import java.nio.file.attribute.AclFileAttributeView;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Gets a password from a file, the environment or a prompt. No error ever quotes one. */
public final class PasswordSource {
  public static final String VARIABLE = "RECALL_PASSWORD";

  /** ACE misreads the length of a longer one. */
  private static final int MAX_CHARS = 127;

  private static final int MAX_FILE_BYTES = 4096;

  /** SYSTEM, Administrators and OWNER RIGHTS. */
  private static final Set<String> SYSTEM_SIDS = Set.of("S-1-5-18", "S-1-5-32-544", "S-1-3-4");

  private PasswordSource() {}

  @SuppressWarnings("SystemConsoleNull") // In Java 25 it is null again without a terminal.
  public static String fromEnvironmentOrPrompt(String account) {
    String set = System.getenv(VARIABLE);
    if (set != null && !set.isEmpty()) {
      return set;
    }
    Console console = System.console();
    char[] typed =
        console != null && console.isTerminal()
            ? console.readPassword("Password for %s: ", SafeText.of(account))
            : null;
    if (typed == null) {
      throw new BadInputException(
          "There is no password, and no terminal to ask on. Give --password-file, set "
              + VARIABLE
              + ", or give -v.");
    }
    return new String(typed);
  }

  /** The first line, however an editor or PowerShell saved it. */
  public static String fromFile(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(MAX_FILE_BYTES + 1);
      requirePrivate(file);
      if (bytes.length > MAX_FILE_BYTES) {
        throw new BadInputException(
            file + ": is too big to be a password. Put the password alone on its first line.");
      }
      return TextFiles.decode(file, bytes)
          .lines()
          .findFirst()
          .filter(line -> !line.isEmpty())
          .orElseThrow(
              () ->
                  new BadInputException(
                      file + ": its first line is empty. Put the password there."));
    } catch (IOException e) {
      throw IoErrors.reading(file, e);
    }
  }

  public static String checked(String password) {
    if (password.isEmpty()
        || password.length() > MAX_CHARS
        || password.chars().anyMatch(Character::isISOControl)
        || !Windows1252.decode(Windows1252.encode(password)).equals(password)) {
      throw new BadInputException(
          "A password has 1 to "
              + MAX_CHARS
              + " printable characters, all of them in the game's Western code page. Check the one given.");
    }
    return password;
  }

  private static void requirePrivate(Path file) throws IOException {
    PosixFileAttributeView posix = Files.getFileAttributeView(file, PosixFileAttributeView.class);
    if (posix != null
        && !PosixFilePermissions.toString(posix.readAttributes().permissions())
            .endsWith("------")) {
      throw new BadInputException(
          file + ": other users can get at this password file. Run: chmod 600 " + file);
    }
    AclFileAttributeView acl =
        posix == null ? Files.getFileAttributeView(file, AclFileAttributeView.class) : null;
    if (acl != null && OperatingSystem.current() == OperatingSystem.WINDOWS) {
      String reader =
          otherReader(
              acl.getAcl(),
              List.of(acl.getOwner().getName(), WindowsAccounts.currentUser()),
              WindowsAccounts::sidOf);
      if (reader != null) {
        throw new BadInputException(
            file
                + ": other users can read this password file ("
                + reader
                + "). Leave only yourself on its Security tab.");
      }
    }
  }

  /**
   * The first account that may read, apart from the system's and some others; or null.
   *
   * @param own the owner and the user, who differ for a file made at an elevated prompt
   */
  static @Nullable String otherReader(
      List<AclEntry> acl, List<String> own, UnaryOperator<String> sidOf) {
    Set<String> trusted = new HashSet<>(SYSTEM_SIDS);
    own.forEach(account -> trusted.add(sidOf.apply(account)));
    return acl.stream()
        .filter(
            entry ->
                entry.type() == AclEntryType.ALLOW
                    && entry.permissions().contains(AclEntryPermission.READ_DATA))
        .map(entry -> entry.principal().getName())
        .filter(account -> !trusted.contains(sidOf.apply(account)))
        .findFirst()
        .orElse(null);
  }
}
