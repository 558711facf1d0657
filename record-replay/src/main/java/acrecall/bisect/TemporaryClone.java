package acrecall.bisect;

import acrecall.codec.BadInputException;
import acrecall.recording.TemporaryFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * A clone that borrows the user's objects and writes nothing back, with a work tree for each commit
 * that is tried.
 */
public final class TemporaryClone implements AutoCloseable {
  private static final String LAUNCHER =
      System.getProperty("os.name").startsWith("Windows") ? "recall.cmd" : "recall";

  private final TemporaryFolder scratch;
  private final ProcessRunner runner;
  private final Path repository;
  private final Path clone;

  public TemporaryClone(Path repository) throws IOException {
    this.repository = repository.toAbsolutePath();
    scratch = TemporaryFolder.create("bisect");
    runner = new ProcessRunner(scratch.path());
    scratch.beforeRemoval(runner::stop);
    clone = scratch.path().resolve("clone");
    // A commit is run too few times for a start-up cache to pay.
    runner.environment.put("RECALL_AOT", "0");
  }

  /** From now on each build starts as it does for a user, with any start-up cache that it makes. */
  public void allowStartUpCaches() {
    runner.environment.clear();
  }

  /** It is removed on closing. */
  public Path folder() {
    return scratch.path();
  }

  Path file(String name) {
    return scratch.path().resolve(name);
  }

  /** The commit that a revision names in the user's repository. */
  public String resolve(String revision) throws IOException {
    if (!Files.isDirectory(repository)
        || gitIn(repository, "rev-parse", "--git-dir").status() != 0) {
      throw new BadInputException(
          repository
              + ": is no git repository. Run this in a checkout of AC Recall, or name one with --repo.");
    }
    ProcessRunner.Ending found =
        gitIn(
            repository,
            "rev-parse",
            "--verify",
            "--quiet",
            "--end-of-options",
            revision + "^{commit}");
    if (found.status() != 0) {
      throw new BadInputException(
          repository + ": has no commit '" + revision + "'. Name a commit, a tag or a branch.");
    }
    return found.text();
  }

  public void begin(String good, String bad) throws IOException {
    if (good.equals(bad)
        || gitIn(repository, "merge-base", "--is-ancestor", good, bad).status() != 0) {
      throw new BadInputException("--good must be an earlier commit in the history of --bad.");
    }
    create();
    git("bisect", "start", "--no-checkout", bad, good);
  }

  /** Makes the clone, which all but {@link #resolve} need. */
  public void create() throws IOException {
    String origin = gitIn(repository, "rev-parse", "--absolute-git-dir").text();
    require(
        gitIn(
            scratch.path(),
            "clone",
            "--quiet",
            "--shared",
            "--no-checkout",
            origin,
            clone.toString()));
  }

  /** The commit to try next. */
  String next() throws IOException {
    return git("rev-parse", "BISECT_HEAD");
  }

  /** Tells git that a commit is good or bad, or is to be skipped. */
  void mark(String word, String commit) throws IOException {
    gitIn(clone, "bisect", word, commit);
  }

  /** The commits that may still be the first bad one, the newest first. */
  List<String> suspects() throws IOException {
    return git("rev-list", "--topo-order", "refs/bisect/bad", "--not", "--glob=refs/bisect/good-*")
        .lines()
        .toList();
  }

  public String parentOf(String commit) throws IOException {
    return git("rev-parse", commit + "^");
  }

  public String describe(String commit) throws IOException {
    return git("log", "-1", "--no-show-signature", "--format=%h %s", commit);
  }

  /** Runs a commit's own {@code recall}, which builds it the first time. */
  public ProcessRunner.Ending recall(String commit, List<String> arguments) throws IOException {
    return launch(commit, arguments, false).await();
  }

  /** Runs the {@code recall} of a checkout or a package, which is stopped as a commit's is. */
  public ProcessRunner.Ending recallIn(Path root, List<String> arguments) throws IOException {
    return start(root, arguments, false).await();
  }

  /** As {@link #recall}, for a caller that reads the output as it comes. */
  ProcessRunner.Running startRecall(String commit, List<String> arguments) throws IOException {
    return launch(commit, arguments, true);
  }

  private ProcessRunner.Running launch(String commit, List<String> arguments, boolean piped)
      throws IOException {
    Path tree = scratch.path().resolve(commit);
    if (!Files.exists(tree)) {
      git("worktree", "add", "--quiet", "--detach", tree.toString(), commit);
    }
    if (!Files.isExecutable(tree.resolve(LAUNCHER))) {
      throw new BadInputException(describe(commit) + ": has no recall to run.");
    }
    return start(tree, arguments, piped);
  }

  private ProcessRunner.Running start(Path root, List<String> arguments, boolean piped)
      throws IOException {
    return runner.start(
        root,
        Stream.concat(Stream.of(root.resolve(LAUNCHER).toString()), arguments.stream()).toList(),
        piped);
  }

  private String git(String... arguments) throws IOException {
    return require(gitIn(clone, arguments));
  }

  private static String require(ProcessRunner.Ending git) throws IOException {
    if (git.status() != 0) {
      throw new BadInputException("git failed: " + git.complaint());
    }
    return git.text();
  }

  private ProcessRunner.Ending gitIn(Path folder, String... arguments) throws IOException {
    return runner.run(
        folder,
        Stream.concat(
                Stream.of("git", "-c", "core.hooksPath=" + file("no-hooks")), Stream.of(arguments))
            .toList());
  }

  @Override
  public void close() {
    scratch.close();
  }
}
