package acrecall.content;

import acrecall.codec.ByteReader;
import acrecall.codec.ByteWriter;
import acrecall.content.place.Cell;
import acrecall.content.place.CellCodec;
import acrecall.content.place.Landblock;
import acrecall.content.place.LandblockCodec;
import acrecall.content.shape.CellGeometry;
import acrecall.content.shape.CellGeometryCodec;
import acrecall.content.shape.Mesh;
import acrecall.content.shape.MeshCodec;
import acrecall.content.shape.Model;
import acrecall.content.shape.ModelCodec;
import acrecall.content.texture.Material;
import acrecall.content.texture.MaterialCodec;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;

/**
 * One type of result that {@link Content} returns, and its encoding in the pack.
 *
 * @param number its index in {@link #ALL}
 * @param plural what users read, and its key in JSON
 * @param kept how many of them a reader caches
 */
public record BakedKind<T>(
    int number,
    String plural,
    Class<T> type,
    int kept,
    Function<ByteReader, T> reader,
    BiConsumer<ByteWriter, T> writer) {
  public static final BakedKind<Material> MATERIAL =
      new BakedKind<>(
          0, "materials", Material.class, 8192, MaterialCodec::read, MaterialCodec::write);
  public static final BakedKind<Mesh> MESH =
      new BakedKind<>(1, "meshes", Mesh.class, 4096, MeshCodec::read, MeshCodec::write);
  public static final BakedKind<Model> MODEL =
      new BakedKind<>(2, "models", Model.class, 4096, ModelCodec::read, ModelCodec::write);
  public static final BakedKind<CellGeometry> ROOM =
      new BakedKind<>(
          3, "rooms", CellGeometry.class, 2048, CellGeometryCodec::read, CellGeometryCodec::write);
  public static final BakedKind<Landblock> LANDBLOCK =
      new BakedKind<>(
          4, "landblocks", Landblock.class, 1024, LandblockCodec::read, LandblockCodec::write);
  public static final BakedKind<Cell> CELL =
      new BakedKind<>(5, "cells", Cell.class, 16384, CellCodec::read, CellCodec::write);

  public static final List<BakedKind<?>> ALL =
      List.of(MATERIAL, MESH, MODEL, ROOM, LANDBLOCK, CELL);
}
