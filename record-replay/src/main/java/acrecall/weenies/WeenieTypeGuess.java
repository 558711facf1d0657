package acrecall.weenies;

import acrecall.protocol.inventory.ItemType;
import acrecall.protocol.objects.CombatUse;
import acrecall.protocol.objects.ObjectFlag;
import acrecall.protocol.objects.WeenieDescription;
import acrecall.protocol.properties.WeenieType;
import java.util.Objects;

/** No message has an object's weenie type, so it is inferred from the description. */
final class WeenieTypeGuess {
  private static final int[][] BY_FLAG = {
    {ObjectFlag.VENDOR, WeenieType.VENDOR},
    {ObjectFlag.DOOR, WeenieType.DOOR},
    {ObjectFlag.PORTAL, WeenieType.PORTAL},
    {ObjectFlag.LIFE_STONE, WeenieType.LIFE_STONE},
    {ObjectFlag.BIND_STONE, WeenieType.ALLEGIANCE_BINDSTONE},
    {ObjectFlag.PK_SWITCH, WeenieType.PK_MODIFIER},
    {ObjectFlag.NPK_SWITCH, WeenieType.PK_MODIFIER},
    {ObjectFlag.BOOK, WeenieType.BOOK},
    {ObjectFlag.FOOD, WeenieType.FOOD},
    {ObjectFlag.HEALER, WeenieType.HEALER},
    {ObjectFlag.LOCKPICK, WeenieType.LOCKPICK},
  };

  private WeenieTypeGuess() {}

  static int of(WeenieDescription game, boolean inFlight) {
    for (int[] rule : BY_FLAG) {
      if ((game.objectFlags() & rule[0]) != 0) {
        return rule[1];
      }
    }
    boolean stuck = (game.objectFlags() & ObjectFlag.STUCK) != 0;
    boolean stacks = game.maxStackSize() != null;
    int combatUse = Objects.requireNonNullElse(game.combatUse(), 0);
    if (combatUse == CombatUse.AMMO) {
      return WeenieType.AMMUNITION;
    }
    int other =
        game.targetType() != null
            ? WeenieType.CRAFT_TOOL
            : stacks ? WeenieType.STACKABLE : WeenieType.GENERIC;
    return switch (game.type()) {
      case ItemType.CREATURE -> WeenieType.CREATURE;
      case ItemType.MELEE_WEAPON -> WeenieType.MELEE_WEAPON;
      case ItemType.MISSILE_WEAPON ->
          combatUse == 0
              ? other
              : Objects.requireNonNullElse(game.ammoType(), 0) != 0
                  ? WeenieType.MISSILE_LAUNCHER
                  : WeenieType.MISSILE;
      case ItemType.ARMOR, ItemType.CLOTHING ->
          combatUse == CombatUse.SHIELD ? WeenieType.GENERIC : WeenieType.CLOTHING;
      case ItemType.CONTAINER -> stuck ? WeenieType.CHEST : WeenieType.CONTAINER;
      case ItemType.WRITABLE -> game.spell() != null ? WeenieType.SCROLL : other;
      case ItemType.CASTER -> WeenieType.CASTER;
      case ItemType.MONEY -> WeenieType.COIN;
      case ItemType.GEM ->
          game.targetType() != null && game.spell() == null
              ? WeenieType.CRAFT_TOOL
              : WeenieType.GEM;
      case ItemType.SPELL_COMPONENTS -> WeenieType.SPELL_COMPONENT;
      case ItemType.KEY -> WeenieType.KEY;
      case ItemType.MANA_STONE -> WeenieType.MANA_STONE;
      case ItemType.GAMEBOARD -> WeenieType.GAME;
      case ItemType.NONE -> inFlight ? WeenieType.PROJECTILE_SPELL : other;
      default -> other;
    };
  }
}
