package acrecall.stage.panels;

import acrecall.stage.draw.Rect;
import acrecall.stage.input.ChatSettings;
import acrecall.stage.ui.PanelContext;
import acrecall.stage.widget.UiCanvas;
import acrecall.stage.widget.UiColours;
import acrecall.stage.widget.Widget;
import acrecall.stage.widget.WidgetTree;

/**
 * The strip above the main chat window: its tabs, and the buttons for the floating windows and the
 * options.
 */
final class ChatTabBar {
  private static final int UNREAD_MARK = 5;

  private ChatTabBar() {}

  static void present(WidgetTree widgets, ChatPanel chat, PanelContext ui) {
    ChatViews views = chat.views;
    for (int number = 1; number <= ChatSettings.WINDOWS; number++) {
      // Retail's layout has these buttons itself.
      widgets.at("indicator" + number).shown(views.configured);
    }
    if (!views.configured) {
      return;
    }
    int slot = 0;
    for (int tab = 0; tab < ChatSettings.TABS; tab++) {
      int view = tab;
      widgets.at("tab" + (tab + 1)).shown(false);
      if (views.get(tab).open()) {
        button(widgets.text("tab" + ++slot, views.get(tab).title()), view, views)
            .click(() -> chat.selectTab(view, ui));
      }
    }
    for (int number = 1; number <= ChatSettings.WINDOWS; number++) {
      int view = ChatSettings.TABS + number - 1;
      widgets.at("window" + number).shown(false);
      String part = (widgets.has("indicator" + number) ? "indicator" : "window") + number;
      button(widgets.at(part), view, views).click(() -> views.toggle(view, ui));
    }
    widgets
        .at("options")
        .tip("Tabs, filters and colours")
        .click(() -> ui.panel(ChatOptionsPanel.class).toggle(views.tab, ui));
    widgets.at("handle").tip("Drag here to move the window").paint(ChatTabBar::paintHandle);
    widgets.at("grip").tip("Drag this corner or any edge to resize").paint(ChatTabBar::paintGrip);
  }

  private static Widget button(Widget button, int view, ChatViews views) {
    button.highlighted(views.isShown(view)).tip(views.get(view).title());
    return views.hasUnread(view)
        ? button.tip(button.tip + ": new lines").paint(ChatTabBar::paintUnread)
        : button;
  }

  private static void paintUnread(UiCanvas canvas, Rect area) {
    canvas.fill(
        area.right - UNREAD_MARK - 1, area.top + 1, UNREAD_MARK, UNREAD_MARK, UiColours.GOLD);
  }

  private static void paintHandle(UiCanvas canvas, Rect area) {
    for (int down = 5; down <= 13; down += 4) {
      canvas.fill(area.right - 16, area.top + down, 11, 1, UiColours.DIM);
    }
  }

  private static void paintGrip(UiCanvas canvas, Rect area) {
    for (int inset = 1; inset <= 4; inset += 3) {
      canvas.fill(area.left + 1, area.top + inset, 10f - inset, 1, UiColours.DIM);
      canvas.fill(area.right - inset - 1, area.top + inset, 1, 10f - inset, UiColours.DIM);
    }
  }
}
