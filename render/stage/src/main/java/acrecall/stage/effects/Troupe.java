package acrecall.stage.effects;

import acrecall.codec.meaning.CellId;
import acrecall.codec.meaning.ObjectId;
import acrecall.codec.state.State;
import acrecall.codec.state.Table;
import acrecall.codec.state.Tracked;
import acrecall.stage.land.Fixture;
import org.jspecify.annotations.Nullable;

/**
 * The actors: one for each object that is awake, and one for each lively static in the landblocks
 * around the player.
 */
@State
public final class Troupe extends Tracked {
  public static final int MAX_STATICS = 8192;

  final @ObjectId Table<Actor> objects = new Table<>();
  final Table<Actor> statics = new Table<>();

  /** One for each script of the day's weather, which plays around a player who is outdoors. */
  final Table<Actor> weather = new Table<>();

  final Dice dice = new Dice();

  /** The landblock around which the statics were gathered. */
  @CellId int centre;

  public int objectCount() {
    return objects.size();
  }

  public Actor objectAt(int index) {
    return objects.valueAt(index);
  }

  public @Nullable Actor of(int object) {
    return objects.get(object);
  }

  public @Nullable Actor at(Fixture.Site site) {
    return statics.get(site.key());
  }

  public int weatherCount() {
    return weather.size();
  }

  public Actor weatherAt(int index) {
    return weather.valueAt(index);
  }

  public Dice dice() {
    return dice;
  }

  void centreOn(int landblock) {
    centre = landblock;
    changed();
  }
}
