package acrecall.protocol.login;

import acrecall.protocol.message.Message;
import acrecall.protocol.message.ServerMessage;
import java.util.List;

/** The account's characters, and how the server spells the account. */
@ServerMessage(0xF658)
public record CharacterList(
    int status,
    List<CharacterEntry> characters,
    List<CharacterEntry> deleted,
    int slots,
    String account,
    boolean roomChat,
    boolean throneOfDestiny)
    implements Message {}
