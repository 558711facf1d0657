package acrecall.sandbox.world;

import static java.util.Objects.requireNonNull;

import acrecall.protocol.chat.HearSpeech;
import acrecall.protocol.chat.HearTell;
import acrecall.protocol.chat.Say;
import acrecall.protocol.chat.SystemText;
import acrecall.protocol.chat.TextType;
import acrecall.protocol.login.AccountBooted;
import acrecall.protocol.login.LoginComplete;
import acrecall.protocol.message.Message;
import acrecall.protocol.movement.AutonomousPosition;
import acrecall.protocol.movement.ContactFlag;
import acrecall.protocol.movement.MoveToState;
import acrecall.protocol.objects.CreatePlayer;
import acrecall.protocol.objects.RequestObject;
import acrecall.protocol.space.Position;
import acrecall.sandbox.lobby.Gate;
import acrecall.sandbox.rules.Rule;
import acrecall.sandbox.visitors.Avatar;
import acrecall.sandbox.visitors.Visitor;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The world, in which everyone sees and hears everyone. */
public final class Realm {
  private static final int FIRST_RESIDENT_ID = 0x80000001;

  /** As often as ACE reports a creature that moves. */
  private static final long STEP_MICROS = 200_000;

  private static final long ARRIVAL_LIMIT_MICROS = 300_000_000;
  private static final double EARSHOT_METRES = 10;

  private static final class Guest {
    final Avatar avatar;
    final Figure figure;
    @Nullable Long arrivingSinceMicros;

    Guest(Avatar avatar, Figure figure, long micros) {
      this.avatar = avatar;
      this.figure = figure;
      arrivingSinceMicros = micros;
    }
  }

  private final List<Figure> residents = new ArrayList<>();
  private final Map<Visitor, Guest> guests = new LinkedHashMap<>();
  private final Position start;
  private long nextStepMicros;

  public Realm(List<Resident> living, Position start) {
    this.start = start;
    living.forEach(
        resident -> residents.add(new Figure(FIRST_RESIDENT_ID + residents.size(), 0, resident)));
  }

  public int population() {
    return guests.size();
  }

  public void enter(Visitor visitor, Avatar avatar, long micros) {
    Figure figure =
        new Figure(
            avatar.id,
            ++avatar.entries,
            new Resident(avatar.name(), Role.PLAYER, List.of(start), 0, null));
    figure.hide(true);
    visitor.enterWorld(avatar.id);
    visitor.news("entered the world as " + avatar.name());
    visitor.send(Sheets.of(avatar));
    visitor.send(new CreatePlayer(avatar.id));
    visitor.send(figure.description());
    residents.forEach(resident -> visitor.send(resident.description()));
    guests.values().forEach(other -> visitor.send(other.figure.description()));
    visitor.send(
        new SystemText("Welcome to the sandbox, " + avatar.name() + ".", TextType.BROADCAST));
    tellAll(figure.description());
    guests.put(visitor, new Guest(avatar, figure, micros));
  }

  public void leave(Visitor visitor) {
    Guest guest = guests.remove(visitor);
    if (guest != null) {
      tellAll(guest.figure.deletion());
    }
  }

  public boolean isStuckArriving(Visitor visitor, long micros) {
    Long since = requireNonNull(guests.get(visitor)).arrivingSinceMicros;
    return since != null && micros - since > ARRIVAL_LIMIT_MICROS;
  }

  public void advance(long micros) {
    if (micros >= nextStepMicros) {
      nextStepMicros = micros - micros % STEP_MICROS + STEP_MICROS;
      residents.stream()
          .filter(figure -> figure.resident.metresASecond() > 0)
          .forEach(figure -> tellAll(figure.moveTo(figure.onItsRound(micros), true)));
    }
  }

  public void handle(Visitor visitor, Message message, long micros) {
    Guest guest = requireNonNull(guests.get(visitor));
    switch (message) {
      case LoginComplete _ -> {
        guest.arrivingSinceMicros = null;
        tellAll(guest.figure.hide(false));
      }
      case AutonomousPosition report -> move(visitor, guest, report.position(), report.contact());
      case MoveToState report -> move(visitor, guest, report.position(), report.contact());
      case Say(String text) when text.startsWith("@") -> obey(visitor, text, micros);
      case Say(String text) -> speak(visitor, guest, text);
      case RequestObject(int id) ->
          Stream.concat(residents.stream(), guests.values().stream().map(other -> other.figure))
              .filter(figure -> figure.id == id)
              .forEach(figure -> visitor.send(figure.description()));
      default -> {}
    }
  }

  private void move(Visitor visitor, Guest guest, Position place, int contact) {
    if (guest.arrivingSinceMicros != null) {
      visitor.broke(Rule.R26, "a position that came before it is ignored");
    } else {
      tellAll(guest.figure.moveTo(place, (contact & ContactFlag.ON_GROUND) != 0));
    }
  }

  private void speak(Visitor visitor, Guest guest, String text) {
    tellAll(new HearSpeech(text, guest.avatar.name(), guest.avatar.id, TextType.SPEECH));
    for (Figure figure : residents) {
      String reply = figure.resident.reply();
      if (reply != null
          && Places.metresApart(figure.position(), guest.figure.position()) <= EARSHOT_METRES) {
        visitor.send(
            new HearTell(
                reply, figure.resident.name(), figure.id, guest.avatar.id, TextType.TELL, 0));
      }
    }
  }

  /**
   * A player can have the server do to them what an administrator could, to see the client cope.
   */
  private static void obey(Visitor visitor, String line, long micros) {
    String[] words = line.split(" ", 2);
    String reason = words.length > 1 ? words[1] : "you asked for it";
    switch (words[0]) {
      case "@boot" -> visitor.turnAway(new AccountBooted(" - " + reason, null), micros);
      case "@ban" -> {
        visitor.account().banReason = reason;
        visitor.turnAway(Gate.ban(reason), micros);
      }
      default ->
          visitor.send(
              new SystemText("The sandbox knows @boot [REASON] and @ban [REASON].", TextType.HELP));
    }
  }

  private void tellAll(Message message) {
    guests.keySet().forEach(visitor -> visitor.send(message));
  }
}
