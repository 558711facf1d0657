package acrecall.stage.panels;

import acrecall.codec.state.State;
import acrecall.protocol.fellowship.Fellow;
import acrecall.protocol.options.OptionId;
import acrecall.sim.event.SocialCommand;
import acrecall.sim.social.Fellowship;
import acrecall.stage.ui.PanelContext;
import acrecall.stage.widget.ListItem;
import acrecall.stage.widget.TextField;
import acrecall.stage.widget.UiColours;
import acrecall.stage.widget.WidgetTree;
import java.util.stream.Stream;

/** The fellowship panel: forming one, and its members with their vitals. */
@State
final class FellowshipPanel extends SharedSlotPanel {
  final TextField newName = textField("name");
  int chosen;
  boolean subscribed;

  FellowshipPanel() {
    super("fellowship");
  }

  @Override
  public void onEvent(PanelContext ui) {
    subscribed =
        subscribeWhile(
            isShown(ui) || ui.panel(FellowBarsPanel.class).isShown(ui),
            subscribed,
            ui,
            SocialCommand.WatchFellowship::new);
  }

  @Override
  public void present(WidgetTree widgets, PanelContext ui) {
    Fellowship fellowship = ui.world().society().fellowship();
    linkTo(widgets, ui, "fellowship", "allegiance", "friends");
    widgets.at("formed").shown(fellowship != null);
    Stream.of("forming", "name", "form", "shares")
        .forEach(part -> widgets.at(part).shown(fellowship == null));
    if (fellowship == null) {
      Stream.of("recruit", "dismiss", "appoint", "open", "leave", "disband")
          .forEach(part -> widgets.at(part).shown(false));
      boolean shares = ui.world().character().has(OptionId.SHARE_FELLOWSHIP_EXP_AND_LUMINANCE);
      Runnable form = ui.sending(new SocialCommand.FormFellowship(newName.text().strip(), shares));
      widgets.text("status", "You are in no fellowship.");
      widgets.field(newName, 32, form).text("Its name");
      widgets.button("form", !newName.text().isBlank(), form);
      PanelWidgets.option(
          widgets.at("shares").defaultCaption("Share experience"),
          OptionId.SHARE_FELLOWSHIP_EXP_AND_LUMINANCE,
          ui);
      return;
    }
    int player = ui.world().player();
    boolean leads = fellowship.leader() == player;
    boolean other = chosen != player && fellowship.member(chosen) != null;
    widgets.text(
        "status",
        fellowship.name() + (fellowship.sharesExperience() ? ", sharing experience" : ""));
    widgets.rows(
        "members",
        fellowship.members(),
        member -> row(member.id(), member.figures(), fellowship, ui));
    int recruit = ui.selected();
    boolean canJoin = ui.objects().isOtherPlayer(recruit) && fellowship.member(recruit) == null;
    widgets
        .button(
            "recruit", (leads || fellowship.open()) && canJoin, new SocialCommand.Recruit(recruit))
        .tip("The player whom you have selected");
    widgets.button("dismiss", leads && other, new SocialCommand.Dismiss(chosen));
    widgets.button("appoint", leads && other, new SocialCommand.AppointLeader(chosen));
    widgets
        .button("open", leads, new SocialCommand.OpenFellowship(!fellowship.open()))
        .defaultCaption("Open")
        .highlighted(fellowship.open())
        .tip("Any member may recruit");
    widgets.at("leave").click(ui.sending(new SocialCommand.LeaveFellowship(false)));
    String question = "Disband " + fellowship.name() + "?";
    widgets.button(
        "disband", leads, ui.confirming(question, new SocialCommand.LeaveFellowship(true)));
  }

  private ListItem row(int id, Fellow fellow, Fellowship fellowship, PanelContext ui) {
    String stamina = "Stamina " + fellow.stamina() + " / " + fellow.maxStamina();
    return new ListItem(fellow.name() + " (" + fellow.level() + ")")
        .colour(id == fellowship.leader() ? UiColours.GOLD : 0)
        .highlighted(id == chosen)
        .value(fellow.health() + " / " + fellow.maxHealth())
        .tip(stamina + "\nMana " + fellow.mana() + " / " + fellow.maxMana())
        .click(
            () -> {
              chosen = id;
              if (ui.world().positions().spotOf(id) != null) {
                ObjectActions.click(id, ui);
              }
            });
  }
}
