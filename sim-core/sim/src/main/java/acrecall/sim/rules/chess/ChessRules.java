package acrecall.sim.rules.chess;

import acrecall.protocol.chat.TextType;
import acrecall.protocol.chess.ChessNotice;
import acrecall.protocol.chess.ChessRequest;
import acrecall.protocol.chess.ChessSquare;
import acrecall.protocol.chess.MoveOutcome;
import acrecall.protocol.message.Message;
import acrecall.sim.chess.ChessBoard;
import acrecall.sim.chess.ChessGame;
import acrecall.sim.event.ChessCommand;
import acrecall.sim.rules.RuleContext;
import acrecall.sim.rules.Rules;
import org.jspecify.annotations.Nullable;

/** Plays chess, and follows the board from the server's answers. */
public final class ChessRules extends Rules {
  private static final int ANY_TEAM = -1;
  private static final int DRAWN = -1;

  public ChessRules(RuleContext context) {
    super(context);
  }

  public @Nullable String execute(ChessCommand command) {
    ChessGame game = world.chess();
    if (game.boardObject() == 0 && !(command instanceof ChessCommand.JoinChess)) {
      return "You are not playing chess.";
    }
    return switch (command) {
      case ChessCommand.JoinChess(int board) ->
          game.boardObject() != 0
              ? "You are playing chess already."
              : send(new ChessRequest.JoinChess(board, ANY_TEAM));
      case ChessCommand.MovePiece(ChessSquare from, ChessSquare to) ->
          game.board().teamAt(from) != game.team() || !ChessBoard.contains(to) || from.equals(to)
              ? "Move one of your own pieces to another square."
              : inTurn(new ChessRequest.MovePiece(from, to));
      case ChessCommand.PassTurn _ -> inTurn(new ChessRequest.PassTurn());
      case ChessCommand.OfferDraw(boolean on) ->
          game.hasBegun() ? send(new ChessRequest.OfferStalemate(on)) : "The game has not begun.";
      case ChessCommand.Resign _ -> send(new ChessRequest.ResignChess());
    };
  }

  /** ACE does not answer a move that is out of turn. */
  private @Nullable String inTurn(Message request) {
    return world.chess().isOwnTurn() ? send(request) : "It is not your turn.";
  }

  public void onMove(ChessRequest.MovePiece move) {
    world.chess().setPending(new ChessGame.Move(move.from(), move.to()));
  }

  public void onDrawOffer(ChessRequest.OfferStalemate offer) {
    world.chess().setDrawOffer(world.chess().team(), offer.on());
  }

  public void onNotice(ChessNotice notice) {
    ChessGame game = world.chess();
    switch (notice) {
      case ChessNotice.ChessJoined(int board, int team)
          when team == ChessBoard.WHITE || team == ChessBoard.BLACK -> {
        game.join(board, team);
        tell("You play " + (team == ChessBoard.WHITE ? "White" : "Black") + ".");
      }
      case ChessNotice.ChessJoined _ -> tell("Both sides of that board are taken.");
      case ChessNotice.ChessBegins(int _, int first) -> {
        game.setTurn(first);
        tell(
            first == game.team()
                ? "The game begins. It is your move."
                : "The game begins. Your opponent moves first.");
      }
      case ChessNotice.MoveJudged(int _, int outcome) -> onJudged(outcome);
      case ChessNotice.OpponentMoved moved -> onOpponentMoved(moved.from(), moved.to());
      case ChessNotice.StalemateOffered(int _, int _, boolean on) -> {
        game.setDrawOffer(1 - game.team(), on);
        tell(on ? "Your opponent offers a draw." : "Your opponent no longer offers a draw.");
      }
      case ChessNotice.ChessEnds(int _, int winner) -> {
        tell(
            winner == DRAWN
                ? "The game is drawn."
                : winner < 0
                    ? "The game is called off."
                    : winner == game.team() ? "You have won the game." : "You have lost the game.");
        game.join(0, 0);
      }
    }
  }

  private void onJudged(int outcome) {
    ChessGame game = world.chess();
    ChessGame.Move move = game.pending();
    game.setPending(null);
    if (outcome < 0) {
      refuse(refusalOf(outcome));
      return;
    }
    if (move != null) {
      game.move(move.from(), move.to());
    }
    game.setTurn(1 - game.team());
    if ((outcome & (MoveOutcome.OK_MOVE_CHECK | MoveOutcome.OK_MOVE_CHECKMATE)) != 0) {
      tell((outcome & MoveOutcome.OK_MOVE_CHECKMATE) != 0 ? "Checkmate." : "Check.");
    }
  }

  private void onOpponentMoved(@Nullable ChessSquare from, @Nullable ChessSquare to) {
    ChessGame game = world.chess();
    game.setTurn(game.team());
    if (from != null && to != null && ChessBoard.contains(from) && ChessBoard.contains(to)) {
      game.move(from, to);
      tell("Your opponent moves " + ChessBoard.nameOf(from) + " to " + ChessBoard.nameOf(to) + ".");
    } else {
      tell("It is your move.");
    }
  }

  private static String refusalOf(int outcome) {
    return switch (outcome) {
      case MoveOutcome.BAD_MOVE_NOT_YOUR_TURN -> "It is not your turn.";
      case MoveOutcome.BAD_MOVE_SELF_CHECK -> "That would leave your king in check.";
      case MoveOutcome.BAD_MOVE_WOULD_COLLIDE, MoveOutcome.BAD_MOVE_WOULD_CLOBBER ->
          "Another piece is in the way.";
      case MoveOutcome.BAD_MOVE_CANT_CASTLE_OUT_OF_CHECK,
          MoveOutcome.BAD_MOVE_CANT_CASTLE_THROUGH_CHECK ->
          "You cannot castle out of check or through it.";
      case MoveOutcome.BAD_MOVE_CANT_CASTLE_AFTER_MOVING ->
          "You cannot castle once the king or the rook has moved.";
      default -> "That piece cannot move there.";
    };
  }

  private void tell(String text) {
    show(text, TextType.BROADCAST);
  }
}
