package acrecall.plugin;

import java.util.List;

/** A window of widgets, one to a row. It stays as it was shown, so show it again to change it. */
public record Panel(String id, String title, List<Widget> widgets) {
  public Panel {
    widgets = List.copyOf(widgets);
  }

  /**
   * One widget.
   *
   * @param text a caption, or what a text box holds
   * @param value 1 for a checkbox that is ticked, a bar's share from 0 to 1, or the number of a
   *     list's chosen item, from 1
   * @param items a list's, which take a row each below its caption
   */
  public record Widget(
      Kind kind,
      @OptionalInLua String id,
      String text,
      @OptionalInLua double value,
      @OptionalInLua List<String> items) {
    public Widget {
      items = List.copyOf(items);
    }

    public Widget(Kind kind, String id, String text, double value) {
      this(kind, id, text, value, List.of());
    }
  }

  /** The kinds of widget. */
  public enum Kind {
    LABEL,
    BUTTON,
    CHECKBOX,
    BAR,
    TEXTBOX,
    LIST
  }

  public static Widget label(String text) {
    return new Widget(Kind.LABEL, "", text, 0);
  }

  public static Widget button(String id, String text) {
    return new Widget(Kind.BUTTON, id, text, 0);
  }

  public static Widget checkbox(String id, String text, boolean ticked) {
    return new Widget(Kind.CHECKBOX, id, text, ticked ? 1 : 0);
  }

  public static Widget bar(String text, double share) {
    return new Widget(Kind.BAR, "", text, share);
  }

  public static Widget textBox(String id, String text) {
    return new Widget(Kind.TEXTBOX, id, text, 0);
  }

  public static Widget list(String id, String caption, List<String> items, int chosen) {
    return new Widget(Kind.LIST, id, caption, chosen, items);
  }
}
