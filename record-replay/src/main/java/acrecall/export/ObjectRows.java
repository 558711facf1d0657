package acrecall.export;

import static acrecall.export.RowWriter.id;

import acrecall.codec.Hex;
import acrecall.protocol.inventory.ItemTypeNames;
import acrecall.protocol.message.Message;
import acrecall.protocol.movement.AutonomousPosition;
import acrecall.protocol.movement.Jump;
import acrecall.protocol.movement.MoveToState;
import acrecall.protocol.movement.PositionAndMovement;
import acrecall.protocol.movement.PositionUpdate;
import acrecall.protocol.objects.ObjectDescription;
import acrecall.protocol.objects.ObjectFlag;
import acrecall.protocol.objects.PhysicsState;
import acrecall.protocol.objects.WeenieDescription;
import acrecall.protocol.space.Position;
import acrecall.protocol.trade.VendorItemAmount;
import acrecall.protocol.trade.VendorMessage;
import acrecall.weenies.LandblockInstance;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import org.joml.Quaternionfc;
import org.jspecify.annotations.Nullable;

/** The rows of {@code objects}, {@code positions}, {@code spawns} and {@code vendor_stock}. */
final class ObjectRows {
  /** Servers reuse ids, so an id with another class is another object. */
  private record Instance(int object, int weenieClass) {}

  private final Set<Instance> described = new HashSet<>();
  private final RowWriter rows;
  private final ObjectIndex objects;

  ObjectRows(RowWriter rows, ObjectIndex objects) {
    this.rows = rows;
    this.objects = objects;
  }

  void onMessage(String source, Message message) {
    switch (message) {
      case ObjectDescription created -> {
        object(created.object(), created.game(), null, created.physics().position());
        position(created.object(), source, created.physics().position());
        spawn(created);
      }
      case VendorMessage.VendorStock stock -> {
        for (VendorItemAmount goods : stock.goods()) {
          object(goods.item(), goods.description(), stock.vendor(), null);
          stock(stock, goods);
        }
        if (stock.goods().isEmpty()) {
          stock(stock, null);
        }
      }
      case PositionUpdate update -> position(update.object(), source, update.position().position());
      case PositionAndMovement update ->
          position(update.object(), source, update.position().position());
      case MoveToState report -> position(objects.player(), source, report.position());
      case AutonomousPosition report -> position(objects.player(), source, report.position());
      case Jump jump -> position(objects.player(), source, jump.position());
      default -> {}
    }
  }

  private void object(
      int object,
      @Nullable WeenieDescription game,
      @Nullable Integer vendor,
      @Nullable Position at) {
    if (game != null) {
      rows.add(
          ExportSchema.OBJECTS,
          id(object),
          game.name(),
          game.classId(),
          ItemTypeNames.NAMES.of(game.type()),
          game.value(),
          id(game.container()),
          id(game.wielder()),
          id(vendor),
          at == null ? null : Hex.of(at.cell()),
          at == null ? null : at.origin().x(),
          at == null ? null : at.origin().y(),
          at == null ? null : at.origin().z());
    }
  }

  private void position(int object, String source, @Nullable Position at) {
    if (at != null) {
      rows.add(
          ExportSchema.POSITIONS,
          id(object),
          source,
          Hex.opcode(at.cell() >>> 16),
          Hex.of(at.cell()),
          at.origin().x(),
          at.origin().y(),
          at.origin().z(),
          heading(at));
    }
  }

  /** What was first described in a pack or a hand, and is now on the ground, was dropped. */
  private void spawn(ObjectDescription created) {
    WeenieDescription game = created.game();
    Position at = created.physics().position();
    if (described.add(new Instance(created.object(), game.classId()))
        && at != null
        && created.physics().parent() == null
        && (created.physics().state() & PhysicsState.MISSILE) == 0
        && (game.objectFlags() & (ObjectFlag.PLAYER | ObjectFlag.CORPSE)) == 0
        && Objects.requireNonNullElse(game.petOwner(), 0) == 0) {
      rows.add(
          ExportSchema.SPAWNS,
          id(created.object()),
          game.name(),
          game.classId(),
          ItemTypeNames.NAMES.of(game.type()),
          LandblockInstance.isStatic(created.object()) ? 1 : 0,
          Hex.opcode(at.cell() >>> 16),
          Hex.of(at.cell()),
          at.origin().x(),
          at.origin().y(),
          at.origin().z(),
          heading(at));
    }
  }

  private void stock(VendorMessage.VendorStock stock, @Nullable VendorItemAmount goods) {
    ObjectIndex.Identity vendor = objects.byId(stock.vendor());
    WeenieDescription item = goods == null ? null : goods.description();
    rows.add(
        ExportSchema.VENDOR_STOCK,
        id(vendor.id()),
        vendor.name(),
        vendor.weenieClass(),
        stock.buyRate(),
        stock.sellRate(),
        stock.currencyClassId() == 0 ? null : stock.currencyClassId(),
        goods == null ? null : id(goods.item()),
        item == null ? null : item.name(),
        item == null ? null : item.classId(),
        item == null ? null : Objects.requireNonNullElse(item.stackSize(), 1),
        item == null ? null : item.value(),
        goods == null ? null : goods.amount());
  }

  private static double heading(Position at) {
    Quaternionfc turn = at.rotation();
    double clockwise = -Math.toDegrees(2 * Math.atan2(turn.z(), turn.w()));
    return Math.round((clockwise + 720) * 100) % 36_000 / 100.0;
  }
}
