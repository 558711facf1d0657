package acrecall.stage.panels;

import acrecall.codec.state.Derived;
import acrecall.codec.state.State;
import acrecall.content.records.rules.TabooTable;
import acrecall.protocol.options.OptionId;
import acrecall.sim.chat.Chat;
import acrecall.sim.event.Event;
import acrecall.stage.input.ChatLineKind;
import acrecall.stage.input.ChatView;
import acrecall.stage.ui.PanelContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Words the lines of chat for the screen, with the timestamps and the language filter that the
 * character has chosen.
 */
@State
final class ChatFormatter {
  private static final int SECONDS_A_DAY = 86_400;

  /**
   * A line as it is shown.
   *
   * @param number how many lines came before it
   * @param maskedText with any password masked, at the same length
   * @param speaker whom a tell can be sent to, or empty
   * @param speakerStart where that name is in the text
   */
  record Entry(
      long number,
      ChatLineKind kind,
      String text,
      String maskedText,
      String speaker,
      int speakerStart) {}

  /**
   * The player's clock at tick 0. Until the host gives it, a timestamp is the time since the start.
   */
  int startSecondOfDay;

  @Derived private @Nullable LanguageFilter filter;

  /** The lines of the log after the filter, which is too slow to run on all of them each time. */
  @Derived private Map<Chat.Line, Chat.Line> filtered = Map.of();

  void setClock(int secondOfDay, long tick) {
    startSecondOfDay = Math.floorMod(secondOfDay - tick / Event.TICKS_PER_SECOND, SECONDS_A_DAY);
  }

  /** The player's clock at a tick, in seconds since midnight. */
  int secondOfDayAt(long tick) {
    return Math.floorMod(startSecondOfDay + tick / Event.TICKS_PER_SECOND, SECONDS_A_DAY);
  }

  /** The lines that a view shows, from one of them on. */
  List<Entry> entries(ChatView view, long from, PanelContext ui) {
    List<Chat.Line> lines = filteredLines(ui);
    List<Entry> entries = new ArrayList<>();
    long number = ui.world().chat().count() - lines.size();
    for (Chat.Line line : lines) {
      ChatLineKind kind = ChatLineKind.of(line);
      if (number >= from && view.shows(kind)) {
        entries.add(entry(number, kind, line, ui));
      }
      number++;
    }
    return entries;
  }

  private Entry entry(long number, ChatLineKind kind, Chat.Line line, PanelContext ui) {
    int player = ui.world().player();
    int second = secondOfDayAt(line.tick());
    String time =
        ui.world().character().has(OptionId.DISPLAY_TIMESTAMPS)
            ? String.format(
                Locale.ROOT, "%02d:%02d:%02d ", second / 3600, second / 60 % 60, second % 60)
            : "";
    String text = time + line.wordedFor(player);
    String speaker = line.speaker() == player ? "" : line.speakerName();
    return new Entry(
        number,
        kind,
        text,
        time + line.maskedFor(player),
        speaker,
        text.indexOf(speaker + " ", time.length()));
  }

  private List<Chat.Line> filteredLines(PanelContext ui) {
    List<Chat.Line> lines = ui.world().chat().lines();
    if (!ui.world().character().has(OptionId.FILTER_LANGUAGE)) {
      return lines;
    }
    filtered =
        lines.stream()
            .distinct()
            .collect(
                Collectors.toMap(
                    line -> line,
                    line -> filtered.containsKey(line) ? filtered.get(line) : filter(line, ui)));
    return lines.stream().map(filtered::get).toList();
  }

  private Chat.Line filter(Chat.Line line, PanelContext ui) {
    if (filter == null) {
      filter = new LanguageFilter(ui.host().content().record(TabooTable.ID, TabooTable.class));
    }
    return new Chat.Line(
        line.tick(),
        line.medium(),
        line.type(),
        line.speaker(),
        line.speakerName(),
        line.channel(),
        filter.apply(line.text()));
  }
}
