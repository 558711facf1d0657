package acrecall.platform;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WindowsArgumentsTest {
  @TempDir Path folder;

  @Test
  void charactersOutsideTheCodePageComeBack() {
    assertThat(
            WindowsArguments.merge(
                List.of("info", "Zoë ?/a.recall"), List.of("info", "Zoë Ж/a.recall")))
        .containsExactly("info", "Zoë Ж/a.recall");
  }

  @Test
  void aWildcardIsExpandedOnlyWhereTheLauncherExpandedIt() throws IOException {
    Files.createFile(folder.resolve("[b].recall"));
    Files.createFile(folder.resolve("[a].recall"));
    List<String> typed = List.of(folder + "/[*.recall");

    assertThat(WindowsArguments.merge(List.of("expanded"), typed))
        .containsExactly(folder + "/[a].recall", folder + "/[b].recall");
    assertThat(WindowsArguments.merge(typed, typed)).isEqualTo(typed);
    assertThat(WindowsArguments.merge(List.of("?*"), List.of("Ж*"))).containsExactly("Ж*");
  }
}
