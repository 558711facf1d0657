package acrecall.sim.event;

import acrecall.codec.ByteReader;
import acrecall.codec.ByteWriter;
import acrecall.codec.Bytes;
import acrecall.codec.wire.Case;
import acrecall.codec.wire.Select;
import acrecall.codec.wire.Wire;

/** The form in which a command is journaled. */
public final class Commands {
  private Commands() {}

  @Wire
  record Tagged(int tag, @Select("tag") Command command) {}

  public static Bytes encode(Command command) {
    int tag = command.getClass().getAnnotation(Case.class).value()[0];
    ByteWriter out = new ByteWriter();
    CommandsTaggedCodec.write(out, new Tagged(tag, command));
    return out.toBytes();
  }

  /** Throws {@link MalformedException} for a command that this build does not know. */
  public static Command decode(Bytes bytes) {
    return decode(new ByteReader(bytes));
  }

  public static Command decode(ByteReader in) {
    return CommandsTaggedCodec.read(in).command();
  }
}
