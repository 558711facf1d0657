package acrecall.stage.ui;

import acrecall.stage.input.PanelSize;

/** A panel whose edges can be dragged. */
public interface Resizable {
  PanelSize size(PanelContext ui);

  PanelSize minimumSize();

  /** Called at each step of a drag, with a size that includes the panel's extra height. */
  void resize(PanelSize size, PanelContext ui);

  /** Called when the drag ends. */
  void saveSize(PanelContext ui);
}
