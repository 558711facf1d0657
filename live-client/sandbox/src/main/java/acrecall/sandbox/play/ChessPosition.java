package acrecall.sandbox.play;

import acrecall.protocol.chess.ChessSquare;
import acrecall.protocol.chess.MoveOutcome;
import java.util.stream.IntStream;

/**
 * A position in chess, which judges moves. Squares are numbered row by row from White's left
 * corner; White's pieces are in capitals.
 */
final class ChessPosition {
  private static final int SIZE = 8;
  private static final char EMPTY = ' ';

  private final char[] squares;

  /** A bit for each square that a piece has left or entered, which rules out castling. */
  private long touched;

  /** The square that a pawn has just passed over, or -1. */
  private int passed = -1;

  ChessPosition() {
    squares = ("RNBQKBNRPPPPPPPP" + " ".repeat(4 * SIZE) + "pppppppprnbqkbnr").toCharArray();
  }

  private ChessPosition(ChessPosition other) {
    squares = other.squares.clone();
  }

  /** Makes the move if it is legal, and returns a {@link MoveOutcome}. */
  int move(int team, ChessSquare fromSquare, ChessSquare toSquare) {
    if (IntStream.of(fromSquare.x(), fromSquare.y(), toSquare.x(), toSquare.y())
        .anyMatch(i -> i < 0 || i >= SIZE)) {
      return MoveOutcome.BAD_MOVE_DESTINATION;
    }
    int from = fromSquare.y() * SIZE + fromSquare.x();
    int to = toSquare.y() * SIZE + toSquare.x();
    int refusal = refusal(team, from, to);
    if (refusal != 0) {
      return refusal;
    }
    int outcome =
        squares[to] == EMPTY
            ? MoveOutcome.OK_MOVE_TO_EMPTY_SQUARE
            : MoveOutcome.OK_MOVE_TO_OCCUPIED_SQUARE;
    apply(from, to);
    return outcome
        | (!isInCheck(1 - team)
            ? 0
            : canMove(1 - team) ? MoveOutcome.OK_MOVE_CHECK : MoveOutcome.OK_MOVE_CHECKMATE);
  }

  boolean canMove(int team) {
    return allSquares().anyMatch(from -> allSquares().anyMatch(to -> refusal(team, from, to) == 0));
  }

  private int refusal(int team, int from, int to) {
    if (teamAt(from) != team) {
      return squares[from] == EMPTY
          ? MoveOutcome.BAD_MOVE_NO_PIECE
          : MoveOutcome.BAD_MOVE_NOT_YOURS;
    }
    if (teamAt(to) == team) {
      return MoveOutcome.BAD_MOVE_WOULD_CLOBBER;
    }
    boolean reaches =
        (kindAt(from) == 'P' && squares[to] == EMPTY && to != passed)
            ? pawnAdvances(from, to)
            : attacks(from, to) || castles(from, to);
    if (!reaches) {
      return MoveOutcome.BAD_MOVE_DIRECTION;
    }
    ChessPosition next = new ChessPosition(this);
    next.apply(from, to);
    return next.isInCheck(team) ? MoveOutcome.BAD_MOVE_SELF_CHECK : 0;
  }

  private boolean pawnAdvances(int from, int to) {
    int step = forward(from) * SIZE;
    boolean atStart = from / SIZE == (step > 0 ? 1 : SIZE - 2);
    return to == from + step || (atStart && to == from + 2 * step && isClear(from, to));
  }

  private boolean attacks(int from, int to) {
    int across = Math.abs(to % SIZE - from % SIZE);
    int along = Math.abs(to / SIZE - from / SIZE);
    boolean straight = across == 0 || along == 0;
    return from != to
        && switch (kindAt(from)) {
          case 'P' -> across == 1 && to / SIZE - from / SIZE == forward(from);
          case 'N' -> across * along == 2;
          case 'K' -> Math.max(across, along) == 1;
          case 'R' -> straight && isClear(from, to);
          case 'B' -> across == along && isClear(from, to);
          default -> (straight || across == along) && isClear(from, to);
        };
  }

  private boolean castles(int from, int to) {
    int rook = rookSquare(from, to);
    int team = teamAt(from);
    return kindAt(from) == 'K'
        && Math.abs(to - from) == 2
        && (touched & (1L << from | 1L << rook)) == 0
        && isClear(from, rook)
        && !isAttacked(from, 1 - team)
        && !isAttacked((from + to) / 2, 1 - team);
  }

  private void apply(int from, int to) {
    char kind = kindAt(from);
    if (kind == 'K' && Math.abs(to - from) == 2) {
      shift(rookSquare(from, to), (from + to) / 2);
    } else if (kind == 'P' && to % SIZE != from % SIZE && squares[to] == EMPTY) {
      squares[to - forward(from) * SIZE] = EMPTY;
    }
    shift(from, to);
    if (kind == 'P' && to / SIZE % (SIZE - 1) == 0) {
      squares[to] = teamAt(to) == 0 ? 'Q' : 'q';
    }
    passed = kind == 'P' && Math.abs(to - from) == 2 * SIZE ? (from + to) / 2 : -1;
  }

  private void shift(int from, int to) {
    squares[to] = squares[from];
    squares[from] = EMPTY;
    touched |= 1L << from | 1L << to;
  }

  /** For two squares in a line. */
  private boolean isClear(int from, int to) {
    int step =
        Integer.signum(to / SIZE - from / SIZE) * SIZE + Integer.signum(to % SIZE - from % SIZE);
    return IntStream.iterate(from + step, at -> at != to, at -> at + step)
        .allMatch(at -> squares[at] == EMPTY);
  }

  private boolean isInCheck(int team) {
    return allSquares()
        .anyMatch(at -> kindAt(at) == 'K' && teamAt(at) == team && isAttacked(at, 1 - team));
  }

  private boolean isAttacked(int square, int byTeam) {
    return allSquares().anyMatch(from -> teamAt(from) == byTeam && attacks(from, square));
  }

  private static int rookSquare(int from, int to) {
    return from / SIZE * SIZE + (to > from ? SIZE - 1 : 0);
  }

  private static IntStream allSquares() {
    return IntStream.range(0, SIZE * SIZE);
  }

  private int forward(int square) {
    return teamAt(square) == 0 ? 1 : -1;
  }

  private char kindAt(int square) {
    return Character.toUpperCase(squares[square]);
  }

  private int teamAt(int square) {
    return squares[square] == EMPTY ? -1 : Character.isUpperCase(squares[square]) ? 0 : 1;
  }
}
