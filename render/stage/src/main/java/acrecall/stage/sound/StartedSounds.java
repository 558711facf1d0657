package acrecall.stage.sound;

import acrecall.content.Content;
import acrecall.content.records.sound.SoundTable;
import acrecall.protocol.objects.SoundType;
import acrecall.protocol.travel.AmbienceType;
import acrecall.sim.World;
import acrecall.sim.math.CellTransform;
import acrecall.sim.math.CellTransformView;
import acrecall.sim.movement.Body;
import acrecall.stage.random.StageRandom;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4x3f;
import org.jspecify.annotations.Nullable;

/** The sounds that the last event started. */
public final class StartedSounds {
  /** The sound table of the UI. */
  public static final int INTERFACE_TABLE = 0x2000004B;

  private final List<OneShotSound> started = new ArrayList<>();

  public List<OneShotSound> started() {
    return started;
  }

  /**
   * Picks a table's wave for a sound type; null if it has none or the probability roll fails. Like
   * retail, it never picks the last of several.
   */
  public static SoundTable.@Nullable Choice choose(
      Content content, int tableId, int sound, StageRandom random) {
    SoundTable table = content.record(tableId, SoundTable.class);
    for (int i = 0; table != null && i < table.sounds().size(); i++) {
      List<SoundTable.Choice> choices = table.sounds().get(i).choices();
      if (table.sounds().get(i).sound() == sound && !choices.isEmpty()) {
        SoundTable.Choice choice = choices.get((int) (random.next() * (choices.size() - 1)));
        return random.next() < choice.probability() ? choice : null;
      }
    }
    return null;
  }

  /** Plays a UI sound. */
  public void play(Content content, int sound, StageRandom random) {
    SoundTable.Choice choice = choose(content, INTERFACE_TABLE, sound, random);
    if (choice != null) {
      started.add(OneShotSound.everywhere(choice.wave(), choice.volume()));
    }
  }

  /** Plays the UI sound that an administrator has asked for. Other types of ambience are silent. */
  public void playAmbience(Content content, int type, StageRandom random) {
    if (type >= AmbienceType.ROAR_SOUND && type <= AmbienceType.LOST_SOULS_SOUND) {
      play(content, SoundType.UI_ROAR + type - AmbienceType.ROAR_SOUND, random);
    } else if (type >= AmbienceType.SQUEAL_SOUND && type <= AmbienceType.THUNDER6_SOUND) {
      play(content, SoundType.UI_SQUEAL + type - AmbienceType.SQUEAL_SOUND, random);
    }
  }

  /** Positional sounds are dropped in portal space, and when out of range. */
  public void playAt(World world, int wave, float volume, int cell, Matrix4x3f place) {
    Body player = world.positions().of(world.player());
    if (player == null || !world.teleport().showsWorld()) {
      return;
    }
    CellTransformView listener = player.spot();
    float east = place.m30() + CellTransform.eastOf(listener.cell(), cell) - listener.origin().x();
    float north =
        place.m31() + CellTransform.northOf(listener.cell(), cell) - listener.origin().y();
    if (east * east + north * north < OneShotSound.SILENT_METRES * OneShotSound.SILENT_METRES) {
      started.add(
          new OneShotSound(wave, volume, cell, place.m30(), place.m31(), place.m32(), false));
    }
  }
}
