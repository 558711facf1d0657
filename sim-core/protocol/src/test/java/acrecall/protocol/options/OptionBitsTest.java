package acrecall.protocol.options;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OptionBitsTest {
  private static final PlayerOptions NONE = PlayerOptions.withEmptySpellBars().build();

  @ParameterizedTest
  @CsvSource({
    "IgnoreAllTradeRequests,IgnoreTradeRequests",
    "AutomaticallyAcceptFellowshipRequests,AutoAcceptFellowRequest",
    "UseCraftingChanceOfSuccessDialog,UseCraftSuccessDialog",
    "AlwaysDaylightOutdoors,PersistentAtDay",
    "AllowOthersToSeeYourAge,DisplayAge",
    "ListenToPkDeathMessages,HearPkDeath"
  })
  void anOptionSetsItsOwnFlag(String option, String flag) {
    PlayerOptions set =
        OptionBits.with(NONE, OptionIdNames.NAMES.valueOf(option).orElseThrow(), true);

    assertThat(
            set.options() != 0
                ? OptionFlagNames.NAMES.of(set.options())
                : MoreOptionFlagNames.NAMES.of(set.moreOptions()))
        .isEqualToIgnoringCase(flag);
  }

  @Test
  void noTwoOptionsShareAFlag() {
    assertThat(
            IntStream.rangeClosed(0, OptionId.LISTEN_TO_PK_DEATH_MESSAGES)
                .mapToObj(option -> OptionBits.with(NONE, option, true)))
        .doesNotHaveDuplicates()
        .doesNotContain(NONE);
  }
}
