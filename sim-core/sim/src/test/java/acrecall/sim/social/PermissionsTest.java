package acrecall.sim.social;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.codec.Pairs;
import acrecall.protocol.allegiance.AllegianceCodec;
import acrecall.protocol.allegiance.OfficerRank;
import acrecall.protocol.chat.Squelch;
import acrecall.protocol.chat.SquelchMessage;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PermissionsTest {
  private final Permissions permissions = new Permissions();

  private static <V> Pairs<Integer, V> many(V value) {
    return new Pairs<>(
        1, IntStream.range(0, 1030).mapToObj(id -> new Pairs.Pair<>(id, value)).toList());
  }

  @Test
  void squelchesAreKeptUpToTheLimit() {
    Squelch all = new Squelch(List.of(-1), "Bran", true);
    permissions.setSquelches(
        new SquelchMessage.Squelches(new Pairs<>(1, List.of()), many(all), all));

    assertThat(permissions.squelches())
        .hasSize(1024)
        .startsWith(new Permissions.Squelched(0, "Bran", true, -1));
  }

  @Test
  void officersAreKeptUpToTheLimit() {
    permissions.setAllegiance(
        AllegianceCodec.builder()
            .version(11)
            .officers(many(OfficerRank.SPEAKER))
            .officerTitles(List.of("a", "b", "c", "d"))
            .locked(true)
            .build());

    assertThat(permissions.officers())
        .hasSize(1024)
        .startsWith(new Permissions.Officer(0, OfficerRank.SPEAKER));
    assertThat(permissions.officerTitles()).containsExactly("a", "b", "c");
    assertThat(permissions.isAllegianceLocked()).isTrue();
  }
}
