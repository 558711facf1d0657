package acrecall.stage.widget;

/**
 * What is being dragged.
 *
 * @param id an object or a spell
 * @param slot the bar slot that it was dragged from, or -1
 */
public record DragPayload(boolean spell, int id, int slot, Icon icon) {}
