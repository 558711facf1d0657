package acrecall.sandbox.world;

import acrecall.content.math.Vectors;
import acrecall.protocol.inventory.AmmoType;
import acrecall.protocol.inventory.ItemType;
import acrecall.protocol.inventory.MaterialType;
import acrecall.protocol.movement.Placement;
import acrecall.protocol.objects.Attachment;
import acrecall.protocol.objects.CombatUse;
import acrecall.protocol.objects.HoldingPlace;
import acrecall.protocol.objects.ObjectDescription;
import acrecall.protocol.objects.ObjectFlag;
import acrecall.protocol.objects.PhysicsDescriptionCodec;
import acrecall.protocol.objects.PhysicsState;
import acrecall.protocol.objects.RadarBehavior;
import acrecall.protocol.objects.RadarColor;
import acrecall.protocol.objects.StartingMovement;
import acrecall.protocol.objects.Usability;
import acrecall.protocol.objects.WeenieDescription;
import acrecall.protocol.objects.WeenieDescriptionCodec;
import acrecall.sample.ids.SampleIds;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds the messages that describe an object to a client. */
public final class ObjectDescriber {
  private static final int LOOSE =
      PhysicsState.ETHEREAL | PhysicsState.IGNORE_COLLISIONS | PhysicsState.GRAVITY;
  private static final int FLYING =
      PhysicsState.MISSILE
          | PhysicsState.ALIGN_PATH
          | PhysicsState.PATH_CLIPPED
          | PhysicsState.INELASTIC
          | PhysicsState.REPORT_COLLISIONS;
  private static final int STANDING = PhysicsState.REPORT_COLLISIONS | PhysicsState.GRAVITY;

  private ObjectDescriber() {}

  static ObjectDescription.CreateObject of(ServerObject entity) {
    Weenie weenie = entity.weenie;
    Integer motions = motions(entity);
    var physics =
        PhysicsDescriptionCodec.builder()
            .state(state(entity))
            .position(entity.position)
            .setup(entity.setup)
            .motionTable(motions)
            .effectTable(SampleIds.EFFECTS)
            .soundTable(
                weenie.isPerson()
                    ? SampleIds.HUMAN_SOUNDS
                    : weenie.isMonster() ? SampleIds.BEAST_SOUNDS : SampleIds.THING_SOUNDS)
            .scale(entity.scale == 1 ? null : entity.scale)
            .velocity(entity.velocity.equals(Vectors.ZERO) ? null : entity.velocity)
            .sequences(entity.sequenceCounters.all());
    if (motions != null) {
      physics.movement(new StartingMovement(entity.movement, false));
    } else if (entity.holder != null && isInHand(entity)) {
      physics.parent(new Attachment(entity.holder.id, entity.hand())).placement(weenie.grip());
    } else {
      physics.placement(
          weenie.isItem()
              ? Placement.RESTING
              : weenie.type == ItemType.NONE ? Placement.MISSILE_FLIGHT : Placement.DEFAULT);
    }
    List<Attachment> held =
        entity.contents.stream()
            .filter(ObjectDescriber::isInHand)
            .map(item -> new Attachment(item.id, item.hand()))
            .toList();
    return new ObjectDescription.CreateObject(
        entity.id,
        AppearanceBuilder.of(entity),
        physics.children(held.isEmpty() ? null : held).build(),
        game(entity));
  }

  public static boolean isInHand(ServerObject item) {
    return item.slot != 0 && item.hand() != HoldingPlace.NONE;
  }

  private static @Nullable Integer motions(ServerObject entity) {
    return switch (entity.setup) {
      case SampleIds.MAN, SampleIds.WOMAN -> SampleIds.HUMAN_MOTIONS;
      case SampleIds.BOAR -> SampleIds.BOAR_MOTIONS;
      case SampleIds.CRAWLER -> SampleIds.CRAWLER_MOTIONS;
      case SampleIds.DOOR -> SampleIds.DOOR_MOTIONS;
      case SampleIds.CHEST -> SampleIds.CHEST_MOTIONS;
      default -> null;
    };
  }

  static int state(ServerObject entity) {
    return switch (entity.weenie) {
      case PLAYER ->
          PhysicsState.EDGE_SLIDE
              | (entity.hidden
                  ? PhysicsState.HIDDEN | PhysicsState.IGNORE_COLLISIONS | PhysicsState.GRAVITY
                  : STANDING);
      case TOWNSFOLK, VENDOR, BOAR, CRAWLER -> STANDING | PhysicsState.EDGE_SLIDE;
      case DOOR ->
          PhysicsState.HAS_PHYSICS_BSP
              | PhysicsState.REPORT_COLLISIONS
              | PhysicsState.IGNORE_COLLISIONS
              | (entity.open ? PhysicsState.ETHEREAL : 0);
      case CHEST, STORAGE -> STANDING | PhysicsState.IGNORE_COLLISIONS;
      case HOOK -> LOOSE | (entity.hidden ? PhysicsState.NO_DRAW : 0);
      case PORTAL -> STANDING | PhysicsState.ETHEREAL | PhysicsState.LIGHTING_ON;
      case LIFESTONE, CRYSTAL ->
          STANDING | PhysicsState.IGNORE_COLLISIONS | PhysicsState.LIGHTING_ON;
      case FIRE_BOLT -> FLYING | PhysicsState.LIGHTING_ON;
      case FLYING_ARROW -> FLYING;
      case LANTERN -> LOOSE | PhysicsState.LIGHTING_ON;
      default -> LOOSE;
    };
  }

  public static float useRadius(Weenie weenie) {
    return weenie.isPerson()
        ? 3
        : weenie == Weenie.DOOR || weenie == Weenie.LIFESTONE
            ? 2
            : weenie == Weenie.PORTAL ? 0.1f : 0.6f;
  }

  public static WeenieDescription game(ServerObject entity) {
    Weenie weenie = entity.weenie;
    var game =
        WeenieDescriptionCodec.builder()
            .name(entity.name)
            .classId(weenie.classId())
            .icon(weenie.isItem() ? weenie.icon() : SampleIds.icon(entity.setup))
            .type(weenie.type)
            .objectFlags(
                weenie.flags
                    | (weenie == Weenie.HEALING_KIT ? ObjectFlag.HEALER : 0)
                    | (entity.playerKillerLite ? ObjectFlag.PK_LITE_STATUS : 0)
                    | (weenie == Weenie.HOOK && entity.hidden ? ObjectFlag.UI_HIDDEN : 0))
            .usability(usability(weenie));
    if (weenie.capacity() > 0) {
      game.itemCapacity(weenie.capacity()).packCapacity(weenie.packCapacity());
    }
    if (!weenie.isItem()) {
      boolean onRadar =
          weenie.type == ItemType.CREATURE || weenie == Weenie.PORTAL || weenie == Weenie.LIFESTONE;
      return game.useRadius(useRadius(weenie))
          .radarBehavior(onRadar ? RadarBehavior.SHOW_ALWAYS : null)
          .radarColor(
              weenie == Weenie.TOWNSFOLK || weenie == Weenie.VENDOR ? RadarColor.YELLOW : null)
          .build();
    }
    if (weenie.maxStack > 1) {
      game.stackSize(entity.amount).maxStackSize(weenie.maxStack).pluralName(entity.name + "s");
    }
    if (entity.holder != null && entity.slot != 0) {
      game.wielder(entity.holder.id).slot(entity.slot);
    } else if (entity.holder != null) {
      game.container(entity.holder.id);
    }
    switch (weenie) {
      case SWORD -> game.combatUse(CombatUse.MELEE);
      case BOW -> game.combatUse(CombatUse.MISSILE).ammoType(AmmoType.ARROW);
      case ARROW -> game.combatUse(CombatUse.AMMO).ammoType(AmmoType.ARROW);
      case WAND -> game.spell(Weenie.WAND_SPELL).targetType(ItemType.CREATURE);
      case GEM -> game.targetType(ItemType.MELEE_WEAPON);
      case BUCKLE -> game.material(MaterialType.IRON).workmanship(Weenie.WORKMANSHIP);
      case SALVAGE ->
          game.material(MaterialType.IRON)
              .workmanship(Weenie.WORKMANSHIP)
              .structure(entity.uses)
              .maxStructure(weenie.maxUses())
              .targetType(ItemType.MELEE_WEAPON);
      case HEALING_KIT ->
          game.targetType(ItemType.CREATURE).structure(entity.uses).maxStructure(weenie.maxUses());
      default -> {}
    }
    return game.value(weenie.value * entity.amount)
        .burden(entity.burden())
        .validSlots(weenie.slots == 0 ? null : weenie.slots)
        .coverage(weenie.coverage() == 0 ? null : weenie.coverage())
        .build();
  }

  private static int usability(Weenie weenie) {
    return switch (weenie) {
      case TOWNSFOLK,
          VENDOR,
          DOOR,
          PORTAL,
          LIFESTONE,
          CRYSTAL,
          CHEST,
          CORPSE,
          CHESSBOARD,
          STORAGE,
          HOOK ->
          Usability.REMOTE;
      case POTION, APPLE, BOOK, UST -> Usability.CONTAINED;
      case WAND -> Usability.WIELDED | Usability.TARGET_REMOTE;
      case GEM, SALVAGE -> Usability.CONTAINED | Usability.TARGET_CONTAINED;
      case HEALING_KIT -> Usability.CONTAINED | Usability.TARGET_SELF | Usability.TARGET_REMOTE;
      default -> Usability.NO;
    };
  }
}
