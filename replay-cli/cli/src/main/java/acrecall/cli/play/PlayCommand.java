package acrecall.cli.play;

import acrecall.assets.GameDataFinder;
import acrecall.assets.GameDataLoader;
import acrecall.cli.command.ChildJvm;
import acrecall.cli.command.ExitStatus;
import acrecall.cli.command.Subcommand;
import acrecall.cli.live.SessionProgressPrinter;
import acrecall.cli.options.DatsOption;
import acrecall.cli.options.LoginOptions;
import acrecall.cli.terminal.Terminal;
import acrecall.cli.terminal.TextStyle;
import acrecall.client.network.RealTimeSession;
import acrecall.client.network.ServerAddress;
import acrecall.client.network.UdpSocket;
import acrecall.client.play.AutoLogin;
import acrecall.client.play.HostRequestHandler;
import acrecall.client.play.LoadingScreen;
import acrecall.client.play.RecordingBrowser;
import acrecall.client.play.ScreenshotSaver;
import acrecall.client.play.SessionPreloader;
import acrecall.client.play.StartMilestones;
import acrecall.client.play.WindowedPlay;
import acrecall.client.settings.PlayerSetting;
import acrecall.client.settings.PlayerSettings;
import acrecall.client.settings.ServerList;
import acrecall.client.settings.SettingsFile;
import acrecall.client.window.Window;
import acrecall.content.pack.SystemFolder;
import acrecall.files.RecordingOutput;
import acrecall.files.UserFolder;
import acrecall.harness.PersistentSandbox;
import acrecall.packing.LiveRecording;
import acrecall.packing.LiveRecordings;
import acrecall.packing.RecordingRetention;
import acrecall.protocol.packet.Endpoint;
import acrecall.recording.GameData;
import acrecall.replay.Recorder;
import acrecall.sample.SampleWorld;
import acrecall.sandbox.SandboxSettings;
import acrecall.sim.event.Command.Connect;
import acrecall.stage.input.Input;
import acrecall.text.Diagnostics;
import acrecall.vulkan.RendererOption;
import acrecall.vulkan.WindowRenderer;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/**
 * Finds the server, the data files and the place for the recording, and starts a {@link
 * WindowedPlay}.
 */
@Command(
    name = "play",
    description =
        "Play in a window; without -h, in the sandbox. Every play is recorded. Exits 1 if the server refuses, or was lost and not reached again.")
public final class PlayCommand extends Subcommand {
  private static final String SANDBOX_CHARACTER = "Wanderer";

  @Mixin LoginOptions login = new LoginOptions();
  @Mixin DatsOption dats = new DatsOption();

  @Option(
      names = "--character",
      paramLabel = "NAME",
      description = "Enter the world as this character, and skip the list of characters.")
  @Nullable String character;

  @Option(
      names = "--servers",
      arity = "0..1",
      paramLabel = "FILE",
      description =
          "Start at the login screen, with the servers of a launcher's Servers.xml; without FILE, of the one beside your settings and of ThwargLauncher's.")
  @Nullable String serversFile;

  @Option(
      names = "--login",
      description =
          "As --servers; with no data files it offers the sandbox. A start from the desktop does this.")
  boolean showsLogin;

  @Option(
      names = "--settings",
      paramLabel = "FILE",
      description = "Read these settings, and not settings.txt in your folder ($RECALL_HOME).")
  @Nullable Path settingsFile;

  @Option(
      names = "--set",
      paramLabel = "NAME=VALUE",
      description = "One setting, for this play only; give it again for more.")
  List<String> overrides = new ArrayList<>();

  @Option(
      names = "--show-settings",
      description = "Print every setting and key as a settings file, and do not play.")
  boolean showSettings;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "RECORDING",
      description = "Record to this journal folder or .recall file, and not into your folder.")
  @Nullable Path output;

  @Option(names = "--force", description = "Replace the output, once the new one is whole.")
  boolean force;

  @Option(
      names = "--validate",
      description = "Run Vulkan's validation layers, and print what they say.")
  boolean validate;

  @Option(
      names = "--timings",
      description = "Print how long the first frame, and then the world, took to appear.")
  boolean timings;

  /** Launchers pass it. The data files are always read-only. */
  @Option(names = "-rodat", arity = "0..1", hidden = true)
  String readOnlyDats = "";

  private final UserFolder home = UserFolder.ofUser();
  private PlayerSettings settings = new PlayerSettings();
  private boolean settingsHadAFault;
  private @Nullable LiveRecording recording;

  /** Where to log in. With no server named, and no sandbox, the login screen asks. */
  private record Target(
      boolean sandboxed,
      @Nullable Endpoint named,
      String account,
      String password,
      List<Input.ServerEntry> servers) {}

  private record Opened(
      GameDataLoader loader, GameData data, Window window, WindowRenderer renderer) {}

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    var file = new SettingsFile(Objects.requireNonNullElse(settingsFile, home.settings()));
    settings = settingsFile != null ? PlayerSettings.of(settingsFile) : readOwnSettings(terminal);
    overrides.forEach(line -> settings.take(line, "--set " + line));
    if (showSettings) {
      terminal.line("# ", file.path());
      settings.lines().forEach(terminal::line);
      return ExitStatus.DONE;
    }
    boolean hasDataFiles = dats.isGiven() || !GameDataFinder.usual().isEmpty();
    boolean sandboxed =
        !login.namesAServer() && serversFile == null && !(showsLogin && hasDataFiles);
    Endpoint named = login.namesAServer() ? login.server() : null;
    boolean asks = !sandboxed && named == null;
    String account = asks && !login.namesAnAccount() ? "" : login.account();
    String password = asks ? "" : login.password();
    List<Input.ServerEntry> servers =
        serversFile != null && !serversFile.isEmpty()
            ? ServerList.read(Path.of(serversFile), terminal::warn)
            : asks
                ? ServerList.find(home.servers(), System.getenv("APPDATA"), terminal::warn)
                : List.of();
    terminal.writeInBackground();
    var target = new Target(sandboxed, named, account, password, servers);
    Path folder = !sandboxed || dats.isGiven() ? dats.folder() : SampleWorld.cached();
    try (SessionPreloader preloader = new SessionPreloader();
        GameDataLoader loader = new GameDataLoader(folder, SystemFolder.CACHE.path(), terminal);
        Window window =
            Window.open(
                "AC Recall",
                settings.get(PlayerSetting.WIDTH),
                settings.get(PlayerSetting.HEIGHT),
                settings.get(PlayerSetting.MONITOR));
        WindowRenderer renderer =
            validate
                ? WindowRenderer.open(
                    window,
                    settings.get(PlayerSetting.GPU),
                    settings::quality,
                    RendererOption.VALIDATE)
                : WindowRenderer.open(window, settings.get(PlayerSetting.GPU), settings::quality)) {
      if (settings.get(PlayerSetting.GPU) != 0
          && settings.get(PlayerSetting.GPU) != renderer.deviceNumber()) {
        terminal.warn(
            "The setting gpu = "
                + settings.get(PlayerSetting.GPU)
                + " names no device that can draw this window, so "
                + renderer.device().name()
                + " is used. 'recall doctor' numbers them.");
      }
      GameData data = LoadingScreen.await(window, renderer, loader::poll, loader::progress);
      preloader.await();
      return data == null
          ? ExitStatus.DONE
          : play(terminal, file, target, new Opened(loader, data, window, renderer));
    }
  }

  private ExitStatus play(Terminal terminal, SettingsFile file, Target target, Opened opened)
      throws IOException {
    GameData data = opened.data();
    try (PersistentSandbox sandbox =
            !target.sandboxed()
                ? null
                : new PersistentSandbox(
                    home.sandboxCharacters(),
                    new SandboxSettings(System.nanoTime(), Map.of(), data.iterations(), false)
                        .withQuest()
                        .withPlacesOf(data.folder()),
                    terminal::warn);
        LiveRecordings recordings =
            new LiveRecordings(
                home, new GameDataFinder(null, Diagnostics.SILENT)::openFor, terminal);
        UdpSocket socket = new UdpSocket()) {
      Endpoint server = sandbox != null ? sandbox.endpoint() : target.named();
      if (server != null) {
        socket.aimAt(server);
      }
      var autoLogin =
          new AutoLogin(
              server == null || (showsLogin && target.sandboxed())
                  ? null
                  : new Connect(server, target.account(), data.iterations()),
              character == null && target.sandboxed() ? SANDBOX_CHARACTER : character,
              target.sandboxed());
      var handler =
          new HostRequestHandler(
              settings,
              file,
              sandbox != null && showsLogin ? List.of(entryOf(sandbox)) : target.servers(),
              new HostRequestHandler.Login(
                  target.named() != null ? login.address() : Objects.toString(server, ""),
                  target.account(),
                  target.password()),
              ServerAddress.newLookupPool(),
              terminal::warn);
      var windowed =
          new WindowedPlay(
              terminal,
              sim -> new SessionProgressPrinter(sim, json ? null : terminal)::watch,
              home,
              settings,
              data,
              opened.window(),
              socket,
              target.password(),
              autoLogin,
              handler);
      RealTimeSession.untilInterrupted(
          stopping -> record(terminal, opened, windowed, recordings, stopping),
          () -> {
            if (sandbox != null) {
              sandbox.stop();
            }
            recordings.pack();
            if (recording != null) {
              report(terminal, recording.path());
            }
            terminal.drain();
          });
      if (autoLogin.failure() != null) {
        terminal.error(autoLogin.failure());
      }
      return autoLogin.failure() == null ? ExitStatus.DONE : ExitStatus.FAILED;
    }
  }

  private static Input.ServerEntry entryOf(PersistentSandbox sandbox) {
    return new Input.ServerEntry(
        "The sandbox",
        "on this computer",
        sandbox.endpoint().toString(),
        "The game's data files were not found, so only this island can be played. Name their folder in RECALL_DATS.");
  }

  private PlayerSettings readOwnSettings(Terminal terminal) {
    return new SettingsFile(home.settings())
        .read(
            fault -> {
              settingsHadAFault = true;
              terminal.warn(fault);
            });
  }

  /**
   * No limit where the session is recorded elsewhere, or where a fault in the settings may have
   * hidden the player's own. Other settings that name none leave the player's own in force.
   */
  private long recordingBudget(Terminal terminal) {
    if (output != null) {
      return Long.MAX_VALUE;
    }
    PlayerSettings deciding =
        settingsFile == null || settings.isGiven(PlayerSetting.RECORDING_SPACE)
            ? settings
            : readOwnSettings(terminal);
    return settingsHadAFault ? Long.MAX_VALUE : deciding.bytes(PlayerSetting.RECORDING_SPACE);
  }

  /** The recording is made whole however the session ends, a lost device included. */
  private void record(
      Terminal terminal,
      Opened opened,
      WindowedPlay windowed,
      LiveRecordings recordings,
      BooleanSupplier stopping) {
    WindowRenderer renderer = opened.renderer();
    try (renderer;
        ExecutorService background = Executors.newSingleThreadExecutor()) {
      var retention = new RecordingRetention(home.recordings());
      recording =
          output != null
              ? recordings.claim(List.of(output), force).getFirst()
              : recordings.claimDated(home.recordings(), "play", retention.journals());
      Recorder recorder =
          recording.start(RecordingOutput.liveHeader("play"), GameData.used(opened.data()));
      try {
        var files =
            new ScreenshotSaver(
                home,
                terminal,
                recorder,
                stopping,
                opened.loader()::progress,
                new StartMilestones(
                    milestone -> onMilestone(terminal, opened.loader(), milestone)));
        long budget = recordingBudget(terminal);
        // Looking for marks reads whole recordings, which must not hold up the first frame.
        background.execute(() -> retention.deleteOldest(budget, files::onDeleted));
        var browser =
            new RecordingBrowser(
                recording.path(),
                recorder,
                home.bugReports(),
                arguments -> child(arguments, windowed.data()));
        AtomicBoolean ended = new AtomicBoolean();
        background.execute(() -> browser.readEarlier(retention.plays(), ended::get));
        try {
          windowed.play(renderer, recorder, browser, files);
        } finally {
          ended.set(true);
        }
      } finally {
        recorder.finish();
      }
    }
    renderer.validationMessages().forEach(terminal::warn);
  }

  /** A recording finds its sample world by itself, and the usual install folders are searched. */
  private ProcessBuilder child(List<String> arguments, GameData data) {
    // macOS gives windows only to a process's first thread.
    List<String> options =
        System.getProperty("os.name").startsWith("Mac")
            ? List.of("-XstartOnFirstThread")
            : List.of();
    ProcessBuilder child = ChildJvm.recall(options, arguments);
    if (dats.isGiven()) {
      child.environment().put("RECALL_DATS", data.folder().toAbsolutePath().toString());
    }
    return child;
  }

  private void onMilestone(
      Terminal terminal, GameDataLoader loader, StartMilestones.Milestone milestone) {
    loader.allowBake();
    if (timings) {
      terminal.note(
          milestone.text + " after " + ManagementFactory.getRuntimeMXBean().getUptime() + " ms.");
    }
  }

  private void report(Terminal terminal, @Nullable Path recording) {
    if (json) {
      terminal.json(out -> out.writeStringField("recording", Objects.toString(recording, null)));
    } else if (recording != null) {
      terminal.line("Recorded to ", TextStyle.STRONG.of(recording));
    }
    terminal.flush();
  }
}
