package acrecall.stage.input;

import acrecall.codec.wire.Wire;

/** The size that the player has given a panel, in UI units. */
@Wire
public record PanelSize(int width, int height) {
  /** The size of its layout. */
  public static final PanelSize USUAL = new PanelSize(0, 0);
}
