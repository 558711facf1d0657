package acrecall.assets.export;

import acrecall.codec.BadInputException;
import acrecall.platform.InstallAdvice;
import acrecall.recording.IoErrors;
import acrecall.recording.TemporaryFolder;
import acrecall.sim.event.Event;
import acrecall.stage.picture.Picture;
import acrecall.stage.picture.PictureSize;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Pipes frames to ffmpeg, thirty to the second. With sound, a second run of ffmpeg joins that to
 * the encoded frames, since a process has only one portable pipe.
 */
public final class VideoEncoder implements AutoCloseable {
  private static final Map<String, String> CONTAINERS =
      Map.of("mp4", "mp4", "mov", "mov", "mkv", "matroska", "webm", "webm", "gif", "gif");

  private static final String FRAMES = "frames";
  private static final String SAMPLES = "samples";

  private final Path target;
  private final Path staged;
  private final String container;
  private final int sampleRate;

  /** Holds the silent video and the samples; null without sound. */
  private final @Nullable TemporaryFolder parts;

  private Process ffmpeg;
  private CompletableFuture<String> complaint;
  private final ByteBuffer frame;

  /**
   * The target's ending chooses the container, and the staged file gets it.
   *
   * @param sampleRate of what {@link #addSound} is given, or 0 for a silent video
   */
  public VideoEncoder(Path target, Path staged, PictureSize size, int sampleRate)
      throws IOException {
    this.target = target;
    this.staged = staged;
    this.sampleRate = sampleRate;
    String container = containerOf(target);
    if (container == null) {
      throw new BadInputException(
          target + ": its ending names no kind of video. Use .mp4, .mov, .mkv, .webm or .gif.");
    }
    this.container = container;
    frame =
        ByteBuffer.allocate(size.width() * size.height() * Integer.BYTES)
            .order(ByteOrder.LITTLE_ENDIAN);
    List<String> command =
        new ArrayList<>(
            List.of(
                "-f",
                "rawvideo",
                "-pixel_format",
                "bgr0",
                "-video_size",
                size.width() + "x" + size.height(),
                "-framerate",
                String.valueOf(Event.TICKS_PER_SECOND),
                "-i",
                "pipe:0"));
    if (!container.equals("gif")) {
      // What players of video all accept has sides of even length.
      command.addAll(
          List.of(
              "-vf",
              "pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709:out_range=tv",
              "-pix_fmt",
              "yuv420p"));
      // Untagged, ffmpeg converts by BT.601 and most players convert back by BT.709.
      command.addAll(
          List.of(
              "-colorspace",
              "bt709",
              "-color_primaries",
              "bt709",
              "-color_trc",
              "iec61966-2-1",
              "-color_range",
              "tv"));
    }
    parts = sampleRate == 0 ? null : TemporaryFolder.create("video");
    command.addAll(
        List.of(
            "-f", container, "file:" + (parts == null ? staged : parts.path().resolve(FRAMES))));
    start(command);
  }

  private static @Nullable String containerOf(Path target) {
    return CONTAINERS.get(target.toString().replaceFirst(".*[.]", "").toLowerCase(Locale.ROOT));
  }

  /** Whether a file of this name can hold sound. */
  public static boolean hasSound(Path target) {
    return !"gif".equals(containerOf(target));
  }

  private void start(List<String> arguments) {
    List<String> command =
        new ArrayList<>(
            List.of(
                System.getenv().getOrDefault("RECALL_FFMPEG", "ffmpeg"),
                "-y",
                "-loglevel",
                "error"));
    command.addAll(arguments);
    try {
      ffmpeg = new ProcessBuilder(command).redirectErrorStream(true).start();
    } catch (IOException e) {
      if (parts != null) {
        parts.close();
      }
      throw new BadInputException(
          "--video needs ffmpeg, which could not be run. Name it in RECALL_FFMPEG, or install it; --frames needs nothing. "
              + InstallAdvice.forThisSystem().ffmpeg(),
          e);
    }
    Process started = ffmpeg;
    complaint =
        CompletableFuture.supplyAsync(
            () ->
                started
                    .inputReader(StandardCharsets.UTF_8)
                    .lines()
                    .reduce((first, _) -> first)
                    .orElse("it gave no reason"),
            task -> Thread.ofPlatform().daemon().start(task));
  }

  public void add(Picture picture) {
    frame.asIntBuffer().put(picture.pixels());
    try {
      ffmpeg.getOutputStream().write(frame.array());
    } catch (IOException _) {
      throw failure();
    }
  }

  /** Appends interleaved stereo. */
  public void addSound(short[] samples) {
    Path file = Objects.requireNonNull(parts).path().resolve(SAMPLES);
    ByteBuffer bytes =
        ByteBuffer.allocate(samples.length * Short.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    bytes.asShortBuffer().put(samples);
    try {
      Files.write(file, bytes.array(), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    } catch (IOException e) {
      throw IoErrors.writing(file, e);
    }
  }

  public void finish() {
    awaitExit();
    if (parts != null) {
      start(
          List.of(
              "-i",
              "file:" + parts.path().resolve(FRAMES),
              "-f",
              "s16le",
              "-ar",
              String.valueOf(sampleRate),
              "-ac",
              "2",
              "-i",
              "file:" + parts.path().resolve(SAMPLES),
              "-c:v",
              "copy",
              "-f",
              container,
              "file:" + staged));
      awaitExit();
    }
  }

  private void awaitExit() {
    try {
      ffmpeg.getOutputStream().close();
    } catch (IOException _) {
      throw failure();
    }
    if (ffmpeg.onExit().join().exitValue() != 0) {
      throw failure();
    }
  }

  private BadInputException failure() {
    return new BadInputException(
        target + ": ffmpeg failed: " + complaint.join() + ". Try another ending, or --frames.");
  }

  @Override
  public void close() {
    ffmpeg.destroyForcibly().onExit().join();
    if (parts != null) {
      parts.close();
    }
  }
}
