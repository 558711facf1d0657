package acrecall.export;

import acrecall.codec.Hex;
import acrecall.fields.FieldValue;
import acrecall.fields.FieldValues;
import acrecall.protocol.appraisal.Appraisal;
import acrecall.protocol.catalogue.Messages;
import acrecall.protocol.character.PlayerDescription;
import acrecall.protocol.chat.TextTypeNames;
import acrecall.protocol.inventory.ItemTypeNames;
import acrecall.protocol.login.EnterWorld;
import acrecall.protocol.message.DecodedMessage;
import acrecall.protocol.message.Kind;
import acrecall.protocol.message.Message;
import acrecall.protocol.movement.AutonomousPosition;
import acrecall.protocol.movement.Jump;
import acrecall.protocol.movement.MoveToState;
import acrecall.protocol.movement.PositionAndMovement;
import acrecall.protocol.movement.PositionUpdate;
import acrecall.protocol.objects.CreatePlayer;
import acrecall.protocol.objects.ObjectDescription;
import acrecall.protocol.objects.WeenieDescription;
import acrecall.protocol.properties.PropertyChange;
import acrecall.protocol.properties.PropertyTable;
import acrecall.protocol.space.Position;
import acrecall.protocol.trade.VendorMessage;
import acrecall.recording.Recording;
import acrecall.research.LocatedMessage;
import acrecall.research.RecordingStats;
import acrecall.research.TrafficReader;
import acrecall.sim.SimOutputs;
import acrecall.sim.chat.Chat;
import acrecall.text.JsonLine;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.joml.Quaternionfc;
import org.jspecify.annotations.Nullable;

/** Turns one file's messages into rows. */
final class ExportRows {
  private final String file;
  private final Set<ExportSchema> wanted;
  private final Consumer<ExportSchema.Row> rows;
  private List<@Nullable Object> place = List.of();
  private long number;
  private int player;

  ExportRows(String file, Set<ExportSchema> wanted, Consumer<ExportSchema.Row> rows) {
    this.file = file;
    this.wanted = wanted;
    this.rows = rows;
  }

  void read(Recording recording) {
    player = 0;
    TrafficReader.messages(recording, this::take);
  }

  private void take(LocatedMessage located) {
    SimOutputs.Seen message = located.decode();
    Kind kind = message.kind();
    DecodedMessage envelope = message.envelope();
    place =
        Arrays.asList(
            file,
            ++number,
            located.record() == 0 ? null : located.record(),
            located.tick(),
            located.micros() / 1e6);
    if (wanted.contains(ExportSchema.MESSAGES)) {
      add(
          ExportSchema.MESSAGES,
          located.time().toString(),
          RecordingStats.directionOf(kind),
          kind.key(),
          kind.name(),
          id(ObjectIdCollector.first(sink -> LocatedMessage.show(sink, message))),
          envelope == null ? 0 : 1,
          JsonLine.ofValue(out -> LocatedMessage.show(new JsonFields(out), message)));
    }
    if (envelope != null) {
      player = player == 0 ? envelope.object() : player;
      take(kind.name(), envelope.body());
    }
  }

  private void take(String source, Message message) {
    switch (message) {
      case CreatePlayer created -> player = created.player();
      case EnterWorld entered -> player = entered.character();
      case ObjectDescription described -> {
        object(described.object(), described.game(), null, described.physics().position());
        position(described.object(), source, described.physics().position());
      }
      case VendorMessage.VendorStock stock ->
          stock
              .goods()
              .forEach(goods -> object(goods.item(), goods.description(), stock.vendor(), null));
      case PositionUpdate update -> position(update.object(), source, update.position().position());
      case PositionAndMovement update ->
          position(update.object(), source, update.position().position());
      case MoveToState report -> position(player, source, report.position());
      case AutonomousPosition report -> position(player, source, report.position());
      case Jump jump -> position(player, source, jump.position());
      case Appraisal appraisal -> properties(appraisal.object(), source, appraisal);
      case PlayerDescription description -> properties(player, source, description);
      case PropertyChange change -> change(source, change);
      default -> chat(Chat.lineOf(message, 0));
    }
  }

  private void object(
      int object,
      @Nullable WeenieDescription game,
      @Nullable Integer vendor,
      @Nullable Position at) {
    if (game != null) {
      add(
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
      Quaternionfc turn = at.rotation();
      double clockwise = -Math.toDegrees(2 * Math.atan2(turn.z(), turn.w()));
      add(
          ExportSchema.POSITIONS,
          id(object),
          source,
          Hex.opcode(at.cell() >>> 16),
          Hex.of(at.cell()),
          at.origin().x(),
          at.origin().y(),
          at.origin().z(),
          Math.round((clockwise + 720) * 100) % 36_000 / 100.0);
    }
  }

  /**
   * A field's first step is its type, as {@code ints} or {@code creature}, and the rest is its
   * name.
   */
  private void properties(int object, String source, Message message) {
    FieldValues.of(sink -> Messages.show(sink, message))
        .forEach(
            (path, value) -> {
              String[] steps =
                  path.replaceFirst("^(properties|abilities)\\.", "")
                      .replace(".figures.", ".")
                      .split("\\.", 2);
              if (steps.length == 2
                  && !steps[1].equals("flags")
                  && !steps[0].matches("options|inventory|equipment")) {
                add(
                    ExportSchema.PROPERTIES,
                    id(object),
                    source,
                    steps[0],
                    steps[1],
                    steps[0].equals("ints") ? value.plain() : cell(value));
              }
            });
  }

  private void change(String source, PropertyChange change) {
    String owner = id(Objects.requireNonNullElse(change.owner(), player));
    String name = change.table().keys().of(change.key());
    Map<String, FieldValue> values = FieldValues.of(sink -> Messages.show(sink, change));
    values.keySet().removeAll(List.of("sequence", "object", "key"));
    if (values.isEmpty()) {
      add(ExportSchema.PROPERTIES, owner, source, typeOf(change.table()), name, null);
    }
    values.forEach(
        (path, value) ->
            add(
                ExportSchema.PROPERTIES,
                owner,
                source,
                typeOf(change.table()),
                name + ("." + path).replaceFirst("^\\.value\\b", ""),
                cell(value)));
  }

  private static String typeOf(PropertyTable table) {
    return switch (table) {
      case DATA_ID -> "dataIds";
      case OBJECT_ID -> "objectIds";
      default -> table.name().toLowerCase(Locale.ROOT) + "s";
    };
  }

  private static Object cell(FieldValue value) {
    return value.label() != null
        ? value.label()
        : value.plain() instanceof Boolean on ? (on ? 1 : 0) : value.plain();
  }

  private void chat(Chat.@Nullable Line line) {
    if (line != null) {
      add(
          ExportSchema.CHAT,
          line.medium().name().toLowerCase(Locale.ROOT),
          TextTypeNames.NAMES.of(line.type()),
          id(line.speaker()),
          line.speakerName(),
          line.channel(),
          line.text());
    }
  }

  private static @Nullable String id(@Nullable Integer id) {
    return id == null || id == 0 ? null : Hex.of(id);
  }

  private void add(ExportSchema exportTable, @Nullable Object... own) {
    if (wanted.contains(exportTable)) {
      List<@Nullable Object> cells = new ArrayList<>(place);
      cells.addAll(Arrays.asList(own));
      rows.accept(new ExportSchema.Row(exportTable, cells));
    }
  }
}
