package acrecall.client.plugins;

import acrecall.client.actions.ActionResult;
import acrecall.client.actions.CommandWatchers;
import acrecall.client.actions.FailureClassifier;
import acrecall.client.actions.ResultWatcher;
import acrecall.client.walk.PathFollower;
import acrecall.plugin.Action;
import acrecall.protocol.message.DecodedMessage;
import acrecall.protocol.message.Direction;
import acrecall.sim.SimOutputs;
import acrecall.sim.World;
import acrecall.sim.event.Command;
import acrecall.sim.event.Event;
import acrecall.sim.teleport.PortalSpace;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Turns plugin actions into commands, and tracks each until its {@link ResultWatcher} has a result.
 * Actions that need the busy state or movement run one at a time.
 */
final class ActionQueue {
  private static final int MAX_JOBS = 256;

  /** A route's next points may already be within reach. */
  private static final int MAX_WALKS_A_TICK = 16;

  /** One action: either a command, or a walk, which has none. */
  private static final class Job implements Action {
    private final PluginContext owner;
    private final boolean exclusive;
    private final @Nullable Command command;
    private final Function<World, ResultWatcher> watch;
    private final List<Consumer<Action>> callbacks = new ArrayList<>();
    private @Nullable ResultWatcher watcher;
    private @Nullable ActionResult result;
    private boolean commandSeen;
    private boolean done;

    private Job(
        PluginContext owner,
        boolean exclusive,
        @Nullable Command command,
        Function<World, ResultWatcher> watch) {
      this.owner = owner;
      this.exclusive = exclusive;
      this.command = command;
      this.watch = watch;
    }

    private boolean isWalk() {
      return exclusive && command == null;
    }

    @Override
    public boolean isDone() {
      return done;
    }

    @Override
    public Optional<String> failure() {
      return failed().map(ActionResult::text);
    }

    @Override
    public Optional<Reason> reason() {
      return failed().map(ActionResult::reason);
    }

    private Optional<ActionResult> failed() {
      return Optional.ofNullable(result).filter(it -> done && !it.isSuccess());
    }

    @Override
    public void then(Consumer<Action> next) {
      if (done) {
        next.accept(this);
      } else {
        callbacks.add(next);
      }
    }
  }

  private final boolean executesCommands;
  private final List<Job> jobs = new ArrayList<>();
  private @Nullable PluginContext steering;

  /** A walk has ended, and the keys that it held are still down. */
  private boolean keysLeftDown;

  ActionQueue(boolean executesCommands) {
    this.executesCommands = executesCommands;
  }

  Action immediate(PluginContext owner, Command command) {
    steering = command instanceof Command.Steer ? owner : steering;
    return add(new Job(owner, false, command, world -> CommandWatchers.of(world, command)));
  }

  Action queued(PluginContext owner, Command command) {
    return queued(owner, command, world -> CommandWatchers.of(world, command));
  }

  Action queued(PluginContext owner, Command command, Function<World, ResultWatcher> watch) {
    return add(new Job(owner, true, command, watch));
  }

  Action walk(PluginContext owner, Function<World, ResultWatcher> walk) {
    return add(new Job(owner, true, null, walk));
  }

  /** An action that fails at the next tick, and never begins. */
  Action refuse(PluginContext owner, ActionResult failure) {
    Job job =
        add(
            new Job(
                owner,
                false,
                null,
                _ -> {
                  throw new IllegalStateException("It has ended.");
                }));
    job.result = failure;
    return job;
  }

  private Job add(Job job) {
    PluginContext.require(jobs.size() < MAX_JOBS, "at most " + MAX_JOBS + " actions can wait");
    jobs.add(job);
    return job;
  }

  void endWalks(PluginContext owner) {
    jobs.stream()
        .filter(job -> job.isWalk() && job.owner.equals(owner))
        .forEach(
            job -> job.result = new ActionResult(Action.Reason.CANCELLED, "The walk was stopped."));
  }

  /** Logging off has succeeded. All else has failed, and its plugin learns that on its return. */
  void onLeftWorld() {
    for (Job job : List.copyOf(jobs)) {
      if (job.command instanceof Command.Leave && job.commandSeen && job.result == null) {
        job.result = ActionResult.SUCCESS;
        finish(job);
      } else if (job.result == null) {
        job.result = new ActionResult(Action.Reason.LEFT_WORLD, "The character left the world.");
      }
    }
  }

  /** A plugin's last chat lines and actions are still sent, unless they would have to wait. */
  void abandon(PluginContext owner, List<Command> pendingCommands) {
    for (Job job : jobs) {
      if (job.owner.equals(owner)
          && !job.exclusive
          && job.watcher == null
          && job.result == null
          && job.command != null) {
        pendingCommands.add(job.command);
      }
    }
    if (owner.equals(steering)
        || jobs.stream()
            .anyMatch(job -> job.owner.equals(owner) && job.isWalk() && job.watcher != null)) {
      pendingCommands.add(Command.Steer.NONE);
    }
    jobs.removeIf(job -> job.owner.equals(owner));
  }

  void onEvent(Event event, SimOutputs outputs) {
    if (!executesCommands || jobs.isEmpty()) {
      return;
    }
    if (event instanceof Event.Commanded commanded) {
      onCommand(commanded.command(), outputs);
      return;
    }
    for (SimOutputs.Seen seen : outputs.messages()) {
      DecodedMessage envelope = seen.envelope();
      if (seen.kind().direction() == Direction.IN && envelope != null) {
        offerToBoth(watcher -> watcher.onServerMessage(envelope.body()));
        ActionResult failure = FailureClassifier.of(envelope.body());
        if (failure != null) {
          offerToBoth(watcher -> watcher.onFailure(failure));
        }
      }
    }
    for (SimOutputs.Notice notice : outputs.notices()) {
      if (notice.topic() == SimOutputs.Topic.REFUSAL) {
        Predicate<ResultWatcher> takes =
            watcher -> watcher.onFailure(FailureClassifier.ofRefusal(notice.text()));
        if (!offer(true, takes)) {
          offer(false, takes);
        }
      }
    }
  }

  /** The core's refusal of a command ends the action that gave it. */
  private void onCommand(Command command, SimOutputs outputs) {
    for (Job job : jobs) {
      if (job.watcher != null && !job.commandSeen && command.equals(job.command)) {
        job.commandSeen = true;
        outputs.notices().stream()
            .filter(notice -> notice.topic() == SimOutputs.Topic.REFUSAL)
            .forEach(notice -> job.result = FailureClassifier.ofRefusal(notice.text()));
        return;
      }
    }
  }

  /**
   * An error names no request. So that none succeeds wrongly, the one that has its turn gets them
   * all.
   */
  private void offerToBoth(Predicate<ResultWatcher> takes) {
    offer(false, takes);
    offer(true, takes);
  }

  /** Returns whether a running action took it. The server answers the oldest first. */
  private boolean offer(boolean exclusive, Predicate<ResultWatcher> takes) {
    return jobs.stream()
        .anyMatch(
            job ->
                job.exclusive == exclusive
                    && job.result == null
                    && job.watcher != null
                    && takes.test(job.watcher));
  }

  void advance(World world, List<Command> pendingCommands) {
    if (jobs.isEmpty()) {
      return;
    }
    boolean exclusiveRunning = false;
    for (Job job : List.copyOf(jobs)) {
      if (job.done || !jobs.contains(job)) {
        continue;
      }
      if (job.result == null && job.watcher == null) {
        if (!job.exclusive || !(exclusiveRunning || isBusy(world))) {
          begin(job, world, pendingCommands);
        }
      } else if (poll(job, world, pendingCommands)) {
        finish(job);
        exclusiveRunning |= keysLeftDown && continueWalking(world, pendingCommands);
        continue;
      }
      exclusiveRunning |= job.exclusive;
    }
  }

  /**
   * Begins the next walk with the keys still down, or else releases them. Returns whether one has
   * begun.
   */
  private boolean continueWalking(World world, List<Command> pendingCommands) {
    keysLeftDown = false;
    for (int i = 0; i < MAX_WALKS_A_TICK; i++) {
      Job next = jobs.stream().filter(job -> job.exclusive).findFirst().orElse(null);
      if (next == null || !next.isWalk() || next.result != null || isBusy(world)) {
        break;
      }
      begin(next, world, pendingCommands);
      if (!poll(next, world, pendingCommands)) {
        return true;
      }
      finish(next);
      keysLeftDown = false;
    }
    pendingCommands.addAll(PathFollower.hold(world, Command.Steer.NONE));
    return false;
  }

  private boolean isBusy(World world) {
    return executesCommands
        && (world.activity().isBusy() || world.teleport().stage() != PortalSpace.Stage.OFF);
  }

  private void begin(Job job, World world, List<Command> pendingCommands) {
    if (executesCommands && job.command != null) {
      job.result = CommandWatchers.precondition(world, job.command);
    }
    if (job.result == null) {
      job.watcher = job.watch.apply(world);
      if (job.command != null) {
        pendingCommands.add(job.command);
      }
    }
  }

  /** Returns whether the job has its result. */
  private boolean poll(Job job, World world, List<Command> pendingCommands) {
    if (job.result == null && job.watcher != null) {
      job.result =
          executesCommands ? job.watcher.tick(world, pendingCommands) : ActionResult.SUCCESS;
    }
    return job.result != null;
  }

  private void finish(Job job) {
    keysLeftDown |= executesCommands && job.isWalk() && job.watcher != null;
    jobs.remove(job);
    job.done = true;
    job.callbacks.forEach(callback -> job.owner.guarded(() -> callback.accept(job)));
  }
}
