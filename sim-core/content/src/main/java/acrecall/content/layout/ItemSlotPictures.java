package acrecall.content.layout;

import acrecall.codec.MalformedException;
import acrecall.content.records.RecordSource;
import acrecall.content.records.ui.LayoutDesc;

/** The pictures of empty item slots, from retail's layout of the slots' prototypes. */
public final class ItemSlotPictures {
  public static final int LAYOUT = 0x21000037;

  /** The element of a prototype that shows the item. */
  public static final int ICON_ELEMENT = 0x1000033B;

  /** Its state while there is none. */
  public static final int EMPTY_STATE = 0x1000001C;

  private ItemSlotPictures() {}

  /** 0 where the files have none, or it is damaged. */
  public static int emptyPicture(RecordSource records, int prototype) {
    LayoutDesc layout = records.record(LAYOUT, LayoutDesc.class);
    try {
      LayoutNode slot =
          layout == null
              ? null
              : new LayoutInheritance(id -> records.record(id, LayoutDesc.class))
                  .of(layout, prototype);
      LayoutNode icon = slot == null ? null : slot.find(ICON_ELEMENT);
      return icon == null ? 0 : icon.look(EMPTY_STATE).picture();
    } catch (MalformedException _) {
      return 0;
    }
  }
}
