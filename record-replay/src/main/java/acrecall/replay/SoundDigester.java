package acrecall.replay;

import acrecall.content.arrays.Ints;
import acrecall.recording.JournalEntry;
import acrecall.stage.WorldStage;
import acrecall.stage.sound.OneShotSound;
import com.dynatrace.hash4j.hashing.HashStream64;
import com.dynatrace.hash4j.hashing.Hashing;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Digests the sounds that a stage starts. */
public final class SoundDigester {
  /** More at once are still in the digest. */
  private static final int MAX_WAVES_NAMED = 16;

  private final HashStream64 hash = Hashing.xxh3_64().hashStream();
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
    hash.reset().putInt(started.size());
    for (OneShotSound sound : started) {
      hash.putInt(sound.wave())
          .putFloat(sound.volume())
          .putInt(sound.cell())
          .putFloat(sound.x())
          .putFloat(sound.y())
          .putFloat(sound.z());
    }
    int[] waves = new int[Math.min(started.size(), MAX_WAVES_NAMED)];
    Arrays.setAll(waves, i -> started.get(i).wave());
    return new JournalEntry.Sounds(Ints.wrap(waves), hash.getAsLong());
  }
}
