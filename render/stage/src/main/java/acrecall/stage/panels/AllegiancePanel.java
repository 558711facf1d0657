package acrecall.stage.panels;

import static acrecall.stage.panels.PanelWidgets.count;

import acrecall.codec.state.State;
import acrecall.sim.event.Command;
import acrecall.sim.event.SocialCommand;
import acrecall.sim.social.AllegianceState;
import acrecall.stage.ui.PanelContext;
import acrecall.stage.widget.ListItem;
import acrecall.stage.widget.UiColours;
import acrecall.stage.widget.WidgetTree;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The allegiance panel: the player's monarch, patron and vassals. */
@State
final class AllegiancePanel extends SharedSlotPanel {
  int chosenId;
  boolean subscribed;

  AllegiancePanel() {
    super("allegiance");
  }

  @Override
  public void onEvent(PanelContext ui) {
    subscribed = subscribeWhile(isShown(ui), subscribed, ui, SocialCommand.WatchAllegiance::new);
  }

  @Override
  public void present(WidgetTree widgets, PanelContext ui) {
    AllegianceState allegiance = ui.world().society().allegiance();
    linkTo(widgets, ui, "fellowship", "allegiance", "friends");
    widgets.button("break", false, () -> {});
    int patron = ui.selected();
    boolean free = allegiance == null || allegiance.patron() == null;
    Runnable swear =
        ui.confirming(
            "Swear allegiance to " + ui.objects().nameOf(patron) + "?",
            new SocialCommand.Swear(patron));
    widgets
        .button("swear", free && ui.objects().isOtherPlayer(patron), swear)
        .tip("To the player whom you have selected");
    if (!widgets.has("monarch")) {
      presentAsList(allegiance, widgets, ui);
      return;
    }
    widgets.button("dismiss", false, () -> {});
    if (allegiance != null) {
      presentInFields(allegiance, widgets, ui);
    }
  }

  /** Retail's layout has a field for each fact, and a list of the vassals alone. */
  private void presentInFields(AllegianceState allegiance, WidgetTree widgets, PanelContext ui) {
    widgets.text("name", allegiance.name()).tip(allegiance.greeting());
    widgets.text("followers", "Followers: " + count(allegiance.followers()));
    widgets.text("rank", "Rank: " + allegiance.rank());
    widgets.text("monarch", allegiance.monarch().name());
    if (allegiance.patron() != null) {
      widgets.text("patron", allegiance.patron().name());
      offerBreak("break", allegiance.patron(), widgets, ui);
    }
    widgets.rows("rows", allegiance.vassals(), vassal -> vassalRow("dismiss", vassal, widgets, ui));
  }

  private void presentAsList(
      @Nullable AllegianceState allegiance, WidgetTree widgets, PanelContext ui) {
    List<ListItem> rows = new ArrayList<>();
    if (allegiance == null) {
      rows.add(new ListItem("You have no patron and no vassal.").colour(UiColours.DIM));
    } else {
      rows.add(
          new ListItem(allegiance.name().isEmpty() ? "Allegiance" : allegiance.name())
              .colour(UiColours.GOLD)
              .value(count(allegiance.members()) + " members")
              .tip(allegiance.greeting()));
      rows.add(new ListItem("Your rank").value(allegiance.rank()));
      rows.add(new ListItem("Your followers").value(count(allegiance.followers())));
      rows.add(new ListItem("Monarch").value(allegiance.monarch().name()));
      if (allegiance.patron() != null) {
        rows.add(memberRow("Patron", "break", allegiance.patron(), widgets, ui));
      }
      for (AllegianceState.Member vassal : allegiance.vassals()) {
        rows.add(vassalRow("break", vassal, widgets, ui));
      }
    }
    widgets.at("rows").rows(rows);
  }

  private ListItem vassalRow(
      String button, AllegianceState.Member vassal, WidgetTree widgets, PanelContext ui) {
    String tithed = count(Integer.toUnsignedLong(vassal.experienceTithed()));
    return memberRow("Vassal", button, vassal, widgets, ui).tip(tithed + " experience passed up");
  }

  private static void offerBreak(
      String button, AllegianceState.Member member, WidgetTree widgets, PanelContext ui) {
    Command command = new SocialCommand.BreakAllegiance(member.id());
    widgets.button(button, true, ui.confirming("Break with " + member.name() + "?", command));
  }

  private ListItem memberRow(
      String role,
      String button,
      AllegianceState.Member member,
      WidgetTree widgets,
      PanelContext ui) {
    boolean chosen = member.id() == chosenId;
    if (chosen) {
      offerBreak(button, member, widgets, ui);
    }
    return new ListItem(role)
        .value(member.name() + " (" + member.level() + ")")
        .colour(member.online() ? 0 : UiColours.DIM)
        .highlighted(chosen)
        .click(() -> chosenId = member.id());
  }
}
