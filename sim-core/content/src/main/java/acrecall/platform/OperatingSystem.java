package acrecall.platform;

/** The systems that the program runs on. Any other Unix counts as Linux. */
public enum OperatingSystem {
  LINUX,
  MACOS,
  WINDOWS;

  public static OperatingSystem current() {
    String name = System.getProperty("os.name");
    return name.startsWith("Windows") ? WINDOWS : name.startsWith("Mac") ? MACOS : LINUX;
  }
}
