package acrecall.stage.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import acrecall.content.Content;
import acrecall.content.records.sound.SoundTable;
import acrecall.content.records.world.Region;
import acrecall.content.records.world.RegionCodec;
import acrecall.protocol.objects.PlaySound;
import acrecall.protocol.objects.SoundType;
import acrecall.protocol.space.Position;
import acrecall.sample.ids.SampleIds;
import acrecall.sample.places.SampleLocations;
import acrecall.sample.props.SampleSounds;
import acrecall.stage.SampleContent;
import acrecall.stage.WorldStageFixture;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The expected values are retail's rules, as dereth and OpenAC both give them. */
class AmbientSoundsTest {
  private static final int FIELDS = 0;
  private static final int SEA = 2;

  /**
   * What is heard in 20 s, where one kind of terrain has one sound and the rest have no ambience.
   */
  private static List<OneShotSound> heard(Position place, int terrain, Region.AmbientSound sound) {
    Region region = new SampleContent().content().record(Region.ID, Region.class);
    Content content =
        new SampleContent()
            .with(
                Region.ID,
                RegionCodec.builder(region)
                    .ambiences(
                        List.of(new Region.Ambience(SampleSounds.AMBIENT_TABLE, List.of(sound))))
                    .sceneTypes(
                        region.sceneTypes().stream()
                            .map(
                                type ->
                                    new Region.SceneType(
                                        type.ambience() == terrain ? 0 : -1, type.scenes()))
                            .toList())
                    .build())
            .content();
    return new WorldStageFixture(content, place)
        .pass(590).sounds().stream().filter(OneShotSound::ambient).toList();
  }

  private static Region.AmbientSound constant(float volume, float seconds) {
    return new Region.AmbientSound(SampleSounds.WIND, volume, 0, seconds, 99);
  }

  @Test
  void aConstantSoundStartsAgainAtItsShortestInterval() {
    assertThat(heard(SampleLocations.START, FIELDS, constant(0.5f, 7)))
        .hasSize(3)
        .allMatch(sound -> sound.cell() == 0);
    assertThat(heard(SampleLocations.START, FIELDS, constant(0.5f, 0))).hasSize(20);
  }

  @Test
  void terrainWithNoAmbienceTakesNoShare() {
    assertThat(heard(SampleLocations.SHORE, SEA, constant(0.5f, 7)).getFirst().volume())
        .isCloseTo(0.5f, within(1e-4f));
  }

  @Test
  void aFaintConstantSoundAndADungeonAreSilent() {
    assertThat(heard(SampleLocations.START, FIELDS, constant(0.029f, 7))).isEmpty();
    assertThat(heard(SampleLocations.DUNGEON_ENTRANCE, FIELDS, constant(1, 7))).isEmpty();
  }

  @Test
  void anOccasionalSoundComesFromEverySideThatHasItsTerrain() {
    var at = SampleLocations.START.origin();

    assertThat(
            heard(
                SampleLocations.START,
                FIELDS,
                new Region.AmbientSound(SampleSounds.BIRD, 0.4f, 1, 1, 1)))
        .hasSize(20)
        .allMatch(sound -> sound.volume() == 0.4f)
        .allMatch(sound -> at.distance(sound.x(), sound.y(), at.z()) > 3.9f)
        .extracting(sound -> (sound.x() > at.x() ? 1 : 0) + (sound.y() > at.y() ? 2 : 0))
        .contains(0, 1, 2, 3);
  }

  @Test
  void theServersVolumeReplacesTheTables() {
    int table = SampleIds.HUMAN_SOUNDS;
    var row = new SoundTable.Choice(0x0A000001, 0, 1, 0.5f);
    Content content =
        new SampleContent()
            .with(
                table,
                new SoundTable(
                    table,
                    0,
                    List.of(),
                    List.of(new SoundTable.Slot(SoundType.WOUND1, List.of(row), 0))))
            .content();
    var stage = new WorldStageFixture(content, SampleLocations.START).pass(1);
    stage.sounds().clear();

    stage.receive(new PlaySound(WorldStageFixture.PLAYER, SoundType.WOUND1, 0.8f));

    assertThat(stage.sounds()).extracting(OneShotSound::volume).containsExactly(0.8f);
  }
}
