package acrecall.protocol.login;

import acrecall.protocol.message.Message;
import acrecall.protocol.message.ServerMessage;

/** Two texts for the character screen, which only early clients show. */
@ServerMessage(0xF65A)
public record CharacterScreenNotice(String first, String second) implements Message {}
