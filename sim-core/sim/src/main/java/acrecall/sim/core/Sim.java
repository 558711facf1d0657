package acrecall.sim.core;

import acrecall.content.Content;
import acrecall.protocol.link.Link;
import acrecall.protocol.link.LinkOutput;
import acrecall.sim.SimClock;
import acrecall.sim.SimOutputs;
import acrecall.sim.StateMachine;
import acrecall.sim.World;
import acrecall.sim.WorldSchema;
import acrecall.sim.event.Event;
import acrecall.sim.movement.PhysicsWorld;
import acrecall.sim.movement.SimulationProfile;
import acrecall.sim.session.Session;
import org.jspecify.annotations.Nullable;

/** The deterministic simulation core. All of its input comes through {@link #apply}. */
public final class Sim extends StateMachine<World> {
  private final @Nullable Content content;
  private final SimulationProfile profile;
  private PhysicsWorld physicsWorld;
  private Router router;

  /** A core without the game's data, in which bodies move at nominal speeds on level ground. */
  public Sim(long seed) {
    this(seed, null);
  }

  public Sim(long seed, @Nullable Content content) {
    this(seed, content, SimulationProfile.FULL);
  }

  public Sim(long seed, @Nullable Content content, SimulationProfile profile) {
    super(new World(new SimClock(seed)), WorldSchema.SCHEMA, WorldSchema.FACETS);
    this.content = content;
    this.profile = profile;
    root().useProfile(profile);
    physicsWorld = new PhysicsWorld(content);
    root().useContent(content, physicsWorld);
    router = new Router(root());
  }

  @Override
  protected void restored(World fresh) {
    fresh.useProfile(profile);
    fresh.useContent(content, physicsWorld);
    physicsWorld = fresh.physicsWorld();
    router = new Router(fresh);
  }

  /** Must not be modified. */
  public World world() {
    return root();
  }

  /** Adds to the outputs, which the caller clears after reading them. */
  @Override
  public void apply(Event event, SimOutputs outputs) {
    Link link = world().link();
    LinkOutput wire = router.begin(outputs);
    switch (event) {
      case Event.Received received ->
          link.receive(received.from(), received.datagram(), event.micros(), wire);
      case Event.CapturedSend captured ->
          link.receiveCaptured(captured.to(), captured.datagram(), event.micros(), wire);
      case Event.Commanded commanded -> router.execute(commanded);
      case Event.Tick _ -> router.tick();
    }
    for (int i = 0; i < wire.deliveries.size(); i++) {
      router.deliver(wire.deliveries.get(i));
    }
    link.flush(event.micros(), wire);
    if (wire.ending != null) {
      router.end(new Session.Ending(wire.ending.reason(), wire.ending.worthRetrying()));
    }
    for (int i = 0; i < wire.datagrams.size(); i++) {
      outputs.datagrams().add(wire.datagrams.get(i));
    }
    for (int i = 0; i < wire.problems.size(); i++) {
      outputs.notice(SimOutputs.Topic.BAD_INPUT, wire.problems.get(i));
    }
    wire.clear();
    physicsWorld = world().physicsWorld();
    for (String fault = physicsWorld.takeFault(); fault != null; fault = physicsWorld.takeFault()) {
      outputs.notice(SimOutputs.Topic.BAD_INPUT, fault);
    }
  }
}
