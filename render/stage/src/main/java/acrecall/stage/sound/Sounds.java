package acrecall.stage.sound;

import acrecall.content.Content;
import acrecall.content.records.sound.SoundTable;
import acrecall.sim.World;
import acrecall.sim.movement.Body;
import acrecall.sim.space.Spot;
import acrecall.stage.draw.Affine;
import acrecall.stage.effects.Dice;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The sounds that the last event started. */
public final class Sounds {
  /** The table of the interface's own sounds. */
  public static final int INTERFACE_TABLE = 0x2000004B;

  private final List<Sound> started = new ArrayList<>();

  public List<Sound> started() {
    return started;
  }

  /**
   * A table's wave for a kind of sound, or null if it has none or chance is against it. Like
   * retail, it never takes the last of several.
   */
  public static SoundTable.@Nullable Choice choose(
      Content content, int tableId, int sound, Dice dice) {
    SoundTable table = content.record(tableId, SoundTable.class);
    for (int i = 0; table != null && i < table.sounds().size(); i++) {
      List<SoundTable.Choice> choices = table.sounds().get(i).choices();
      if (table.sounds().get(i).sound() == sound && !choices.isEmpty()) {
        SoundTable.Choice choice = choices.get((int) (dice.next() * (choices.size() - 1)));
        return dice.next() < choice.probability() ? choice : null;
      }
    }
    return null;
  }

  /** Plays one of the interface's sounds. */
  public void play(Content content, int sound, Dice dice) {
    SoundTable.Choice choice = choose(content, INTERFACE_TABLE, sound, dice);
    if (choice != null) {
      started.add(Sound.everywhere(choice.wave(), choice.volume()));
    }
  }

  /** The world is not heard in portal space, nor from afar. */
  public void playAt(World world, int wave, float volume, int cell, Affine place) {
    Body player = world.positions().of(world.player());
    if (player == null || !world.teleport().showsWorld()) {
      return;
    }
    Spot ear = player.spot();
    float east = place.x() + Spot.eastOf(ear.cell, cell) - ear.origin.x;
    float north = place.y() + Spot.northOf(ear.cell, cell) - ear.origin.y;
    if (east * east + north * north < Sound.SILENT_METRES * Sound.SILENT_METRES) {
      started.add(new Sound(wave, volume, cell, place.x(), place.y(), place.z()));
    }
  }
}
