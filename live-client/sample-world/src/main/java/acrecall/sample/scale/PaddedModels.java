package acrecall.sample.scale;

import static acrecall.sample.modelling.GeometryMath.place;
import static acrecall.sample.modelling.GeometryMath.v;
import static acrecall.sample.modelling.Noise.chance;

import acrecall.codec.Pairs;
import acrecall.content.math.Vectors;
import acrecall.content.records.Dats;
import acrecall.content.records.RecordType;
import acrecall.content.records.common.Frame;
import acrecall.content.records.model.GfxObj;
import acrecall.content.records.model.GfxObjCodec;
import acrecall.content.records.model.GfxObjDegradeInfo;
import acrecall.content.records.model.Setup;
import acrecall.content.records.model.SetupCodec;
import acrecall.content.records.motion.Animation;
import acrecall.content.records.motion.MotionTable;
import acrecall.content.records.motion.Pose;
import acrecall.content.records.world.Scene;
import acrecall.protocol.movement.MotionCommand;
import acrecall.sample.modelling.RecordSink;
import acrecall.sample.modelling.SampleSurface;
import acrecall.sample.modelling.ShapeBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Meshes, props and scenery. The meshes are those of garments, then those of particles, and then
 * three levels of detail for each shape. As in retail, four setups in eleven have a script.
 */
final class PaddedModels {
  private static final List<Integer> SIDES_BY_LEVEL = List.of(10, 6, 4);
  private static final int LEVELS = SIDES_BY_LEVEL.size();
  private static final int SETUP_CYCLE = 11;
  private static final int SCRIPTED = 4;
  private static final int ANIMATED_PARTS = 17;
  private static final int FIXED = 1;
  private static final int FACES_THE_VIEWER = 2;
  private static final int UPRIGHT_BILLBOARD = 5;
  private static final int HAS_DEGRADE = 8;

  private final RetailScale scale;
  private final PaddedTextures textures;
  private final PaddedClothing clothing;
  private final int firstSprite;
  private final int sprites;
  private final int shapes;

  PaddedModels(RetailScale scale) {
    this.scale = scale;
    textures = new PaddedTextures(scale);
    clothing = new PaddedClothing(scale);
    firstSprite = clothing.meshCount();
    sprites = scale.referenced(RecordType.DEGRADE_INFO) / 12;
    shapes =
        Math.min(
            scale.referenced(RecordType.DEGRADE_INFO) - sprites,
            (scale.referenced(RecordType.GFX_OBJ) - firstSprite - sprites) / LEVELS);
  }

  int spriteMesh(int number) {
    return RetailScale.id(RecordType.GFX_OBJ, firstSprite + number % sprites);
  }

  private int shapeMesh(int shape, int level) {
    return RetailScale.id(
        RecordType.GFX_OBJ, firstSprite + sprites + shape % shapes * LEVELS + level);
  }

  /** A setup whose script makes particles. Near numbers give different ones. */
  int scriptedProp(int number) {
    return prop(number / SCRIPTED, number % SCRIPTED);
  }

  /** A setup with no script. One in seven is animated. */
  int plainProp(int number) {
    return prop(number / (SETUP_CYCLE - SCRIPTED), SCRIPTED + number % (SETUP_CYCLE - SCRIPTED));
  }

  private int prop(int cycle, int within) {
    return RetailScale.id(
        RecordType.SETUP,
        cycle % (scale.referenced(RecordType.SETUP) / SETUP_CYCLE) * SETUP_CYCLE + within);
  }

  void write(PaddedFiles files, Dats sample) {
    files.pad(
        RecordType.GFX_OBJ,
        index -> index < firstSprite ? clothing.mesh(index, sample) : mesh(index));
    files.pad(RecordType.CLOTHING_TABLE, clothing::table);
    files.pad(RecordType.DEGRADE_INFO, this::degrade);
    files.pad(RecordType.SETUP, this::setup);
    files.pad(RecordType.ANIMATION, PaddedModels::animation);
    files.pad(RecordType.MOTION_TABLE, this::motionTable);
    files.pad(RecordType.SCENE, this::scene);
  }

  private GfxObj mesh(int index) {
    int number = index - firstSprite;
    if (number < sprites) {
      return mesh(
          index,
          new ShapeBuilder().card(SampleSurface.GLOW, Vectors.ZERO, v(0.5, 0, 0), v(0, 0, 0.5)),
          textures.spriteSurface(number),
          number);
    }
    int shape = (number - sprites) / LEVELS;
    int level = (number - sprites) % LEVELS;
    return mesh(
        index,
        lump(shape, level),
        textures.solidSurface(shape),
        level == 0 && shape < shapes ? Integer.valueOf(sprites + shape) : null);
  }

  private static ShapeBuilder lump(int shape, int level) {
    double radius = 0.15 + 0.2 * chance(shape, 0, 40);
    return new ShapeBuilder()
        .lump(
            SampleSurface.ROCK,
            SIDES_BY_LEVEL.get(level),
            v(0, 0, 0.25),
            v(radius, radius, 0.3),
            0.2,
            shape);
  }

  private static GfxObj mesh(
      int index, ShapeBuilder shape, int surface, @Nullable Integer degrade) {
    GfxObj plain =
        (GfxObj)
            PaddedFiles.capture(sink -> sink.mesh(RetailScale.id(RecordType.GFX_OBJ, index), shape))
                .getFirst();
    GfxObjCodec.Builder mesh = GfxObjCodec.builder(plain).surfaces(List.of(surface));
    return degrade == null
        ? mesh.build()
        : mesh.flags(plain.flags() | HAS_DEGRADE)
            .degrade(RetailScale.id(RecordType.DEGRADE_INFO, degrade))
            .build();
  }

  /** Shapes have the distances of retail's first record, and some end as a billboard. */
  private GfxObjDegradeInfo degrade(int index) {
    var nothing =
        new GfxObjDegradeInfo.Level(0, FIXED, Float.MAX_VALUE, Float.MAX_VALUE, Float.MAX_VALUE);
    int shape = index - sprites;
    return new GfxObjDegradeInfo(
        RetailScale.id(RecordType.DEGRADE_INFO, index),
        shape < 0
            ? List.of(
                new GfxObjDegradeInfo.Level(spriteMesh(index), FACES_THE_VIEWER, 25, 50, 100),
                nothing)
            : List.of(
                new GfxObjDegradeInfo.Level(shapeMesh(shape, 0), FIXED, 10, 25, 50),
                new GfxObjDegradeInfo.Level(shapeMesh(shape, 1), FIXED, 25, 50, 100),
                new GfxObjDegradeInfo.Level(
                    shapeMesh(shape, 2), shape % 7 == 0 ? UPRIGHT_BILLBOARD : FIXED, 50, 100, 200),
                nothing));
  }

  /** A stack of one to three shapes, which can be walked through. */
  private Setup setup(int index) {
    List<Integer> parts = new ArrayList<>();
    List<Frame> frames = new ArrayList<>();
    ShapeBuilder whole = new ShapeBuilder();
    for (int part = 0; part <= RetailScale.below(3, index, 41); part++) {
      int shape = (index + part) % shapes;
      parts.add(shapeMesh(shape, 0));
      frames.add(Frame.at(0, 0, 0.4f * part));
      whole.add(lump(shape, LEVELS - 1), frames.getLast());
    }
    SetupCodec.Builder setup =
        RecordSink.setup(RetailScale.id(RecordType.SETUP, index), parts, frames, whole);
    int kind = index % SETUP_CYCLE;
    if (kind < SCRIPTED) {
      setup
          .defaultScript(PaddedEffects.particleScript(scale, index))
          .defaultScriptTable(scale.pick(RecordType.PHYSICS_SCRIPT_TABLE, index, 0))
          .defaultSoundTable(scale.pick(RecordType.SOUND_TABLE, index, 0))
          .lights(
              kind % 2 == 0
                  ? List.of(
                      new Setup.Light(
                          0,
                          Frame.at(0, 0, 1.5f),
                          PaddedTextures.colour(index, 42) | 0x808080,
                          100,
                          6,
                          0))
                  : List.of());
    } else if (kind == SCRIPTED) {
      setup
          .defaultAnimation(scale.pick(RecordType.ANIMATION, index, 0))
          .defaultMotionTable(scale.pick(RecordType.MOTION_TABLE, index, 0));
    }
    return setup.build();
  }

  /** Turns a stack of parts. It has as many parts as a person, to weigh what a creature's does. */
  private static Animation animation(int index) {
    int length = 20 + RetailScale.below(60, index, 43);
    double start = 360 * chance(index, 0, 44);
    List<Pose> poses =
        IntStream.range(0, length)
            .mapToObj(
                frame ->
                    new Pose(
                        IntStream.range(0, ANIMATED_PARTS)
                            .mapToObj(
                                part -> place(0, 0, 0.4 * part, start + 360.0 * frame / length))
                            .toList(),
                        List.of()))
            .toList();
    return new Animation(
        RetailScale.id(RecordType.ANIMATION, index), 0, ANIMATED_PARTS, null, poses);
  }

  private MotionTable motionTable(int index) {
    var idle =
        new MotionTable.Motion(
            0,
            0,
            List.of(new MotionTable.Clip(scale.pick(RecordType.ANIMATION, index, 1), 0, -1, 30)),
            null,
            null);
    return new MotionTable(
        RetailScale.id(RecordType.MOTION_TABLE, index),
        MotionCommand.NON_COMBAT,
        new Pairs<>(0, List.of(new Pairs.Pair<>(MotionCommand.NON_COMBAT, MotionCommand.READY))),
        new Pairs<>(
            0,
            List.of(
                new Pairs.Pair<>(
                    MotionTable.key(MotionCommand.NON_COMBAT, MotionCommand.READY), idle))),
        new Pairs<>(0, List.of()),
        new Pairs<>(0, List.of()));
  }

  /** Four props that neither move nor have a script, enlarged to the size of trees. */
  private Scene scene(int index) {
    return new Scene(
        RetailScale.id(RecordType.SCENE, index),
        IntStream.range(0, 4)
            .mapToObj(
                i ->
                    new Scene.Item(
                        prop(index, SCRIPTED + 1 + i),
                        Frame.at(-12, -12, 0),
                        0.4f,
                        24,
                        24,
                        2,
                        6,
                        360,
                        0.75f,
                        1,
                        0,
                        0,
                        0))
            .toList());
  }
}
