package acrecall.stage.scene;

import acrecall.sim.World;
import acrecall.stage.effects.EffectActors;
import acrecall.stage.landblock.ResidentBlocks;

/** One moment of the world, for {@link SceneBuilder}. It is filled in again for each frame. */
public final class FrameInput {
  public World world;
  public EffectActors actors;
  public ResidentBlocks resident;
  public float fraction;

  /** The time, in ticks and their fraction. */
  public double tick;

  public double gameSeconds;
  public int skyOptions;

  /** The cell whose surroundings are in range. */
  public int focus;

  public int rings;

  /** An object not to draw, as the player's own in first person; or 0. */
  public int unseen;

  public FrameInput(World world, EffectActors actors, ResidentBlocks resident) {
    this.world = world;
    this.actors = actors;
    this.resident = resident;
  }
}
