package acrecall.plugin;

/**
 * An object.
 *
 * @param name as the server sends it, without the material
 * @param holder what it is in or is wielded by
 * @param distance metres from the player, and infinite where it has no place
 * @param fullName as the player sees it, such as "Silver Chainmail Gauntlets"
 * @param material such as "Silver"; empty for none
 * @param dead a creature that has died and has not yet given way to its corpse
 */
public record Entity(
    long id,
    String name,
    Kind kind,
    int classId,
    int amount,
    int value,
    int burden,
    long holder,
    boolean wielded,
    double distance,
    Place place,
    String fullName,
    String material,
    boolean dead) {
  /** What an object is to a player. {@code ANY} is only for searching. */
  public enum Kind {
    ANY,
    PLAYER,
    MONSTER,
    VENDOR,
    NPC,
    CORPSE,
    CONTAINER,
    DOOR,
    PORTAL,
    LIFESTONE,
    ITEM,
    SCENERY
  }
}
