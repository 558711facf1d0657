package acrecall.stage.effects;

import acrecall.codec.state.Derived;
import acrecall.codec.state.State;
import acrecall.codec.state.Tracked;
import acrecall.content.records.motion.Effect;
import acrecall.content.records.motion.ParticleEmitter;
import acrecall.sim.event.Event;
import acrecall.sim.space.Spot;
import acrecall.stage.camera.Lens;
import acrecall.stage.draw.Affine;
import acrecall.stage.draw.Placing;
import acrecall.stage.looks.Form;
import acrecall.stage.looks.Stance;
import acrecall.stage.looks.Studio;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A source of particles on one part of an actor, and those of them that are alive. */
@State
public final class Emitter extends Tracked {
  public static final int MAX_PARTICLES = 1024;

  private static final int BY_TIME = 1;
  private static final int BY_DISTANCE = 2;

  final ParticleEmitter kind;
  final Effect.CreateParticles mount;
  final long startTick;

  /** A row of {@link Flight} for each particle. */
  float[] rows = {};

  /** The landblock in which each was born, and its tick from the start. */
  int[] births = {};

  int size;
  int emitted;
  long lastTick;
  final Spot lastPlace = new Spot();
  boolean stopped;

  @Derived @Nullable Form form;
  @Derived float reach;
  @Derived final Affine scratch = new Affine();

  Emitter(ParticleEmitter kind, Effect.CreateParticles mount, long startTick) {
    this.kind = kind;
    this.mount = mount;
    this.startTick = startTick;
    lastTick = startTick;
  }

  void stop() {
    stopped = true;
    changed();
  }

  boolean isSpent() {
    return stopped && size == 0;
  }

  /** As in retail, a tick gives one particle at most, after the first few. */
  void tick(long tick, Stance owner, Dice dice) {
    changed();
    for (int i = size - 1; i >= 0; i--) {
      if (!(age(i, (double) tick - 1) < rows[i * Flight.FLOATS + Flight.LIFESPAN])) {
        remove(i);
      }
    }
    Affine source = owner.frame(mount.part(), scratch);
    if (!lastPlace.isSomewhere()) {
      note(tick, owner.cell, source);
      for (int i = 0; i < Math.min(kind.initialParticles(), MAX_PARTICLES); i++) {
        emit(tick, owner.cell, source, dice);
      }
    } else if (!stopped && isDue(tick, owner.cell, source)) {
      emit(tick, owner.cell, source, dice);
    }
    stopped |=
        (kind.totalSeconds() > 0 && tick - startTick > kind.totalSeconds() * Event.TICKS_PER_SECOND)
            || (kind.totalParticles() > 0 && emitted >= kind.totalParticles());
  }

  private boolean isDue(long tick, int cell, Affine source) {
    if ((kind.emitterType() & BY_TIME) != 0) {
      return tick - lastTick + 1e-3 > kind.birthRate() * Event.TICKS_PER_SECOND;
    }
    float east = source.x() + Spot.eastOf(lastPlace.cell, cell) - lastPlace.origin.x;
    float north = source.y() + Spot.northOf(lastPlace.cell, cell) - lastPlace.origin.y;
    float up = source.z() - lastPlace.origin.z;
    return (kind.emitterType() & BY_DISTANCE) != 0
        && east * east + north * north + up * up > kind.birthRate() * kind.birthRate();
  }

  private void emit(long tick, int cell, Affine source, Dice dice) {
    if (size >= Math.min(kind.maxParticles(), MAX_PARTICLES)) {
      return;
    }
    if (2 * size == births.length) {
      int room = Math.min(kind.maxParticles(), 2 * size + 8);
      births = Arrays.copyOf(births, 2 * room);
      rows = Arrays.copyOf(rows, Flight.FLOATS * room);
    }
    Flight.launch(kind, source, mount.offset().origin(), dice, rows, size * Flight.FLOATS);
    births[2 * size] = cell;
    births[2 * size + 1] = (int) (tick - startTick);
    size++;
    emitted++;
    note(tick, cell, source);
  }

  private void note(long tick, int cell, Affine source) {
    lastTick = tick;
    lastPlace.cell = cell;
    lastPlace.origin.set(source.x(), source.y(), source.z());
  }

  private void remove(int particle) {
    size--;
    System.arraycopy(rows, size * Flight.FLOATS, rows, particle * Flight.FLOATS, Flight.FLOATS);
    System.arraycopy(births, 2 * size, births, 2 * particle, 2);
  }

  private float age(int particle, double tick) {
    return (float)
        Math.max(0, (tick - startTick - births[2 * particle + 1]) / Event.TICKS_PER_SECOND);
  }

  public int part() {
    return mount.part();
  }

  /** How many particles are alive. */
  public int size() {
    return size;
  }

  public Form form(Studio studio) {
    if (form == null) {
      form = studio.form(kind.hardwareGfxObj());
      float largest = Math.max(kind.startScale(), kind.finalScale()) + Math.abs(kind.scaleSpread());
      reach =
          Flight.reach(kind, mount.offset().origin().length())
              + largest * (form.bounds().origin().length() + form.bounds().radius());
    }
    return form;
  }

  /** How far its particles may show from an emitter that stands still. Ask for the form first. */
  public float reach() {
    return reach;
  }

  /**
   * Places a particle. It stays where it was born, unless it moves with its source, which is given
   * from the eye.
   */
  public void place(int particle, double tick, Affine source, Lens lens, Placing placing) {
    if (kind.parentLocal()) {
      placing.matrix.set(source);
    } else {
      lens.fromEye(births[2 * particle], placing.matrix.set(rows, particle * Flight.FLOATS));
    }
    Flight.fly(kind, rows, particle * Flight.FLOATS, age(particle, tick), placing, scratch);
  }
}
