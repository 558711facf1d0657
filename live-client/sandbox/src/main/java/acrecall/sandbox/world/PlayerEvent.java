package acrecall.sandbox.world;

/** Something that a player has done, which a quest may wait for. */
public enum PlayerEvent {
  /** Used, told or spoke near an NPC, which has answered. */
  TALKED,
  KILLED,
  /** Took something from a corpse. */
  LOOTED,
  CAST,
  /** A spell fizzled, or the mana was short. */
  CAST_FAILED,
  BOUGHT,
  /** Came out of portal space, after a login too. */
  ARRIVED;

  /** The subject is the NPC, monster, corpse, target or vendor, or else the player. */
  public interface Listener {
    void onPlayerEvent(ServerPlayer player, PlayerEvent event, ServerObject subject);
  }
}
