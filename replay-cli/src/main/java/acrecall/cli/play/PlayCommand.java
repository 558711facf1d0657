package acrecall.cli.play;

import acrecall.audio.Device;
import acrecall.audio.Speakers;
import acrecall.cli.ExitStatus;
import acrecall.cli.RecordingOutput;
import acrecall.cli.StagedOutput;
import acrecall.cli.Subcommand;
import acrecall.cli.bot.Shelves;
import acrecall.cli.data.DatsOption;
import acrecall.cli.data.GameData;
import acrecall.cli.live.LiveRun;
import acrecall.cli.live.LoginOptions;
import acrecall.cli.live.Narrator;
import acrecall.cli.terminal.Progress;
import acrecall.cli.terminal.Style;
import acrecall.cli.terminal.Terminal;
import acrecall.client.Client;
import acrecall.client.network.UdpSocket;
import acrecall.client.play.Cockpit;
import acrecall.client.play.Entrance;
import acrecall.client.play.Loop;
import acrecall.client.plugins.Assisted;
import acrecall.client.plugins.Watchdog;
import acrecall.client.plugins.Workshop;
import acrecall.client.window.Window;
import acrecall.codec.BadInputException;
import acrecall.protocol.packet.Endpoint;
import acrecall.recording.FileTrouble;
import acrecall.recording.Recording;
import acrecall.replay.Copier;
import acrecall.replay.Recorder;
import acrecall.replay.Recordings;
import acrecall.sandbox.Server;
import acrecall.sandbox.Settings;
import acrecall.sandbox.network.LoopbackServer;
import acrecall.sim.event.Command.Connect;
import acrecall.stage.input.Input;
import acrecall.stage.ui.Favour;
import acrecall.vulkan.WindowRenderer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The game in a window. */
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
          "Start at the login screen, with the servers of a launcher's Servers.xml; without FILE, of the one beside your settings.")
  @Nullable String serversFile;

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

  @Option(names = "--force", description = "Replace the output if it exists.")
  boolean force;

  @Option(
      names = "--validate",
      description = "Run Vulkan's validation layers, and print what they say.")
  boolean validate;

  /** Launchers pass it. The data files are always read-only. */
  @Option(names = "-rodat", arity = "0..1", hidden = true)
  String readOnlyDats = "";

  private final Home home = Home.ofUser();
  private PlayerSettings settings = new PlayerSettings();

  @Override
  protected ExitStatus run(Terminal terminal) throws IOException {
    var file = new SettingsFile(Objects.requireNonNullElse(settingsFile, home.settings()));
    settings =
        settingsFile != null
            ? PlayerSettings.of(settingsFile)
            : file.readOrSetAside(terminal::warn);
    overrides.forEach(line -> settings.take(line, "--set " + line));
    if (showSettings) {
      terminal.line("# ", file.path());
      settings.lines().forEach(terminal::line);
      return ExitStatus.DONE;
    }
    boolean sandboxed = !login.namesAServer() && serversFile == null;
    Endpoint named = login.namesAServer() ? login.server() : null;
    boolean asks = !sandboxed && named == null;
    String account = asks && !login.namesAnAccount() ? "" : login.account();
    String password = asks ? "" : login.password();
    List<Input.Listing> servers =
        serversFile != null && !serversFile.isEmpty()
            ? ServerList.read(Path.of(serversFile), terminal::warn)
            : asks && Files.exists(home.servers())
                ? ServerList.read(home.servers(), terminal::warn)
                : List.of();
    try (GameData data =
            !sandboxed || dats.isGiven()
                ? GameData.open(dats.folder(), terminal)
                : GameData.sample(terminal);
        Window window =
            Window.open("AC Recall", settings.get(Setting.WIDTH), settings.get(Setting.HEIGHT));
        LoopbackServer sandbox =
            !sandboxed
                ? null
                : LoopbackServer.start(
                    new Server(new Settings(System.nanoTime(), Map.of(), data.iterations(), false)),
                    0,
                    _ -> {});
        UdpSocket socket = new UdpSocket()) {
      Endpoint server = sandbox != null ? sandbox.endpoint() : named;
      if (server != null) {
        socket.aimAt(server);
      }
      var entrance =
          new Entrance(
              server == null ? null : new Connect(server, account, data.iterations()),
              character == null && sandboxed ? SANDBOX_CHARACTER : character,
              sandboxed);
      var porter =
          new Porter(
              settings,
              file,
              servers,
              new Porter.Login(
                  named != null ? login.address() : Objects.toString(server, ""),
                  account,
                  password),
              terminal::warn);
      LiveRun.untilInterrupted(
          stopping ->
              record(
                  terminal, data, window, new Seat(socket, password, entrance, porter, stopping)));
      if (entrance.failure() != null) {
        terminal.error(entrance.failure());
      }
      return entrance.failure() == null ? ExitStatus.DONE : ExitStatus.FAILED;
    }
  }

  private record Seat(
      UdpSocket socket,
      String password,
      Entrance entrance,
      Porter porter,
      BooleanSupplier stopping) {}

  /** The recording is made whole however the play ends, a lost device included. */
  private void record(Terminal terminal, GameData data, Window window, Seat seat) {
    WindowRenderer renderer =
        validate
            ? WindowRenderer.open(window, settings::quality, acrecall.vulkan.Option.VALIDATE)
            : WindowRenderer.open(window, settings::quality);
    try (renderer) {
      Path journal = output != null ? output : home.newJournal();
      Recorder recorder =
          RecordingOutput.startLive(journal, force, "play", GameData.used(data), terminal);
      try {
        var keeper =
            new Keeper(
                home,
                terminal,
                recorder,
                output == null ? journal : null,
                settings.bytes(Setting.RECORDING_SPACE),
                seat.stopping);
        play(terminal, data, window, renderer, recorder, keeper, seat);
      } finally {
        recorder.finish();
        report(
            terminal,
            output != null || seat.stopping.getAsBoolean() ? journal : packed(journal, terminal));
      }
    } catch (IOException e) {
      throw new BadInputException(
          home.recordings()
              + ": no recording can be kept there ("
              + FileTrouble.cause(e)
              + "). Set RECALL_HOME to a folder that is writable, or give -o.",
          e);
    }
    renderer.validationMessages().forEach(terminal::warn);
  }

  private void play(
      Terminal terminal,
      GameData data,
      Window window,
      WindowRenderer renderer,
      Recorder recorder,
      Keeper keeper,
      Seat seat) {
    Device device = Device.usual();
    if (device == null) {
      terminal.warn("There is no sound device, so the game is silent.");
    }
    if (settings.isOn(Setting.FULL_SCREEN)) {
      window.toggleFullScreen();
    }
    try (Speakers speakers =
            device == null
                ? null
                : new Speakers(
                    device,
                    data.content(),
                    settings.get(Setting.EFFECTS_VOLUME) / 100f,
                    settings.get(Setting.AMBIENCE_VOLUME) / 100f,
                    terminal::warn);
        Workshop workshop = Shelves.open(home.folder(), terminal::warn);
        Cockpit cockpit =
            new Cockpit(
                recorder,
                new Assisted(seat.entrance, workshop),
                settings.bytes(Setting.CACHE_MEMORY),
                renderer::preload)) {
      Narrator narrator = new Narrator(recorder.sim(), json ? null : terminal);
      Client client =
          new Client(
              recorder,
              cockpit,
              seat.password,
              seat.socket::send,
              (event, outputs) -> {
                cockpit.watch(event, outputs);
                narrator.watch(outputs);
              });
      workshop.showPanelsOn(cockpit::take);
      workshop.watchPlugins(Watchdog::byTheClock, terminal::warn);
      seat.porter.greet(cockpit);
      Porter.Door door =
          (server, next) -> {
            seat.socket.aimAt(server);
            client.usePassword(next.password());
            seat.entrance.logIn(new Connect(server, next.account(), data.iterations()));
          };
      Consumer<Favour> porter =
          favour -> {
            boolean wasFull = settings.isOn(Setting.FULL_SCREEN);
            seat.porter.grant(favour, cockpit, door);
            if (wasFull != settings.isOn(Setting.FULL_SCREEN)) {
              window.toggleFullScreen();
            }
            if (speakers != null) {
              speakers.setVolumes(
                  settings.get(Setting.EFFECTS_VOLUME) / 100f,
                  settings.get(Setting.AMBIENCE_VOLUME) / 100f);
            }
          };
      new Loop(window, renderer, speakers, cockpit, settings::pace, porter, keeper)
          .run(client, seat.socket);
    }
  }

  /** One file is what a player can attach to a report. If it cannot be made, the journal stays. */
  private static Path packed(Path journal, Terminal terminal) {
    Path file = StagedOutput.unusedName(journal.toString(), ".recall");
    try {
      try (Recording whole = Recordings.open(journal);
          StagedOutput staged = StagedOutput.file(file, false);
          Progress progress = terminal.progress("packing")) {
        Copier.copy(whole, staged.path(), Recording.Form.PACKED, progress::set);
        staged.commit();
      }
      Home.delete(journal);
    } catch (IOException | BadInputException e) {
      terminal.warn(
          journal + ": could not be replaced by one packed file (" + FileTrouble.cause(e) + ").");
    }
    return Files.exists(file) ? file : journal;
  }

  private void report(Terminal terminal, Path recording) {
    if (json) {
      terminal.json(out -> out.writeStringField("recording", recording.toString()));
    } else {
      terminal.line("Recorded to ", Style.STRONG.of(recording));
    }
    terminal.flush();
  }
}
