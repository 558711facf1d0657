package acrecall.sim.animation;

import acrecall.codec.annotations.Named;
import acrecall.codec.state.Derived;
import acrecall.codec.state.SnapshotOnly;
import acrecall.codec.state.State;
import acrecall.codec.state.Tracked;
import acrecall.content.math.Quaternions;
import acrecall.content.math.Vectors;
import acrecall.content.records.RecordSource;
import acrecall.content.records.common.Frame;
import acrecall.content.records.motion.Animation;
import acrecall.content.records.motion.AnimationHook;
import acrecall.content.records.motion.MotionTable;
import acrecall.content.records.motion.MotionTable.Motion;
import acrecall.content.records.motion.Pose;
import acrecall.protocol.movement.MotionCommand;
import acrecall.sim.event.Event;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Plays the animations for a {@link MotionState}, and tracks the playback position. */
@State
public final class Animator extends Tracked {
  private static final int MAX_FRAMES_A_TICK = 128;
  private static final long NEVER = -1;
  private static final float TICK_SECONDS = 1f / Event.TICKS_PER_SECOND;

  /** Which motions the body's ground contact allows. */
  public enum Mobility {
    FULL,
    /** Crouched for a standing long jump, it can only turn. */
    CHARGING_JUMP,
    AIRBORNE
  }

  final ClipQueue playlist = new ClipQueue();
  float frame;

  /**
   * The tick from which {@link #frame} is derived from the clock instead of advanced. Most bodies
   * only play their idle loop, which then costs nothing per tick.
   */
  @SnapshotOnly long idleSince = NEVER;

  /** With {@link #motion} and {@link #speed}, what the clip queue ends in; 0 before the first. */
  @Named(MotionCommand.class)
  int stance;

  @Named(MotionCommand.class)
  int motion;

  float speed;

  /** Whether the queue's last clip is that motion's. */
  boolean looping;

  /** What the motion and its modifiers add to the clips' own movement, in the body's frame. */
  final Vector3f velocity = new Vector3f();

  final Vector3f omega = new Vector3f();

  @Derived @Nullable Animation loaded;

  /** Whether that animation has no hooks, and leaves the body where it is. */
  @Derived boolean loadedIsQuiet;

  /** What {@link #omega} turns it by in a tick. Its w is NaN until it is needed. */
  @Derived private final Quaternionf turnOfTick = new Quaternionf(0, 0, 0, Float.NaN);

  /** Whether a link or an action has yet to end. */
  public boolean isBusy() {
    return playlist.size > 1;
  }

  /** Whether it can do without {@link #advance}. */
  public boolean isStill() {
    return isOnlyLooping() && (playlist.rate() == 0 || isIdling());
  }

  public boolean isIdling() {
    return idleSince != NEVER;
  }

  private boolean isOnlyLooping() {
    return Vectors.isZero(velocity) && Vectors.isZero(omega) && !isBusy();
  }

  /** Derives the loop's frame from the clock from this tick on, if it affects only rendering. */
  public void idle(long tick, RecordSource records) {
    if (isOnlyLooping() && playlist.rate() != 0 && load(records) != null && loadedIsQuiet) {
      idleSince = tick;
      changed();
    }
  }

  /** As {@link #idle}, whatever the loop does, for a body that no tick moves. */
  public void followClock(long tick) {
    wake(tick);
    if (playlist.rate() != 0) {
      idleSince = tick;
      changed();
    }
  }

  /** Metres a second, over the whole of the clip that is playing. */
  public float meanSpeed(@Nullable RecordSource records) {
    Animation animation = records == null || playlist.size == 0 ? null : load(records);
    List<Frame> roots = animation == null ? null : animation.rootFrames();
    float forward = 0;
    for (int i = playlist.low(); roots != null && i <= playlist.high(); i++) {
      forward += roots.get(i).origin().y();
    }
    float speed = forward * playlist.rate() / (playlist.high() + 1 - playlist.low()) + velocity.y;
    return speed > 0 && speed < Float.MAX_VALUE ? speed : 0;
  }

  /** Whether an action or a change of stance has yet to end. */
  public boolean isActing() {
    for (int i = 0; i < playlist.size - 1; i++) {
      if (MotionKinds.isAction(playlist.purposes[i])
          || MotionKinds.isStance(playlist.purposes[i])) {
        return true;
      }
    }
    return false;
  }

  /** Resumes advancing the loop, from the frame that it had at a tick. */
  public void wake(long tick) {
    if (isIdling()) {
      frame = frameAt(tick);
      idleSince = NEVER;
      changed();
    }
  }

  private float frameAt(long tick) {
    if (!isIdling()) {
      return frame;
    }
    int length = playlist.high() + 1 - playlist.low();
    double passed =
        frame
            - playlist.low()
            + (double) playlist.rate() * (tick - idleSince) / Event.TICKS_PER_SECOND;
    return (float) (playlist.low() + passed - length * StrictMath.floor(passed / length));
  }

  public boolean forbidsJump() {
    return isBusy() && MotionKinds.forbidsJump(playlist.purposes[0]);
  }

  /** The held motion that it is in, or on the way to. */
  public int motion() {
    return motion;
  }

  /** Radians a second. */
  public float turnRate() {
    return Math.abs(omega.z);
  }

  /** The animation that is playing, or 0. */
  public int animation() {
    return playlist.animation();
  }

  /** The parts' frames at the present tick; null where nothing plays. */
  public @Nullable Pose pose(long tick, RecordSource records) {
    return poseOf(frameAt(tick), records);
  }

  /** The same, as the last {@link #advance} left them. */
  public @Nullable Pose lastPose(RecordSource records) {
    return poseOf(frame, records);
  }

  private @Nullable Pose poseOf(float shown, RecordSource records) {
    Animation animation = load(records);
    return animation == null
        ? null
        : animation
            .frames()
            .get(
                Math.clamp(
                    (int) shown, 0, Math.min(playlist.high(), animation.frames().size() - 1)));
  }

  /** Loops a model's own animation, for an object without a motion table. */
  public void loop(int animation, float framesPerSecond, RecordSource records) {
    playlist.keepFirst(0);
    playlist.add(new MotionTable.Clip(animation, 0, -1, framesPerSecond), 1, 0, records);
    restart();
  }

  /**
   * Queues the clips that lead to a motion state. A motion that the table lacks changes nothing.
   */
  public void setIntent(MotionState intent, Mobility mobility, @Nullable MotionTableIndex table) {
    changed();
    turnOfTick.w = Float.NaN;
    if (table == null) {
      intent.groundVelocity(velocity).mul(mobility == Mobility.FULL ? 1 : 0);
      omega.set(0, 0, intent.nominalSpin());
      return;
    }
    enterStance(intent.stance, table);
    int rest = table.restOf(stance);
    float sidestep = mobility == Mobility.FULL ? intent.sidestepSpeed : 0;
    boolean held = mobility == Mobility.FULL || intent.forward == MotionCommand.DEAD;
    if (held && intent.forward != MotionCommand.READY) {
      if (mayStart(intent.forward, table) && !enter(intent.forward, intent.forwardSpeed, table)) {
        table.reportMissing(intent.forward);
      }
    } else if (!(mobility == Mobility.AIRBORNE && enter(MotionCommand.FALLING, 1, table))
        && !(sidestep != 0 && enter(MotionCommand.SIDE_STEP_RIGHT, sidestep, table))
        && !(intent.turnSpeed != 0 && enter(MotionCommand.TURN_RIGHT, intent.turnSpeed, table))) {
      enter(rest, 1, table);
    }
    velocity.zero();
    omega.zero();
    Motion cycle = table.cycle(stance, motion);
    blend(cycle, speed);
    if (cycle != null && (cycle.behaviour() & Motion.CLEARS_MODIFIERS) == 0) {
      modify(MotionCommand.SIDE_STEP_RIGHT, sidestep, table);
      modify(MotionCommand.TURN_RIGHT, intent.turnSpeed, table);
    }
  }

  /** Some motions start only from the stance's default, which a turn or a sidestep is laid over. */
  private boolean mayStart(int next, MotionTableIndex table) {
    Motion cycle = table.cycle(stance, next);
    return cycle == null
        || (cycle.behaviour() & Motion.ONLY_FROM_DEFAULT) == 0
        || motion == next
        || motion == table.restOf(stance)
        || motion == MotionCommand.SIDE_STEP_RIGHT
        || motion == MotionCommand.TURN_RIGHT;
  }

  /**
   * Plays an action once, after whatever is already queued, and then takes up the held motion
   * again.
   */
  public void perform(int action, float actionSpeed, MotionTableIndex table) {
    int rest = table.restOf(stance);
    Motion direct = table.link(stance, motion, action);
    Motion clips = direct != null ? direct : table.link(stance, rest, action);
    if (clips == null) {
      table.reportMissing(action);
      return;
    }
    openEnd();
    if (direct == null) {
      leaveFor(rest, table);
    }
    queue(clips, actionSpeed, action, table);
    if (direct == null) {
      queue(linkFromRest(rest, motion, speed, table), speed, motion, table);
    }
    closeEnd(table);
  }

  /** Goes straight to the held motion, as on landing, or on creation. */
  public void skipLinks() {
    if (isBusy()) {
      playlist.dropFirst(playlist.size - 1);
      restart();
    }
  }

  /** Advances playback by a tick, and accumulates the root motion and the hooks that fired. */
  public void advance(int object, @Nullable RecordSource records, RootMotion rootMotion) {
    float left = TICK_SECONDS;
    for (int passed = 0;
        left > 0 && passed < MAX_FRAMES_A_TICK && (isBusy() || playlist.rate() != 0);
        passed++) {
      left = playFrame(left, object, records == null ? null : load(records), rootMotion);
      changed();
    }
    rootMotion.offset.fma(TICK_SECONDS, velocity);
    if (!Vectors.isZero(omega)) {
      if (Float.isNaN(turnOfTick.w)) {
        Quaternions.setRotationVector(turnOfTick, omega, TICK_SECONDS);
      }
      Quaternions.mul(rootMotion.turn, turnOfTick);
    }
  }

  /** Plays to the end of the present frame at most, and returns the time that is left. */
  private float playFrame(
      float seconds, int object, @Nullable Animation animation, RootMotion rootMotion) {
    float rate = playlist.rate();
    if (animation == null || rate == 0) {
      nextClip();
      return isBusy() ? seconds : 0;
    }
    boolean forward = rate > 0;
    int index =
        Math.clamp(
            forward ? (int) frame : (int) StrictMath.ceil(frame) - 1,
            0,
            animation.frames().size() - 1);
    float edge = forward ? index + 1 : index;
    float needed = (edge - frame) / rate;
    float reached = needed <= seconds ? edge : Math.clamp(frame + rate * seconds, index, index + 1);
    List<Frame> roots = animation.rootFrames();
    Frame root = roots == null ? null : roots.get(index);
    if (root != null) {
      rootMotion.offset.fma(
          reached - frame,
          Quaternions.transform(rootMotion.turn, rootMotion.part.set(root.origin())));
    }
    frame = reached;
    if (reached != edge) {
      return 0;
    }
    if (root != null) {
      Quaternionf turn = rootMotion.partTurn.set(root.orientation());
      turn.w = forward ? turn.w : -turn.w;
      Quaternions.mul(rootMotion.turn, turn);
    }
    List<AnimationHook> hooks = animation.frames().get(index).hooks();
    for (int i = 0; i < hooks.size(); i++) {
      if (hooks.get(i).direction() != (forward ? AnimationHook.BACKWARD : AnimationHook.FORWARD)) {
        rootMotion.hookEvents.add(object, hooks.get(i));
      }
    }
    if (forward ? index >= playlist.high() : index <= playlist.low()) {
      nextClip();
    }
    return seconds - needed;
  }

  private void nextClip() {
    if (isBusy()) {
      playlist.dropFirst(1);
    }
    restart();
  }

  private void restart() {
    frame = playlist.startFrame();
    idleSince = NEVER;
    changed();
  }

  private @Nullable Animation load(RecordSource records) {
    if (loaded == null || loaded.id() != animation()) {
      loaded = records.record(animation(), Animation.class);
      loadedIsQuiet = loaded != null && isQuiet(loaded);
    }
    return loaded;
  }

  private static boolean isQuiet(Animation animation) {
    List<Frame> roots = animation.rootFrames();
    for (int i = 0; i < animation.frames().size(); i++) {
      if (!animation.frames().get(i).hooks().isEmpty()
          || (roots != null && !roots.get(i).equals(Frame.IDENTITY))) {
        return false;
      }
    }
    return true;
  }

  private void enterStance(int wanted, MotionTableIndex table) {
    int usual = table.defaultStance();
    int next = table.restOf(wanted) != 0 ? wanted : stance != 0 ? stance : usual;
    if (next != wanted && wanted != MotionCommand.NON_COMBAT) {
      table.reportMissing(wanted);
    }
    if (next == stance) {
      return;
    }
    openEnd();
    if (stance != 0) {
      int rest = table.restOf(stance);
      leaveFor(rest, table);
      Motion direct = table.link(stance, rest, next);
      queue(direct != null ? direct : table.link(stance, rest, usual), 1, next, table);
      queue(direct != null ? null : table.link(usual, table.restOf(usual), next), 1, next, table);
    }
    stance = next;
    motion = table.restOf(next);
    speed = 1;
    closeEnd(table);
  }

  private boolean enter(int next, float nextSpeed, MotionTableIndex table) {
    Motion cycle = table.cycle(stance, next);
    if (cycle == null) {
      return false;
    }
    boolean sameWay = nextSpeed < 0 == speed < 0;
    if (next == motion && sameWay) {
      if (looping && nextSpeed != speed) {
        playlist.setLoopRate(cycle.clips().getLast().framesPerSecond() * nextSpeed);
      }
      speed = nextSpeed;
      return true;
    }
    openEnd();
    if (next == MotionCommand.DEAD) {
      playlist.keepFirst(0);
    }
    if (!playlist.cutBackTo(next)) {
      Motion direct = sameWay && speed >= 0 ? table.link(stance, motion, next) : null;
      int rest = table.restOf(stance);
      if (direct == null) {
        leaveFor(rest, table);
      }
      queue(
          direct != null ? direct : linkFromRest(rest, next, nextSpeed, table),
          nextSpeed,
          next,
          table);
    }
    motion = next;
    speed = nextSpeed;
    closeEnd(table);
    return true;
  }

  /** A motion that plays in reverse is left by its start, played backward. */
  private void leaveFor(int rest, MotionTableIndex table) {
    if (motion != rest) {
      queue(
          speed < 0 ? table.link(stance, rest, motion) : table.link(stance, motion, rest),
          speed,
          rest,
          table);
    }
  }

  private @Nullable Motion linkFromRest(int rest, int to, float toSpeed, MotionTableIndex table) {
    return to == rest
        ? null
        : toSpeed < 0 ? table.link(stance, to, rest) : table.link(stance, rest, to);
  }

  private void openEnd() {
    if (looping) {
      playlist.keepFirst(playlist.size - 1);
    }
  }

  private void closeEnd(MotionTableIndex table) {
    looping = queue(table.cycle(stance, motion), speed, motion, table);
  }

  /** Returns whether any clip was added. */
  private boolean queue(
      @Nullable Motion clips, float clipSpeed, int purpose, MotionTableIndex table) {
    int before = playlist.size;
    boolean displaced = false;
    for (int i = 0; clips != null && i < clips.clips().size(); i++) {
      displaced |= playlist.add(clips.clips().get(i), clipSpeed, purpose, table.records);
    }
    if (before == 0 || displaced) {
      restart();
    }
    return displaced || playlist.size > before;
  }

  private void modify(int modifier, float modifierSpeed, MotionTableIndex table) {
    if (modifierSpeed != 0 && modifier != motion) {
      blend(table.modifier(stance, modifier), modifierSpeed);
    }
  }

  private void blend(@Nullable Motion part, float partSpeed) {
    if (part != null) {
      addScaled(velocity, part.velocity(), partSpeed);
      addScaled(omega, part.omega(), partSpeed);
    }
  }

  private static void addScaled(Vector3f sum, @Nullable Vector3fc term, float factor) {
    if (term != null && term.isFinite()) {
      sum.fma(factor, term);
    }
  }

  /** Whether an action is playing, or waits its turn. */
  public boolean isPerforming(int action) {
    for (int i = 0; i < playlist.size; i++) {
      if (playlist.purposes[i] == action) {
        return true;
      }
    }
    return false;
  }
}
