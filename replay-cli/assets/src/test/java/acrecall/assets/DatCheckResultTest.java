package acrecall.assets;

import acrecall.content.records.Dats;
import acrecall.content.records.DatsWriter;
import acrecall.content.records.look.SurfaceTexture;
import acrecall.testkit.LimitCheck;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

class DatCheckResultTest {
  @TestFactory
  Stream<DynamicTest> limits(@TempDir Path parent) {
    return LimitCheck.tests(
        new LimitCheck(
            "warnings of a deep check",
            10_000,
            count -> {
              Path folder = Files.createTempDirectory(parent, "dats");
              try (DatsWriter files = new DatsWriter(folder, 1)) {
                for (int id = 0x05000001; id <= 0x05000000 + count; id++) {
                  files.add(id, new SurfaceTexture(id, 0, 2, List.of(0x06000001)));
                }
                files.finish();
              }
              try (Dats dats = Dats.open(folder)) {
                return DatCheckResult.of(dats, true, _ -> {}).warnings().size() == count;
              }
            }));
  }
}
