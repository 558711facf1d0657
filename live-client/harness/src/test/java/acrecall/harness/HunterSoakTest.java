package acrecall.harness;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.client.CommandSource;
import acrecall.client.bots.Bot;
import acrecall.client.bots.BotSession;
import acrecall.client.macros.ScriptLoader;
import acrecall.client.scenario.SessionScript;
import acrecall.protocol.combat.CombatNotice;
import acrecall.protocol.patching.FileIterations;
import acrecall.replay.Recorder;
import acrecall.sandbox.SandboxServer;
import acrecall.sandbox.SandboxSettings;
import acrecall.sandbox.network.FaultyNetwork;
import acrecall.sandbox.network.NetworkFaults;
import acrecall.sim.InventoryQueries;
import acrecall.sim.SimOutputs;
import acrecall.sim.World;
import acrecall.sim.event.Command;
import acrecall.sim.event.Event;
import acrecall.sim.event.ItemCommand;
import acrecall.sim.event.SocialCommand;
import acrecall.sim.session.Phase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The hunter as a bot, through deaths, full packs and lost connections. CI plays 20 minutes; {@code
 * -Drecall.minutes=480} plays eight hours.
 */
class HunterSoakTest {
  private static final int MINUTES = Integer.getInteger("recall.minutes", 20);
  private static final int TICKS_A_MINUTE = 60 * Event.TICKS_PER_SECOND;
  private static final int CYCLE_MINUTES = 20;

  /** These fill the main pack, and leave the sack. */
  private static final int OWN_BUCKLES = 95;

  @TempDir Path folder;
  private final List<String> log = new ArrayList<>();
  private final List<Integer> killPeriods = new ArrayList<>();
  private boolean outage;
  private final List<List<Integer>> packed = new ArrayList<>();

  /** Fills the packs before the hunt, and then causes the trouble. */
  private final class TroubledSession implements CommandSource {
    final BotSession session;
    long tick;
    int created;

    TroubledSession(BotSession session) {
      this.session = session;
    }

    @Override
    public List<Command> act(World world) {
      List<Command> commands = new ArrayList<>(session.act(world));
      long inCycle = ++tick % (CYCLE_MINUTES * TICKS_A_MINUTE);
      outage =
          inCycle / TICKS_A_MINUTE == 12
              || (inCycle / TICKS_A_MINUTE == 13 && inCycle % TICKS_A_MINUTE < 300);
      if (world.session().phase() == Phase.IN_WORLD) {
        for (int i = 0; i < 4 && created <= OWN_BUCKLES; i++) {
          commands.add(new SocialCommand.Type(created++ == 0 ? "@create ust" : "@create buckle"));
        }
        if (inCycle == 6 * TICKS_A_MINUTE || inCycle == 16 * TICKS_A_MINUTE) {
          commands.add(new SocialCommand.Type("@slay"));
        }
        if (inCycle % 10 == 0 && !world.activity().isBusy()) {
          fillOrFreePacks(world, inCycle / TICKS_A_MINUTE == 8).ifPresent(commands::add);
        }
        if (inCycle % TICKS_A_MINUTE == 300) {
          InventoryQueries own = world.possessions();
          packed.add(
              own.packed().stream().filter(item -> own.nameOf(item).equals("Buckle")).toList());
        }
      }
      return commands;
    }

    /** The hunter sells before its packs fill, so caps take all the room for a while. */
    private static Optional<Command> fillOrFreePacks(World world, boolean fill) {
      InventoryQueries own = world.possessions();
      if (!fill) {
        return own.packed().stream()
            .filter(item -> own.nameOf(item).equals("Cap"))
            .findFirst()
            .map(cap -> new ItemCommand.Drop(cap, 0));
      }
      // The sandbox creates items only in the main pack.
      return own.freeSlotsIn(world.player()) > 0
          ? Optional.of(new SocialCommand.Type("@create cap"))
          : own.packs().stream()
              .filter(pack -> own.freeSlotsIn(pack) > 0)
              .findFirst()
              .map(sack -> new ItemCommand.Put(own.itemsIn(world.player()).getFirst(), sack, 0, 0));
    }

    @Override
    public void onEvent(World world, Event event, SimOutputs outputs) {
      session.onEvent(world, event, outputs);
      for (SimOutputs.Seen seen : outputs.messages()) {
        if (seen.envelope() != null && seen.envelope().body() instanceof CombatNotice.KillMade) {
          killPeriods.add((int) (tick / (CYCLE_MINUTES / 4 * TICKS_A_MINUTE)));
        }
      }
    }

    @Override
    public boolean isFinished() {
      return session.isFinished();
    }
  }

  @Test
  void itKeepsHuntingAndLosesNothingOfThePlayers() throws IOException {
    Map<String, String> settings =
        Map.of(
            "profile",
            Files.writeString(folder.resolve("loot.utl"), HunterFiles.PROFILE).toString(),
            "restock",
            "2 Red Draught");
    var plan =
        new SessionScript.Plan(
            new Command.Connect(VirtualRun.SERVER, "ayla", FileIterations.LAST_RETAIL),
            SessionScript.LobbyActions.playAs("Ayla"),
            List.of(),
            0,
            1000);
    Path file = folder.resolve("hunt.recall");
    Recorder recorder = SandboxRecordings.start(file);
    BotSession session;
    try (Bot bot =
        new Bot(
            "hunter",
            ScriptLoader.read(Path.of("hunter")).get(),
            settings,
            MINUTES * 60L,
            log::add)) {
      session = new BotSession(plan, bot, log::add);
      new VirtualRun(
              new SandboxServer(SandboxSettings.open(1)),
              new FaultyNetwork(new NetworkFaults(0, 20_000), 1),
              (_, _) -> !outage,
              recorder,
              new TroubledSession(session),
              VirtualRun.PASSWORD)
          .play();
    }
    recorder.finish();

    assertThat(session.failure())
        .as("after %s", log.subList(Math.max(0, log.size() - 12), log.size()))
        .isNull();
    assertThat(session.entries()).as("logins").isGreaterThan(MINUTES / CYCLE_MINUTES);
    assertThat(killPeriods)
        .as("a kill in every five minutes")
        .containsAll(IntStream.range(0, MINUTES / 5).boxed().toList());
    assertThat(packed.getFirst()).hasSize(OWN_BUCKLES);
    assertThat(packed.getLast()).containsAll(packed.getFirst());
    assertThat(
            Stream.of(
                "Casting Barkskin",
                "Salvaging Iron Buckle",
                "Combining 2 bags",
                "The packs are full",
                "Selling",
                "Buying 2 Red Draught",
                "Waiting: the character is dead"))
        .allSatisfy(start -> assertThat(log).anyMatch(line -> line.startsWith(start)));
    SandboxRecordings.assertVerifies(file);
  }
}
