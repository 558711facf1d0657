package acrecall.cli.options;

import static java.util.Objects.requireNonNull;

import acrecall.cli.terminal.Terminal;
import acrecall.files.StagedOutput;
import acrecall.report.HtmlPage;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --report}, and the {@code --force} that goes with it. */
public final class ReportOption {
  @Option(
      names = "--report",
      paramLabel = "DIR",
      description = "Write a page that needs no other file to DIR/index.html.")
  @Nullable Path folder;

  @Option(names = "--force", description = "Replace the output if it exists.")
  boolean force;

  public boolean isGiven() {
    return folder != null;
  }

  public boolean isForced() {
    return force;
  }

  /** Null if no report was asked for. */
  public @Nullable StagedOutput stage() {
    return folder == null ? null : HtmlPage.stage(folder, force);
  }

  public void commit(HtmlPage page, StagedOutput staged, Terminal terminal) throws IOException {
    page.commit(staged);
    terminal.note("The report is " + requireNonNull(folder).resolve(HtmlPage.FILE) + ".");
  }
}
