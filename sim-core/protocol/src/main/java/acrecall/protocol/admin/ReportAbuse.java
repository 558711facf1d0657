package acrecall.protocol.admin;

import acrecall.protocol.message.GameAction;
import acrecall.protocol.message.Message;

/**
 * The player complains of someone.
 *
 * @param status always 1
 */
@GameAction(0x0140)
public record ReportAbuse(String name, int status, String complaint) implements Message {}
