package acrecall.stage.panels;

import acrecall.codec.state.State;
import acrecall.sim.chat.Chat;
import acrecall.stage.input.ChatLineKind;
import acrecall.stage.input.ChatSettings;
import acrecall.stage.input.ChatSettingsFormat;
import acrecall.stage.input.ChatView;
import acrecall.stage.ui.HostRequest;
import acrecall.stage.ui.PanelContext;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * The chat's tabs and floating windows: their settings, which are shown, and what each has cleared
 * or not yet shown.
 */
@State
final class ChatViews {
  private static final int COUNT = ChatSettings.TABS + ChatSettings.WINDOWS;

  ChatSettings settings = ChatSettings.DEFAULT;

  /** What the host has been told to keep. */
  ChatSettings saved = ChatSettings.DEFAULT;

  /**
   * Whether the host has given settings. Without them, as in a capture or a recording of an earlier
   * release, the chat is one plain list, so that recorded clicks land where they did.
   */
  boolean configured;

  int tab;

  /** A bit for each view that has lines which no shown view had. */
  int unread;

  /** How many lines have been checked for that. */
  long checked;

  /** For each view, the number of the first line after it was last cleared. */
  List<Long> firstLines = Collections.nCopies(COUNT, 0L);

  void configure(ChatSettings given) {
    configured = true;
    saved = given;
    use(given);
  }

  ChatView get(int view) {
    return settings.views().get(view);
  }

  boolean isShown(int view) {
    return view < ChatSettings.TABS ? view == tab : get(view).open();
  }

  boolean hasUnread(int view) {
    return (unread & (1 << view)) != 0;
  }

  void selectTab(int selected) {
    tab = selected;
    use(settings);
  }

  int nextTab() {
    int next = (tab + 1) % ChatSettings.TABS;
    while (!get(next).open()) {
      next = (next + 1) % ChatSettings.TABS;
    }
    return next;
  }

  void toggle(int view, PanelContext ui) {
    change(view, old -> old.withOpen(!old.open()), ui);
  }

  void change(int view, UnaryOperator<ChatView> change, PanelContext ui) {
    use(settings.withView(view, change));
    save(ui);
  }

  /** Changes the settings without saving them. */
  void use(ChatSettings changed) {
    settings = changed;
    tab = get(tab).open() ? tab : 0;
    unread &= ~where(this::isShown);
  }

  /** Has the host keep each setting that has changed. */
  void save(PanelContext ui) {
    Map<String, String> old = ChatSettingsFormat.format(saved);
    ChatSettingsFormat.format(settings)
        .forEach(
            (name, value) -> {
              if (!value.equals(old.get(name))) {
                ui.host().requestHost(new HostRequest.Change(name, value));
              }
            });
    saved = settings;
  }

  void clear(IntPredicate which, Chat chat) {
    firstLines =
        IntStream.range(0, COUNT)
            .mapToObj(view -> which.test(view) ? Long.valueOf(chat.count()) : firstLines.get(view))
            .toList();
    unread &= ~where(which);
  }

  void markUnread(Chat chat) {
    if (checked == chat.count()) {
      return;
    }
    for (Chat.Line line : chat.linesFrom(checked)) {
      ChatLineKind kind = ChatLineKind.of(line);
      int showing = where(view -> get(view).shows(kind));
      unread |= (showing & where(this::isShown)) == 0 ? showing : 0;
    }
    checked = chat.count();
  }

  private static int where(IntPredicate test) {
    return IntStream.range(0, COUNT).filter(test).map(view -> 1 << view).sum();
  }
}
