package acrecall.stage.draw;

/**
 * A second texture that adds fine grain to a surface. It multiplies the surface's colour by its own
 * colour plus its transparency.
 *
 * @param tiling how many times it repeats across the surface's own texture
 */
public record DetailTexture(Texture texture, float tiling) {}
