package acrecall.cli.suite;

import acrecall.approval.Suite;
import acrecall.cli.options.DatsOption;
import acrecall.cli.options.JobsOption;
import acrecall.cli.options.LoginOptions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** What {@code test} and {@code approve} share. */
final class SuiteOptions {
  @Parameters(
      index = "0",
      paramLabel = "SUITE",
      description = "A folder of recordings, captures and Lua macros.")
  Path folder = Path.of("");

  @Parameters(index = "1..*", paramLabel = "NAME", description = "Only these entries.")
  List<String> names = new ArrayList<>();

  @Mixin DatsOption dats = new DatsOption();
  @Mixin LoginOptions login = new LoginOptions();

  @Mixin JobsOption jobs = new JobsOption();

  Suite scan() {
    var _ = jobs.count();
    return Suite.scan(folder).narrowedTo(names);
  }
}
