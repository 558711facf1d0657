package acrecall.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import acrecall.codec.ByteWriter;
import acrecall.codec.Bytes;
import acrecall.content.records.RecordSource;
import acrecall.content.records.common.DatRecord;
import acrecall.content.records.sound.Wave;
import acrecall.stage.camera.FrameCamera;
import acrecall.stage.sound.OneShotSound;
import acrecall.testkit.LimitCheck;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/**
 * Listens through OpenAL's loopback device. Its samples vary with the processor, so only their
 * loudness is judged.
 */
class AudioMixerTest {
  private static final int TONE = 0x0A000001;
  private static final int DAMAGED = 0x0A000002;
  private static final float FAINT = 1e-4f;
  private static final int CELL = 0x7F7F0001;

  private final AudioDevice device = AudioDevice.loopback();
  private final List<String> faults = new ArrayList<>();
  private final FrameCamera listener = new FrameCamera();
  private final AudioMixer mixer =
      new AudioMixer(
          device,
          new RecordSource() {
            @Override
            public <T extends DatRecord> T record(int id, Class<T> layout) {
              ByteWriter tone = new ByteWriter();
              IntStream.range(0, 11025)
                  .forEach(i -> tone.i16((int) (12_000 * Math.sin(i * Math.TAU * 441 / 11025))));
              return layout.cast(
                  new Wave(
                      id,
                      Bytes.ofHex(
                          (id == DAMAGED ? "7700" : "0100") + "0100112b000022560000020010000000"),
                      tone.toBytes()));
            }
          },
          1,
          1,
          faults::add);

  private record Heard(double left, double right) {
    double both() {
      return left + right;
    }
  }

  @BeforeEach
  void faceNorth() {
    listener.eye.cell = CELL;
    listener.aim(0, 0);
  }

  @AfterEach
  void close() {
    mixer.close();
  }

  private Heard listen() {
    device.mix(0.1);
    short[] samples = device.mix(0.2);
    double[] sums = new double[2];
    for (int i = 0; i < samples.length; i++) {
      sums[i % 2] += 2.0 * Math.abs(samples[i]) / samples.length;
    }
    return new Heard(sums[0], sums[1]);
  }

  private Heard hear(int cell, float east, float north) {
    mixer.updateListener(listener, false);
    mixer.play(new OneShotSound(TONE, 1, cell, east, north, 0, false), listener);
    return listen();
  }

  @Test
  void aSoundPansWithTheListenersHeading() {
    Heard west = hear(CELL, -4, 0);
    Heard east = hear(CELL, 4, 0);
    listener.aim(Math.PI, 0);
    mixer.updateListener(listener, true);
    Heard turned = listen();

    assertThat(west.left).isGreaterThan(4 * west.right).isGreaterThan(1000);
    assertThat(east.right).isGreaterThan(4 * east.left);
    assertThat(turned.left).isGreaterThan(4 * turned.right);
  }

  @Test
  void beyondFiveMetresItFallsWithTheSquareOfTheDistanceEvenAcrossALandblock() {
    double full = hear(CELL, 0, 5).both();

    assertThat(hear(CELL, 0, 2).both() / full).isCloseTo(1, within(0.05));
    assertThat(hear(CELL, 0, 10).both() / full).isCloseTo(0.25, within(0.02));
    listener.eye.origin.y = 182;
    assertThat(hear(CELL + 0x10000, 0, 10).both() / full).isCloseTo(0.0625, within(0.01));
  }

  @Test
  void ambienceHasItsOwnVolumeAndPortalSpaceCutsItOff() {
    mixer.setVolumes(0, 1);
    mixer.play(OneShotSound.everywhere(TONE, 1), listener);
    assertThat(listen().both()).isLessThan(5);
    mixer.play(new OneShotSound(TONE, 1, 0, 0, 0, 0, true), listener);
    assertThat(listen().both()).isGreaterThan(1000);

    mixer.updateListener(listener, false);
    assertThat(listen().both()).isLessThan(5);
  }

  /** All but one are too soft to hear: the oldest. */
  @TestFactory
  Stream<DynamicTest> limits() {
    return LimitCheck.tests(
        new LimitCheck(
            "sounds at once",
            32,
            count -> {
              IntStream.range(0, count)
                  .forEach(
                      i -> mixer.play(OneShotSound.everywhere(TONE, i == 0 ? 1 : FAINT), listener));
              return listen().both() > 1000;
            }));
  }

  @Test
  void aDamagedWaveIsNamedOnce() {
    mixer.play(OneShotSound.everywhere(DAMAGED, 1), listener);
    mixer.play(OneShotSound.everywhere(DAMAGED, 1), listener);

    assertThat(faults).singleElement().asString().contains("0x0A000002", "neither PCM nor MP3");
  }
}
