package acrecall.sandbox.sample.things;

import static acrecall.sandbox.sample.craft.Space.place;
import static acrecall.sandbox.sample.craft.Space.turn;
import static acrecall.sandbox.sample.craft.Space.v;
import static java.lang.StrictMath.TAU;

import acrecall.content.records.common.Frame;
import acrecall.content.records.common.Quat;
import acrecall.content.records.common.Sphere;
import acrecall.content.records.common.Vec3;
import acrecall.content.records.model.Setup;
import acrecall.content.records.model.SetupCodec;
import acrecall.content.records.motion.Animation;
import acrecall.content.records.motion.Effect;
import acrecall.content.records.motion.Hook;
import acrecall.content.records.motion.Pose;
import acrecall.protocol.movement.MotionCommand;
import acrecall.protocol.objects.SoundType;
import acrecall.sandbox.sample.SampleIds;
import acrecall.sandbox.sample.craft.Folio;
import acrecall.sandbox.sample.craft.Paint;
import acrecall.sandbox.sample.craft.Posture;
import acrecall.sandbox.sample.craft.Repertoire;
import acrecall.sandbox.sample.craft.Repertoire.Cue;
import acrecall.sandbox.sample.craft.Shape;
import acrecall.sandbox.sample.craft.Skeleton;
import acrecall.sandbox.sample.craft.Space;
import acrecall.sandbox.sample.looks.Icons;
import acrecall.sandbox.sample.places.House;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What a server places and that moves of itself: doors, chests, portals, the lifestone, a bolt and
 * the tunnel.
 */
public final class Fixtures {
  private static final int SWING_FRAMES = 20;

  private Fixtures() {}

  public static void write(Folio folio) {
    door(folio);
    chest(folio);
    portal(folio);
    lifestone(folio);
    Shape bolt = new Shape().ball(Paint.LAMPLIGHT, 6, Vec3.ZERO, v(0.12, 0.25, 0.12));
    folio.add(
        SampleIds.FIRE_BOLT,
        Folio.setup(SampleIds.FIRE_BOLT, folio.mesh(bolt), bolt)
            .spheres(List.of(new Sphere(Vec3.ZERO, 0.15f)))
            .lights(Furniture.light(Vec3.ZERO, Paint.FIRE.colour, 6))
            .defaultScript(Effects.BOLT_TRAIL)
            .build());
    icon(folio, SampleIds.FIRE_BOLT, bolt);
    tunnel(folio);
  }

  private static void icon(Folio folio, int setup, Shape shape) {
    folio.icon(SampleIds.icon(setup), Icons.of(shape, turn(0, 0, 150)));
  }

  private static void door(Folio folio) {
    double width = House.DOOR_WIDTH;
    Shape leaf =
        new Shape()
            .block(Paint.PLANKS, 0, -0.05, 0, width, 0.05, House.DOOR_HEIGHT)
            .box(Paint.IRON, 0.02, -0.06, 0.45, 1.2, 0.06, 0.55)
            .box(Paint.IRON, 0.02, -0.06, 2, 1.2, 0.06, 2.1)
            .ball(Paint.GOLD, 6, v(width - 0.2, 0, 1.15), v(0.05, 0.13, 0.05));
    Shape sill = new Shape().box(Paint.TIMBER, -width / 2, -0.08, 0, width / 2, 0.08, 0.015);
    var setup =
        hinged(
            folio,
            SampleIds.DOOR,
            SampleIds.DOOR_MOTIONS,
            sill,
            leaf,
            v(-width / 2, 0, 0),
            Posture.REST.bend(1, 0, 0, -95),
            ethereal(Hook.FORWARD, true),
            ethereal(Hook.BACKWARD, false));
    folio.add(SampleIds.DOOR, setup.flags(1 | Setup.HAS_PHYSICS_BSP).radius(0.3f).build());
    icon(folio, SampleIds.DOOR, leaf);
  }

  private static Cue ethereal(int direction, boolean on) {
    return new Cue(0.15, new Hook(Hook.Type.ETHEREAL, direction, new Effect.Toggle(on)));
  }

  private static void chest(Folio folio) {
    Shape box =
        new Shape()
            .box(Paint.PLANKS, -0.55, -0.33, 0, 0.55, 0.33, 0.5)
            .box(Paint.DARKNESS, -0.5, -0.28, 0.5, 0.5, 0.28, 0.505)
            .box(Paint.GOLD, -0.06, 0.33, 0.34, 0.06, 0.35, 0.48);
    Shape lid = new Shape().box(Paint.PLANKS, -0.56, 0, 0, 0.56, 0.67, 0.16);
    for (double x : new double[] {-0.4, 0.32}) {
      box.box(Paint.IRON, x, -0.34, 0, x + 0.08, 0.34, 0.495);
      lid.box(Paint.IRON, x, -0.01, 0.005, x + 0.08, 0.68, 0.17);
    }
    Vec3 hinge = v(0, -0.33, 0.5);
    folio.add(
        SampleIds.CHEST,
        hinged(
                folio,
                SampleIds.CHEST,
                SampleIds.CHEST_MOTIONS,
                box,
                lid,
                hinge,
                Posture.REST.bend(1, 100))
            .cylinders(List.of(new Setup.Cylinder(Vec3.ZERO, 0.5f, 0.7f)))
            .build());
    icon(folio, SampleIds.CHEST, new Shape().add(box).add(lid, place(0, hinge.y(), hinge.z(), 0)));
  }

  /** As in retail, Off is closed and On is open, and one animation played both ways joins them. */
  private static SetupCodec.Builder hinged(
      Folio folio,
      int id,
      int motions,
      Shape fixed,
      Shape moving,
      Vec3 hinge,
      Posture open,
      Cue... cues) {
    Skeleton skeleton =
        new Skeleton(
            List.of(
                new Skeleton.Bone(-1, Vec3.ZERO, List.of(Vec3.ZERO)),
                new Skeleton.Bone(0, hinge, List.of())));
    Repertoire table = new Repertoire(folio, skeleton::frames);
    Stream<Cue> sounds =
        Stream.of(sound(Hook.FORWARD, SoundType.OPEN), sound(Hook.BACKWARD, SoundType.CLOSE));
    var swing =
        table.once(
            SWING_FRAMES,
            Posture.through(Posture.REST, open),
            Stream.concat(sounds, Stream.of(cues)).toArray(Cue[]::new));
    table.stance(MotionCommand.NON_COMBAT, MotionCommand.OFF, swing.still(0));
    table.cycle(MotionCommand.NON_COMBAT, MotionCommand.ON, 0, swing.still(SWING_FRAMES - 1));
    table.link(MotionCommand.NON_COMBAT, MotionCommand.OFF, MotionCommand.ON, swing.forward());
    table.link(MotionCommand.NON_COMBAT, MotionCommand.ON, MotionCommand.OFF, swing.backward());
    table.write(motions);
    return skeleton.setup(
        id, List.of(folio.mesh(fixed), folio.mesh(moving)), List.of(fixed, moving), Posture.REST);
  }

  private static Cue sound(int direction, int sound) {
    return new Cue(0.1, new Hook(Hook.Type.TABLE_SOUND, direction, new Effect.TableSound(sound)));
  }

  /** An animation in which each part turns about the y or the z axis, a whole number of times. */
  private static int spin(
      Folio folio, int id, int frames, Vec3 centre, Vec3 axis, List<Hook> hooks, int... turns) {
    List<Pose> poses =
        IntStream.range(0, frames)
            .mapToObj(
                frame ->
                    new Pose(
                        IntStream.of(turns)
                            .mapToObj(
                                turn ->
                                    new Frame(
                                        centre, Quat.about(axis, TAU * turn * frame / frames)))
                            .toList(),
                        frame == 0 ? hooks : List.of()))
            .toList();
    return folio.add(
        id,
        new Animation(id, hooks.isEmpty() ? 0 : Animation.HAS_HOOKS, turns.length, null, poses));
  }

  private static void portal(Folio folio) {
    Vec3 centre = v(0, 0, 1.5);
    Shape wide = new Shape().card(Paint.SWIRL, Vec3.ZERO, v(1.5, 0, 0), v(0, 0, 1.5));
    Shape narrow = new Shape().card(Paint.SWIRL, v(0, 0.08, 0), v(1, 0, 0), v(0, 0, 1));
    Frame raised = place(0, 0, centre.z(), 0);
    folio.add(
        SampleIds.PORTAL,
        Folio.setup(
                SampleIds.PORTAL,
                List.of(folio.mesh(wide), folio.mesh(narrow)),
                List.of(raised, raised),
                new Shape().add(wide, raised))
            .cylinders(List.of(new Setup.Cylinder(Vec3.ZERO, 0.7f, 3)))
            .radius(0.7f)
            .lights(Furniture.light(centre, Paint.SWIRL.colour, 7))
            .defaultAnimation(
                spin(folio, folio.next(0x03), 120, centre, Space.NORTH, List.of(), 1, 2))
            .defaultScript(Effects.PORTAL_MOTES)
            .build());
    folio.icon(SampleIds.icon(SampleIds.PORTAL), Icons.emblem(Paint.SWIRL.colour, 7));
  }

  private static void lifestone(Folio folio) {
    Shape base = new Shape().lathe(Paint.ROCK, 7, 1, 0.9, -0.2, 0.75, 0.3, 0.4, 0.55, 0, 0.55);
    Shape stone = new Shape().lathe(Paint.CRYSTAL, 6, 1, 0, 0.7, 0.45, 1.4, 0.38, 2, 0, 2.8);
    Shape whole = new Shape().add(base).add(stone);
    folio.add(
        SampleIds.LIFESTONE,
        Folio.setup(
                SampleIds.LIFESTONE,
                List.of(folio.mesh(base), folio.mesh(stone)),
                List.of(Frame.IDENTITY, Frame.IDENTITY),
                whole)
            .cylinders(List.of(new Setup.Cylinder(Vec3.ZERO, 0.8f, 2.8f)))
            .lights(Furniture.light(v(0, 0, 1.8), Paint.CRYSTAL.colour, 7))
            .defaultAnimation(
                spin(folio, folio.next(0x03), 180, Vec3.ZERO, Space.UP, List.of(), 0, 1))
            .defaultScript(Effects.LIFESTONE_MOTES)
            .build());
    icon(folio, SampleIds.LIFESTONE, whole);
  }

  /** Two tubes around the y axis, closed at both ends and seen from near the origin. */
  private static void tunnel(Folio folio) {
    Frame lying = new Frame(Vec3.ZERO, turn(-90, 0, 0));
    Shape wall =
        new Shape()
            .add(
                new Shape()
                    .lathe(Paint.TUNNEL, 16, 1, 0, -14, 5, -8, 5, 10, 3.5, 30, 1.4, 55, 0, 80)
                    .inverted()
                    .tiled(2, 3),
                lying);
    Shape streaks =
        new Shape()
            .add(
                new Shape()
                    .lathe(Paint.TUNNEL_STREAKS, 16, 1, 4, -8, 4, 10, 2.6, 30, 0.4, 58)
                    .inverted()
                    .tiled(2, 2),
                lying);
    List<Hook> flow =
        IntStream.range(0, 2)
            .mapToObj(
                part ->
                    new Hook(
                        Hook.Type.PART_TEXTURE_VELOCITY,
                        Hook.EITHER_WAY,
                        new Effect.PartTextureVelocity(part, 0, -0.6f - 0.7f * part)))
            .toList();
    spin(folio, SampleIds.TUNNEL_ANIMATION, 120, Vec3.ZERO, Space.NORTH, flow, 1, -1);
    folio.add(
        SampleIds.TUNNEL,
        Folio.setup(
                SampleIds.TUNNEL,
                List.of(folio.mesh(wall), folio.mesh(streaks)),
                List.of(Frame.IDENTITY, Frame.IDENTITY),
                wall)
            .build());
  }
}
