package acrecall.golden;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.cli.report.DifferenceReport;
import acrecall.recording.Recording;
import acrecall.replay.Moment;
import acrecall.replay.Recordings;
import acrecall.testkit.Shared;
import acrecall.vulkan.frame.Comparison;
import acrecall.vulkan.frame.Picture;
import acrecall.vulkan.frame.Png;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Predicate;
import org.approvaltests.Approvals;
import org.approvaltests.core.Options;
import org.approvaltests.core.VerifyResult;
import org.approvaltests.namer.ApprovalNamer;
import org.approvaltests.reporters.AutoApproveReporter;
import org.approvaltests.reporters.QuietReporter;
import org.approvaltests.writers.ApprovalBinaryFileWriter;

/** One approved file. What this build gives instead is left beside it, as {@code *.received.*}. */
public record Golden(Path folder, String name, boolean approving) implements ApprovalNamer {
  private static final String REMEDY = "If the change is meant, run ./check approve.";

  public static Golden named(String name) {
    return new Golden(
        Shared.checkout().resolve("golden/approved"), name, Boolean.getBoolean("recall.approve"));
  }

  @Override
  public File getApprovedFile(String extension) {
    return folder.resolve(name + ".approved" + extension).toFile();
  }

  @Override
  public File getReceivedFile(String extension) {
    return folder.resolve(name + ".received" + extension).toFile();
  }

  /** An approval. */
  interface Check {
    void run(Golden golden) throws IOException;
  }

  /** Runs a check of what a recording gave by a moment, and writes the report if it fails. */
  void reporting(Path recording, Moment moment, Check check) throws IOException {
    try {
      check.run(this);
    } catch (AssertionError failure) {
      try (Recording events = Recordings.open(recording)) {
        Path page =
            FailureReport.write(
                folder, name.split("\\.", 2)[0], DifferenceReport.before(moment, events));
        throw new AssertionError("See " + page + ". " + failure.getMessage(), failure);
      }
    }
  }

  void verify(String text) throws IOException {
    try {
      Approvals.verify(text, options());
    } catch (Error mismatch) {
      Path approved = getApprovedFile(".txt").toPath();
      assertThat(getReceivedFile(".txt"))
          .as(REMEDY)
          .hasContent(Files.exists(approved) ? Files.readString(approved) : "");
      throw mismatch;
    }
  }

  /**
   * A picture within the tolerance is left alone even when approving, so drivers cause no churn.
   */
  void verify(Picture picture) throws IOException {
    verify(picture, Comparison::matches);
  }

  public void verify(Picture picture, Predicate<Comparison> matches) throws IOException {
    Path sideBySide = getReceivedFile(".side-by-side.png").toPath();
    Files.deleteIfExists(sideBySide);
    File approved = getApprovedFile(".png");
    Comparison comparison =
        approved.exists() ? new Comparison(Png.read(approved.toPath()), picture) : null;
    try {
      Approvals.verify(
          new ApprovalBinaryFileWriter(new ByteArrayInputStream(Png.encode(picture)), "png"),
          options()
              .withComparator(
                  (_, _) -> VerifyResult.from(comparison != null && matches.test(comparison))));
    } catch (Error mismatch) {
      if (comparison == null) {
        throw new AssertionError(approved + " does not exist. " + REMEDY, mismatch);
      }
      Png.write(comparison.sideBySide(), sideBySide);
      throw new AssertionError(
          comparison.describe() + " See " + sideBySide + ". " + REMEDY, mismatch);
    }
  }

  private Options options() {
    return new Options(approving ? new AutoApproveReporter() : new QuietReporter())
        .forFile()
        .withNamer(this);
  }
}
