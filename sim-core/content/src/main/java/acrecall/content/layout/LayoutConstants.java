package acrecall.content.layout;

/**
 * The constants of UI layouts. All are retail's, except the two colours that let an element do
 * without a picture, and a list's row height.
 */
public final class LayoutConstants {
  public static final int BUTTON = 1;
  public static final int DRAG_BAR = 2;
  public static final int PLAIN = 3;
  public static final int LIST = 5;
  public static final int MENU = 6;
  public static final int METER = 7;
  public static final int SLIDER = 11;
  public static final int TEXT = 12;
  public static final int VIEWPORT = 13;
  public static final int ITEM_LIST = 0x10000031;
  public static final int CHECK_BOX = 0x10000035;

  /** The child of a meter that shows as far as it is full. */
  public static final int METER_FILL = 2;

  public static final int NORMAL = 1;
  public static final int ROLLOVER = 2;
  public static final int PRESSED = 3;
  public static final int HIGHLIGHT = 6;
  public static final int HIGHLIGHT_ROLLOVER = 7;
  public static final int HIGHLIGHT_PRESSED = 8;

  /** The states of a tab. */
  public static final int CLOSED = 11;

  public static final int OPEN = 12;
  public static final int GHOSTED = 13;

  public static final int ALIGNMENT = 0x14;
  public static final int CAPTION = 0x17;
  public static final int FONT = 0x1A;
  public static final int TEXT_COLOUR = 0x1B;

  /** A list of structures, each with a tab's element and its page's. */
  public static final int TABS = 0x2E;

  public static final int TAB_ELEMENT = 0x30;
  public static final int PAGE_ELEMENT = 0x31;
  public static final int INVISIBLE = 0x3B;
  public static final int FILL_COLOUR = 0x1000F001;
  public static final int EDGE_COLOUR = 0x1000F002;
  public static final int ROW_HEIGHT = 0x1000F003;

  /** The draw mode in which a picture replaces what is behind it. The others blend. */
  public static final int DRAW_OPAQUE = 1;

  public static final int CENTRED = 1;
  public static final int RIGHT_ALIGNED = 3;

  /**
   * An edge keeps its distance from the parent's edge on its own side, or from the opposite one.
   */
  static final int OWN_SIDE = 1;

  static final int OTHER_SIDE = 2;
  static final int MIDDLE = 3;
  static final int IN_PROPORTION = 4;

  private LayoutConstants() {}
}
