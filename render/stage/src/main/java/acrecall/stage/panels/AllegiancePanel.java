package acrecall.stage.panels;

import acrecall.sim.event.SocialCommand;
import acrecall.sim.society.Lineage;
import acrecall.stage.ui.Stagehand;
import acrecall.stage.widget.Inks;
import acrecall.stage.widget.Sheet;
import acrecall.stage.widget.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The player's monarch, patron and vassals. */
final class AllegiancePanel extends MainPanel {
  private static final String CHOSEN = "allegiance.chosen";

  AllegiancePanel() {
    super("allegiance");
  }

  @Override
  public void follow(Stagehand ui) {
    watchWhileShown(ui, "allegiance.watched", SocialCommand.WatchAllegiance::new);
  }

  @Override
  public void present(Sheet sheet, Stagehand ui) {
    Lineage lineage = ui.world().society().allegiance();
    ui.siblings(sheet, "fellowship", "allegiance", "friends");
    List<Tile> rows = new ArrayList<>();
    sheet.at("break").enabled(false).click(() -> {});
    if (lineage == null) {
      rows.add(new Tile("You have no patron and no vassal.").colour(Inks.DIM));
    } else {
      rows.add(
          new Tile(lineage.name().isEmpty() ? "Allegiance" : lineage.name())
              .colour(Inks.GOLD)
              .value(Stagehand.count(lineage.members()) + " members")
              .tip(lineage.greeting()));
      rows.add(new Tile("Your rank").value(lineage.rank()));
      rows.add(new Tile("Your followers").value(Stagehand.count(lineage.followers())));
      rows.add(new Tile("Monarch").value(lineage.monarch().name()));
      Stream.ofNullable(lineage.patron())
          .forEach(patron -> rows.add(tie("Patron", patron, sheet, ui)));
      lineage
          .vassals()
          .forEach(
              vassal ->
                  rows.add(
                      tie("Vassal", vassal, sheet, ui)
                          .tip(
                              Stagehand.count(Integer.toUnsignedLong(vassal.experienceTithed()))
                                  + " experience passed up")));
    }
    sheet.at("rows").rows(rows);
    sheet
        .at("swear")
        .enabled((lineage == null || lineage.patron() == null) && ui.isOtherPlayer(ui.selected()))
        .tip("To the player whom you have selected")
        .click(
            () ->
                ui.confirm(
                    "Swear allegiance to " + ui.nameOf(ui.selected()) + "?",
                    new SocialCommand.Swear(ui.selected())));
  }

  private static Tile tie(String role, Lineage.Member member, Sheet sheet, Stagehand ui) {
    boolean chosen = member.id() == ui.notes().number(CHOSEN);
    if (chosen) {
      sheet
          .at("break")
          .enabled(true)
          .click(
              () ->
                  ui.confirm(
                      "Break with " + member.name() + "?",
                      new SocialCommand.BreakAllegiance(member.id())));
    }
    return new Tile(role)
        .value(member.name() + " (" + member.level() + ")")
        .colour(member.online() ? 0 : Inks.DIM)
        .lit(chosen)
        .click(() -> ui.notes().set(CHOSEN, member.id()));
  }
}
