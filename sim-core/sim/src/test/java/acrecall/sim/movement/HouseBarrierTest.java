package acrecall.sim.movement;

import static acrecall.sim.Scene.PLAYER;
import static org.assertj.core.api.Assertions.assertThat;

import acrecall.codec.Pairs;
import acrecall.content.Content;
import acrecall.content.place.Landblock;
import acrecall.content.terrain.CellIds;
import acrecall.protocol.housing.HouseRestrictions;
import acrecall.protocol.objects.Appearance;
import acrecall.protocol.objects.ObjectDescription;
import acrecall.protocol.objects.ObjectFlag;
import acrecall.protocol.objects.PhysicsState;
import acrecall.protocol.objects.PlayEffect;
import acrecall.protocol.objects.WeenieDescriptionCodec;
import acrecall.protocol.options.OptionId;
import acrecall.protocol.space.Position;
import acrecall.sample.ids.SampleIds;
import acrecall.sample.places.SampleLocations;
import acrecall.sim.Scene;
import acrecall.sim.event.CharacterCommand;
import java.lang.reflect.Proxy;
import java.util.List;
import org.junit.jupiter.api.Test;

class HouseBarrierTest {
  private static final int HOUSE = 0x77F7F0A0;
  private static final int BLUE_BARRIER = 0x98;
  private static final Position START = SampleLocations.green(30, 1, 90);
  private static final Position INSIDE = SampleLocations.green(60, 1, 90);

  /** A house of another player's guards the cell down the road. */
  private static Scene before(int flags) {
    Content sample = Scene.sampleWorld();
    Landblock real = sample.landblock(CellIds.landblock(INSIDE.cell()));
    Landblock guarded =
        new Landblock(
            real.terrain(),
            real.objects(),
            real.scenery(),
            real.buildings(),
            real.cellCount(),
            new Pairs<>(1, List.of(new Pairs.Pair<>(INSIDE.cell(), HOUSE))));
    Content content =
        (Content)
            Proxy.newProxyInstance(
                Content.class.getClassLoader(),
                new Class<?>[] {Content.class},
                (_, method, args) ->
                    method.getName().equals("landblock")
                            && CellIds.landblock((int) args[0]) == CellIds.landblock(INSIDE.cell())
                        ? guarded
                        : method.invoke(sample, args));
    return Scene.in(content, START)
        .receive(
            new ObjectDescription.CreateObject(
                HOUSE,
                Appearance.PLAIN,
                Scene.physics(SampleLocations.green(60, 8, 0), SampleIds.APPLE, 0)
                    .state(PhysicsState.ETHEREAL)
                    .build(),
                WeenieDescriptionCodec.builder()
                    .name("Cottage")
                    .icon(0x06000000)
                    .objectFlags(ObjectFlag.STUCK)
                    .effect(BLUE_BARRIER)
                    .houseOwner(Scene.OTHER_PLAYER)
                    .restrictions(
                        new HouseRestrictions(0x10000002, flags, 0, new Pairs<>(1, List.of())))
                    .build()));
  }

  @Test
  void anOpenHouseAdmitsAnyone() {
    Scene scene = before(1);
    assertThat(scene.walkTo(INSIDE)).isTrue();
    assertThat(scene.outputs.effects()).isEmpty();
  }

  @Test
  void aClosedHouseStopsAStrangerWithItsEffectUnlessThatIsSwitchedOff() {
    Scene scene = before(0);
    assertThat(scene.walkTo(INSIDE)).isFalse();
    assertThat(scene.outputs.effects()).containsOnly(new PlayEffect(PLAYER, BLUE_BARRIER, 1));

    scene
        .command(new CharacterCommand.SetOption(OptionId.DISABLE_HOUSE_RESTRICTION_EFFECTS, true))
        .outputs
        .clear();
    assertThat(scene.walkTo(INSIDE)).isFalse();
    assertThat(scene.outputs.effects()).isEmpty();
  }
}
