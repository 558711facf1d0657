package acrecall.stage.panels;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.codec.Bytes;
import acrecall.content.Content;
import acrecall.protocol.catalogue.Messages;
import acrecall.protocol.character.AttributesCodec;
import acrecall.protocol.character.CharacterQualities;
import acrecall.protocol.character.CharacterQualitiesCodec;
import acrecall.protocol.character.PlayerDescription;
import acrecall.protocol.character.PropertyTablesCodec;
import acrecall.protocol.inventory.EquipSlot;
import acrecall.protocol.inventory.ItemContained;
import acrecall.protocol.inventory.ItemType;
import acrecall.protocol.login.CharacterEntry;
import acrecall.protocol.login.CharacterList;
import acrecall.protocol.login.EnterWorld;
import acrecall.protocol.login.WorldInfo;
import acrecall.protocol.message.DecodedMessage;
import acrecall.protocol.message.Message;
import acrecall.protocol.message.Wrapper;
import acrecall.protocol.movement.PositionUpdate;
import acrecall.protocol.movement.ServerPosition;
import acrecall.protocol.objects.Appearance;
import acrecall.protocol.objects.IconEffect;
import acrecall.protocol.objects.ObjectDescription;
import acrecall.protocol.objects.ObjectFlag;
import acrecall.protocol.objects.ObjectSequences;
import acrecall.protocol.objects.PhysicsDescriptionCodec;
import acrecall.protocol.objects.PlayerTeleport;
import acrecall.protocol.objects.WeenieDescriptionCodec;
import acrecall.protocol.options.OptionFlag;
import acrecall.protocol.options.PlayerOptions;
import acrecall.protocol.packet.Checksum;
import acrecall.protocol.packet.Endpoint;
import acrecall.protocol.packet.Fragment;
import acrecall.protocol.packet.PacketCodec;
import acrecall.protocol.patching.DataFilesDone;
import acrecall.protocol.properties.Attribute;
import acrecall.protocol.properties.IntUpdate;
import acrecall.protocol.properties.Vital;
import acrecall.protocol.space.Position;
import acrecall.sample.ids.SampleIds;
import acrecall.sample.places.SampleLocations;
import acrecall.sim.SimOutputs;
import acrecall.sim.core.Sim;
import acrecall.sim.event.CharacterCommand;
import acrecall.sim.event.Command;
import acrecall.sim.event.Event;
import acrecall.sim.event.ItemCommand;
import acrecall.stage.SampleContent;
import acrecall.stage.Stage;
import acrecall.stage.WorldStage;
import acrecall.stage.camera.Viewpoint;
import acrecall.stage.draw.DrawList;
import acrecall.stage.draw.QuadBatch;
import acrecall.stage.input.Input;
import acrecall.stage.ui.HostRequest;
import acrecall.stage.ui.PanelStack;
import acrecall.stage.ui.PanelWindow;
import acrecall.stage.ui.UiDriver;
import acrecall.stage.widget.Widget;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/**
 * The base of each panel's test: a core and a stage with the sample world's content and no server.
 * A test gives the core messages, as a capture does, and clicks and types.
 */
public abstract class PanelTest extends UiDriver {
  static final int PLAYER = 0x50000001;
  static final int BRAN = 0x50000002;
  static final int APPLES = 0x80000001;
  static final int SWORD = 0x80000002;

  /** For the object that a test is about. */
  static final int OBJECT = 0x80000003;

  private static final int USUAL_OPTIONS =
      OptionFlag.TOGGLE_RUN
          | OptionFlag.VIVID_TARGETING_INDICATOR
          | OptionFlag.COORDINATES_ON_RADAR
          | OptionFlag.SPELL_DURATION;

  private static final Content CONTENT = new SampleContent().content();

  private Sim sim = new Sim(1, CONTENT);
  private Stage stage = new Stage(sim);
  WorldStage worldStage = stage.worldStage();
  private final List<Command> sent = new ArrayList<>();
  private int packets;
  private int events;
  private int teleports;

  /**
   * Brings the panel onto the screen. Each test starts from there, and golden approves a picture of
   * it.
   */
  abstract void open();

  /** Call it from a constructor, to have other content than the sample world's. */
  final void use(Content content) {
    sim = new Sim(1, content);
    stage = new Stage(sim);
    worldStage = stage.worldStage();
  }

  @BeforeEach
  public final void setUp() {
    take(new Input.Resized(WIDTH, HEIGHT, 1));
    apply(new Event.Commanded(0, new Command.Rehearse()));
    open();
    point(new Point(WIDTH / 2f, 0));
    sent.clear();
  }

  @AfterEach
  final void checkThatASnapshotRestoresTheSameUi() {
    Stage restored = new Stage(sim);
    restored.restore(stage.snapshot());
    assertThat(draw(restored).digest()).as("the UI after seeking").isEqualTo(draw().digest());
    assertThat(stage.digest()).isEqualTo(restored.digest());
  }

  /** The UI alone, without the world. */
  public final DrawList draw() {
    return draw(stage);
  }

  private static DrawList draw(Stage stage) {
    DrawList list = new DrawList();
    list.begin(WIDTH, HEIGHT);
    stage.worldStage().composeInterface(list);
    return list.finish();
  }

  /** An arrowhead on the screen, with its direction. */
  record Arrow(float x, float y, float right, float down) {}

  /** Those of a whole frame, which sets the camera as the UI alone does not. */
  final List<Arrow> arrows() {
    QuadBatch quads = frame().overlay();
    return IntStream.range(0, quads.size())
        .mapToObj(
            quad ->
                IntStream.of(0, 1, 4, 5)
                    .mapToObj(word -> Float.intBitsToFloat(quads.word(quad, word)))
                    .toList())
        .map(words -> new Arrow(words.get(0), words.get(1), words.get(2), words.get(3)))
        .filter(arrow -> arrow.right() != 1)
        .toList();
  }

  /** The world and the UI. */
  final DrawList frame() {
    return stage.compose(Viewpoint.PLAYER, WIDTH, HEIGHT);
  }

  /** The tooltip at a point of a part. */
  final String tipAt(String part, float x, float y) {
    return widget(part).tipOf(x, y, 0);
  }

  /**
   * Ayla stands on the green with five apples and a sword in her pack, and Bran stands near her.
   */
  final void enterWorld() {
    beginLogin();
    // Portal space takes this long.
    pass(7 * Event.TICKS_PER_SECOND);
  }

  final void beginLogin() {
    beginEntering(PLAYER);
    Attribute attribute = new Attribute(0, 50, 0);
    CharacterQualities abilities =
        CharacterQualitiesCodec.builder()
            .attributes(
                AttributesCodec.builder()
                    .strength(attribute)
                    .endurance(attribute)
                    .quickness(attribute)
                    .coordination(attribute)
                    .focus(attribute)
                    .self(attribute)
                    .health(new Vital(0, 0, 0, 20))
                    .stamina(new Vital(0, 0, 0, 30))
                    .mana(new Vital(0, 0, 0, 40))
                    .build())
            .build();
    receive(
        new PlayerDescription(
            PropertyTablesCodec.builder().build(),
            abilities,
            PlayerOptions.withEmptySpellBars().options(USUAL_OPTIONS).build(),
            List.of(),
            List.of()));
    place(PLAYER, SampleIds.MAN, 0, person("Ayla").itemCapacity(102));
    place(BRAN, SampleIds.MAN, 2, person("Bran"));
    put(
        SWORD,
        PLAYER,
        item("Sword", SampleIds.SWORD)
            .validSlots(EquipSlot.MELEE_WEAPON)
            .iconEffects(IconEffect.MAGICAL));
    put(APPLES, PLAYER, item("Apple", SampleIds.APPLE).stackSize(5).maxStackSize(100));
  }

  final void beginEntering(int character) {
    apply(
        new Event.CapturedSend(
            0,
            Endpoint.loopback(9000),
            packet(Messages.fromClient(new EnterWorld(character, "ayla"), 0))));
  }

  final void enterLobby(CharacterEntry... characters) {
    receive(
        new CharacterList(0, List.of(characters), List.of(), 5, "ayla", true, true),
        new WorldInfo(1, 10, "Far Shore"),
        new DataFilesDone());
  }

  static WeenieDescriptionCodec.Builder item(String name, int setup) {
    return WeenieDescriptionCodec.builder()
        .name(name)
        .classId(setup & 0xFF)
        .icon(SampleIds.icon(setup))
        .type(ItemType.MISC)
        .value(10);
  }

  static WeenieDescriptionCodec.Builder person(String name) {
    return item(name, SampleIds.MAN).type(ItemType.CREATURE).objectFlags(ObjectFlag.PLAYER);
  }

  /** Creates an object some metres east of the player. */
  final void place(int id, int setup, double metres, WeenieDescriptionCodec.Builder description) {
    create(
        id,
        PhysicsDescriptionCodec.builder()
            .setup(setup)
            .position(SampleLocations.green(metres, 0, 0))
            .motionTable(setup == SampleIds.MAN ? SampleIds.HUMAN_MOTIONS : null),
        description);
  }

  /** Creates an item at the front of a container. */
  final void put(int id, int container, WeenieDescriptionCodec.Builder description) {
    create(id, PhysicsDescriptionCodec.builder(), description.container(container));
    receive(new ItemContained(id, container, 0, 0));
  }

  /** Teleports the player, and waits for portal space to end. */
  final void standAt(Position place) {
    teleports++;
    receive(
        new PlayerTeleport(teleports),
        new PositionUpdate(
            PLAYER,
            ServerPosition.at(place, true)
                .positionSequence(teleports)
                .teleportSequence(teleports)
                .build()));
    pass(7 * Event.TICKS_PER_SECOND);
  }

  final void create(
      int id, PhysicsDescriptionCodec.Builder physics, WeenieDescriptionCodec.Builder description) {
    receive(
        new ObjectDescription.CreateObject(
            id,
            Appearance.PLAIN,
            physics.sequences(new ObjectSequences(0, 0, 0, 0, 0, 0, 0, 0, 0)).build(),
            description.build()));
  }

  final void setProperty(int key, int value) {
    receive(new IntUpdate.SetOwnInt(packets & 0xFF, key, value));
  }

  final void setOption(int option, boolean on) {
    apply(new Event.Commanded(0, new CharacterCommand.SetOption(option, on)));
  }

  /** As a macro would give it. */
  final void command(Command command) {
    apply(new Event.Commanded(0, command));
  }

  final void select(int object) {
    apply(new Event.Commanded(0, new ItemCommand.Select(object)));
  }

  final void receive(Message... messages) {
    for (Message message : messages) {
      DecodedMessage envelope = Messages.fromServer(message, PLAYER, events + 1);
      events += envelope.kind().wrapper() == Wrapper.EVENT ? 1 : 0;
      apply(new Event.Received(0, Endpoint.loopback(9000), packet(envelope)));
    }
  }

  private Bytes packet(DecodedMessage envelope) {
    List<Fragment> fragments = Fragment.split(++packets, 9, Messages.encode(envelope));
    return Checksum.seal(
        PacketCodec.builder().sequence(packets).fragments(fragments).build(), Checksum.NO_KEY);
  }

  /** Opens the inventory, and drags an item from it onto a part. */
  final void dragFromPack(String item, String part) {
    if (!shows("inventory")) {
      press("I");
    }
    drag(at("inventory.contents", item), at(part));
  }

  final PanelWindow window(String panel) {
    return panelStack().windowOf(panel + ".");
  }

  final String text(String part) {
    return widget(part).text;
  }

  /** Checks the commands that have been sent since the last check, other than those that select. */
  final void assertSent(Command... commands) {
    assertThat(sent)
        .filteredOn(command -> !(command instanceof ItemCommand.Select))
        .containsExactly(commands);
    sent.clear();
  }

  final void pass(int ticks) {
    for (int i = 0; i < ticks; i++) {
      apply(new Event.Tick(0));
    }
  }

  @Override
  public final void take(Input input) {
    stage.handleInput(input);
    applyCommands();
  }

  @Override
  public final void settle() {
    pass(14);
  }

  @Override
  public final PanelStack panelStack() {
    return worldStage.hud().panelStack(worldStage);
  }

  private void apply(Event event) {
    SimOutputs outputs = new SimOutputs();
    sim.apply(event, outputs);
    stage.apply(event, outputs);
    stage.digest();
    applyCommands();
  }

  private void applyCommands() {
    for (Command command; (command = worldStage.nextCommand()) != null; ) {
      sent.add(command);
      apply(new Event.Commanded(0, command));
    }
  }

  /** What the UI has asked of its host since the last call. */
  final List<HostRequest> hostRequests() {
    return Stream.generate(worldStage::nextHostRequest).takeWhile(Objects::nonNull).toList();
  }

  /** A point of a panel's window, from its top left or, if negative, from the opposite side. */
  final Point inWindow(String panel, int x, int y) {
    PanelWindow window = window(panel);
    Widget root = window.widgets().root;
    return new Point(
        (float) window.x() + Math.floorMod(x, root.width),
        (float) window.y() + Math.floorMod(y, root.height));
  }

  /** A window's left, top, width and height. */
  final List<Integer> boundsOf(String panel) {
    PanelWindow window = window(panel);
    return List.of(
        window.x(), window.y(), window.widgets().root.width, window.widgets().root.height);
  }

  final void dragBy(Point from, int right, int down) {
    drag(from, new Point(from.x() + right, from.y() + down));
  }
}
