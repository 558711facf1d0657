package acrecall.stage.effects;

import acrecall.codec.annotations.CellId;
import acrecall.codec.annotations.ObjectId;
import acrecall.codec.state.State;
import acrecall.codec.state.Table;
import acrecall.codec.state.Tracked;
import acrecall.stage.landblock.StaticModel;
import acrecall.stage.random.StageRandom;
import acrecall.stage.sky.FogOverride;
import org.jspecify.annotations.Nullable;

/**
 * The set of effect actors: one for each awake object, and one for each animated or scripted static
 * in the landblocks around the player.
 */
@State
public final class EffectActors extends Tracked {
  public static final int MAX_STATICS = 8192;

  final @ObjectId Table<EffectActor> objects = new Table<>();
  final Table<EffectActor> statics = new Table<>();

  /**
   * One for each sky body that is up and has a script, by its index, while the player is outdoors.
   */
  final Table<EffectActor> weather = new Table<>();

  final FogOverride fogOverride = new FogOverride();
  final StageRandom random = new StageRandom();

  /** The landblock around which the statics were gathered. */
  @CellId int centre;

  public int objectCount() {
    return objects.size();
  }

  public EffectActor objectAt(int index) {
    return objects.valueAt(index);
  }

  public @Nullable EffectActor of(int object) {
    return objects.get(object);
  }

  public @Nullable EffectActor at(StaticModel.Site site) {
    return statics.get(site.key());
  }

  public @Nullable EffectActor ofSkyBody(int index) {
    return weather.get(index);
  }

  public FogOverride fogOverride() {
    return fogOverride;
  }

  public StageRandom random() {
    return random;
  }

  void centreOn(int landblock) {
    centre = landblock;
    changed();
  }
}
