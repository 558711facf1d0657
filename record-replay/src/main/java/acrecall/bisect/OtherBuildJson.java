package acrecall.bisect;

import acrecall.codec.Bytes;
import acrecall.codec.Hex;
import acrecall.fields.FieldValue;
import acrecall.protocol.password.PasswordFilter;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The JSON that another build printed, as values by their paths.
 *
 * @param tokens the type at each path, groups and nulls included
 */
public record OtherBuildJson(Map<String, FieldValue> values, Map<String, JsonToken> tokens) {
  static final OtherBuildJson NONE = new OtherBuildJson(Map.of(), Map.of());

  private static final JsonFactory JSON = new JsonFactory();
  private static final List<String> QUOTED_REALS = List.of("NaN", "Infinity", "-Infinity");

  /** Empty if it printed none. */
  public static OtherBuildJson of(ProcessRunner.Ending ending) throws IOException {
    return parse(ending.text());
  }

  static OtherBuildJson parse(String text) throws IOException {
    OtherBuildJson answer = new OtherBuildJson(new LinkedHashMap<>(), new LinkedHashMap<>());
    try (JsonParser json = JSON.createParser(text)) {
      for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
        if (token.isScalarValue() || token.isStructStart()) {
          String pointer = json.getParsingContext().pathAsPointer().toString();
          String path = pointer.isEmpty() ? "" : pointer.substring(1).replace('/', '.');
          answer.tokens.put(path, typeOf(json));
          if (token.isScalarValue() && token != JsonToken.VALUE_NULL) {
            answer.values.put(path, FieldValue.of(valueOf(json)));
          }
        }
      }
      return answer;
    } catch (JsonProcessingException _) {
      return NONE;
    }
  }

  private static JsonToken typeOf(JsonParser json) throws IOException {
    return switch (json.currentToken()) {
      case VALUE_FALSE -> JsonToken.VALUE_TRUE;
      case VALUE_STRING ->
          QUOTED_REALS.contains(json.getText())
              ? JsonToken.VALUE_NUMBER_FLOAT
              : JsonToken.VALUE_STRING;
      default -> json.currentToken();
    };
  }

  private static Object valueOf(JsonParser json) throws IOException {
    return switch (json.currentToken()) {
      case VALUE_TRUE, VALUE_FALSE -> json.getBooleanValue();
      case VALUE_NUMBER_INT -> json.getLongValue();
      case VALUE_NUMBER_FLOAT -> json.getDoubleValue();
      default -> maskPassword(json.getText());
    };
  }

  /** Release 0.1.0 prints passwords that later builds mask, in text and in hex. */
  private static String maskPassword(String text) {
    return text.length() % 2 == 0 && text.chars().allMatch(c -> "0123456789abcdef".indexOf(c) >= 0)
        ? PasswordFilter.maskField(Bytes.wrap(HexFormat.of().parseHex(text))).hex()
        : PasswordFilter.maskField(text);
  }

  String text(String path) {
    FieldValue value = values.get(path);
    return value != null ? value.toString() : "";
  }

  /** 0 if there is none. */
  long number(String path) {
    FieldValue value = values.get(path);
    return value != null && value.plain() instanceof Long number ? number : 0;
  }

  List<String> texts(String pathPattern) {
    return values.keySet().stream()
        .filter(path -> path.matches(pathPattern))
        .map(this::text)
        .toList();
  }

  /** An object's name, in what {@code state --full} gave. */
  public @Nullable String nameOf(int id) {
    String name = text("facets.objects.present." + Hex.of(id) + ".description.name");
    return name.isEmpty() ? null : name;
  }

  /** What lies under a member, without its name. */
  static <T> Map<String, T> under(Map<String, T> all, String member) {
    Map<String, T> inner = new LinkedHashMap<>();
    all.forEach(
        (path, value) -> {
          if (path.startsWith(member + ".")) {
            inner.put(path.substring(member.length() + 1), value);
          }
        });
    return inner;
  }
}
