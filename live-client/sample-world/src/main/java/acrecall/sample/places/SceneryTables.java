package acrecall.sample.places;

import acrecall.content.records.common.Frame;
import acrecall.content.records.world.Region;
import acrecall.content.records.world.Scene;
import acrecall.sample.modelling.RecordSink;
import acrecall.sample.props.SampleSounds;
import acrecall.sample.props.StaticProp;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The scenery and ambient sounds of each terrain type. */
final class SceneryTables {
  /** The slot in which only what can be walked through grows. */
  static final int KEPT_SLOT = 1;

  private static final int SLOTS = 32;

  private static final int LAWN = 0;
  private static final int MEADOW = 1;
  private static final int GROVE = 2;
  private static final int FOREST = 3;
  private static final int HEIGHTS = 4;
  private static final int SHORE = 5;
  private static final int SEA = 6;

  /** Nothing grows there. ACE cannot load a slot of -1, so it is a type of its own. */
  private static final int NONE = 7;

  private SceneryTables() {}

  static List<Integer> slots(TerrainType terrainType) {
    int wild =
        switch (terrainType) {
          case GRASSLAND, PATCHY_GRASS -> MEADOW;
          case LUSH_GRASS -> GROVE;
          case FOREST_FLOOR -> FOREST;
          case STONY, BARREN_ROCK -> HEIGHTS;
          case SAND, MARSH -> SHORE;
          case SHALLOW_SEA, DEEP_SEA -> SEA;
          case SNOW, ROAD -> NONE;
        };
    List<Integer> slots = new ArrayList<>(Collections.nCopies(SLOTS, wild));
    slots.set(KEPT_SLOT, wild == NONE || wild == HEIGHTS ? NONE : wild >= SHORE ? SEA : LAWN);
    return slots;
  }

  /** In the order: fields, heights, sea. */
  static List<Region.Ambience> ambiences() {
    return List.of(
        ambience(
            new Region.AmbientSound(SampleSounds.WIND, 0.15f, 0, 3, 3),
            new Region.AmbientSound(SampleSounds.BIRD, 0.5f, 0.6f, 3, 9),
            new Region.AmbientSound(SampleSounds.CRICKET, 0.25f, 0.3f, 6, 15)),
        ambience(new Region.AmbientSound(SampleSounds.WIND, 0.6f, 0, 3, 3)),
        ambience(new Region.AmbientSound(SampleSounds.SURF, 0.6f, 0, 4, 4)));
  }

  private static Region.Ambience ambience(Region.AmbientSound... sounds) {
    return new Region.Ambience(SampleSounds.AMBIENT_TABLE, List.of(sounds));
  }

  static List<Region.SceneType> write(RecordSink sink) {
    var grass = items(StaticProp.GRASS, 2, 0.8);
    var flowers = items(StaticProp.FLOWERS, 2, 0.7);
    var bushes = items(StaticProp.BUSH, 2, 0.4);
    var rocks = items(StaticProp.ROCK, 1, 0.3);
    return List.of(
        type(0, scene(sink, List.of(grass, flowers, grass, flowers))),
        type(
            0,
            scene(sink, List.of(grass, flowers, rocks, items(StaticProp.BUSH, 1, 0.4))),
            scene(
                sink,
                List.of(
                    grass,
                    flowers,
                    items(StaticProp.OAK, 1, 0.4),
                    items(StaticProp.BOULDER, 1, 0.15)))),
        type(
            0,
            scene(sink, List.of(grass, flowers, bushes, items(StaticProp.BIRCH, 2, 0.5))),
            scene(sink, List.of(grass, bushes, rocks, items(StaticProp.OAK, 2, 0.45)))),
        type(
            0,
            scene(sink, List.of(bushes, rocks, items(StaticProp.PINE, 4, 0.8))),
            scene(
                sink,
                List.of(bushes, items(StaticProp.OAK, 2, 0.8), items(StaticProp.PINE, 2, 0.7)))),
        type(
            1,
            scene(
                sink,
                List.of(
                    rocks, items(StaticProp.BOULDER, 1, 0.4), items(StaticProp.PINE, 1, 0.35)))),
        type(2, scene(sink, List.of(rocks, items(StaticProp.GRASS, 3, 0.5)))),
        type(2),
        type(1));
  }

  private static Region.SceneType type(int ambience, Integer... scenes) {
    return new Region.SceneType(ambience, List.of(scenes));
  }

  private static int scene(RecordSink sink, List<List<Scene.Item>> groups) {
    return sink.addNew(0x12, id -> new Scene(id, groups.stream().flatMap(List::stream).toList()));
  }

  /** Each lies somewhere in the square around its vertex. */
  private static List<Scene.Item> items(StaticProp prop, int count, double frequency) {
    boolean stone = prop == StaticProp.ROCK || prop == StaticProp.BOULDER;
    return Collections.nCopies(
        count,
        new Scene.Item(
            prop.id(),
            Frame.at(-12, -12, 0),
            (float) frequency,
            24,
            24,
            0.75f,
            1.35f,
            360,
            stone ? 0.8f : 0.75f,
            1,
            prop == StaticProp.BOULDER ? 1 : 0,
            0,
            0));
  }
}
