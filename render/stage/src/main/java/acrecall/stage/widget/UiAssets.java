package acrecall.stage.widget;

import acrecall.content.records.look.RenderSurface;
import acrecall.content.records.ui.Font;
import acrecall.content.texture.Image;
import acrecall.content.texture.TextureLookup;
import acrecall.stage.assets.MissingAssets;
import acrecall.stage.assets.RenderAssetCache;
import acrecall.stage.draw.Bitmap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import java.util.Objects;

/** A cache of the UI's images and fonts, decoded on first use. Eviction affects no output. */
public final class UiAssets {
  private static final long BUDGET_BYTES = 64 << 20;

  private final RenderAssetCache assets;
  private final Long2ObjectLinkedOpenHashMap<Bitmap> pictures =
      new Long2ObjectLinkedOpenHashMap<>();
  private final Int2ObjectOpenHashMap<FontMetrics> fonts = new Int2ObjectOpenHashMap<>();
  private long bytes;

  public UiAssets(RenderAssetCache assets) {
    this.assets = assets;
  }

  /** A RenderSurface, or a placeholder for one that is missing. */
  public Bitmap picture(int id) {
    return picture(id, 0);
  }

  /** With its opaque white pixels replaced by those of another picture, unless that is 0. */
  Bitmap picture(int id, int tint) {
    long key = (long) tint << 32 | Integer.toUnsignedLong(id);
    Bitmap bitmap = pictures.getAndMoveToLast(key);
    if (bitmap == null) {
      bitmap = tint == 0 ? decode(id) : decode(id).withWhiteFrom(decode(tint));
      pictures.put(key, bitmap);
      for (bytes += bitmap.bytes(); bytes > BUDGET_BYTES && pictures.size() > 1; ) {
        bytes -= pictures.removeFirst().bytes();
      }
    }
    return bitmap;
  }

  private Bitmap decode(int id) {
    Image picture =
        assets.picture(
            id,
            () -> {
              RenderSurface stored = assets.content().standardPicture(id);
              return stored == null ? null : TextureLookup.image(assets.content(), stored, false);
            });
    return Bitmap.of(Objects.requireNonNullElse(picture, MissingAssets.PICTURE));
  }

  /** The built-in font stands in for one that the data files lack. */
  public FontMetrics font(int id) {
    if (!fonts.containsKey(id)) {
      Font stored = assets.content().record(id, Font.class);
      fonts.put(id, stored != null ? FontMetrics.stored(stored) : FontMetrics.builtIn());
    }
    return fonts.get(id);
  }

  public long bytes() {
    return bytes;
  }
}
