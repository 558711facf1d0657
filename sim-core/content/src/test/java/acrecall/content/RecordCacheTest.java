package acrecall.content;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.codec.Pairs;
import acrecall.content.records.look.SurfaceTexture;
import acrecall.content.records.rules.SpellTable;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordCacheTest {
  @Test
  void anEntryInUseOutlastsAnyNumberOfOthers() {
    RecordCache cache = new RecordCache(64);
    cache.keep(1, "in use");

    for (int id = 2; id < 1000; id++) {
      assertThat(cache.find(1)).as("before %d", id).isNotNull();
      cache.keep(id, "passing");
    }

    assertThat(IntStream.range(1, 1000).filter(id -> cache.find(id) != null)).hasSize(64);
  }

  @Test
  void aSetWhoseEntriesAreAllInUseStillTakesANewOne() {
    RecordCache cache = new RecordCache(8);

    for (int id = 1; id < 20; id++) {
      cache.keep(id, id);
      assertThat(cache.find(id).answer()).isEqualTo(id);
    }
  }

  @SuppressWarnings("ReferenceEquality")
  private static boolean isKept(Content content, SurfaceTexture texture) {
    return texture == content.record(texture.id(), SurfaceTexture.class);
  }

  @Test
  void aTableStaysDecodedWhileThousandsOfTexturesPass(@TempDir Path folder) {
    SmallWorld world =
        new SmallWorld()
            .put(
                SpellTable.ID,
                new SpellTable(SpellTable.ID, Pairs.empty(), new Pairs<>(1, List.of())));
    int[] textures = IntStream.range(0x05008000, 0x05008000 + 6000).toArray();
    for (int id : textures) {
      world.put(id, new SurfaceTexture(id, 0, 2, List.of()));
    }
    try (Content content = world.open(folder)) {
      SpellTable table = content.record(SpellTable.ID, SpellTable.class);

      List<SurfaceTexture> passed =
          IntStream.of(textures).mapToObj(id -> content.record(id, SurfaceTexture.class)).toList();

      assertThat(content.record(SpellTable.ID, SpellTable.class)).isNotNull().isSameAs(table);
      assertThat(passed.reversed().stream().filter(texture -> isKept(content, texture)).count())
          .as("the textures that were kept")
          .isBetween(1500L, 2048L);
    }
  }
}
