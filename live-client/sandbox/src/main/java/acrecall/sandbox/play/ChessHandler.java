package acrecall.sandbox.play;

import acrecall.protocol.chess.ChessNotice;
import acrecall.protocol.chess.ChessRequest;
import acrecall.protocol.chess.MoveOutcome;
import acrecall.protocol.chess.MoveType;
import acrecall.sandbox.world.ServerObject;
import acrecall.sandbox.world.ServerPlayer;
import acrecall.sandbox.world.Weenie;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs games of chess between two players. No pieces stand in the world. */
final class ChessHandler {
  private static final int NO_TEAM = -1;
  private static final int DRAWN = -1;
  private static final int CALLED_OFF = -2;

  private static final class Match {
    final int board;
    final List<ServerPlayer> sides = new ArrayList<>();
    final boolean[] offersDraw = new boolean[2];
    final ChessPosition position = new ChessPosition();
    int turn;

    Match(int board) {
      this.board = board;
    }
  }

  private final Map<Integer, Match> byBoard = new LinkedHashMap<>();

  void join(ServerPlayer player, ServerObject board) {
    if (matchOf(player) != null) {
      return;
    }
    Match match = byBoard.computeIfAbsent(board.id, Match::new);
    boolean full = match.sides.size() == 2;
    player.send(new ChessNotice.ChessJoined(board.id, full ? NO_TEAM : match.sides.size()));
    if (!full) {
      match.sides.add(player);
      if (match.sides.size() == 2) {
        match.sides.forEach(side -> side.send(new ChessNotice.ChessBegins(board.id, match.turn)));
      }
    }
  }

  /** As on ACE, a pass and a move out of turn get no answer. */
  void handle(ServerPlayer player, ChessRequest request) {
    Match match = matchOf(player);
    switch (request) {
      case ChessRequest.JoinChess(int id, int _) ->
          Stream.ofNullable(player.find(id))
              .filter(board -> board.weenie == Weenie.CHESSBOARD)
              .forEach(board -> join(player, board));
      case ChessRequest.ResignChess _ -> resign(player);
      case ChessRequest.MovePiece move
          when match != null
              && match.sides.size() == 2
              && match.sides.indexOf(player) == match.turn ->
          move(match, move);
      case ChessRequest.OfferStalemate(boolean on) when match != null && match.sides.size() == 2 ->
          offerDraw(match, match.sides.indexOf(player), on);
      default -> {}
    }
  }

  void resign(ServerPlayer player) {
    Match match = matchOf(player);
    if (match != null) {
      end(match, match.sides.size() == 2 ? 1 - match.sides.indexOf(player) : CALLED_OFF);
    }
  }

  private void move(Match match, ChessRequest.MovePiece move) {
    int team = match.turn;
    ServerPlayer player = match.sides.get(team);
    int outcome = match.position.move(team, move.from(), move.to());
    player.send(new ChessNotice.MoveJudged(match.board, outcome));
    if (outcome > 0) {
      match.turn = 1 - team;
      match
          .sides
          .get(match.turn)
          .send(
              new ChessNotice.OpponentMoved(
                  match.board, team, MoveType.FROM_TO, player.id(), move.from(), move.to(), null));
      if (!match.position.canMove(match.turn)) {
        end(match, (outcome & MoveOutcome.OK_MOVE_CHECKMATE) != 0 ? team : DRAWN);
      }
    }
  }

  private void offerDraw(Match match, int team, boolean on) {
    match.offersDraw[team] = on;
    if (on && match.offersDraw[1 - team]) {
      end(match, DRAWN);
    } else {
      match.sides.get(1 - team).send(new ChessNotice.StalemateOffered(match.board, team, on));
    }
  }

  private void end(Match match, int winner) {
    byBoard.remove(match.board);
    match.sides.forEach(side -> side.send(new ChessNotice.ChessEnds(match.board, winner)));
  }

  private @Nullable Match matchOf(ServerPlayer player) {
    return byBoard.values().stream()
        .filter(match -> match.sides.contains(player))
        .findFirst()
        .orElse(null);
  }
}
