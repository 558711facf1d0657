package acrecall.weenies;

import acrecall.protocol.appraisal.Appraisal;
import acrecall.protocol.inventory.ItemType;
import acrecall.protocol.message.DecodedMessage;
import acrecall.protocol.message.Message;
import acrecall.protocol.objects.ObjectDescription;
import acrecall.protocol.objects.PhysicsDescription;
import acrecall.protocol.objects.PhysicsState;
import acrecall.protocol.objects.WeenieDescription;
import acrecall.protocol.space.Position;
import acrecall.protocol.trade.VendorItemAmount;
import acrecall.protocol.trade.VendorMessage;
import acrecall.research.LocatedMessage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Collects the objects of one recording. */
final class SightingReader {
  private final String file;
  private final List<ObjectSighting> all = new ArrayList<>();
  private final Map<Integer, ObjectSighting> byId = new HashMap<>();

  SightingReader(String file) {
    this.file = file;
  }

  /** In the order in which they appeared. */
  List<ObjectSighting> sightings() {
    return all;
  }

  void onMessage(LocatedMessage located) {
    DecodedMessage decoded = located.decode().envelope();
    if (decoded != null) {
      onMessage(decoded.body(), located.moment());
    }
  }

  void onMessage(Message message, String moment) {
    SourceRecord source = new SourceRecord(file, moment);
    switch (message) {
      case ObjectDescription described -> onDescription(described, source);
      case Appraisal appraisal ->
          mapper(appraisal.object(), source, Evidence.APPRAISAL)
              .ifPresent(mapper -> mapper.appraisal(appraisal));
      case VendorMessage.VendorStock stock -> {
        mapper(stock.vendor(), source, Evidence.VENDOR_STOCK)
            .ifPresent(mapper -> mapper.vendor(stock));
        for (VendorItemAmount goods : stock.goods()) {
          WeenieDescription game = goods.description();
          if (game != null) {
            track(goods.item(), game, false);
            mapper(goods.item(), source, Evidence.DESCRIPTION)
                .ifPresent(mapper -> mapper.description(game, false, true));
          }
        }
      }
      default -> {}
    }
  }

  private void onDescription(ObjectDescription described, SourceRecord source) {
    int object = described.object();
    PhysicsDescription physics = described.physics();
    boolean inFlight = (physics.state() & PhysicsState.MISSILE) != 0;
    ObjectSighting sighting = track(object, described.game(), inFlight);
    mapper(object, source, Evidence.DESCRIPTION)
        .ifPresent(mapper -> mapper.description(described.game(), inFlight, false));
    mapper(object, source, Evidence.PHYSICS)
        .ifPresent(mapper -> mapper.physics(physics, described.appearance()));
    Position at = physics.position();
    if (sighting.instance == null
        && LandblockInstance.isStatic(object)
        && physics.parent() == null
        && at != null
        && at.origin().isFinite()
        && at.rotation().isFinite()) {
      sighting.instance = new LandblockInstance(sighting.classId, at);
      sighting.instanceSource = source;
    }
  }

  /** Servers reuse ids, so an id with another class is another object. */
  private ObjectSighting track(int object, WeenieDescription game, boolean inFlight) {
    ObjectSighting sighting = byId.get(object);
    if (sighting == null || sighting.classId != game.classId()) {
      sighting = new ObjectSighting(object, game);
      byId.put(object, sighting);
      all.add(sighting);
    }
    sighting.description = game;
    sighting.mutated |= game.workmanship() != null || (inFlight && game.type() != ItemType.NONE);
    return sighting;
  }

  private Optional<PropertyMapper> mapper(int object, SourceRecord source, Evidence evidence) {
    return Optional.ofNullable(byId.get(object))
        .filter(sighting -> InstanceProperties.showsItsWeenie(sighting.description))
        .map(sighting -> new PropertyMapper(sighting, source, evidence));
  }
}
