package acrecall.cli.bot;

import acrecall.assets.GameDataFinder;
import acrecall.cli.command.ExitStatus;
import acrecall.cli.command.Subcommand;
import acrecall.cli.options.DatsOption;
import acrecall.cli.options.LoginOptions;
import acrecall.cli.terminal.Terminal;
import acrecall.cli.terminal.TextStyle;
import acrecall.cli.terminal.TextTable;
import acrecall.client.Client;
import acrecall.client.bots.Bot;
import acrecall.client.bots.BotScheduler;
import acrecall.client.bots.BotSession;
import acrecall.client.macros.ScriptLoader;
import acrecall.client.network.RealTimeSession;
import acrecall.client.scenario.DefaultCharacter;
import acrecall.client.scenario.SessionScript;
import acrecall.codec.BadInputException;
import acrecall.content.pack.SystemFolder;
import acrecall.files.RecordingOutput;
import acrecall.files.UniqueNames;
import acrecall.files.UserFolder;
import acrecall.harness.VirtualRun;
import acrecall.packing.LiveRecording;
import acrecall.packing.LiveRecordings;
import acrecall.plugin.Plugin;
import acrecall.protocol.packet.Endpoint;
import acrecall.recording.GameData;
import acrecall.recording.PrivateFiles;
import acrecall.recording.RecordingHeader;
import acrecall.recording.RecordingOrigin;
import acrecall.replay.Recorder;
import acrecall.sandbox.SandboxServer;
import acrecall.sandbox.SandboxSettings;
import acrecall.sandbox.network.FaultyNetwork;
import acrecall.sandbox.network.LoopbackServer;
import acrecall.sandbox.network.NetworkFaults;
import acrecall.sim.event.Command.Connect;
import acrecall.sim.movement.SimulationProfile;
import acrecall.text.Diagnostics;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs a macro for each of many characters, or tries one against a recording. */
@Command(
    name = "bot",
    description =
        "Run a Lua macro or a plugin on characters without a window; without -h, in the sandbox. Exits 1 if a bot fails.")
public final class BotCommand extends Subcommand {
  /** Virtual time passes so fast that a script with no end would fill the disk. */
  private static final int SEEDED_STAY_SECONDS = 600;

  private static final long SEEDED_LATENCY_MICROS = 20_000;

  @Parameters(
      paramLabel = "SCRIPT",
      description = "A .lua macro, a plugin's .jar, or 'hunter' for the built-in one.")
  Path script = Path.of("");

  @Mixin LoginOptions login = new LoginOptions();
  @Mixin DatsOption dats = new DatsOption();

  @Option(
      names = "--count",
      paramLabel = "N",
      description =
          "How many bots. Their accounts are ACCOUNT1 to ACCOUNTN, unless --config names them.")
  @Nullable Integer count;

  @Option(
      names = "--config",
      paramLabel = "FILE",
      description = "Accounts, characters and settings; see docs/bots.md.")
  @Nullable Path config;

  @Option(
      names = "--set",
      paramLabel = "NAME=VALUE",
      description =
          "A setting for every bot, such as the hunter's profile=FILE.utl and route=FILE.nav.")
  Map<String, String> settings = new LinkedHashMap<>();

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "A folder for the recordings, one for each bot; bots-DATE-TIME unless given.")
  @Nullable Path out;

  @Option(
      names = "--stay",
      paramLabel = "SECONDS",
      description = "Log off after this long in the world, even if the script goes on.")
  int staySeconds;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description =
          "Run in the sandbox in virtual time, the same for the same number. --stay is then 600 unless given.")
  @Nullable Long seed;

  @Option(
      names = "--simulation",
      paramLabel = "PROFILE",
      description =
          "nearby, the default, places distant creatures by dead reckoning; full moves them all as a window does.")
  @Nullable SimulationProfile simulation;

  @Option(
      names = "--against",
      paramLabel = "RECORDING",
      description = "Log in nowhere: print what the script would have done in this recording.")
  @Nullable Path against;

  @Option(
      names = "--force",
      description = "Replace these bots' own recordings in --out, when the run has ended.")
  boolean force;

  private record BotSpec(
      BotConfig.Entry entry, String password, Path script, Supplier<? extends Plugin> plugin) {}

  /** All that one bot begins with. */
  private record Start(
      BotSpec recruit, SessionScript.Plan plan, LiveRecording recording, Consumer<String> log) {}

  private SimulationProfile profile() {
    return Objects.requireNonNullElse(simulation, SimulationProfile.NEARBY);
  }

  @Override
  public ExitStatus run(Terminal terminal) {
    BotConfig botConfig = botConfig();
    if (seed != null && (login.namesAServer() || against != null)) {
      throw new BadInputException(
          "--seed is for the sandbox, so it goes with neither -h nor --against.");
    }
    if (against != null && simulation != null) {
      throw new BadInputException(
          "--against replays in the recording's own profile, so it does not go with --simulation.");
    }
    if (against != null) {
      return new BotDryRun(terminal, json)
          .run(against, dats, script, botConfig.entries.getFirst().settings);
    }
    Map<Path, Supplier<? extends Plugin>> scripts = new HashMap<>();
    String shared =
        botConfig.entries.stream().anyMatch(entry -> entry.passwordFile == null)
            ? login.password()
            : "";
    List<BotSpec> specs =
        botConfig.entries.stream()
            .map(
                entry -> {
                  Path file = Objects.requireNonNullElse(entry.script, script);
                  return new BotSpec(
                      entry,
                      entry.passwordFile == null
                          ? shared
                          : LoginOptions.passwordIn(entry.passwordFile),
                      file,
                      scripts.computeIfAbsent(file, ScriptLoader::read));
                })
            .toList();
    Endpoint named = login.namesAServer() ? login.server() : null;
    if (seed == null) {
      // In virtual time no server is waiting, so no line need be dropped.
      terminal.writeInBackground();
    }
    try (GameData data =
            named != null || dats.isGiven()
                ? dats.finder(terminal).openForServer()
                : GameDataFinder.sample(terminal);
        LoopbackServer sandbox =
            named != null || seed != null
                ? null
                : LoopbackServer.forOneRun(GameData.reported(data))) {
      return launch(
          terminal,
          botConfig,
          specs,
          named != null ? named : sandbox != null ? sandbox.endpoint() : VirtualRun.SERVER,
          data);
    }
  }

  private BotConfig botConfig() {
    BotConfig botConfig = config == null ? new BotConfig() : BotConfig.read(config);
    int most = botConfig.entries.isEmpty() ? BotConfig.MAX_BOTS : botConfig.entries.size();
    if (staySeconds < 0 || (count != null && (count < 1 || count > most))) {
      throw new BadInputException(
          "--count is 1 to " + most + " here, and --stay cannot be negative.");
    }
    int wanted = Objects.requireNonNullElse(count, Math.max(1, botConfig.entries.size()));
    if (botConfig.entries.isEmpty()) {
      IntStream.rangeClosed(1, wanted)
          .forEach(number -> botConfig.add(login.account() + (wanted == 1 ? "" : number), "-a: "));
    }
    botConfig.entries.subList(wanted, botConfig.entries.size()).clear();
    botConfig.entries.forEach(entry -> entry.settings.putAll(settings));
    return botConfig;
  }

  private ExitStatus launch(
      Terminal terminal,
      BotConfig botConfig,
      List<BotSpec> specs,
      Endpoint server,
      @Nullable GameData data) {
    Path folder = out != null ? out : newFolder();

    List<BotSession> sessions = new ArrayList<>();
    try (var recordings =
        new LiveRecordings(
            UserFolder.ofUser(), new GameDataFinder(null, Diagnostics.SILENT)::openFor, terminal)) {
      List<LiveRecording> claimed = recordings.claim(recordingsIn(folder, botConfig), force);
      RealTimeSession.untilInterrupted(
          stop -> {
            List<Start> starts =
                IntStream.range(0, specs.size())
                    .mapToObj(
                        i -> {
                          BotSpec recruit = specs.get(i);
                          return new Start(
                              recruit,
                              planFor(recruit.entry, server, data, botConfig.reconnects),
                              claimed.get(i),
                              text -> tell(terminal, recruit.entry.account, text));
                        })
                    .toList();
            sessions.addAll(
                seed == null
                    ? runLive(starts, botConfig.loginsASecond, data, stop)
                    : runSeeded(starts, seed, data, stop));
            report(terminal, specs, sessions, folder);
          },
          () -> {
            recordings.pack();
            terminal.drain();
          });
    }
    return sessions.stream().anyMatch(member -> member.failure() != null)
        ? ExitStatus.FAILED
        : ExitStatus.DONE;
  }

  private List<BotSession> runLive(
      List<Start> starts, double loginsASecond, @Nullable GameData data, BooleanSupplier stop) {
    try (BotScheduler scheduler = new BotScheduler(loginsASecond)) {
      List<BotSession> sessions =
          starts.stream()
              .map(
                  start ->
                      scheduler
                          .add(
                              start.plan,
                              start.recruit.password,
                              botFor(start, staySeconds)
                                  .watchedByTheClock()
                                  .storingIn(SystemFolder.DATA.path()),
                              start.recording.start(
                                  RecordingOutput.liveHeader("bot").simulating(profile()),
                                  GameData.used(data)),
                              start.log)
                          .session())
              .toList();
      scheduler.run(stop);
      return sessions;
    }
  }

  private List<BotSession> runSeeded(
      List<Start> starts, long chosen, @Nullable GameData data, BooleanSupplier stop) {
    VirtualRun run =
        new VirtualRun(
            new SandboxServer(sandboxSettings(chosen, data)),
            new FaultyNetwork(new NetworkFaults(0, SEEDED_LATENCY_MICROS), chosen),
            (_, _) -> true);
    List<BotSession> sessions = new ArrayList<>();
    List<Recorder> recorders = new ArrayList<>();
    for (Start start : starts) {
      sessions.add(
          new BotSession(
              start.plan,
              botFor(start, staySeconds == 0 ? SEEDED_STAY_SECONDS : staySeconds),
              start.log));
      recorders.add(
          start.recording.start(
              RecordingHeader.of(chosen, Instant.EPOCH, new RecordingOrigin.Live("bot"))
                  .simulating(profile()),
              GameData.used(data)));
      run.join(recorders.getLast(), sessions.getLast(), VirtualRun.PASSWORD);
    }
    run.observedBy(
            new VirtualRun.Observer() {
              @Override
              public void afterStep(Client client, long micros) {
                if (stop.getAsBoolean()) {
                  sessions.forEach(session -> session.bot().dismiss());
                }
              }
            })
        .play();
    sessions.forEach(session -> session.bot().close());
    recorders.forEach(Recorder::finish);
    return sessions;
  }

  private static Path newFolder() {
    Path name = Path.of(UniqueNames.dated("bots"));
    try {
      return UniqueNames.claim(name, "", PrivateFiles::createFolder);
    } catch (IOException _) {
      // Claiming the recordings meets the same fault, and knows whether the run can go on.
      return name;
    }
  }

  /** A file for each bot. Two accounts may differ only in characters that a file's name lacks. */
  private static List<Path> recordingsIn(Path folder, BotConfig botConfig) {
    Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    List<Path> files = new ArrayList<>();
    for (BotConfig.Entry entry : botConfig.entries) {
      String stem = entry.account.replaceAll("[^\\w-]", "_");
      String name = stem;
      for (int number = 2; !taken.add(name); number++) {
        name = stem + "-" + number;
      }
      files.add(folder.resolve(name + ".recall"));
    }
    return files;
  }

  private SessionScript.Plan planFor(
      BotConfig.Entry entry, Endpoint server, @Nullable GameData data, int reconnects) {
    boolean creates = entry.create || !login.namesAServer();
    String character =
        entry.character != null
            ? entry.character
            : creates ? DefaultCharacter.nameFor(entry.account) : SessionScript.LobbyActions.FIRST;
    return new SessionScript.Plan(
        new Connect(server, entry.account, GameData.reported(data)),
        new SessionScript.LobbyActions(null, null, creates ? character : null, character),
        List.of(),
        0,
        reconnects);
  }

  private static Bot botFor(Start start, int stay) {
    return new Bot(
        String.valueOf(start.recruit.script.getFileName()),
        start.recruit.plugin.get(),
        start.recruit.entry.settings,
        stay,
        start.log);
  }

  private synchronized void tell(Terminal terminal, String account, String text) {
    if (json) {
      terminal.note(account + ": " + text);
    } else {
      terminal.line(TextStyle.NAME.of(account), "  ", text);
    }
    terminal.flush();
  }

  private void report(
      Terminal terminal, List<BotSpec> specs, List<BotSession> members, Path folder) {
    long entered = members.stream().filter(member -> member.entries() > 0).count();
    List<String> failures =
        IntStream.range(0, members.size())
            .filter(i -> members.get(i).failure() != null)
            .mapToObj(i -> specs.get(i).entry.account + ": " + members.get(i).failure())
            .toList();
    if (json) {
      terminal.json(
          line -> {
            line.writeNumberField("clients", members.size());
            line.writeNumberField("enteredWorld", entered);
            line.writeNumberField("failed", failures.size());
            line.writeStringField("recordings", folder.toString());
          });
    } else {
      new TextTable()
          .fact(
              "Bots",
              members.size()
                  + ", of which "
                  + entered
                  + " entered the world and "
                  + failures.size()
                  + " failed")
          .fact("Recordings", TextStyle.STRONG.of(folder))
          .print(terminal);
    }
    failures.forEach(terminal::error);
    terminal.flush();
  }

  private static SandboxSettings sandboxSettings(long seed, @Nullable GameData data) {
    SandboxSettings settings = new SandboxSettings(seed, Map.of(), GameData.reported(data), false);
    return data == null ? settings : settings.withPlacesOf(data.folder());
  }
}
