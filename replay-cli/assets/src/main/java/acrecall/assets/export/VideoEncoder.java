package acrecall.assets.export;

import acrecall.codec.BadInputException;
import acrecall.platform.InstallAdvice;
import acrecall.sim.event.Event;
import acrecall.stage.picture.Picture;
import acrecall.stage.picture.PictureSize;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** Pipes frames to ffmpeg, thirty to the second. */
public final class VideoEncoder implements AutoCloseable {
  private static final Map<String, String> CONTAINERS =
      Map.of("mp4", "mp4", "mov", "mov", "mkv", "matroska", "webm", "webm", "gif", "gif");

  private final Path target;
  private final Process ffmpeg;
  private final CompletableFuture<String> complaint;
  private final ByteBuffer frame;

  /** The target's ending chooses the container, and the staged file gets it. */
  public VideoEncoder(Path target, Path staged, PictureSize size) {
    this.target = target;
    String container =
        CONTAINERS.get(target.toString().replaceFirst(".*\\.", "").toLowerCase(Locale.ROOT));
    if (container == null) {
      throw new BadInputException(
          target + ": its ending names no kind of video. Use .mp4, .mov, .mkv, .webm or .gif.");
    }
    frame =
        ByteBuffer.allocate(size.width() * size.height() * Integer.BYTES)
            .order(ByteOrder.LITTLE_ENDIAN);
    List<String> command =
        new ArrayList<>(
            List.of(
                System.getenv().getOrDefault("RECALL_FFMPEG", "ffmpeg"),
                "-y",
                "-loglevel",
                "error",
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
    command.addAll(List.of("-f", container, "file:" + staged));
    try {
      ffmpeg = new ProcessBuilder(command).redirectErrorStream(true).start();
    } catch (IOException e) {
      throw new BadInputException(
          "--video needs ffmpeg, which could not be run. Name it in RECALL_FFMPEG, or install it; --frames needs nothing. "
              + InstallAdvice.forThisSystem().ffmpeg(),
          e);
    }
    complaint =
        CompletableFuture.supplyAsync(
            () ->
                ffmpeg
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

  public void finish() {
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
  }
}
