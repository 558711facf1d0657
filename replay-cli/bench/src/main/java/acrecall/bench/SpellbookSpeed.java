package acrecall.bench;

import static java.util.Objects.requireNonNull;

import acrecall.bench.Benchmark.Target;
import acrecall.codec.Bytes;
import acrecall.codec.Pairs;
import acrecall.content.Content;
import acrecall.content.records.Dats;
import acrecall.content.records.rules.SpellTable;
import acrecall.content.records.rules.SpellTableSpellCodec;
import acrecall.protocol.catalogue.Messages;
import acrecall.protocol.character.CharacterQualitiesCodec;
import acrecall.protocol.character.PlayerDescription;
import acrecall.protocol.character.PropertyTablesCodec;
import acrecall.protocol.login.EnterWorld;
import acrecall.protocol.magic.SpellNotice;
import acrecall.protocol.message.DecodedMessage;
import acrecall.protocol.message.Message;
import acrecall.protocol.message.Wrapper;
import acrecall.protocol.objects.Appearance;
import acrecall.protocol.objects.ObjectDescription;
import acrecall.protocol.objects.ObjectSequences;
import acrecall.protocol.objects.PhysicsDescriptionCodec;
import acrecall.protocol.objects.WeenieDescriptionCodec;
import acrecall.protocol.options.PlayerOptions;
import acrecall.protocol.packet.Checksum;
import acrecall.protocol.packet.Endpoint;
import acrecall.protocol.packet.Fragment;
import acrecall.protocol.packet.PacketCodec;
import acrecall.sample.SampleTables;
import acrecall.sample.SampleWorld;
import acrecall.sample.ids.SampleIds;
import acrecall.sample.places.SampleLocations;
import acrecall.sim.SimOutputs;
import acrecall.sim.core.Sim;
import acrecall.sim.event.Command;
import acrecall.sim.event.Event;
import acrecall.stage.Stage;
import acrecall.stage.WorldStage;
import acrecall.stage.draw.DrawList;
import acrecall.stage.input.Input;
import acrecall.stage.input.KeyCodes;
import acrecall.stage.widget.Widget;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Measures an input and the redrawing of the UI after it, with a long spellbook open. */
final class SpellbookSpeed {
  private static final int RETAIL_SPELLS = 6266;
  private static final int KNOWN_SPELLS = 2000;
  private static final int INPUTS = 2000;
  private static final int PLAYER = 0x50000001;
  private static final Endpoint SERVER = Endpoint.loopback(9000);

  /** The search field gains a letter and loses it. */
  private static final List<Input> TYPING =
      List.of(
          new Input.Typed('e'),
          new Input.Key(KeyCodes.BACKSPACE, 0, true),
          new Input.Key(KeyCodes.BACKSPACE, 0, false));

  private final Sim sim = new Sim(1, content());
  private final Stage stage = new Stage(sim);
  private final WorldStage worldStage = requireNonNull(stage.worldStage());
  private int packets;
  private int events;

  private SpellbookSpeed() {}

  static Benchmark benchmark() {
    return new Benchmark(
        "spellbook-input",
        "ms, median, with 2,000 of 6,266 spells known",
        Target.atMost(2),
        List.of(),
        _ -> new SpellbookSpeed().measure());
  }

  private static Content content() {
    List<Pairs.Pair<Integer, SpellTable.Spell>> models = SampleTables.SPELLS.spells().entries();
    var spells =
        IntStream.rangeClosed(1, RETAIL_SPELLS)
            .mapToObj(
                id -> {
                  SpellTable.Spell model = models.get(id % models.size()).value();
                  return new Pairs.Pair<>(
                      id,
                      SpellTableSpellCodec.builder(model)
                          .name(model.name() + " " + id)
                          .spell(id)
                          .build());
                })
            .toList();
    var table = new SpellTable(SpellTable.ID, new Pairs<>(0, spells), Pairs.empty());
    Content sample = Content.direct(Dats.open(SampleWorld.cached()));
    return (Content)
        Proxy.newProxyInstance(
            Content.class.getClassLoader(),
            new Class<?>[] {Content.class},
            (_, method, args) ->
                method.getName().equals("record") && args[0].equals(SpellTable.ID)
                    ? table
                    : method.invoke(sample, args));
  }

  private double measure() {
    enterWorld();
    stage.handleInput(new Input.Key(KeyCodes.named("F5"), 0, true));
    stage.handleInput(Input.FieldState.of("spellbook.search", ""));
    Widget spells = worldStage.hud().panelStack(worldStage).widget("spellbook.spells");
    if (spells == null || spells.items.size() != KNOWN_SPELLS || !worldStage.hud().wantsText()) {
      throw new IllegalStateException("The spellbook is not open with every spell listed.");
    }
    DrawList list = new DrawList();
    long[] nanos = new long[INPUTS];
    // The first round is JIT warm-up.
    for (int i = 0; i < 2 * INPUTS; i++) {
      long start = System.nanoTime();
      stage.handleInput(TYPING.get(i % TYPING.size()));
      list.begin(1920, 1080);
      worldStage.composeInterface(list);
      nanos[i % INPUTS] = System.nanoTime() - start;
    }
    Arrays.sort(nanos);
    return nanos[INPUTS / 2] / 1e6;
  }

  private void enterWorld() {
    stage.handleInput(new Input.Resized(1920, 1080, 1));
    apply(new Event.Commanded(0, new Command.Rehearse()));
    apply(
        new Event.CapturedSend(
            0, SERVER, packet(Messages.fromClient(new EnterWorld(PLAYER, "bench"), 0))));
    receive(
        new PlayerDescription(
            PropertyTablesCodec.builder().build(),
            CharacterQualitiesCodec.builder().build(),
            PlayerOptions.withEmptySpellBars().build(),
            List.of(),
            List.of()));
    receive(
        new ObjectDescription.CreateObject(
            PLAYER,
            Appearance.PLAIN,
            PhysicsDescriptionCodec.builder()
                .setup(SampleIds.MAN)
                .position(SampleLocations.green(0, 0, 0))
                .sequences(new ObjectSequences(0, 0, 0, 0, 0, 0, 0, 0, 0))
                .build(),
            WeenieDescriptionCodec.builder()
                .name("Ayla")
                .icon(SampleIds.icon(SampleIds.MAN))
                .build()));
    for (int i = 1; i <= KNOWN_SPELLS; i++) {
      receive(new SpellNotice.SpellLearned(i * RETAIL_SPELLS / KNOWN_SPELLS));
    }
    // Portal space takes this long.
    for (int i = 0; i < 7 * Event.TICKS_PER_SECOND; i++) {
      apply(new Event.Tick(0));
    }
  }

  private void receive(Message message) {
    DecodedMessage envelope = Messages.fromServer(message, PLAYER, events + 1);
    events += envelope.kind().wrapper() == Wrapper.EVENT ? 1 : 0;
    apply(new Event.Received(0, SERVER, packet(envelope)));
  }

  private Bytes packet(DecodedMessage envelope) {
    List<Fragment> fragments = Fragment.split(++packets, 9, Messages.encode(envelope));
    return Checksum.seal(
        PacketCodec.builder().sequence(packets).fragments(fragments).build(), Checksum.NO_KEY);
  }

  private void apply(Event event) {
    SimOutputs outputs = new SimOutputs();
    sim.apply(event, outputs);
    stage.apply(event, outputs);
  }
}
