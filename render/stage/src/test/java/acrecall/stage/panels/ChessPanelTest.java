package acrecall.stage.panels;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.protocol.chess.ChessNotice;
import acrecall.protocol.chess.ChessSquare;
import acrecall.protocol.chess.MoveType;
import acrecall.sim.chess.ChessBoard;
import acrecall.sim.event.ChessCommand;
import org.junit.jupiter.api.Test;

class ChessPanelTest extends PanelTest {
  @Override
  void open() {
    enterWorld();
    receive(
        new ChessNotice.ChessJoined(OBJECT, ChessBoard.BLACK),
        new ChessNotice.ChessBegins(OBJECT, ChessBoard.WHITE),
        new ChessNotice.OpponentMoved(
            OBJECT,
            ChessBoard.WHITE,
            MoveType.FROM_TO,
            BRAN,
            new ChessSquare(4, 1),
            new ChessSquare(4, 3),
            null));
  }

  @Test
  void twoClicksMoveAPieceOfTheSideThatIsNearest() {
    click(within("chess.board", 16, 6 * 32 + 16));
    click(within("chess.board", 16, 4 * 32 + 16));

    assertSent(new ChessCommand.MovePiece(new ChessSquare(7, 6), new ChessSquare(7, 4)));
    assertThat(text("chess.status")).isEqualTo("Your piece is moving");
  }

  @Test
  void aDrawIsAcceptedAndEscapeAsksBeforeResigning() {
    receive(new ChessNotice.StalemateOffered(OBJECT, ChessBoard.WHITE, true));
    assertThat(text("chess.draw")).isEqualTo("Accept the draw");
    click("chess.draw");
    press("Escape");
    assertSent(new ChessCommand.OfferDraw(true));

    click("question.yes");
    assertSent(new ChessCommand.Resign());
  }

  @Test
  void aTurnIsPassedOnlyWhileItIsThePlayers() {
    click("chess.pass");
    assertSent(new ChessCommand.PassTurn());

    receive(new ChessNotice.MoveJudged(OBJECT, 1));
    click("chess.pass");
    assertSent();
  }
}
