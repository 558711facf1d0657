package acrecall.stage.ui;

import acrecall.sim.World;
import acrecall.sim.event.Command;
import acrecall.sim.event.Commands;
import acrecall.sim.event.Event;
import acrecall.sim.event.PluginCommand;
import acrecall.sim.session.Phase;
import acrecall.stage.widget.TextField;

/** What a panel is given: the world to read, a way to send commands, and the rest of the UI. */
public record PanelContext(UiState state, PanelRegistry panels, UiHost host) {
  public World world() {
    return host.world();
  }

  public ObjectLookup objects() {
    return new ObjectLookup(world());
  }

  public <P extends UiPanel> P panel(Class<P> type) {
    return panels.get(type);
  }

  public void sendCommand(Command command) {
    host.sendCommand(command);
  }

  /** Shows a line in the chat, and sends nothing to the server. */
  public void print(String text) {
    sendCommand(new PluginCommand.Print(text));
  }

  /** A callback that sends a command. */
  public Runnable sending(Command command) {
    return () -> sendCommand(command);
  }

  /** A callback that asks a question, and sends a command once the player has said yes. */
  public Runnable confirming(String question, Command command) {
    return () -> state.confirmation = new UiState.Confirmation(question, Commands.encode(command));
  }

  public boolean isPlaying() {
    return world().session().phase() == Phase.IN_WORLD;
  }

  /** The time that a panel shows, since it is presented only once a second. */
  public long tickOfThisSecond() {
    return world().clock().tick() / Event.TICKS_PER_SECOND * Event.TICKS_PER_SECOND;
  }

  public LinkQuality linkQuality() {
    return LinkQuality.after(world().clock().tick() - state.receivedTick);
  }

  public int selected() {
    return world().activity().selected();
  }

  public boolean isOpen(String panel) {
    return isPlaying() && state.mainPanel.equals(panel);
  }

  public boolean isMainPanelOpen() {
    return !state.mainPanel.isEmpty();
  }

  /** Opens a main panel, or with an empty name none. */
  public void open(String panel) {
    state.mainPanel = panel;
    state.raise(panel);
  }

  /** Brings a panel to the front. */
  public void raise(String panel) {
    state.raise(panel);
  }

  public void toggle(String panel) {
    open(isOpen(panel) ? "" : panel);
  }

  public void focus(TextField field) {
    state.editor.focus(field, false);
  }

  public boolean hasFocus(TextField field) {
    return state.editor.has(field.key());
  }

  public void blur() {
    state.editor.blur();
  }

  /** How far a list is scrolled, given its widget's key. */
  public int scrollOf(String list) {
    return state.scrollOf(list);
  }

  /** Scrolls a list back to where it began, given its widget's key. */
  public void resetScroll(String list) {
    state.scroll(list, 0);
  }
}
