package acrecall.sample.scale;

import static acrecall.sample.modelling.GeometryMath.place;
import static acrecall.sample.modelling.Noise.chance;
import static java.util.Objects.requireNonNull;

import acrecall.content.records.RecordType;
import acrecall.content.records.model.Environment;
import acrecall.content.records.model.VertexArray;
import acrecall.content.records.world.EnvCell;
import acrecall.content.records.world.EnvCellCodec;
import acrecall.content.records.world.LandBlockInfo;
import acrecall.content.records.world.StaticPlacement;
import acrecall.content.terrain.CellIds;
import acrecall.sample.modelling.GeometryMath;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Fills what is left of the cell file's counts with dungeons, and writes their environments. */
final class PaddedDungeons {
  private static final List<Integer> SIZES = List.of(41, 80, 121, 200, 301, 400);

  /**
   * The mean size of the dungeons still to come is kept within these, so the last can take the
   * rest.
   */
  private static final int SMALLEST_MEAN = 80;

  private static final int LARGEST_MEAN = 400;

  private static final int SURFACES_A_DUNGEON = 24;
  private static final int PROPS_A_DUNGEON = 48;
  private static final int HAS_OBJECTS = 2;

  private final RetailScale scale;
  private final PaddedTextures textures;
  private final PaddedModels models;
  private final Map<Integer, MazeTemplate> templates = new TreeMap<>();

  /** Every template's room shapes, each once. An environment holds one of them. */
  private final List<Environment.Room> shapes = new ArrayList<>();

  private final Map<Integer, List<Integer>> shapesBySize = new TreeMap<>();

  PaddedDungeons(RetailScale scale, PaddedModels models) {
    this.scale = scale;
    this.models = models;
    textures = new PaddedTextures(scale);
  }

  /** Returns their landblocks. */
  List<Integer> write(PaddedFiles files) {
    List<Integer> sizes =
        sizes(files.missing(RecordType.LAND_BLOCK_INFO), files.missing(RecordType.ENV_CELL));
    for (int size : new TreeSet<>(sizes)) {
      MazeTemplate template = MazeTemplate.of(size);
      templates.put(size, template);
      shapesBySize.put(size, template.rooms().stream().map(this::shapeIndex).toList());
    }
    if (shapes.size() > scale.referenced(RecordType.ENVIRONMENT)) {
      throw new IllegalStateException(
          "The mazes have more room shapes than there are environments.");
    }
    files.pad(RecordType.ENVIRONMENT, this::environment);
    for (int number = 0; number < sizes.size(); number++) {
      int landblock = PaddedLocations.dungeon(number);
      int size = sizes.get(number);
      for (EnvCell template : requireNonNull(templates.get(size)).cells()) {
        EnvCell cell =
            cell(number, template, requireNonNull(shapesBySize.get(size)).get(template.room()));
        files.add(cell.id(), cell);
      }
      files.add(
          landblock - 1, new LandBlockInfo(landblock - 1, size, List.of(), 0, List.of(), null));
    }
    return IntStream.range(0, sizes.size()).mapToObj(PaddedLocations::dungeon).toList();
  }

  private static List<Integer> sizes(int dungeons, int cells) {
    List<Integer> sizes = new ArrayList<>(List.of(PaddedLocations.BIG_DUNGEON_CELLS));
    int left = cells - sizes.getFirst();
    for (int after = dungeons - 2; after > 0; after--) {
      int size = SIZES.get(RetailScale.below(SIZES.size(), after, 60));
      size =
          left - size < after * SMALLEST_MEAN
              ? SIZES.getFirst()
              : left - size > after * LARGEST_MEAN ? SIZES.getLast() : size;
      sizes.add(size);
      left -= size;
    }
    if (left < SIZES.getFirst() || left > SIZES.getLast()) {
      throw new IllegalStateException(cells + " cells do not fit " + dungeons + " dungeons.");
    }
    sizes.add(left);
    return sizes;
  }

  private int shapeIndex(Environment.Room room) {
    Environment.Room shape = withVertices(room, room.vertexArray());
    if (!shapes.contains(shape)) {
      shapes.add(shape);
    }
    return shapes.indexOf(shape);
  }

  private static Environment.Room withVertices(Environment.Room room, VertexArray vertices) {
    return new Environment.Room(
        0,
        room.counts(),
        vertices,
        room.polygons(),
        room.portals(),
        room.cellBsp(),
        room.physicsPolygons(),
        room.physicsBsp(),
        room.flags(),
        room.drawingBsp());
  }

  /** The variants of a shape differ in the scale of their textures. */
  private Environment environment(int index) {
    Environment.Room shape = shapes.get(index % shapes.size());
    float stretch = 1 + 0.02f * Math.floorDiv(index, shapes.size());
    List<VertexArray.Vertex> vertices =
        shape.vertexArray().vertices().stream()
            .map(
                vertex ->
                    new VertexArray.Vertex(
                        vertex.id(),
                        vertex.origin(),
                        vertex.normal(),
                        vertex.uvs().stream()
                            .map(uv -> new VertexArray.Uv(uv.u() * stretch, uv.v() * stretch))
                            .toList()))
            .toList();
    return new Environment(
        RetailScale.id(RecordType.ENVIRONMENT, index),
        List.of(withVertices(shape, VertexArray.of(vertices))));
  }

  /** Every cell of the first dungeon has a prop with emitters, and one in six of the others'. */
  private EnvCell cell(int dungeon, EnvCell template, int shape) {
    int id = CellIds.sibling(PaddedLocations.dungeon(dungeon), template.id());
    int theme = RetailScale.below(1 << 16, dungeon, 61);
    int variant =
        (theme + RetailScale.below(2, id, 62))
            % (scale.referenced(RecordType.ENVIRONMENT) / shapes.size());
    List<StaticPlacement> props = new ArrayList<>();
    for (int i = 0; i <= RetailScale.below(2, id, 63); i++) {
      props.add(
          prop(
              template,
              models.plainProp(theme + RetailScale.below(PROPS_A_DUNGEON, id, 64 + i)),
              id,
              i));
    }
    if (dungeon == 0 || RetailScale.below(6, id, 66) == 0) {
      props.add(
          prop(
              template,
              models.scriptedProp(theme + RetailScale.below(PROPS_A_DUNGEON, id, 67)),
              id,
              2));
    }
    int walls = RetailScale.below(SURFACES_A_DUNGEON, id, 68);
    return EnvCellCodec.builder(template)
        .id(id)
        .idAgain(id)
        .flags(template.flags() | HAS_OBJECTS)
        .surfaces(
            IntStream.range(0, template.surfaces().size())
                .mapToObj(
                    i -> textures.solidSurface(theme + (walls + i) % SURFACES_A_DUNGEON) & 0xFFFF)
                .toList())
        .environment(
            RetailScale.id(RecordType.ENVIRONMENT, variant * shapes.size() + shape) & 0xFFFF)
        .room(0)
        .objects(props)
        .build();
  }

  /** Near a corner of the smallest room, which is two metres long. */
  private static StaticPlacement prop(EnvCell cell, int model, int id, int corner) {
    return new StaticPlacement(
        model,
        GeometryMath.within(
            cell.frame(),
            place(
                corner % 2 == 0 ? 0.8 : -0.8,
                corner < 2 ? 0.8 : -0.8,
                0,
                360 * chance(id, corner, 69))));
  }
}
