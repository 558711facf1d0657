package acrecall.stage.sound;

/**
 * A wave to play once.
 *
 * @param cell whose landblock its position is in; 0 for a non-positional sound
 * @param ambient it comes from the terrain, and has a volume setting of its own
 */
public record OneShotSound(
    int wave, float volume, int cell, float x, float y, float z, boolean ambient) {
  /** Within this a sound is at full volume. Beyond, it falls with the square of the distance. */
  public static final float FULL_METRES = 5;

  /** Here it has fallen by 50 dB, where retail drops it. */
  public static final float SILENT_METRES = 89;

  public static OneShotSound everywhere(int wave, float volume) {
    return new OneShotSound(wave, volume, 0, 0, 0, 0, false);
  }
}
