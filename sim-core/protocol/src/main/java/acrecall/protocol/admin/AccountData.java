package acrecall.protocol.admin;

import acrecall.protocol.message.Message;
import acrecall.protocol.message.ServerMessage;
import java.util.List;

/** A list of accounts for an administrator, which the final client ignores. */
@ServerMessage(0xF7CA)
public record AccountData(int context, List<NamedAccount> accounts) implements Message {}
