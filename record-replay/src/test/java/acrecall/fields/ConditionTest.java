package acrecall.fields;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import acrecall.codec.BadInputException;
import acrecall.protocol.catalogue.Messages;
import acrecall.protocol.chat.HearRangedSpeech;
import acrecall.protocol.chat.TextType;
import acrecall.protocol.message.Message;
import acrecall.protocol.trade.VendorItemAmount;
import acrecall.protocol.trade.VendorMessage;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConditionTest {
  private static final Message STOCK =
      new VendorMessage.Buy(
          0x80000001,
          List.of(VendorItemAmount.of(1, 7, null), VendorItemAmount.of(2, 9, null)),
          null);
  private static final Message SPEECH =
      new HearRangedSpeech("Hail, good friend", "Ayla", 0x5000000A, 0.1f, TextType.SPEECH);

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      value = {
        "senderName = ayla;true",
        "senderName != Ayla;false",
        "text ~ 'GOOD friend';true",
        "text ~ “good friend”;true",
        "type = speech;true",
        "type == 2;true",
        "sender = 0x5000000a;true",
        "rangeMetres = 0.1;true",
        "rangeMetres>0.1;false",
        "rangeMetres <= 1e-1;true",
        "senderName > 0;false",
        "text;true",
        "not text;false",
        "target;false",
        "type = 1 and (text or sender);false",
        "(type=1 or text)and(sender);true",
        "not (type = 1 or target);true",
        "not((text ~ 'good'));false",
        "text != (a) and (text != f(x));true",
        "target != 1;false",
        "type = 1 and text or sender;true",
        "sender and type = 1 or target;false"
      })
  void aConditionHoldsOrNot(String condition, boolean holds) {
    assertThat(Condition.parse(condition).test(sink -> Messages.show(sink, SPEECH)).holds())
        .isEqualTo(holds);
  }

  @ParameterizedTest
  @CsvSource({
    "item,goods.0.item goods.1.item",
    "goods.item,goods.0.item goods.1.item",
    "goods[1].item,goods.1.item",
    "GOODS.*.item,goods.0.item goods.1.item",
    "goods.0,goods.0.amountAndForm goods.0.item"
  })
  void aPatternNamesConsecutiveSteps(String pattern, String paths) {
    assertThat(
            String.join(
                " ",
                FieldValues.of(
                        sink -> Messages.show(sink, STOCK), FieldPattern.parse(pattern)::matches)
                    .keySet()))
        .isEqualTo(paths);
  }

  @ParameterizedTest
  @CsvSource({
    "every item > 1,true",
    "every item > 8,false",
    "item > 8,true",
    "not every item > 8,true",
    "every target > 0,false",
    "not every target > 0,false"
  })
  void everyNeedsAllItsFieldsToPassAndAtLeastOne(String condition, boolean holds) {
    assertThat(Condition.parse(condition).test(sink -> Messages.show(sink, STOCK)).holds())
        .isEqualTo(holds);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "a =",
        "= 1",
        "a < b",
        "a = two words",
        "a = 'open",
        "a..b",
        "a and",
        "every a",
        "every",
        "a ! 1",
        "not"
      })
  void anythingElseIsToldWhatIsValid(String text) {
    assertThatThrownBy(() -> Condition.parse(text))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("Write");
  }

  @Test
  void theLengthHasALimit() {
    Condition.parse("a".repeat(Condition.MAX_CHARS));
    assertThatThrownBy(() -> Condition.parse("a".repeat(Condition.MAX_CHARS + 1)))
        .hasMessageContaining("2000 characters");
  }
}
