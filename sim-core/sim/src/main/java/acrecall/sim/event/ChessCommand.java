package acrecall.sim.event;

import acrecall.codec.annotations.ObjectId;
import acrecall.codec.wire.Case;
import acrecall.protocol.chess.ChessSquare;

/** Commands for a game of chess. */
public sealed interface ChessCommand extends Command.Play {
  /** Take the free side of a board. Using the board does the same on ACE. */
  @Case(201)
  record JoinChess(@ObjectId int board) implements ChessCommand {}

  /** White begins on rows 0 and 1. To castle, move the king two squares. */
  @Case(202)
  record MovePiece(ChessSquare from, ChessSquare to) implements ChessCommand {}

  @Case(203)
  record PassTurn() implements ChessCommand {}

  /** The game is drawn when both sides offer it. */
  @Case(204)
  record OfferDraw(boolean on) implements ChessCommand {}

  @Case(205)
  record Resign() implements ChessCommand {}
}
