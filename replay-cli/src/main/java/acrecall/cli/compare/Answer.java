package acrecall.cli.compare;

import acrecall.fields.Value;
import com.fasterxml.jackson.core.*;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The JSON that another build printed, as values by their paths. */
record Answer(Map<String, Value> values) {
  /** Empty if it printed none. */
  static Answer of(Program.@Nullable Ending ending) throws IOException {
    Map<String, Value> values = new LinkedHashMap<>();
    if (ending != null) {
      try (JsonParser json = new JsonFactory().createParser(ending.out().toFile())) {
        for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
          if (token.isScalarValue() && token != JsonToken.VALUE_NULL) {
            Object plain =
                token.isBoolean()
                    ? (Object) json.getBooleanValue()
                    : token == JsonToken.VALUE_NUMBER_INT
                        ? (Object) json.getLongValue()
                        : token.isNumeric() ? (Object) json.getDoubleValue() : json.getText();
            values.put(
                json.getParsingContext()
                    .pathAsPointer()
                    .toString()
                    .replace('/', '.')
                    .replaceFirst("^\\.", ""),
                Value.of(plain));
          }
        }
      } catch (JsonProcessingException _) {
        values.clear();
      }
    }
    return new Answer(values);
  }

  String text(String path) {
    Value value = values.get(path);
    return value != null ? value.toString() : "";
  }

  List<String> texts(String pathPattern) {
    return values.keySet().stream()
        .filter(path -> path.matches(pathPattern))
        .map(this::text)
        .toList();
  }

  /** What lies under a member, without its name. */
  Map<String, Value> under(String member) {
    Map<String, Value> inner = new LinkedHashMap<>();
    values.forEach(
        (path, value) -> {
          if (path.startsWith(member + ".")) {
            inner.put(path.substring(member.length() + 1), value);
          }
        });
    return inner;
  }
}
