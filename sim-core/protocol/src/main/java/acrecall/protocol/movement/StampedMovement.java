package acrecall.protocol.movement;

import acrecall.codec.wire.AlignAfter;
import acrecall.codec.wire.U16;
import acrecall.codec.wire.U8;
import acrecall.codec.wire.Wire;

/**
 * A movement with its place in the object's order.
 *
 * @param autonomous the object's own client began it
 */
@Wire
public record StampedMovement(
    @U16 int movementSequence,
    @U16 int serverControlSequence,
    @AlignAfter @U8 boolean autonomous,
    Movement movement) {}
