package acrecall.stage.panels;

import acrecall.codec.state.State;
import acrecall.protocol.fellowship.Fellow;
import acrecall.sim.social.Fellowship;
import acrecall.stage.draw.Colours;
import acrecall.stage.ui.PanelContext;
import acrecall.stage.ui.UiPanel;
import acrecall.stage.widget.FontMetrics;
import acrecall.stage.widget.UiCanvas;
import acrecall.stage.widget.UiColours;
import acrecall.stage.widget.Widget;
import acrecall.stage.widget.WidgetPainter;
import acrecall.stage.widget.WidgetTree;
import java.util.List;
import java.util.Locale;

/** The other fellows' vitals, in sight whatever else is open. A click selects one. */
@State
final class FellowBarsPanel extends UiPanel {
  private static final int ROW = 28;
  private static final int HEALTH = 0xFFB03028;
  private static final int STAMINA = 0xFFA8801C;
  private static final int MANA = 0xFF2C58B8;
  private static final int FAR_SHADE = 0x90202020;

  /** A fellowship has nine members at most. */
  private static final int MAX_ROWS = 8;

  FellowBarsPanel() {
    super("fellows");
  }

  /** It allocates nothing, since the fellowship panel asks after every event. */
  @Override
  public boolean isShown(PanelContext ui) {
    Fellowship fellowship = ui.world().society().fellowship();
    return ui.isPlaying() && fellowship != null && fellowship.members().size() > 1;
  }

  @Override
  public int extraHeight(PanelContext ui) {
    return ROW * Math.max(0, others(ui).size() - 1);
  }

  @Override
  public void present(WidgetTree widgets, PanelContext ui) {
    List<Fellowship.Member> others = others(ui);
    List<String> tips = others.stream().map(member -> tipOf(member.figures())).toList();
    Widget bars = widgets.at("bars");
    bars.paint(
            (canvas, area) -> {
              for (int i = 0; i < others.size(); i++) {
                paint(
                    canvas,
                    bars.font,
                    others.get(i),
                    area.left,
                    area.top + i * ROW,
                    area.width(),
                    ui);
              }
            })
        .tipAt((_, y) -> tips.get(rowAt(y, others)))
        .clickAt(
            (_, y) -> {
              int fellow = others.get(rowAt(y, others)).id();
              if (ui.world().positions().spotOf(fellow) != null) {
                ObjectActions.click(fellow, ui);
              }
            });
  }

  private static int rowAt(float y, List<Fellowship.Member> rows) {
    return Math.clamp((int) (y / ROW), 0, rows.size() - 1);
  }

  private static List<Fellowship.Member> others(PanelContext ui) {
    Fellowship fellowship = ui.world().society().fellowship();
    return fellowship == null
        ? List.of()
        : fellowship.members().stream()
            .filter(member -> member.id() != ui.world().player())
            .limit(MAX_ROWS)
            .toList();
  }

  private static String tipOf(Fellow fellow) {
    return String.format(
        Locale.ROOT,
        "%s, level %d\nHealth %d / %d\nStamina %d / %d\nMana %d / %d",
        fellow.name(),
        fellow.level(),
        fellow.health(),
        fellow.maxHealth(),
        fellow.stamina(),
        fellow.maxStamina(),
        fellow.mana(),
        fellow.maxMana());
  }

  /** The bars of one who is too far away to select are dim. */
  private static void paint(
      UiCanvas canvas,
      FontMetrics font,
      Fellowship.Member member,
      float x,
      float y,
      float width,
      PanelContext ui) {
    Fellow fellow = member.figures();
    canvas.fill(x, y, width, ROW - 2, UiColours.BLACK);
    canvas.fill(x, y, width * share(fellow.health(), fellow.maxHealth()), 18, HEALTH);
    canvas.fill(x, y + 19, width * share(fellow.stamina(), fellow.maxStamina()), 3, STAMINA);
    canvas.fill(x, y + 23, width * share(fellow.mana(), fellow.maxMana()), 3, MANA);
    if (ui.world().positions().spotOf(member.id()) == null) {
      canvas.fill(x, y, width, ROW - 2, FAR_SHADE);
    }
    WidgetPainter.outlined(
        canvas,
        font,
        fellow.name(),
        x + Widget.PADDING,
        y + (18 - font.height()) / 2f,
        Colours.WHITE);
    if (member.id() == ui.selected()) {
      canvas.frame(x, y, width, ROW - 2, UiColours.GOLD);
    }
  }

  private static float share(int now, int most) {
    return most <= 0 ? 0 : Math.clamp((float) now / most, 0, 1);
  }
}
