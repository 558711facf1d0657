package acrecall.cli.live;

import acrecall.assets.GameDataFinder;
import acrecall.cli.command.ExitStatus;
import acrecall.cli.command.Subcommand;
import acrecall.cli.options.DatsOption;
import acrecall.cli.options.LoginOptions;
import acrecall.cli.terminal.Terminal;
import acrecall.cli.terminal.TextStyle;
import acrecall.cli.terminal.TextTable;
import acrecall.client.network.RealTimeSession;
import acrecall.client.scenario.SessionScript;
import acrecall.codec.BadInputException;
import acrecall.codec.Hex;
import acrecall.files.RecordingOutput;
import acrecall.files.UserFolder;
import acrecall.packing.LiveRecording;
import acrecall.packing.LiveRecordings;
import acrecall.protocol.login.CharacterEntry;
import acrecall.protocol.packet.Endpoint;
import acrecall.recording.GameData;
import acrecall.replay.Recorder;
import acrecall.sandbox.network.LoopbackServer;
import acrecall.sim.World;
import acrecall.sim.event.Command.Connect;
import acrecall.sim.session.Lobby;
import acrecall.text.Diagnostics;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/**
 * Connects to a server without a window, to test a login, manage characters or send a line of chat.
 */
@Command(
    name = "connect",
    description =
        "Log in without a window, list or change the characters, and visit the world with one. Exits 1 if the server refuses or is lost.")
public final class ConnectCommand extends Subcommand {
  @Mixin LoginOptions login = new LoginOptions();

  @Mixin DatsOption dats = new DatsOption();

  @Option(
      names = "--enter",
      paramLabel = "NAME",
      description =
          "Enter the world as this character. In a sandbox that this command starts, it is made first.")
  @Nullable String enter;

  @Option(
      names = "--create",
      paramLabel = "NAME",
      description = "Make a plain character, unless the account has it.")
  @Nullable String create;

  @Option(names = "--delete", paramLabel = "NAME", description = "Mark a character for deletion.")
  @Nullable String delete;

  @Option(names = "--restore", paramLabel = "NAME", description = "Take a deletion back.")
  @Nullable String restore;

  @Option(
      names = "--say",
      paramLabel = "TEXT",
      description = "Say a line in the world; give it again for more.")
  List<String> lines = new ArrayList<>();

  @Option(
      names = "--stay",
      paramLabel = "SECONDS",
      description = "How long to stay in the world; 5 unless given.")
  int staySeconds = 5;

  @Option(
      names = "--reconnect",
      paramLabel = "N",
      description =
          "Log in again up to N times after losing the connection, waiting longer each time.")
  int reconnects;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "RECORDING",
      description = "A journal folder or a .recall file; connect-DATE-TIME.recall unless given.")
  @Nullable Path output;

  @Option(names = "--force", description = "Replace the output, once the new one is whole.")
  boolean force;

  @Override
  public ExitStatus run(Terminal terminal) {
    if (staySeconds < 0 || reconnects < 0) {
      throw new BadInputException("--stay and --reconnect cannot be negative.");
    }
    if (enter == null && !lines.isEmpty()) {
      throw new BadInputException("--say needs a character in the world. Name one with --enter.");
    }
    try (GameData data = dats.finder(terminal).open()) {
      return connect(terminal, data);
    }
  }

  private ExitStatus connect(Terminal terminal, @Nullable GameData data) {
    if (login.namesAServer()) {
      return visit(
          terminal,
          login.server(),
          data,
          new SessionScript.LobbyActions(delete, restore, create, enter));
    }
    try (LoopbackServer sandbox = LoopbackServer.forOneRun(GameData.reported(data))) {
      return visit(
          terminal,
          sandbox.endpoint(),
          data,
          new SessionScript.LobbyActions(delete, restore, create == null ? enter : create, enter));
    }
  }

  private ExitStatus visit(
      Terminal terminal,
      Endpoint server,
      @Nullable GameData data,
      SessionScript.LobbyActions errands) {
    SessionScript player =
        new SessionScript(
            new SessionScript.Plan(
                new Connect(server, login.account(), GameData.reported(data)),
                errands,
                lines,
                staySeconds,
                reconnects));
    String password = login.password();
    terminal.writeInBackground();
    try (var recordings =
        new LiveRecordings(
            UserFolder.ofUser(), new GameDataFinder(null, Diagnostics.SILENT)::openFor, terminal)) {
      LiveRecording recording =
          output != null
              ? recordings.claim(List.of(output), force).getFirst()
              : recordings.claimDated(Path.of(""), "connect", List.of());
      Recorder recorder =
          recording.start(RecordingOutput.liveHeader("connect"), GameData.used(data));
      SessionProgressPrinter log =
          new SessionProgressPrinter(recorder.sim(), json ? null : terminal);
      RealTimeSession.play(
          server,
          recorder,
          player,
          password,
          (_, outputs) -> log.watch(outputs),
          () -> {
            recordings.pack();
            terminal.drain();
          });
      report(
          terminal, recorder.sim().world(), recording.path(), log.hasEntered(), player.failure());
    }
    if (player.failure() != null) {
      terminal.error(player.failure());
    }
    return player.failure() == null ? ExitStatus.DONE : ExitStatus.FAILED;
  }

  private void report(
      Terminal terminal,
      World world,
      @Nullable Path recording,
      boolean entered,
      @Nullable String failure) {
    Lobby lobby = world.session().lobby();
    if (json) {
      terminal.json(
          out -> {
            out.writeStringField("world", lobby.worldName());
            out.writeArrayFieldStart("characters");
            for (CharacterEntry character : lobby.characters()) {
              out.writeStartObject();
              out.writeStringField("id", Hex.of(character.id()));
              out.writeStringField("name", character.name());
              out.writeBooleanField("deleted", character.secondsUntilDeleted() != 0);
              out.writeEndObject();
            }
            out.writeEndArray();
            out.writeBooleanField("enteredWorld", entered);
            out.writeStringField("failure", failure);
            out.writeStringField("recording", Objects.toString(recording, null));
          });
      return;
    }
    TextTable table = new TextTable();
    if (lobby.isReady()) {
      table.fact("World", Objects.requireNonNullElse(lobby.worldName(), "not named"));
      table.fact(
          "Characters",
          lobby.characters().isEmpty()
              ? "none"
              : lobby.characters().stream()
                  .map(c -> c.name() + (c.secondsUntilDeleted() == 0 ? "" : " (being deleted)"))
                  .collect(Collectors.joining(", ")));
    }
    table
        .fact("Recording", TextStyle.STRONG.of(Objects.toString(recording, "none")))
        .print(terminal);
  }
}
