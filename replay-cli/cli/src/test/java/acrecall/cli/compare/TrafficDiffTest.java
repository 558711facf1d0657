package acrecall.cli.compare;

import static acrecall.cli.Run.recall;
import static org.assertj.core.api.Assertions.assertThat;

import acrecall.cli.Run;
import acrecall.testkit.SharedTestData;
import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Compares the traffic diff of a retail login and an ACE one with the listings of their messages.
 */
class TrafficDiffTest {
  private static Path capture(String name) {
    return SharedTestData.path("captures/" + name + ".pcap");
  }

  private static Map<String, List<JsonNode>> byKind(Path capture) {
    return recall("messages", capture, "--json").jsonLines().stream()
        .collect(
            Collectors.groupingBy(
                line -> line.get("direction").asText() + " " + line.get("kind").asText(),
                LinkedHashMap::new,
                Collectors.toList()));
  }

  private static Map<String, JsonNode> of(JsonNode diff, String aspect) {
    return diff.get("differences")
        .valueStream()
        .filter(one -> one.get("aspect").asText().equals(aspect))
        .collect(Collectors.toMap(one -> one.get("path").asText(), one -> one));
  }

  @Test
  void retailAgainstAce() {
    Map<String, List<JsonNode>> retail = byKind(capture("retail-login"));
    Map<String, List<JsonNode>> ace = byKind(capture("ace-enter-world"));

    Run run =
        recall("diff", "--traffic", capture("retail-login"), capture("ace-enter-world"), "--json");

    assertThat(run.status()).isOne();
    assertThat(of(run.json(), "kind").keySet())
        .containsExactlyInAnyOrderElementsOf(
            Stream.concat(retail.keySet().stream(), ace.keySet().stream())
                .filter(kind -> retail.containsKey(kind) != ace.containsKey(kind))
                .toList());
    Map<String, JsonNode> fields = of(run.json(), "field");
    for (String group : List.of("game", "physics")) {
      retail
          .get("in F745")
          .getFirst()
          .at("/fields/" + group)
          .fieldNames()
          .forEachRemaining(
              field -> {
                List<Long> counts =
                    Stream.of(retail, ace)
                        .map(
                            side ->
                                side.get("in F745").stream()
                                    .map(line -> line.at("/fields/" + group + "/" + field))
                                    .filter(
                                        value ->
                                            !value.isNull()
                                                && !(value.isArray() && value.isEmpty()))
                                    .count())
                        .toList();
                JsonNode found = fields.get("in F745 " + group + "." + field);
                assertThat(
                        found == null
                            ? null
                            : List.of(found.get("a").asLong(), found.get("b").asLong()))
                    .as(field)
                    .isEqualTo((counts.get(0) == 0) != (counts.get(1) == 0) ? counts : null);
              });
    }
    assertThat(fields).containsKey("in F745 game.monarch");
    Set<String> moved = of(run.json(), "order").keySet();
    assertThat(order(retail, ace, moved)).isEqualTo(order(ace, retail, moved));
    for (String needed : moved) {
      Set<String> others =
          moved.stream().filter(kind -> !kind.equals(needed)).collect(Collectors.toSet());
      assertThat(order(retail, ace, others)).isNotEqualTo(order(ace, retail, others));
    }
  }

  private static List<String> order(Map<String, ?> own, Map<String, ?> other, Set<String> without) {
    return own.keySet().stream()
        .filter(kind -> other.containsKey(kind) && !without.contains(kind))
        .toList();
  }

  @Test
  void aCaptureIsTheSameAsItself() {
    assertThat(
            recall("diff", "--traffic", capture("retail-login"), capture("retail-login"))
                .succeeded()
                .out())
        .startsWith("same");
  }

  private static Run diff(Object... options) {
    return recall(
        Stream.concat(
                Stream.of("diff", "--traffic", capture("retail-login"), capture("ace-enter-world")),
                Stream.of(options))
            .toArray());
  }

  private static List<String> paths(Run run) {
    return run.json().get("differences").findValuesAsText("path");
  }

  @Test
  void whatThePlayersDidIsSetApart() {
    Path items = SharedTestData.path("captures/ace-play/items.recall");
    JsonNode diff = recall("diff", "--traffic", capture("retail-academy"), items, "--json").json();
    Map<String, JsonNode> kinds = of(diff, "kind");

    // Both players appraised, and only retail ends an appraisal with this. Only one of them fought.
    assertThat(kinds)
        .hasEntrySatisfying(
            "in F7B0:01CB", one -> assertThat(one.get("incidental").asBoolean()).isFalse())
        .hasEntrySatisfying(
            "in F7B0:01A7", one -> assertThat(one.get("incidental").asBoolean()).isTrue())
        .hasEntrySatisfying(
            "out F7B1:0008", one -> assertThat(one.get("incidental").asBoolean()).isTrue());
    assertThat(of(diff, "field").values())
        .filteredOn(one -> !one.get("incidental").asBoolean())
        .isNotEmpty()
        .allMatch(one -> one.get("path").asText().startsWith("in F7B0:0013 properties."));
    assertThat(of(diff, "order").values())
        .filteredOn(one -> !one.get("incidental").asBoolean())
        .map(one -> one.get("name").asText())
        .contains("Titles")
        .doesNotContain("Appraise", "MoveToState");
  }

  @Test
  void incidentalDifferencesAreCountedListedOrIgnored() {
    assertThat(diff().out())
        .contains("incidental differences", "AllegianceUpdateDone")
        .doesNotContain("game.monarch");
    assertThat(diff("--incidental", "list").out()).contains("game.monarch");
    assertThat(diff("--kind", "CreateObject").status()).isOne();
    assertThat(diff("--kind", "CreateObject", "--incidental", "ignore").status()).isZero();
  }

  @Test
  void filtersNarrowTheComparison() {
    assertThat(paths(diff("--json", "--kind", "F745")))
        .isNotEmpty()
        .allMatch(path -> path.startsWith("in F745 "));
    assertThat(paths(diff("--json", "--ignore-kind", "F7B0")))
        .isNotEmpty()
        .noneMatch(path -> path.contains("F7B0"));
    assertThat(paths(diff("--json", "--direction", "out")))
        .isNotEmpty()
        .allMatch(path -> path.startsWith("out "));
    assertThat(
            diff("--json", "--only", "order").json().get("differences").findValuesAsText("aspect"))
        .containsOnly("order");
  }

  @Test
  void aFilterThatIsWrongOrLeavesNothingIsNoSuccess() {
    assertThat(diff("--kind", "BuyHouse").status()).isEqualTo(2);
    assertThat(diff("--kind", "Nonsense").refusal()).contains("not a kind of message");
    assertThat(diff("--only", "positions").refusal()).contains("kinds, fields or order");
    assertThat(
            recall("diff", capture("ace-login"), capture("ace-login"), "--direction", "in")
                .refusal())
        .contains("go with --traffic");
  }
}
