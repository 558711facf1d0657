package acrecall.stage.sound;

import acrecall.codec.annotations.CellId;
import acrecall.codec.state.State;
import acrecall.codec.state.Table;
import acrecall.codec.state.Tracked;
import acrecall.content.Content;
import acrecall.content.math.DeterministicTrig;
import acrecall.content.records.motion.Animation;
import acrecall.content.records.motion.AnimationHook;
import acrecall.content.records.motion.HookEffect;
import acrecall.content.records.sound.SoundTable;
import acrecall.content.records.world.Region;
import acrecall.protocol.objects.SoundType;
import acrecall.sim.World;
import acrecall.sim.event.Event;
import acrecall.sim.math.CellTransformView;
import acrecall.sim.movement.Body;
import acrecall.sim.teleport.PortalSpace;
import acrecall.stage.random.StageRandom;
import java.util.List;

/** Ambient sounds: those of the terrain around the player, and of portal space. */
@State
public final class AmbientSounds extends Tracked {
  /** Retail leaves out a constant sound that is softer than this. */
  private static final float LEAST_VOLUME = 0.03f;

  /** A shorter interval would soon take every voice. */
  private static final float LEAST_SECONDS = 1;

  /** Its own, so that the terrain's sounds do not decide where particles go. */
  final StageRandom random = new StageRandom();

  List<TerrainAmbience.Share> shares = List.of();

  /** The tick of the next try, by ambience and the number of its sound. */
  final Table<Long> nextAttempts = new Table<>();

  /** The cell for which the shares were measured; 0 in portal space. */
  @CellId int cell;

  boolean inTunnel;

  public void tick(World world, Content content, StartedSounds out) {
    tunnel(world.teleport(), content, out);
    Region region = content.record(Region.ID, Region.class);
    Body player = world.positions().of(world.player());
    int now = player == null || inTunnel ? 0 : player.spot().cell();
    if (now != cell) {
      cell = now;
      shares =
          player == null || region == null || now == 0
              ? List.of()
              : TerrainAmbience.around(player.spot(), region, content);
      changed();
    }
    List<Region.Ambience> ambiences = region == null ? null : region.ambiences();
    for (int i = 0; player != null && ambiences != null && i < shares.size(); i++) {
      playDue(
          shares.get(i),
          ambiences.get(shares.get(i).ambience()),
          world.clock().tick(),
          player.spot(),
          content,
          out);
    }
  }

  private void tunnel(PortalSpace space, Content content, StartedSounds out) {
    if (inTunnel == space.showsWorld()) {
      inTunnel = !inTunnel;
      changed();
      out.play(content, inTunnel ? SoundType.UI_ENTER_PORTAL : SoundType.UI_EXIT_PORTAL, random);
    }
    Animation spin =
        inTunnel ? content.record(PortalSpace.TUNNEL_ANIMATION, Animation.class) : null;
    for (int frame = frameOf(space, -1);
        spin != null && !spin.frames().isEmpty() && frame < frameOf(space, 0);
        frame++) {
      for (AnimationHook hook :
          spin.frames().get(Math.floorMod(frame, spin.frames().size())).hooks()) {
        if (hook.effect() instanceof HookEffect.TweakedSound sound
            && random.next() < sound.probability()) {
          out.started().add(OneShotSound.everywhere(sound.wave(), sound.volume()));
        }
      }
    }
  }

  private static int frameOf(PortalSpace space, int ticksOn) {
    return Math.round(space.tunnelSeconds(ticksOn) * PortalSpace.TUNNEL_FRAMES_PER_SECOND);
  }

  /** Nothing loops: a constant sound is started again at its shortest interval. */
  private void playDue(
      TerrainAmbience.Share share,
      Region.Ambience ambience,
      long tick,
      CellTransformView listener,
      Content content,
      StartedSounds out) {
    for (int i = 0; i < ambience.sounds().size(); i++) {
      Region.AmbientSound sound = ambience.sounds().get(i);
      boolean constant = sound.chance() == 0;
      float volume = constant ? sound.volume() * share.share() : sound.volume();
      long key = ((long) share.ambience() << 32) | i;
      Long due = nextAttempts.get(key);
      if ((due != null && tick < due) || (constant && volume < LEAST_VOLUME)) {
        continue;
      }
      float seconds =
          constant ? sound.minSeconds() : random.between(sound.minSeconds(), sound.maxSeconds());
      nextAttempts.put(
          key, tick + Math.round(Math.max(seconds, LEAST_SECONDS) * Event.TICKS_PER_SECOND));
      SoundTable.Choice choice =
          constant || random.next() < sound.chance() * share.share()
              ? StartedSounds.choose(content, ambience.soundTable(), sound.sound(), random)
              : null;
      if (choice != null) {
        out.started()
            .add(
                constant
                    ? new OneShotSound(choice.wave(), volume, 0, 0, 0, 0, true)
                    : placed(choice.wave(), volume, share.bands(), listener));
      }
    }
  }

  /** In any of the sectors that have the ambience, and more often near than far. */
  private OneShotSound placed(
      int wave, float volume, List<TerrainAmbience.Band> bands, CellTransformView listener) {
    TerrainAmbience.Band band = bands.get((int) (random.next() * bands.size()));
    double heading =
        (band.sector() + random.between(-0.25f, 0.25f)) * Math.TAU / TerrainAmbience.SECTORS;
    float draw = random.next();
    float metres = band.near() + (band.far() - band.near()) * draw * draw;
    return new OneShotSound(
        wave,
        volume,
        listener.cell(),
        listener.origin().x() + metres * DeterministicTrig.sin(heading),
        listener.origin().y() + metres * DeterministicTrig.cos(heading),
        listener.origin().z(),
        true);
  }
}
