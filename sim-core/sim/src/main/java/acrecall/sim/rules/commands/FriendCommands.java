package acrecall.sim.rules.commands;

import acrecall.protocol.friends.FriendsMessage;
import acrecall.sim.World;
import acrecall.sim.chat.MessageText;
import java.util.List;

/** The typed commands for the list of friends. */
final class FriendCommands {
  private FriendCommands() {}

  static void register(ChatCommandTable table) {
    table.topic("friends");
    table.add("friends", "list your friends", (world, _) -> list(world, false));
    table.add("friends online", "list those who are online", (world, _) -> list(world, true));
    for (String form : List.of("friends add NAME", "friends_add|friend NAME")) {
      table.sendName(form, "add one", FriendsMessage.AddFriend::new);
    }
    for (String remove : List.of("friends remove", "friends_remove")) {
      table.add(remove + " NAME", "remove one", FriendCommands::remove);
      table.send(remove + " -all", "remove them all", new FriendsMessage.ClearFriends());
    }
    table.send(
        "friends old",
        "ask for the list that servers kept before 2006",
        new FriendsMessage.OldFriendsCommand(0, ""));
  }

  private static ChatAction list(World world, boolean onlyOnline) {
    List<String> names =
        world.society().friends().stream()
            .filter(friend -> friend.online() || !onlyOnline)
            .map(friend -> friend.name() + (friend.online() && !onlyOnline ? " (online)" : ""))
            .toList();
    return new ChatAction.Show(MessageText.list(onlyOnline ? "Friends online" : "Friends", names));
  }

  private static ChatAction remove(World world, String name) {
    return world.society().friends().stream()
        .filter(
            friend ->
                ChatCommandTable.nameOf(friend.name())
                    .equalsIgnoreCase(ChatCommandTable.nameOf(name)))
        .findFirst()
        .<ChatAction>map(friend -> ChatAction.send(new FriendsMessage.RemoveFriend(friend.id())))
        .orElse(new ChatAction.Refuse("You have no friend of that name."));
  }
}
