package acrecall.sim.event;

import acrecall.codec.annotations.DataId;
import acrecall.codec.annotations.Named;
import acrecall.codec.annotations.ObjectId;
import acrecall.codec.wire.Case;
import acrecall.codec.wire.Text;
import acrecall.protocol.login.CreateCharacter;
import acrecall.protocol.movement.MotionCommand;
import acrecall.protocol.packet.Endpoint;
import acrecall.protocol.patching.FileIterations;
import java.util.List;

/**
 * A player's command to the core. Recordings hold these tags and layouts, so neither may change.
 */
public sealed interface Command {
  int CONNECT = 1;
  int DISCONNECT = 2;
  int CREATE = 3;
  int DELETE = 4;
  int RESTORE = 5;
  int ENTER = 6;
  int LEAVE = 7;
  int SPEAK = 8;
  int STEER = 9;
  int JUMP = 10;
  int FACE = 11;
  int PERFORM = 12;
  int WATCH = 13;
  int VIEW_READY = 14;
  int REHEARSE = 15;
  int USE_OVERLAY = 16;
  int ABORT_PATCH = 17;
  int EXTEND_WAIT = 18;
  int ABORT_CONNECTION = 19;

  int TAKE_CONTROL = 1000;

  /** Gameplay commands, whose tags are from 20 to 999. */
  sealed interface Play extends Command
      permits ItemCommand,
          ItemBatchCommand,
          CraftCommand,
          ChessCommand,
          BarberCommand,
          ContractCommand,
          StaffCommand,
          InteractionCommand,
          CombatCommand,
          CharacterCommand,
          SocialCommand,
          PluginCommand {}

  /** Log in, with the data files that we have. The host adds the password. */
  @Case(CONNECT)
  record Connect(Endpoint server, @Text(Text.Form.WIDE) String account, List<FileIterations> files)
      implements Command {}

  /** Close the connection at once. */
  @Case(DISCONNECT)
  record Disconnect() implements Command {}

  /** Make a character. The core fills in the account and the checksum. */
  @Case(CREATE)
  record Create(CreateCharacter wish) implements Command {}

  /** Mark a character for deletion. */
  @Case(DELETE)
  record Delete(@ObjectId int character) implements Command {}

  /** Take a deletion back. */
  @Case(RESTORE)
  record Restore(@ObjectId int character) implements Command {}

  /** Enter the world. */
  @Case(ENTER)
  record Enter(@ObjectId int character) implements Command {}

  /** Log the character off, back to the list. */
  @Case(LEAVE)
  record Leave() implements Command {}

  /** Say a line aloud. */
  @Case(SPEAK)
  record Speak(@Text(Text.Form.WIDE) String text) implements Command {}

  /**
   * These movement keys are now held. Give it only when they change, since each is reported.
   *
   * @param forward like {@code sidestep} and {@code turn}, 1 for ahead or right, -1 for back or
   *     left, or 0
   * @param charging the jump key is down
   */
  @Case(STEER)
  record Steer(int forward, int sidestep, int turn, boolean walk, boolean autoRun, boolean charging)
      implements Command {
    public static final Steer NONE = running(0, 0, 0);

    public static Steer running(int forward, int sidestep, int turn) {
      return new Steer(forward, sidestep, turn, false, false, false);
    }

    public Steer withCharging(boolean down) {
      return new Steer(forward, sidestep, turn, walk, autoRun, down);
    }

    /** Auto-run holds the forward key, so that ends with it. */
    public Steer withoutAutoRun() {
      return autoRun
          ? new Steer(Math.min(forward, 0), sidestep, turn, walk, false, charging)
          : this;
    }

    /** Whether these are the earlier keys with some let go, and none pressed. */
    public boolean onlyReleases(Steer earlier) {
      return !equals(earlier)
          && (forward == 0 || forward == earlier.forward)
          && (sidestep == 0 || sidestep == earlier.sidestep)
          && (turn == 0 || turn == earlier.turn)
          && (!walk || earlier.walk)
          && (!autoRun || earlier.autoRun)
          && (!charging || earlier.charging);
    }

    public boolean moves() {
      return forward != 0 || sidestep != 0 || turn != 0 || autoRun;
    }
  }

  /** Jump, with a power from 0 to 1. It also lets go of the jump key. */
  @Case(JUMP)
  record Jump(float extent) implements Command {}

  /** Face a heading at once, in radians from north towards east. */
  @Case(FACE)
  record Face(float heading) implements Command {}

  /** Play an emote, or take up a posture. */
  @Case(PERFORM)
  record Perform(@Named(MotionCommand.class) int motion) implements Command {}

  /** From now on, portal space lasts until a view says that the destination is ready. */
  @Case(WATCH)
  record Watch() implements Command {}

  /** All that is needed to show a destination has been loaded. */
  @Case(VIEW_READY)
  record ViewReady(int destination) implements Command {}

  /** From now on, give the messages that we would send in a captured client's place. */
  @Case(REHEARSE)
  record Rehearse() implements Command {}

  /**
   * Read the data files through one of a server's overlays. The host gives it before a login, and
   * when it has saved a patch.
   *
   * @param name empty for none
   * @param missingCells the next of the cell file's purged records to ask the server for
   */
  @Case(USE_OVERLAY)
  record UseOverlay(@Text(Text.Form.WIDE) String name, List<@DataId Integer> missingCells)
      implements Command {}

  /** The host cannot save the patch that is coming. */
  @Case(ABORT_PATCH)
  record AbortPatch(@Text(Text.Form.WIDE) String reason) implements Command {}

  /**
   * The host is so far behind real time that the last request left this much later than its event
   * says.
   */
  @Case(EXTEND_WAIT)
  record ExtendWait(long ticks) implements Command {}

  /** The host did not run for so long that the server has dropped the connection. */
  @Case(ABORT_CONNECTION)
  record AbortConnection(@Text(Text.Form.WIDE) String reason) implements Command {}

  /**
   * Go on from here with no server. The connection is dropped without a word to it, the player
   * stops, and later commands act locally. A replay's viewer gives it to branch a recording.
   *
   * @param parent the name of that recording, without its folder
   */
  @Case(TAKE_CONTROL)
  record TakeControl(@Text(Text.Form.WIDE) String parent) implements Command {}
}
