package acrecall.harness;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.client.macros.PluginLibrary;
import acrecall.client.plugins.PluginHost;
import acrecall.client.plugins.PluginJar;
import acrecall.client.plugins.PluginWatchdog;
import acrecall.harness.MultiClientFixture.Member;
import acrecall.plugin.Entity;
import acrecall.plugin.Plugin;
import acrecall.sim.event.ItemCommand;
import acrecall.sim.event.PluginCommand;
import acrecall.sim.objects.ObjectKind;
import acrecall.stage.input.Input;
import acrecall.stage.survey.MarkerKind;
import acrecall.testkit.SharedTestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntFunction;
import java.util.spi.ToolProvider;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Java plugins, on real clients in the sandbox. */
class PluginTest {
  private static final Path EXAMPLES = SharedTestData.checkout().resolve("examples");

  @TempDir Path home;
  private MultiClientFixture fixture;
  private Member ayla;
  private final List<Runnable> samplers = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();
  private int samplesPerCall;

  @BeforeEach
  void enter() {
    fixture = new MultiClientFixture(home);
    ayla = fixture.join("Ayla");
  }

  @AfterEach
  void leave() {
    fixture.close();
  }

  @Test
  void theExamplePluginShowsAPanelAndIsReloadedInPlay() throws IOException {
    String source = source();
    List<Input> shown = new ArrayList<>();
    install(source);
    ayla.pluginHost = PluginLibrary.open(home, _ -> {});
    ayla.pluginHost.showPanelsOn(shown::add);
    fixture.pass(0.2);

    ayla.does(new ItemCommand.Drop(ayla.carried("Pyreal"), 7))
        .does(new PluginCommand.Click("tally.jar/tally", "load"))
        .types("/tally");

    assertThat(ayla.chat()).endsWith("Pyreals gained: -7");
    assertThat(shown).hasSize(3);
    assertThat(((Input.Panel) shown.getLast()).widgets())
        .contains(new Input.Widget(Input.Widget.CHECKBOX, "load", "Show the load", 0));

    install(source.replace("game.print(gain())", "game.print(\"\" + 1 / (showsLoad ? 1 : 0))"));
    ayla.types("/plugin reload").types("/tally");

    assertThat(ayla.chat())
        .endsWith("tally.jar was stopped: Tally.java:19: java.lang.ArithmeticException: / by zero");
    assertThat(((Input.Panel) shown.getLast()).widgets()).isEmpty();
    assertThat(ayla.pluginHost.running()).containsExactly("recall", "hunter");
  }

  @Test
  void everyKindOfObjectHasItsNameInTheApiAndTheSurvey() {
    String[] names = Stream.of(ObjectKind.values()).map(Enum::name).toArray(String[]::new);

    assertThat(Entity.Kind.values()).extracting(Enum::name).contains(names);
    assertThat(MarkerKind.values()).extracting(Enum::name).contains(names);
  }

  @Test
  void aPluginThatBlocksIsNamedWithItsLineAndStoppedTheThirdTime() throws IOException {
    watchTally();

    samplesPerCall = PluginWatchdog.SAMPLES_PER_SECOND - 1;
    ayla.types("/tally");
    assertThat(warnings).isEmpty();

    samplesPerCall = PluginWatchdog.SAMPLES_PER_SECOND;
    ayla.types("/tally");
    assertThat(warnings)
        .containsExactly(
            "tally.jar is holding up the game: Tally.java:19: it has not returned for a second");
    assertThat(ayla.chat())
        .endsWith("tally.jar is slow: Tally.java:19: it held up the game for a second or more");

    samplesPerCall = 60 * PluginWatchdog.SAMPLES_PER_SECOND;
    ayla.types("/tally");
    assertThat(ayla.pluginHost.running()).containsExactly("tally.jar");

    ayla.types("/tally");
    assertThat(ayla.chat())
        .endsWith(
            "tally.jar was stopped: Tally.java:19: it held up the game for a second or more, 3 times");
    assertThat(warnings).hasSize(3);
    assertThat(ayla.pluginHost.running()).isEmpty();
    assertThat(samplers).as("watches that go on").isEmpty();
  }

  @Test
  void aPluginThatTakesOverHalfOfTheTimeIsStopped() throws IOException {
    watchTally();
    samplesPerCall = 5;

    for (int second = 0; second < 15; second++) {
      sample(5);
      ayla.types("/tally");
    }
    assertThat(ayla.pluginHost.running()).containsExactly("tally.jar");

    ayla.types("/tally");
    assertThat(ayla.chat())
        .endsWith(
            "tally.jar was stopped: Tally.java:19: it held up the game for over half of the last 10 seconds");
    assertThat(warnings).isEmpty();
  }

  @Test
  void theLimitOfWaitingActionsIsAcceptedAndOneMoreIsNot() {
    IntFunction<Plugin> selecting =
        count -> game -> IntStream.range(0, count).forEach(_ -> game.actions().select(0));

    ayla.pluginHost.start("few", selecting.apply(256));
    fixture.pass(0.2);
    ayla.pluginHost.start("many", selecting.apply(257));
    fixture.pass(0.2);

    assertThat(ayla.pluginHost.running()).containsExactly("few");
    assertThat(ayla.chat().getLast()).endsWith("at most 256 actions can wait");
  }

  /**
   * Its command reads a setting, which lasts for as many of the watchdog's samples as a test says.
   */
  private void watchTally() throws IOException {
    PluginHost.Settings slow =
        new PluginHost.Settings() {
          @Override
          public Optional<String> get(String plugin, String name) {
            sample(samplesPerCall);
            return Optional.empty();
          }

          @Override
          public void keep(String plugin, String name, String value) {
            throw new AssertionError("nothing was clicked");
          }
        };
    install(source().replace("game.print(gain())", "game.setting(\"slow\")"));
    ayla.pluginHost = new PluginHost(slow, true, _ -> {});
    ayla.pluginHost.watchPlugins(
        sampler -> {
          samplers.add(sampler);
          return () -> samplers.remove(sampler);
        },
        warnings::add);
    ayla.pluginHost.start("tally.jar", PluginJar.load(home.resolve("plugins/tally.jar")));
    fixture.pass(0.2);
  }

  /** From another thread, while the game's waits. */
  private void sample(int times) {
    CompletableFuture.runAsync(
            () -> IntStream.range(0, times).forEach(_ -> samplers.forEach(Runnable::run)),
            task -> new Thread(task).start())
        .join();
  }

  private static String source() throws IOException {
    return Files.readString(EXAMPLES.resolve("tally/src/main/java/Tally.java"));
  }

  private void install(String source) throws IOException {
    Path build = Files.createTempDirectory(home, "build");
    Path jar = Files.createDirectories(home.resolve("plugins")).resolve("tally.jar");
    String api = Plugin.class.getProtectionDomain().getCodeSource().getLocation().getPath();
    run(
        "javac",
        "-cp",
        api,
        "-d",
        build.toString(),
        Files.writeString(build.resolve("Tally.java"), source).toString());
    run(
        "jar",
        "cf",
        jar.toString(),
        "-C",
        build.toString(),
        ".",
        "-C",
        EXAMPLES.resolve("tally/src/main/resources").toString(),
        ".");
  }

  private static void run(String tool, String... arguments) {
    assertThat(ToolProvider.findFirst(tool).orElseThrow().run(System.out, System.err, arguments))
        .isZero();
  }
}
