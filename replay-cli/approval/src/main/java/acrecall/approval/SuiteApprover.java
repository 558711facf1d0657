package acrecall.approval;

import acrecall.approval.SuiteEntryResult.Change;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Takes what this build gives as approved. All of it is first written as received files, and no
 * approved file is touched until the last entry has been played.
 */
public final class SuiteApprover {
  /** The names that a suite gives its approved files. One of any other name is never removed. */
  private static final String OURS =
      ".+\\.((digests|state|sent|commands|sounds|server)\\.approved\\.txt|\\w+-(player|survey|free\\d+)\\.approved\\.png)";

  private final List<SuiteEntryResult> results = new ArrayList<>();
  private final List<ApprovedFile> replaced = new ArrayList<>();
  private final List<Path> removed = new ArrayList<>();

  private SuiteApprover() {}

  /**
   * An entry that cannot be judged, crashes or breaks a condition keeps its old files, and its
   * result does not pass.
   *
   * @param progress is told the name of each entry that has been played
   */
  public static List<SuiteEntryResult> approve(
      Suite suite, SuiteHost host, Consumer<String> progress) throws IOException {
    SuiteApprover approver = new SuiteApprover();
    SuitePlayer.play(
        suite,
        host,
        true,
        run -> {
          progress.accept(run.entry.name());
          approver.prepare(run);
        });
    if (approver.results.isEmpty()) {
      return List.of(
          SuiteEntryResult.refused(suite.folder().toString(), suite.folder() + SuiteTester.EMPTY));
    }
    suite
        .strays()
        .forEach(
            stray -> approver.prepareRemoval(suite.folder().relativize(stray).toString(), stray));
    approver.commit();
    return approver.results;
  }

  private void prepare(SuiteEntryRun run) throws IOException {
    if (run.ignored != null) {
      return;
    }
    List<Change> changes = new ArrayList<>();
    if (run.refusal == null && run.faults.isEmpty()) {
      for (Path stale : run.entry.files("received")) {
        Files.delete(stale);
      }
      List<Path> unclaimed = new ArrayList<>(run.approvedFiles());
      for (ApprovedFile file : run.files(true)) {
        boolean existed = unclaimed.remove(file.approved());
        if (file.prepareApproval()) {
          replaced.add(file);
          changes.add(new Change(existed ? "changed" : "added", file.approved()));
        }
      }
      for (Path file : unclaimed) {
        prepareRemoval(run.entry.name(), file);
      }
    }
    results.add(
        new SuiteEntryResult(
            run.entry.name(),
            0,
            String.join("; ", run.coverage),
            run.refusal,
            run.faults,
            List.of(),
            changes));
  }

  private void prepareRemoval(String name, Path file) {
    if (Suite.nameOf(file).matches(OURS)) {
      removed.add(file);
      results.add(
          new SuiteEntryResult(
              name, 0, "", null, List.of(), List.of(), List.of(new Change("removed", file))));
    } else {
      results.add(
          SuiteEntryResult.refused(
              name,
              file
                  + ": belongs to no entry, and 'approve' did not write it. Rename or remove it."));
    }
  }

  /** Ctrl-C waits for this, which only renames and deletes. */
  private void commit() throws IOException {
    Thread waiting = new Thread(this::awaitCommit);
    synchronized (this) {
      Runtime.getRuntime().addShutdownHook(waiting);
      for (ApprovedFile file : replaced) {
        file.commitApproval();
      }
      for (Path file : removed) {
        Files.delete(file);
      }
    }
    try {
      Runtime.getRuntime().removeShutdownHook(waiting);
    } catch (IllegalStateException _) {
      // The program is already ending.
    }
  }

  private synchronized void awaitCommit() {}
}
