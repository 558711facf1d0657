package acrecall.content;

import acrecall.codec.ByteReader;
import acrecall.codec.ByteWriter;
import acrecall.content.paint.Material;
import acrecall.content.paint.MaterialCodec;
import acrecall.content.place.Cell;
import acrecall.content.place.CellCodec;
import acrecall.content.place.Landblock;
import acrecall.content.place.LandblockCodec;
import acrecall.content.shape.Mesh;
import acrecall.content.shape.MeshCodec;
import acrecall.content.shape.Model;
import acrecall.content.shape.ModelCodec;
import acrecall.content.shape.Room;
import acrecall.content.shape.RoomCodec;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;

/**
 * One kind of answer that {@link Content} gives, and how it lies in the pack.
 *
 * @param number its place in {@link #ALL}
 * @param kept how many of them a reader keeps at hand
 */
public record Kind<T>(
    int number,
    Class<T> type,
    int kept,
    Function<ByteReader, T> reader,
    BiConsumer<ByteWriter, T> writer) {
  public static final Kind<Material> MATERIAL =
      new Kind<>(0, Material.class, 8192, MaterialCodec::read, MaterialCodec::write);
  public static final Kind<Mesh> MESH =
      new Kind<>(1, Mesh.class, 4096, MeshCodec::read, MeshCodec::write);
  public static final Kind<Model> MODEL =
      new Kind<>(2, Model.class, 4096, ModelCodec::read, ModelCodec::write);
  public static final Kind<Room> ROOM =
      new Kind<>(3, Room.class, 2048, RoomCodec::read, RoomCodec::write);
  public static final Kind<Landblock> LANDBLOCK =
      new Kind<>(4, Landblock.class, 1024, LandblockCodec::read, LandblockCodec::write);
  public static final Kind<Cell> CELL =
      new Kind<>(5, Cell.class, 16384, CellCodec::read, CellCodec::write);

  public static final List<Kind<?>> ALL = List.of(MATERIAL, MESH, MODEL, ROOM, LANDBLOCK, CELL);
}
