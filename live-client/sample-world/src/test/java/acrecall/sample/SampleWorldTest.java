package acrecall.sample;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import acrecall.codec.Hex;
import acrecall.codec.IgnoringSink;
import acrecall.content.Content;
import acrecall.content.container.DatFile;
import acrecall.content.container.DatKind;
import acrecall.content.container.DirectoryEntry;
import acrecall.content.place.Cell;
import acrecall.content.place.Landblock;
import acrecall.content.records.DatRecordCodecs;
import acrecall.content.records.Dats;
import acrecall.content.records.motion.Animation;
import acrecall.content.records.motion.MotionTable;
import acrecall.content.terrain.CellIds;
import acrecall.content.terrain.Terrain;
import acrecall.protocol.space.Position;
import acrecall.sample.ids.SampleIds;
import acrecall.sample.places.IslandTerrain;
import acrecall.sample.places.SampleLocations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.joml.Vector3fc;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SampleWorldTest {
  private static final float WALKABLE_NORMAL_Z = 0.66417414f;

  private static final int COMPONENT_ITEMS = 0x27000002;

  @TempDir static Path cache;
  private static Dats dats;
  private static Content content;

  @BeforeAll
  static void generate() {
    dats = Dats.open(SampleWorld.cached(cache));
    content = Content.direct(dats);
  }

  @AfterAll
  static void close() {
    content.close();
  }

  @Test
  void hasTheSameBytesOnEveryMachine() throws IOException {
    assertThat(SampleWorld.digest(dats.folder()))
        .as("after a meant change, put this in SampleWorld.DIGEST")
        .isEqualTo(SampleWorld.DIGEST);
  }

  @Test
  void aCachedWorldThatLostAFileIsMadeAgain(@TempDir Path other) throws IOException {
    Path folder = Files.createDirectory(other.resolve(dats.folder().getFileName()));
    Files.writeString(folder.resolve(DatKind.PORTAL.fileName()), "cut short");

    assertThat(SampleWorld.digest(SampleWorld.cached(other)))
        .isEqualTo(SampleWorld.digest(dats.folder()));
  }

  @Test
  void everyRecordDecodesAndEveryIdThatItNamesExists() {
    Set<String> missing = new TreeSet<>();
    for (DatFile file : dats.files()) {
      file.list(
          entry -> {
            // The ids of the map of components are weenie classes.
            if (entry.id() != DirectoryEntry.ITERATION_ID && entry.id() != COMPONENT_ITEMS) {
              DatRecordCodecs.show(
                  new DataIds(
                      id -> {
                        if (id != 0
                            && id != entry.id()
                            && Stream.of(DatKind.PORTAL, DatKind.HIGHRES, file.kind())
                                .allMatch(kind -> dats.file(kind).entry(id) == null)) {
                          missing.add(Hex.of(id) + " in " + Hex.of(entry.id()));
                        }
                      }),
                  dats.decode(file, entry));
            }
          },
          missing::add);
    }
    assertThat(missing)
        .containsExactly(
            Hex.of(SampleIds.ABSENT_MESH) + " in " + Hex.of(SampleIds.SWAP_TO_ABSENT_MESH));
  }

  @Test
  void everyNamedPlaceIsOnTheGroundOrInItsCell() {
    List<Position> places = new ArrayList<>(SampleLocations.DUNGEON_ROOMS);
    places.addAll(SampleLocations.NPCS);
    places.addAll(SampleLocations.CHESTS);
    SampleLocations.TOUR.forEach(stop -> places.add(stop.position()));
    SampleLocations.BUILDINGS.forEach(building -> places.addAll(building.wayUp()));
    SampleLocations.routes().forEach(places::addAll);
    for (Position place : places) {
      Vector3fc at = SampleLocations.stored(place).frame().origin();
      if ((place.cell() & 0xFFFF) < CellIds.FIRST_INDOORS) {
        assertThat(at.z()).isCloseTo(terrain(place).heightAt(at.x(), at.y()), within(0.001f));
      } else {
        Cell cell = content.cell(place.cell());
        Vector3fc inner = cell.frame().toInner(at);
        assertThat(content.room(cell.room()).contains(inner.x(), inner.y(), inner.z() + 0.5f))
            .as("%s", place)
            .isTrue();
      }
    }
    assertThat(content.landblock(SampleLocations.DUNGEON_ENTRANCE.cell()).cellCount())
        .isGreaterThan(100);
    assertThat(content.faults()).isEmpty();
  }

  @Test
  void theTwoSlopesLieJustEitherSideOfTheWalkableLimit() {
    assertThat(slopeAhead(SampleLocations.WALKABLE_SLOPE))
        .isBetween(WALKABLE_NORMAL_Z, WALKABLE_NORMAL_Z + 0.02f);
    assertThat(slopeAhead(SampleLocations.STEEP_SLOPE))
        .isBetween(WALKABLE_NORMAL_Z - 0.02f, WALKABLE_NORMAL_Z);
  }

  @ParameterizedTest
  @CsvSource({"0x3D,0x05,3.12", "0x3D,0x07,3.98", "0x49,0x07,3.84"})
  void aPersonsAnimationsCarryThemAtRetailsSpeeds(int stance, int motion, double metresASecond) {
    MotionTable.Clip clip =
        dats.read(SampleIds.HUMAN_MOTIONS, MotionTable.class)
            .cycles()
            .get(MotionTable.key(stance, motion))
            .clips()
            .getFirst();

    double aFrame =
        dats.read(clip.animation(), Animation.class).rootFrames().stream()
            .mapToDouble(frame -> frame.origin().y())
            .average()
            .orElseThrow();

    assertThat(aFrame * clip.framesPerSecond()).isCloseTo(metresASecond, within(0.001));
  }

  @Test
  void theWholeTownHasTwoThousandStatics() {
    int statics = 0;
    for (int block = 0; block < 9; block++) {
      Landblock near =
          content.landblock(
              CellIds.landblock(
                  IslandTerrain.TOWN_BLOCK - 1 + block / 3,
                  IslandTerrain.TOWN_BLOCK - 1 + block % 3));
      statics += near.objects().count() + near.scenery().count();
    }
    assertThat(statics).isGreaterThan(2000);
  }

  private static Terrain terrain(Position place) {
    return content.landblock(place.cell()).terrain();
  }

  private static float slopeAhead(Position place) {
    Terrain terrain = terrain(place);
    return terrain
        .plane(terrain.triangleAt(place.origin().x() + 10, place.origin().y()))
        .normal()
        .z();
  }

  private static final class DataIds extends IgnoringSink {
    private final IntConsumer found;

    DataIds(IntConsumer found) {
      this.found = found;
    }

    @Override
    public void id(IdKind kind, int id) {
      if (kind == IdKind.DATA) {
        found.accept(id);
      }
    }
  }
}
