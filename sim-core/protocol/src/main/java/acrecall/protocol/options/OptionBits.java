package acrecall.protocol.options;

import java.util.Objects;

/** Where each numbered option lies in the two words of a character's options. */
public final class OptionBits {
  /**
   * By {@link OptionId}: the bit's place in the first word, or 32 more than its place in the
   * second.
   */
  private static final byte[] PLACES = {
    1, 2, 3, 17, 16, 32, 6, 7, 8, 9, 10, 11, 12, 13, 15, 18, 19, 20, 29, 21, 22, 23, 25, 26, 27, 28,
    31, 30, 33, 37, 34, 35, 36, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54,
    55, 56, 57
  };

  private OptionBits() {}

  public static boolean exists(int option) {
    return option >= 0 && option < PLACES.length;
  }

  public static boolean isOn(PlayerOptions options, int option) {
    return exists(option) && (words(options) >>> PLACES[option] & 1) != 0;
  }

  /** An option that does not exist changes nothing. */
  public static PlayerOptions with(PlayerOptions options, int option, boolean on) {
    if (!exists(option) || isOn(options, option) == on) {
      return options;
    }
    long words = words(options) ^ 1L << PLACES[option];
    return PlayerOptionsCodec.builder(options)
        .options((int) words)
        .moreOptions((int) (words >>> 32))
        .build();
  }

  private static long words(PlayerOptions options) {
    return (long) Objects.requireNonNullElse(options.moreOptions(), 0) << 32
        | Integer.toUnsignedLong(options.options());
  }
}
