package acrecall.platform;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_BOOLEAN;
import static java.lang.foreign.ValueLayout.JAVA_CHAR;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;

/** Gives the SIDs of accounts, whose names depend on the language of Windows. */
public final class WindowsAccounts {
  private static final int MAX_SID_BYTES = 68;
  private static final int MAX_NAME_CHARS = 1024;
  private static final int NAME_SAM_COMPATIBLE = 2;

  private WindowsAccounts() {}

  /** As in {@code S-1-5-18}. A name that Windows does not know is given back. */
  public static String sidOf(String account) {
    var lookUp =
        new Win32Function(
            "advapi32",
            "LookupAccountNameW",
            JAVA_INT,
            ADDRESS,
            ADDRESS,
            ADDRESS,
            ADDRESS,
            ADDRESS,
            ADDRESS,
            ADDRESS);
    var toText =
        new Win32Function("advapi32", "ConvertSidToStringSidW", JAVA_INT, ADDRESS, ADDRESS);
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment sid = arena.allocate(MAX_SID_BYTES, Integer.BYTES);
      MemorySegment text = arena.allocate(ADDRESS);
      if (!lookUp.succeeds(
              MemorySegment.NULL,
              Win32Function.wide(arena, account),
              sid,
              arena.allocateFrom(JAVA_INT, MAX_SID_BYTES),
              arena.allocate(JAVA_CHAR, MAX_NAME_CHARS),
              arena.allocateFrom(JAVA_INT, MAX_NAME_CHARS),
              arena.allocate(JAVA_INT))
          || !toText.succeeds(sid, text)) {
        return account;
      }
      String found = Win32Function.readWide(text.get(ADDRESS, 0));
      Win32Function.localFree(text.get(ADDRESS, 0));
      return found;
    }
  }

  /** With its domain, since a bare name may also be the computer's. */
  public static String currentUser() {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment name = arena.allocate(JAVA_CHAR, MAX_NAME_CHARS);
      var getName =
          new Win32Function("secur32", "GetUserNameExW", JAVA_BOOLEAN, JAVA_INT, ADDRESS, ADDRESS);
      return (boolean)
              getName.call(NAME_SAM_COMPATIBLE, name, arena.allocateFrom(JAVA_INT, MAX_NAME_CHARS))
          ? Win32Function.readWide(name)
          : System.getProperty("user.name");
    }
  }
}
