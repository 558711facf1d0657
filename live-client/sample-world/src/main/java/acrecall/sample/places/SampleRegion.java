package acrecall.sample.places;

import static acrecall.sample.modelling.ColourMath.alpha;
import static acrecall.sample.modelling.ColourMath.shade;
import static acrecall.sample.modelling.GeometryMath.smooth;
import static acrecall.sample.modelling.Noise.cloud;
import static java.lang.StrictMath.abs;
import static java.lang.StrictMath.min;
import static java.lang.StrictMath.sqrt;
import static java.util.Objects.requireNonNull;

import acrecall.content.records.look.PixelFormat;
import acrecall.content.records.world.CalendarDesc;
import acrecall.content.records.world.Region;
import acrecall.content.records.world.TerrainDesc;
import acrecall.sample.modelling.PixelBuffer;
import acrecall.sample.modelling.RecordSink;
import acrecall.sample.textures.SampleSky;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;

/** The region: heights, calendar, sky, scenery, ground textures and the masks that blend them. */
public final class SampleRegion {
  private static final int TERRAIN_TYPES = 32;
  private static final int MASK_SIZE = 128;
  private static final double ROAD_HALF_WIDTH = 4.0 / IslandTerrain.SQUARE;
  private static final int NORTH_WEST = 8;
  private static final int WEST_SIDE = 9;
  private static final int DIAGONAL = 10;

  private SampleRegion() {}

  public static void write(RecordSink sink) {
    var grid =
        new Region.Grid(
            255,
            255,
            24,
            8,
            1,
            200,
            1000,
            5,
            IntStream.range(0, 256).mapToObj(IslandTerrain::tableHeight).toList());
    sink.add(
        Region.ID,
        new Region(
            Region.ID,
            1,
            Region.VERSION,
            "Sample Isle",
            grid,
            calendar(),
            0x17,
            SampleSky.write(sink),
            SceneryTables.ambiences(),
            SceneryTables.write(sink),
            ground(sink),
            null));
  }

  /** A day lasts as long as retail's, and is cut the same way. */
  private static CalendarDesc calendar() {
    List<String> watches =
        List.of(
            "Deep Night", "Small Hours", "Dawn", "Morning", "Noon", "Afternoon", "Dusk", "Evening");
    List<CalendarDesc.TimeOfDay> times =
        IntStream.range(0, 16)
            .mapToObj(
                i ->
                    new CalendarDesc.TimeOfDay(
                        i / 16f,
                        i < 4 || i >= 14,
                        watches.get(i / 2) + (i % 2 == 0 ? "" : "-and-Half")))
            .toList();
    List<String> months =
        List.of(
            "Thaw",
            "Sowing",
            "Blossom",
            "Meadow",
            "Highsun",
            "Haying",
            "Reaping",
            "Vintage",
            "Mist",
            "Frost",
            "Longnight",
            "Snow");
    return new CalendarDesc(
        3600,
        10,
        7620,
        360,
        "S.R.",
        times,
        List.of("Netday", "Millday", "Marketday", "Forgeday", "Fieldday", "Restday"),
        IntStream.range(0, 12)
            .mapToObj(i -> new CalendarDesc.Season(30 * i, months.get(i)))
            .toList());
  }

  private static TerrainDesc ground(RecordSink sink) {
    Map<TerrainType, Integer> pictures = new EnumMap<>(TerrainType.class);
    for (TerrainType terrainType : TerrainType.values()) {
      pictures.put(
          terrainType, sink.texture(PixelBuffer.of(256, PixelFormat.R8G8B8, terrainType::paint)));
    }
    int detail =
        sink.texture(
            PixelBuffer.of(
                64,
                PixelFormat.A8R8G8B8,
                (u, v) -> alpha(shade(0xFF808080, 0.78 + 0.44 * cloud(u, v, 16, 2, 12)), 0.5)));
    List<TerrainDesc.Type> types = new ArrayList<>();
    List<TerrainDesc.Texture> textures = new ArrayList<>();
    for (int type = 0; type <= TERRAIN_TYPES; type++) {
      TerrainType terrainType = TerrainType.of(type);
      textures.add(
          new TerrainDesc.Texture(
              type,
              requireNonNull(pictures.get(terrainType)),
              terrainType == TerrainType.ROAD ? 4 : terrainType == TerrainType.BARREN_ROCK ? 1 : 2,
              100,
              100,
              100,
              100,
              0,
              0,
              4,
              detail));
      if (type < TERRAIN_TYPES) {
        types.add(
            new TerrainDesc.Type(
                terrainType.name(), terrainType.colour, SceneryTables.slots(terrainType)));
      }
    }
    List<TerrainDesc.Mask> corners =
        IntStream.range(0, 4)
            .mapToObj(seed -> blend(sink, NORTH_WEST, seed, (u, v) -> sqrt(u * u + v * v)))
            .toList();
    List<TerrainDesc.Mask> roads =
        List.of(
            road(sink, WEST_SIDE, (u, _) -> u),
            road(sink, DIAGONAL, (u, v) -> abs(u - v)),
            road(sink, NORTH_WEST, (u, v) -> sqrt(u * u + v * v)));
    return new TerrainDesc(
        types, 0, 1024, corners, List.of(blend(sink, WEST_SIDE, 4, (u, _) -> u)), roads, textures);
  }

  /**
   * Its border wanders, but meets each edge of the square in the middle, where its neighbour's
   * does.
   */
  private static TerrainDesc.Mask blend(
      RecordSink sink, int corners, int seed, DoubleBinaryOperator distance) {
    return mask(
        sink,
        corners,
        (u, v) -> {
          double freedom = smooth(0, 0.2, min(min(u, 1 - u), min(v, 1 - v)));
          return smooth(
              0.3,
              0.7,
              distance.applyAsDouble(u, v)
                  + 0.45 * freedom * (cloud(u, v, 4, 2, 20 + seed) - 0.5)
                  + 0.2 * (cloud(u, v, 24, 1, seed) - 0.5));
        });
  }

  private static TerrainDesc.Mask road(
      RecordSink sink, int corners, DoubleBinaryOperator distance) {
    return mask(
        sink,
        corners,
        (u, v) ->
            smooth(
                -0.015,
                0.015,
                distance.applyAsDouble(u, v)
                    - ROAD_HALF_WIDTH
                    + 0.05 * (cloud(u, v, 16, 2, 30) - 0.5)));
  }

  private static TerrainDesc.Mask mask(RecordSink sink, int corners, DoubleBinaryOperator hidden) {
    return new TerrainDesc.Mask(
        corners,
        sink.texture(
            PixelBuffer.of(
                MASK_SIZE,
                PixelFormat.LANDSCAPE_ALPHA,
                (u, v) -> (int) (255 * hidden.applyAsDouble(u, v)))));
  }
}
