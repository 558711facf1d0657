package acrecall.stage.ui;

import acrecall.protocol.message.DecodedMessage;
import acrecall.protocol.message.Message;
import acrecall.protocol.movement.AutonomousPosition;
import acrecall.protocol.movement.MoveToState;
import acrecall.protocol.movement.MovementUpdate;
import acrecall.protocol.movement.PositionUpdate;
import acrecall.protocol.movement.VectorUpdate;
import acrecall.protocol.objects.PlayEffect;
import acrecall.protocol.objects.PlaySound;
import acrecall.sim.SimOutputs;
import acrecall.sim.World;
import acrecall.sim.event.Command;
import acrecall.sim.event.Event;
import acrecall.sim.interaction.OpenInteractions;
import acrecall.sim.math.CellTransformView;
import acrecall.stage.input.Preferences;
import acrecall.stage.widget.DragPayload;
import acrecall.stage.widget.ListItem;
import acrecall.stage.widget.Widget;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The visible panels, with their positions and z-order. It is rebuilt from the state whenever that
 * may have changed.
 */
public final class PanelStack {

  private static final int GAP = 4;

  final PanelContext ui;
  private final List<PanelWindow> builtIn;
  private List<PanelWindow> ofPlugins = List.of();

  /** From the back to the front. */
  private List<PanelWindow> shown = List.of();

  private boolean stale = true;
  private boolean countsSeconds;
  private long signature;

  public PanelStack(PanelContext ui) {
    this.ui = ui;
    builtIn = ui.panels().builtIn().stream().map(panel -> new PanelWindow(panel, ui)).toList();
  }

  public PanelContext context() {
    return ui;
  }

  public List<PanelWindow> shown() {
    return shown;
  }

  public void invalidate() {
    stale = true;
  }

  /** Called with each event, just after the core. */
  public void onEvent(Event event, SimOutputs outputs) {
    boolean affected = affectsPanels(event, outputs);
    stale |= affected;
    if (event instanceof Event.Received) {
      ui.state().receivedTick = ui.world().clock().tick();
    }
    WindowCommandExecutor.onEvent(event, ui);
    ui.state().editor.setCharacter(ui.world().player());
    for (int i = 0; i < builtIn.size(); i++) {
      builtIn.get(i).panel.onEvent(ui);
    }
    if (affected) {
      updateOpenOrder();
    }
  }

  /** Call it on events and input only, so that the order does not depend on the frames drawn. */
  void updateOpenOrder() {
    for (int i = 0; i < builtIn.size(); i++) {
      UiPanel panel = builtIn.get(i).panel;
      ui.state().setShown(panel.name(), panel.isShown(ui));
    }
  }

  /** Presents the shown panels again, if anything that they show may have changed. */
  public void refresh() {
    if (!stale && signature == signature()) {
      return;
    }
    // All are built at the start, so that none is built during a frame.
    builtIn.forEach(PanelWindow::build);
    stackPlugins();
    shown =
        Stream.concat(ofPlugins.stream(), builtIn.stream())
            .filter(window -> window.panel.isShown(ui))
            .sorted(
                Comparator.comparingInt(
                    window ->
                        window.panel.isAlwaysOnTop()
                            ? Integer.MAX_VALUE
                            : ui.state().raised.indexOf(window.panel.name())))
            .toList();
    shown.forEach(window -> window.present(builtIn));
    countsSeconds = shown.stream().anyMatch(window -> window.panel.countsSeconds());
    stale = false;
    signature = signature();
  }

  /** Closes a dialog, or else the last opened panel that can be closed. False if there is none. */
  public boolean closeLastOpened() {
    return shown.stream()
        .map(window -> window.panel)
        .sorted(
            Comparator.comparing(UiPanel::isAlwaysOnTop)
                .thenComparingInt(panel -> ui.state().opened.indexOf(panel.name())))
        .toList()
        .reversed()
        .stream()
        .anyMatch(panel -> panel.close(ui));
  }

  /** Gives Enter to the panels from the front, and returns whether one took it. */
  boolean confirmFront() {
    return shown.reversed().stream().anyMatch(window -> window.panel.confirm(ui));
  }

  /** The cursor for what the pointer is over. This changes no state. */
  public CursorKind cursor() {
    PanelWindow window = windowAtPointer();
    Widget widget = window == null ? null : window.widgetAtPointer();
    ListItem item =
        window == null || widget == null ? null : widget.item(window.indexAtPointer(widget));
    DragPayload icon = item == null ? null : item.payload;
    return CursorKind.of(
        window == null ? ui.host().objectAtPointer() : icon == null || icon.spell() ? 0 : icon.id(),
        ui);
  }

  @Nullable PanelWindow windowAtPointer() {
    for (int i = shown.size() - 1; i >= 0; i--) {
      PanelWindow window = shown.get(i);
      if (window.covers(ui.host().controls().pointerX(), ui.host().controls().pointerY())) {
        return window;
      }
    }
    return null;
  }

  /** The shown panel that has a part, by the part's key. */
  public @Nullable PanelWindow windowOf(String key) {
    return shown.stream()
        .filter(window -> key.startsWith(window.panel.name() + "."))
        .findFirst()
        .orElse(null);
  }

  public @Nullable Widget widget(String key) {
    PanelWindow window = windowOf(key);
    return window == null
        ? null
        : window.widgets().parts().stream()
            .filter(part -> part.shown && part.key.equals(key))
            .findFirst()
            .orElse(null);
  }

  /** Those that the player has not moved stand one under another, in columns from the right. */
  private void stackPlugins() {
    ofPlugins =
        ui.panels().plugins().stream()
            .map(
                panel ->
                    ofPlugins.stream()
                        .filter(window -> window.panel.equals(panel))
                        .findFirst()
                        .orElseGet(() -> new PanelWindow(panel, ui)))
            .toList();
    int right = 0;
    int down = 0;
    for (PanelWindow window : ofPlugins) {
      window.build();
      if (window.movedBy().isEmpty()) {
        Widget root = window.widgets().root;
        // The bottom of the screen is for the chat and the bars.
        if (down > 0 && down + root.height > ui.host().controls().uiHeight() * 2 / 3) {
          right -= root.width + GAP;
          down = 0;
        }
        window.defaultOffset = new Preferences.Offset(window.panel.name(), right, down);
        down += root.height + GAP;
      }
    }
  }

  /** Movement, which is most of all traffic, changes no panel. */
  private static boolean affectsPanels(Event event, SimOutputs outputs) {
    if (!outputs.notices().isEmpty()
        || (event instanceof Event.Commanded given
            && !(given.command() instanceof Command.Steer
                || given.command() instanceof Command.Face))) {
      return true;
    }
    for (int i = 0; i < outputs.messages().size(); i++) {
      DecodedMessage envelope = outputs.messages().get(i).envelope();
      Message message = envelope == null ? null : envelope.body();
      if (!(message instanceof PositionUpdate
          || message instanceof MovementUpdate
          || message instanceof VectorUpdate
          || message instanceof MoveToState
          || message instanceof AutonomousPosition
          || message instanceof PlaySound
          || message instanceof PlayEffect)) {
        return true;
      }
    }
    return false;
  }

  /**
   * A signature of everything that the panels show and that a tick or a position update can change
   * with no other message.
   */
  private long signature() {
    World world = ui.world();
    CellTransformView here = world.positions().spotOf(world.player());
    OpenInteractions open = world.dealings();
    long sum = here == null ? 0 : here.cell();
    sum = sum * 31 + world.objects().presentCount();
    sum = sum * 31 + world.activity().selected();
    sum = sum * 31 + open.container();
    sum = sum * 31 + open.examined();
    sum = sum * 31 + (ui.isPlaying() ? ui.linkQuality().name().hashCode() : 0);
    sum = sum * 31 + (countsSeconds ? world.clock().tick() / Event.TICKS_PER_SECOND : 0);
    for (int i = 0; i < builtIn.size(); i++) {
      sum = sum * 31 + builtIn.get(i).panel.signature();
    }
    return sum * 32
        + (open.vendor() == null ? 0 : 1)
        + (open.book() == null ? 0 : 2)
        + (open.houseOffer() == null ? 0 : 4)
        + (world.activity().isBusy() ? 8 : 0)
        + (ui.isPlaying() ? 16 : 0);
  }
}
