package acrecall.stage.widget;

import acrecall.content.layout.LayoutConstants;
import acrecall.content.layout.LayoutNode;
import acrecall.stage.draw.Colours;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** How a widget looks in each state of a button: its own, or one that an ancestor passes down. */
final class WidgetStyles {
  enum ButtonState {
    REST,
    ROLLOVER,
    PRESSED,
    HIGHLIGHT,
    HIGHLIGHT_ROLLOVER,
    HIGHLIGHT_PRESSED,
    GHOSTED
  }

  record Style(
      int picture, int fill, int edge, int textColour, boolean hidden, boolean passToChildren) {}

  private final Map<ButtonState, Style> styles = new EnumMap<>(ButtonState.class);
  private final int restState;
  private final Style rest;

  /** Takes the state that its parent passes down at rest, or 0. */
  WidgetStyles(LayoutNode node, int stateFromParent) {
    boolean button =
        node.type() == LayoutConstants.BUTTON || node.type() == LayoutConstants.CHECK_BOX;
    restState =
        firstDeclared(
            node,
            List.of(stateFromParent, button ? LayoutConstants.NORMAL : 0, LayoutConstants.CLOSED),
            node.usualState());
    rest = styleOf(node, restState);
    for (ButtonState state : ButtonState.values()) {
      styles.put(state, styleOf(node, firstDeclared(node, layoutStates(state), restState)));
    }
  }

  Style rest() {
    return rest;
  }

  Style in(ButtonState state) {
    return Objects.requireNonNull(styles.get(state));
  }

  /** The state that its children take while it is at rest, or 0. */
  int stateForChildren() {
    return rest.passToChildren ? restState : 0;
  }

  /** The layout's states that can stand for one, the best first. */
  private static List<Integer> layoutStates(ButtonState state) {
    return switch (state) {
      case REST -> List.of();
      case ROLLOVER -> List.of(LayoutConstants.ROLLOVER);
      case PRESSED -> List.of(LayoutConstants.PRESSED);
      case HIGHLIGHT -> List.of(LayoutConstants.HIGHLIGHT, LayoutConstants.OPEN);
      case HIGHLIGHT_ROLLOVER ->
          List.of(
              LayoutConstants.HIGHLIGHT_ROLLOVER, LayoutConstants.HIGHLIGHT, LayoutConstants.OPEN);
      case HIGHLIGHT_PRESSED ->
          List.of(
              LayoutConstants.HIGHLIGHT_PRESSED,
              LayoutConstants.PRESSED,
              LayoutConstants.HIGHLIGHT,
              LayoutConstants.OPEN);
      case GHOSTED -> List.of(LayoutConstants.GHOSTED);
    };
  }

  private static int firstDeclared(LayoutNode node, List<Integer> states, int otherwise) {
    return states.stream().filter(node::declares).findFirst().orElse(otherwise);
  }

  static Style styleOf(LayoutNode node, int state) {
    int textColour = node.word(state, LayoutConstants.TEXT_COLOUR);
    LayoutNode.Look look = node.look(state);
    return new Style(
        look.picture(),
        node.word(state, LayoutConstants.FILL_COLOUR),
        node.word(state, LayoutConstants.EDGE_COLOUR),
        textColour == 0 ? Colours.WHITE : textColour | 0xFF000000,
        node.word(state, LayoutConstants.INVISIBLE) != 0,
        look.passToChildren());
  }
}
