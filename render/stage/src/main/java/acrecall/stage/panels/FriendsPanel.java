package acrecall.stage.panels;

import acrecall.protocol.friends.Friend;
import acrecall.sim.event.SocialCommand;
import acrecall.stage.ui.Stagehand;
import acrecall.stage.widget.Inks;
import acrecall.stage.widget.Sheet;
import acrecall.stage.widget.Tile;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The player's friends, those who are online first. */
final class FriendsPanel extends MainPanel {
  private static final String NAME = "friends.name";
  private static final String CHOSEN = "friends.chosen";

  FriendsPanel() {
    super("friends");
  }

  @Override
  public void present(Sheet sheet, Stagehand ui) {
    List<Friend> friends = ui.world().society().friends();
    Optional<Friend> chosen =
        friends.stream().filter(friend -> friend.id() == ui.notes().number(CHOSEN)).findFirst();
    ui.siblings(sheet, "fellowship", "allegiance", "friends");
    sheet
        .at("rows")
        .rows(
            friends.stream()
                .sorted(
                    Comparator.comparing((Friend friend) -> !friend.online())
                        .thenComparing(Friend::name))
                .map(
                    friend ->
                        new Tile(friend.name())
                            .value(friend.online() ? "online" : "")
                            .colour(friend.online() ? Inks.GOOD : Inks.DIM)
                            .lit(friend.id() == ui.notes().number(CHOSEN))
                            .click(() -> ui.notes().set(CHOSEN, friend.id()))
                            .doubleClick(() -> ChatPanel.beginTell(friend.name(), ui)))
                .toList());
    Runnable add =
        () -> {
          ui.give(new SocialCommand.Befriend(ui.notes().text(NAME).strip()));
          ui.notes().write(NAME, "");
        };
    sheet.at("name").text("A character's name").field(40, add);
    sheet.at("add").enabled(!ui.notes().text(NAME).isBlank()).click(add);
    sheet
        .at("tell")
        .enabled(chosen.isPresent())
        .click(() -> chosen.ifPresent(friend -> ChatPanel.beginTell(friend.name(), ui)));
    sheet
        .at("remove")
        .enabled(chosen.isPresent())
        .click(() -> chosen.ifPresent(friend -> ui.give(new SocialCommand.Unfriend(friend.id()))));
  }
}
