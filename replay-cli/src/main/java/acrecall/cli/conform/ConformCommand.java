package acrecall.cli.conform;

import acrecall.cli.ClientOption;
import acrecall.cli.ExitStatus;
import acrecall.cli.Playback;
import acrecall.cli.Subcommand;
import acrecall.cli.terminal.Terminal;
import acrecall.conform.Conformer;
import acrecall.conform.Findings;
import acrecall.recording.UsedContent;
import acrecall.replay.Moment;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs the conformance checks, and sums them over all the recordings. */
@Command(
    name = "conform",
    description =
        "Hold this client against what the client in a capture did. Exits 1 if a check misses its target.")
public final class ConformCommand extends Subcommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "RECORDING",
      description = "Captures, or any other recordings.")
  List<Path> paths = List.of();

  @Mixin ClientOption client = new ClientOption();

  @Option(
      names = "--cases",
      paramLabel = "N",
      description = "List each check's N worst cases, up to 20; 1 unless given.")
  int cases = 1;

  @Override
  protected ExitStatus run(Terminal terminal) {
    Findings findings = new Findings();
    Set<String> contents = new TreeSet<>();
    for (Path path : paths) {
      try (Playback playback = client.open(path, terminal)) {
        UsedContent used = playback.replayer().content();
        Conformer conformer = new Conformer(playback.recording(), used.content());
        playback.runTo(Moment.END, conformer);
        findings.addAll(conformer.findings());
        contents.add(used.identity());
      }
    }
    String content = String.join(", ", contents);
    if (json) {
      terminal.json(
          out -> {
            FindingsText.write(out, findings);
            out.writeStringField("content", content);
          });
    } else {
      FindingsText.print(terminal, findings, Math.max(0, cases));
      terminal.line("Content: ", content);
    }
    return findings.fails() ? ExitStatus.FAILED : ExitStatus.DONE;
  }
}
