package acrecall.stage;

import acrecall.codec.Bytes;
import acrecall.content.Content;
import acrecall.protocol.catalogue.Messages;
import acrecall.protocol.character.CharacterQualitiesCodec;
import acrecall.protocol.character.PlayerDescription;
import acrecall.protocol.character.PropertyTablesCodec;
import acrecall.protocol.login.EnterWorld;
import acrecall.protocol.message.DecodedMessage;
import acrecall.protocol.message.Message;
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
import acrecall.protocol.space.Position;
import acrecall.sample.ids.SampleIds;
import acrecall.sim.SimOutputs;
import acrecall.sim.core.Sim;
import acrecall.sim.event.Command;
import acrecall.sim.event.Event;
import acrecall.stage.sound.OneShotSound;
import java.util.ArrayList;
import java.util.List;

/** A core and a stage with no server, whose player stands at a place. */
public final class WorldStageFixture {
  public static final int PLAYER = 0x50000001;

  private final Sim sim;
  private final Stage stage;
  private final List<OneShotSound> sounds = new ArrayList<>();
  private int packets;

  /** It ends as portal space does. */
  public WorldStageFixture(Content content, Position place) {
    sim = new Sim(1, content);
    stage = new Stage(sim);
    apply(new Event.Commanded(0, new Command.Rehearse()));
    apply(
        new Event.CapturedSend(
            0,
            Endpoint.loopback(9000),
            packet(Messages.fromClient(new EnterWorld(PLAYER, "ayla"), 0))));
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
                .soundTable(SampleIds.HUMAN_SOUNDS)
                .position(place)
                .sequences(new ObjectSequences(0, 0, 0, 0, 0, 0, 0, 0, 0))
                .build(),
            WeenieDescriptionCodec.builder()
                .name("Ayla")
                .icon(SampleIds.icon(SampleIds.MAN))
                .build()));
    for (int tick = 0; tick < 600 && !sim.world().teleport().showsWorld(); tick++) {
      pass(1);
    }
  }

  /** Every sound that has been started. */
  public List<OneShotSound> sounds() {
    return sounds;
  }

  public WorldStageFixture receive(Message message) {
    apply(
        new Event.Received(
            0, Endpoint.loopback(9000), packet(Messages.fromServer(message, PLAYER, 1))));
    return this;
  }

  public WorldStageFixture pass(int ticks) {
    for (int i = 0; i < ticks; i++) {
      apply(new Event.Tick(0));
    }
    return this;
  }

  private Bytes packet(DecodedMessage message) {
    List<Fragment> fragments = Fragment.split(++packets, 9, Messages.encode(message));
    return Checksum.seal(
        PacketCodec.builder().sequence(packets).fragments(fragments).build(), Checksum.NO_KEY);
  }

  private void apply(Event event) {
    SimOutputs outputs = new SimOutputs();
    sim.apply(event, outputs);
    stage.apply(event, outputs);
    sounds.addAll(stage.worldStage().sounds());
  }
}
