package acrecall.cli.research;

import static acrecall.cli.Run.recall;
import static org.assertj.core.api.Assertions.assertThat;

import acrecall.cli.Run;
import acrecall.testkit.SharedTestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code export --format ace-sql} and {@code diff --weenies} on real captures. */
class AceSqlTest {
  private final Path academy = SharedTestData.path("captures/retail-academy.pcap");
  private final Path zoo = SharedTestData.path("captures/ace-play/zoo.recall");

  @TempDir Path folder;

  /** With single spaces, and the capture's name without its folders. */
  private String read(Path sql) throws IOException {
    return Files.readString(sql).replace(academy.toString(), "academy").replaceAll(" +", " ");
  }

  @Test
  void theAcademyBecomesWeeniesAndInstances() throws IOException {
    Path out = folder.resolve("world");
    recall("export", academy, "--format", "ace-sql", "-o", out).succeeded();

    String sql = read(out);

    assertThat(sql)
        .contains(
            "VALUES (12698, 'ace12698-sparringgolem', 10) /* Creature (inferred) | academy record:495 */;",
            "(12698, 2, 13) /* CreatureType - Golem | academy record:1675 */",
            "(12698, 6, -1) /* ItemsCapacity",
            "(12698, 39, 0.9) /* DefaultScale",
            "(12698, 1, 0x020007CC) /* Setup",
            "(12698, 2, 10, 0, 0) /* Endurance",
            "(12698, 1, 30, 0, 0, 35) /* MaxHealth",
            "(12698, 0x0400130C, 0, 0) /* Appearance",
            "/* BuyPrice",
            ", 4, 12711, -1, 0, 0, False) /* Create Oil of Rendering (12711) for Shop",
            "(273, 12, 1) /* StackSize",
            "(273, 19, 1) /* Value",
            "sightings disagree: \"Use this item to open it.\" in 4 (academy record:5315)",
            "INSERT INTO `weenie_properties_spell_book`",
            "(0x77303064, 12718, 0x7303032A, 70.6598, -59.1267, 12.004999, 0.48407018, 0, 0, -0.8750292, False)")
        .doesNotContain("DELETE", "/* Open ", "/* CriticalFrequency", "Corpse of", "VALUES (1, ");
    assertThat(sql.lines().filter(line -> line.startsWith("VALUES (0x7"))).hasSize(101);
  }

  @Test
  void replacingDeletesOnlyWhatItInserts() throws IOException {
    Path out = folder.resolve("zoo.sql");
    recall("export", zoo, "-o", out, "--replace").succeeded();

    String sql = read(out);

    assertThat(sql).contains("DELETE FROM `weenie` WHERE `class_Id` = 3;\n\nINSERT INTO `weenie` ");
    assertThat(
            sql.lines()
                .filter(
                    line -> line.startsWith("DELETE FROM `landblock_instance` WHERE `guid` = 0x7")))
        .hasSameSizeAs(
            sql.lines()
                .filter(line -> line.startsWith("INSERT INTO `landblock_instance`"))
                .toList());
    assertThat(recall("export", zoo, "-o", out).status()).isEqualTo(2);
    assertThat(recall("export", zoo, "-o", folder.resolve("zoo.csv"), "--replace").err())
        .contains("--replace goes with ace-sql");
  }

  @Test
  void retailAgainstAceByValue() {
    Run run = recall("diff", "--weenies", academy, zoo, "--json");

    assertThat(run.status()).isOne();
    assertThat(run.json().get("differences"))
        .map(
            one ->
                one.get("weenieClass")
                    + " "
                    + one.get("path").asText()
                    + " "
                    + one.get("a")
                    + " "
                    + one.get("b"))
        .contains("273 ints.MaxStackSize 25000 10000")
        .noneMatch(line -> line.startsWith("273 ints.Value") || line.startsWith("12698 "));
    assertThat(recall("diff", "--weenies", zoo, zoo).succeeded().out()).startsWith("same");
    assertThat(recall("diff", "--weenies", "--traffic", zoo, zoo).status()).isEqualTo(2);
  }
}
