package acrecall.assets.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.abort;

import acrecall.codec.BadInputException;
import acrecall.stage.picture.Picture;
import acrecall.stage.picture.PictureSize;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VideoEncoderTest {
  @Test
  void aColourSurvivesAPlayerThatAssumesBt709(@TempDir Path folder) throws IOException {
    Path video = folder.resolve("green.mp4");
    int[] pixels = new int[64 * 64];
    Arrays.fill(pixels, 0x28C800);
    try (var encoder = new VideoEncoder(video, video, new PictureSize(64, 64), 0)) {
      encoder.add(new Picture(64, 64, pixels));
      encoder.finish();
    } catch (BadInputException e) {
      assertThat(e).hasMessageContaining("needs ffmpeg");
      abort("ffmpeg is not installed");
    }

    byte[] seen =
        new ProcessBuilder(
                "ffmpeg",
                "-loglevel",
                "error",
                "-i",
                video.toString(),
                "-vf",
                "scale=in_color_matrix=bt709",
                "-f",
                "rawvideo",
                "-pix_fmt",
                "rgb24",
                "pipe:1")
            .start()
            .getInputStream()
            .readAllBytes();

    assertThat(seen[0] & 255).isCloseTo(40, within(4));
    assertThat(seen[1] & 255).isCloseTo(200, within(4));
  }

  @Test
  void theSoundIsInTheVideo(@TempDir Path folder) throws IOException {
    Path video = folder.resolve("tone.mkv");
    short[] tick = new short[2 * 1470];
    for (int i = 0; i < tick.length; i++) {
      tick[i] = (short) (8000 * Math.sin(Math.floorDiv(i, 2) * 2 * Math.PI / 105));
    }
    try (var encoder = new VideoEncoder(video, video, new PictureSize(64, 64), 44_100)) {
      for (int i = 0; i < 30; i++) {
        encoder.add(new Picture(64, 64, new int[64 * 64]));
        encoder.addSound(tick);
      }
      encoder.finish();
    } catch (BadInputException e) {
      assertThat(e).hasMessageContaining("needs ffmpeg");
      abort("ffmpeg is not installed");
    }

    byte[] heard =
        new ProcessBuilder(
                "ffmpeg",
                "-loglevel",
                "error",
                "-i",
                video.toString(),
                "-f",
                "s8",
                "-ac",
                "1",
                "-ar",
                "8000",
                "pipe:1")
            .start()
            .getInputStream()
            .readAllBytes();
    assertThat(heard.length).isCloseTo(8000, within(400));
    assertThat(IntStream.range(0, heard.length).map(i -> heard[i]).max().orElseThrow())
        .isBetween(24, 40);
  }
}
