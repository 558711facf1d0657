package acrecall.cli.suite;

import acrecall.approval.SuiteHost;
import acrecall.assets.GameDataFinder;
import acrecall.assets.SharedGameData;
import acrecall.cli.options.LoginOptions;
import acrecall.cli.terminal.Terminal;
import acrecall.client.macros.ScriptLoader;
import acrecall.plugin.Plugin;
import acrecall.protocol.patching.FileIterations;
import acrecall.recording.GameData;
import acrecall.recording.IdentifiedContent;
import acrecall.recording.RecordingHeader;
import acrecall.recording.TemporaryFolder;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Gives a suite the data files and the server that the command line names. */
final class CommandSuiteHost implements SuiteHost, AutoCloseable {
  private final SuiteOptions options;
  private final Terminal terminal;
  private final SharedGameData contents;
  private final @Nullable Login login;
  private final TemporaryFolder scratch;
  private @Nullable GameData macroData;
  private @Nullable MacroWorld macroWorld;

  CommandSuiteHost(SuiteOptions options, Terminal terminal) throws IOException {
    this.options = options;
    this.terminal = terminal;
    LoginOptions named = options.login;
    login =
        named.namesAServer() ? new Login(named.server(), named.account(), named.password()) : null;
    contents = new SharedGameData(options.dats.finder(terminal));
    scratch = TemporaryFolder.create("suite");
  }

  @Override
  public synchronized IdentifiedContent contentFor(RecordingHeader header) {
    return contents.of(header);
  }

  @Override
  public int jobs() {
    return options.jobs.count();
  }

  @Override
  public boolean hasServer() {
    return login != null;
  }

  /** The sandbox serves the sample world, whatever data files the suite's captures need. */
  @Override
  public synchronized MacroWorld macroWorld() {
    if (macroWorld == null) {
      macroData =
          login == null
              ? GameDataFinder.sample(terminal)
              : options.dats.finder(terminal).openForServer();
      macroWorld =
          new MacroWorld(
              login,
              GameData.used(macroData),
              macroData == null ? FileIterations.LAST_RETAIL : macroData.iterations());
    }
    return macroWorld;
  }

  @Override
  public Plugin loadMacro(Path file) {
    return ScriptLoader.read(file).get();
  }

  @Override
  public Path scratch() {
    return scratch.path();
  }

  @Override
  public synchronized void close() {
    contents.close();
    scratch.close();
    if (macroData != null) {
      macroData.close();
    }
  }
}
