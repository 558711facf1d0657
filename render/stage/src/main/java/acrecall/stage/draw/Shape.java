package acrecall.stage.draw;

import acrecall.content.records.common.Vec3;
import com.dynatrace.hash4j.hashing.HashStream64;
import com.dynatrace.hash4j.hashing.Hashing;
import java.util.List;

/** A mesh with all its surfaces: what a layer places. It never changes. */
public final class Shape {
  final Piece[] pieces;
  final Pass[] passes;
  final Vec3 sortCentre;
  final boolean blends;
  final long digest;

  /** The centre is the point whose distance orders it among what is translucent. */
  public Shape(List<Piece> pieces, Vec3 sortCentre) {
    this.pieces = pieces.toArray(Piece[]::new);
    this.sortCentre = sortCentre;
    passes = pieces.stream().map(Piece::pass).toArray(Pass[]::new);
    blends = List.of(passes).contains(Pass.TRANSLUCENT);
    HashStream64 hash = Hashing.xxh3_64().hashStream();
    pieces.forEach(piece -> piece.hash(hash));
    digest = hash.getAsLong();
  }

  public Shape(Piece piece) {
    this(List.of(piece), Vec3.ZERO);
  }

  public List<Piece> pieces() {
    return List.of(pieces);
  }
}
