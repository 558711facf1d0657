package acrecall.sim.properties;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.content.records.rules.SpellTableSpellCodec;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpellFormulaTest {
  private static List<Integer> numbers(String words) {
    return Stream.of(words.split(" ")).map(Integer::valueOf).toList();
  }

  private static SpellFormula formula(int version, String components) {
    return new SpellFormula(
        SpellTableSpellCodec.builder()
            .name("")
            .description("")
            .formulaVersion(version)
            .components(numbers(components + " 0 0 0 0 0 0 0 0").subList(0, 8))
            .build());
  }

  /** The expected formulas are what ACE's own code gave. */
  @ParameterizedTest
  @CsvSource({
    "1,1 7 33 44 49,ayla,1 7 33 44 49",
    "1,1 7 33 44 49,a-much-longer-account,1 7 33 44 49",
    "1,2 63 7 33 44 49,ayla,2 73 7 33 44 49",
    "1,2 63 7 33 44 49,a-much-longer-account,2 73 7 33 44 49",
    "1,3 63 15 63 34 46 55,ayla,3 63 15 65 34 46 55",
    "1,3 63 15 63 34 46 55,a-much-longer-account,3 63 15 73 34 46 55",
    "1,6 63 15 63 34 46 63 55,ayla,6 66 15 63 34 46 64 55",
    "1,6 63 15 63 34 46 63 55,a-much-longer-account,6 66 15 71 34 46 63 55",
    "2,110 110 19 63 34 37 63 58,ayla,110 110 19 72 34 37 63 58",
    "2,110 110 19 63 34 37 63 58,a-much-longer-account,110 110 19 72 34 37 63 58",
    "3,112 111 15 63 26 41 63 60,ayla,112 111 15 67 26 41 69 60",
    "3,112 111 15 63 26 41 63 60,a-much-longer-account,112 111 15 65 26 41 73 60",
    "3,6 64 15 63 26 41 63,ayla,6 64 15 63 26 41 73",
    "3,6 64 15 63 26 41 63,a-much-longer-account,6 64 15 70 26 41 74"
  })
  void theTapersAreThoseThatTheServerWantsOfTheAccount(
      int version, String stored, String account, String wanted) {
    assertThat(formula(version, stored).forAccount(account)).isEqualTo(numbers(wanted));
  }

  @ParameterizedTest
  @CsvSource({
    "1 7 33 44 49,1,1 188",
    "5 63 7 63 33 44 63 49,5,5 188 188 188 188",
    "110 110 19 63 34 37 63 58,6,110 110 188 188 188",
    "193 111 15 63 26 41 63 60,8,193 111 188 188 188 188"
  })
  void aFocusLeavesTheScarabsAndAddsPrismaticTapers(String stored, int level, String wanted) {
    assertThat(formula(1, stored).withFocus()).isEqualTo(numbers(wanted));
    assertThat(formula(1, stored).level()).isEqualTo(level);
  }

  @ParameterizedTest
  @CsvSource({
    "1 7 33 44 49,true",
    "1 7 33 44 58,false",
    "1 63 7 63 33 44 63 57,true",
    "1 7 33 44 190,true",
    "1 7 33 49,false",
    "1 7 33 44 49 63,false"
  })
  void theTalismanSaysWhetherATargetIsNeeded(String stored, boolean needed) {
    assertThat(formula(1, stored).needsTarget()).isEqualTo(needed);
  }

  @Test
  void aFormulaWithNoTalismanGoesByTheRecordsTargetType() {
    assertThat(
            new SpellFormula(
                    SpellTableSpellCodec.builder(formula(1, "1 7 49").spell())
                        .targetType(0x10)
                        .build())
                .needsTarget())
        .isTrue();
  }
}
