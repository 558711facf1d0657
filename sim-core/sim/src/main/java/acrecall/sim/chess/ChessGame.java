package acrecall.sim.chess;

import acrecall.codec.annotations.ObjectId;
import acrecall.codec.state.State;
import acrecall.codec.state.Tracked;
import acrecall.protocol.chess.ChessSquare;
import org.jspecify.annotations.Nullable;

/** The game of chess that the player has joined. */
@State
public final class ChessGame extends Tracked {
  /** A move of the player's that the server has yet to judge. */
  public record Move(ChessSquare from, ChessSquare to) {}

  /** The object that is played on, or 0 when there is no game. */
  @ObjectId int boardObject;

  int team;

  /** Whose turn it is; null until both sides are taken. */
  @Nullable Integer turn;

  ChessBoard board = ChessBoard.START;
  @Nullable Move pending;
  boolean offersDraw;
  boolean opponentOffersDraw;

  public int boardObject() {
    return boardObject;
  }

  public int team() {
    return team;
  }

  public boolean hasBegun() {
    return turn != null;
  }

  public boolean isOwnTurn() {
    return turn != null && turn == team && pending == null;
  }

  public ChessBoard board() {
    return board;
  }

  public @Nullable Move pending() {
    return pending;
  }

  public boolean offersDraw() {
    return offersDraw;
  }

  public boolean opponentOffersDraw() {
    return opponentOffersDraw;
  }

  /** An object of 0 leaves the game. */
  public void join(int object, int side) {
    boardObject = object;
    team = side;
    turn = null;
    board = ChessBoard.START;
    pending = null;
    offersDraw = false;
    opponentOffersDraw = false;
    changed();
  }

  public void setTurn(int side) {
    turn = side;
    changed();
  }

  public void setPending(@Nullable Move move) {
    pending = move;
    changed();
  }

  public void move(ChessSquare from, ChessSquare to) {
    board = board.after(from, to);
    changed();
  }

  public void setDrawOffer(int side, boolean on) {
    if (side == team) {
      offersDraw = on;
    } else {
      opponentOffersDraw = on;
    }
    changed();
  }
}
