package acrecall.stage.widget;

/** The UI's text and highlight colours. */
public final class UiColours {
  public static final int GOLD = 0xFFFFD870;
  public static final int DIM = 0xFF9A968C;
  public static final int GOOD = 0xFF86E08A;
  public static final int BAD = 0xFFFF8274;
  public static final int SHADE = 0xE0101014;
  public static final int BLACK = 0xFF000000;
  static final int HIGHLIGHT = 0x60D8B04C;
  static final int COOLDOWN = 0xB0000000;
  static final int HOVER = 0x20FFFFFF;
  static final int LINE = 0xFF474852;

  private UiColours() {}
}
