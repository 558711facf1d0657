package acrecall.conform;

import acrecall.content.Content;
import acrecall.protocol.message.Envelope;
import acrecall.protocol.message.Message;
import acrecall.protocol.movement.MoveToState;
import acrecall.protocol.movement.MovementUpdate;
import acrecall.recording.Entry;
import acrecall.recording.Recording;
import acrecall.sim.Outputs;
import acrecall.sim.Sim;
import acrecall.sim.event.Event;
import acrecall.sim.space.Spot;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs every check over one recording. Give it every entry. A live recording is read as a capture
 * of its own client would be: by what was sent, and without its commands.
 */
public final class Conformer implements Consumer<Entry> {
  private final String file;
  private final Findings findings = new Findings();
  private final Circumstances circumstances = new Circumstances();

  /**
   * Reads each datagram before our client hears it, so that a stretch can be judged before its end
   * is known there.
   */
  private final Sim reader;

  private final Outputs read = new Outputs();
  private final Understudy ours;
  private final MessageChecks messages;
  private final EchoCheck echoes = new EchoCheck(findings);
  private final StretchChecks stretches;
  private final ArrivalCheck arrivals;
  private @Nullable Sighting last;
  private long micros;
  private long tick;

  public Conformer(Recording recording, @Nullable Content content) {
    this(recording, content, 1);
  }

  Conformer(Recording recording, @Nullable Content content, double pace) {
    file = recording.name();
    reader = new Sim(recording.header().seed());
    ours = new Understudy(recording.header().seed(), content, pace);
    messages = new MessageChecks(findings, circumstances, ours);
    stretches = new StretchChecks(findings, circumstances, ours);
    arrivals = new ArrivalCheck(findings, ours);
  }

  @Override
  public void accept(Entry entry) {
    if (entry instanceof Entry.Sent sent) {
      play(new Event.Overheard(micros, sent.to(), sent.datagram()), 0);
    } else if (entry instanceof Entry.Happened happened) {
      micros = happened.event().micros();
      if (entry.isTick()) {
        tick++;
        ours.apply(happened.event());
      } else if (!(happened.event() instanceof Event.Commanded)) {
        play(happened.event(), happened.record());
      }
    }
  }

  /** Call it once, at the recording's end. */
  public Findings findings() {
    arrivals.close(micros / 1e6);
    return findings;
  }

  private void play(Event event, long record) {
    read.clear();
    reader.apply(event, read);
    double seconds = micros / 1e6;
    Score.Where where = new Score.Where(file, record, tick);
    List<Message> bodies =
        read.messages().stream()
            .map(Outputs.Seen::envelope)
            .filter(Objects::nonNull)
            .map(Envelope::body)
            .toList();
    List<Sighting> sightings =
        bodies.stream()
            .map(body -> Sighting.of(body, seconds, where))
            .filter(sighting -> sighting != null && Spot.isPlace(sighting.position()))
            .toList();
    if (last != null && !sightings.isEmpty()) {
      stretches.judge(last, sightings.getFirst());
    }
    ours.apply(event);
    int player = ours.world().player();
    for (Message body : bodies) {
      arrivals.see(body, seconds, where);
      if (body instanceof MovementUpdate update
          && update.object() == player
          && update.movement().autonomous()) {
        echoes.echoed(update.movement().movement(), seconds, where, ours);
      }
      circumstances.hear(body, player);
    }
    messages.noteStamps(seconds);
    for (Sighting sighting : sightings) {
      messages.answer(sighting, sightings.getLast());
      if (sighting.message() instanceof MoveToState report) {
        echoes.asked(report, seconds, circumstances, ours);
      }
      circumstances.see(sighting);
      last = sighting;
      ours.mark();
    }
  }
}
