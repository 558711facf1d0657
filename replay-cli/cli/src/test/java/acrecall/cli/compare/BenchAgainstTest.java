package acrecall.cli.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import acrecall.cli.Run;
import acrecall.cli.command.ChildJvm;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** {@code bench --against}, with a script in the place of each build. */
@DisabledOnOs(OS.WINDOWS)
class BenchAgainstTest {
  @TempDir Path folder;

  /** It logs its name and arguments. Its town has two reports a second. */
  private String script(String name, String values) {
    return """
        #!/bin/sh
        echo "%s $*" >>'%s'
        case "$1 $2" in
          info*) echo '{"seconds":100,"kinds":{"in F748":31000}}' ;;
          %s
          *) echo '{}' ;;
        esac
        """
        .formatted(name, folder.resolve("log"), values);
  }

  private Process bench(String ourValues, String... names) throws Exception {
    ScratchRepository history = ScratchRepository.create(folder.resolve("repository"));
    Path theirs = Files.writeString(history.folder().resolve("recall"), "");
    assertThat(theirs.toFile().setExecutable(true)).isTrue();
    String commit =
        history.commit(
            "Theirs",
            "recall",
            script(
                "theirs",
                """
                "bench seek") echo '{"value":40}' ;;
                "bench decode") echo '{"value":1000}'; exit 1 ;;
                "bench loot") echo 'There is no such measurement.' >&2; exit 2 ;;
                """
                    + bakeInto("theirs.pack")));
    Path ours = Files.createDirectory(folder.resolve("ours"));
    Path launcher = Files.writeString(ours.resolve("recall"), script("ours", ourValues));
    assertThat(launcher.toFile().setExecutable(true)).isTrue();
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "bench",
                "--json",
                "--rounds=2",
                "--against=" + commit,
                "--repo=" + history.folder()));
    arguments.addAll(List.of(names));
    return ChildJvm.recall(List.of("-Drecall.root=" + ours), arguments).start();
  }

  @Test
  void aReplayInAnotherWorldIsNotComparedAndACrashOfThisBuildIsAnError() throws Exception {
    Process bench =
        bench(
            """
            replay*) echo '{"content":"none"}' ;;
            bench*) echo 'It crashed.' >&2; exit 2 ;;""",
            "town-replay",
            "seek");

    assertThat(bench.inputReader(StandardCharsets.UTF_8).lines())
        .singleElement()
        .asString()
        .contains("\"value\":null", "sample world");
    assertThat(bench.errorReader(StandardCharsets.UTF_8).lines())
        .anyMatch(line -> line.contains("It crashed."));
    assertThat(bench.waitFor()).isEqualTo(2);
  }

  @Test
  void theBuildsTakeTurnsOnTheSameInputAndARatioAboveOneIsBetter() throws Exception {
    Process bench =
        bench("bench*) echo '{\"value\":10}' ;;", "seek", "decode", "loot", "town-replay");
    List<JsonNode> lines =
        new ObjectMapper()
            .readerFor(JsonNode.class)
            .<JsonNode>readValues(bench.getInputStream())
            .readAll();

    assertThat(bench.waitFor()).isZero();
    assertThat(lines.subList(0, 3))
        .extracting(line -> line.get("name").asText(), line -> line.get("value").asText())
        .containsExactly(tuple("seek", "4.0"), tuple("decode", "0.01"), tuple("loot", "null"));
    assertThat(lines.get(2).get("reason").asText()).contains("the other build", "no such");
    List<String> log = Files.readAllLines(folder.resolve("log"));
    assertThat(log)
        .filteredOn(line -> line.contains("bench seek"))
        .map(line -> line.split(" ", -1)[0] + (line.contains("--reports=2") ? " at 2" : ""))
        .containsExactly("theirs", "ours at 2", "ours at 2", "theirs");
    assertThat(log)
        .filteredOn(line -> line.contains(" replay ") && !line.contains("--to"))
        .hasSize(4)
        .allMatch(line -> line.contains("theirs.recall"));
  }

  @Test
  void bothBuildsBakeTheSameFilesAndLeaveNoPack() throws Exception {
    Process bench = bench(bakeInto("ours.pack"), "bake");

    assertThat(new ObjectMapper().readTree(bench.getInputStream()).get("value").isNumber())
        .isTrue();
    assertThat(bench.waitFor()).isZero();
    assertThat(Files.readAllLines(folder.resolve("log")))
        .filteredOn(line -> line.contains(" dat bake "))
        .hasSize(4)
        .map(line -> line.substring(line.indexOf(' ')))
        .satisfies(arguments -> assertThat(Set.copyOf(arguments)).hasSize(1));
    assertThat(folder).isDirectoryNotContaining("glob:**.pack");
  }

  private String bakeInto(String pack) {
    return "dat*) touch '%1$s'; echo '{\"pack\":\"%1$s\"}' ;;".formatted(folder.resolve(pack));
  }

  @Test
  void whatItCannotDoIsRefusedBeforeAnythingIsBuilt() {
    assertThat(Run.recall("bench", "luck", "--against", "HEAD").refusal()).contains("'luck'");
    assertThat(Run.recall("bench", "--against", "HEAD", "--rounds", 0).refusal())
        .contains("--rounds");
    assertThat(Run.recall("bench", "--against", "HEAD", "--repo", folder).refusal())
        .contains("no git repository");
    assertThat(Run.recall("bench", "town-replay").refusal()).contains("--against");
  }
}
