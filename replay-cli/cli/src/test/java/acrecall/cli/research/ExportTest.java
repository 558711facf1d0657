package acrecall.cli.research;

import static acrecall.cli.Run.recall;
import static acrecall.cli.research.SearchTest.capture;
import static org.assertj.core.api.Assertions.assertThat;

import acrecall.cli.Run;
import acrecall.cli.command.ChildJvm;
import acrecall.export.Csv;
import acrecall.protocol.chat.HearSpeech;
import acrecall.protocol.chat.SystemText;
import acrecall.testkit.SharedTestData;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.*;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExportTest {
  @TempDir Path folder;

  private static Map<String, Long> expected(Path capture) {
    JsonNode all = SharedTestData.json("captures/expected.json");
    Map<String, Long> kinds = new TreeMap<>();
    all.findValue(capture.getFileName().toString())
        .get("kinds")
        .properties()
        .forEach(kind -> kinds.put(kind.getKey(), kind.getValue().asLong()));
    return kinds;
  }

  private static Map<String, Long> counts(Stream<String> kinds) {
    return kinds.collect(Collectors.groupingBy(kind -> kind, Collectors.counting()));
  }

  /** A line for each row, with bars between its cells. */
  static List<String> query(Path database, String sql) throws SQLException {
    try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + database);
        Statement statement = connection.createStatement();
        ResultSet rows = statement.executeQuery(sql)) {
      List<String> found = new ArrayList<>();
      while (rows.next()) {
        List<String> cells = new ArrayList<>();
        for (int column = 1; column <= rows.getMetaData().getColumnCount(); column++) {
          cells.add(rows.getString(column));
        }
        found.add(String.join("|", cells));
      }
      return found;
    }
  }

  private Path export(Path from, String name, Object... options) {
    Path output = folder.resolve(name);
    recall(Stream.concat(Stream.of("export", from, "-o", output), Stream.of(options)).toArray())
        .succeeded();
    return output;
  }

  private static List<String> messages(Path recording) {
    return recall("messages", recording, "--json").succeeded().jsonLines().stream()
        .map(line -> line.get("direction") + " " + line.get("kind") + line.get("fields"))
        .toList();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "retail-academy",
        "retail-login",
        "retail-packet-loss",
        "ace-login",
        "ace-login-vlan",
        "ace-enter-world",
        "ace-inventory"
      })
  void everyFormatHasTheExpectedCounts(String name) throws Exception {
    Path capture = capture(name);
    Map<String, Long> kinds = expected(capture);

    assertThat(
            counts(
                new Run(0, Files.readString(export(capture, "a.jsonl")), "")
                    .jsonLines().stream()
                        .map(
                            line ->
                                line.get("direction").asText() + " " + line.get("kind").asText())))
        .isEqualTo(kinds);
    assertThat(
            counts(
                Files.readAllLines(export(capture, "a.csv")).stream()
                    .skip(1)
                    .map(line -> line.split(",", 9))
                    .map(cells -> cells[6] + " " + cells[7])))
        .isEqualTo(kinds);
    assertThat(
            counts(
                query(
                    export(capture, "a", "--format", "sqlite"),
                    "SELECT direction || ' ' || kind FROM messages")
                    .stream()))
        .isEqualTo(kinds);
    Path pcapng = export(capture, "a.pcapng");
    assertThat(messages(pcapng)).isEqualTo(messages(capture));
    for (String key : List.of("datagrams", "seconds", "badChecksums")) {
      assertThat(recall("info", pcapng, "--json").json().get(key))
          .isEqualTo(recall("info", capture, "--json").json().get(key));
    }
  }

  @Test
  void aLiveRunComesBackFromPcapngWithTheSameMessages() {
    Path visit = folder.resolve("visit.recall");
    recall("sandbox", "run", "visit", "-o", visit, "--loss", 0.1).succeeded();
    assertThat(messages(export(visit, "visit.pcapng")))
        .isNotEmpty()
        .containsExactlyInAnyOrderElementsOf(messages(visit));
  }

  @Test
  void aSecondRunAddsOnlyWhatIsNewOrChanged() throws Exception {
    Path archive = Files.createDirectory(folder.resolve("archive"));
    Path first = SearchTest.captureOf(archive.resolve("a"), 50_000, new SystemText("one", 0));
    Path database = export(archive, "archive/all.db");
    Files.copy(first, archive.resolve("copy"));
    SearchTest.captureOf(archive.resolve("b"), 50_000, new SystemText("two", 0));

    JsonNode second = recall("export", archive, "-o", database, "--json").succeeded().json();
    assertThat(List.of("files", "alreadyThere", "skipped"))
        .map(key -> second.get(key).asInt())
        .containsExactly(1, 2, 0);

    SearchTest.captureOf(archive.resolve("b"), 50_001, new SystemText("three", 0));
    assertThat(query(export(archive, "archive/all.db"), "SELECT text FROM chat"))
        .containsExactly("one", "two", "three");
  }

  @Test
  void theSameRelativePathInAnotherFolderIsAnotherFile() throws Exception {
    for (String place : List.of("north", "south")) {
      Path archive = Files.createDirectory(folder.resolve(place));
      SearchTest.captureOf(archive.resolve("log.pcap"), 50_000, new SystemText(place, 0));
      Process export =
          ChildJvm.recall(
                  List.of("-XX:TieredStopAtLevel=1"), List.of("export", ".", "-o", "../all.db"))
              .directory(archive.toFile())
              .start();
      assertThat(export.waitFor()).isZero();
    }
    assertThat(query(folder.resolve("all.db"), "SELECT text FROM chat JOIN files USING (file)"))
        .containsExactlyInAnyOrder("north", "south");
  }

  @Test
  void aKilledExportLeavesWholeFilesAndTheNextAddsTheRest() throws Exception {
    Path database = export(capture("ace-login"), "all.db");
    Process child =
        ChildJvm.recall(
                List.of("-XX:TieredStopAtLevel=1"),
                List.of("export", capture("retail-academy").toString(), "-o", database.toString()))
            .start();
    while (child.isAlive() && !Files.exists(Path.of(database + "-journal"))) {
      Thread.sleep(1);
    }
    child.destroyForcibly().waitFor();

    assertThat(query(database, "PRAGMA integrity_check")).containsExactly("ok");
    assertThat(query(database, "SELECT count(*) FROM messages"))
        .isEqualTo(query(database, "SELECT sum(messages) FROM files"));
    assertThat(
            query(
                export(capture("retail-academy"), "all.db"),
                "SELECT count(*) FROM messages WHERE file LIKE '%academy%'"))
        .containsExactly("7926");
  }

  @Test
  void aFileThatIsNotOursIsNeverAddedTo() throws IOException {
    Path other = Files.writeString(folder.resolve("other.db"), "precious");
    assertThat(recall("export", capture("ace-login"), "-o", other).refusal()).contains("--force");
    assertThat(other).hasContent("precious");
  }

  @Test
  void aCellThatLooksLikeAFormulaStaysText() throws IOException {
    Path file =
        SearchTest.captureOf(
            folder.resolve("a"),
            50_000,
            new HearSpeech("=1+1,\"x\"", "+Envoy", 7, 2),
            new SystemText(" @SUM(A1)", 0));
    assertThat(Files.readString(export(file, "chat.csv", "--table", "chat")))
        .contains(",\"'+Envoy\",,\"'=1+1,\"\"x\"\"\"\r\n", "\"' @SUM(A1)\"");
    assertThat(Csv.line(List.of(-1.5, "-1"))).isEqualTo("-1.5,\"'-1\"\r\n");
  }
}
