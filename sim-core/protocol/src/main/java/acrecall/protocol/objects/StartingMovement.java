package acrecall.protocol.objects;

import acrecall.protocol.movement.Movement;
import org.jspecify.annotations.Nullable;

/** What an object is doing as it is created: a size in bytes, and unless that is 0, these two. */
public record StartingMovement(@Nullable Movement movement, boolean autonomous) {}
