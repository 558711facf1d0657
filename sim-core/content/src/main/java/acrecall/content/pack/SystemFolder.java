package acrecall.content.pack;

import acrecall.platform.OperatingSystem;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;

/** Where each operating system keeps a user's files, and our folder in each place. */
public enum SystemFolder {
  /** Packs, snapshots and the sample world. It is safe to delete. */
  CACHE("CACHE", "LOCALAPPDATA", "Library/Caches", "XDG_CACHE_HOME", ".cache"),
  DATA("HOME", "APPDATA", "Library/Application Support", "XDG_DATA_HOME", ".local/share"),
  /** As {@link #DATA}, for what is too large for a Windows profile that roams between machines. */
  LOCAL_DATA(
      "HOME", "LOCALAPPDATA", "Library/Application Support", "XDG_DATA_HOME", ".local/share"),
  CONFIGURATION("HOME", "APPDATA", "Library/Application Support", "XDG_CONFIG_HOME", ".config");

  private final String override;
  private final String onWindows;
  private final String onMac;
  private final String variable;
  private final String underHome;

  SystemFolder(String override, String onWindows, String onMac, String variable, String underHome) {
    this.override = override;
    this.onWindows = onWindows;
    this.onMac = onMac;
    this.variable = variable;
    this.underHome = underHome;
  }

  /** {@code RECALL_CACHE} and {@code RECALL_HOME} come before the system's own places. */
  public Path path() {
    String named =
        System.getProperty(
            "recall." + override.toLowerCase(Locale.ROOT),
            System.getenv().getOrDefault("RECALL_" + override, ""));
    if (!named.isEmpty()) {
      return Path.of(named);
    }
    return pathOn(
        OperatingSystem.current(), System.getenv(), Path.of(System.getProperty("user.home")));
  }

  /** The system's own place. */
  public Path pathOn(OperatingSystem system, Map<String, String> environment, Path home) {
    boolean windows = system == OperatingSystem.WINDOWS;
    // The cache is in LOCALAPPDATA too, and deleting it must lose nothing.
    String name = windows && this == LOCAL_DATA ? "ac-recall-data" : "ac-recall";
    String base = environment.getOrDefault(windows ? onWindows : variable, "");
    return base.isEmpty()
        ? home.resolve(system == OperatingSystem.MACOS ? onMac : underHome, name)
        : Path.of(base, name);
  }
}
