package acrecall.cli.fields;

import acrecall.replay.Census;
import acrecall.research.Passage;
import acrecall.sim.Outputs;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.math.BigDecimal;

/** The members of a message in JSON, for listing and for export. */
public final class MessageJson {
  private MessageJson() {}

  /** Where the message is and what kind it is. */
  public static void writePlace(
      JsonGenerator out, Passage passage, acrecall.protocol.message.Kind kind) throws IOException {
    out.writeObjectField("record", passage.record() == 0 ? null : passage.record());
    out.writeNumberField("tick", passage.tick());
    out.writeNumberField("seconds", BigDecimal.valueOf(passage.micros(), 6));
    out.writeStringField("time", passage.time().toString());
    out.writeStringField("direction", Census.directionOf(kind));
    out.writeStringField("kind", kind.key());
    out.writeStringField("name", kind.name());
  }

  public static void write(JsonGenerator out, Passage passage, Outputs.Seen message)
      throws IOException {
    writePlace(out, passage, message.kind());
    out.writeBooleanField("decoded", message.envelope() != null);
    out.writeFieldName("fields");
    Passage.show(new JsonFields(out), message);
  }
}
