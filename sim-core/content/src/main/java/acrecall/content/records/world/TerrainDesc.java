package acrecall.content.records.world;

import acrecall.codec.annotations.Bits;
import acrecall.codec.annotations.DataId;
import acrecall.codec.wire.Wire;
import java.util.List;

/**
 * The region's kinds of terrain, and the masks through which they blend.
 *
 * @param technique 0, for blended textures
 * @param textures one for each type, and one more for roads
 */
@Wire
public record TerrainDesc(
    List<Type> types,
    int technique,
    int baseTextureSize,
    List<Mask> cornerMasks,
    List<Mask> sideMasks,
    List<Mask> roadMasks,
    List<Texture> textures) {
  /** The terrain type under which the road's texture is listed. */
  public static final int ROAD = 32;

  /**
   * The row of {@link #textures} whose detail texture is that of buildings. Row 0 has the ground's
   * and row 3 that of objects, neither of which retail draws.
   */
  public static final int BUILDING_DETAIL = 1;

  /** The row whose detail texture is that of indoor cells. */
  public static final int ROOM_DETAIL = 2;

  /** A kind of terrain, with an index into the region's scene types, or -1, for each scene slot. */
  @Wire
  public record Type(String name, @Bits int mapColour, List<Integer> sceneTypes) {}

  /**
   * A texture that is dark where an overlay shows.
   *
   * @param corners those that it covers: 1 is south-west, 2 south-east, 4 north-east, 8 north-west
   */
  @Wire
  public record Mask(int corners, @DataId int texture) {}

  /** How a type of terrain is painted. A tiling counts repeats across one cell. */
  @Wire
  public record Texture(
      int type,
      @DataId int texture,
      int tiling,
      int maxBrightness,
      int minBrightness,
      int maxSaturation,
      int minSaturation,
      int maxHue,
      int minHue,
      int detailTiling,
      @DataId int detailTexture) {}
}
