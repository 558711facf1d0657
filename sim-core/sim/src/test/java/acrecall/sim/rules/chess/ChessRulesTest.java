package acrecall.sim.rules.chess;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.protocol.chess.ChessNotice;
import acrecall.protocol.chess.ChessRequest;
import acrecall.protocol.chess.ChessSquare;
import acrecall.protocol.chess.MoveOutcome;
import acrecall.protocol.chess.MoveType;
import acrecall.sim.Scene;
import acrecall.sim.chess.ChessBoard;
import acrecall.sim.event.ChessCommand;
import org.junit.jupiter.api.Test;

class ChessRulesTest {
  private static final int BOARD = 0x70000001;

  private final Scene scene =
      Scene.outdoors()
          .receive(
              new ChessNotice.ChessJoined(BOARD, ChessBoard.WHITE),
              new ChessNotice.ChessBegins(BOARD, ChessBoard.WHITE));

  private static ChessSquare square(String move, int at) {
    return new ChessSquare(move.charAt(at) - 'a', move.charAt(at + 1) - '1');
  }

  private Scene move(String move) {
    return scene.command(new ChessCommand.MovePiece(square(move, 0), square(move, 2)));
  }

  @Test
  void theBoardFollowsCastlingEnPassantAndPromotion() {
    String[] moves =
        "e2e4 a7a6 e4e5 d7d5 e5d6 a6a5 d6c7 a5a4 c7b8 a4a3 g1f3 a3b2 f1e2 b2a1 e1g1 h7h6"
            .split(" ", -1);
    for (int i = 0; i < moves.length; i += 2) {
      move(moves[i])
          .receive(
              new ChessNotice.MoveJudged(BOARD, MoveOutcome.OK_MOVE_TO_EMPTY_SQUARE),
              new ChessNotice.OpponentMoved(
                  BOARD,
                  ChessBoard.BLACK,
                  MoveType.FROM_TO,
                  Scene.OTHER_PLAYER,
                  square(moves[i + 1], 0),
                  square(moves[i + 1], 2),
                  null));
    }

    assertThat(scene.world().chess().board().squares().split("(?<=\\G.{8})"))
        .containsExactly(
            "qNBQ.RK.",
            "P.PPBPPP",
            ".....N..",
            "........",
            "........",
            ".......p",
            ".p..ppp.",
            "rQbqkbnr");
  }

  @Test
  void aRefusedMoveChangesNothingAndOnlyOneWaitsAtATime() {
    move("e7e5");
    move("e2e5");
    move("d2d4").receive(new ChessNotice.MoveJudged(BOARD, MoveOutcome.BAD_MOVE_DISTANCE));

    assertThat(scene.sent(ChessRequest.class)).hasSize(1);
    assertThat(scene.notices())
        .containsExactly(
            "Move one of your own pieces to another square.",
            "It is not your turn.",
            "That piece cannot move there.");
    assertThat(scene.world().chess().board()).isEqualTo(ChessBoard.START);
    assertThat(scene.world().chess().isOwnTurn()).isTrue();
  }

  @Test
  void theEndOfTheGameIsTold() {
    scene.receive(new ChessNotice.ChessEnds(BOARD, ChessBoard.BLACK));

    assertThat(scene.chat()).endsWith("You have lost the game.");
    assertThat(scene.world().chess().boardObject()).isZero();
  }
}
