package acrecall.protocol.login;

import acrecall.protocol.message.Message;
import acrecall.protocol.message.ServerMessage;

/** The account's subscription is about to run out. */
@ServerMessage(0xF651)
public record SubscriptionExpiring(int timeLeft) implements Message {}
