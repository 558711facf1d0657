package acrecall.regex;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoundedRegexTest {
  private static BoundedRegex.@Nullable Match find(String pattern, String text) {
    return new BoundedRegex(pattern).find(text, new StepBudget(Integer.MAX_VALUE));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " ~ ",
      quoteCharacter = '`',
      textBlock =
          """
      Atlatl$|Slingshot$ ~ Acid Slingshot ~ [Slingshot]
      bow ~ Longbow Bow ~ [bow]
      ^bow ~ Bow ~ none
      (?i)^bow ~ Bow ~ [Bow]
      (?i:a)b|c ~ AB C Ab ~ [Ab]
      (a(?i)b)c ~ aBC aBc ~ [aBc, aB]
      (?<n>a)(b)(?'m'c)\\k<n>\\1\\3 ~ abcabc ~ [abcabc, b, a, c]
      (?n)(a)(?<n>b) ~ ab ~ [ab, b]
      [a-z-[aeiou]]+ ~ aexyzo ~ [xyz]
      []a]+ ~ x]a ~ []a]
      [a[b]+ ~ x[ab ~ [[ab]
      [a&&b]+ ~ a&b ~ [a&b]
      (?i)[^a]+ ~ Aab ~ [b]
      a{,2}{ ~ a{,2}{ ~ [a{,2}{]
      (?<=^\\w+ )\\w+ ~ Epic Focus ~ [Focus]
      (?<!Major )Ward ~ Major Ward ~ none
      ^(?!.*Bane).*Acid ~ Acid Bane ~ none
      (?>a+)a ~ aaa ~ none
      (?x) a b (?#c) + # d ~ abb ~ [abb]
      \\w+\\b ~ Épée! ~ [Épée]
      \\p{Lu}\\P{L}\\x41\\u0042\\040\\. ~ É1AB . ~ [É1AB .]
      (a*)*b ~ aab ~ [aab, ]
      (a)|b ~ b ~ [b, ]
      """)
  void patternsMeanWhatTheyDoInDotNet(String pattern, String text, String groups) {
    var match = find(pattern, text);
    assertThat(match == null ? "none" : match.groups().toString()).isEqualTo(groups);
  }

  @Test
  void theSyntaxThatTheJdkSharesMatchesAsItDoesThere() {
    Random random = new Random(1);
    for (int i = 0; i < 5000; i++) {
      String pattern = randomPattern(random, 2);
      StringBuilder text = new StringBuilder();
      random.ints(random.nextInt(8), 0, 4).forEach(letter -> text.append("abc ".charAt(letter)));
      Matcher jdk = Pattern.compile(pattern).matcher(text);
      var match = find(pattern, text.toString());
      assertThat(match == null ? List.of() : List.of(match.start(), match.end()))
          .as("%s in '%s'", pattern, text)
          .isEqualTo(jdk.find() ? List.of(jdk.start(), jdk.end()) : List.of());
    }
  }

  private static String randomPattern(Random random, int depth) {
    StringBuilder pattern = new StringBuilder();
    for (int parts = 1 + random.nextInt(3); parts > 0; parts--) {
      if (depth > 0 && random.nextInt(3) == 0) {
        // No group matches the empty text, which engines repeat differently.
        pattern
            .append(pick(random, "(", "(?:", "(?>", "(?=", "(?!"))
            .append("[ab]")
            .append(randomPattern(random, depth - 1))
            .append("|c)");
      } else {
        pattern.append(pick(random, "a", "b", ".", "[^a]", "\\w", "\\s"));
      }
      pattern.append(
          pick(
              random, "", "", "", "*", "+", "?", "*?", "+?", "{2}", "{1,2}", "{0,2}?", "\\b", "$",
              "|^b"));
    }
    return pattern.toString();
  }

  private static String pick(Random random, String... choices) {
    return choices[random.nextInt(choices.length)];
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " ~ ",
      textBlock =
          """
      (a ~ a ( has no )
      a) ~ a ) has no (
      [a ~ it ends within a set
      *a ~ nothing to repeat
      a++ ~ nothing to repeat
      \\q ~ \\q means nothing
      [z-a] ~ reverse order
      \\2(a) ~ refers to a group 2
      (?(a)b|c) ~ conditional groups are not supported
      (?<a-b>c) ~ balancing groups are not supported
      (((){999}){999}){999} ~ too large
      a{99999999999} ~ too large
      """)
  void aBadPatternIsRefusedWithItsCause(String pattern, String cause) {
    assertThatThrownBy(() -> new BoundedRegex(pattern))
        .isInstanceOf(RegexException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void nothingOverflowsTheStack() {
    assertThatThrownBy(() -> new BoundedRegex("(".repeat(10_000)))
        .hasMessageContaining("within one another");
    assertThatThrownBy(() -> new BoundedRegex("[a-".repeat(5_000)))
        .hasMessageContaining("within one another");
    assertThat(find("^(a|b)*$", "ab".repeat(8_000))).isNotNull();
    assertThat(find("[" + "a".repeat(16_000) + "b]", "b")).isNotNull();
  }

  @Test
  void aSearchEndsAtItsOwnLimitOrAtItsBudgets() {
    BoundedRegex exponential = new BoundedRegex("^(a+)+$");
    StepBudget budget = new StepBudget(300_000);

    assertThatThrownBy(() -> exponential.isFoundIn("a".repeat(60) + "!", budget))
        .hasMessageContaining("too many steps");
    assertThat(budget.spent()).isEqualTo(BoundedRegex.MAX_STEPS + 1);
    assertThatThrownBy(() -> exponential.isFoundIn("a".repeat(60) + "!", budget))
        .hasMessageContaining("too many steps");
    assertThat(budget.spent()).isEqualTo(300_000);
  }
}
