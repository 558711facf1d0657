package acrecall.sim.event;

/** What a player can ask of the core. */
public interface Command {}
