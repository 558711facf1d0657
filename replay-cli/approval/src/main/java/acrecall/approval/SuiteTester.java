package acrecall.approval;

import acrecall.codec.BadInputException;
import acrecall.verify.Verdict.Difference;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/** Holds each entry of a suite against its approved files. */
public final class SuiteTester {
  static final String EMPTY =
      ": holds no recording, capture or macro to judge, or all that were named are ignored.";

  private SuiteTester() {}

  /** Gives each result as it comes. A stray file and an empty suite are results that fail. */
  public static void test(
      Suite suite,
      SuiteHost host,
      boolean withFrames,
      Consumer<SuiteEntryResult> results,
      Consumer<String> notes)
      throws IOException {
    AtomicBoolean judged = new AtomicBoolean();
    SuitePlayer.play(
        suite,
        host,
        withFrames,
        run -> {
          SuiteEntry entry = run.entry;
          if (run.ignored == null) {
            judged.set(true);
            results.accept(test(run));
          } else if (!entry.files("approved").isEmpty()) {
            results.accept(
                SuiteEntryResult.refused(
                    entry.name(),
                    entry.optionsFile()
                        + ": ignores an entry that has approved files. Remove them, or the key."));
          } else {
            notes.accept(entry.name() + " is ignored: " + run.ignored);
          }
        });
    for (Path stray : suite.strays()) {
      results.accept(
          SuiteEntryResult.refused(
              suite.folder().relativize(stray).toString(),
              stray
                  + (Suite.nameOf(stray).contains(".approved.")
                      ? ": its entry is gone. Restore the entry, or remove this file."
                      : ": belongs to no entry. The options of NAME.recall are in NAME.suite.toml.")));
    }
    if (!judged.get()) {
      results.accept(SuiteEntryResult.refused(suite.folder().toString(), suite.folder() + EMPTY));
    }
  }

  private static SuiteEntryResult test(SuiteEntryRun run) throws IOException {
    SuiteEntry entry = run.entry;
    String refusal = run.refusal;
    List<Difference> differences = new ArrayList<>();
    List<ApprovedFile> frames = new ArrayList<>();
    try {
      for (Path stale : entry.files("received")) {
        Files.delete(stale);
      }
      List<Path> unclaimed = new ArrayList<>(run.approvedFiles());
      boolean isNew = unclaimed.isEmpty();
      for (String part : run.undrawnFrames) {
        Path frame = entry.beside(part + ".approved.png");
        if (!unclaimed.remove(frame) && !isNew) {
          differences.add(new Difference(0, Suite.nameOf(frame), null, "not drawn"));
        }
      }
      for (ApprovedFile file : run.files(false)) {
        unclaimed.remove(file.approved());
        List<Difference> found = file.verify();
        differences.addAll(isNew ? List.of() : found);
        if (!found.isEmpty() && file.artifact() instanceof FrameArtifact) {
          frames.add(file);
        }
      }
      if (!run.artifacts.isEmpty()) {
        unclaimed.forEach(
            file -> differences.add(new Difference(0, Suite.nameOf(file), "approved", null)));
        refusal =
            isNew
                ? entry.file()
                    + ": is not approved. Look at its .received files, and run 'recall approve'."
                : null;
      }
      differences.sort(Comparator.comparingLong(Difference::tick));
      differences.addAll(0, run.faults);
      if (run.recording != null
          && Files.exists(run.recording)
          && (refusal != null || !differences.isEmpty())) {
        Files.copy(run.recording, entry.beside("run.received.recall"));
      }
    } catch (BadInputException unwritable) {
      refusal =
          "It is not as approved, and its received files cannot be left: "
              + unwritable.getMessage();
    }
    return new SuiteEntryResult(
        entry.name(),
        run.seconds,
        String.join("; ", run.coverage),
        refusal,
        differences,
        frames,
        List.of());
  }
}
