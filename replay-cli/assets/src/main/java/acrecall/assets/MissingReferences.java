package acrecall.assets;

import acrecall.codec.Hex;
import acrecall.content.container.DatKind;
import acrecall.content.place.Cell;
import acrecall.content.records.Dats;
import acrecall.content.records.RecordType;
import acrecall.content.records.common.DatRecord;
import acrecall.content.records.look.RenderSurface;
import acrecall.content.records.look.Surface;
import acrecall.content.records.look.SurfaceTexture;
import acrecall.content.records.model.GfxObj;
import acrecall.content.records.model.GfxObjDegradeInfo;
import acrecall.content.records.model.Setup;
import acrecall.content.records.motion.MotionTable;
import acrecall.content.records.motion.ParticleEmitter;
import acrecall.content.records.sound.SoundTable;
import acrecall.content.records.world.EnvCell;
import acrecall.content.records.world.LandBlockInfo;
import acrecall.content.records.world.Scene;
import acrecall.content.records.world.StaticPlacement;
import acrecall.content.shape.CellGeometry;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the records that another needs in order to be drawn or heard, and that no file has. */
final class MissingReferences {
  private MissingReferences() {}

  /** A phrase for each. */
  static List<String> of(DatRecord record, Dats dats) {
    if (record instanceof SurfaceTexture texture) {
      // Its sharper picture is in the optional high-resolution file.
      return texture.levels().stream().anyMatch(id -> exists(id, dats))
          ? List.of()
          : List.of("none of its pictures is in the files");
    }
    return needs(record)
        .distinct()
        .filter(id -> id != 0 && !exists(id, dats))
        .map(
            id ->
                "it needs the "
                    + RecordType.labelOf(DatKind.PORTAL, id)
                    + " "
                    + Hex.of(id)
                    + ", which is not in the files")
        .toList();
  }

  private static Stream<Integer> needs(DatRecord record) {
    return switch (record) {
      case Surface surface -> Stream.ofNullable(surface.texture());
      case RenderSurface picture -> Stream.ofNullable(picture.palette());
      case GfxObj mesh ->
          Stream.concat(mesh.surfaces().stream(), Stream.ofNullable(mesh.degrade()));
      case GfxObjDegradeInfo detail ->
          detail.levels().stream().map(GfxObjDegradeInfo.Level::gfxObj);
      case Setup setup ->
          Stream.concat(
              setup.parts().stream(),
              Stream.of(
                  setup.defaultAnimation(),
                  setup.defaultScript(),
                  setup.defaultMotionTable(),
                  setup.defaultSoundTable(),
                  setup.defaultScriptTable()));
      case ParticleEmitter emitter -> Stream.of(emitter.hardwareGfxObj());
      case Scene scene -> scene.items().stream().map(Scene.Item::model);
      case SoundTable table ->
          table.sounds().stream()
              .flatMap(slot -> slot.choices().stream())
              .map(SoundTable.Choice::wave);
      case MotionTable table ->
          table.cycles().entries().stream()
              .flatMap(cycle -> cycle.value().clips().stream())
              .map(MotionTable.Clip::animation);
      case LandBlockInfo info ->
          Stream.concat(
              info.objects().stream().map(StaticPlacement::model),
              info.buildings().stream().map(LandBlockInfo.Building::model));
      case EnvCell stored -> needs(stored, Cell.of(stored));
      default -> Stream.empty();
    };
  }

  private static Stream<Integer> needs(EnvCell stored, Cell cell) {
    return Stream.concat(
        IntStream.concat(
                IntStream.of(CellGeometry.environment(cell.room())), cell.surfaces().stream())
            .boxed(),
        Objects.requireNonNullElse(stored.objects(), List.<StaticPlacement>of()).stream()
            .map(StaticPlacement::model));
  }

  private static boolean exists(int id, Dats dats) {
    return dats.files().stream()
        .anyMatch(file -> file.kind() != DatKind.CELL && file.entry(id) != null);
  }
}
