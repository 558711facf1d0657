package acrecall.sim.social;

import acrecall.codec.annotations.Named;
import acrecall.codec.state.State;
import acrecall.codec.state.Tracked;
import acrecall.protocol.character.TitleMessage;
import acrecall.protocol.friends.Friend;
import acrecall.protocol.friends.FriendsChange;
import acrecall.protocol.friends.FriendsMessage;
import acrecall.protocol.housing.Guest;
import acrecall.protocol.housing.HousePayment;
import acrecall.protocol.housing.HouseType;
import acrecall.protocol.space.Position;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The player's fellowship, allegiance, friends, titles and house, as the server last sent them.
 * Each part is immutable.
 */
@State
public final class SocialState extends Tracked {
  private static final int MAX_LISTED = 1024;

  /** The player's dwelling, with the start of its period of rent in Unix seconds. */
  public record House(
      @Named(HouseType.class) int type,
      Position position,
      int rentTime,
      List<HousePayment> rent,
      boolean rentFree,
      int boughtTime,
      List<HousePayment> price) {}

  @Nullable Fellowship fellowship;
  @Nullable AllegianceState allegiance;
  List<Friend> friends = List.of();
  List<Integer> titles = List.of();
  int shownTitle;
  @Nullable House house;
  List<Guest> guests = List.of();

  public @Nullable Fellowship fellowship() {
    return fellowship;
  }

  /** Null for a character with neither patron nor vassal. */
  public @Nullable AllegianceState allegiance() {
    return allegiance;
  }

  public List<Friend> friends() {
    return friends;
  }

  public List<Integer> titles() {
    return titles;
  }

  public int shownTitle() {
    return shownTitle;
  }

  public @Nullable House house() {
    return house;
  }

  public List<Guest> guests() {
    return guests;
  }

  public void setFellowship(@Nullable Fellowship next) {
    fellowship = next;
    changed();
  }

  public void setAllegiance(@Nullable AllegianceState next) {
    allegiance = next;
    changed();
  }

  public void setTitles(TitleMessage.Titles all) {
    titles = all.titles().stream().limit(MAX_LISTED).toList();
    shownTitle = all.shown();
    changed();
  }

  public void addTitle(TitleMessage.TitleGranted granted) {
    titles =
        Stream.concat(titles.stream(), Stream.of(granted.title()))
            .distinct()
            .limit(MAX_LISTED)
            .toList();
    shownTitle = granted.shown() ? granted.title() : shownTitle;
    changed();
  }

  public void setHouse(@Nullable House next) {
    house = next;
    changed();
  }

  /** A null leaves that part as it is. */
  public void updateRent(@Nullable Integer time, @Nullable List<HousePayment> rent) {
    if (house != null) {
      setHouse(
          new House(
              house.type,
              house.position,
              time != null ? time : house.rentTime,
              rent != null ? rent : house.rent,
              house.rentFree,
              house.boughtTime,
              house.price));
    }
  }

  public void setGuests(Stream<Guest> all) {
    guests = all.limit(MAX_LISTED).toList();
    changed();
  }

  public void clearFriends() {
    friends = List.of();
    changed();
  }

  public void updateFriends(FriendsMessage.FriendsUpdate update) {
    Map<Integer, Friend> all = new LinkedHashMap<>();
    if (update.change() != FriendsChange.WHOLE_LIST) {
      friends.forEach(friend -> all.put(friend.id(), friend));
    }
    update
        .friends()
        .forEach(
            friend ->
                all.compute(
                    friend.id(),
                    (_, _) -> update.change() == FriendsChange.REMOVED ? null : friend));
    friends = all.values().stream().limit(MAX_LISTED).toList();
    changed();
  }
}
