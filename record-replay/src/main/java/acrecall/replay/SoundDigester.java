package acrecall.replay;

import acrecall.content.arrays.Ints;
import acrecall.recording.JournalEntry;
import acrecall.stage.WorldStage;
import acrecall.stage.sound.OneShotSound;
import com.dynatrace.hash4j.hashing.HashStream64;
import com.dynatrace.hash4j.hashing.Hashing;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Digests the sounds that a stage starts. */
public final class SoundDigester {
  /** More at once are still in the digest. */
  private static final int MAX_WAVES_NAMED = 16;

  private boolean polled;

  /**
   * Ask it after each event and each input. Null if that started none; the first time always
   * counts, so that a recording shows whether its sounds were digested.
   */
  public JournalEntry.@Nullable Sounds poll(WorldStage worldStage) {
    List<OneShotSound> started = worldStage.sounds();
    if (started.isEmpty() && polled) {
      return null;
    }
    polled = true;
    HashStream64 hash = Hashing.xxh3_64().hashStream().putInt(started.size());
    for (OneShotSound sound : started) {
      hash.putInt(sound.wave())
          .putFloat(sound.volume())
          .putInt(sound.cell())
          .putFloat(sound.x())
          .putFloat(sound.y())
          .putFloat(sound.z());
    }
    IntStream waves = started.stream().mapToInt(OneShotSound::wave);
    return new JournalEntry.Sounds(
        Ints.wrap(waves.limit(MAX_WAVES_NAMED).toArray()), hash.getAsLong());
  }
}
