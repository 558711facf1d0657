package acrecall.sandbox.play;

import acrecall.protocol.chat.ChannelFlag;
import acrecall.protocol.chat.ChannelFlagNames;
import acrecall.protocol.chat.ChannelMessage;
import acrecall.protocol.errors.ErrorNoticeWithText;
import acrecall.protocol.errors.WeenieErrorWithText;
import acrecall.sandbox.world.ServerPlayer;
import acrecall.sandbox.world.ServerWorld;
import java.util.List;

/** Handles the staff's channels. Every player here may join them. */
final class StaffChannelHandler {
  private static final List<Integer> CHANNELS =
      List.of(
          ChannelFlag.ABUSE,
          ChannelFlag.ADMIN,
          ChannelFlag.AUDIT,
          ChannelFlag.ADVOCATE1,
          ChannelFlag.ADVOCATE2,
          ChannelFlag.ADVOCATE3,
          ChannelFlag.SENTINEL,
          ChannelFlag.HELP);

  private StaffChannelHandler() {}

  static List<ServerPlayer> membersOf(ServerWorld world, int channel) {
    return world.online().stream().filter(player -> (player.channels & channel) != 0).toList();
  }

  static void handle(ServerWorld world, ServerPlayer player, ChannelMessage request) {
    switch (request) {
      case ChannelMessage.AskChannels _ ->
          player.send(
              new ChannelMessage.Channels(
                  CHANNELS.stream().map(ChannelFlagNames.NAMES::of).toList()));
      case ChannelMessage.AskChannelMembers(int channel) ->
          player.send(
              new ChannelMessage.ChannelMembers(
                  membersOf(world, channel).stream().map(ServerPlayer::name).toList()));
      case ChannelMessage.JoinChannel(int channel) when CHANNELS.contains(channel) -> {
        player.channels |= channel;
        player.send(
            new ErrorNoticeWithText(
                WeenieErrorWithText.YOU_HAVE_ENTERED_THE_CHANNEL,
                ChannelFlagNames.NAMES.of(channel)));
      }
      case ChannelMessage.LeaveChannel(int channel) when (player.channels & channel) != 0 -> {
        player.channels &= ~channel;
        player.send(
            new ErrorNoticeWithText(
                WeenieErrorWithText.YOU_HAVE_LEFT_THE_CHANNEL, ChannelFlagNames.NAMES.of(channel)));
      }
      default -> {}
    }
  }
}
