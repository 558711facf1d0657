package acrecall.platform;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class Utf8DecodingStreamTest {
  @ParameterizedTest
  @CsvSource({"1", "3", "100000"})
  void noCharacterIsDividedHoweverTheBytesAre(int step) throws IOException {
    String text = "Zoë Ж · 😀".repeat(1000);
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    List<String> parts = new ArrayList<>();
    try (var stream =
        new Utf8DecodingStream() {
          @Override
          void writeText(String part) {
            parts.add(part);
          }
        }) {
      for (int at = 0; at < bytes.length; at += step) {
        stream.write(bytes, at, Math.min(step, bytes.length - at));
      }
    }

    assertThat(String.join("", parts)).isEqualTo(text);
    assertThat(parts)
        .noneMatch(part -> !part.isEmpty() && Character.isLowSurrogate(part.charAt(0)));
  }
}
