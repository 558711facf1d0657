package acrecall.protocol.housing;

import acrecall.codec.wire.Wire;

/** One kind of item in a dwelling's price or rent. */
@Wire
public record HousePayment(int needed, int paid, int classId, String name, String pluralName) {}
