package acrecall.sandbox.play;

import acrecall.codec.Pairs;
import acrecall.protocol.character.QuestionType;
import acrecall.protocol.chat.TextType;
import acrecall.protocol.errors.WeenieError;
import acrecall.protocol.fellowship.Fellow;
import acrecall.protocol.fellowship.FellowChange;
import acrecall.protocol.fellowship.FellowshipNotice;
import acrecall.protocol.fellowship.FellowshipRequest;
import acrecall.protocol.message.Message;
import acrecall.protocol.movement.MotionCommand;
import acrecall.protocol.options.OptionId;
import acrecall.protocol.properties.VitalId;
import acrecall.sandbox.world.CharacterSheet;
import acrecall.sandbox.world.ServerPlayer;
import acrecall.sandbox.world.ServerWorld;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Handles fellowship requests. Members share experience evenly. */
final class FellowshipHandler {
  private static final int MAX_MEMBERS = 9;

  private static final class Group {
    final String name;
    final boolean shares;

    /** The leader is first. */
    final List<ServerPlayer> members = new ArrayList<>();

    boolean open;

    Group(String name, boolean shares) {
      this.name = name;
      this.shares = shares;
    }

    Optional<ServerPlayer> member(int id) {
      return members.stream().filter(fellow -> fellow.id() == id).findFirst();
    }
  }

  private final ServerWorld world;
  private final ConfirmationHandler confirmations;
  private final Map<ServerPlayer, Group> groups = new HashMap<>();

  FellowshipHandler(ServerWorld world, ConfirmationHandler confirmations) {
    this.world = world;
    this.confirmations = confirmations;
  }

  List<ServerPlayer> fellowsOf(ServerPlayer player) {
    Group group = groups.get(player);
    return group != null ? group.members : List.of();
  }

  void share(ServerPlayer player, int experience) {
    Group group = groups.get(player);
    List<ServerPlayer> sharers = group != null && group.shares ? group.members : List.of(player);
    sharers.forEach(fellow -> fellow.sheet.earn(experience / sharers.size()));
  }

  void handle(ServerPlayer player, FellowshipRequest request) {
    if (request instanceof FellowshipRequest.WatchFellowship(boolean on)) {
      player.watchesFellowship = on;
    }
    Group group = groups.get(player);
    if (group == null) {
      if (request instanceof FellowshipRequest.CreateFellowship(String name, boolean shares)) {
        join(new Group(name, shares), player);
        player.send(new FellowshipNotice.FellowUpdatesDone(null));
      } else if (!(request instanceof FellowshipRequest.WatchFellowship)) {
        player.sendError(WeenieError.YOU_DO_NOT_BELONG_TO_A_FELLOWSHIP);
      }
      return;
    }
    boolean leads = group.members.getFirst().equals(player);
    switch (request) {
      case FellowshipRequest.CreateFellowship _ -> player.sendError(WeenieError.FELLOWSHIP_MEMBER);
      case FellowshipRequest.WatchFellowship _ -> list(group);
      case FellowshipRequest.LeaveFellowship(boolean disband) -> leave(player, disband && leads);
      case FellowshipRequest.RecruitFellow(int id) when leads || group.open ->
          recruit(player, group, world.player(id));
      case FellowshipRequest.DismissFellow(int id) when leads ->
          group
              .member(id)
              .ifPresent(
                  fellow ->
                      remove(
                          group,
                          fellow,
                          new FellowshipNotice.FellowDismissed(id),
                          " is dismissed."));
      case FellowshipRequest.AppointLeader(int id) when leads ->
          group
              .member(id)
              .ifPresent(
                  fellow -> {
                    group.members.remove(fellow);
                    group.members.addFirst(fellow);
                    list(group);
                  });
      case FellowshipRequest.SetFellowshipOpen(boolean open) when leads -> {
        group.open = open;
        list(group);
      }
      default -> player.sendError(WeenieError.YOU_MUST_BE_LEADER_OF_FELLOWSHIP);
    }
  }

  private void recruit(ServerPlayer player, Group group, @Nullable ServerPlayer recruit) {
    if (recruit == null
        || !recruit.isOnline()
        || recruit.has(OptionId.IGNORE_FELLOWSHIP_REQUESTS)) {
      player.sendText("That character takes no invitations.", TextType.FELLOWSHIP);
      player.sendError(WeenieError.FELLOWSHIP_IGNORING_REQUESTS);
      return;
    }
    Consumer<Boolean> outcome =
        yes -> {
          if (!yes || !recruit.isOnline() || group.members.isEmpty()) {
            player.sendError(WeenieError.FELLOWSHIP_DECLINED);
          } else if (groups.containsKey(recruit) || group.members.size() == MAX_MEMBERS) {
            player.sendError(
                groups.containsKey(recruit)
                    ? WeenieError.FELLOWSHIP_MEMBER
                    : WeenieError.YOUR_FELLOWSHIP_IS_FULL);
          } else {
            group.members.forEach(
                fellow ->
                    fellow.send(
                        new FellowshipNotice.FellowUpdate(
                            recruit.id(), memberStats(recruit), FellowChange.EVERYTHING)));
            join(group, recruit);
            player.broadcast(player.entity.act(MotionCommand.BOW_DEEP));
          }
        };
    if (recruit.has(OptionId.AUTOMATICALLY_ACCEPT_FELLOWSHIP_REQUESTS)) {
      outcome.accept(true);
    } else {
      confirmations.ask(player, recruit, QuestionType.FELLOWSHIP, player.name(), outcome);
    }
  }

  private void join(Group group, ServerPlayer player) {
    group.members.add(player);
    groups.put(player, group);
    list(group);
  }

  void leave(ServerPlayer player, boolean disband) {
    Group group = groups.get(player);
    if (group != null && disband) {
      for (ServerPlayer fellow : group.members) {
        groups.remove(fellow);
        fellow.send(new FellowshipNotice.FellowshipDisbanded());
      }
      group.members.clear();
    } else if (group != null) {
      remove(group, player, new FellowshipNotice.FellowLeft(player.id()), " leaves.");
    }
  }

  private void remove(Group group, ServerPlayer player, Message notice, String how) {
    for (ServerPlayer fellow : group.members) {
      fellow.send(notice);
      fellow.sendText(player.name() + how, TextType.FELLOWSHIP);
    }
    group.members.remove(player);
    groups.remove(player);
    list(group);
  }

  /** Sends a member's stats to those who watch them, if they have changed. */
  void report(ServerPlayer player) {
    Fellow stats = groups.containsKey(player) ? memberStats(player) : null;
    Fellow reported = player.statsForFellows;
    player.statsForFellows = stats;
    if (stats == null || stats.equals(reported)) {
      return;
    }
    fellowsOf(player).stream()
        .filter(fellow -> fellow.watchesFellowship)
        .forEach(
            fellow ->
                fellow.send(
                    new FellowshipNotice.FellowUpdate(player.id(), stats, FellowChange.VITALS)));
  }

  private static void list(Group group) {
    var members =
        new Pairs<>(
            16,
            group.members.stream()
                .map(fellow -> new Pairs.Pair<>(fellow.id(), memberStats(fellow)))
                .toList());
    group.members.forEach(
        fellow ->
            fellow.send(
                new FellowshipNotice.Fellowship(
                    members,
                    group.name,
                    group.members.getFirst().id(),
                    group.shares,
                    true,
                    group.open,
                    false,
                    new Pairs<>(32, List.of()),
                    new Pairs<>(32, List.of()))));
  }

  private static Fellow memberStats(ServerPlayer player) {
    CharacterSheet sheet = player.sheet;
    return new Fellow(
        0,
        0,
        sheet.level(),
        sheet.maximum(VitalId.MAX_HEALTH),
        sheet.maximum(VitalId.MAX_STAMINA),
        sheet.maximum(VitalId.MAX_MANA),
        sheet.current(VitalId.MAX_HEALTH),
        sheet.current(VitalId.MAX_STAMINA),
        sheet.current(VitalId.MAX_MANA),
        0,
        player.name());
  }
}
