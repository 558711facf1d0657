package acrecall.content.layout;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Puts one layout above another in a single window, as the chat's tabs are. */
public final class LayoutHeader {
  private LayoutHeader() {}

  /**
   * The header takes the body's width. When the whole is resized, only the body changes its height.
   */
  public static PanelLayout.Bound above(PanelLayout.Bound header, PanelLayout.Bound body) {
    int width = body.root().width();
    int top = header.root().height();
    int height = body.root().height();
    List<LayoutNode> children =
        List.of(
            anchored(header.root().placed(0, 0, width, top), LayoutConstants.OTHER_SIDE),
            anchored(body.root().placed(0, top, width, height), LayoutConstants.OWN_SIDE));
    var root =
        new LayoutNode(
            0,
            LayoutConstants.PLAIN,
            0,
            0,
            width,
            top + height,
            body.root().edges(),
            0,
            0,
            0,
            Map.of(),
            children);
    Map<String, Integer> parts = new LinkedHashMap<>(body.parts());
    parts.putAll(header.parts());
    return new PanelLayout.Bound(body.layoutId(), root, parts, body.fallbackReason());
  }

  private static LayoutNode anchored(LayoutNode node, int bottom) {
    int own = LayoutConstants.OWN_SIDE;
    return new LayoutNode(
        node.id(),
        node.type(),
        node.x(),
        node.y(),
        node.width(),
        node.height(),
        List.of(own, own, own, bottom),
        node.z(),
        node.readOrder(),
        node.usualState(),
        node.looks(),
        node.children());
  }
}
