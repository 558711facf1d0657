package acrecall.stage.panels;

import static java.util.Objects.requireNonNull;

import acrecall.sim.session.Phase;
import acrecall.sim.session.Session;
import acrecall.stage.input.Actions;
import acrecall.stage.input.Input;
import acrecall.stage.ui.Favour;
import acrecall.stage.ui.Notes;
import acrecall.stage.ui.Panel;
import acrecall.stage.ui.Stagehand;
import acrecall.stage.widget.Inks;
import acrecall.stage.widget.Sheet;
import acrecall.stage.widget.Tile;
import java.util.List;

/**
 * The server and the account. The password's field holds only placeholders: the host keeps the real
 * one.
 */
public final class LoginScreen implements Panel {
  public static final String PASSWORD = "login.password";

  private static final String SERVER = "login.server";
  private static final String ACCOUNT = "login.account";
  private static final String FILLED = "login.filled";

  @Override
  public String name() {
    return "login";
  }

  @Override
  public boolean isShown(Stagehand ui) {
    return ui.hud().doorway() != null && ui.world().session().phase() == Phase.OFFLINE;
  }

  @Override
  public void follow(Stagehand ui) {
    Input.Doorway doorway = ui.hud().doorway();
    if (doorway != null && ui.notes().number(FILLED) == 0) {
      ui.notes().set(FILLED, 1);
      ui.notes().write(SERVER, doorway.server());
      ui.notes().write(ACCOUNT, doorway.account());
    }
  }

  @Override
  public void present(Sheet sheet, Stagehand ui) {
    Input.Doorway doorway = requireNonNull(ui.hud().doorway());
    Notes notes = ui.notes();
    String server = notes.text(SERVER).strip();
    Runnable connect = () -> ui.desk().ask(new Favour.LogIn(server, notes.text(ACCOUNT).strip()));
    sheet
        .at("servers")
        .rows(
            ui.hud().servers().isEmpty()
                ? List.of(new Tile("No Servers.xml was found.").colour(Inks.DIM))
                : ui.hud().servers().stream()
                    .map(
                        listed ->
                            new Tile(listed.name())
                                .value(listed.kind())
                                .lit(listed.address().equals(server))
                                .click(() -> notes.write(SERVER, listed.address())))
                    .toList());
    sheet
        .at("about")
        .prose(
            ui.hud().servers().stream()
                .filter(listed -> listed.address().equals(server))
                .map(Input.Listing::description)
                .findFirst()
                .orElse("Choose a server, or type its address."));
    sheet.at("server").text("host:9000").field(200, connect);
    sheet.at("account").field(50, connect);
    sheet.at("password").field(127, connect).secret();
    Session.Ending ending = ui.world().session().ending();
    sheet
        .at("trouble")
        .prose(
            List.of(
                new Tile(
                        !doorway.trouble().isEmpty()
                            ? doorway.trouble()
                            : ending == null ? "" : ending.reason())
                    .colour(Inks.BAD)));
    sheet.at("connect").enabled(!server.isEmpty() && !notes.text(ACCOUNT).isBlank()).click(connect);
    sheet.at("quit").click(() -> ui.desk().request(Actions.QUIT));
  }
}
