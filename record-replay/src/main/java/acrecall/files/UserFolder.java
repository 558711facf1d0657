package acrecall.files;

import acrecall.content.pack.SystemFolder;
import java.nio.file.Files;
import java.nio.file.Path;

/** The user's folder for settings, screenshots and recordings. */
public record UserFolder(Path folder, Path configuration, Path local) {
  /** Where nothing roams. */
  public UserFolder(Path folder, Path configuration) {
    this(folder, configuration, folder);
  }

  public static UserFolder ofUser() {
    return new UserFolder(
        SystemFolder.DATA.path(),
        SystemFolder.CONFIGURATION.path(),
        SystemFolder.LOCAL_DATA.path());
  }

  public Path settings() {
    return configuration.resolve("settings.txt");
  }

  public Path servers() {
    return configuration.resolve("Servers.xml");
  }

  /**
   * Release 0.1.0 kept them in the folder that roams, where they stay until the user moves them.
   */
  public Path recordings() {
    Path roaming = folder.resolve("recordings");
    return Files.isDirectory(roaming) ? roaming : local.resolve("recordings");
  }

  public Path logs() {
    return local.resolve("logs");
  }

  public Path bugReports() {
    return folder.resolve("bug-reports");
  }

  public Path overlays() {
    return folder.resolve("overlays");
  }

  public Path sandboxCharacters() {
    return folder.resolve("sandbox");
  }
}
