package acrecall.cli.play;

import acrecall.cli.live.LoginOptions;
import acrecall.cli.live.Passwords;
import acrecall.client.play.Cockpit;
import acrecall.codec.BadInputException;
import acrecall.protocol.packet.Endpoint;
import acrecall.recording.FileTrouble;
import acrecall.stage.input.Input;
import acrecall.stage.ui.Favour;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;

/** Does what the interface asks of its host: it changes and keeps settings, and logs in. */
public final class Porter {
  /** What a login needs, other than the data files. The password never reaches the stage. */
  public record Login(String server, String account, String password) {}

  /** Starts a login whose address has been found. */
  public interface Door {
    void open(Endpoint server, Login login);
  }

  private final PlayerSettings settings;
  private final SettingsFile file;
  private final List<Input.Listing> servers;
  private final Consumer<String> warn;
  private Login last;

  /** The first login is that of the command line, or else blank. */
  public Porter(
      PlayerSettings settings,
      SettingsFile file,
      List<Input.Listing> servers,
      Login first,
      Consumer<String> warn) {
    this.settings = settings;
    this.file = file;
    this.servers = servers;
    this.warn = warn;
    last = first;
  }

  public void greet(Cockpit cockpit) {
    cockpit.take(new Input.Configured(settings.preferences()));
    servers.forEach(cockpit::take);
    cockpit.take(new Input.Doorway(last.server, last.account, ""));
  }

  public void grant(Favour favour, Cockpit cockpit, Door door) {
    if (favour instanceof Favour.Change(String name, String value)) {
      try {
        settings.take(name + " = " + value, "The options");
        cockpit.take(new Input.Configured(settings.preferences()));
        file.keep(name, value);
      } catch (IOException | BadInputException e) {
        warn.accept(
            file.path() + ": " + name + " could not be kept (" + FileTrouble.cause(e) + ").");
      }
    } else if (favour instanceof Favour.LogIn(String server, String account)) {
      String trouble = "";
      try {
        // A password that was given once is used again, but only for the same account on the same
        // server.
        boolean again =
            cockpit.password().isEmpty()
                && server.equals(last.server)
                && account.equals(last.account);
        var login =
            new Login(
                server, account, Passwords.checked(again ? last.password : cockpit.password()));
        door.open(LoginOptions.resolve(server), login);
        last = login;
      } catch (BadInputException e) {
        trouble = String.valueOf(e.getMessage());
      }
      cockpit.take(new Input.Doorway(server, account, trouble));
    }
  }
}
