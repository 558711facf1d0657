package acrecall.content;

import acrecall.codec.ByteReader;
import acrecall.codec.ByteWriter;
import acrecall.codec.Bytes;
import acrecall.codec.MalformedException;
import acrecall.content.container.BadRecordException;
import acrecall.content.container.DatFile;
import acrecall.content.container.DatKind;
import acrecall.content.container.Overlay;
import acrecall.content.place.Cell;
import acrecall.content.place.Landblock;
import acrecall.content.place.SceneryPlacer;
import acrecall.content.records.Dats;
import acrecall.content.records.RecordType;
import acrecall.content.records.common.DatRecord;
import acrecall.content.records.look.RenderSurface;
import acrecall.content.records.look.Surface;
import acrecall.content.records.model.Environment;
import acrecall.content.records.model.GfxObj;
import acrecall.content.records.model.Setup;
import acrecall.content.records.sound.Wave;
import acrecall.content.records.ui.ActionMap;
import acrecall.content.records.ui.EnumIDMap;
import acrecall.content.records.ui.Font;
import acrecall.content.records.ui.LayoutDesc;
import acrecall.content.records.ui.MasterInputMap;
import acrecall.content.records.world.EnvCell;
import acrecall.content.records.world.LandBlock;
import acrecall.content.records.world.LandBlockInfo;
import acrecall.content.records.world.Region;
import acrecall.content.shape.CellGeometry;
import acrecall.content.shape.Mesh;
import acrecall.content.shape.Model;
import acrecall.content.terrain.CellIds;
import acrecall.content.terrain.Terrain;
import acrecall.content.texture.Material;
import com.dynatrace.hash4j.hashing.Hashing;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Builds content from the data files' records. The bake stores its results, and it reads them back
 * from the pack.
 */
public final class ContentReader implements Content {
  public static final int MAX_FAULTS = 1000;

  /** Of each type of record, which the top byte of its id tells well enough. */
  private static final int RECORDS_KEPT = 2048;

  /** A palette takes 40 KiB of heap, and a creature's animation more. */
  private static final int LARGE_RECORDS_KEPT = 512;

  private final Dats dats;
  private final BakedSource bakedSource;
  private final List<RecordCache> answers =
      BakedKind.ALL.stream().map(kind -> new RecordCache(kind.kept())).toList();

  /**
   * One for each type, so that travelling through textures cannot evict a table. Made on first use.
   */
  private final @Nullable RecordCache[] records = new RecordCache[256];

  private final Set<String> faults = new TreeSet<>();
  private final Set<String> unknownValues = new TreeSet<>();

  private final Function<String, @Nullable Overlay> overlays;
  private final Map<String, Content> patched = new TreeMap<>();

  public ContentReader(Dats dats, BakedSource bakedSource) {
    this(dats, bakedSource, _ -> null);
  }

  /** The function finds an overlay by its name, and its owner closes that. */
  public ContentReader(
      Dats dats, BakedSource bakedSource, Function<String, @Nullable Overlay> overlays) {
    this.overlays = overlays;
    this.dats = dats;
    this.bakedSource = bakedSource;
  }

  @Override
  public @Nullable Landblock landblock(int cellId) {
    return get(BakedKind.LANDBLOCK, CellIds.landblock(cellId));
  }

  @Override
  public @Nullable Cell cell(int cellId) {
    return get(BakedKind.CELL, cellId);
  }

  @Override
  public @Nullable CellGeometry room(int roomId) {
    return get(BakedKind.ROOM, roomId);
  }

  @Override
  public @Nullable Model model(int id) {
    return get(BakedKind.MODEL, id);
  }

  @Override
  public @Nullable Mesh mesh(int gfxObjId) {
    return get(BakedKind.MESH, gfxObjId);
  }

  @Override
  public @Nullable Material material(int surfaceId) {
    Material material = get(BakedKind.MATERIAL, surfaceId);
    if (material != null) {
      reportUnknownValues(surfaceId, Surface.class, material);
    }
    return material;
  }

  public <T> @Nullable T get(BakedKind<T> kind, int id) {
    RecordCache cache = answers.get(kind.number());
    RecordCache.Slot slot = cache.find(id);
    if (slot == null) {
      Bytes baked = bakedSource.find(kind, id, this::report);
      slot =
          cache.keep(
              id, baked != null ? kind.reader().apply(new ByteReader(baked)) : interpret(kind, id));
    }
    return kind.type().cast(slot.answer());
  }

  /** Builds one from the data files, for a caller that will not ask again. It is not cached. */
  public <T> @Nullable T getOnce(BakedKind<T> kind, int id) {
    return kind.type().cast(interpret(kind, id));
  }

  @Override
  public <T extends DatRecord> @Nullable T record(int id, Class<T> layout) {
    // Pictures and sounds are too big to cache, and the cell file's ids overlap the others'. A
    // layout is read once for its panel, which has a built-in one if it is absent.
    if (layout == RenderSurface.class
        || layout == LayoutDesc.class
        || layout == LandBlock.class
        || layout == LandBlockInfo.class
        || layout == EnvCell.class) {
      return read(id, layout, false);
    }
    if (id == 0 || layout == Wave.class) {
      return read(id, layout, true);
    }
    RecordCache cache = cacheFor(id);
    RecordCache.Slot slot = cache.find(id);
    if (slot != null && layout.isInstance(slot.answer())) {
      return layout.cast(slot.answer());
    }
    // Without key maps and icon maps, the UI has its built-in keys and plain icons.
    // The UI has a built-in font.
    boolean optional =
        layout == Font.class
            || layout == MasterInputMap.class
            || layout == ActionMap.class
            || layout == EnumIDMap.class;
    T record = read(id, layout, !optional);
    if (record != null) {
      cache.keep(id, record);
    }
    return record;
  }

  /** A cache that is lost to a race has only its first entries computed again. */
  private RecordCache cacheFor(int id) {
    RecordCache cache = records[id >>> 24];
    if (cache == null) {
      boolean large =
          RecordType.PALETTE.has(id)
              || RecordType.ANIMATION.has(id)
              || RecordType.ENVIRONMENT.has(id);
      cache = new RecordCache(large ? LARGE_RECORDS_KEPT : RECORDS_KEPT);
      records[id >>> 24] = cache;
    }
    return cache;
  }

  @Override
  public @Nullable Content withOverlay(String name) {
    Overlay overlay = overlays.apply(name);
    if (overlay == null) {
      return null;
    }
    synchronized (patched) {
      return patched.computeIfAbsent(
          name,
          _ ->
              new ContentReader(
                  dats.withOverlay(overlay), new OverlayBakedSource(bakedSource, overlay)));
    }
  }

  @Override
  public boolean hasHighResolution() {
    return dats.file(DatKind.HIGHRES) != null;
  }

  @Override
  public @Nullable RenderSurface standardPicture(int id) {
    try {
      return dats.findAtHome(id, RenderSurface.class);
    } catch (BadRecordException e) {
      report(e.summary());
      return null;
    }
  }

  @Override
  public long digestOf(ContentKey key) {
    int id = key.id();
    return switch (key.type()) {
      case LANDBLOCK -> digestOf(BakedKind.LANDBLOCK, id);
      case CELL -> digestOf(BakedKind.CELL, id);
      case ROOM -> digestOf(BakedKind.ROOM, id);
      case MODEL -> digestOf(BakedKind.MODEL, id);
      case MESH -> digestOf(BakedKind.MESH, id);
      case MATERIAL -> digestOf(BakedKind.MATERIAL, id);
      case RECORD -> digestOf(DatKind.PORTAL, id) + digestOf(DatKind.LANGUAGE, id);
      case CELL_RECORD -> digestOf(DatKind.CELL, id);
    };
  }

  private <T> long digestOf(BakedKind<T> kind, int id) {
    T answer = get(kind, id);
    if (answer == null) {
      return 0;
    }
    ByteWriter bytes = new ByteWriter();
    kind.writer().accept(bytes, answer);
    return Hashing.xxh3_64().hashBytesToLong(bytes.toBytes().toArray());
  }

  private long digestOf(DatKind kind, int id) {
    DatFile file = dats.fileWith(kind, id);
    return file == null ? 0 : file.digestOf(id);
  }

  private <T extends DatRecord> @Nullable T read(int id, Class<T> layout, boolean expected) {
    try {
      T record = id == 0 ? null : expected ? dats.read(id, layout) : dats.find(id, layout);
      if (record != null) {
        reportUnknownValues(id, layout, record);
      }
      return record;
    } catch (BadRecordException e) {
      report(e.summary());
      return null;
    }
  }

  private @Nullable Object interpret(BakedKind<?> kind, int id) {
    Class<?> type = kind.type();
    if (type == Cell.class) {
      return from(id, read(id, EnvCell.class, false), Cell::of);
    } else if (type == Landblock.class) {
      return from(id, read(id, LandBlock.class, false), this::landblockOf);
    } else if (type == CellGeometry.class) {
      return from(
          CellGeometry.environment(id),
          record(CellGeometry.environment(id), Environment.class),
          rooms -> roomOf(rooms, id & 0xFFFF));
    } else if (type == Mesh.class) {
      return from(id, read(id, GfxObj.class, true), Mesh::of);
    } else if (type == Model.class) {
      return modelOf(id);
    }
    return from(id, read(id, Surface.class, true), surface -> Material.of(surface, this));
  }

  private interface Meaning<R> {
    @Nullable Object of(R record);
  }

  private <R extends DatRecord> @Nullable Object from(
      int id, @Nullable R record, Meaning<R> meaning) {
    if (record == null) {
      return null;
    }
    try {
      return meaning.of(record);
    } catch (MalformedException e) {
      report(dats.fault(id, record.getClass(), e.getMessage()).summary());
      return null;
    }
  }

  private @Nullable Landblock landblockOf(LandBlock block) {
    Region region = record(Region.ID, Region.class);
    return region == null
        ? null
        : Landblock.of(
            Terrain.of(block, Terrain.heightTable(region)),
            read(block.id() - 1, LandBlockInfo.class, false),
            new SceneryPlacer(region, this, this::model));
  }

  private static CellGeometry roomOf(Environment environment, int number) {
    return CellGeometry.of(
        environment.rooms().stream()
            .filter(room -> room.id() == number)
            .findFirst()
            .orElseThrow(() -> new MalformedException("it has no room " + number)));
  }

  private @Nullable Object modelOf(int id) {
    if (RecordType.GFX_OBJ.has(id)) {
      Mesh mesh = mesh(id);
      return mesh == null ? null : Model.ofMesh(id, mesh, this);
    }
    return from(
        id,
        read(id, Setup.class, true),
        setup -> Model.of(setup, this, setup.parts().stream().anyMatch(this::isSolid)));
  }

  private boolean isSolid(int gfxObjId) {
    Mesh mesh = mesh(gfxObjId);
    return mesh != null && mesh.solid() != null;
  }

  /** Each value is reported once, with the first record that has it. */
  private void reportUnknownValues(int id, Class<? extends DatRecord> layout, Object record) {
    for (String unknown : UnknownValues.in(record)) {
      synchronized (this) {
        if (faults.size() < MAX_FAULTS && unknownValues.add(unknown)) {
          report(dats.fault(id, layout, unknown).summary());
        }
      }
    }
  }

  private synchronized void report(String fault) {
    if (faults.size() < MAX_FAULTS) {
      faults.add(fault);
    }
  }

  @Override
  public synchronized List<String> faults() {
    return List.copyOf(faults);
  }

  @Override
  public void close() {
    bakedSource.close();
    dats.close();
  }
}
