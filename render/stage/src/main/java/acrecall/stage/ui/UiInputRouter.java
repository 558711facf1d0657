package acrecall.stage.ui;

import static java.util.Objects.requireNonNull;

import acrecall.stage.input.Input;
import acrecall.stage.input.KeyCodes;
import acrecall.stage.widget.Widget;
import java.util.List;

/**
 * Dispatches raw input within the UI: to the panels, and then to the mouse's gestures or the
 * focused text field.
 */
public final class UiInputRouter {
  private UiInputRouter() {}

  /** Returns whether the UI consumed the input. */
  public static boolean handle(Input input, PanelStack stack) {
    MouseGestures mouse = stack.ui.state().mouse;
    if (input instanceof Input.Pointer && mouse.drag == MouseGestures.Drag.NONE) {
      mouse.move(stack);
      return false;
    }
    // The effect of input must not depend on whether a frame has been drawn since the last change.
    stack.invalidate();
    stack.refresh();
    stack.updateOpenOrder();
    boolean consumed = route(input, stack);
    stack.invalidate();
    return consumed;
  }

  private static boolean route(Input input, PanelStack stack) {
    PanelContext ui = stack.ui;
    TextEditor editor = ui.state().editor;
    MouseGestures mouse = ui.state().mouse;
    Widget found = stack.widget(editor.field);
    Widget field = found != null && found.role == Widget.Role.FIELD ? found : null;
    if (editor.hasFocus() && field == null) {
      editor.blur();
    }
    if (ui.panels().builtIn().stream().anyMatch(panel -> panel.onInput(input, ui))) {
      return true;
    }
    switch (input) {
      case Input.Pointer _ -> mouse.move(stack);
      case Input.Unfocused _ -> mouse.cancelDrag();
      case Input.FieldState state -> editor.restore(state, stack.widget(state.field()));
      case Input.Wheel wheel -> {
        return MouseGestures.wheel(wheel.notches(), stack);
      }
      case Input.Key key when KeyCodes.isMouseButton(key.key()) -> {
        if (key.down()) {
          return mouse.press(key.key(), stack);
        }
        if (key.key() == KeyCodes.MOUSE_LEFT) {
          mouse.release(stack);
        }
      }
      case Input.Key key when field != null -> {
        return !key.down() || edit(key, field, stack);
      }
      case Input.Key key
          when key.down()
              && key.modifiers() == 0
              && (key.key() == KeyCodes.ENTER || key.key() == KeyCodes.PAD_ENTER) -> {
        return stack.confirmFront();
      }
      case Input.Typed typed
          when field != null
              && (field.digitsOnly
                  ? Character.isDigit(typed.codePoint())
                  : Character.isValidCodePoint(typed.codePoint())) ->
          editor.insert(Character.toString(typed.codePoint()), field);
      case Input.Pasted pasted when field != null -> editor.insert(pasted.text().strip(), field);
      default -> {}
    }
    return false;
  }

  private static boolean edit(Input.Key key, Widget field, PanelStack stack) {
    if (stack.ui.host().controls().isHostKeyWhileTyping(key)) {
      return false;
    }
    TextEditor editor = stack.ui.state().editor;
    switch (key.key()) {
      case KeyCodes.ESCAPE -> editor.blur();
      case KeyCodes.ENTER, KeyCodes.PAD_ENTER -> {
        editor.blur();
        requireNonNull(field.onClick).run();
      }
      case KeyCodes.TAB -> {
        List<Widget> fields =
            requireNonNull(stack.windowOf(field.key)).widgets().parts().stream()
                .filter(part -> part.shown && part.role == Widget.Role.FIELD)
                .toList();
        Widget next =
            fields.get(
                Math.floorMod(
                    fields.indexOf(field) + ((key.modifiers() & KeyCodes.SHIFT) != 0 ? -1 : 1),
                    fields.size()));
        editor.focus(requireNonNull(next.field), next.secret);
      }
      default -> editor.press(key, field, stack.ui.host());
    }
    return true;
  }
}
