package acrecall.protocol.objects;

import acrecall.codec.wire.U16;
import acrecall.codec.wire.Wire;

/** The numbers from which an object's later updates count. */
@Wire
public record ObjectSequences(
    @U16 int position,
    @U16 int movement,
    @U16 int state,
    @U16 int vector,
    @U16 int teleport,
    @U16 int serverControl,
    @U16 int forcePosition,
    @U16 int appearance,
    @U16 int instance) {}
