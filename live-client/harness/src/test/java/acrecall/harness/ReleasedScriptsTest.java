package acrecall.harness;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.client.macros.LuaMacro;
import acrecall.client.macros.PluginLibrary;
import acrecall.harness.MultiClientFixture.Member;
import acrecall.plugin.Panel;
import acrecall.plugin.Place;
import acrecall.plugin.Plugin;
import acrecall.sim.event.ItemCommand;
import acrecall.testkit.SharedTestData;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The examples and the API of release 0.1.0, as it built them. These files must never change. */
class ReleasedScriptsTest {
  private static final Path RELEASE =
      SharedTestData.checkout().resolve("live-client/harness/src/test/resources/release-0.1.0");

  @TempDir Path home;
  private MultiClientFixture fixture;
  private Member ayla;

  @BeforeEach
  void enter() {
    fixture = new MultiClientFixture(home);
    ayla = fixture.join("Ayla");
  }

  @AfterEach
  void leave() {
    fixture.close();
  }

  private void start(String macro) throws IOException {
    ayla.pluginHost.start(
        macro, LuaMacro.compile(macro, Files.readString(RELEASE.resolve(macro))).get());
  }

  @Test
  void theHunterKillsAndLoots() throws IOException {
    ayla.types("@goto mine");
    start("hunter.lua");

    fixture.until(() -> ayla.chat().getLast().startsWith("Kill 2:"));

    assertThat(ayla.chat()).anyMatch(line -> line.matches("Kill 1: Cave Crawler, [1-9] taken.*"));
  }

  @Test
  void theBuffBotCasts() throws IOException {
    fixture.server.useDice((_, _) -> false);
    Member bran = fixture.join("Bran");
    start("buffbot.lua");
    fixture.pass(1);

    bran.types("/tell Ayla, buff me");
    fixture.pass(5);

    assertThat(bran.chat()).endsWith("Ayla tells you, \"All done.\"");
  }

  @Test
  void thePluginCounts() throws IOException {
    Files.copy(
        RELEASE.resolve("tally.jar"),
        Files.createDirectory(home.resolve("plugins")).resolve("tally.jar"));
    ayla.pluginHost = PluginLibrary.open(home, _ -> {});
    fixture.pass(0.2);

    ayla.does(new ItemCommand.Drop(ayla.carried("Pyreal"), 7)).types("/tally");

    assertThat(ayla.chat()).endsWith("Pyreals gained: -7");
  }

  @Test
  void everyReleasedMethodIsStillThere() throws IOException, ClassNotFoundException {
    Path api = RELEASE.resolve("plugin-api.jar");
    try (JarFile jar = new JarFile(api.toFile());
        URLClassLoader released = new URLClassLoader(new URL[] {api.toUri().toURL()}, null)) {
      List<String> classes =
          jar.stream()
              .map(JarEntry::getName)
              .filter(name -> name.endsWith(".class"))
              .map(name -> name.replace(".class", "").replace('/', '.'))
              .toList();
      assertThat(classes).contains(Plugin.class.getName());
      for (String name : classes) {
        assertThat(signatures(Class.forName(name)))
            .containsAll(signatures(released.loadClass(name)));
      }
      // The records that the API takes, which a plugin therefore constructs.
      for (Class<?> type : List.of(Place.class, Panel.class, Panel.Widget.class)) {
        assertThat(Stream.of(type.getConstructors()).map(Object::toString))
            .containsAll(
                Stream.of(released.loadClass(type.getName()).getConstructors())
                    .map(Object::toString)
                    .toList());
      }
    }
  }

  private static List<String> signatures(Class<?> type) {
    return Stream.of(type.getMethods())
        .map(Method::toGenericString)
        .map(text -> text.replaceAll("abstract |default ", ""))
        .toList();
  }
}
