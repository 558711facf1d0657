package acrecall.replay;

import acrecall.codec.BadInputException;
import acrecall.codec.Hex;
import acrecall.protocol.link.Datagram;
import acrecall.recording.Entry;
import acrecall.recording.Recording;
import acrecall.replay.Verdict.Difference;
import acrecall.sim.Machine.FacetDigest;
import acrecall.sim.event.Command;
import acrecall.sim.event.Event;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Holds a replay against what was recorded. Give it every entry. The replay is open loop: after a
 * difference it goes on, with the recorded events.
 */
public final class Verifier implements Consumer<Entry> {
  private final Replayer replayer;
  private final @Nullable String only;
  private final boolean hasContent;
  private final Set<String> compared = new LinkedHashSet<>();
  private final Set<String> notComparable = new LinkedHashSet<>();
  private final Map<String, Difference> differences = new LinkedHashMap<>();
  private final Deque<Datagram> unmatched = new ArrayDeque<>();
  private boolean sameFields;
  private long tickOfEvent;

  /** Takes the one facet to judge, or null for all of them, the whole state and what was sent. */
  public Verifier(Replayer replayer, @Nullable String only) {
    Recording recording = replayer.recording();
    if (recording.form() == Recording.Form.CAPTURE) {
      throw new BadInputException(
          recording.name()
              + ": is a capture, which holds no digests to verify against. 'recall import' gives it this build's.");
    }
    this.replayer = replayer;
    this.only = only;
    hasContent = recording.header().content().equals(replayer.content().identity());
  }

  @Override
  public void accept(Entry entry) {
    switch (entry) {
      case Entry.Happened _ -> {
        reportUnmatched();
        tickOfEvent = replayer.tick();
        unmatched.addAll(replayer.outputs().datagrams());
      }
      case Entry.Sent sent ->
          compareSent(new Datagram(sent.to(), sent.datagram()), unmatched.poll());
      case Entry.StateDigest recorded -> {
        if (sameFields && only == null) {
          compare(Verdict.STATE, recorded.digest(), replayer.sim().digest());
        }
      }
      case Entry.Facets recorded -> compareFacets(recorded.facets());
      // Whoever has a stage calls compareScene.
      case Entry.Frame _, Entry.RawInput _, Entry.Mark _ -> {}
    }
  }

  /**
   * Holds a sampled frame against the scene that a stage has just composed for it.
   *
   * @param replayed null if the stage could not
   */
  public void compareScene(Entry.Frame recorded, @Nullable Long replayed) {
    if (replayed == null || !sameFields) {
      cannotCompare(Verdict.SCENE);
    } else if (isWanted(Verdict.SCENE)) {
      compared.add(Verdict.SCENE);
      compare(Verdict.SCENE, recorded.sceneDigest(), replayed);
    }
  }

  /** Holds a command that a stage has just given against the event that the run took next. */
  public void compareCommand(Event recorded, Command replayed) {
    Command theirs = recorded instanceof Event.Commanded commanded ? commanded.command() : null;
    if (sameFields && isWanted(Verdict.SCENE) && !replayed.equals(theirs)) {
      differences.computeIfAbsent(
          Verdict.COMMAND,
          _ ->
              new Difference(
                  replayer.tick(),
                  Verdict.COMMAND,
                  theirs == null ? null : theirs.toString(),
                  replayed.toString()));
    }
  }

  /** Call it once the replay has ended. */
  public Verdict verdict() {
    Optional<String> damage = replayer.recording().damage();
    // A writer may be killed between an event and what that event sent.
    if (damage.isEmpty()) {
      reportUnmatched();
    }
    return new Verdict(
        replayer.tick(),
        List.copyOf(compared),
        List.copyOf(notComparable),
        List.copyOf(differences.values()),
        damage.orElse(null));
  }

  private void compareFacets(List<FacetDigest> recorded) {
    Map<String, FacetDigest> ours = new LinkedHashMap<>();
    replayer.sim().facets().forEach(facet -> ours.put(facet.name(), facet));
    // The whole state's digest also depends on the order of the facets.
    sameFields =
        hasContent
            && List.copyOf(ours.keySet()).equals(recorded.stream().map(FacetDigest::name).toList());
    for (FacetDigest theirs : recorded) {
      FacetDigest our = ours.remove(theirs.name());
      if (!hasContent || our == null || our.fingerprint() != theirs.fingerprint()) {
        sameFields = false;
        cannotCompare(theirs.name());
      } else if (isWanted(theirs.name())) {
        compared.add(theirs.name());
        compare(theirs.name(), theirs.digest(), our.digest());
      }
    }
    ours.keySet().forEach(this::cannotCompare);
  }

  private void cannotCompare(String facet) {
    if (isWanted(facet)) {
      notComparable.add(facet);
    }
  }

  private boolean isWanted(String facet) {
    return only == null || only.equals(facet);
  }

  private void compare(String path, long recorded, long replayed) {
    if (recorded != replayed) {
      differences.computeIfAbsent(
          path, _ -> new Difference(replayer.tick(), path, Hex.of(recorded), Hex.of(replayed)));
    }
  }

  private void reportUnmatched() {
    if (!unmatched.isEmpty()) {
      compareSent(null, unmatched.getFirst());
      unmatched.clear();
    }
  }

  private void compareSent(@Nullable Datagram recorded, @Nullable Datagram replayed) {
    if (only == null && hasContent && !Objects.equals(recorded, replayed)) {
      differences.computeIfAbsent(
          Verdict.SENT,
          _ -> new Difference(tickOfEvent, Verdict.SENT, describe(recorded), describe(replayed)));
    }
  }

  private static @Nullable String describe(@Nullable Datagram datagram) {
    return datagram == null ? null : datagram.to() + " " + datagram.bytes().hex();
  }
}
