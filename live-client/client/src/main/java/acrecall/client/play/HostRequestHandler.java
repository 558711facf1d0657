package acrecall.client.play;

import acrecall.client.network.ServerAddress;
import acrecall.client.settings.PasswordSource;
import acrecall.client.settings.PlayerSettings;
import acrecall.client.settings.SettingsFile;
import acrecall.codec.BadInputException;
import acrecall.protocol.packet.Endpoint;
import acrecall.recording.IoErrors;
import acrecall.sim.event.PluginCommand;
import acrecall.sim.session.Phase;
import acrecall.stage.input.Input;
import acrecall.stage.ui.HostRequest;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Handles the UI's requests to its host: changing and saving settings, and logging in. */
public final class HostRequestHandler {
  /** What a login needs, other than the data files. The password never reaches the stage. */
  public record Login(String server, String account, String password) {}

  /** Starts a login whose address has been found. */
  public interface Connector {
    void connect(Endpoint server, Login login);
  }

  private final PlayerSettings settings;
  private final SettingsFile file;
  private final List<Input.ServerEntry> servers;
  private final Consumer<String> warn;
  private final Executor lookups;
  private Login last;
  private @Nullable PendingLogin pending;

  private record PendingLogin(Login login, Future<Endpoint> address) {}

  /**
   * The first login is that of the command line, or else blank.
   *
   * @param lookups runs the look-ups of host names, which can block for many seconds
   */
  public HostRequestHandler(
      PlayerSettings settings,
      SettingsFile file,
      List<Input.ServerEntry> servers,
      Login first,
      Executor lookups,
      Consumer<String> warn) {
    this.lookups = lookups;
    this.settings = settings;
    this.file = file;
    this.servers = servers;
    this.warn = warn;
    last = first;
  }

  /**
   * The keys are recorded as they are bound, so a replay needs neither the key maps nor the
   * settings.
   */
  public void initialise(LiveStage liveStage) {
    settings.useKeyMaps(liveStage.unrecordedContent());
    liveStage.handleInput(new Input.Configured(settings.preferences()));
    liveStage.handleInput(new Input.ChatConfigured(settings.chat()));
    servers.forEach(liveStage::handleInput);
    liveStage.handleInput(new Input.LoginPrompt(last.server, last.account, ""));
  }

  public void handle(HostRequest hostRequest, LiveStage liveStage) {
    if (hostRequest instanceof HostRequest.Change(String name, String value)) {
      try {
        settings.take(name + " = " + value, "The options");
        liveStage.handleInput(new Input.Configured(settings.preferences()));
        file.keep(name, value);
      } catch (IOException | BadInputException e) {
        warn.accept(file.path() + ": " + name + " could not be kept (" + IoErrors.cause(e) + ").");
      }
    } else if (hostRequest instanceof HostRequest.LogIn(String server, String account)) {
      pending = null;
      try {
        // A password that was given once is used again, but only for the same account on the same
        // server.
        boolean again =
            liveStage.password().isEmpty()
                && server.equals(last.server)
                && account.equals(last.account);
        var login =
            new Login(
                server,
                account,
                PasswordSource.checked(again ? last.password : liveStage.password()));
        var lookup = new FutureTask<>(() -> ServerAddress.resolve(server));
        pending = new PendingLogin(login, lookup);
        lookups.execute(lookup);
      } catch (BadInputException e) {
        liveStage.handleInput(
            new Input.LoginPrompt(server, account, String.valueOf(e.getMessage())));
      }
    } else {
      handleFileRequest(hostRequest, liveStage);
    }
  }

  /** The outcome is told in the chat, which is recorded, so it names no folder of the player's. */
  private void handleFileRequest(HostRequest hostRequest, LiveStage liveStage) {
    var files = new ChatCommandFiles(settings, file);
    try {
      switch (hostRequest) {
        case HostRequest.SaveLayout(String name) -> {
          files.saveLayout(name);
          liveStage.queueCommand(new PluginCommand.Print("The panels' places are saved."));
        }
        case HostRequest.LoadLayout(String name) -> {
          files.loadLayout(name);
          liveStage.handleInput(new Input.Configured(settings.preferences()));
          liveStage.handleInput(new Input.ChatConfigured(settings.chat()));
        }
        case HostRequest.RunChatScript(String name) ->
            files.readScript(name, liveStage.worldStage().world()).forEach(liveStage::queueCommand);
        case HostRequest.SetChatLog(String name) ->
            liveStage
                .chatLogger()
                .setFile(
                    file.path().toAbsolutePath().resolveSibling("chat-logs"),
                    name,
                    liveStage.worldStage().world());
        default -> {}
      }
    } catch (IOException | BadInputException e) {
      String cause =
          e instanceof BadInputException ? String.valueOf(e.getMessage()) : IoErrors.cause(e);

      String folder = file.path().resolveSibling("layouts").toString().replaceFirst("layouts$", "");
      liveStage.queueCommand(new PluginCommand.Print(cause.replace(folder, "")));
    }
  }

  /** Starts the requested login once its address is known, and returns whether it still waits. */
  public boolean pollLogin(LiveStage liveStage, Connector connector) {
    if (liveStage.worldStage().world().session().phase() != Phase.OFFLINE) {
      // An automatic login came first.
      pending = null;
    }
    if (pending == null || !pending.address.isDone()) {
      return pending != null;
    }
    Login login = pending.login;
    Future<Endpoint> address = pending.address;
    pending = null;
    String trouble = "";
    try {
      connector.connect(resultOf(address), login);
      last = login;
    } catch (BadInputException e) {
      trouble = String.valueOf(e.getMessage());
    }
    liveStage.handleInput(new Input.LoginPrompt(login.server, login.account, trouble));
    return false;
  }

  private static Endpoint resultOf(Future<Endpoint> address) {
    if (address.state() == Future.State.SUCCESS) {
      return address.resultNow();
    }
    throw address.exceptionNow() instanceof BadInputException bad
        ? bad
        : new IllegalStateException("Looking up a server failed.", address.exceptionNow());
  }
}
