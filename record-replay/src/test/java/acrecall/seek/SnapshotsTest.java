package acrecall.seek;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.codec.Bytes;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.stream.LongStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SnapshotsTest {
  @TempDir Path cache;

  /** A recording has 1,024 MiB of the cache. */
  @ParameterizedTest
  @CsvSource({"500, 10", "520, 2", "1030, 0"})
  void aLongRecordingTakesFewerAsItsRoomRunsOut(long usedMebibytes, long wantedInTwentySeconds)
      throws IOException {
    Bytes snapshot = Bytes.ofHex("01");
    new Snapshots(cache, "key").write(new Snapshots.Place(1, 1, 0), snapshot);
    try (var earlier = new RandomAccessFile(cache.toFile().listFiles()[0].listFiles()[0], "rw")) {
      earlier.setLength(usedMebibytes << 20);
    }
    Snapshots snapshots = new Snapshots(cache, "key");

    snapshots.write(new Snapshots.Place(2, 2, 0), snapshot);

    assertThat(
            LongStream.rangeClosed(1, 10).map(i -> i * Seeker.TICKS_APART).filter(snapshots::wants))
        .hasSize((int) wantedInTwentySeconds);
  }
}
