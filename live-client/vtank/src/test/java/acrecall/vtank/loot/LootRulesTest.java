package acrecall.vtank.loot;

import static acrecall.vtank.loot.LootFixtures.profile;
import static acrecall.vtank.loot.LootFixtures.read;
import static acrecall.vtank.loot.LootFixtures.rule;
import static acrecall.vtank.loot.LootFixtures.sword;
import static acrecall.vtank.loot.LootFixtures.swordDescription;
import static acrecall.vtank.loot.LootFixtures.unappraised;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import acrecall.codec.BadInputException;
import acrecall.plugin.LootVerdict;
import acrecall.plugin.LootVerdict.LootAction;
import acrecall.plugin.LootVerdict.Protection;
import acrecall.protocol.inventory.MaterialType;
import acrecall.vtank.loot.SalvageCombining.Bag;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LootRulesTest {
  private static final String SELL_ALL = rule("Rest", 3);

  @ParameterizedTest
  @CsvSource({
    "0,LEAVE,0",
    "1,KEEP,0",
    "2,SALVAGE,0",
    "3,SELL,0",
    "4,READ,0",
    "5,LEAVE,1",
    "9,LEAVE,1",
    "11,LEAVE,1"
  })
  void theFirstRuleThatIsMetDecides(int number, LootAction action, int warnings) {
    LootRules rules =
        read(profile(rule("Bows", 1, "7;9"), rule("Swords", number, "7;1", "3;1;19"), SELL_ALL));

    assertThat(rules.judge(sword()))
        .isEqualTo(new LootVerdict(action, "Swords", false, 0, Protection.TINKERED, ""));
    assertThat(rules.warnings()).hasSize(warnings);
  }

  @ParameterizedTest
  @CsvSource({"4,KEEP", "3,LEAVE", "0,LEAVE"})
  void keepUpToCountsWhatIsCarried(int limit, LootAction action) {
    LootVerdict verdict =
        read(profile("Few\n\n0;10;7\n" + limit + "\n3\n1\n", SELL_ALL)).judge(sword());

    assertThat(verdict.action()).isEqualTo(action);
    assertThat(verdict.keepUpTo()).isEqualTo(limit);
  }

  @ParameterizedTest
  @ValueSource(strings = {"777;a;bc", "3;1;218103837", "1;(;1", "7;99", "15;1;2;3;4;5;My Own Part"})
  void aRuleThatCannotBeJudgedIsNamedAndNeverLeadsToSelling(String unknown) {
    LootRules keeping = read(profile(rule("Odd", 1, unknown, "7;1"), SELL_ALL));

    assertThat(keeping.warnings())
        .singleElement()
        .asString()
        .startsWith("line 4: the rule 'Odd' cannot be judged: ");
    assertThat(keeping.judge(sword()).action()).isEqualTo(LootAction.KEEP);
    assertThat(keeping.judge(sword()).warning()).contains("'Odd'");
    assertThat(read(profile(rule("Odd", 0, unknown), SELL_ALL)).judge(sword()).action())
        .isEqualTo(LootAction.LEAVE);
    assertThat(read(profile(rule("Odd", 2, unknown))).judge(sword()).action())
        .isEqualTo(LootAction.LEAVE);
    assertThat(
            read(profile(rule("Odd", 2, unknown), rule("Odder", 1, unknown), SELL_ALL))
                .judge(sword())
                .action())
        .isEqualTo(LootAction.KEEP);
    assertThat(read(profile(rule("Bows", 1, unknown, "7;9"), SELL_ALL)).judge(sword()).action())
        .isEqualTo(LootAction.SELL);
    assertThat(read(profile(rule("Off", 1, unknown, "9999;true"))).warnings()).isEmpty();
  }

  @Test
  void aCustomExpressionCannotBeJudged() {
    LootRules rules = read(profile("Mine\nvalue > 3\n0;3\n"));

    assertThat(rules.warnings())
        .containsExactly(
            "line 4: the rule 'Mine' cannot be judged: custom expressions are not supported");
    assertThat(rules.judge(sword()).action()).isEqualTo(LootAction.LEAVE);
  }

  @ParameterizedTest
  @CsvSource({
    "0;Epic,name the item's spells",
    "14;1;2;3;4;0.1,hold the item's colours",
    "1;^(a+)+$;16,too many steps"
  })
  void anItemThatOneRuleCannotBeTestedOnIsNotSold(String requirement, String cause) {
    LootCandidate item = sword();
    item.spells = List.of(new LootCandidate.Spell(1, null));
    item.dyes = List.of(new LootCandidate.Dye(1, -1));
    item.properties.strings.put(16, "a".repeat(50) + "!");

    LootVerdict verdict = read(profile(rule("Good", 1, requirement), SELL_ALL)).judge(item);

    assertThat(verdict.action()).isEqualTo(LootAction.KEEP);
    assertThat(verdict.warning()).contains(cause);
  }

  @Test
  void anAppraisalIsNeededOnlyWhereItCouldChangeTheVerdict() {
    String strong = rule("Strong", 1, "3;50;218103842");
    String epic = rule("Epic", 1, "0;Epic");
    LootCandidate plain = unappraised(swordDescription().iconEffects(0));

    assertThat(read(profile(strong, SELL_ALL)).judge(plain))
        .isEqualTo(new LootVerdict(LootAction.LEAVE, "", true, 0, Protection.UNAPPRAISED, ""));
    assertThat(read(profile(strong, rule("All", 1))).judge(plain).needsAppraisal()).isFalse();
    assertThat(
            read(profile(rule("Strong bows", 1, "3;50;218103842", "7;9")))
                .judge(plain)
                .needsAppraisal())
        .isFalse();
    assertThat(read(profile(epic)).judge(plain).needsAppraisal())
        .as("it does not look magical")
        .isFalse();
    assertThat(read(profile(epic, SELL_ALL)).judge(plain).needsAppraisal())
        .as("but it would be sold")
        .isTrue();
  }

  @Test
  void oneBrokenPatternInManyRulesIsNamedInEach() {
    assertThat(
            read(profile(Collections.nCopies(100, rule("Odd", 1, "1;(;1")).toArray(String[]::new)))
                .warnings())
        .hasSize(100);
  }

  @Test
  void aDamagedProfileIsRefusedOrJudgesWithoutFailing() {
    String whole =
        profile(
                rule(
                    "A", 1, "9;(?i)[a-c]+(?<n>x|\\d){1,2};\\p{L};1", "16;1;2;3;4;5;1", "2003;1;28"),
                rule("B", 3, "17;1;2", "2008;1;1;1"))
            + "SalvageCombine\n9\n1\n1-6, 7\n0\n";
    String typos = "\n;-019,()[]{}\\?*<x";
    Random random = new Random(1);
    int judged = 0;
    for (int i = 0; i < 5000; i++) {
      StringBuilder text = new StringBuilder(whole);
      text.setCharAt(random.nextInt(text.length()), typos.charAt(random.nextInt(typos.length())));
      try {
        read(text.toString()).judge(sword());
        judged++;
      } catch (BadInputException e) {
        assertThat(e).hasMessageStartingWith("my.utl, line ");
      }
    }
    assertThat(judged).isBetween(500, 4500);
  }

  @Test
  void spacesAfterEveryLineAreNoPartOfAPattern() {
    String text =
        profile(rule("Spaced", 2, "1;Sword ;1"), rule("Swords", 1, "1;Sword$;1"), SELL_ALL);

    assertThat(read(text).judge(sword()).rule()).isEqualTo("Swords");
    assertThat(read(text.replace("\n", " \n")).judge(sword()).rule()).isEqualTo("Swords");
  }

  @Test
  void version0HasNoExpressionsAndNoLengths() {
    assertThat(read("1\nSwords\n0;2;7;3\n1\n100\n19\n").judge(sword()).action())
        .isEqualTo(LootAction.SALVAGE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n"})
  void lengthsCountCrLfWithEitherLineEnd(String end) {
    String text =
        profile(rule("New", 1, "777;a;;bc", "7;9"), SELL_ALL)
            + "Notes\n7\na\nbc\nSalvageCombine\n20\n1\n1-10\n1\n61\n9\n\n\n";

    LootRules rules = read(text.replace("\n", end));

    assertThat(rules.judge(sword()).rule()).isEqualTo("Rest");
    assertThat(rules.combining().materials()).isEqualTo(1);
    assertThat(rules.warnings()).last().isEqualTo("line 16: the block 'Notes' is not used");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      textBlock =
          """
      hello ~ line 1: expected 'UTL'
      UTL/2/0 ~ line 2: expected the format's version, from 0 to 1, and found '2'
      UTL/1/2/A//0;1 ~ line 7: the file ends where a rule's name should be
      UTL/1/1/A//keep ~ line 6: expected a rule's priority, action
      UTL/1/1/A//0;3;5/9/1.2.3/29 ~ line 8: expected a value to compare with, a number, and found '1.2.3'
      UTL/1/1/A//0;1;777/4/abc ~ line 8: the length 4 that line 7 gives a requirement ends within this line
      UTL/1/1/A//0;3/B//0;1 ~ line 8: expected the length of a block after the 1 rules
      UTL/1/0/SalvageCombine/9/1/1-x/0 ~ line 7: expected a workmanship
      1/A/0;1;777/1 ~ line 3: a requirement of the unknown type 777
      """)
  void aBrokenFileIsRefusedWithItsLine(String lines, String message) {
    assertThatThrownBy(() -> read(lines.replace('/', '\n')))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith("my.utl, " + message);
  }

  @Test
  void bagsAreCombinedWithinARangeUntilOneIsFull() {
    SalvageCombining table = read(profile()).combining();
    Bag low = new Bag(1, MaterialType.IRON, 2, 60, 0);
    Bag between = new Bag(2, MaterialType.IRON, 6.5, 50, 0);
    Bag high = new Bag(3, MaterialType.IRON, 7, 10, 0);
    Bag full = new Bag(4, MaterialType.IRON, 7, 100, 0);
    List<Bag> jet =
        List.of(new Bag(5, MaterialType.JET, 1, 5, 0), new Bag(6, MaterialType.JET, 10, 5, 0));

    assertThat(
            table.choose(List.of(high, full, low, between, new Bag(7, MaterialType.IRON, 3, 1, 0))))
        .containsExactly(low, between);
    assertThat(table.choose(List.of(low, high, full, jet.getFirst()))).isEmpty();
    assertThat(table.choose(jet)).isEqualTo(jet);
  }

  @Test
  void aMaterialWithAValueIsFilledOnlyOnceItIsWorthThat() {
    SalvageCombining table =
        read(profile() + "SalvageCombine\n0\n1\n1-10\n0\n1\n60\n1000\n").combining();
    Bag large = new Bag(1, 60, 5, 80, 400);
    Bag medium = new Bag(2, 60, 5, 40, 400);
    Bag small = new Bag(3, 60, 5, 30, 100);
    Bag rich = new Bag(4, 60, 5, 90, 600);

    assertThat(table.choose(List.of(large, medium))).isEmpty();
    assertThat(table.choose(List.of(large, medium, small))).containsExactly(small, medium);
    assertThat(table.choose(List.of(large, rich))).containsExactly(large, rich);
  }
}
