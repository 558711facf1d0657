package acrecall.golden;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.approval.Suite;
import acrecall.approval.SuiteApprover;
import acrecall.approval.SuiteEntry;
import acrecall.approval.SuiteEntryResult;
import acrecall.approval.SuiteHost;
import acrecall.approval.SuiteTester;
import acrecall.assets.GameDataFinder;
import acrecall.assets.SharedGameData;
import acrecall.plugin.Plugin;
import acrecall.recording.IdentifiedContent;
import acrecall.recording.RecordingHeader;
import acrecall.testkit.SharedTestData;
import acrecall.text.Diagnostics;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Runs the real captures as an approval suite. The captures are outside the repository, and the
 * approved files inside.
 */
class ApprovedCapturesTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "retail-academy.pcap",
        "retail-login.pcap",
        "retail-packet-loss.pcap",
        "ace-login.pcap",
        "ace-login-vlan.pcap",
        "ace-enter-world.pcap",
        "ace-inventory.pcap",
        "ace-play/hunter.recall",
        "ace-play/move.recall",
        "ace-play/items-lossy.recall"
      })
  void itReplaysAsApproved(String file) throws IOException {
    String name = file.substring(0, file.indexOf('.')).replace('/', '-');
    Suite suite =
        new Suite(
            ApprovedPicture.FOLDER,
            List.of(
                new SuiteEntry(
                    name,
                    SharedTestData.path("captures/" + file),
                    ApprovedPicture.FOLDER.resolve(name))),
            List.of());
    List<SuiteEntryResult> results = new ArrayList<>();

    try (SharedGameData contents =
        new SharedGameData(new GameDataFinder(null, Diagnostics.SILENT))) {
      if (ApprovedPicture.APPROVING) {
        results.addAll(SuiteApprover.approve(suite, new NoMacros(contents), _ -> {}));
      } else {
        SuiteTester.test(suite, new NoMacros(contents), true, results::add, _ -> {});
      }
    }

    assertThat(results)
        .as("If the change is meant, run ./check approve.")
        .isNotEmpty()
        .allMatch(SuiteEntryResult::passed);
  }

  private record NoMacros(SharedGameData contents) implements SuiteHost {
    @Override
    public synchronized IdentifiedContent contentFor(RecordingHeader header) {
      return contents.of(header);
    }

    @Override
    public int jobs() {
      return 2;
    }

    @Override
    public boolean hasServer() {
      return false;
    }

    @Override
    public MacroWorld macroWorld() {
      throw new UnsupportedOperationException();
    }

    @Override
    public Plugin loadMacro(Path file) {
      throw new UnsupportedOperationException();
    }

    @Override
    public Path scratch() {
      throw new UnsupportedOperationException();
    }
  }
}
