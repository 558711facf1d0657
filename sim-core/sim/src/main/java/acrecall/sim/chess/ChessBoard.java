package acrecall.sim.chess;

import acrecall.protocol.chess.ChessSquare;

/**
 * The pieces on a board. The server judges each move, and sends only its two squares.
 *
 * @param squares row by row from White's side: KQRBNP for White, the same in lower case for Black,
 *     and a dot for none
 */
public record ChessBoard(String squares) {
  public static final int SIZE = 8;
  public static final int WHITE = 0;
  public static final int BLACK = 1;
  public static final char EMPTY = '.';
  public static final ChessBoard START =
      new ChessBoard(
          "RNBQKBNR" + "P".repeat(SIZE) + ".".repeat(4 * SIZE) + "p".repeat(SIZE) + "rnbqkbnr");

  public static boolean contains(ChessSquare square) {
    return square.x() >= 0 && square.x() < SIZE && square.y() >= 0 && square.y() < SIZE;
  }

  /** Such as {@code e4}. */
  public static String nameOf(ChessSquare square) {
    return (char) ('a' + square.x()) + Integer.toString(square.y() + 1);
  }

  public char pieceAt(ChessSquare square) {
    return contains(square) ? squares.charAt(square.y() * SIZE + square.x()) : EMPTY;
  }

  /** -1 for an empty square. */
  public int teamAt(ChessSquare square) {
    char piece = pieceAt(square);
    return piece == EMPTY ? -1 : Character.isUpperCase(piece) ? WHITE : BLACK;
  }

  /**
   * With the rook's move in castling, the pawn taken en passant, and promotion, which is always to
   * a queen.
   */
  public ChessBoard after(ChessSquare from, ChessSquare to) {
    char piece = pieceAt(from);
    if (piece == EMPTY || !contains(to)) {
      return this;
    }
    ChessBoard next = with(from, EMPTY).with(to, piece);
    char kind = Character.toUpperCase(piece);
    if (kind == 'K' && Math.abs(to.x() - from.x()) == 2) {
      ChessSquare corner = new ChessSquare(to.x() > from.x() ? SIZE - 1 : 0, from.y());
      return next.with(corner, EMPTY)
          .with(new ChessSquare((from.x() + to.x()) / 2, from.y()), pieceAt(corner));
    }
    if (kind == 'P' && from.x() != to.x() && pieceAt(to) == EMPTY) {
      return next.with(new ChessSquare(to.x(), from.y()), EMPTY);
    }
    return kind == 'P' && to.y() % (SIZE - 1) == 0 ? next.with(to, piece == 'P' ? 'Q' : 'q') : next;
  }

  private ChessBoard with(ChessSquare square, char piece) {
    char[] next = squares.toCharArray();
    next[square.y() * SIZE + square.x()] = piece;
    return new ChessBoard(new String(next));
  }
}
