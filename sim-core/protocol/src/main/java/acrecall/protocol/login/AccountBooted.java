package acrecall.protocol.login;

import acrecall.codec.wire.Trailing;
import acrecall.protocol.message.Message;
import acrecall.protocol.message.ServerMessage;
import org.jspecify.annotations.Nullable;

/** The account is thrown off the server. */
@ServerMessage(0xF7DC)
public record AccountBooted(
    @Trailing @Nullable String reason, @Trailing @Nullable String moreReason) implements Message {}
