package acrecall.content.records.motion;

/**
 * A part and its new mesh.
 *
 * @param wideIndex stored as DatReaderWriter's tools do, with a two-byte part and no padding
 */
public record PartSwap(int part, int gfxObj, boolean wideIndex) {
  public PartSwap(int part, int gfxObj) {
    this(part, gfxObj, false);
  }
}
