package acrecall.sim.event;

import acrecall.codec.meaning.ObjectId;
import acrecall.codec.wire.Case;
import acrecall.codec.wire.Text;
import acrecall.protocol.login.CreateCharacter;
import acrecall.protocol.packet.Endpoint;
import acrecall.protocol.patching.FileIterations;
import java.util.List;

/**
 * What a player can ask of the core. Recordings hold these tags and layouts, so neither may change.
 */
public sealed interface Command {
  int CONNECT = 1;
  int DISCONNECT = 2;
  int CREATE = 3;
  int DELETE = 4;
  int RESTORE = 5;
  int ENTER = 6;
  int LEAVE = 7;
  int SPEAK = 8;

  /** Log in, with the data files that we have. The password is the host's business. */
  @Case(CONNECT)
  record Connect(Endpoint server, @Text(Text.Form.WIDE) String account, List<FileIterations> files)
      implements Command {}

  /** Close the connection at once. */
  @Case(DISCONNECT)
  record Disconnect() implements Command {}

  /** Make a character. The core fills in the account and the checksum. */
  @Case(CREATE)
  record Create(CreateCharacter wish) implements Command {}

  /** Mark a character for deletion. */
  @Case(DELETE)
  record Delete(@ObjectId int character) implements Command {}

  /** Take a deletion back. */
  @Case(RESTORE)
  record Restore(@ObjectId int character) implements Command {}

  /** Enter the world. */
  @Case(ENTER)
  record Enter(@ObjectId int character) implements Command {}

  /** Log the character off, back to the list. */
  @Case(LEAVE)
  record Leave() implements Command {}

  /** Say a line aloud. */
  @Case(SPEAK)
  record Speak(@Text(Text.Form.WIDE) String text) implements Command {}
}
