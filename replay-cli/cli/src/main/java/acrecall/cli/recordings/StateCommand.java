package acrecall.cli.recordings;

import acrecall.cli.command.ExitStatus;
import acrecall.cli.command.Subcommand;
import acrecall.cli.fields.ReadableFields;
import acrecall.cli.options.RecordingArgument;
import acrecall.cli.terminal.Terminal;
import acrecall.cli.terminal.TextStyle;
import acrecall.cli.terminal.TextTable;
import acrecall.codec.BadInputException;
import acrecall.codec.Hex;
import acrecall.export.JsonFields;
import acrecall.fields.FieldPattern;
import acrecall.protocol.objects.WeenieDescription;
import acrecall.protocol.password.PasswordFilter;
import acrecall.protocol.space.Position;
import acrecall.replay.Moment;
import acrecall.replay.Replayer;
import acrecall.seek.ReplayRunner;
import acrecall.sim.World;
import acrecall.sim.chat.Chat;
import acrecall.sim.core.Sim;
import acrecall.sim.event.Event;
import acrecall.sim.inventory.Inventory;
import acrecall.sim.objects.GameObject;
import acrecall.text.NumberText;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Shows the world as the core has it at a moment. */
@Command(name = "state", description = "Show the world at a moment.")
public final class StateCommand extends Subcommand {
  private static final int CHAT_LINES = 8;

  @Mixin RecordingArgument input = new RecordingArgument();

  @Option(
      names = "--at",
      paramLabel = "MOMENT",
      description = "90s, 1:30, tick:2700, record:1342 or end (the default).")
  Moment at = Moment.END;

  @Option(
      names = "--full",
      description = "Give every field of the state, for comparing two builds.")
  boolean full;

  @Option(
      names = "--watch",
      paramLabel = "FIELD",
      description =
          "List each change of a field up to --at, with its cause, as in bodies.player.spot.cell. Give it again for more.")
  List<FieldPattern> watched = new ArrayList<>();

  @Option(
      names = "--code",
      description = "With --watch, give the lines of code that made each change.")
  boolean code;

  @Option(names = "--from", paramLabel = "MOMENT", description = "Where --watch begins.")
  @Nullable Moment from;

  @Override
  public ExitStatus run(Terminal terminal) {
    if (watched.isEmpty() ? from != null || code : full) {
      throw new BadInputException("--from and --code go with --watch, and --full does not.");
    }
    try (ReplayRunner playback = input.open(terminal)) {
      if (!watched.isEmpty()) {
        WatchListing.run(
            playback,
            watched,
            Objects.requireNonNullElse(from, Moment.START),
            at,
            code,
            terminal,
            json);
        return ExitStatus.DONE;
      }
      playback.seek(at);
      if (json) {
        terminal.json(out -> write(out, playback.replayer()));
      } else {
        print(terminal, playback.replayer());
      }
    }
    return ExitStatus.DONE;
  }

  static String describePlayer(World world) {
    return world.player() == 0 ? "not known" : describe(world, world.player());
  }

  private static String describe(World world, int id) {
    String name = world.objects().nameOf(id);
    return name == null ? Hex.of(id) : name + " (" + Hex.of(id) + ")";
  }

  private void write(JsonGenerator out, Replayer replayer) throws IOException {
    Sim sim = replayer.sim();
    World world = sim.world();
    out.writeNumberField("tick", world.clock().tick());
    out.writeStringField("stateDigest", Hex.of(sim.digest()));
    out.writeStringField("content", replayer.content().identity());
    writeId(out, "player", world.player());
    out.writeArrayFieldStart("objects");
    for (GameObject gameObject : world.objects().present()) {
      writeObject(out, world, gameObject);
    }
    out.writeEndArray();
    if (full) {
      out.writeFieldName("facets");
      sim.show(new JsonFields(out));
    }
  }

  private static void writeObject(JsonGenerator out, World world, GameObject gameObject)
      throws IOException {
    WeenieDescription description = gameObject.description();
    Inventory.Holding holding = world.inventory().holdingOf(gameObject.id());
    Position position = world.positions().positionOf(gameObject.id());
    out.writeStartObject();
    writeId(out, "id", gameObject.id());
    out.writeStringField("name", world.objects().nameOf(gameObject.id()));
    out.writeObjectField("weenieClass", description == null ? null : description.classId());
    writeId(out, "container", holding.container());
    writeId(out, "wielder", holding.wielder());
    if (position == null) {
      out.writeNullField("position");
    } else {
      out.writeObjectFieldStart("position");
      out.writeStringField("cell", Hex.of(position.cell()));
      out.writeNumberField("x", position.origin().x());
      out.writeNumberField("y", position.origin().y());
      out.writeNumberField("z", position.origin().z());
      out.writeEndObject();
    }
    out.writeEndObject();
  }

  private static void writeId(JsonGenerator out, String key, int id) throws IOException {
    out.writeStringField(key, id == 0 ? null : Hex.of(id));
  }

  private void print(Terminal terminal, Replayer replayer) {
    World world = replayer.sim().world();
    int asleep = world.objects().asleep().size();
    new TextTable()
        .fact(
            "Moment",
            NumberText.clock(replayer.lastEvent().event().micros()) + ", tick " + replayer.tick())
        .fact("State digest", Hex.of(replayer.sim().digest()))
        .fact("Content", replayer.content().identity())
        .fact("Player", TextStyle.STRONG.of(describePlayer(world)))
        .fact(
            "Objects",
            NumberText.count(world.objects().present().size())
                + (asleep == 0 ? "" : ", and " + NumberText.count(asleep) + " out of reach"))
        .print(terminal);
    if (full) {
      terminal.line();
      ReadableFields fields = new ReadableFields(id -> world.objects().nameOf(id));
      replayer.sim().show(fields);
      fields.print(terminal, List.of(), 0);
    } else {
      printObjects(terminal, world);
      printChat(terminal, world.chat().lines());
    }
  }

  private static void printObjects(Terminal terminal, World world) {
    TextTable table = new TextTable().alignRight(2).heading("Id", "Name", "Class", "Where");
    for (GameObject gameObject : world.objects().present()) {
      WeenieDescription description = gameObject.description();
      table.row(
          Hex.of(gameObject.id()),
          (gameObject.id() == world.player() ? TextStyle.STRONG : TextStyle.NAME)
              .of(description == null ? "?" : description.name()),
          description == null ? "" : description.classId(),
          whereIs(world, gameObject.id()));
    }
    if (!world.objects().present().isEmpty()) {
      terminal.line();
      table.print(terminal);
    }
  }

  private static String whereIs(World world, int id) {
    int holder = world.holderOf(id);
    if (holder != 0) {
      return (world.inventory().holdingOf(id).container() != 0 ? "in " : "wielded by ")
          + describe(world, holder);
    }
    Position position = world.positions().positionOf(id);
    return position == null
        ? ""
        : String.format(
            Locale.ROOT,
            "%s %8.2f %8.2f %7.2f",
            Hex.of(position.cell()),
            position.origin().x(),
            position.origin().y(),
            position.origin().z());
  }

  private static void printChat(Terminal terminal, List<Chat.Line> lines) {
    TextTable table = new TextTable().alignRight(0).heading("Time", "Speaker", "Latest chat");
    for (Chat.Line line : lines.subList(Math.max(0, lines.size() - CHAT_LINES), lines.size())) {
      table.row(
          NumberText.clock(Event.Tick.microsOf(line.tick())),
          TextStyle.NAME.of(line.speakerName()),
          PasswordFilter.maskField(line.text()).strip());
    }
    if (!lines.isEmpty()) {
      terminal.line();
      table.print(terminal);
    }
  }
}
