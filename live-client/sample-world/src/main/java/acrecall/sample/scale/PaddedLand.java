package acrecall.sample.scale;

import static acrecall.sample.modelling.GeometryMath.place;
import static acrecall.sample.modelling.GeometryMath.smooth;
import static acrecall.sample.modelling.Noise.cloud;
import static java.util.Objects.requireNonNull;

import acrecall.codec.Bytes;
import acrecall.content.container.DatFile;
import acrecall.content.container.DatKind;
import acrecall.content.records.Dats;
import acrecall.content.records.RecordType;
import acrecall.content.records.world.EnvCell;
import acrecall.content.records.world.EnvCellCodec;
import acrecall.content.records.world.LandBlock;
import acrecall.content.records.world.LandBlockInfo;
import acrecall.content.records.world.LandBlockInfoCodec;
import acrecall.content.records.world.StaticPlacement;
import acrecall.content.terrain.CellIds;
import acrecall.content.terrain.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The land around the island: hills with scenery, and a grid of towns. Each town has the island's
 * houses with other surfaces inside, and props in the eight landblocks around it.
 */
final class PaddedLand {
  private static final int SQUARES = Terrain.VERTICES_PER_SIDE - 1;
  private static final int TOWN_HEIGHT_INDEX = PaddedLocations.TOWN_METRES / 2;

  /** The sea covers the dungeons in the west, and surrounds the island. In vertices. */
  private static final int WEST_COAST = 20 * SQUARES;

  private static final int ISLAND_MIDDLE = 0x80 * SQUARES;
  private static final int ISLAND_RADIUS = 10 * SQUARES;
  private static final int DEEP_SEA = 20;
  private static final int LUSH_GRASS = 3;
  private static final List<Integer> LAND_TYPES = List.of(9, 1, LUSH_GRASS, 21);

  /** The sample world's slot in which only what can be walked through grows. */
  private static final int CLEAR_SLOT = 1;

  private static final int PROPS_A_TOWN = 120;
  private static final int SURFACES_A_TOWN = 32;

  private final RetailScale scale;
  private final PaddedModels models;
  private final Set<Integer> withInfo = new TreeSet<>();

  PaddedLand(RetailScale scale, PaddedModels models) {
    this.scale = scale;
    this.models = models;
  }

  void write(PaddedFiles files, Dats sample) {
    LandBlockInfo town = sample.read(PaddedLocations.ISLAND_TOWN - 1, LandBlockInfo.class);
    List<EnvCell> cells =
        IntStream.range(0, town.cellCount())
            .mapToObj(
                i ->
                    sample.read(
                        CellIds.sibling(town.id(), CellIds.FIRST_INDOORS + i), EnvCell.class))
            .toList();
    PaddedLocations.TOWNS.stream()
        .limit(
            Math.max(PaddedLocations.TOUR_PLACES, PaddedLocations.TOWNS.size() / scale.divisor()))
        .forEach(landblock -> writeTown(files, landblock, town, cells));
    withInfo.addAll(new PaddedDungeons(scale, models).write(files));
    withInfo.forEach(landblock -> files.add(landblock, terrain(landblock)));
    DatFile own = requireNonNull(sample.file(DatKind.CELL));
    for (int i = 0; files.missing(RecordType.LAND_BLOCK) > 0; i++) {
      int landblock = CellIds.landblock(i / CellIds.BLOCKS_PER_SIDE, i % CellIds.BLOCKS_PER_SIDE);
      if (!withInfo.contains(landblock) && own.entry(landblock) == null) {
        files.add(landblock, terrain(landblock));
      }
    }
  }

  private void writeTown(PaddedFiles files, int centre, LandBlockInfo town, List<EnvCell> cells) {
    int theme = RetailScale.below(1 << 16, centre, 70);
    PaddedTextures textures = new PaddedTextures(scale);
    for (EnvCell cell : cells) {
      int id = CellIds.sibling(centre, cell.id() & 0xFFFF);
      List<Integer> surfaces = new ArrayList<>(cell.surfaces());
      surfaces.set(
          0, textures.solidSurface(theme + RetailScale.below(SURFACES_A_TOWN, id, 71)) & 0xFFFF);
      files.add(id, EnvCellCodec.builder(cell).id(id).idAgain(id).surfaces(surfaces).build());
    }
    for (int i = 0; i < 9; i++) {
      int landblock =
          CellIds.landblock(CellIds.blockX(centre) + i / 3 - 1, CellIds.blockY(centre) + i % 3 - 1);
      List<StaticPlacement> props = props(landblock, theme);
      files.add(
          landblock - 1,
          landblock == centre
              ? LandBlockInfoCodec.builder(town)
                  .id(landblock - 1)
                  .objects(Stream.concat(town.objects().stream(), props.stream()).toList())
                  .build()
              : new LandBlockInfo(landblock - 1, 0, props, 0, List.of(), null));
      withInfo.add(landblock);
    }
  }

  /** One on each inner vertex that is off the roads. One in eight has emitters. */
  private List<StaticPlacement> props(int landblock, int theme) {
    List<StaticPlacement> props = new ArrayList<>();
    for (int x = 1; x < SQUARES; x++) {
      for (int y = 1; y < SQUARES; y++) {
        int number = theme + RetailScale.below(PROPS_A_TOWN, landblock, x * SQUARES + y);
        int height =
            heightIndex(
                CellIds.blockX(landblock) * SQUARES + x, CellIds.blockY(landblock) * SQUARES + y);
        if (x != SQUARES / 2 && y != SQUARES / 2) {
          props.add(
              new StaticPlacement(
                  number % 8 == 0 ? models.scriptedProp(number / 8) : models.plainProp(number),
                  place(24 * x, 24 * y, 2 * height, number % 360)));
        }
      }
    }
    return props;
  }

  private LandBlock terrain(int landblock) {
    List<Integer> words = new ArrayList<>(Terrain.VERTICES);
    byte[] heights = new byte[Terrain.VERTICES];
    for (int i = 0; i < heights.length; i++) {
      int x = CellIds.blockX(landblock) * SQUARES + i / Terrain.VERTICES_PER_SIDE;
      int y = CellIds.blockY(landblock) * SQUARES + i % Terrain.VERTICES_PER_SIDE;
      heights[i] = (byte) heightIndex(x, y);
      words.add(word(x, y));
    }
    return new LandBlock(landblock, withInfo.contains(landblock), words, Bytes.wrap(heights));
  }

  private static int word(int x, int y) {
    if (inland(x, y) == 0) {
      return LandBlock.word(DEEP_SEA, 0, false);
    }
    boolean road = eastOfTown(x) == 0 || northOfTown(y) == 0;
    if (fromTown(x, y) <= SQUARES / 2) {
      return LandBlock.word(LUSH_GRASS, CLEAR_SLOT, road);
    }
    return LandBlock.word(
        LAND_TYPES.get((int) (LAND_TYPES.size() * cloud(x / 2048.0, y / 2048.0, 256, 1, 72))),
        PaddedTables.FIRST_SCENE_SLOT + RetailScale.below(PaddedTables.SCENE_SLOTS, x / 32, y / 32),
        road);
  }

  private static int heightIndex(int x, int y) {
    double hills =
        30 * smooth(SQUARES / 2.0, 13, fromTown(x, y)) * cloud(x / 2048.0, y / 2048.0, 160, 2, 73);
    return (int) Math.round(inland(x, y) * (TOWN_HEIGHT_INDEX + hills));
  }

  /** From 0 at sea to 1 two landblocks from it. */
  private static double inland(int x, int y) {
    int fromIsland =
        Math.max(Math.abs(x - ISLAND_MIDDLE), Math.abs(y - ISLAND_MIDDLE)) - ISLAND_RADIUS;
    return smooth(0, 2 * SQUARES, Math.min(x - WEST_COAST, fromIsland));
  }

  /** In vertices, from the middle of the nearest place on the grid of towns. */
  private static int fromTown(int x, int y) {
    return Math.max(Math.abs(eastOfTown(x)), Math.abs(northOfTown(y)));
  }

  private static int eastOfTown(int x) {
    return offGrid(x, CellIds.blockX(PaddedLocations.TOWNS.getFirst()));
  }

  private static int northOfTown(int y) {
    return offGrid(y, CellIds.blockY(PaddedLocations.TOWNS.getFirst()));
  }

  private static int offGrid(int vertex, int townBlock) {
    int period = PaddedLocations.BLOCKS_BETWEEN_TOWNS * SQUARES;
    return Math.floorMod(vertex - townBlock * SQUARES - SQUARES / 2 + period / 2, period)
        - period / 2;
  }
}
