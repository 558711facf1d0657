package acrecall.sim.social;

import acrecall.codec.annotations.ObjectId;
import acrecall.protocol.allegiance.Allegiance;
import acrecall.protocol.allegiance.AllegianceMember;
import acrecall.protocol.allegiance.MemberFlag;
import acrecall.protocol.allegiance.Vassal;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The player's place in an allegiance.
 *
 * @param followers all who are below the player
 * @param patron null for the monarch
 */
public record AllegianceState(
    String name,
    String greeting,
    int rank,
    int members,
    int followers,
    Member monarch,
    @Nullable Member patron,
    List<Member> vassals) {
  /** One of the members closest to the player in the allegiance tree. */
  public record Member(
      @ObjectId int id, String name, int level, int rank, boolean online, int experienceTithed) {
    public static Member of(AllegianceMember member) {
      return new Member(
          member.id(),
          member.name(),
          Objects.requireNonNullElse(member.level(), 0),
          member.rank(),
          (member.flags() & MemberFlag.ONLINE) != 0,
          member.experienceTithed());
    }

    private Member withPresence(int whose, boolean now) {
      return whose == id ? new Member(id, name, level, rank, now, experienceTithed) : this;
    }
  }

  public static @Nullable AllegianceState of(Allegiance allegiance, int rank, int player) {
    AllegianceMember monarch = allegiance.monarch();
    List<Vassal> sworn = allegiance.vassals();
    if (monarch == null || sworn.isEmpty()) {
      return null;
    }
    int patronId =
        sworn.stream()
            .filter(vassal -> vassal.member().id() == player)
            .mapToInt(Vassal::patron)
            .findFirst()
            .orElse(0);
    Member patron =
        Stream.concat(Stream.of(monarch), sworn.stream().map(Vassal::member))
            .filter(member -> member.id() == patronId)
            .map(Member::of)
            .findFirst()
            .orElse(null);
    return new AllegianceState(
        Objects.requireNonNullElse(allegiance.name(), ""),
        Objects.requireNonNullElse(allegiance.greeting(), ""),
        rank,
        allegiance.totalMembers(),
        allegiance.totalVassals(),
        Member.of(monarch),
        patron,
        sworn.stream()
            .filter(vassal -> vassal.patron() == player)
            .map(vassal -> Member.of(vassal.member()))
            .toList());
  }

  public AllegianceState withPresence(int id, boolean online) {
    return new AllegianceState(
        name,
        greeting,
        rank,
        members,
        followers,
        monarch.withPresence(id, online),
        patron == null ? null : patron.withPresence(id, online),
        vassals.stream().map(vassal -> vassal.withPresence(id, online)).toList());
  }
}
