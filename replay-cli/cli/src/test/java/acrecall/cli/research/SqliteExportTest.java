package acrecall.cli.research;

import static acrecall.cli.Run.recall;
import static org.assertj.core.api.Assertions.assertThat;

import acrecall.cli.Run;
import acrecall.protocol.chat.SystemText;
import acrecall.protocol.chat.TextType;
import acrecall.testkit.SharedTestData;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Adding to an earlier SQLite export loses no row, and repeats none. */
class SqliteExportTest {
  private static final Path TWO_CLIENTS = SharedTestData.path("field-inputs/two-clients.pcap");
  private static final String FIRST = "10.0.1.2:61846";
  private static final String SECOND = "10.0.1.2:49635";

  private static final String PLACE =
      "file TEXT, message INTEGER, record INTEGER, tick INTEGER, seconds REAL, ";
  private static final Map<String, String> LAYOUT_2 =
      Map.of(
          "files",
              "file TEXT PRIMARY KEY, sha256 TEXT UNIQUE, messages INTEGER, location TEXT UNIQUE",
          "messages",
              PLACE
                  + "time TEXT, direction TEXT, kind TEXT, name TEXT, object TEXT, decoded INTEGER, fields TEXT",
          "objects",
              PLACE
                  + "object TEXT, name TEXT, weenie_class INTEGER, type TEXT, value INTEGER, container TEXT, wielder TEXT, vendor TEXT, cell TEXT, x REAL, y REAL, z REAL",
          "properties", PLACE + "object TEXT, source TEXT, type TEXT, name TEXT, value",
          "positions",
              PLACE
                  + "object TEXT, source TEXT, landblock TEXT, cell TEXT, x REAL, y REAL, z REAL, heading REAL",
          "chat",
              PLACE
                  + "medium TEXT, type TEXT, speaker TEXT, speaker_name TEXT, channel TEXT, text TEXT");

  @TempDir Path folder;

  private Path database() {
    return folder.resolve("all.db");
  }

  private Run export(Object... arguments) {
    return recall(
            Stream.concat(Stream.of("export", "-o", database()), Stream.of(arguments)).toArray())
        .succeeded();
  }

  private List<String> query(String sql) throws SQLException {
    return ExportTest.query(database(), sql);
  }

  private void execute(String... statements) throws SQLException {
    try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + database());
        Statement sql = connection.createStatement()) {
      for (String statement : statements) {
        sql.execute(statement);
      }
    }
  }

  /**
   * Moves the rows into the tables that release 0.1.0 declared, and drops what it did not write.
   */
  private void downgradeToLayout2() throws SQLException {
    for (String view : query("SELECT name FROM sqlite_schema WHERE type = 'view'")) {
      execute("DROP VIEW " + view);
    }
    execute(
        "DELETE FROM properties WHERE source IN ('CreateObject', 'RebuildObject', 'VendorStock')");
    for (String table : query("SELECT name FROM sqlite_schema WHERE type = 'table'")) {
      execute("ALTER TABLE " + table + " RENAME TO later");
      if (LAYOUT_2.containsKey(table)) {
        execute(
            "CREATE TABLE " + table + " (" + LAYOUT_2.get(table) + ")",
            "INSERT INTO "
                + table
                + " "
                + releasedColumnsOf(table).replace("FROM " + table, "FROM later"));
      }
      execute("DROP TABLE later");
    }
    execute("PRAGMA user_version = 2");
  }

  private static String releasedColumnsOf(String table) {
    return "SELECT "
        + Objects.requireNonNull(LAYOUT_2.get(table)).replaceAll(" [A-Z]+", "")
        + " FROM "
        + table;
  }

  private List<String> rowsOf(Collection<String> selects) throws SQLException {
    List<String> rows = new ArrayList<>();
    for (String select : selects) {
      rows.addAll(query(select));
    }
    return rows;
  }

  @Test
  void aReleasedDatabaseKeepsItsRowsAndIsFilledByExportingAgain() throws Exception {
    export(TWO_CLIENTS);
    List<String> everything =
        query(
            "SELECT 'SELECT * FROM ' || name || ' WHERE file LIKE ' || quote('%two-clients%') FROM sqlite_schema WHERE type != 'index'");
    List<String> fresh = rowsOf(everything);
    String numbers =
        "SELECT DISTINCT type, name, number FROM properties WHERE source = 'PlayerDescription' ORDER BY 1, 2";
    List<String> freshNumbers = query(numbers);
    downgradeToLayout2();
    List<String> released =
        LAYOUT_2.keySet().stream()
            .map(table -> releasedColumnsOf(table) + " WHERE file LIKE '%two-clients%'")
            .toList();
    List<String> before = rowsOf(released);

    Run migration =
        export(SearchTest.captureOf(folder.resolve("log.pcap"), 50_000, new SystemText("one", 0)));

    assertThat(migration.err()).contains("an earlier release exported 1 file,", "spawns");
    assertThat(rowsOf(released)).isEqualTo(before);
    assertThat(query(numbers)).contains("ints|Level|25").isEqualTo(freshNumbers);
    assertThat(query("SELECT file FROM files WHERE layout < 4"))
        .containsExactly(TWO_CLIENTS.toString());
    assertThat(query("SELECT * FROM spawns")).isEmpty();

    assertThat(export(TWO_CLIENTS).err()).isEmpty();

    assertThat(query("SELECT * FROM spawns")).isNotEmpty();
    assertThat(rowsOf(everything)).isEqualTo(fresh);
  }

  @Test
  void aSecondClientsPacketsAreAddedOnceAndJoinItsMessages() throws SQLException {
    export(TWO_CLIENTS, "--client", SECOND);
    export(TWO_CLIENTS);

    assertThat(query("SELECT count(*) FROM packets"))
        .isEqualTo(query("SELECT count(DISTINCT record) FROM packets"));
    assertThat(query("SELECT count(*) FROM packets JOIN messages USING (file, message, record)"))
        .isEqualTo(query("SELECT count(DISTINCT record) FROM messages"));
  }

  @Test
  void aCreaturesSpellsAreReadFromTheServersSentences() throws Exception {
    export(
        SearchTest.captureOf(
            folder.resolve("log.pcap"),
            50_000,
            Stream.of(
                    "Critical hit! Lich Lord scorches you for 41 points with Flame Bolt IV.",
                    "Lich Lord casts Harm Other III and drains 12 points of your health.",
                    "You lose 9 points of mana due to Lich Lord casting Drain Mana Other II on you",
                    "Lich Lord cast Imperil Other III on you, surpassing Imperil Other I",
                    "Lich Lord cast Brittlemail II on your Helm",
                    "You resist the spell cast by Lich Lord",
                    "Sneak Attack! You slash Lich Lord for 30 points with Whirling Blade II.",
                    "You cast Heal Self I and restore 15 points of your health.")
                .map(text -> new SystemText(text, TextType.MAGIC))
                .toArray(SystemText[]::new)));

    assertThat(
            query(
                ResearchQueriesTest.queryFor("Which spells")
                    .replace("Amuli Leggings", "Lich Lord")))
        .containsExactly(
            "null|resisted|1",
            "Brittlemail II|landed|1",
            "Drain Mana Other II|landed|1",
            "Flame Bolt IV|landed|1",
            "Harm Other III|landed|1",
            "Imperil Other III|landed|1");
    assertThat(
            query(
                "SELECT attacker_name, target_name, outcome, damage_type, amount, critical FROM combat"))
        .containsExactly(
            "Lich Lord|null|hit|Fire|41|1",
            "Lich Lord|null|hit|Health|12|0",
            "Lich Lord|null|hit|Mana|9|0",
            "Lich Lord|null|resisted|null|null|null",
            "null|Lich Lord|hit|Slash|30|0");
  }

  @ParameterizedTest
  @CsvSource({"false,true", "true,false", "true,true"})
  void aCapturesSecondClientIsAdded(boolean layout2, boolean named) throws SQLException {
    export(TWO_CLIENTS, "--client", FIRST);
    String firstRows = "SELECT message || fields FROM messages ORDER BY message";
    List<String> before = query(firstRows);
    if (layout2) {
      downgradeToLayout2();
    }

    Run second = named ? export(TWO_CLIENTS, "--client", SECOND) : export(TWO_CLIENTS);
    assertThat(second.out()).doesNotContain("there already");
    assertThat(export(TWO_CLIENTS, "--client", FIRST).out()).contains("1 there already");
    // With --client, a file of an earlier layout stays in it, so this run replaces its rows.
    assertThat(export(TWO_CLIENTS).out())
        .contains(layout2 && named ? "Wrote 847 messages" : "1 there already");
    assertThat(query("SELECT count(*) || ' ' || count(DISTINCT message) FROM messages"))
        .containsExactly("847 847");
    assertThat(query("SELECT messages FROM files")).containsExactly("847");
    assertThat(query(firstRows)).startsWith(before.toArray(String[]::new));
    assertThat(query("PRAGMA user_version")).containsExactly("4");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anotherCaptureAtTheSamePathKeepsTheOldRows(boolean layout2) throws Exception {
    Path log =
        SearchTest.captureOf(folder.resolve("log.pcap"), 50_000, new SystemText("Monday", 0));
    export(log);
    if (layout2) {
      downgradeToLayout2();
    }
    Files.delete(log);
    SearchTest.captureOf(log, 50_000, new SystemText("Tuesday", 0));

    assertThat(export(log).err()).contains("log.pcap#2");
    assertThat(query("SELECT file || ' ' || text FROM chat JOIN files USING (file) ORDER BY file"))
        .containsExactly(log + " Monday", log + "#2 Tuesday");
  }

  @Test
  void aCaptureThatHasGrownRepeatsNoRow() throws Exception {
    Path log = SearchTest.captureOf(folder.resolve("log.pcap"), 50_000, new SystemText("one", 0));
    export(log);
    SearchTest.captureOf(log, 50_001, new SystemText("two", 0));

    assertThat(export(log).err()).isEmpty();
    assertThat(
            query("SELECT file || ' ' || text FROM chat JOIN files USING (file) ORDER BY message"))
        .containsExactly(log + " one", log + " two");
  }

  @Test
  void aLaterLayoutIsNamedAndLeftAlone() throws SQLException {
    export(TWO_CLIENTS, "--client", FIRST);
    execute("PRAGMA user_version = 5");

    assertThat(recall("export", TWO_CLIENTS, "-o", database()).refusal())
        .contains("layout 5")
        .doesNotContain("--force");
  }
}
