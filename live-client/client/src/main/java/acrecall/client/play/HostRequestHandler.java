package acrecall.client.play;

import acrecall.client.network.ServerAddress;
import acrecall.client.settings.PasswordSource;
import acrecall.client.settings.PlayerSettings;
import acrecall.client.settings.SettingsFile;
import acrecall.codec.BadInputException;
import acrecall.protocol.packet.Endpoint;
import acrecall.recording.IoErrors;
import acrecall.stage.input.Input;
import acrecall.stage.ui.HostRequest;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;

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
  private Login last;

  /** The first login is that of the command line, or else blank. */
  public HostRequestHandler(
      PlayerSettings settings,
      SettingsFile file,
      List<Input.ServerEntry> servers,
      Login first,
      Consumer<String> warn) {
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
    servers.forEach(liveStage::handleInput);
    liveStage.handleInput(new Input.LoginPrompt(last.server, last.account, ""));
  }

  public void handle(HostRequest hostRequest, LiveStage liveStage, Connector connector) {
    if (hostRequest instanceof HostRequest.Change(String name, String value)) {
      try {
        settings.take(name + " = " + value, "The options");
        liveStage.handleInput(new Input.Configured(settings.preferences()));
        file.keep(name, value);
      } catch (IOException | BadInputException e) {
        warn.accept(file.path() + ": " + name + " could not be kept (" + IoErrors.cause(e) + ").");
      }
    } else if (hostRequest instanceof HostRequest.LogIn(String server, String account)) {
      String trouble = "";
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
        connector.connect(ServerAddress.resolve(server), login);
        last = login;
      } catch (BadInputException e) {
        trouble = String.valueOf(e.getMessage());
      }
      liveStage.handleInput(new Input.LoginPrompt(server, account, trouble));
    }
  }
}
