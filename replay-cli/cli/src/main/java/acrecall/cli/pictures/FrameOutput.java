package acrecall.cli.pictures;

import static java.util.Objects.requireNonNull;

import acrecall.assets.export.VideoEncoder;
import acrecall.audio.AudioDevice;
import acrecall.codec.BadInputException;
import acrecall.files.StagedOutput;
import acrecall.recording.JournalEntry;
import acrecall.replay.Moment;
import acrecall.replay.Replayer;
import acrecall.replay.StageReplayer;
import acrecall.seek.ReplayRunner;
import acrecall.sim.event.Event;
import acrecall.stage.FrameRequest;
import acrecall.stage.camera.Viewpoint;
import acrecall.stage.draw.DrawList;
import acrecall.stage.picture.Picture;
import acrecall.stage.picture.PictureSize;
import acrecall.stage.picture.Png;
import acrecall.text.Diagnostics;
import acrecall.vulkan.OffscreenRenderer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Writes {@code replay}'s frames: a PNG at intervals, or a video of every tick. */
public final class FrameOutput {
  @Option(
      names = "--frames",
      paramLabel = "DIR",
      description = "Draw frames into a folder, each named for its tick.")
  @Nullable Path frames;

  @Option(
      names = "--every",
      paramLabel = "TIME",
      description = "How far apart the frames are, as 10s (the default) or tick:5.")
  Moment every = new Moment.AtTick(10L * Event.TICKS_PER_SECOND);

  @Option(
      names = "--video",
      paramLabel = "FILE",
      description = "Make a video through ffmpeg: .mp4, .mov, .mkv, .webm or a silent .gif.")
  @Nullable Path video;

  @Option(
      names = "--from",
      paramLabel = "MOMENT",
      description = "Where the pictures begin. Default: where the recording's viewing starts.")
  @Nullable Moment from;

  @Option(names = "--size", paramLabel = "WxH", description = "In pixels; 1280x720 unless given.")
  PictureSize size = PictureSize.USUAL;

  @Option(names = "--camera", paramLabel = "CAMERA", description = "As for render.")
  @Nullable Viewpoint camera;

  public boolean isWanted() {
    if (frames == null && video == null && (from != null || camera != null)) {
      throw new BadInputException("--from and --camera go with --frames or --video.");
    }
    return frames != null || video != null;
  }

  /**
   * Plays to a moment, drawing on the way.
   *
   * @param each is shown every entry from the start; with null, the way to the first picture may be
   *     skipped
   */
  public void play(
      ReplayRunner playback,
      Path input,
      Moment to,
      boolean force,
      Diagnostics diagnostics,
      @Nullable Consumer<JournalEntry> each)
      throws IOException {
    long ticksApart =
        switch (every) {
          case Moment.AtTick at -> at.tick();
          case Moment.AtTime at -> Math.round(at.micros() / 1e6 * Event.TICKS_PER_SECOND);
          case Moment.AtRecord _, Moment.End _ -> 0;
        };
    if (ticksApart < 1) {
      throw new BadInputException("--every takes a time of a tick or more, such as 10s or tick:5.");
    }
    Replayer replayer = playback.replayer();
    StageReplayer viewer = new StageReplayer(replayer);
    Viewpoint viewpoint = Objects.requireNonNullElse(camera, viewer.usualViewpoint());
    Moment start =
        Objects.requireNonNullElse(
            from, new Moment.AtTime(playback.recording().header().viewFromMicros()));
    try (StagedOutput folder =
            frames == null
                ? null
                : StagedOutput.folder(
                    frames,
                    force,
                    file -> String.valueOf(file.getFileName()).matches("tick-\\d+\\.png"),
                    input);
        StagedOutput file = video == null ? null : StagedOutput.file(video, force, input);
        AudioTrack sound =
            video == null || !VideoEncoder.hasSound(video)
                ? null
                : AudioTrack.open(viewer, viewpoint, diagnostics);
        VideoEncoder film =
            file == null
                ? null
                : new VideoEncoder(
                    requireNonNull(video),
                    file.path(),
                    size,
                    sound == null ? 0 : AudioDevice.LOOPBACK_RATE);
        OffscreenRenderer renderer = OffscreenRenderer.open()) {
      if (each == null) {
        playback.seeker(viewer).seek(start);
      } else {
        playback.runTo(start, viewer.andThen(each));
      }
      if (sound != null) {
        sound.start();
      }
      long first = replayer.tick();
      DrawList list = new DrawList();
      playback.runTo(
          to,
          viewer
              .andThen(each == null ? _ -> {} : each)
              .andThen(
                  entry -> {
                    boolean still = folder != null && replayer.tick() % ticksApart == 0;
                    if (entry.isTick() && (still || film != null)) {
                      Picture picture =
                          renderer
                              .draw(
                                  viewer
                                      .stage()
                                      .compose(
                                          new FrameRequest(viewpoint, size.width(), size.height()),
                                          list))
                              .picture();
                      if (film != null) {
                        film.add(picture);
                        if (sound != null) {
                          film.addSound(sound.mixTick());
                        }
                      }
                      if (folder != null && still) {
                        Png.write(
                            picture,
                            folder
                                .path()
                                .resolve(
                                    String.format(Locale.ROOT, "tick-%07d.png", replayer.tick())));
                      }
                    }
                  }));
      if (replayer.tick() == first) {
        throw new BadInputException(
            "There is no tick between "
                + start
                + " and "
                + to
                + ". Name an earlier start or a later end.");
      }
      if (film != null) {
        film.finish();
      }
      Stream.of(folder, file).filter(Objects::nonNull).forEach(StagedOutput::commit);
    }
  }
}
