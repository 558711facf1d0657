package acrecall.stage.panels;

import acrecall.protocol.fellowship.Fellow;
import acrecall.protocol.options.OptionId;
import acrecall.sim.event.SocialCommand;
import acrecall.sim.society.Fellowship;
import acrecall.stage.ui.Stagehand;
import acrecall.stage.widget.Inks;
import acrecall.stage.widget.Sheet;
import acrecall.stage.widget.Tile;
import java.util.stream.Stream;

/** Forming a fellowship, and its members with their vitals. */
final class FellowshipPanel extends MainPanel {
  private static final String NAME = "fellowship.name";
  private static final String CHOSEN = "fellowship.chosen";

  FellowshipPanel() {
    super("fellowship");
  }

  @Override
  public void follow(Stagehand ui) {
    watchWhileShown(ui, "fellowship.watched", SocialCommand.WatchFellowship::new);
  }

  @Override
  public void present(Sheet sheet, Stagehand ui) {
    Fellowship fellowship = ui.world().society().fellowship();
    ui.siblings(sheet, "fellowship", "allegiance", "friends");
    Stream.of("name", "form", "shares").forEach(part -> sheet.at(part).shown(fellowship == null));
    if (fellowship == null) {
      Stream.of("recruit", "dismiss", "appoint", "open", "leave", "disband")
          .forEach(part -> sheet.at(part).shown(false));
      Runnable form =
          () ->
              ui.give(
                  new SocialCommand.FormFellowship(
                      ui.notes().text(NAME).strip(),
                      ui.world().character().has(OptionId.SHARE_FELLOWSHIP_EXP_AND_LUMINANCE)));
      sheet.at("status").text("You are in no fellowship.");
      sheet.at("name").text("Its name").field(32, form);
      sheet.at("form").enabled(!ui.notes().text(NAME).isBlank()).click(form);
      ui.option(sheet.at("shares"), OptionId.SHARE_FELLOWSHIP_EXP_AND_LUMINANCE);
      return;
    }
    int player = ui.world().player();
    int chosen = ui.notes().number(CHOSEN);
    boolean leads = fellowship.leader() == player;
    boolean other = chosen != player && fellowship.member(chosen) != null;
    sheet
        .at("status")
        .text(fellowship.name() + (fellowship.sharesExperience() ? ", sharing experience" : ""));
    sheet
        .at("members")
        .rows(
            fellowship.members().stream()
                .map(
                    member -> {
                      Fellow fellow = member.figures();
                      return new Tile(fellow.name() + " (" + fellow.level() + ")")
                          .colour(member.id() == fellowship.leader() ? Inks.GOLD : 0)
                          .lit(member.id() == chosen)
                          .value(fellow.health() + " / " + fellow.maxHealth())
                          .tip(
                              "Stamina "
                                  + fellow.stamina()
                                  + " / "
                                  + fellow.maxStamina()
                                  + "\nMana "
                                  + fellow.mana()
                                  + " / "
                                  + fellow.maxMana())
                          .click(
                              () -> {
                                ui.notes().set(CHOSEN, member.id());
                                if (ui.world().positions().spotOf(member.id()) != null) {
                                  ui.touch(member.id());
                                }
                              });
                    })
                .toList());
    sheet
        .at("recruit")
        .enabled(
            (leads || fellowship.open())
                && ui.isOtherPlayer(ui.selected())
                && fellowship.member(ui.selected()) == null)
        .tip("The player whom you have selected")
        .click(() -> ui.give(new SocialCommand.Recruit(ui.selected())));
    sheet
        .at("dismiss")
        .enabled(leads && other)
        .click(() -> ui.give(new SocialCommand.Dismiss(chosen)));
    sheet
        .at("appoint")
        .enabled(leads && other)
        .click(() -> ui.give(new SocialCommand.AppointLeader(chosen)));
    sheet
        .at("open")
        .enabled(leads)
        .lit(fellowship.open())
        .tip("Any member may recruit")
        .click(() -> ui.give(new SocialCommand.OpenFellowship(!fellowship.open())));
    sheet.at("leave").click(() -> ui.give(new SocialCommand.LeaveFellowship(false)));
    sheet
        .at("disband")
        .enabled(leads)
        .click(
            () ->
                ui.confirm(
                    "Disband " + fellowship.name() + "?", new SocialCommand.LeaveFellowship(true)));
  }
}
