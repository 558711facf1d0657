package acrecall.protocol.password;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.codec.Bytes;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PasswordFilterTest {
  /** The filter looks at eight bytes at a time. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "@passwd",
        "@PASSWD",
        "/paswd",
        "@Password",
        "@accountcreate",
        "@AccountCreate",
        "@set-accountpassword"
      })
  void aCommandIsMaskedWhereverItLiesInTheBytes(String command) {
    for (Charset charset : List.of(StandardCharsets.ISO_8859_1, StandardCharsets.UTF_16LE)) {
      byte[] line = (command + " z").getBytes(charset);
      for (int before = 1; before <= 17; before++) {
        for (int after = 0; after <= 9; after++) {
          byte[] bytes = new byte[before + line.length + after];
          bytes[before - 1] = 9;
          System.arraycopy(line, 0, bytes, before, line.length);

          assertThat(PasswordFilter.maskField(Bytes.wrap(bytes)).toArray())
              .as("%s, after %d bytes and before %d", charset, before, after)
              .doesNotContain('z');
        }
      }
    }
  }
}
