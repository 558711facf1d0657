package acrecall.client.plugins;

import acrecall.plugin.GameEvent;
import acrecall.protocol.character.Confirmation;
import acrecall.protocol.chat.TextTypeNames;
import acrecall.protocol.combat.CombatNotice;
import acrecall.protocol.inventory.ItemRemoved;
import acrecall.protocol.message.DecodedMessage;
import acrecall.protocol.message.Direction;
import acrecall.protocol.message.Message;
import acrecall.protocol.movement.MotionCommand;
import acrecall.protocol.movement.MotionIndex;
import acrecall.protocol.movement.MovementOrder;
import acrecall.protocol.movement.MovementUpdate;
import acrecall.protocol.objects.DeleteObject;
import acrecall.protocol.objects.ObjectDescription;
import acrecall.protocol.properties.PropertyChange;
import acrecall.sim.SimOutputs;
import acrecall.sim.World;
import acrecall.sim.chat.Chat;
import acrecall.sim.event.Command;
import acrecall.sim.event.Event;
import acrecall.sim.event.PluginCommand;
import acrecall.sim.event.SocialCommand;
import acrecall.sim.interaction.OpenInteractions;
import acrecall.sim.teleport.PortalSpace;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Collects the events since the last tick that any plugin listens for. */
final class PluginEvents {
  private static final int MAX_WAITING = 8192;
  private static final Pattern COMMAND = Pattern.compile("[/@](\\w+) *(.*)");

  /** One event to deliver to the plugins. */
  sealed interface Notification {}

  record Broadcast(GameEvent event) implements Notification {}

  record Typed(String verb, String rest) implements Notification {}

  /** The player has used a widget. The panel's id begins with its plugin's name. */
  record WidgetUsed(String panel, PluginCommand command) implements Notification {}

  private final List<Notification> waiting = new ArrayList<>();
  private final WorldChanges changes = new WorldChanges();
  private final Set<Long> printedLines = new HashSet<>();

  /** The character's name while it is in the world. */
  private @Nullable String character;

  private long linesSeen;
  private int selected;
  private boolean inPortal;
  private boolean dead;
  private boolean diedUntold;

  void onEvent(
      World world, Event event, SimOutputs outputs, Predicate<Class<? extends GameEvent>> wanted) {
    if (event instanceof Event.Commanded commanded) {
      onCommand(world, commanded.command());
    }
    for (int i = 0; i < outputs.messages().size(); i++) {
      SimOutputs.Seen seen = outputs.messages().get(i);
      DecodedMessage envelope = seen.envelope();
      if (envelope != null) {
        onMessage(world, envelope.body(), wanted);
        if (wanted.test(GameEvent.Message.class)) {
          broadcast(
              new GameEvent.Message(
                  seen.kind().name(),
                  seen.kind().direction() == Direction.IN,
                  MessageFieldMaps.of(envelope.body())));
        }
      }
    }
  }

  private void onCommand(World world, Command command) {
    switch (command) {
      case PluginCommand.Click click -> add(new WidgetUsed(click.panel(), click));
      case PluginCommand.EnterText entry -> add(new WidgetUsed(entry.panel(), entry));
      case PluginCommand.ChooseItem choice -> add(new WidgetUsed(choice.panel(), choice));
      case PluginCommand.Print _ -> printedLines.add(world.chat().count() - 1);
      case SocialCommand.Type(String line) -> {
        Matcher words = COMMAND.matcher(line.strip());
        if (words.matches()) {
          add(new Typed(words.group(1).toLowerCase(Locale.ROOT), words.group(2)));
        }
      }
      default -> {}
    }
  }

  private void onMessage(
      World world, Message message, Predicate<Class<? extends GameEvent>> wanted) {
    switch (message) {
      case ObjectDescription made when wanted.test(GameEvent.Created.class) ->
          new WorldView(() -> world)
              .object(WorldView.id(made.object()))
              .ifPresent(it -> broadcast(new GameEvent.Created(it)));
      case PropertyChange change ->
          changes.onPropertyChange(Objects.requireNonNullElse(change.owner(), world.player()));
      case DeleteObject gone -> broadcast(new GameEvent.Deleted(WorldView.id(gone.object())));
      case ItemRemoved gone -> broadcast(new GameEvent.Deleted(WorldView.id(gone.item())));
      case CombatNotice.Killed(String text) -> died(text);
      // ACE has no words for a death that no creature caused.
      case MovementUpdate update
          when update.object() == world.player()
              && update.movement().movement().order() instanceof MovementOrder.Motions motions
              && Objects.equals(motions.forward(), MotionIndex.of(MotionCommand.DEAD)) ->
          diedUntold = !dead;
      case Confirmation.Question asked ->
          broadcast(
              new GameEvent.Asked(
                  new OpenInteractions.Question(asked.type(), asked.context(), asked.text())
                      .wording()));
      default -> {}
    }
  }

  List<Notification> poll(World world, Predicate<Class<? extends GameEvent>> wanted) {
    List<Chat.Line> lines = world.chat().linesFrom(linesSeen);
    long number = world.chat().count() - lines.size();
    for (Chat.Line line : lines) {
      if (printedLines.contains(number++)) {
        continue;
      }
      broadcast(
          new GameEvent.Chat(
              line.wordedFor(world.player()),
              line.text(),
              WorldView.id(line.speaker()),
              line.speakerName(),
              TextTypeNames.NAMES.of(line.type()),
              line.channel()));
      if (line.medium() == Chat.Medium.TELL
          && line.speaker() != world.player()
          && Chat.isPlayer(line.speaker())) {
        broadcast(
            new GameEvent.Tell(line.text(), WorldView.id(line.speaker()), line.speakerName()));
      }
    }
    linesSeen = world.chat().count();
    printedLines.clear();
    changes.compare(world, wanted, this::broadcast);
    if (selected != world.activity().selected()) {
      selected = world.activity().selected();
      broadcast(new GameEvent.Selected(WorldView.id(selected)));
    }
    if (diedUntold) {
      died("You have died.");
    }
    boolean was = inPortal;
    inPortal = world.teleport().stage() != PortalSpace.Stage.OFF;
    if (was && !inPortal) {
      dead = false;
      broadcast(new GameEvent.Arrived(WorldView.placeOf(world.positions().spotOf(world.player()))));
    }
    if (wanted.test(GameEvent.Tick.class)) {
      waiting.add(
          new Broadcast(
              new GameEvent.Tick((double) world.clock().tick() / Event.TICKS_PER_SECOND)));
    }
    // After the tick, in which a macro that has just started sets its handlers.
    if (character == null) {
      character = world.possessions().nameOf(world.player());
      broadcast(new GameEvent.LoggedIn(character));
    }
    List<Notification> all = List.copyOf(waiting);
    waiting.clear();
    return all;
  }

  /** The event that tells of it, the first time that this is called after a character has left. */
  List<Notification> onLeftWorld() {
    String left = character;
    character = null;
    changes.reset();
    return left == null ? List.of() : List.of(new Broadcast(new GameEvent.LoggedOff(left)));
  }

  private void died(String text) {
    if (!dead) {
      broadcast(new GameEvent.Died(text));
    }
    dead = true;
    diedUntold = false;
  }

  private void broadcast(GameEvent event) {
    add(new Broadcast(event));
  }

  private void add(Notification notification) {
    if (waiting.size() < MAX_WAITING) {
      waiting.add(notification);
    }
  }
}
