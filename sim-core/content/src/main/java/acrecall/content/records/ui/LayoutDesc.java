package acrecall.content.records.ui;

import acrecall.codec.Pairs;
import acrecall.codec.annotations.Bits;
import acrecall.codec.annotations.DataId;
import acrecall.codec.wire.Count;
import acrecall.codec.wire.Count.Width;
import acrecall.codec.wire.HashTableHeader;
import acrecall.codec.wire.HashTableHeader.Header;
import acrecall.codec.wire.If;
import acrecall.codec.wire.U8;
import acrecall.codec.wire.Wire;
import acrecall.content.records.common.DatRecord;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A tree of UI elements, laid out for a screen of one size. */
@Wire
public record LayoutDesc(
    @DataId int id,
    int width,
    int height,
    @HashTableHeader(Header.INDEX_THEN_COUNT) Pairs<@Bits Integer, Element> elements)
    implements DatRecord {
  /**
   * How an element looks and behaves in one state.
   *
   * @param flags which values it gives, and so does not inherit. Only an element's own state gives
   *     a place and a size.
   */
  @Wire
  public record Look(
      @Bits int id,
      @U8 boolean passToChildren,
      @Bits int flags,
      @HashTableHeader(Header.INDEX_THEN_COUNT) Pairs<@Bits Integer, Property> properties,
      @Count(Width.COMPRESSED) List<UiMedia> media) {
    public static final int HAS_PASS_TO_CHILDREN = 1;
    public static final int HAS_X = 2;
    public static final int HAS_Y = 4;
    public static final int HAS_WIDTH = 8;
    public static final int HAS_HEIGHT = 0x10;
    public static final int HAS_Z = 0x20;
  }

  /** A widget. What it leaves out comes from its base, an element of another layout. */
  @Wire
  public record Element(
      Look look,
      int readOrder,
      @Bits int id,
      @Bits int type,
      @Bits int baseElement,
      @DataId int baseLayout,
      @Bits int defaultState,
      @If("(look.flags() & LayoutDesc.Look.HAS_X) != 0") @Nullable Integer x,
      @If("(look.flags() & LayoutDesc.Look.HAS_Y) != 0") @Nullable Integer y,
      @If("(look.flags() & LayoutDesc.Look.HAS_WIDTH) != 0") @Nullable Integer width,
      @If("(look.flags() & LayoutDesc.Look.HAS_HEIGHT) != 0") @Nullable Integer height,
      @If("(look.flags() & LayoutDesc.Look.HAS_Z) != 0") @Nullable Integer z,
      int leftEdge,
      int topEdge,
      int rightEdge,
      int bottomEdge,
      @HashTableHeader(Header.INDEX_THEN_COUNT) Pairs<@Bits Integer, Look> states,
      @HashTableHeader(Header.INDEX_THEN_COUNT) Pairs<@Bits Integer, Element> children) {}
}
