package acrecall.sim.event;

import acrecall.codec.ByteReader;
import acrecall.codec.ByteWriter;
import acrecall.codec.Bytes;
import acrecall.codec.wire.Select;
import acrecall.codec.wire.Wire;

/** The form in which a command is journaled. */
public final class Commands {
  private Commands() {}

  @Wire
  record Tagged(int tag, @Select("tag") Command command) {}

  public static Bytes encode(Command command) {
    int tag =
        switch (command) {
          case Command.Connect _ -> Command.CONNECT;
          case Command.Disconnect _ -> Command.DISCONNECT;
          case Command.Create _ -> Command.CREATE;
          case Command.Delete _ -> Command.DELETE;
          case Command.Restore _ -> Command.RESTORE;
          case Command.Enter _ -> Command.ENTER;
          case Command.Leave _ -> Command.LEAVE;
          case Command.Speak _ -> Command.SPEAK;
          case Command.Steer _ -> Command.STEER;
          case Command.Jump _ -> Command.JUMP;
          case Command.Face _ -> Command.FACE;
          case Command.Perform _ -> Command.PERFORM;
          case Command.Watch _ -> Command.WATCH;
          case Command.ViewReady _ -> Command.VIEW_READY;
          case Command.Rehearse _ -> Command.REHEARSE;
        };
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
