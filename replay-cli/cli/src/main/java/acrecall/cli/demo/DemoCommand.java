package acrecall.cli.demo;

import acrecall.cli.command.ExitStatus;
import acrecall.cli.command.Subcommand;
import acrecall.cli.terminal.Terminal;
import acrecall.cli.terminal.TextStyle;
import acrecall.cli.terminal.TextTable;
import acrecall.codec.Hex;
import acrecall.files.StagedOutput;
import acrecall.files.UniqueNames;
import acrecall.recording.IoErrors;
import acrecall.recording.PrivateFiles;
import acrecall.text.NumberText;
import acrecall.text.SafeText;
import acrecall.verify.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/**
 * Records a session with the sandbox over UDP, replays the recording, and compares the two runs.
 */
@Command(
    name = "demo",
    description =
        "Play a visit to the sandbox over UDP, show that its replay matches, and that a copy with one packet changed is caught.")
public final class DemoCommand extends Subcommand {
  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Where the recording, pictures and report go; recall-demo unless given.")
  @Nullable Path out;

  @Option(names = "--force", description = "Replace an earlier demo's files in that folder.")
  boolean force;

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    Path usual = Path.of("recall-demo");
    if (out != null || force) {
      return runIn(out != null ? out : usual, terminal);
    }
    Path folder = UniqueNames.claim(usual, "", PrivateFiles::createFolder);
    // Only an empty folder can be deleted, which is what a failure or Ctrl-C leaves.
    folder.toFile().deleteOnExit();
    return runIn(folder, terminal);
  }

  private ExitStatus runIn(Path folder, Terminal terminal) {
    try (StagedOutput staged = StagedOutput.recordingFolder(folder, force, Demo::writes)) {
      Demo.Outcome outcome = Demo.run(staged.path(), terminal, !json);
      Files.writeString(
          PrivateFiles.createFile(staged.path().resolve(Demo.REPORT)),
          DemoReport.html(outcome, staged.path()));
      staged.commit();
      report(terminal, folder, outcome);
      outcome.troubles().forEach(terminal::error);
      return outcome.isSame() && outcome.troubles().isEmpty() ? ExitStatus.DONE : ExitStatus.FAILED;
    } catch (IOException e) {
      throw IoErrors.writing(folder, e);
    }
  }

  private void report(Terminal terminal, Path folder, Demo.Outcome outcome) {
    long matching = outcome.shots().stream().filter(Demo.Shot::isSame).count();
    Path recording = folder.resolve(Demo.RECORDING);
    ChangedCopy changed = outcome.changed();
    if (json) {
      terminal.json(
          to -> {
            to.writeBooleanField("same", outcome.isSame());
            to.writeNumberField("ticks", outcome.verdict().ticks());
            to.writeStringField("stateDigest", Hex.of(outcome.stateDigest()));
            to.writeNumberField("frames", outcome.shots().size());
            to.writeNumberField("framesSame", matching);
            to.writeStringField("driver", outcome.driver());
            to.writeObjectField(
                "changedTick", changed == null ? null : changed.difference().tick());
            to.writeStringField("changedField", changed == null ? null : changed.field().path());
            to.writeStringField("recording", recording.toString());
            to.writeStringField("report", folder.resolve(Demo.REPORT).toString());
          });
      return;
    }
    boolean stateSame = outcome.verdict().outcome() == Verdict.Outcome.SAME;
    terminal.line();
    new TextTable()
        .fact(
            "State",
            stateSame
                ? TextStyle.GOOD.of(
                    "the replay matches the live run on all "
                        + NumberText.count(outcome.verdict().ticks(), "tick"))
                : TextStyle.BAD.of("the replay differs"))
        .fact(
            "Frames",
            (matching == outcome.shots().size() ? TextStyle.GOOD : TextStyle.BAD)
                .of(matching + " of " + outcome.shots().size() + " match pixel for pixel"))
        .fact(
            "Changed copy",
            changed == null
                ? TextStyle.BAD.of("not caught")
                : TextStyle.GOOD.of(
                    "caught at tick "
                        + changed.difference().tick()
                        + ", in "
                        + changed.field().path()))
        .fact("Driver", outcome.driver())
        .fact("Recording", recording + " (" + NumberText.size(outcome.recordingBytes()) + ")")
        .fact("Report", TextStyle.STRONG.of(folder.resolve(Demo.REPORT)))
        .print(terminal);
    terminal.line();
    String word = SafeText.shellWord(recording);
    terminal.line("Open the report in a browser. Then:");
    terminal.line("  recall view ", word);
    terminal.line("  recall diff ", word, " ", SafeText.shellWord(folder.resolve(Demo.CHANGED)));
    terminal.line("  recall play");
  }
}
