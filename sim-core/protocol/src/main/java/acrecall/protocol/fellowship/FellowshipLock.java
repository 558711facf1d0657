package acrecall.protocol.fellowship;

import acrecall.codec.wire.U32;
import acrecall.codec.wire.Wire;

/** A quest's hold on a fellowship's membership. */
@Wire
public record FellowshipLock(int unused, double ageSeconds, @U32 int timestamp, int renewals) {}
