package acrecall.stage.panels;

import acrecall.codec.state.State;
import acrecall.protocol.chess.ChessSquare;
import acrecall.sim.chess.ChessBoard;
import acrecall.sim.chess.ChessGame;
import acrecall.sim.event.ChessCommand;
import acrecall.stage.draw.Colours;
import acrecall.stage.draw.Rect;
import acrecall.stage.ui.PanelContext;
import acrecall.stage.ui.UiPanel;
import acrecall.stage.widget.UiCanvas;
import acrecall.stage.widget.UiColours;
import acrecall.stage.widget.WidgetTree;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The chessboard, seen from the player's side. One click chooses a piece, and a second moves it.
 */
@State
final class ChessPanel extends UiPanel {
  private static final int SQUARE = 32;
  private static final int LAST = ChessBoard.SIZE - 1;
  private static final int LIGHT_SQUARE = 0xFFC0A878;
  private static final int DARK_SQUARE = 0xFF806040;
  private static final int DOT = 3;
  private static final int DOTS = 7;

  /** Each piece as seven rows of seven dots, in the order of {@link #KINDS}. */
  private static final List<String> SHAPES =
      """
      ...#... #..#..# #.###.# ...#... ..##... .......
      ..###.. #.###.# ####### ..#.#.. .####.. ...#...
      ...#... ####### .#####. ..###.. ######. ..###..
      .#####. .#####. ..###.. ..###.. #..###. ..###..
      .#####. ..###.. ..###.. ...#... ..####. ...#...
      ..###.. ..###.. .#####. ..###.. .####.. ..###..
      ####### ####### ####### .#####. ######. .#####."""
          .lines()
          .toList();

  private static final String KINDS = "KQRBNP";

  @Nullable ChessSquare chosen;

  ChessPanel() {
    super("chess");
  }

  @Override
  public boolean isShown(PanelContext ui) {
    return ui.isPlaying() && ui.world().chess().boardObject() != 0;
  }

  @Override
  public void onEvent(PanelContext ui) {
    if (!ui.world().chess().isOwnTurn()) {
      chosen = null;
    }
  }

  @Override
  public void present(WidgetTree widgets, PanelContext ui) {
    ChessGame game = ui.world().chess();
    widgets.text(
        "status",
        !game.hasBegun()
            ? "Waiting for an opponent"
            : game.isOwnTurn()
                ? "Your move"
                : game.pending() != null ? "Your piece is moving" : "Your opponent's move");
    widgets
        .at("board")
        .paint((canvas, area) -> paint(canvas, area, game))
        .clickAt((x, y) -> click(squareAt(game, (int) (x / SQUARE), (int) (y / SQUARE)), ui));
    widgets
        .button("draw", game.hasBegun(), new ChessCommand.OfferDraw(!game.offersDraw()))
        .text(
            game.offersDraw()
                ? "Withdraw the offer"
                : game.opponentOffersDraw() ? "Accept the draw" : "Offer a draw");
    widgets.button("pass", game.isOwnTurn(), new ChessCommand.PassTurn());
    widgets.button("resign", true, resigning(ui));
  }

  @Override
  public boolean close(PanelContext ui) {
    resigning(ui).run();
    return true;
  }

  private static Runnable resigning(PanelContext ui) {
    return ui.confirming("Resign the game?", new ChessCommand.Resign());
  }

  private void click(ChessSquare square, PanelContext ui) {
    ChessGame game = ui.world().chess();
    if (game.board().teamAt(square) == game.team()) {
      chosen = square.equals(chosen) ? null : square;
    } else if (chosen != null) {
      ui.sendCommand(new ChessCommand.MovePiece(chosen, square));
      chosen = null;
    }
  }

  private static ChessSquare squareAt(ChessGame game, int across, int down) {
    return game.team() == ChessBoard.WHITE
        ? new ChessSquare(across, LAST - down)
        : new ChessSquare(LAST - across, down);
  }

  private void paint(UiCanvas canvas, Rect area, ChessGame game) {
    for (int down = 0; down <= LAST; down++) {
      for (int across = 0; across <= LAST; across++) {
        ChessSquare square = squareAt(game, across, down);
        float x = area.left + across * SQUARE;
        float y = area.top + down * SQUARE;
        canvas.fill(
            x,
            y,
            SQUARE,
            SQUARE,
            square.equals(chosen)
                ? UiColours.GOLD
                : (across + down) % 2 == 0 ? LIGHT_SQUARE : DARK_SQUARE);
        int kind = KINDS.indexOf(Character.toUpperCase(game.board().pieceAt(square)));
        if (kind >= 0) {
          paintPiece(
              canvas,
              x,
              y,
              kind,
              game.board().teamAt(square) == ChessBoard.WHITE ? Colours.WHITE : UiColours.BLACK);
        }
      }
    }
  }

  private static void paintPiece(UiCanvas canvas, float x, float y, int kind, int colour) {
    int margin = (SQUARE - DOT * DOTS) / 2;
    for (int row = 0; row < DOTS; row++) {
      for (int column = 0; column < DOTS; column++) {
        if (SHAPES.get(row).charAt(kind * (DOTS + 1) + column) == '#') {
          canvas.fill(x + margin + column * DOT, y + margin + row * DOT, DOT, DOT, colour);
        }
      }
    }
  }
}
