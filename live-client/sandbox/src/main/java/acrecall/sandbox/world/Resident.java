package acrecall.sandbox.world;

import acrecall.protocol.space.Position;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Someone or something that the server puts into the world.
 *
 * @param route where it stands; with several points, the round that it walks
 * @param reply what it tells a player who speaks nearby, if anything
 */
public record Resident(
    String name, Role role, List<Position> route, float metresASecond, @Nullable String reply) {}
