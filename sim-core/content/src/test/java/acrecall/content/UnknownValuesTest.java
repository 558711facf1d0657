package acrecall.content;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.content.records.Dats;
import acrecall.content.records.DatsWriter;
import acrecall.content.records.look.Surface;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UnknownValuesTest {
  @Test
  void aModeIsReportedOnceAndItsRecordsAreStillUsed(@TempDir Path folder) throws IOException {
    try (DatsWriter files = new DatsWriter(folder, 1)) {
      files.add(0x08000001, new Surface(Surface.Mode.COLOUR | 0x10020020, null, null, -1, 0, 0, 1));
      files.add(0x08000002, new Surface(Surface.Mode.COLOUR | 0x800, null, null, -2, 0, 0, 1));
      files.add(0x08000003, new Surface(Surface.Mode.COLOUR | 0x800, null, null, -3, 0, 0, 1));
      files.finish();
    }
    try (Content content = Content.direct(Dats.open(folder))) {
      for (int i = 1; i <= 3; i++) {
        assertThat(content.material(0x08000000 + i).colour()).isEqualTo(-i);
      }

      assertThat(content.faults())
          .singleElement()
          .asString()
          .endsWith("record 0x08000002: the unknown surface mode 0x00000800 is ignored.");
    }
  }
}
