package acrecall.golden;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import acrecall.replay.Moment;
import acrecall.testkit.Shared;
import acrecall.vulkan.frame.Picture;
import acrecall.vulkan.frame.Png;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import org.approvaltests.approvers.FileApprover;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The approvals themselves can fail. */
class GoldenTest {
  @TempDir Path folder;

  private Golden golden(boolean approving) {
    FileApprover.tracker.addAllowedDuplicates(file -> file.contains("sample."));
    return new Golden(folder, "sample", approving);
  }

  private static Picture grey(int level) {
    int[] pixels = new int[16];
    Arrays.fill(pixels, level * 0x010101);
    return new Picture(4, 4, pixels);
  }

  @Test
  void aChangedLineFailsAndIsShown() throws IOException {
    golden(true).verify("one\ntwo\n");
    golden(false).verify("one\ntwo\n");

    assertThatThrownBy(() -> golden(false).verify("one\nthree\n"))
        .hasMessageContainingAll("three", "./check approve");
  }

  @Test
  void aFailureLeavesOnePageWithTheFramesTheLinesAndTheMessages() throws IOException {
    Path capture = Shared.path("captures/ace-login.pcap");
    golden(true).verify(grey(100));
    golden(true).verify("level 1\n");

    assertThatThrownBy(
            () ->
                golden(false)
                    .reporting(capture, Moment.END, golden -> golden.verify("level <2>\n")))
        .hasMessageContaining("sample.received.html");
    assertThatThrownBy(
            () -> golden(false).reporting(capture, Moment.END, golden -> golden.verify(grey(200))))
        .hasMessageContaining("sample.received.html");

    assertThat(folder.resolve("sample.received.html"))
        .content()
        .contains("data:image/png", "level 1", "level &lt;2&gt;", "CharacterList");
  }

  @Test
  void aChangedPictureFailsAndIsShownBesideTheApprovedOne() throws IOException {
    assertThatThrownBy(() -> golden(false).verify(grey(100)))
        .hasMessageContaining("does not exist");
    golden(true).verify(grey(100));
    golden(false).verify(grey(103));

    assertThatThrownBy(() -> golden(false).verify(grey(104))).hasMessageContaining("side-by-side");
    assertThat(Png.read(folder.resolve("sample.received.side-by-side.png")).width()).isEqualTo(12);
  }
}
