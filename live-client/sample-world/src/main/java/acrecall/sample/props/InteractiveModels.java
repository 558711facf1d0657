package acrecall.sample.props;

import static acrecall.sample.modelling.GeometryMath.place;
import static acrecall.sample.modelling.GeometryMath.turn;
import static acrecall.sample.modelling.GeometryMath.v;
import static java.lang.StrictMath.TAU;

import acrecall.content.math.Quaternions;
import acrecall.content.math.Vectors;
import acrecall.content.records.common.Frame;
import acrecall.content.records.common.Sphere;
import acrecall.content.records.model.Setup;
import acrecall.content.records.model.SetupCodec;
import acrecall.content.records.motion.Animation;
import acrecall.content.records.motion.AnimationHook;
import acrecall.content.records.motion.HookEffect;
import acrecall.content.records.motion.Pose;
import acrecall.protocol.movement.MotionCommand;
import acrecall.protocol.objects.SoundType;
import acrecall.sample.ids.SampleIds;
import acrecall.sample.modelling.MotionTableBuilder;
import acrecall.sample.modelling.MotionTableBuilder.Cue;
import acrecall.sample.modelling.RecordSink;
import acrecall.sample.modelling.SampleSurface;
import acrecall.sample.modelling.ShapeBuilder;
import acrecall.sample.modelling.Skeleton;
import acrecall.sample.modelling.SkeletonPose;
import acrecall.sample.textures.SampleIcons;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3fc;

/**
 * Models of animated objects that the server spawns: doors, chests, portals, the lifestone, a bolt
 * and the tunnel.
 */
public final class InteractiveModels {
  public static final double DOOR_WIDTH = 1.8;
  public static final double DOOR_HEIGHT = 2.6;

  private static final int SWING_FRAMES = 20;

  private InteractiveModels() {}

  public static void write(RecordSink sink) {
    door(sink);
    chest(sink);
    portal(sink);
    lifestone(sink);
    ShapeBuilder bolt =
        new ShapeBuilder().ball(SampleSurface.LAMPLIGHT, 6, Vectors.ZERO, v(0.12, 0.25, 0.12));
    sink.add(
        SampleIds.FIRE_BOLT,
        RecordSink.setup(SampleIds.FIRE_BOLT, sink.mesh(bolt), bolt)
            .spheres(List.of(new Sphere(Vectors.ZERO, 0.15f)))
            .lights(FurnitureModels.light(Vectors.ZERO, SampleSurface.FIRE.colour, 6))
            .defaultScript(SampleParticleEffects.BOLT_TRAIL)
            .build());
    icon(sink, SampleIds.FIRE_BOLT, bolt);
    tunnel(sink);
  }

  private static void icon(RecordSink sink, int setup, ShapeBuilder shape) {
    sink.icon(SampleIds.icon(setup), SampleIcons.of(shape, turn(0, 0, 150)));
  }

  private static void door(RecordSink sink) {
    double width = DOOR_WIDTH;
    ShapeBuilder leaf =
        new ShapeBuilder()
            .block(SampleSurface.PLANKS, 0, -0.05, 0, width, 0.05, DOOR_HEIGHT)
            .box(SampleSurface.IRON, 0.02, -0.06, 0.45, 1.2, 0.06, 0.55)
            .box(SampleSurface.IRON, 0.02, -0.06, 2, 1.2, 0.06, 2.1)
            .ball(SampleSurface.GOLD, 6, v(width - 0.2, 0, 1.15), v(0.05, 0.13, 0.05));
    ShapeBuilder sill =
        new ShapeBuilder().box(SampleSurface.TIMBER, -width / 2, -0.08, 0, width / 2, 0.08, 0.015);
    var setup =
        hinged(
            sink,
            SampleIds.DOOR,
            SampleIds.DOOR_MOTIONS,
            sill,
            leaf,
            v(-width / 2, 0, 0),
            SkeletonPose.REST.bend(1, 0, 0, -95),
            ethereal(AnimationHook.FORWARD, true),
            ethereal(AnimationHook.BACKWARD, false));
    sink.add(SampleIds.DOOR, setup.flags(1 | Setup.HAS_PHYSICS_BSP).radius(0.3f).build());
    icon(sink, SampleIds.DOOR, leaf);
  }

  private static Cue ethereal(int direction, boolean on) {
    return new Cue(
        0.15, new AnimationHook(AnimationHook.Type.ETHEREAL, direction, new HookEffect.Toggle(on)));
  }

  private static void chest(RecordSink sink) {
    ShapeBuilder box =
        new ShapeBuilder()
            .box(SampleSurface.PLANKS, -0.55, -0.33, 0, 0.55, 0.33, 0.5)
            .box(SampleSurface.DARKNESS, -0.5, -0.28, 0.5, 0.5, 0.28, 0.505)
            .box(SampleSurface.GOLD, -0.06, 0.33, 0.34, 0.06, 0.35, 0.48);
    ShapeBuilder lid = new ShapeBuilder().box(SampleSurface.PLANKS, -0.56, 0, 0, 0.56, 0.67, 0.16);
    for (double x : new double[] {-0.4, 0.32}) {
      box.box(SampleSurface.IRON, x, -0.34, 0, x + 0.08, 0.34, 0.495);
      lid.box(SampleSurface.IRON, x, -0.01, 0.005, x + 0.08, 0.68, 0.17);
    }
    Vector3fc hinge = v(0, -0.33, 0.5);
    sink.add(
        SampleIds.CHEST,
        hinged(
                sink,
                SampleIds.CHEST,
                SampleIds.CHEST_MOTIONS,
                box,
                lid,
                hinge,
                SkeletonPose.REST.bend(1, 100))
            .cylinders(List.of(new Setup.Cylinder(Vectors.ZERO, 0.5f, 0.7f)))
            .build());
    icon(
        sink,
        SampleIds.CHEST,
        new ShapeBuilder().add(box).add(lid, place(0, hinge.y(), hinge.z(), 0)));
  }

  /** As in retail, Off is closed and On is open, and one animation played both ways joins them. */
  private static SetupCodec.Builder hinged(
      RecordSink sink,
      int id,
      int motions,
      ShapeBuilder fixed,
      ShapeBuilder moving,
      Vector3fc hinge,
      SkeletonPose open,
      Cue... cues) {
    Skeleton skeleton =
        new Skeleton(
            List.of(
                new Skeleton.Bone(-1, Vectors.ZERO, List.of(Vectors.ZERO)),
                new Skeleton.Bone(0, hinge, List.of())));
    MotionTableBuilder table = new MotionTableBuilder(sink, skeleton::frames);
    Stream<Cue> sounds =
        Stream.of(
            sound(AnimationHook.FORWARD, SoundType.OPEN),
            sound(AnimationHook.BACKWARD, SoundType.CLOSE));
    var swing =
        table.once(
            SWING_FRAMES,
            SkeletonPose.through(SkeletonPose.REST, open),
            Stream.concat(sounds, Stream.of(cues)).toArray(Cue[]::new));
    table.stance(MotionCommand.NON_COMBAT, MotionCommand.OFF, swing.still(0));
    table.cycle(MotionCommand.NON_COMBAT, MotionCommand.ON, 0, swing.still(SWING_FRAMES - 1));
    table.link(MotionCommand.NON_COMBAT, MotionCommand.OFF, MotionCommand.ON, swing.forward());
    table.link(MotionCommand.NON_COMBAT, MotionCommand.ON, MotionCommand.OFF, swing.backward());
    table.write(motions);
    return skeleton.setup(
        id,
        List.of(sink.mesh(fixed), sink.mesh(moving)),
        List.of(fixed, moving),
        SkeletonPose.REST);
  }

  private static Cue sound(int direction, int sound) {
    return new Cue(
        0.1,
        new AnimationHook(
            AnimationHook.Type.TABLE_SOUND, direction, new HookEffect.TableSound(sound)));
  }

  /** An animation in which each part turns about the y or the z axis, a whole number of times. */
  private static int spin(
      RecordSink sink,
      int id,
      int frames,
      Vector3fc centre,
      Vector3fc axis,
      List<AnimationHook> hooks,
      int... turns) {
    List<Pose> poses =
        IntStream.range(0, frames)
            .mapToObj(
                frame ->
                    new Pose(
                        IntStream.of(turns)
                            .mapToObj(
                                turn ->
                                    new Frame(
                                        centre,
                                        Quaternions.fromAxisAngle(
                                            axis, TAU * turn * frame / frames)))
                            .toList(),
                        frame == 0 ? hooks : List.of()))
            .toList();
    return sink.add(
        id,
        new Animation(id, hooks.isEmpty() ? 0 : Animation.HAS_HOOKS, turns.length, null, poses));
  }

  private static void portal(RecordSink sink) {
    Vector3fc centre = v(0, 0, 1.5);
    ShapeBuilder wide =
        new ShapeBuilder().card(SampleSurface.SWIRL, Vectors.ZERO, v(1.5, 0, 0), v(0, 0, 1.5));
    ShapeBuilder narrow =
        new ShapeBuilder().card(SampleSurface.SWIRL, v(0, 0.08, 0), v(1, 0, 0), v(0, 0, 1));
    Frame raised = place(0, 0, centre.z(), 0);
    sink.add(
        SampleIds.PORTAL,
        RecordSink.setup(
                SampleIds.PORTAL,
                List.of(sink.mesh(wide), sink.mesh(narrow)),
                List.of(raised, raised),
                new ShapeBuilder().add(wide, raised))
            .cylinders(List.of(new Setup.Cylinder(Vectors.ZERO, 0.7f, 3)))
            .radius(0.7f)
            .lights(FurnitureModels.light(centre, SampleSurface.SWIRL.colour, 4, 5))
            .defaultAnimation(
                spin(sink, sink.next(0x03), 120, centre, Vectors.NORTH, List.of(), 1, 2))
            .defaultScript(SampleParticleEffects.PORTAL_MOTES)
            .build());
    sink.icon(SampleIds.icon(SampleIds.PORTAL), SampleIcons.emblem(SampleSurface.SWIRL.colour, 7));
  }

  private static void lifestone(RecordSink sink) {
    ShapeBuilder base =
        new ShapeBuilder()
            .lathe(SampleSurface.ROCK, 7, 1, 0.9, -0.2, 0.75, 0.3, 0.4, 0.55, 0, 0.55);
    ShapeBuilder stone =
        new ShapeBuilder().lathe(SampleSurface.CRYSTAL, 6, 1, 0, 0.7, 0.45, 1.4, 0.38, 2, 0, 2.8);
    ShapeBuilder whole = new ShapeBuilder().add(base).add(stone);
    sink.add(
        SampleIds.LIFESTONE,
        RecordSink.setup(
                SampleIds.LIFESTONE,
                List.of(sink.mesh(base), sink.mesh(stone)),
                List.of(Frame.IDENTITY, Frame.IDENTITY),
                whole)
            .cylinders(List.of(new Setup.Cylinder(Vectors.ZERO, 0.8f, 2.8f)))
            .lights(FurnitureModels.light(v(0, 0, 1.8), SampleSurface.CRYSTAL.colour, 7))
            .defaultAnimation(
                spin(sink, sink.next(0x03), 180, Vectors.ZERO, Vectors.UP, List.of(), 0, 1))
            .defaultScript(SampleParticleEffects.LIFESTONE_MOTES)
            .build());
    icon(sink, SampleIds.LIFESTONE, whole);
  }

  /** Two tubes around the y axis, closed at both ends and seen from near the origin. */
  private static void tunnel(RecordSink sink) {
    Frame lying = new Frame(Vectors.ZERO, turn(-90, 0, 0));
    ShapeBuilder wall =
        new ShapeBuilder()
            .add(
                new ShapeBuilder()
                    .lathe(
                        SampleSurface.TUNNEL, 16, 1, 0, -14, 5, -8, 5, 10, 3.5, 30, 1.4, 55, 0, 80)
                    .inverted()
                    .tiled(2, 3),
                lying);
    ShapeBuilder streaks =
        new ShapeBuilder()
            .add(
                new ShapeBuilder()
                    .lathe(SampleSurface.TUNNEL_STREAKS, 16, 1, 4, -8, 4, 10, 2.6, 30, 0.4, 58)
                    .inverted()
                    .tiled(2, 2),
                lying);
    List<AnimationHook> flow =
        IntStream.range(0, 2)
            .mapToObj(
                part ->
                    new AnimationHook(
                        AnimationHook.Type.PART_TEXTURE_VELOCITY,
                        AnimationHook.EITHER_WAY,
                        new HookEffect.PartTextureVelocity(part, 0, -0.6f - 0.7f * part)))
            .toList();
    spin(sink, SampleIds.TUNNEL_ANIMATION, 120, Vectors.ZERO, Vectors.NORTH, flow, 1, -1);
    sink.add(
        SampleIds.TUNNEL,
        RecordSink.setup(
                SampleIds.TUNNEL,
                List.of(sink.mesh(wall), sink.mesh(streaks)),
                List.of(Frame.IDENTITY, Frame.IDENTITY),
                wall)
            .build());
  }
}
