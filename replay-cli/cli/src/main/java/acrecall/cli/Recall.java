package acrecall.cli;

import static java.util.Objects.requireNonNull;

import acrecall.capture.ClientChoice;
import acrecall.cli.bot.BotCommand;
import acrecall.cli.command.ChildJvm;
import acrecall.cli.command.ExitStatus;
import acrecall.cli.command.Subcommand;
import acrecall.cli.compare.BisectCommand;
import acrecall.cli.compare.DiffCommand;
import acrecall.cli.conform.ConformCommand;
import acrecall.cli.dat.DatCommand;
import acrecall.cli.demo.DemoCommand;
import acrecall.cli.doctor.DoctorCommand;
import acrecall.cli.live.ConnectCommand;
import acrecall.cli.live.RelayCommand;
import acrecall.cli.pictures.RenderCommand;
import acrecall.cli.play.PlayCommand;
import acrecall.cli.recordings.CopyCommand;
import acrecall.cli.recordings.InfoCommand;
import acrecall.cli.recordings.MessagesCommand;
import acrecall.cli.recordings.MinimizeCommand;
import acrecall.cli.recordings.PackCommand;
import acrecall.cli.recordings.PacketsCommand;
import acrecall.cli.recordings.ReplayCommand;
import acrecall.cli.recordings.StateCommand;
import acrecall.cli.recordings.VerifyCommand;
import acrecall.cli.research.SearchCommand;
import acrecall.cli.sandbox.SandboxCommand;
import acrecall.cli.suite.ApproveCommand;
import acrecall.cli.suite.TestCommand;
import acrecall.cli.terminal.ConsoleLog;
import acrecall.cli.terminal.Terminal;
import acrecall.cli.viewer.ViewCommand;
import acrecall.cli.vtank.VtankCommand;
import acrecall.codec.BadInputException;
import acrecall.fields.Condition;
import acrecall.fields.FieldPattern;
import acrecall.files.UserFolder;
import acrecall.platform.OperatingSystem;
import acrecall.platform.WindowsArguments;
import acrecall.platform.WindowsDialog;
import acrecall.recording.BuildVersion;
import acrecall.recording.IoErrors;
import acrecall.replay.Moment;
import acrecall.research.BatchShard;
import acrecall.stage.camera.Viewpoint;
import acrecall.stage.picture.PictureSize;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;

/**
 * The program's entry point: finds the command, runs it, and turns whatever goes wrong into a line
 * or two.
 */
@Command(
    name = "recall",
    description = "An Asheron's Call client in which every run is a recording.",
    synopsisSubcommandLabel = "COMMAND",
    footer = {
      "",
      "A RECORDING is a journal folder, a packed .recall file, or a packet capture.",
      "A MOMENT is 90s, 1:30, tick:2700, record:1342 or end.",
      "Exit status: 0 done or same, 1 different or failed, 2 bad usage or input."
    })
public final class Recall {

  /** In the order that the help lists them. */
  private static final List<Class<?>> COMMANDS =
      List.of(
          DemoCommand.class,
          PlayCommand.class,
          BotCommand.class,
          ConnectCommand.class,
          RelayCommand.class,
          SandboxCommand.class,
          CopyCommand.Import.class,
          PackCommand.class,
          MinimizeCommand.class,
          InfoCommand.class,
          MessagesCommand.class,
          PacketsCommand.class,
          ReplayCommand.class,
          StateCommand.class,
          RenderCommand.class,
          VerifyCommand.class,
          TestCommand.class,
          ApproveCommand.class,
          ConformCommand.class,
          DiffCommand.class,
          BisectCommand.class,
          ViewCommand.class,
          SearchCommand.class,
          acrecall.cli.research.ExportCommand.class,
          VtankCommand.class,
          DatCommand.class,
          BenchCommand.class,
          DoctorCommand.class,
          CompletionCommand.class);

  // Commands that connect give -h to the host, as the game's launchers do.
  @Option(
      names = "--help",
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  @Option(names = "-h", hidden = true)
  boolean shortHelp;

  @Option(names = "--version", versionHelp = true, description = "Show the version and commit.")
  boolean version;

  @Option(
      names = "--debug",
      scope = ScopeType.INHERIT,
      description = "Show a stack trace with an error.")
  boolean debug;

  private Recall() {}

  public static void main(String[] args) {
    String[] typed =
        OperatingSystem.current() == OperatingSystem.WINDOWS
            ? WindowsArguments.restore(args, Recall.class)
            : args;
    ToIntFunction<Terminal> program =
        terminal -> {
          // What a library prints must not end up among the JSON.
          System.setErr(terminal.errorStream());
          System.setOut(terminal.errorStream());
          return run(terminal, LaunchArguments.orLoginScreen(typed));
        };

    System.exit(
        Boolean.getBoolean(ChildJvm.NO_CONSOLE)
            ? ConsoleLog.run(
                UserFolder.ofUser().logs(),
                program,
                text -> WindowsDialog.showError("AC Recall", text))
            : program.applyAsInt(Terminal.system()));
  }

  /** Runs one command line, and gives its exit status. */
  public static int run(Terminal terminal, String... typed) {
    boolean launched = LaunchArguments.areALaunchers(List.of(typed));
    String[] args =
        Stream.concat(launched ? Stream.of("play") : Stream.empty(), Stream.of(typed))
            .toArray(String[]::new);
    Recall recall = new Recall();
    try {
      JomlOptions.requireDefaults();
      ExitStatus status =
          recall.dispatch(
              parser(recall, args.length == 0 ? "" : args[0])
                  // A launcher passes a password as it is, even one that looks like an option.
                  .setAllowOptionsAsOptionParameters(launched)
                  .parseArgs(args),
              terminal);
      terminal.drain();
      return status.code();
    } catch (ParameterException e) {
      terminal.error(UsageErrors.explain(e, List.of(args)));
    } catch (IOException | RuntimeException | Error e) {
      terminal.error(explain(e));
      if (recall.debug) {
        terminal.trace(e);
      }
    }
    terminal.drainErrors();
    return ExitStatus.BAD_INPUT.code();
  }

  /** Every command, with its options. */
  static CommandLine model() {
    return parser(new Recall(), "");
  }

  /**
   * Reading a command's options takes milliseconds, so where one is named the others are left out.
   */
  private static CommandLine parser(Recall recall, String first) {
    List<Class<?>> named =
        COMMANDS.stream()
            .filter(command -> command.getAnnotation(Command.class).name().equals(first))
            .toList();
    CommandLine parser = new CommandLine(recall);
    (named.isEmpty() ? COMMANDS : named).forEach(parser::addSubcommand);
    return parser
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .registerConverter(Path.class, Recall::parsePath)
        .registerConverter(Moment.class, Moment::parse)
        .registerConverter(FieldPattern.class, FieldPattern::parse)
        .registerConverter(BatchShard.class, BatchShard::parse)
        .registerConverter(Condition.class, Condition::parse)
        .registerConverter(PictureSize.class, PictureSize::parse)
        .registerConverter(Viewpoint.class, Viewpoint::parse)
        .registerConverter(ClientChoice.class, ClientChoice::parse);
  }

  private static Path parsePath(String text) {
    try {
      return Path.of(text);
    } catch (InvalidPathException e) {
      throw new BadInputException(explain(e), e);
    }
  }

  private ExitStatus dispatch(ParseResult parsed, Terminal terminal) throws IOException {
    Ansi colour = terminal.isColoured() ? Ansi.ON : Ansi.OFF;
    List<CommandLine> path = parsed.asCommandLineList();
    CommandLine last = path.getLast();
    if (parsed.isVersionHelpRequested()) {
      terminal.line("recall " + BuildVersion.current());
    } else if (shortHelp
        || (parsed.originalArgs().isEmpty() && terminal.isScreen())
        || path.stream().anyMatch(CommandLine::isUsageHelpRequested)) {
      terminal.help(last.getUsageMessage(colour));
    } else if (last.getCommand() instanceof Subcommand command) {
      return command.run(terminal);
    } else {
      throw new ParameterException(
          last, "Name a command: " + String.join(", ", last.getSubcommands().keySet()));
    }
    return ExitStatus.DONE;
  }

  private static String explain(Throwable trouble) {
    return switch (trouble) {
      case BadInputException _ -> String.valueOf(trouble.getMessage());
      case FileSystemException file ->
          file.getFile() + ": " + IoErrors.cause(file) + ". Check the path and its permissions.";
      case InvalidPathException path ->
          "'" + path.getInput() + "' cannot name a file on this system: " + path.getReason() + ".";
      case UncheckedIOException unchecked -> explain(requireNonNull(unchecked.getCause()));
      case IOException _ ->
          "Reading or writing failed: "
              + IoErrors.cause(trouble)
              + ". Check the disk, and try again.";
      case OutOfMemoryError _ -> "Out of memory. Give Java more, as in RECALL_JAVA_OPTS=-Xmx4g.";
      default ->
          "This is a fault in recall: "
              + trouble
              + ". Please report it, with the output of --debug.";
    };
  }
}
