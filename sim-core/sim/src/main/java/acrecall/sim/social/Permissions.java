package acrecall.sim.social;

import acrecall.codec.Pairs;
import acrecall.codec.annotations.Bits;
import acrecall.codec.annotations.Named;
import acrecall.codec.annotations.ObjectId;
import acrecall.codec.state.State;
import acrecall.codec.state.Tracked;
import acrecall.protocol.allegiance.Allegiance;
import acrecall.protocol.allegiance.OfficerRank;
import acrecall.protocol.chat.Squelch;
import acrecall.protocol.chat.SquelchMessage;
import acrecall.protocol.housing.HouseAccess;
import java.util.List;
import java.util.Objects;

/**
 * Whom the player hears, who holds office in their allegiance, and who may use their house, as the
 * server last said.
 */
@State
public final class Permissions extends Tracked {
  private static final int MAX_LISTED = 1024;

  /**
   * One character or account.
   *
   * @param types a bit for each {@link TextType}
   */
  public record Squelched(@ObjectId int id, String name, boolean wholeAccount, @Bits int types) {}

  public record Officer(@ObjectId int id, @Named(OfficerRank.class) int rank) {}

  List<Squelched> squelches = List.of();
  @Bits int filteredTypes;
  List<Officer> officers = List.of();
  List<String> officerTitles = List.of();
  boolean allegianceLocked;

  @Named(HouseAccess.class)
  int houseAccess;

  int silentGuestLists;

  public List<Squelched> squelches() {
    return squelches;
  }

  /** A bit for each {@link TextType} that is squelched from everyone. */
  public int filteredTypes() {
    return filteredTypes;
  }

  /** ACE sends none, and names the officers only in chat. */
  public List<Officer> officers() {
    return officers;
  }

  /** From rank 1 up; empty where the allegiance has the usual ones. */
  public List<String> officerTitles() {
    return officerTitles;
  }

  public boolean isAllegianceLocked() {
    return allegianceLocked;
  }

  /** By {@link HouseAccess}. It comes with the guest list. */
  public int houseAccess() {
    return houseAccess;
  }

  public void setSquelches(SquelchMessage.Squelches all) {
    squelches =
        all.characters().entries().stream()
            .map(
                pair ->
                    new Squelched(
                        pair.key(),
                        pair.value().name(),
                        pair.value().wholeAccount(),
                        typesOf(pair.value())))
            .limit(MAX_LISTED)
            .toList();
    filteredTypes = typesOf(all.everyone());
    changed();
  }

  public void setAllegiance(Allegiance allegiance) {
    Pairs<Integer, Integer> ranks = allegiance.officers();
    List<String> titles = allegiance.officerTitles();
    officers =
        ranks == null
            ? List.of()
            : ranks.entries().stream()
                .map(pair -> new Officer(pair.key(), pair.value()))
                .limit(MAX_LISTED)
                .toList();
    officerTitles =
        titles == null ? List.of() : titles.stream().limit(OfficerRank.CASTELLAN).toList();
    allegianceLocked = Objects.requireNonNullElse(allegiance.locked(), false);
    changed();
  }

  /** How many of the guest lists that have been asked for are not for the chat. */
  public int silentGuestLists() {
    return silentGuestLists;
  }

  public void countSilentGuestLists(int change) {
    silentGuestLists += change;
    changed();
  }

  public void setHouseAccess(int access) {
    houseAccess = access;
    changed();
  }

  /** Every type is in the first word. */
  private static int typesOf(Squelch squelch) {
    return squelch.types().isEmpty() ? 0 : squelch.types().getFirst();
  }
}
