package acrecall.protocol.objects;

import acrecall.codec.ByteReader;
import acrecall.codec.ByteWriter;
import acrecall.codec.FieldSink;
import acrecall.protocol.movement.Movement;
import acrecall.protocol.movement.MovementCodec;

/** A movement behind its size in bytes. When that is 0, nothing follows. */
public final class StartingMovementCodec {
  private StartingMovementCodec() {}

  public static StartingMovement read(ByteReader in) {
    int size = in.count(in.i32(), 1);
    if (size == 0) {
      return new StartingMovement(null, false);
    }
    int start = in.position();
    in.beginField("movement");
    Movement movement = MovementCodec.read(in);
    in.endField();
    in.checkSize(start, size);
    in.beginField("autonomous");
    boolean autonomous = in.i32() != 0;
    in.endField();
    return new StartingMovement(movement, autonomous);
  }

  public static void write(ByteWriter out, StartingMovement value) {
    int sizeAt = out.size();
    out.i32(0);
    Movement movement = value.movement();
    if (movement != null) {
      MovementCodec.write(out, movement);
      out.i32At(sizeAt, out.size() - sizeAt - 4);
      out.i32(value.autonomous() ? 1 : 0);
    }
  }

  public static void show(FieldSink sink, StartingMovement value) {
    sink.beginObject();
    sink.name("movement");
    Movement movement = value.movement();
    if (movement == null) {
      sink.absent();
    } else {
      MovementCodec.show(sink, movement);
    }
    sink.name("autonomous");
    sink.bool(value.autonomous());
    sink.endObject();
  }
}
