package acrecall.approval;

import acrecall.approval.SuiteEntryOptions.FrameSize;
import acrecall.codec.Hex;
import acrecall.fields.CommandFields;
import acrecall.fields.FieldValue;
import acrecall.fields.FieldValues;
import acrecall.protocol.link.Datagram;
import acrecall.protocol.message.Direction;
import acrecall.recording.JournalEntry;
import acrecall.replay.Replayer;
import acrecall.replay.SoundDigester;
import acrecall.replay.StageReplayer;
import acrecall.research.LocatedMessage;
import acrecall.sim.SimOutputs;
import acrecall.sim.event.Command;
import acrecall.sim.event.Event;
import acrecall.stage.FrameRequest;
import acrecall.stage.WorldStage;
import acrecall.stage.camera.Viewpoint;
import acrecall.stage.draw.DrawList;
import acrecall.stage.input.Input;
import acrecall.stage.picture.Picture;
import acrecall.stage.picture.PictureComparison;
import acrecall.stage.sound.OneShotSound;
import acrecall.verify.Verdict;
import com.dynatrace.hash4j.hashing.HashStream64;
import com.dynatrace.hash4j.hashing.Hashing;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Follows a replay with a stage, and gathers all that is to be approved of it. */
final class ArtifactCollector implements Consumer<JournalEntry> {
  private static final FrameSize WITHOUT_A_WINDOW = new FrameSize(640, 360);
  private static final int LONGEST_USUAL_SIDE = 1280;

  private final Replayer replayer;
  private final SuiteEntryOptions options;
  private final @Nullable SoftwareRenderer renderer;
  private final StageReplayer stage;
  private final SoundDigester soundDigests = new SoundDigester();
  private final DrawList scene = new DrawList();
  private final ReadableState state;
  private final DigestHistory digests;
  private final EventLog sent;
  private final EventLog commands;
  private final EventLog sounds;
  private final List<ApprovalArtifact> frames = new ArrayList<>();
  private final List<String> undrawnFrames = new ArrayList<>();

  ArtifactCollector(
      Replayer replayer,
      long ticks,
      SuiteEntryOptions options,
      @Nullable SoftwareRenderer renderer) {
    this.replayer = replayer;
    this.options = options;
    this.renderer = renderer;
    stage = new StageReplayer(replayer);
    state = new ReadableState(options);
    digests = new DigestHistory(replayer.sim(), ticks, options);
    sent =
        new EventLog(
            "sent",
            "The messages that this build sends, or that it reads as a captured client's.",
            options);
    commands =
        new EventLog(
            "commands",
            "The commands that the stage makes of the recorded keys and mouse.",
            options);
    sounds = new EventLog("sounds", "The sounds that the stage starts.", options);
  }

  @Override
  public void accept(JournalEntry entry) {
    if (entry instanceof JournalEntry.Happened) {
      addTraffic(replayer.outputs());
    } else if (!(entry instanceof JournalEntry.RawInput)) {
      return;
    }
    stage.accept(entry);
    WorldStage worldStage = stage.stage().worldStage();
    if (worldStage != null) {
      addOutputOf(worldStage);
    }
    if (entry.isTick()) {
      digests.addState(replayer.tick());
      if (replayer.tick() % Event.TICKS_PER_SECOND == 0 && !options.isMasked(Verdict.SCENE)) {
        digests.add(Verdict.SCENE, replayer.tick(), compose(stage.usualViewpoint(), 0.5f).digest());
      }
    }
  }

  private void addTraffic(SimOutputs outputs) {
    for (SimOutputs.Seen message : outputs.messages()) {
      Map<String, FieldValue> fields = FieldValues.of(sink -> LocatedMessage.show(sink, message));
      if (message.kind().direction() == Direction.OUT) {
        sent.add(replayer.tick(), Verdict.SENT + "." + message.kind().name(), fields);
      } else {
        HashStream64 hash = Hashing.xxh3_64().hashStream();
        fields.forEach((path, value) -> hash.putString(path).putString(plainText(value)));
        digests.add("received." + message.kind().name(), replayer.tick(), hash.getAsLong());
      }
    }
    for (Datagram datagram : outputs.datagrams()) {
      digests.add(
          Verdict.SENT + ".packet",
          replayer.tick(),
          Hashing.xxh3_64()
              .hashStream()
              .putInt(datagram.to().port())
              .putBytes(datagram.bytes().toArray())
              .getAsLong());
    }
  }

  private static String plainText(FieldValue value) {
    return value.plain().toString();
  }

  private void addOutputOf(WorldStage worldStage) {
    for (Command command = worldStage.nextCommand();
        command != null;
        command = worldStage.nextCommand()) {
      commands.add(
          replayer.tick(),
          Verdict.COMMAND + "." + CommandFields.nameOf(command),
          CommandFields.of(command));
    }
    for (OneShotSound sound : worldStage.sounds()) {
      Map<String, FieldValue> fields = new LinkedHashMap<>();
      fields.put("wave", FieldValue.of(Hex.of(sound.wave())));
      fields.put("volume", FieldValue.of(sound.volume()));
      sounds.add(replayer.tick(), Verdict.SOUND, fields);
    }
    JournalEntry.Sounds changed = soundDigests.poll(worldStage);
    if (changed != null) {
      digests.add(Verdict.SOUND, replayer.tick(), changed.digest());
    }
  }

  private DrawList compose(Viewpoint camera, float tickFraction) {
    FrameSize size = options.size != null ? options.size : usualSize();
    return stage
        .stage()
        .compose(
            new FrameRequest(camera, size.width(), size.height(), tickFraction, null, null), scene);
  }

  /** A play's frames have its window's shape, and its size as far as that keeps the files small. */
  private FrameSize usualSize() {
    WorldStage worldStage = stage.stage().worldStage();
    Input.Resized window = worldStage == null ? null : worldStage.controls().window();
    if (window == null) {
      return WITHOUT_A_WINDOW;
    }
    int divisor = Math.ceilDiv(Math.max(window.width(), window.height()), LONGEST_USUAL_SIDE);
    return new FrameSize(
        Math.ceilDiv(window.width(), divisor), Math.ceilDiv(window.height(), divisor));
  }

  /** Call it when the replay has come to a stop. */
  void addStop(MomentPlan.Stop stop) {
    state.add(stop.label(), replayer.sim());
    List<Viewpoint> cameras =
        options.cameras != null ? options.cameras : List.of(stage.usualViewpoint());
    for (int i = 0; stop.hasFrames() && i < cameras.size(); i++) {
      Viewpoint camera = cameras.get(i);
      String part =
          stop.label() + "-" + (camera instanceof Viewpoint.Free ? "free" + (i + 1) : camera);
      DrawList list = compose(camera, 1);
      if (renderer == null) {
        undrawnFrames.add(part);
        continue;
      }
      frames.add(
          new FrameArtifact(
              part,
              replayer.tick(),
              masked(renderer.draw(list)),
              stage.stage().worldStage() != null && !(camera instanceof Viewpoint.Overhead)
                  ? PictureComparison::matchesTextured
                  : PictureComparison::matches));
    }
  }

  List<String> undrawnFrames() {
    return undrawnFrames;
  }

  private Picture masked(Picture picture) {
    int[] pixels = picture.pixels();
    int width = picture.width();
    for (SuiteEntryOptions.PixelMask mask : options.pixelMasks) {
      for (int y = mask.y(); y < Math.min(picture.height(), mask.y() + mask.height()); y++) {
        Arrays.fill(
            pixels,
            y * width + Math.min(width, mask.x()),
            y * width + Math.min(width, mask.x() + mask.width()),
            0);
      }
    }
    return new Picture(width, picture.height(), pixels);
  }

  /** Call it once the replay has ended. */
  List<ApprovalArtifact> artifacts() {
    digests.addState(replayer.tick());
    List<ApprovalArtifact> all =
        new ArrayList<>(
            List.of(
                digests.artifact(),
                state.artifact(),
                sent.artifact(),
                commands.artifact(),
                sounds.artifact()));
    all.addAll(frames);
    return all;
  }
}
