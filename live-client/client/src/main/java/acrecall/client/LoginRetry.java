package acrecall.client;

import acrecall.protocol.login.LoginError;
import acrecall.protocol.login.LoginRefused;
import acrecall.sim.SimOutputs;
import acrecall.sim.World;
import acrecall.sim.event.Command;
import acrecall.sim.event.Event;
import acrecall.sim.session.Phase;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Repeats a login or an entry that the server refused because it still holds the last session's
 * account or character, and logs in again after the host has aborted a connection.
 */
public final class LoginRetry {
  /** ACE holds an account for about 5 s after a clean disconnect. */
  public static final int MAX_LOGIN_RETRIES = 3;

  /** Five minutes of them, which is as long as ACE keeps a character that cannot log off. */
  public static final int MAX_ENTER_RETRIES = 60;

  private static final int LOGIN_EVERY_TICKS = 3 * Event.TICKS_PER_SECOND;
  private static final int ENTER_EVERY_TICKS = 5 * Event.TICKS_PER_SECOND;

  private Phase phase = Phase.OFFLINE;
  private @Nullable Command request;
  private @Nullable Command login;
  private int retries;
  private boolean waiting;
  private long dueTick;

  /** Call it with each event, just after the core. */
  public void onEvent(World world, Event event, SimOutputs outputs) {
    if (event instanceof Event.Commanded(long _, Command command)) {
      onCommand(command, world.clock().tick());
    }
    for (int i = 0; i < outputs.messages().size(); i++) {
      var envelope = outputs.messages().get(i).envelope();
      if (envelope != null && envelope.body() instanceof LoginRefused(int error)) {
        onRefused(error, world.clock().tick());
      }
    }
    phase = world.session().phase();
    waiting &= phase == (request instanceof Command.Connect ? Phase.OFFLINE : Phase.LOBBY);
  }

  private void onCommand(Command command, long tick) {
    if (command instanceof Command.Connect || command instanceof Command.Enter) {
      retries = waiting ? retries + 1 : 0;
      request = command;
      login = command instanceof Command.Connect ? command : login;
      waiting = false;
    } else if (command instanceof Command.AbortConnection) {
      // The wait lets the old connection's last datagrams arrive, and the server release the
      // account.
      request = login;
      retries = -1;
      waiting = true;
      dueTick = tick + LOGIN_EVERY_TICKS;
    } else if (command instanceof Command.Disconnect) {
      waiting = false;
    }
  }

  /** An account in use at any later time means that another login has replaced ours. */
  private void onRefused(int error, long tick) {
    if (phase == Phase.CONNECTING && error == LoginError.ACCOUNT_IN_USE) {
      waiting = retries < MAX_LOGIN_RETRIES;
      dueTick = tick + LOGIN_EVERY_TICKS;
    } else if ((phase == Phase.ASKING_TO_ENTER || phase == Phase.ENTERING)
        && (error == LoginError.CHARACTER_IN_WORLD
            || error == LoginError.CHARACTER_ON_WORLD_SERVER
            || error == LoginError.CHARACTER_LOCKED)) {
      waiting = retries < MAX_ENTER_RETRIES;
      dueTick = tick + ENTER_EVERY_TICKS;
    }
  }

  /** Whether the last refusal or aborted connection is to be answered by another try. */
  public boolean isWaiting() {
    return waiting;
  }

  /** The command to give again once it is time to, and until then none. */
  public List<Command> due(World world) {
    return waiting && request != null && world.clock().tick() >= dueTick
        ? List.of(request)
        : List.of();
  }
}
