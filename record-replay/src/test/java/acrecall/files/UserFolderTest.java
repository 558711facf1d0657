package acrecall.files;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.content.pack.SystemFolder;
import acrecall.platform.OperatingSystem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UserFolderTest {
  @TempDir Path profile;

  private Path onWindows(SystemFolder folder) {
    return folder.pathOn(
        OperatingSystem.WINDOWS,
        Map.of("APPDATA", profile + "/Roaming", "LOCALAPPDATA", profile + "/Local"),
        profile);
  }

  private UserFolder windowsUser() {
    return new UserFolder(
        onWindows(SystemFolder.DATA),
        onWindows(SystemFolder.CONFIGURATION),
        onWindows(SystemFolder.LOCAL_DATA));
  }

  @Test
  void newRecordingsNeitherRoamNorGoWithTheCache() {
    assertThat(windowsUser().recordings()).startsWithRaw(profile.resolve("Local"));
    assertThat(windowsUser().recordings().startsWith(onWindows(SystemFolder.CACHE))).isFalse();
  }

  @Test
  void whatTheFirstReleaseStoredIsStillFound() throws IOException {
    Path old = profile.resolve("Roaming/ac-recall");
    Files.createDirectories(old.resolve("recordings"));

    UserFolder user = windowsUser();

    assertThat(
            List.of(user.recordings(), user.overlays(), user.sandboxCharacters(), user.settings()))
        .allMatch(path -> old.equals(path.getParent()));
  }

  @ParameterizedTest
  @CsvSource({"LINUX", "MACOS"})
  void otherSystemsHaveOneDataFolder(OperatingSystem system) {
    assertThat(SystemFolder.LOCAL_DATA.pathOn(system, Map.of(), profile))
        .isEqualTo(SystemFolder.DATA.pathOn(system, Map.of(), profile));
  }
}
