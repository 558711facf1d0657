package acrecall.sample.props;

import static acrecall.sample.modelling.Noise.fraction;
import static java.lang.StrictMath.TAU;
import static java.lang.StrictMath.sin;

import acrecall.content.records.sound.SoundTable;
import acrecall.protocol.objects.SoundType;
import acrecall.sample.ids.SampleIds;
import acrecall.sample.modelling.RecordSink;
import acrecall.sample.modelling.Waveform;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Generates the wave records and sound tables. */
public final class SampleSounds {
  public static final int AMBIENT_TABLE = 0x2000E000;
  public static final int WIND = SoundType.AMBIENT1;
  public static final int BIRD = SoundType.AMBIENT2;
  public static final int CRICKET = SoundType.AMBIENT3;
  public static final int SURF = SoundType.AMBIENT4;

  private final RecordSink sink;
  private final List<SoundTable.Slot> slots = new ArrayList<>();

  private SampleSounds(RecordSink sink) {
    this.sink = sink;
  }

  public static void write(RecordSink sink) {
    new SampleSounds(sink)
        .with(
            new Waveform(
                4,
                t ->
                    (0.35 * Waveform.hiss(t, 420, 4) + 0.08 * Waveform.hiss(t, 1700, 5))
                        * fadingEnds(t, 4)),
            WIND)
        .with(
            new Waveform(
                0.7,
                t ->
                    0.4
                        * sin(TAU * (2500 * t + 60 * fraction(t * 7) * fraction(t * 7)))
                        * Waveform.swell(fraction(t * 7))
                        * Waveform.swell(t / 0.7)),
            BIRD)
        .with(
            new Waveform(
                0.6,
                t ->
                    0.25
                        * sin(TAU * 4100 * t)
                        * Waveform.swell(fraction(t * 24))
                        * Waveform.swell(fraction(t / 0.3))),
            CRICKET)
        .with(
            new Waveform(
                5,
                t ->
                    (0.4 * Waveform.hiss(t, 700, 6) + 0.25 * Waveform.hiss(t, 3800, 7))
                        * (0.2 + 0.8 * Waveform.swell(t / 5))
                        * fadingEnds(t, 5)),
            SURF)
        .writeAs(AMBIENT_TABLE);
    creature(sink, 190)
        .with(Waveform.cry(0.15, 700, 240, 0.6), SoundType.BOW_RELEASE)
        .with(
            Waveform.knock(0.15, 1500),
            SoundType.PICK_UP_ITEM,
            SoundType.DROP_ITEM,
            SoundType.RECEIVE_ITEM)
        .with(Waveform.chime(0.25, 2100, 3100), SoundType.WIELD_OBJECT, SoundType.UNWIELD_OBJECT)
        .with(Waveform.cry(0.3, 140, 320, 0), SoundType.DRINK1, SoundType.EAT1)
        .with(
            Waveform.chime(1.2, 523, 659, 784, 1047), SoundType.RAISE_TRAIT, SoundType.LIFESTONE_ON)
        .with(Waveform.chime(0.8, 784, 622, 523), SoundType.SPELL_EXPIRE, SoundType.RESIST_SPELL)
        .writeAs(SampleIds.HUMAN_SOUNDS);
    creature(sink, 95).writeAs(SampleIds.BEAST_SOUNDS);
    magic(sink)
        .with(Waveform.cry(0.6, 210, 330, 1.4), SoundType.OPEN)
        .with(
            Waveform.knock(0.35, 260),
            SoundType.CLOSE,
            SoundType.COLLISION,
            SoundType.OPEN_FAIL_DUE_TO_LOCK)
        .writeAs(SampleIds.THING_SOUNDS);
    new SampleSounds(sink)
        .with(Waveform.cry(1.6, 90, 700, 0.4), SoundType.UI_ENTER_PORTAL)
        .with(Waveform.cry(1.2, 700, 90, 0.4), SoundType.UI_EXIT_PORTAL)
        .with(
            Waveform.cry(0.2, 180, 150, 1),
            SoundType.UI_GENERAL_ERROR,
            SoundType.UI_ICON_INVALID_DROP)
        .with(
            Waveform.chime(0.4, 880, 1175),
            SoundType.UI_GENERAL_QUERY,
            SoundType.UI_TRANSIENT_MESSAGE)
        .with(
            Waveform.knock(0.05, 2400),
            SoundType.UI_BUTTON_PRESS,
            SoundType.UI_ICON_PICK_UP,
            SoundType.UI_ICON_SUCCESSFUL_DROP,
            SoundType.UI_NEW_TARGET_SELECTED)
        .with(
            Waveform.cry(1.2, 130, 60, 2),
            SoundType.UI_ROAR,
            SoundType.UI_DARK_LAUGH,
            SoundType.UI_DARK_SPEECH,
            SoundType.UI_CHANT1,
            SoundType.UI_CHANT2)
        .with(Waveform.chime(1.5, 196), SoundType.UI_BELL, SoundType.UI_DRUMS)
        .with(
            Waveform.rush(1.4, 900),
            SoundType.UI_DARK_WHISPERS1,
            SoundType.UI_DARK_WHISPERS2,
            SoundType.UI_DARK_WIND,
            SoundType.UI_GHOST_SPEAK,
            SoundType.UI_BREATHING)
        .with(
            Waveform.cry(1.3, 330, 520, 0.3),
            SoundType.UI_HOWL,
            SoundType.UI_LOST_SOULS,
            SoundType.UI_SQUEAL)
        .with(
            Waveform.knock(2.5, 110),
            IntStream.rangeClosed(SoundType.UI_THUNDER1, SoundType.UI_THUNDER6).toArray())
        .writeAs(SampleIds.INTERFACE_SOUNDS);
  }

  /** A constant sound starts again a second before it ends, and the two are cross-faded. */
  private static double fadingEnds(double t, double seconds) {
    return StrictMath.sqrt(Math.clamp(Math.min(t, seconds - t), 0, 1));
  }

  private static SampleSounds magic(RecordSink sink) {
    return new SampleSounds(sink)
        .with(
            Waveform.chime(0.9, 659, 880, 1319),
            SoundType.HEALTH_UP,
            SoundType.ATTRIB_UP,
            SoundType.SHIELD_UP,
            SoundType.CREATE)
        .with(
            Waveform.cry(0.5, 420, 130, 0.8),
            SoundType.HEALTH_DOWN,
            SoundType.FIZZLE,
            SoundType.DESTROY)
        .with(Waveform.rush(0.5, 1100), SoundType.LAUNCH)
        .with(Waveform.knock(0.9, 330), SoundType.EXPLODE);
  }

  private static SampleSounds creature(RecordSink sink, double hertz) {
    return magic(sink)
        .with(Waveform.knock(0.11, 3 * hertz), SoundType.FOOTSTEP1)
        .with(Waveform.knock(0.11, 2.5 * hertz), SoundType.FOOTSTEP2)
        .with(Waveform.rush(0.22, 2600), SoundType.SWOOSH1)
        .with(Waveform.knock(0.2, 400), SoundType.HIT_FLESH1)
        .with(Waveform.cry(0.25, hertz, 1.2 * hertz, 1), SoundType.ATTACK1, SoundType.SPEAK1)
        .with(Waveform.cry(0.3, 1.5 * hertz, hertz, 1), SoundType.WOUND1)
        .with(Waveform.cry(0.9, 1.6 * hertz, 0.5 * hertz, 1), SoundType.DEATH1);
  }

  private SampleSounds with(Waveform tone, int... sounds) {
    var choices = List.of(new SoundTable.Choice(sink.addNew(0x0A, tone::wave), 0.5f, 1, 1));
    IntStream.of(sounds).forEach(sound -> slots.add(new SoundTable.Slot(sound, choices, 0)));
    return this;
  }

  private void writeAs(int id) {
    sink.add(id, new SoundTable(id, 0, List.of(new SoundTable.Choice(0, 0, 0, 0)), slots));
  }
}
