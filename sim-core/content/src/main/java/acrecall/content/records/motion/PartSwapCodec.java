package acrecall.content.records.motion;

import acrecall.codec.ByteReader;
import acrecall.codec.ByteWriter;
import acrecall.codec.FieldSink;

/**
 * Retail stores a byte, a packed id and padding. Files edited with DatReaderWriter have a zero
 * after that byte instead, which shows as data where retail's padding would be.
 */
public final class PartSwapCodec {
  private static final int FIRST_GFX_OBJ = 0x01000000;

  private PartSwapCodec() {}

  public static PartSwap read(ByteReader in) {
    int part = in.u8();
    int first = in.u16();
    if (first >= 0x8000) {
      int gfxObj = longForm(first, in);
      in.align();
      return new PartSwap(part, gfxObj);
    }
    int padding = in.u8();
    if (padding == 0 || (first & 0xFF) != 0) {
      return new PartSwap(part, FIRST_GFX_OBJ + first);
    }
    int shifted = padding << 8 | first >> 8;
    return new PartSwap(
        part, shifted < 0x8000 ? FIRST_GFX_OBJ + shifted : longForm(shifted, in), true);
  }

  private static int longForm(int first, ByteReader in) {
    return FIRST_GFX_OBJ + ((first & 0x3FFF) << 16 | in.u16());
  }

  public static void write(ByteWriter out, PartSwap swap) {
    out.u8(swap.part());
    if (swap.wideIndex()) {
      out.u8(0);
    }
    out.packedId(swap.gfxObj(), FIRST_GFX_OBJ);
    if (!swap.wideIndex()) {
      out.align();
    }
  }

  public static void show(FieldSink sink, PartSwap swap) {
    sink.beginObject();
    sink.name("part");
    sink.number(swap.part());
    sink.name("gfxObj");
    sink.id(FieldSink.IdKind.DATA, swap.gfxObj());
    sink.endObject();
  }
}
