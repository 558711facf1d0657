package acrecall.stage.panels;

import acrecall.content.Content;
import acrecall.content.records.world.LandBlock;
import acrecall.content.records.world.Region;
import acrecall.content.terrain.CellIds;
import acrecall.stage.draw.Bitmap;
import acrecall.stage.draw.Colours;
import acrecall.stage.widget.UiColours;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Draws the land from above, from the terrain data. */
final class TerrainMap {
  private static final int SIZE = 153;
  private static final int SEA = 0xFF16324E;
  private static final int ROAD = 0xFFD8C8A0;

  /** Outdoor cells to a pixel, by zoom. The last shows the whole world. */
  private static final int[] STEPS = {1, 4, 14};

  private TerrainMap() {}

  /** The view moves in steps, so that its picture can be cached. */
  static MapView viewAround(int cell, int zoom) {
    int step = STEPS[zoom];
    boolean world = zoom == STEPS.length - 1;
    boolean outdoors = CellIds.isOutdoors(cell);
    int column = outdoors ? CellIds.column(cell) : CellIds.blockX(cell) * 8 + 4;
    int row = outdoors ? CellIds.row(cell) : CellIds.blockY(cell) * 8 + 4;
    int grain = 16 * step;
    int west = world ? 0 : column / grain * grain + grain / 2 - SIZE * step / 2;
    int south = world ? 0 : row / grain * grain + grain / 2 - SIZE * step / 2;
    double side = CellIds.CELL_METRES;
    return new MapView(west * side, south * side, SIZE * step * side, 0, 0);
  }

  /** Slopes are lit from the south-west. */
  static Bitmap draw(MapView view, Content content) {
    long west = Math.round(view.west() / CellIds.CELL_METRES);
    long south = Math.round(view.south() / CellIds.CELL_METRES);
    long step = Math.round(view.metres() / CellIds.CELL_METRES / SIZE);
    Region region = content.record(Region.ID, Region.class);
    ByteBuffer texels = ByteBuffer.allocate(4 * SIZE * SIZE).order(ByteOrder.LITTLE_ENDIAN);
    LandBlock block = null;
    for (int y = SIZE - 1; y >= 0; y--) {
      for (int x = 0; x < SIZE; x++) {
        int cell = CellIds.outdoors(west + x * step, south + y * step);
        block =
            cell == 0
                ? null
                : block != null && block.id() == CellIds.landblock(cell)
                    ? block
                    : content.record(CellIds.landblock(cell), LandBlock.class);
        int vertex = CellIds.column(cell) % 8 * 9 + CellIds.row(cell) % 8;
        texels.putInt(block == null || region == null ? SEA : colourAt(block, vertex, region));
      }
    }
    return new Bitmap(Bitmap.Format.COLOUR, SIZE, SIZE, 1, texels.array());
  }

  private static int colourAt(LandBlock block, int vertex, Region region) {
    int word = block.terrain().get(vertex);
    int type = LandBlock.type(word);
    int colour =
        LandBlock.isRoad(word)
            ? ROAD
            : type < region.ground().types().size()
                ? region.ground().types().get(type).mapColour() | 0xFF000000
                : SEA;
    int rise = block.heights().u8(vertex + 10) - block.heights().u8(vertex);
    return Colours.mix(
        colour, rise > 0 ? Colours.WHITE : UiColours.BLACK, Math.min(0.5, Math.abs(rise) / 16.0));
  }
}
