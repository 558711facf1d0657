package acrecall.stage.ui;

import acrecall.stage.widget.TextField;
import java.util.ArrayList;
import java.util.List;

/** The panels of one UI. */
public abstract class PanelRegistry {
  private final List<UiPanel> builtIn = new ArrayList<>();

  protected final <P extends UiPanel> P add(P panel) {
    builtIn.add(panel);
    return panel;
  }

  /** In their initial order, from the back to the front. */
  public final List<UiPanel> builtIn() {
    return builtIn;
  }

  /** The panels that plugins and macros show now. */
  protected abstract List<? extends UiPanel> plugins();

  public final <P extends UiPanel> P get(Class<P> type) {
    for (int i = 0; i < builtIn.size(); i++) {
      if (type.isInstance(builtIn.get(i))) {
        return type.cast(builtIn.get(i));
      }
    }
    throw new IllegalArgumentException("there is no " + type.getSimpleName());
  }

  /** A text field's text, whether or not it is shown; empty if no field has the key. */
  public final String textOf(String key) {
    String text = textOf(key, builtIn);
    return text.isEmpty() ? textOf(key, plugins()) : text;
  }

  private static String textOf(String key, List<? extends UiPanel> panels) {
    for (int i = 0; i < panels.size(); i++) {
      UiPanel panel = panels.get(i);
      List<TextField> fields = panel.textFields;
      for (int j = 0; j < fields.size(); j++) {
        if (fields.get(j).key().equals(key)) {
          return fields.get(j).text();
        }
      }
    }
    return "";
  }
}
