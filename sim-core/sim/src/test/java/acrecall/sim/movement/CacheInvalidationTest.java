package acrecall.sim.movement;

import static acrecall.sample.places.SampleLocations.*;
import static acrecall.sim.Scene.*;
import static org.assertj.core.api.Assertions.assertThat;

import acrecall.protocol.objects.DeleteObject;
import acrecall.protocol.space.Position;
import acrecall.sim.Scene;
import acrecall.sim.math.CellTransform;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Between ticks the core caches the awake objects, the broadphase grid and free space. None of that
 * is state, so a core that drops it all at every tick must behave the same.
 */
class CacheInvalidationTest {
  private static final int CREATURES = 40;
  private static final int TICKS = 900;

  @ParameterizedTest
  @CsvSource({"1, FULL", "2, FULL", "3, NEARBY"})
  void aCoreThatIsRestoredAtEveryTickMovesManyObjectsAsOneThatNeverStopped(
      int seed, SimulationProfile profile) {
    Scene steady = Scene.inSampleWorld(START, profile);
    Scene forgetful = Scene.inSampleWorld(START, profile);
    int distant = 0;
    SplittableRandom seeds = new SplittableRandom(seed);
    double metres = 0;
    for (int tick = 0; tick < TICKS; tick++) {
      long happening = seeds.nextLong();
      for (Scene scene : List.of(steady, forgetful)) {
        scene.audits = false;
        disturb(scene, new SplittableRandom(happening));
      }
      forgetful.sim.restore(forgetful.sim.snapshot());
      assertThat(forgetful.tick().sim.digest())
          .as("tick %d", tick)
          .isEqualTo(steady.tick().sim.digest());
      distant += steady.world().distant().count();
      for (int id = BOAR; id < BOAR + CREATURES; id++) {
        Body body = steady.world().positions().of(id);
        metres += body == null ? 0 : body.spotAt(0, new CellTransform()).distance(body.spot());
      }
    }
    assertThat(metres).as("a crowd that stands still proves nothing").isGreaterThan(300);
    assertThat(distant > TICKS).isEqualTo(profile == SimulationProfile.NEARBY);
  }

  private static void disturb(Scene scene, SplittableRandom random) {
    int id = BOAR + random.nextInt(CREATURES);
    int choice = random.nextInt(100);
    if (choice < 2) {
      // Far enough for some of the creatures to be out of range, and running brings them back.
      scene.teleport(PLAYER, choice == 0 ? START : green(1, -95, 0));
    } else if (choice < 6) {
      scene.hold(1, 0, random.nextInt(-1, 2));
    } else if (scene.world().objects().find(id) == null) {
      scene.withCreature(id, somewhere(random));
    } else if (choice < 10) {
      scene.receive(new DeleteObject(id, 0));
    } else if (choice < 20) {
      scene.teleport(id, somewhere(random));
    } else if (choice < 30) {
      scene.place(id, somewhere(random));
    } else if (choice < 60) {
      scene.order(id, MoveToTest.goTo(somewhere(random)));
    } else if (choice < 90) {
      scene.place(id, scene.world().whereIs(id).toPosition());
    }
  }

  /** Among the houses and across cell borders, and half the time where they must collide. */
  private static Position somewhere(SplittableRandom random) {
    double range = random.nextBoolean() ? 5 : 40;
    return green(random.nextDouble(-range, range), random.nextDouble(-range, range), 0);
  }
}
