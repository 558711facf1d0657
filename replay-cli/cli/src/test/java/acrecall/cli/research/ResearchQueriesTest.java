package acrecall.cli.research;

import static acrecall.cli.Run.recall;
import static org.assertj.core.api.Assertions.assertThat;

import acrecall.cli.Run;
import acrecall.testkit.SharedTestData;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the manual's queries on the real captures, and checks them against other commands. */
class ResearchQueriesTest {
  @TempDir static Path folder;
  private static final Map<String, List<JsonNode>> ACADEMY = new HashMap<>();

  private static Path capture(String name) {
    return SharedTestData.path("captures/" + name + ".pcap");
  }

  @BeforeAll
  static void export() {
    recall("export", SharedTestData.path("captures"), "-o", folder.resolve("all.db")).succeeded();
    ACADEMY.putAll(
        recall("messages", capture("retail-academy"), "--json").succeeded().jsonLines().stream()
            .collect(
                Collectors.groupingBy(
                    line -> line.get("name").asText(),
                    Collectors.mapping(line -> line.get("fields"), Collectors.toList()))));
  }

  private static List<String> query(String sql) throws SQLException {
    return ExportTest.query(folder.resolve("all.db"), sql);
  }

  private static List<String> queriesAfter(String heading) throws IOException {
    String manual = Files.readString(SharedTestData.checkout().resolve("docs/research.md"));
    return Pattern.compile("(?s)```sql\n(.*?)```")
        .matcher(manual.substring(manual.indexOf(heading)))
        .results()
        .map(found -> found.group(1))
        .toList();
  }

  static String queryFor(String question) throws IOException {
    return queriesAfter("**" + question).getFirst();
  }

  private static Stream<JsonNode> academy(String kind) {
    return Objects.requireNonNull(ACADEMY.get(kind)).stream();
  }

  private static Stream<JsonNode> created(String name) {
    return academy("CreateObject").filter(one -> one.at("/game/name").asText().equals(name));
  }

  private static String cells(JsonNode node, String... paths) {
    return Stream.of(paths)
        .map(path -> node.at("/" + path).asText())
        .collect(Collectors.joining("|"));
  }

  @Test
  void everyQueryHasAnAnswer() throws Exception {
    List<String> queries = queriesAfter("# Research");
    assertThat(queries).hasSizeGreaterThan(8);
    for (String sql : queries) {
      assertThat(query(sql)).as(sql).isNotEmpty();
    }
    assertThat(query("SELECT count(*) FROM objects WHERE file LIKE '%academy%' AND vendor IS NULL"))
        .containsExactly("334");
    assertThat(query("SELECT object FROM positions WHERE record = 1342 AND source = 'Jump'"))
        .containsExactly("0x501417CA");
  }

  @Test
  void theReleasedManualsQueriesStillAnswer() throws Exception {
    assertThat(
            query(
                "SELECT DISTINCT o.name, p.name, p.value FROM properties p JOIN objects o USING (file, object) WHERE p.type = 'creature' AND o.name = 'Sparring Golem'"))
        .contains("Sparring Golem|maxHealth|35");
    assertThat(
            query(
                "SELECT DISTINCT v.name, o.name, o.weenie_class, o.value FROM objects o JOIN objects v ON v.file = o.file AND v.object = o.vendor"))
        .containsExactlyInAnyOrderElementsOf(
            query("SELECT DISTINCT vendor_name, name, weenie_class, value FROM vendor_stock"));
  }

  @Test
  void aCreaturesStatsAreThoseOfItsAppraisal() throws Exception {
    List<JsonNode> golems = created("Sparring Golem").map(one -> one.get("object")).toList();
    JsonNode appraisal =
        academy("Appraisal")
            .filter(one -> golems.contains(one.get("object")) && one.get("success").asBoolean())
            .findFirst()
            .orElseThrow();

    assertThat(query(queryFor("What are a creature's stats")))
        .contains(
            "Level|" + appraisal.at("/ints/25"),
            "maxHealth|" + appraisal.at("/creature/maxHealth"),
            "strength|" + appraisal.at("/creature/figures/strength"),
            "maxMana|" + appraisal.at("/creature/figures/maxMana"));
  }

  @Test
  void spellsAreThoseThatTheServerAnnounced() throws Exception {
    Map<String, Long> announced =
        recall("messages", capture("ace-inventory"), "--kind", "SystemText", "--json")
            .jsonLines()
            .stream()
            .map(line -> line.at("/fields/text").asText())
            .filter(text -> text.startsWith("Amuli Leggings cast "))
            .map(text -> text.substring("Amuli Leggings cast ".length(), text.indexOf(" on you")))
            .collect(Collectors.groupingBy(spell -> spell, Collectors.counting()));

    assertThat(query(queryFor("Which spells")))
        .containsExactlyInAnyOrderElementsOf(
            announced.entrySet().stream()
                .map(one -> one.getKey() + "|landed|" + one.getValue())
                .toList());
  }

  @Test
  void damageIsThatOfTheNotices() throws Exception {
    assertThat(query(queryFor("What damage")))
        .containsExactly(
            "Tebifum|Young Olthoi|Bludgeon|0|7|9|21", "Young Olthoi|Tebifum|Pierce|0|1|0|0");
    assertThat(
            query(
                "SELECT target_name, amount, iif(critical, 'true', 'false') FROM combat WHERE file LIKE '%academy%' AND outcome = 'hit' AND attacker_class = 1 ORDER BY message"))
        .isEqualTo(
            academy("HitDealt").map(hit -> cells(hit, "defender", "damage", "critical")).toList());
    // Several wasps are in view, and the player attacks two of them.
    assertThat(
            query(
                "SELECT record, target, weapon_name FROM combat WHERE target_name = 'Carpenter Wasp' AND outcome = 'hit' ORDER BY record"))
        .containsExactly(
            "3155|0xDCBE5843|Training Handwraps",
            "3167|0xDCBE5843|Training Handwraps",
            "3207|0xDCBE5832|Training Handwraps");
    assertThat(
            query(
                "SELECT target_name, weapon_name, spell_name, damage_type, amount FROM combat WHERE spell_name IS NOT NULL"))
        .containsExactly("Tame Boar|Wand|Wither|Health|10");
  }

  @Test
  void lootIsWhatWasDescribedInTheCorpse() throws Exception {
    JsonNode corpse =
        created("Corpse of Adolescent Olthoi").findFirst().orElseThrow().get("object");

    assertThat(query(queryFor("What does it drop"))).containsExactly("Protection Orb|29336|5|1|1");
    assertThat(query("SELECT item, name FROM loot WHERE creature_class = 29331"))
        .containsExactlyInAnyOrderElementsOf(
            academy("CreateObject")
                .filter(one -> one.at("/game/container").equals(corpse))
                .map(one -> cells(one, "object", "game/name"))
                .toList());
    assertThat(query("SELECT item FROM loot WHERE creature_name = 'Young Olthoi'"))
        .containsExactly("null", "null");
  }

  @Test
  void aVendorsStockAndRatesAreThoseThatItListed() throws Exception {
    JsonNode vendor = created("Academy Shopkeep").findFirst().orElseThrow().get("object");
    List<String> listed = new ArrayList<>();
    for (JsonNode stock :
        academy("VendorStock").filter(one -> one.get("vendor").equals(vendor)).toList()) {
      for (JsonNode goods : stock.get("goods")) {
        int amount = Long.decode(goods.get("amountAndForm").asText()).intValue() << 8 >> 8;
        listed.add(
            cells(goods, "description/name", "description/classId", "description/value")
                + "|"
                + amount
                + "|"
                + cells(stock, "buyRate", "sellRate"));
      }
    }

    assertThat(query(queryFor("What does a vendor sell"))).hasSameElementsAs(listed);
  }

  @Test
  void eachCreatureSpawnsOnceWhereItWasFirstDescribed() throws Exception {
    Map<JsonNode, String> first = new LinkedHashMap<>();
    created("Sparring Golem")
        .forEach(
            one ->
                first.putIfAbsent(
                    one.get("object"),
                    one.at("/physics/position/cell").asText()
                        + Stream.of("x", "y", "z")
                            .map(
                                axis ->
                                    "|"
                                        + (double)
                                            Math.round(
                                                one.at("/physics/position/origin/" + axis)
                                                    .asDouble()))
                            .collect(Collectors.joining())));

    assertThat(
            query(
                queryFor("Where does a class spawn")
                    .replace("WHERE", "WHERE file LIKE '%academy%' AND")))
        .containsExactlyInAnyOrderElementsOf(
            first.values().stream()
                .distinct()
                .map(place -> place + "|" + Collections.frequency(first.values(), place))
                .toList());
    assertThat(query("SELECT name FROM spawns WHERE weenie_class IN (1, 21)")).isEmpty();
  }

  @Test
  void packetsAndLossesAreThoseOfThePacketsCommand() throws Exception {
    Path lossy = capture("retail-packet-loss");

    assertThat(query(queryFor("Which packets were lost")))
        .containsExactlyInAnyOrderElementsOf(
            recall("packets", lossy, "--lost", "--json").jsonLines().stream()
                .map(
                    loss ->
                        cells(loss, "direction", "sequence", "requests", "resends")
                            + (loss.get("seen").asBoolean() ? "|1" : "|0"))
                .toList());
    assertThat(
            query(
                "SELECT record, direction, sequence, ack, checksum FROM packets WHERE file LIKE '%loss.pcap' ORDER BY record"))
        .isEqualTo(
            recall("packets", lossy, "--json").jsonLines().stream()
                .map(packet -> cells(packet, "record", "direction", "sequence", "ack", "checksum"))
                .toList());
  }

  @Test
  void aCreationsPropertiesHaveTheirNumbers() throws Exception {
    JsonNode golem = created("Sparring Golem").findFirst().orElseThrow();

    assertThat(
            query(
                "SELECT source, type, number, name, value FROM properties WHERE object = '"
                    + golem.get("object").asText()
                    + "'"))
        .contains(
            "CreateObject|strings|1|Name|Sparring Golem",
            "CreateObject|ints|93|PhysicsState|" + golem.at("/physics/state"),
            "CreateObject|dataIds|1|Setup|" + golem.at("/physics/setup").asText());
    assertThat(query("SELECT DISTINCT type, number FROM properties WHERE name = 'Level'"))
        .containsExactly("ints|25");
  }

  @Test
  void idsCanBeHadAsNumbers() throws Exception {
    assertThat(
            query(
                "SELECT printf('0x%08X|%04X|0x%08X', object, landblock, cell) FROM spawns_numeric"))
        .containsExactlyInAnyOrderElementsOf(query("SELECT object, landblock, cell FROM spawns"));

    Path lines = folder.resolve("properties.jsonl");
    recall("export", capture("retail-login"), "-o", lines, "--table", "properties", "--numeric-ids")
        .succeeded();
    assertThat(new Run(0, Files.readString(lines), "").jsonLines())
        .filteredOn(row -> row.get("type").asText().endsWith("Ids"))
        .isNotEmpty()
        .allMatch(row -> row.get("object").isNumber() && row.get("value").isNumber())
        .map(row -> cells(row, "object", "value"))
        .containsExactlyInAnyOrderElementsOf(
            query(
                "SELECT object, value FROM properties_numeric WHERE file LIKE '%retail-login%' AND type LIKE '%Ids'"));
  }
}
