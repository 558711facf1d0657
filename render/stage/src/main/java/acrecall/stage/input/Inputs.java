package acrecall.stage.input;

import acrecall.codec.ByteReader;
import acrecall.codec.ByteWriter;
import acrecall.codec.Bytes;
import acrecall.codec.wire.Select;
import acrecall.codec.wire.U8;
import acrecall.codec.wire.Wire;

/** The form in which input is journaled. */
public final class Inputs {
  private Inputs() {}

  @Wire
  record Tagged(@U8 int tag, @Select("tag") Input input) {}

  public static Bytes encode(Input input) {
    int tag =
        switch (input) {
          case Input.Resized _ -> Input.RESIZED;
          case Input.Key _ -> Input.KEY;
          case Input.Typed _ -> Input.TYPED;
          case Input.Pasted _ -> Input.PASTED;
          case Input.Pointer _ -> Input.POINTER;
          case Input.Wheel _ -> Input.WHEEL;
          case Input.Unfocused _ -> Input.UNFOCUSED;
          case Input.Panel _ -> Input.PANEL;
          case Input.Configured _ -> Input.CONFIGURED;
          case Input.Doorway _ -> Input.DOORWAY;
          case Input.Listing _ -> Input.LISTING;
        };
    ByteWriter out = new ByteWriter();
    InputsTaggedCodec.write(out, new Tagged(tag, input));
    return out.toBytes();
  }

  /** Throws {@link MalformedException} for input that this build does not know. */
  public static Input decode(Bytes bytes) {
    return InputsTaggedCodec.read(new ByteReader(bytes)).input();
  }
}
