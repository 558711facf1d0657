package acrecall.packing;

import static java.util.Objects.requireNonNull;

import acrecall.recording.IdentifiedContent;
import acrecall.recording.JournalEntry;
import acrecall.recording.Recording;
import acrecall.recording.RecordingHeader;
import acrecall.replay.Recorder;
import acrecall.replay.RecordingCopier;
import acrecall.replay.Recordings;
import acrecall.replay.StageReplayer;
import acrecall.scrub.InputRedactor;
import acrecall.scrub.Redaction;
import acrecall.sim.SimOutputs;
import acrecall.stage.WorldStage;
import acrecall.stage.assets.RenderAssetCache;
import acrecall.stage.draw.DrawList;
import acrecall.text.Progress;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Records a recording's events again, so that its digests, what it sends and its scenes are this
 * build's.
 */
public final class Rerecorder {
  private Rerecorder() {}

  /**
   * Returns the number of ticks.
   *
   * @param redaction null to keep the events and the raw input as they are
   */
  public static long write(
      Recording from,
      IdentifiedContent content,
      @Nullable Redaction redaction,
      Path to,
      Recording.Form form,
      Progress progress)
      throws IOException {
    RecordingHeader old = redaction == null ? from.header() : redaction.header(from.header());
    RecordingHeader header = old.rerecordedWith(content);
    SimOutputs outputs = new SimOutputs();
    try (Recorder recorder =
        new Recorder(
            header,
            content,
            Recordings.create(to, form, header),
            failure -> {
              throw new UncheckedIOException(failure);
            })) {
      StageReplayer viewer =
          new StageReplayer(recorder.newStage(RenderAssetCache.USUAL_BUDGET_BYTES), outputs);
      WorldStage worldStage = viewer.stage().worldStage();

      Consumer<JournalEntry> toStage =
          entry -> {
            viewer.accept(entry);
            if (worldStage != null) {
              recorder.noteSounds(worldStage);
            }
          };
      Consumer<JournalEntry.RawInput> note =
          input -> {
            recorder.note(input);
            toStage.accept(input);
          };
      InputRedactor redactor =
          redaction == null
              ? null
              : new InputRedactor(redaction, header, content, worldStage, note);
      for (JournalEntry entry = from.next(); entry != null; entry = from.next()) {
        switch (entry) {
          case JournalEntry.Happened happened -> {
            JournalEntry.Happened clean = redactor == null ? happened : redactor.redact(happened);
            outputs.clear();
            recorder.apply(clean, outputs);
            toStage.accept(clean);
          }
          case JournalEntry.RawInput input when redactor != null -> redactor.onInput(input);
          case JournalEntry.RawInput input -> note.accept(input);
          case JournalEntry.Mark mark -> recorder.mark(mark.micros());
          case JournalEntry.Frame frame -> resample(frame, viewer, recorder);
          case JournalEntry.Sent _, JournalEntry.StateDigest _, JournalEntry.Check _ -> {}
        }
        progress.set(from.progress());
      }
      String damage = RecordingCopier.damageOf(from);
      recorder.finish(
          damage == null || redaction == null ? damage : redaction.damage(damage, from.fileName()));
      return recorder.sim().world().clock().tick();
    } catch (UncheckedIOException e) {
      throw requireNonNull(e.getCause());
    }
  }

  /** Records this build's digest of a sampled frame, if it can compose that frame. */
  static void resample(JournalEntry.Frame frame, StageReplayer viewer, Recorder recorder) {
    DrawList scene = viewer.tryCompose(frame);
    if (scene != null) {
      recorder.sample(
          new JournalEntry.Frame(
              frame.tickFraction(),
              frame.width(),
              frame.height(),
              frame.camera(),
              frame.resident(),
              scene.digest(),
              null));
    }
  }
}
