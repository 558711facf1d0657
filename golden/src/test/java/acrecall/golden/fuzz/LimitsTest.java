package acrecall.golden.fuzz;

import acrecall.codec.BadInputException;
import acrecall.codec.ByteWriter;
import acrecall.codec.Bytes;
import acrecall.codec.Hex;
import acrecall.codec.MalformedException;
import acrecall.content.Content;
import acrecall.content.arrays.Floats;
import acrecall.content.arrays.Ints;
import acrecall.content.place.Landblock;
import acrecall.content.place.StaticObjects;
import acrecall.content.terrain.CellIds;
import acrecall.fields.Condition;
import acrecall.fields.FieldPattern;
import acrecall.fields.FieldValues;
import acrecall.harness.VirtualRun;
import acrecall.protocol.catalogue.Messages;
import acrecall.protocol.chat.SystemText;
import acrecall.protocol.link.LinkCounters;
import acrecall.protocol.objects.ObjectDescription;
import acrecall.protocol.packet.Checksum;
import acrecall.protocol.packet.Fragment;
import acrecall.protocol.packet.Packet;
import acrecall.protocol.packet.PacketCodec;
import acrecall.protocol.packet.PacketFlag;
import acrecall.protocol.properties.IntUpdate;
import acrecall.recording.Recording;
import acrecall.replay.Recordings;
import acrecall.research.TrafficReader;
import acrecall.sandbox.SandboxSettings;
import acrecall.sim.SimOutputs;
import acrecall.sim.World;
import acrecall.sim.core.Sim;
import acrecall.sim.event.Command;
import acrecall.sim.event.Event;
import acrecall.sim.event.SocialCommand;
import acrecall.stage.Stage;
import acrecall.stage.effects.EffectActors;
import acrecall.stage.effects.EffectSystem;
import acrecall.stage.input.Input;
import acrecall.stage.input.KeyCodes;
import acrecall.stage.landblock.StaticModel;
import acrecall.stage.picture.PictureSize;
import acrecall.stage.sound.StartedSounds;
import acrecall.stage.text.ScalableFont;
import acrecall.stage.ui.TextEditor;
import acrecall.testkit.LimitCheck;
import acrecall.testkit.SharedTestData;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Tests the limits of {@code docs/limits.md} that need a whole client, and some of the parsers'.
 * The rest are tested in their own modules.
 */
class LimitsTest {
  private static boolean isTaken(LimitCheck.Action action) throws Exception {
    try {
      action.run();
      return true;
    } catch (BadInputException | MalformedException _) {
      return false;
    }
  }

  @TestFactory
  Stream<DynamicTest> limits() {
    // The shared starting run is played once, and the font read, outside any test's time and memory
    // caps.
    RecordedVisit.now();
    ScalableFont.regular(13);
    return LimitCheck.tests(
        new LimitCheck(
            "a line of chat",
            255,
            length ->
                typed(typing("a".repeat(length), RecordedVisit.now().stage())).length() == length),
        new LimitCheck("its history", 100, LimitsTest::recallsTheFirstOf),
        new LimitCheck("statics with scripts", 8192, LimitsTest::casts),
        new LimitCheck(
            "a datagram",
            1024,
            bytes ->
                isTaken(() -> Packet.parse(datagram(448, 448, bytes - 20 - 3 * 16 - 2 * 448)))),
        new LimitCheck("a fragment", 448, bytes -> isTaken(() -> Packet.parse(datagram(bytes)))),
        new LimitCheck(
            "a packet's lead",
            4096,
            lead -> {
              RecordedVisit world = RecordedVisit.now();
              world.receive(
                  Checksum.seal(
                      PacketCodec.builder()
                          .flags(PacketFlag.KEYED_CHECKSUM)
                          .sequence(lead)
                          .ack(1)
                          .build(),
                      0));
              return world.world().link().counters().of(LinkCounters.Count.MALFORMED) == 0;
            }),
        new LimitCheck("objects", 32_768, LimitsTest::holdsObjects).allocating(320),
        new LimitCheck(
            "properties",
            4096,
            count -> {
              RecordedVisit world = RecordedVisit.now();
              int object = world.world().objects().present().getLast().id();
              for (int key = 1; key <= count; key++) {
                world.hear(
                    Messages.encode(
                        Messages.fromServer(
                            new IntUpdate.SetInt(1, object, 10_000 + key, key), 0, 0)));
              }
              return FieldValues.of(
                          world.sim()::show,
                          FieldPattern.parse(Hex.of(object) + ".ints." + (10_000 + count))::matches)
                      .size()
                  == 1;
            }),
        new LimitCheck(
            "lines of chat",
            500,
            count -> {
              RecordedVisit world = RecordedVisit.now();
              for (int i = 0; i < count; i++) {
                world.hear(
                    Messages.encode(Messages.fromServer(new SystemText("line " + i, 0), 0, 0)));
              }
              return world.world().chat().lines().stream()
                  .anyMatch(line -> line.text().equals("line 0"));
            }),
        new LimitCheck(
            "a line of speech",
            1000,
            length -> RecordedVisit.now().obeys(new Command.Speak("a".repeat(length)))),
        new LimitCheck(
            "a typed line",
            1000,
            length -> RecordedVisit.now().obeys(new SocialCommand.Type("a".repeat(length)))),
        new LimitCheck(
            "an account's name",
            50,
            length -> {
              Sim sim = new Sim(1);
              sim.apply(
                  new Event.Commanded(
                      0, new Command.Connect(VirtualRun.SERVER, "a".repeat(length), List.of())),
                  new SimOutputs());
              return sim.world().link().isOpen();
            }),
        new LimitCheck("a picture's side", 8192, side -> isTaken(() -> PictureSize.check(side, 1))),
        new LimitCheck(
            "a picture's pixels", 4320, height -> isTaken(() -> PictureSize.check(7680, height))),
        new LimitCheck(
            "the crowd", 5000, crowd -> isTaken(() -> SandboxSettings.open(1).withCrowd(crowd))),
        new LimitCheck(
            "a condition", 2000, length -> isTaken(() -> Condition.parse("a".repeat(length)))),
        new LimitCheck(
            "a field's names",
            32,
            names -> isTaken(() -> FieldPattern.parse("a" + ".a".repeat(names - 1)))),
        new LimitCheck("a capture's record", 4 << 20, LimitsTest::readsARecordOf).allocating(96),
        new LimitCheck("members of a zip", 100_000, LimitsTest::opensAZipOf).allocating(256),
        new LimitCheck(
            "wrappings",
            3,
            depth -> {
              byte[] bytes = login();
              for (int i = 0; i < depth; i++) {
                var packed = new ByteArrayOutputStream();
                try (var gzip = new GZIPOutputStream(packed)) {
                  gzip.write(bytes);
                }
                bytes = packed.toByteArray();
              }
              Path file = SampleInputs.file(Bytes.wrap(bytes));
              return isTaken(() -> Recordings.open(file).close());
            }));
  }

  private static void press(Stage stage, int key) {
    stage.handleInput(new Input.Key(key, 0, true));
    stage.handleInput(new Input.Key(key, 0, false));
  }

  private static Stage typing(String line, Stage stage) {
    press(stage, KeyCodes.ENTER);
    stage.handleInput(new Input.Pasted(line));
    return stage;
  }

  private static String typed(Stage stage) {
    return stage.worldStage().hud().panels().textOf("chat.input");
  }

  private static boolean recallsTheFirstOf(int lines) {
    Stage stage = RecordedVisit.now().stage();
    TextEditor editor =
        stage.worldStage().hud().panelStack(stage.worldStage()).context().state().editor;
    IntStream.range(0, lines).forEach(i -> editor.remember("line " + i));
    press(stage, KeyCodes.ENTER);
    IntStream.range(0, lines).forEach(_ -> press(stage, KeyCodes.UP));
    return typed(stage).equals("line 0");
  }

  /**
   * The player's landblock has nothing but copies of one scripted static, and the others are gone.
   */
  private static boolean casts(int statics) {
    World world = RecordedVisit.now().world();
    Content sample = world.content();
    int here = CellIds.landblock(world.positions().spotOf(world.player()).cell());
    Landblock real = sample.landblock(here);
    StaticModel.Site dynamic =
        StaticModel.Site.outdoors(real).stream()
            .filter(site -> StaticModel.isDynamic(sample.model(site.model())))
            .findFirst()
            .orElseThrow();
    Floats.Builder placings = new Floats.Builder();
    IntStream.range(0, statics).forEach(_ -> placings.add(dynamic.frame()).add(1f));
    Landblock crowded =
        new Landblock(
            real.terrain(),
            new StaticObjects(
                Ints.copyOf(Collections.nCopies(statics, dynamic.model())), placings.build()),
            new StaticObjects(Ints.wrap(), new Floats.Builder().build()),
            List.of(),
            0,
            real.guards());
    Content content =
        (Content)
            Proxy.newProxyInstance(
                Content.class.getClassLoader(),
                new Class<?>[] {Content.class},
                (_, method, args) ->
                    !method.getName().equals("landblock")
                        ? method.invoke(sample, args)
                        : CellIds.landblock((int) args[0]) == here ? crowded : null);
    EffectActors actors = new EffectActors();
    new EffectSystem(content, new StartedSounds()).onEvent(actors, world, new SimOutputs(), true);
    return StaticModel.Site.outdoors(crowded).stream().allMatch(site -> actors.at(site) != null);
  }

  private static Bytes datagram(int... fragments) {
    return Checksum.seal(
        PacketCodec.builder()
            .fragments(
                IntStream.of(fragments)
                    .mapToObj(
                        bytes -> new Fragment(1, 1, 16 + bytes, 0, 9, Bytes.wrap(new byte[bytes])))
                    .toList())
            .build(),
        0);
  }

  private static boolean holdsObjects(int count) {
    ObjectDescription[] item = new ObjectDescription[1];
    try (Recording recording = Recordings.open(RecordedVisit.recording())) {
      TrafficReader.messages(
          recording,
          located -> {
            if (located.decode().envelope().body() instanceof ObjectDescription one
                && one.physics().position() == null
                && item[0] == null) {
              item[0] = one;
            }
          });
    }
    RecordedVisit world = RecordedVisit.now();
    int id = 0x90000000;
    for (int held =
            world.world().objects().presentCount() + world.world().objects().asleep().size();
        held < count;
        held++) {
      world.hear(
          Messages.encode(
              Messages.fromServer(
                  new ObjectDescription.CreateObject(
                      ++id, item[0].appearance(), item[0].physics(), item[0].game()),
                  0,
                  0)));
    }
    world.pass();
    return world.world().objects().find(id) != null;
  }

  private static byte[] login() throws IOException {
    return Files.readAllBytes(SharedTestData.path("captures/ace-login.pcap"));
  }

  private static boolean readsARecordOf(int bytes) throws IOException {
    ByteWriter capture = new ByteWriter();
    capture.bytes(Bytes.wrap(login()));
    IntStream.of(1, 0, bytes, bytes).forEach(capture::i32);
    capture.bytes(Bytes.wrap(new byte[bytes]));
    try (Recording recording = Recordings.open(SampleInputs.file(capture.toBytes()))) {
      TrafficReader.messages(recording, _ -> {});
      return recording.damage().isEmpty();
    }
  }

  private static boolean opensAZipOf(int members) throws Exception {
    Path file = SampleInputs.path("many.zip");
    LocalDateTime written = LocalDateTime.of(2017, 1, 31, 12, 0);
    try (var zip =
        new ZipOutputStream(new java.io.BufferedOutputStream(Files.newOutputStream(file)))) {
      for (int i = 1; i < members; i++) {
        ZipEntry empty = new ZipEntry(Integer.toString(i));
        empty.setMethod(ZipEntry.STORED);
        empty.setSize(0);
        empty.setCrc(0);
        empty.setTimeLocal(written);
        zip.putNextEntry(empty);
      }
      zip.putNextEntry(new ZipEntry("login.pcap"));
      zip.write(login());
    }
    return isTaken(() -> Recordings.open(file).close());
  }
}
