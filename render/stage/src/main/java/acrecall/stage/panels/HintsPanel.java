package acrecall.stage.panels;

import acrecall.codec.state.State;
import acrecall.sim.event.Command;
import acrecall.sim.event.Event;
import acrecall.sim.teleport.PortalSpace;
import acrecall.stage.input.Input;
import acrecall.stage.input.Preferences;
import acrecall.stage.ui.HostRequest;
import acrecall.stage.ui.PanelContext;
import acrecall.stage.ui.UiPanel;
import acrecall.stage.widget.FontMetrics;
import acrecall.stage.widget.ListItem;
import acrecall.stage.widget.UiColours;
import acrecall.stage.widget.Widget;
import acrecall.stage.widget.WidgetTree;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The choice of keys at the first start, and then the hints. It never takes the keyboard. */
@State
final class HintsPanel extends UiPanel {
  private static final String SETTING = "hints";
  private static final int MAX_SHOWN = 2;
  private static final int TEXT_WIDTH = 400 - 2 * Widget.PADDING - Widget.SCROLL_BAR_WIDTH;
  private static final int EVERY_TICKS = Event.TICKS_PER_SECOND / 2;
  private static final String QUESTION =
      "Which keys would you like? If you are new, choose WASD. Retail's, from the original game, go back with X.";

  private static final String CREATION_OFFER =
      "To play a character of your own making, click here.";

  boolean configured;
  boolean asksKeys;

  /** The hints have been switched off, and the host has yet to say so. */
  boolean dismissed;

  List<String> done = List.of();
  List<Hint> shown = List.of();

  HintsPanel() {
    super(SETTING);
  }

  @Override
  public boolean onInput(Input input, PanelContext ui) {
    dismissed &= !(input instanceof Input.Configured);
    if (input instanceof Input.GuideConfigured guide) {
      configured = true;
      asksKeys = guide.asksKeys();
      done = guide.hintsDone();
    }
    return false;
  }

  @Override
  public boolean isShown(PanelContext ui) {
    return ui.isPlaying()
        && ui.world().teleport().stage() == PortalSpace.Stage.OFF
        && (asksKeys || !shown.isEmpty());
  }

  @Override
  public void onCommand(Command command, PanelContext ui) {
    if (configured && ui.isPlaying()) {
      Hint.followedBy(command, ui.world()).forEach(hint -> finish(hint, ui));
    }
  }

  @Override
  public void onEvent(PanelContext ui) {
    if (!configured
        || !ui.isPlaying()
        || done.size() >= Hint.COUNT
        || ui.world().clock().tick() % EVERY_TICKS != 0) {
      return;
    }
    if (shown.contains(Hint.PORTAL) && ui.world().teleport().stage() != PortalSpace.Stage.OFF) {
      finish(Hint.PORTAL, ui);
    }
    shown =
        dismissed || !isOn(ui)
            ? List.of()
            : Stream.of(Hint.values())
                .filter(hint -> !done.contains(hint.key()) && hint.applies(ui.world()))
                .limit(MAX_SHOWN)
                .toList();
  }

  @Override
  public int signature() {
    int sum = 0;
    for (int i = 0; i < shown.size(); i++) {
      sum = sum * 31 + shown.get(i).name().hashCode();
    }
    return sum;
  }

  private static boolean isOn(PanelContext ui) {
    List<Preferences.Setting> settings = ui.host().controls().preferences().settings();
    return settings.stream()
        .noneMatch(setting -> setting.name().equals(SETTING) && setting.value() == 0);
  }

  void finish(Hint hint, PanelContext ui) {
    if (configured && !done.contains(hint.key())) {
      done = Stream.concat(done.stream(), Stream.of(hint.key())).toList();
      shown = shown.stream().filter(other -> other != hint).toList();
      ui.host().requestHost(new HostRequest.Change("hints-done", String.join(", ", done)));
    }
  }

  @Override
  public int extraHeight(PanelContext ui) {
    FontMetrics font = ui.host().uiAssets().font(FontMetrics.DEFAULT_FONT);
    return font.height()
        * (paragraphs(ui).stream().mapToInt(text -> linesOf(text, font)).sum() - 1);
  }

  /** In the middle; or beside a vendor's panel or the like, if that leaves the radar clear. */
  @Override
  public OptionalInt defaultLeft(int width, PanelContext ui) {
    int spare = Math.max(0, (int) ui.host().controls().uiWidth() - width);
    boolean beside =
        ExaminePanel.isDealing(ui)
            && spare >= ExaminePanel.DEALING_WIDTH + ExaminePanel.RADAR_WIDTH;
    return OptionalInt.of(Math.max(spare / 2, beside ? ExaminePanel.DEALING_WIDTH : 0));
  }

  private List<String> paragraphs(PanelContext ui) {
    return asksKeys
        ? List.of(QUESTION, CREATION_OFFER)
        : shown.stream().map(hint -> KeyNames.fill(hint.text, ui)).toList();
  }

  @Override
  public void present(WidgetTree widgets, PanelContext ui) {
    List<String> paragraphs = paragraphs(ui);
    widgets
        .at("text")
        .wrapped(
            IntStream.range(0, paragraphs.size())
                .mapToObj(i -> new ListItem(paragraphs.get(i)).colour(i == 0 ? UiColours.GOLD : 0))
                .map(
                    row ->
                        row.text.equals(CREATION_OFFER)
                            ? row.colour(UiColours.GOOD).click(CreationScreen.afterLoggingOff(ui))
                            : row)
                .toList());
    widgets
        .text("first", asksKeys ? "Retail's keys" : "Got it")
        .click(
            () -> {
              if (asksKeys) {
                chooseKeys(false, ui);
              } else if (!shown.isEmpty()) {
                finish(shown.getFirst(), ui);
              }
            });
    widgets
        .text("second", asksKeys ? "WASD" : "No more hints")
        .click(
            () -> {
              if (asksKeys) {
                chooseKeys(true, ui);
              } else {
                shown = List.of();
                dismissed = true;
                ui.host().requestHost(new HostRequest.Change(SETTING, "off"));
              }
            });
  }

  private void chooseKeys(boolean wasd, PanelContext ui) {
    asksKeys = false;
    ui.host().requestHost(new HostRequest.Change("wasd", wasd ? "on" : "off"));
  }

  private static int linesOf(String text, FontMetrics font) {
    int lines = 0;
    for (int from = 0; from < text.length(); from = font.lineEnd(text, from, TEXT_WIDTH)) {
      lines++;
    }
    return lines;
  }
}
