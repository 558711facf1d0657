package acrecall.replay;

import acrecall.codec.BadInputException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A place in a recording, as a user names it. */
public sealed interface Moment {
  Moment START = new AtTick(0);
  Moment END = new End();

  /** Just after a tick. Tick 0 is the state before any event. */
  record AtTick(long tick) implements Moment {
    @Override
    public String toString() {
      return "tick:" + tick;
    }
  }

  /** After everything that happened up to a time since the recording began. */
  record AtTime(long micros) implements Moment {
    @Override
    public String toString() {
      return BigDecimal.valueOf(micros, 6).stripTrailingZeros().toPlainString() + "s";
    }
  }

  /** Just after a capture's record, counted from 1, with no further tick. */
  record AtRecord(long record) implements Moment {
    @Override
    public String toString() {
      return "record:" + record;
    }
  }

  /** After the last event. */
  record End() implements Moment {
    @Override
    public String toString() {
      return "end";
    }
  }

  /**
   * Reads {@code 90s}, {@code 1:30}, {@code 1:02:30.5}, {@code tick:2700}, {@code record:1342} or
   * {@code end}.
   */
  static Moment parse(String text) {
    if (text.equals("end")) {
      return END;
    }
    if (text.matches("tick:\\d{1,18}")) {
      return new AtTick(Long.parseLong(text.substring("tick:".length())));
    }
    if (text.matches("record:0*[1-9]\\d{0,17}")) {
      return new AtRecord(Long.parseLong(text.substring("record:".length())));
    }
    if (text.matches("\\d{1,12}(\\.\\d{1,9})?s")) {
      return after(0, text.substring(0, text.length() - 1));
    }
    Matcher clock =
        Pattern.compile("(\\d{1,8})(?::([0-5]\\d))?:([0-5]\\d(?:\\.\\d{1,9})?)").matcher(text);
    if (clock.matches()) {
      long first = Long.parseLong(clock.group(1));
      return after(
          clock.group(2) == null ? first : first * 60 + Long.parseLong(clock.group(2)),
          clock.group(3));
    }
    throw new BadInputException(
        "'"
            + text
            + "' is not a moment. Write 90s, 1:30, tick:2700, record:1342 (counted from 1) or end.");
  }

  private static Moment after(long minutes, String seconds) {
    long micros =
        new BigDecimal(seconds).movePointRight(6).setScale(0, RoundingMode.DOWN).longValueExact();
    return new AtTime(minutes * 60_000_000 + micros);
  }
}
