package acrecall.protocol.objects;

import acrecall.codec.wire.AlignAfter;
import acrecall.codec.wire.Count;
import acrecall.codec.wire.If;
import acrecall.codec.wire.PackedId;
import acrecall.codec.wire.U8;
import acrecall.codec.wire.Wire;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How an object's look differs from its model's.
 *
 * @param version always 0x11
 */
@Wire
public record Appearance(
    @U8 int version,
    @If("recoloursCount > 0") @Nullable @PackedId(0x04000000) Integer palette,
    @Count(value = Count.Width.U8, before = "palette") List<Recolour> recolours,
    @Count(value = Count.Width.U8, before = "palette") List<TextureSwap> textures,
    @AlignAfter @Count(value = Count.Width.U8, before = "palette") List<PartSwap> parts) {
  public static final Appearance PLAIN =
      new Appearance(0x11, null, List.of(), List.of(), List.of());

  /**
   * Takes a range of colours from another palette. It counts in eights, and a length of 0 is 256.
   */
  @Wire
  public record Recolour(@PackedId(0x04000000) int palette, @U8 int offset, @U8 int length) {}

  /** Replaces a texture on one part. */
  @Wire
  public record TextureSwap(
      @U8 int part, @PackedId(0x05000000) int from, @PackedId(0x05000000) int to) {}

  /** Replaces one part's mesh. */
  @Wire
  public record PartSwap(@U8 int part, @PackedId(0x01000000) int mesh) {}
}
