package acrecall.sim.session;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.protocol.login.CharacterEntry;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LobbyTest {
  @ParameterizedTest
  @CsvSource({
    "Ayla,ayla,true",
    "+Ayla,ayla,true",
    "+Ayla,+Ayla,true",
    "Ayla,+Ayla,false",
    "Ayla,Ayl,false"
  })
  void aCharacterWithSpecialPowersIsNamedWithOrWithoutItsPlusSign(
      String listed, String typed, boolean named) {
    assertThat(Lobby.isNamed(new CharacterEntry(0x50000001, listed, 0), typed)).isEqualTo(named);
  }
}
