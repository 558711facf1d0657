package acrecall.cli.vtank;

import acrecall.cli.terminal.Terminal;
import acrecall.cli.terminal.TextStyle;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import java.util.Locale;

/** What is printed of a profile and of a route alike. */
record FileSummary(String file, int entries, List<String> unsupported) {
  static String word(Enum<?> value) {
    return value.name().toLowerCase(Locale.ROOT);
  }

  void write(JsonGenerator out, String type) throws IOException {
    out.writeStringField("file", file);
    out.writeStringField("type", type);
    out.writeNumberField("entries", entries);
    out.writeArrayFieldStart("unsupported");
    for (String each : unsupported) {
      out.writeString(each);
    }
    out.writeEndArray();
  }

  void print(Terminal terminal, String contents) {
    terminal.line(TextStyle.STRONG.of(file), ": ", contents);
    unsupported.forEach(each -> terminal.line("  ", each));
  }
}
