package acrecall.protocol.admin;

import acrecall.protocol.message.Message;
import acrecall.protocol.message.ServerMessage;
import java.util.List;

/** A list of players for an administrator, which the final client ignores. */
@ServerMessage(0xF7CB)
public record PlayerData(int context, List<NamedAccount> players) implements Message {}
