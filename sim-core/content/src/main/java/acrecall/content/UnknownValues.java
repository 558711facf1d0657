package acrecall.content;

import acrecall.codec.Hex;
import acrecall.content.records.look.Surface;
import acrecall.content.records.model.GfxObj;
import acrecall.content.records.model.GfxObjDegradeInfo;
import acrecall.content.records.model.Polygon;
import acrecall.content.records.model.Setup;
import acrecall.content.records.motion.MotionTable;
import acrecall.content.records.motion.ParticleEmitter;
import acrecall.content.records.world.EnvCell;
import acrecall.content.records.world.Region;
import acrecall.content.texture.Material;
import java.util.List;
import java.util.stream.Stream;

/** Finds the flags and modes of a record that retail's client does not know, and ours ignores. */
public final class UnknownValues {
  /** With those that only retail's older renderers read. */
  private static final int SURFACE_MODES = 0xD0030377;

  private static final int BILLBOARD_MODES = 5;
  private static final int PARTICLE_TYPES = 12;

  private UnknownValues() {}

  /** Takes a record or a {@link Material}, and gives a phrase for each such value. */
  public static List<String> in(Object record) {
    Stream<String> found =
        switch (record) {
          case Surface surface -> bits("surface mode", surface.mode(), SURFACE_MODES);
          case Material material -> bits("surface mode", material.mode(), SURFACE_MODES);
          case Setup setup -> bits("setup flag", setup.flags(), 0xF);
          case GfxObj mesh ->
              Stream.concat(
                  bits("mesh flag", mesh.flags(), 0xB),
                  Stream.ofNullable(mesh.polygons())
                      .flatMap(List::stream)
                      .flatMap(
                          face ->
                              number("polygon side mode", face.sides(), 0, Polygon.TWO_SURFACES)));
          case EnvCell cell -> bits("cell flag", cell.flags(), 0xB);
          case GfxObjDegradeInfo detail ->
              detail.levels().stream()
                  .flatMap(level -> number("billboard mode", level.mode(), 1, BILLBOARD_MODES));
          case ParticleEmitter emitter ->
              Stream.concat(
                  bits("emitter type", emitter.emitterType(), 3),
                  number("particle type", emitter.particleType(), 0, PARTICLE_TYPES));
          case MotionTable table ->
              table.cycles().entries().stream()
                  .flatMap(cycle -> bits("motion flag", cycle.value().behaviour(), 3));
          case Region region ->
              Stream.ofNullable(region.sky())
                  .flatMap(sky -> sky.days().stream())
                  .flatMap(day -> day.bodies().stream())
                  .flatMap(body -> bits("sky flag", body.properties(), 0xF));
          default -> Stream.empty();
        };
    return found.distinct().toList();
  }

  private static Stream<String> bits(String what, int value, int known) {
    return (value & ~known) == 0 ? Stream.empty() : unknown(what, Hex.of(value & ~known));
  }

  private static Stream<String> number(String what, int value, int least, int most) {
    return value >= least && value <= most ? Stream.empty() : unknown(what, String.valueOf(value));
  }

  private static Stream<String> unknown(String what, String value) {
    return Stream.of("the unknown " + what + " " + value + " is ignored");
  }
}
