package acrecall.sandbox.play;

import acrecall.codec.Pairs;
import acrecall.content.math.Quaternions;
import acrecall.content.math.Vectors;
import acrecall.protocol.allegiance.Allegiance;
import acrecall.protocol.allegiance.AllegianceBroadcastTimes;
import acrecall.protocol.allegiance.AllegianceMember;
import acrecall.protocol.allegiance.AllegianceNotice;
import acrecall.protocol.allegiance.AllegianceRequest;
import acrecall.protocol.allegiance.MemberFlag;
import acrecall.protocol.allegiance.Vassal;
import acrecall.protocol.character.QuestionType;
import acrecall.protocol.chat.TextType;
import acrecall.protocol.errors.ErrorNoticeWithText;
import acrecall.protocol.errors.WeenieError;
import acrecall.protocol.errors.WeenieErrorWithText;
import acrecall.protocol.movement.MotionCommand;
import acrecall.protocol.options.OptionId;
import acrecall.protocol.properties.IntProperty;
import acrecall.protocol.properties.ObjectIdProperty;
import acrecall.protocol.properties.SkillId;
import acrecall.protocol.space.Position;
import acrecall.sandbox.rules.ServerRule;
import acrecall.sandbox.world.ActionChain;
import acrecall.sandbox.world.CharacterSheet;
import acrecall.sandbox.world.ServerPlayer;
import acrecall.sandbox.world.ServerWorld;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Handles allegiance requests between patrons and vassals. No experience is passed up. */
final class AllegianceHandler {
  /** Above every {@link OfficerRank}. */
  static final int MONARCH_AUTHORITY = 4;

  private static final int VERSION = 11;

  private final ServerWorld world;
  private final ConfirmationHandler confirmations;
  private final Map<ServerPlayer, ServerPlayer> patrons = new LinkedHashMap<>();
  private final Map<ServerPlayer, AllegianceSettings> settingsByMonarch = new LinkedHashMap<>();

  AllegianceHandler(ServerWorld world, ConfirmationHandler confirmations) {
    this.world = world;
    this.confirmations = confirmations;
  }

  List<ServerPlayer> patronOf(ServerPlayer player) {
    return Optional.ofNullable(patrons.get(player)).stream().toList();
  }

  ServerPlayer monarchOf(ServerPlayer player) {
    ServerPlayer patron = patrons.get(player);
    return patron != null ? monarchOf(patron) : player;
  }

  List<ServerPlayer> vassalsOf(ServerPlayer player) {
    return patrons.keySet().stream().filter(vassal -> player.equals(patrons.get(vassal))).toList();
  }

  /** Empty for one who has neither patron nor vassal. */
  List<ServerPlayer> membersWith(ServerPlayer player) {
    List<ServerPlayer> members = tree(monarchOf(player)).toList();
    return members.size() > 1 ? members : List.of();
  }

  private Stream<ServerPlayer> tree(ServerPlayer player) {
    return Stream.concat(Stream.of(player), vassalsOf(player).stream().flatMap(this::tree));
  }

  AllegianceSettings settingsOf(ServerPlayer member) {
    return settingsByMonarch.computeIfAbsent(monarchOf(member), _ -> new AllegianceSettings());
  }

  /** An {@link OfficerRank}, or 0 for a plain member. */
  int authorityOf(ServerPlayer member) {
    return patrons.containsKey(member)
        ? settingsOf(member).officers.getOrDefault(member, 0)
        : MONARCH_AUTHORITY;
  }

  boolean isGagged(ServerPlayer member) {
    return world.micros() < settingsOf(member).gaggedUntilMicros.getOrDefault(member, 0L);
  }

  /** The member's own followers go with them. */
  void expel(ServerPlayer member) {
    patronOf(member).forEach(patron -> breakOath(patron, member));
  }

  void announce(ServerPlayer player) {
    membersWith(player).stream()
        .filter(member -> !member.equals(player))
        .forEach(
            member ->
                member.send(new AllegianceNotice.MemberPresence(player.id(), player.isOnline())));
  }

  void handle(ServerPlayer player, AllegianceRequest request, OfficerHandler officers) {
    switch (request) {
      case AllegianceRequest.WatchAllegiance _ -> describe(player);
      case AllegianceRequest.Swear _ when patrons.containsKey(player) ->
          player.sendError(WeenieError.YOUVE_ALREADY_SWORN_ALLEGIANCE);
      case AllegianceRequest.Swear(int id) -> offerOath(player, world.player(id));
      case AllegianceRequest.BreakAllegiance(int id) ->
          Optional.ofNullable(world.player(id)).ifPresent(other -> breakOath(player, other));
      default -> officers.handle(player, request);
    }
  }

  private void offerOath(ServerPlayer player, @Nullable ServerPlayer patron) {
    if (patron == null
        || !player.knows(patron.entity)
        || patron.has(OptionId.IGNORE_ALLEGIANCE_REQUESTS)) {
      player.sendError(WeenieError.ALLEGIANCE_IGNORING_REQUESTS);
    } else if (settingsOf(patron).banned.contains(player)) {
      player.send(
          new ErrorNoticeWithText(
              WeenieErrorWithText.YOU_ARE_BANNED_FROM_ALLEGIANCE, patron.name()));
    } else if (settingsOf(patron).locked && !settingsOf(patron).approved.contains(player)) {
      player.send(
          new ErrorNoticeWithText(
              WeenieErrorWithText.YOU_CANNOT_SWEAR_ALLEGIANCE_ALLEGIANCE_OF_IS_LOCKED,
              patron.name()));
    } else if (player.isTooBusy(ServerRule.R31, "an oath")) {
      player.sendError(WeenieError.YOURE_TOO_BUSY);
    } else {
      player
          .begin(ActionChain.Kind.AWAITED, () -> {})
          .walkTo(
              patron.entity,
              () ->
                  confirmations.ask(
                      player,
                      patron,
                      QuestionType.SWEAR_ALLEGIANCE,
                      player.name(),
                      yes -> onAnswer(player, patron, yes)));
    }
  }

  private void onAnswer(ServerPlayer vassal, ServerPlayer patron, boolean yes) {
    if (!yes || patrons.containsKey(vassal) || monarchOf(patron).equals(vassal)) {
      vassal.sendError(WeenieError.YOUR_OFFER_OF_ALLEGIANCE_WAS_IGNORED);
      return;
    }
    patrons.put(vassal, patron);
    announceOath(
        vassal, patron, membersWith(vassal), vassal.name() + " now follows " + patron.name() + ".");
    ChatHandler.announceRoom(
        vassal, WeenieErrorWithText.YOU_HAVE_ENTERED_THE_CHANNEL, "Allegiance", roomOf(vassal));
    vassal.broadcast(vassal.entity.act(MotionCommand.KNEEL));
  }

  private void breakOath(ServerPlayer player, ServerPlayer other) {
    List<ServerPlayer> members = membersWith(player);
    if (patrons.remove(player, other)) {
      announceOath(
          player, other, members, player.name() + " no longer follows " + other.name() + ".");
    } else if (patrons.remove(other, player)) {
      announceOath(other, player, members, player.name() + " releases " + other.name() + ".");
    }
  }

  /** In ACE's order, in which the vassal is described twice. */
  private void announceOath(
      ServerPlayer vassal, ServerPlayer patron, List<ServerPlayer> members, String text) {
    vassal.broadcast(vassal.entity.objectIdUpdate(ObjectIdProperty.MONARCH, roomOf(vassal)));
    vassal.sendText(text, TextType.BROADCAST);
    patron.sendText(text, TextType.BROADCAST);
    patron.broadcast(patron.entity.objectIdUpdate(ObjectIdProperty.MONARCH, roomOf(patron)));
    settingsOf(patron).officers.keySet().retainAll(membersWith(patron));
    for (ServerPlayer member : members) {
      member.setInt(IntProperty.ALLEGIANCE_RANK, membersWith(member).isEmpty() ? 0 : 1);
      describe(member);
    }
    describe(vassal);
  }

  /** An allegiance's chat room has its monarch's id. 0 for none. */
  int roomOf(ServerPlayer player) {
    return membersWith(player).isEmpty() ? 0 : monarchOf(player).id();
  }

  private void describe(ServerPlayer player) {
    player.send(
        new AllegianceNotice.AllegianceUpdate(
            membersWith(player).isEmpty() ? 0 : 1, around(player)));
    player.send(new AllegianceNotice.AllegianceUpdateDone(WeenieError.NONE));
  }

  /**
   * Lists the monarch, the patron, the character and its vassals. As on ACE, it lists no officers.
   */
  Allegiance around(ServerPlayer player) {
    AllegianceSettings settings = settingsOf(player);
    List<ServerPlayer> members = membersWith(player);
    ServerPlayer monarch = monarchOf(player);
    List<Vassal> near =
        Stream.of(patronOf(player), List.of(player), vassalsOf(player))
            .flatMap(List::stream)
            .filter(patrons::containsKey)
            .map(
                member ->
                    new Vassal(
                        patronOf(player).contains(member)
                            ? monarch.id()
                            : patronOf(member).getFirst().id(),
                        member(member)))
            .toList();
    return new Allegiance(
        members.size(),
        (int) tree(player).count() - 1,
        members.isEmpty() ? 0 : near.size() + 1,
        VERSION,
        new Pairs<>(256, List.of()),
        null,
        settings.titles.equals(AllegianceSettings.USUAL_TITLES)
            ? List.of()
            : List.copyOf(settings.titles),
        new AllegianceBroadcastTimes(0, 0, 0, 0),
        "",
        "",
        members.isEmpty() ? 0 : monarch.id(),
        new Position(0, Vectors.ZERO, Quaternions.IDENTITY),
        members.isEmpty() ? "" : settings.name.isEmpty() ? monarch.name() : settings.name,
        0,
        settings.locked,
        0,
        members.isEmpty() ? null : member(monarch),
        near);
  }

  private static AllegianceMember member(ServerPlayer player) {
    CharacterSheet sheet = player.sheet;
    return new AllegianceMember(
        player.id(),
        0,
        0,
        MemberFlag.HAS_LEVEL
            | MemberFlag.HAS_SWORN_TIME
            | (player.isOnline() ? MemberFlag.ONLINE : 0),
        sheet.creation.gender(),
        sheet.creation.heritage(),
        1,
        sheet.level(),
        sheet.skill(SkillId.LOYALTY),
        sheet.skill(SkillId.LEADERSHIP),
        null,
        0,
        0,
        player.name());
  }
}
