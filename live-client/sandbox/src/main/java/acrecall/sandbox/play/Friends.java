package acrecall.sandbox.play;

import acrecall.protocol.errors.WeenieError;
import acrecall.protocol.friends.Friend;
import acrecall.protocol.friends.FriendsChange;
import acrecall.protocol.friends.FriendsMessage;
import acrecall.sandbox.world.Hero;
import acrecall.sandbox.world.Realm;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Each character's list of friends. */
final class Friends {
  private final Realm realm;

  Friends(Realm realm) {
    this.realm = realm;
  }

  void greet(Hero hero) {
    send(hero, hero.friends, FriendsChange.WHOLE_LIST);
    announce(hero);
  }

  void announce(Hero hero) {
    realm.online().stream()
        .filter(other -> other.friends.contains(hero))
        .forEach(other -> send(other, List.of(hero), FriendsChange.STATUS));
  }

  void handle(Hero hero, FriendsMessage request) {
    switch (request) {
      case FriendsMessage.AddFriend(String name) ->
          change(hero, realm.hero(name), FriendsChange.ADDED);
      case FriendsMessage.RemoveFriend(int id) ->
          change(hero, realm.hero(id), FriendsChange.REMOVED);
      case FriendsMessage.ClearFriends _ -> hero.friends.clear();
      default -> {}
    }
  }

  private static void change(Hero hero, @Nullable Hero friend, int change) {
    if (friend == null || friend.equals(hero)) {
      hero.error(WeenieError.THAT_CHARACTER_DOES_NOT_EXIST);
    } else if (change == FriendsChange.ADDED
        ? hero.friends.add(friend)
        : hero.friends.remove(friend)) {
      send(hero, List.of(friend), change);
    }
  }

  private static void send(Hero hero, Collection<Hero> friends, int change) {
    hero.send(
        new FriendsMessage.FriendsUpdate(
            friends.stream()
                .map(
                    friend ->
                        new Friend(
                            friend.id(),
                            friend.isOnline(),
                            false,
                            friend.name(),
                            List.of(),
                            List.of()))
                .toList(),
            change));
  }
}
