package acrecall.scrub;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.protocol.chat.ChatRequest;
import acrecall.protocol.chat.Say;
import acrecall.protocol.message.Direction;
import acrecall.recording.CommandOrigin;
import acrecall.sim.event.SocialCommand;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChatLineFillerTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          hello, Bran          | xxxxxxxxxxx
          @Brandolyn hello     | @xxxxxxxxxxxxxxx
          /tell Bran, hi there | /tell xxxx, xxxxxxxx
          /fellow hi, Bran     | /fellow xxxxxxxx
          /house add Bran      | /house add xxxx
          /die yes             | /die yes
          :hugs Bran           | :xxxxxxxxx
          *hugs Bran*          | xxxxxxxxxxx
          /squelch Bran -tell  | /squelch xxxx -tell
          /all officer add 2 Al| /all officer add 2 xx
          /buff Bran           | /buff xxxx
          """)
  void onlyTheWordsThatTheClientActsOnAreKept(String typed, String blank) {
    ChatLineFiller filler = new ChatLineFiller();
    filler.claim("buff");

    assertThat(filler.blank(typed)).isEqualTo(blank);
  }

  @Test
  void ofSpeechOnlyThePoseThatWasStruckIsKept() {
    String line = "Hi *hugs Bran* *warm hands* Al";
    SecretCollector secrets = new SecretCollector();
    secrets.learn(new SocialCommand.Type(line), CommandOrigin.STAGE);
    secrets.learn(Direction.OUT, new ChatRequest.Pose("warms her hands."));
    secrets.learn(Direction.OUT, new Say("Hi *hugs Bran* Al"));

    assertThat(new FillerText(secrets).ofTyped(line)).isEqualTo("xxxxxxxxxxxxxx *warm hands* xx");
  }
}
