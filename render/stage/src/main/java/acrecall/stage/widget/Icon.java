package acrecall.stage.widget;

/**
 * The pictures of an icon, from the back to the front. Any may be 0.
 *
 * @param tint is not drawn itself: its pixels replace the pure white ones of the picture and of the
 *     overlay
 */
public record Icon(int backing, int underlay, int picture, int overlay, int tint, int badge) {
  public static final Icon NONE = new Icon(0, 0, 0, 0, 0, 0);

  /** An item is dragged without what lies behind it. */
  public Icon withoutBacking() {
    return new Icon(0, 0, picture, overlay, tint, badge);
  }
}
