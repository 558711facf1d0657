package acrecall.sim;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.content.Content;
import acrecall.content.math.Quaternions;
import acrecall.content.math.Vectors;
import acrecall.content.records.Dats;
import acrecall.content.terrain.CellIds;
import acrecall.protocol.catalogue.Messages;
import acrecall.protocol.character.AttributesCodec;
import acrecall.protocol.character.CharacterQualities;
import acrecall.protocol.character.CharacterQualitiesCodec;
import acrecall.protocol.character.PlayerDescription;
import acrecall.protocol.character.PropertyTablesCodec;
import acrecall.protocol.inventory.ItemType;
import acrecall.protocol.link.LinkOutput;
import acrecall.protocol.login.EnterWorld;
import acrecall.protocol.login.LoginComplete;
import acrecall.protocol.message.DecodedMessage;
import acrecall.protocol.message.Message;
import acrecall.protocol.message.Wrapper;
import acrecall.protocol.movement.MotionCommand;
import acrecall.protocol.movement.MotionIndex;
import acrecall.protocol.movement.Movement;
import acrecall.protocol.movement.MovementOrder;
import acrecall.protocol.movement.MovementUpdate;
import acrecall.protocol.movement.ServerPosition;
import acrecall.protocol.movement.ServerPositionCodec;
import acrecall.protocol.movement.StampedMovement;
import acrecall.protocol.objects.Appearance;
import acrecall.protocol.objects.ObjectDescription;
import acrecall.protocol.objects.ObjectFlag;
import acrecall.protocol.objects.ObjectSequences;
import acrecall.protocol.objects.PhysicsDescriptionCodec;
import acrecall.protocol.objects.PhysicsState;
import acrecall.protocol.objects.WeenieDescriptionCodec;
import acrecall.protocol.options.PlayerOptions;
import acrecall.protocol.properties.Attribute;
import acrecall.protocol.space.Position;
import acrecall.sample.SampleWorld;
import acrecall.sample.ids.SampleIds;
import acrecall.sim.core.Router;
import acrecall.sim.core.Sim;
import acrecall.sim.event.Command;
import acrecall.sim.event.Event;
import acrecall.sim.math.CellTransform;
import acrecall.sim.movement.Body;
import acrecall.sim.movement.MovementManager;
import acrecall.sim.movement.SimulationProfile;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.joml.Vector3f;

/**
 * A fixture: a core that is in the world, to which a test sends server messages and player
 * commands.
 */
public final class Scene {
  public static final int PLAYER = 0x5000000A;
  public static final int OTHER_PLAYER = 0x5000000B;
  public static final int BOAR = 0x80000001;
  public static final int CREATURE_STATE =
      PhysicsState.GRAVITY | PhysicsState.EDGE_SLIDE | PhysicsState.REPORT_COLLISIONS;

  private static Content sample;

  public final Sim sim;
  public final SimOutputs outputs = new SimOutputs();
  private final Map<Integer, Integer> sequences = new HashMap<>();
  private int events;
  private World routed;
  private Router router;

  /** Whether every tick's digest is checked against one computed without the cache. */
  public boolean audits = true;

  private Scene(Content content) {
    this(content, SimulationProfile.FULL);
  }

  private Scene(Content content, SimulationProfile profile) {
    sim = new Sim(1, content, profile);
    command(new Command.Rehearse());
  }

  public static synchronized Content sampleWorld() {
    if (sample == null) {
      sample = Content.direct(Dats.open(SampleWorld.cached()));
    }
    return sample;
  }

  /** With no data files, and the player at (96, 96). */
  public static Scene outdoors() {
    return new Scene(null).enter(at(96, 96)).arrive();
  }

  public static Scene entering() {
    return new Scene(null).enter(at(96, 96));
  }

  public static Scene inSampleWorld(Position start) {
    return in(sampleWorld(), start);
  }

  public static Scene inSampleWorld(Position start, SimulationProfile profile) {
    return new Scene(sampleWorld(), profile).enter(start).arrive();
  }

  public static Scene in(Content content, Position start) {
    return new Scene(content).enter(start).arrive();
  }

  public static Position at(float x, float y) {
    return new Position(
        CellIds.outdoorsAt(0xA9B40001, x, y),
        new Vector3f(x % 192, y % 192, 20),
        Quaternions.IDENTITY);
  }

  public static CellTransform spot(Position position) {
    return new CellTransform().set(position);
  }

  public static PhysicsDescriptionCodec.Builder physics(
      Position position, int setup, int instance) {
    return PhysicsDescriptionCodec.builder()
        .state(CREATURE_STATE)
        .setup(setup)
        .position(position)
        .sequences(new ObjectSequences(0, 0, 0, 0, 0, 0, 0, 0, instance));
  }

  public static ObjectDescription.CreateObject creation(
      int id, String name, int type, PhysicsDescriptionCodec.Builder physics) {
    return new ObjectDescription.CreateObject(
        id,
        Appearance.PLAIN,
        physics.build(),
        WeenieDescriptionCodec.builder()
            .name(name)
            .icon(0x06000000)
            .type(type)
            .objectFlags(id >>> 28 == 5 ? ObjectFlag.PLAYER : 0)
            .build());
  }

  public Scene enter(Position start) {
    sequences.clear();
    events = 0;
    router().send(new EnterWorld(PLAYER, "tester"));
    Attribute plain = new Attribute(0, 100, 0);
    CharacterQualities abilities =
        CharacterQualitiesCodec.builder()
            .attributes(
                AttributesCodec.builder()
                    .strength(plain)
                    .quickness(plain)
                    .coordination(plain)
                    .build())
            .build();
    return receive(
            new PlayerDescription(
                PropertyTablesCodec.builder().build(),
                abilities,
                PlayerOptions.withEmptySpellBars().build(),
                List.of(),
                List.of()))
        .withCreature(PLAYER, start);
  }

  /** Waits out portal space, and clears the outputs. */
  public Scene arrive() {
    advance(7);
    assertThat(sent(LoginComplete.class)).hasSize(1);
    outputs.clear();
    return this;
  }

  public Scene withCreature(int id, Position position) {
    boolean person = id >>> 28 == 5;
    return receive(
        creation(
            id,
            person ? "Ayla" : "Boar",
            ItemType.CREATURE,
            physics(position, person ? SampleIds.MAN : SampleIds.BOAR, 0)
                .motionTable(person ? SampleIds.HUMAN_MOTIONS : SampleIds.BOAR_MOTIONS)));
  }

  /** Describes an object that has no position. A later description of the same id replaces it. */
  public Scene withObject(int id, UnaryOperator<WeenieDescriptionCodec.Builder> description) {
    ObjectDescription.CreateObject plain =
        creation(id, "Sword", ItemType.MISC, physics(null, 0x02000001, 0));
    return receive(
        new ObjectDescription.CreateObject(
            id,
            plain.appearance(),
            plain.physics(),
            description.apply(WeenieDescriptionCodec.builder(plain.game())).build()));
  }

  public Scene receive(Message... messages) {
    for (Message message : messages) {
      DecodedMessage envelope = Messages.fromServer(message, PLAYER, events + 1);
      events += envelope.kind().wrapper() == Wrapper.EVENT ? 1 : 0;
      router()
          .deliver(new LinkOutput.Delivery(LinkOutput.Origin.SERVER, 9, Messages.encode(envelope)));
    }
    return this;
  }

  /** The next position update of an object, on the ground and with no new teleport. */
  public ServerPositionCodec.Builder update(int id, Position position) {
    return ServerPosition.at(position, true)
        .positionSequence(next(id))
        .teleportSequence(body(id).teleportSequence())
        .forcePositionSequence(body(id).forcePositionSequence());
  }

  public Scene place(int id, ServerPositionCodec.Builder update) {
    return receive(new acrecall.protocol.movement.PositionUpdate(id, update.build()));
  }

  public Scene place(int id, Position position) {
    return place(id, update(id, position));
  }

  public Scene teleport(int id, Position position) {
    return place(id, update(id, position).teleportSequence(body(id).teleportSequence() + 1));
  }

  public Scene order(int id, MovementOrder order) {
    return order(id, Movement.of(MotionCommand.NON_COMBAT, order));
  }

  public Scene order(int id, Movement movement) {
    int sequence = next(id);
    return receive(
        new MovementUpdate(id, 0, new StampedMovement(sequence, sequence, false, movement)));
  }

  public static MovementOrder.Motions holding(int motion) {
    return MovementOrder.Motions.playing(List.of()).forward(MotionIndex.of(motion)).build();
  }

  /** As if the core had sent it. */
  public Scene send(Message message) {
    router().send(message);
    return this;
  }

  public Scene command(Command command) {
    sim.apply(new Event.Commanded(0, command), outputs);
    return this;
  }

  public Scene hold(int forward, int sidestep, int turn) {
    return command(Command.Steer.running(forward, sidestep, turn));
  }

  public Scene advance(double seconds) {
    for (long left = Math.round(seconds * Event.TICKS_PER_SECOND); left > 0; left--) {
      tick();
    }
    return this;
  }

  public Scene tick() {
    sim.apply(new Event.Tick(0), outputs);
    if (audits) {
      assertThat(sim.digest())
          .as("the digest at tick %d", world().clock().tick())
          .isEqualTo(sim.digestAfresh());
    }
    return this;
  }

  /** Walks straight at a place, and returns whether the player got there in good time. */
  public boolean walkTo(Position goal) {
    CellTransform there = spot(goal);
    command(new Command.Steer(1, 0, 0, true, false, false));
    for (int left = 60 + (int) (spot(PLAYER).distance(there) * 20);
        left > 0 && spot(PLAYER).distance(there) > 0.25f;
        left--) {
      command(new Command.Face(Vectors.heading(spot(PLAYER).towards(there, new Vector3f()))))
          .tick();
    }
    return spot(PLAYER).distance(there) <= 0.25f;
  }

  public World world() {
    return sim.world();
  }

  public Body body(int id) {
    return world().positions().require(id);
  }

  /** A copy. */
  public CellTransform spot(int id) {
    return new CellTransform().set(body(id).spot());
  }

  public float metres(int id, Position from) {
    return spot(id).distance(spot(from));
  }

  public MovementManager controller(int id) {
    return world().motion().require(id);
  }

  public <M extends Message> List<M> sent(Class<M> kind) {
    return outputs.messages().stream()
        .map(seen -> seen.envelope().body())
        .filter(kind::isInstance)
        .map(kind::cast)
        .toList();
  }

  public List<String> chat() {
    return world().chat().lines().stream().map(line -> line.wordedFor(PLAYER)).toList();
  }

  public List<String> notices() {
    return outputs.notices().stream().map(SimOutputs.Notice::text).toList();
  }

  /** Takes messages without the packets that would carry them. */
  Router router() {
    if (routed != world()) {
      routed = world();
      router = new Router(routed);
      router.begin(outputs);
    }
    return router;
  }

  private int next(int id) {
    return sequences.merge(id, 1, Integer::sum);
  }
}
