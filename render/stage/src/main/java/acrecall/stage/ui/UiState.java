package acrecall.stage.ui;

import acrecall.codec.Bytes;
import acrecall.codec.state.State;
import acrecall.stage.input.Preferences;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The UI's state that belongs to no one panel. */
@State
public final class UiState {
  /** A command that waits for the player to say yes. */
  public record Confirmation(String question, Bytes command) {}

  record Scroll(String list, int rows) {}

  public final TextEditor editor = new TextEditor();
  final MouseGestures mouse = new MouseGestures();

  /** The main panel that is open, or empty. Only one is at a time. */
  String mainPanel = "";

  /** The item that the next click on an object will use on it, or 0. */
  public int itemToUse;

  public @Nullable Confirmation confirmation;

  /** The panels that have been brought to the front, the latest last. */
  List<String> raised = List.of();

  /** The panels that are shown, in the order in which they appeared. */
  List<String> opened = List.of();

  /** The panels that have been moved in this session. */
  List<Preferences.Offset> moved = List.of();

  List<Scroll> scrolls = List.of();

  /** When the last datagram came. */
  long receivedTick;

  /** Cancels a drag and the choice of an item's target, and returns whether there was either. */
  public boolean cancelPointerAction() {
    if (mouse.payload == null && itemToUse == 0) {
      return false;
    }
    mouse.cancelDrag();
    itemToUse = 0;
    return true;
  }

  /** Notes a click on an object of the world, and returns whether it completes a double click. */
  public boolean isDoubleClick(int object, long tick) {
    return mouse.isDoubleClick("world", object, tick);
  }

  /** How many rows a list is scrolled by, given its widget's key. */
  public int scrollOf(String list) {
    for (int i = 0; i < scrolls.size(); i++) {
      if (scrolls.get(i).list.equals(list)) {
        return scrolls.get(i).rows;
      }
    }
    return 0;
  }

  void scroll(String list, int rows) {
    scrolls = replacing(scrolls, Scroll::list, new Scroll(list, rows));
  }

  void raise(String panel) {
    raised = replacing(raised, name -> name, panel);
  }

  void setShown(String panel, boolean shown) {
    if (shown != opened.contains(panel)) {
      opened =
          shown
              ? replacing(opened, name -> name, panel)
              : opened.stream().filter(name -> !name.equals(panel)).toList();
    }
  }

  void move(Preferences.Offset offset) {
    moved = replacing(moved, Preferences.Offset::panel, offset);
  }

  Optional<Preferences.Offset> movedBy(String panel) {
    return moved.stream().filter(offset -> offset.panel().equals(panel)).findFirst();
  }

  private static <T> List<T> replacing(List<T> list, Function<T, String> key, T added) {
    return Stream.concat(
            list.stream().filter(old -> !key.apply(old).equals(key.apply(added))), Stream.of(added))
        .toList();
  }
}
