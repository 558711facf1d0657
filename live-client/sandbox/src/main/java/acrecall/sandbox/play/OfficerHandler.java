package acrecall.sandbox.play;

import acrecall.protocol.allegiance.AllegianceNotice;
import acrecall.protocol.allegiance.AllegianceRequest;
import acrecall.protocol.allegiance.LockCommand;
import acrecall.protocol.allegiance.OfficerCommand;
import acrecall.protocol.allegiance.OfficerRank;
import acrecall.protocol.chat.TextType;
import acrecall.protocol.errors.WeenieError;
import acrecall.protocol.message.Message;
import acrecall.sandbox.world.ServerPlayer;
import acrecall.sandbox.world.ServerWorld;
import java.util.Collection;
import java.util.Collections;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Handles the commands that run an allegiance, each with the rank that ACE requires for it. */
final class OfficerHandler {
  private static final double GAG_SECONDS = 300;

  private final ServerWorld world;
  private final AllegianceHandler allegiances;

  OfficerHandler(ServerWorld world, AllegianceHandler allegiances) {
    this.world = world;
    this.allegiances = allegiances;
  }

  /**
   * Takes an {@link OfficerCommand}, or a member's question about what the officers have decided.
   */
  void handle(ServerPlayer player, Message request) {
    if (allegiances.membersWith(player).isEmpty()) {
      player.sendError(WeenieError.YOU_ARE_NOT_IN_ALLEGIANCE);
    } else if (allegiances.authorityOf(player) < rankNeeded(player, request)) {
      player.sendError(WeenieError.YOU_DO_NOT_HAVE_AUTHORITY_IN_ALLEGIANCE);
    } else {
      String answer = execute(player, allegiances.settingsOf(player), request);
      if (!answer.isEmpty()) {
        player.sendText(answer, TextType.BROADCAST);
      }
    }
  }

  private int rankNeeded(ServerPlayer player, Message request) {
    return switch (request) {
      case AllegianceRequest _, OfficerCommand.ListAllegianceBans _ -> 0;
      case OfficerCommand.LockAllegiance(int command)
          when command == LockCommand.SHOW || command == LockCommand.SHOW_APPROVED ->
          0;
      case OfficerCommand.SetGreeting _,
          OfficerCommand.ClearGreeting _,
          OfficerCommand.GagMember _,
          OfficerCommand.EjectFromRoom _ ->
          OfficerRank.SPEAKER;
      case OfficerCommand.AppointOfficer(String name, int rank) ->
          rank > OfficerRank.SPEAKER ? OfficerRank.CASTELLAN : rankOver(player, name);
      case OfficerCommand.DismissOfficer(String name) -> rankOver(player, name);
      case OfficerCommand.AskMemberInfo _,
          OfficerCommand.LockAllegiance _,
          OfficerCommand.ExpelMember _,
          OfficerCommand.BanFromAllegiance _,
          OfficerCommand.LiftAllegianceBan _ ->
          OfficerRank.SENESCHAL;
      case OfficerCommand.DismissAllOfficers _ -> AllegianceHandler.MONARCH_AUTHORITY;
      default -> OfficerRank.CASTELLAN;
    };
  }

  /** A seneschal appoints and dismisses only speakers. */
  private int rankOver(ServerPlayer player, String name) {
    return allegiances.settingsOf(player).officers.getOrDefault(world.player(name), 0)
            > OfficerRank.SPEAKER
        ? OfficerRank.CASTELLAN
        : OfficerRank.SENESCHAL;
  }

  /** Returns what the player is told, which is empty if another message answers. */
  private String execute(ServerPlayer player, AllegianceSettings settings, Message request) {
    return switch (request) {
      case AllegianceRequest.AskGreeting _ ->
          settings.greeting.isEmpty() ? "The allegiance has no greeting." : settings.greeting;
      case AllegianceRequest.AskAllegianceName _ ->
          settings.name.isEmpty() ? "The allegiance has no name." : settings.name;
      case AllegianceRequest.ListOfficerTitles _ ->
          "Titles: " + String.join(", ", settings.titles) + ".";
      case AllegianceRequest.ListOfficers _ ->
          Stream.concat(
                  Stream.of(allegiances.monarchOf(player).name() + " (Monarch)"),
                  settings.officers.entrySet().stream()
                      .map(
                          officer ->
                              officer.getKey().name()
                                  + " ("
                                  + settings.titles.get(officer.getValue() - 1)
                                  + ")"))
              .collect(Collectors.joining(", ", "Officers: ", "."));
      case OfficerCommand.ListAllegianceBans _ -> names("Banned", settings.banned);
      case OfficerCommand.SetGreeting(String text) ->
          after(() -> settings.greeting = text, "The greeting has been set.");
      case OfficerCommand.ClearGreeting _ ->
          after(() -> settings.greeting = "", "The greeting has been cleared.");
      case OfficerCommand.NameAllegiance(String name) ->
          after(() -> settings.name = name, "The name has been set.");
      case OfficerCommand.ClearAllegianceName _ ->
          after(() -> settings.name = "", "The name has been cleared.");
      case OfficerCommand.SetOfficerTitle(int rank, String title) when isRank(rank) ->
          after(() -> settings.titles.set(rank - 1, title), "The title has been set.");
      case OfficerCommand.ClearOfficerTitles _ ->
          after(
              () -> Collections.copy(settings.titles, AllegianceSettings.USUAL_TITLES),
              "The titles have been cleared.");
      case OfficerCommand.DismissAllOfficers _ ->
          after(settings.officers::clear, "The officers have been cleared.");
      case OfficerCommand.LockAllegiance(int command) -> lock(settings, command);
      case OfficerCommand.ShareAllegianceHouse _ ->
          after(
              () -> player.sendError(WeenieError.YOUR_MONARCH_DOES_NOT_OWN_A_MANSION_OR_VILLA), "");
      default -> executeOnNamed(player, settings, request);
    };
  }

  private String executeOnNamed(ServerPlayer player, AllegianceSettings settings, Message request) {
    return switch (request) {
      case OfficerCommand.AskMemberInfo(String name) -> {
        ServerPlayer member = world.player(name);
        yield member != null && allegiances.membersWith(player).contains(member)
            ? after(
                () ->
                    player.send(
                        new AllegianceNotice.MemberInfo(member.id(), allegiances.around(member))),
                "")
            : name + " is no member.";
      }
      case OfficerCommand.AppointOfficer(String name, int rank) when isRank(rank) ->
          onFollower(
              player,
              name,
              member -> settings.officers.put(member, rank),
              " is now " + settings.titles.get(rank - 1) + ".");
      case OfficerCommand.DismissOfficer(String name) ->
          onFollower(player, name, settings.officers::remove, " has been removed from office.");
      case OfficerCommand.ExpelMember(String name, boolean _) ->
          onFollower(player, name, allegiances::expel, " has been removed from the allegiance.");
      case OfficerCommand.GagMember(String name, boolean on) ->
          onFollower(
              player,
              name,
              member ->
                  settings.gaggedUntilMicros.put(member, on ? world.microsIn(GAG_SECONDS) : 0),
              on ? " has been gagged." : " has been ungagged.");
      case OfficerCommand.EjectFromRoom(String name, String reason) ->
          onFollower(
              player,
              name,
              member -> {
                settings.gaggedUntilMicros.put(member, Long.MAX_VALUE);
                member.sendText(
                    "You are put out of the allegiance's room: " + reason, TextType.BROADCAST);
              },
              " has been booted from the room.");
      case OfficerCommand.BanFromAllegiance(String name) ->
          onOther(
              player,
              name,
              other -> {
                settings.banned.add(other);
                if (allegiances.membersWith(player).contains(other)) {
                  allegiances.expel(other);
                }
              },
              " has been banned.");
      case OfficerCommand.LiftAllegianceBan(String name) ->
          onOther(player, name, settings.banned::remove, " is no longer banned.");
      case OfficerCommand.ApproveVassal(String name) ->
          onOther(player, name, settings.approved::add, " is now free to swear despite the lock.");
      default -> "An officer's rank is 1, 2 or 3.";
    };
  }

  private static String lock(AllegianceSettings settings, int command) {
    switch (command) {
      case LockCommand.LOCK, LockCommand.UNLOCK -> settings.locked = command == LockCommand.LOCK;
      case LockCommand.TOGGLE -> settings.locked = !settings.locked;
      case LockCommand.CLEAR_APPROVED -> settings.approved.clear();
      default -> {}
    }
    return command >= LockCommand.SHOW_APPROVED
        ? names("Approved", settings.approved)
        : "The allegiance is " + (settings.locked ? "locked." : "unlocked.");
  }

  private String onFollower(
      ServerPlayer player, String name, Consumer<ServerPlayer> action, String outcome) {
    return allegiances.membersWith(player).stream()
            .anyMatch(member -> member.equals(world.player(name)))
        ? onOther(player, name, action, outcome)
        : name + " is no member.";
  }

  private String onOther(
      ServerPlayer player, String name, Consumer<ServerPlayer> action, String outcome) {
    ServerPlayer other = world.player(name);
    if (other == null) {
      return "There is no such character.";
    }
    return other.equals(player) || other.equals(allegiances.monarchOf(player))
        ? "That cannot be done to yourself or to the monarch."
        : after(() -> action.accept(other), other.name() + outcome);
  }

  private static boolean isRank(int rank) {
    return rank >= OfficerRank.SPEAKER && rank <= OfficerRank.CASTELLAN;
  }

  private static String after(Runnable change, String answer) {
    change.run();
    return answer;
  }

  static String names(String heading, Collection<ServerPlayer> players) {
    return heading
        + ": "
        + (players.isEmpty()
            ? "no one"
            : players.stream().map(ServerPlayer::name).collect(Collectors.joining(", ")))
        + ".";
  }
}
