package acrecall.cli;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.testkit.SharedTestData;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CollectLicencesTest {
  @TempDir Path folder;

  private void addJar(String name, String... entries) throws IOException {
    try (var zip =
        new ZipOutputStream(
            Files.newOutputStream(Files.createDirectories(folder.resolve("lib")).resolve(name)))) {
      for (String entry : entries) {
        zip.putNextEntry(new ZipEntry(entry));
      }
    }
  }

  private static Process collect(Path... arguments) throws IOException {
    var builder =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-cp",
            System.getProperty("java.class.path"),
            SharedTestData.checkout().resolve("scripts/CollectLicences.java").toString());
    Stream.of(arguments).map(Path::toString).forEach(builder.command()::add);
    return builder.start();
  }

  @Test
  void aWorksFileHasItsCopyrightItsNoticeAndItsLicence() throws Exception {
    addJar("listed-1.0.jar", "A.class");
    Path spdx = folder.resolve("spdx.jar");
    try (var zip = new ZipOutputStream(Files.newOutputStream(spdx))) {
      zip.putNextEntry(new ZipEntry("resources/stdlicenses/MIT.json"));
      zip.write(
          "{\"licenseText\": \"Copyright (c) <year> <holder>\\nThe terms.\"}"
              .getBytes(StandardCharsets.UTF_8));
    }
    Path table =
        Files.writeString(
            folder.resolve("table"),
            """
        listed | classes | Listed | MIT | 2020 Somebody | its site | Includes work by Another.
        listed | classes | Data | notice | 1994 A Lab | its site | Cite the lab.
        """);
    Path out = folder.resolve("out");

    assertThat(collect(table, folder.resolve("lib"), spdx, out).waitFor()).isZero();

    assertThat(out.resolve("listed.txt"))
        .content()
        .endsWith("Copyright (c) 2020 Somebody\n\nNOTICE: Includes work by Another.\n\nThe terms.");
    assertThat(out.resolve("data.txt")).content().endsWith("NOTICE: Cite the lab.\n\n");
  }

  @Test
  void everyLibraryNativeLibraryAndFontNeedsALicence() throws Exception {
    addJar("listed-1.0.jar", "A.class", "linux/libknown.so", "windows/extra.dll");
    addJar("unlisted-2.jar", "B.class", "META-INF/LICENSE");
    addJar("bare-3.jar", "License.class");
    addJar("ours-0.1.jar", "acrecall/C.class", "acrecall/Serif.ttf");
    Path table =
        Files.writeString(
            folder.resolve("table"),
            """
        listed gone | classes *known.* | Listed | MIT | Somebody | its site
        bare | classes | Bare | in-jar | Somebody | its site
        """);

    Process check = collect(table, folder.resolve("lib"));

    assertThat(new String(check.getErrorStream().readAllBytes(), StandardCharsets.UTF_8))
        .contains(
            "listed-1.0.jar: no licence is given for its extra.dll",
            "unlisted-2.jar: no licence is given for its classes",
            "bare-3.jar: carries no licence text",
            "ours-0.1.jar: no licence is given for its Serif.ttf",
            "gone is no longer among the jars")
        .hasLineCount(5);
    assertThat(check.waitFor()).isOne();
  }
}
