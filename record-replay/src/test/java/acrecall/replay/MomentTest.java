package acrecall.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import acrecall.codec.BadInputException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MomentTest {
  @ParameterizedTest
  @CsvSource({
    "90s,90s",
    "1:30,90s",
    "0.25s,0.25s",
    "1:02:30.5,3750.5s",
    "75:00,4500s",
    "tick:2700,tick:2700",
    "record:1342,record:1342",
    "end,end"
  })
  void aMomentIsReadAsWritten(String text, String meaning) {
    assertThat(Moment.parse(text)).hasToString(meaning);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "90",
        "-1s",
        "1:75",
        "record:0",
        "tick:",
        "tick:99999999999999999999",
        "NaNs",
        "1e9s"
      })
  void anythingElseIsToldWhatIsValid(String text) {
    assertThatThrownBy(() -> Moment.parse(text))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("tick:2700");
  }
}
