package acrecall.sample.scale;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.content.Content;
import acrecall.content.appearance.ModelAppearance;
import acrecall.content.container.DatKind;
import acrecall.content.pack.ParallelBatches;
import acrecall.content.records.Dats;
import acrecall.content.records.RecordType;
import acrecall.content.records.model.Setup;
import acrecall.content.records.motion.HookEffect;
import acrecall.content.records.motion.ParticleEmitter;
import acrecall.content.records.motion.PhysicsScript;
import acrecall.content.records.rules.SpellTable;
import acrecall.content.records.world.EnvCell;
import acrecall.content.terrain.CellIds;
import acrecall.content.texture.Material;
import acrecall.sample.SampleWorld;
import acrecall.sample.creatures.HumanModels;
import acrecall.sample.ids.SampleIds;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** At a fiftieth of retail's size, or with {@code -Drecall.large=true} at the whole. */
class PaddedWorldTest {
  private static final RetailScale SCALE =
      Boolean.getBoolean("recall.large")
          ? RetailScale.FULL
          : new RetailScale(RetailScale.MAX_DIVISOR);

  @TempDir static Path folder;
  private static Dats dats;
  private static Content content;

  @BeforeAll
  static void generate() throws IOException {
    PaddedWorld.write(SampleWorld.cached(), folder, SCALE, _ -> {});
    dats = Dats.open(folder);
    content = Content.direct(dats);
  }

  @AfterAll
  static void close() {
    content.close();
  }

  private static int[] ids(RecordType type) {
    return IntStream.of(ParallelBatches.ids(dats.file(type.home()), _ -> {}))
        .filter(type::has)
        .toArray();
  }

  /** At a fraction, the sample world alone has more than the share of some types. */
  @Test
  void everyTypeHasItsCount() {
    for (RecordType type : RecordType.values()) {
      boolean exact =
          SCALE.count(type) > 0 && (SCALE.divisor() == 1 || type.home() == DatKind.CELL);
      assertThat(ids(type).length)
          .as(type.label())
          .isBetween(SCALE.count(type), exact ? SCALE.count(type) : Integer.MAX_VALUE);
    }
    assertThat(content.record(SpellTable.ID, SpellTable.class).spells().size())
        .isEqualTo(SCALE.spells());
    assertThat(ParallelBatches.ids(dats.file(DatKind.HIGHRES), _ -> {}).length + 1)
        .isGreaterThanOrEqualTo(SCALE.count(DatKind.HIGHRES));
  }

  @Test
  void itsScaleIsReadBackAndThePlainWorldHasNone() {
    assertThat(RetailScale.of(dats)).isEqualTo(SCALE);
    try (Dats plain = Dats.open(SampleWorld.cached())) {
      assertThat(RetailScale.of(plain)).isNull();
    }
  }

  @Test
  void recordsDifferInMoreThanTheirIds() {
    for (RecordType type :
        List.of(
            RecordType.ENV_CELL,
            RecordType.GFX_OBJ,
            RecordType.SETUP,
            RecordType.RENDER_SURFACE,
            RecordType.PALETTE,
            RecordType.ANIMATION,
            RecordType.ENVIRONMENT,
            RecordType.PARTICLE_EMITTER,
            RecordType.CLOTHING_TABLE,
            RecordType.WAVE)) {
      int afterIds = type == RecordType.ENV_CELL ? 12 : 4;
      int[] ids = ids(type);
      long distinct =
          IntStream.of(ids)
              .map(
                  id -> {
                    byte[] bytes = dats.file(type.home()).read(id).toArray();
                    return Arrays.hashCode(Arrays.copyOfRange(bytes, afterIds, bytes.length));
                  })
              .distinct()
              .count();
      assertThat(distinct).as(type.label()).isGreaterThan(ids.length * 3L / 4);
    }
  }

  @Test
  void everyCellOfTheBigDungeonIsReachedAndHasEmitters() {
    int entrance = PaddedLocations.BIG_DUNGEON.position().cell();
    List<Integer> reached = new ArrayList<>(List.of(entrance));
    int emitters = 0;
    for (int next = 0; next < reached.size(); next++) {
      EnvCell cell = dats.read(reached.get(next), EnvCell.class);
      cell.portals().stream()
          .map(portal -> CellIds.sibling(entrance, portal.otherCell()))
          .filter(id -> !reached.contains(id))
          .forEach(reached::add);
      int script = dats.read(cell.objects().getLast().model(), Setup.class).defaultScript();
      for (PhysicsScript.Step step : dats.read(script, PhysicsScript.class).steps()) {
        if (step.hook().effect() instanceof HookEffect.CreateParticles create) {
          assertThat(
                  content.mesh(dats.read(create.emitter(), ParticleEmitter.class).hardwareGfxObj()))
              .isNotNull();
          emitters++;
        }
      }
    }
    assertThat(reached).hasSize(568);
    assertThat(emitters).isGreaterThan(3 * 568);
  }

  @Test
  void aCrowdsOutfitsAllDifferAndEachDyesEveryPartBelowTheHead() {
    PaddedClothing clothing = new PaddedClothing(SCALE);
    assertThat(IntStream.range(0, 150).mapToObj(i -> clothing.outfit(SampleIds.MAN, i)))
        .doesNotHaveDuplicates();

    for (ModelAppearance.Part part :
        ModelAppearance.of(
                content, content.model(SampleIds.WOMAN), clothing.outfit(SampleIds.WOMAN, 7))
            .parts()
            .subList(0, HumanModels.HEAD)) {
      Material material = content.material(content.mesh(part.gfxObj()).surfaces().get(0));
      assertThat(part.palette()).isNotNull();
      assertThat(part.image(content, material, true).width())
          .isEqualTo(2 * part.image(content.withoutHighResolution(), material, true).width());
    }
    assertThat(content.faults()).isEmpty();
  }
}
