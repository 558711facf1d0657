package acrecall.stage.ui;

import acrecall.content.layout.PanelLayout;
import acrecall.content.layout.PanelLayouts;
import acrecall.sim.event.Command;
import acrecall.sim.rules.commands.ChatAction;
import acrecall.stage.input.Input;
import acrecall.stage.widget.DragPayload;
import acrecall.stage.widget.TextField;
import acrecall.stage.widget.WidgetTree;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * One window or screen of the UI, which fills its layout's widgets from the world. A subclass is a
 * {@code @State} class, so its fields are snapshotted for seeking. It need not report changes to
 * them.
 */
public abstract class UiPanel {
  final List<TextField> textFields = new ArrayList<>();
  private final String name;

  /** Takes the name of its layout in panels.txt. */
  protected UiPanel(String name) {
    this.name = name;
  }

  public final String name() {
    return name;
  }

  /** Declares the text of one of its parts, for {@link WidgetTree#field}. */
  protected final TextField textField(String part) {
    textFields.add(new TextField(name + "." + part));
    return textFields.getLast();
  }

  public PanelLayout panelLayout() {
    return PanelLayouts.named(name);
  }

  public boolean isShown(PanelContext ui) {
    return ui.isPlaying();
  }

  /**
   * Sets each widget's content and callbacks, and changes no state. The widgets have just been
   * reset.
   */
  public abstract void present(WidgetTree widgets, PanelContext ui);

  /** Handles Escape and the close button, and returns whether that closed the panel. */
  public boolean close(PanelContext ui) {
    return false;
  }

  /** Handles Enter while no field has the focus, and returns whether it consumed the key. */
  public boolean confirm(PanelContext ui) {
    return false;
  }

  /**
   * Called with each action whose key is pressed, even while hidden. Returns whether it consumed
   * the action.
   */
  public boolean perform(String action, PanelContext ui) {
    return false;
  }

  /**
   * Called with raw input before any widget, even while hidden. Returns whether it consumed the
   * input.
   */
  public boolean onInput(Input input, PanelContext ui) {
    return false;
  }

  /**
   * Called after every event, even while hidden. It allocates nothing unless something has changed.
   */
  public void onEvent(PanelContext ui) {}

  /**
   * Called when anything is dragged out of any panel and dropped on the world, even while hidden.
   */
  public void onDropInWorld(DragPayload payload, PanelContext ui) {}

  /** How full a power bar to draw over the world, even while hidden; below 0 for none. */
  public float chargeOverWorld(PanelContext ui) {
    return -1;
  }

  /** Called with each command, just after the core has taken it, even while hidden. */
  public void onCommand(Command command, PanelContext ui) {}

  /** Whether it shows a time, and so is presented again each second. */
  public boolean countsSeconds() {
    return false;
  }

  /** A value that changes whenever a tick alone changes what it shows. It allocates nothing. */
  public int signature() {
    return 0;
  }

  public boolean isAlwaysOnTop() {
    return false;
  }

  /** Where its left edge stands until the player moves it; empty for where its layout says. */
  public OptionalInt defaultLeft(int width, PanelContext ui) {
    return OptionalInt.empty();
  }

  /** How much taller than its layout it is. */
  public int extraHeight(PanelContext ui) {
    return 0;
  }

  /** A layout that is joined on above its own; null for none. */
  public @Nullable PanelLayout header() {
    return null;
  }

  /** Null unless the player can resize it. */
  public @Nullable Resizable resizable() {
    return null;
  }

  /** Called with each typed command that is for a panel, even while hidden. */
  public void onWindowCommand(ChatAction.ForWindow command, PanelContext ui) {}
}
