package acrecall.cli.demo;

import acrecall.sample.places.SampleLocations;
import acrecall.sim.World;
import acrecall.sim.teleport.PortalSpace;
import acrecall.stage.camera.Viewpoint;
import acrecall.stage.camera.WorldCoordinates;

/** The moments of the demo that are drawn, in their order. */
enum DemoScene {
  TOWN("The town, from the air", 0),
  FIGHT("A fight", 20),
  SPELL("A spell", 12),
  PORTAL("Portal space", 45),
  MINE("The mine", 35);

  static final Viewpoint FROM_THE_AIR =
      WorldCoordinates.viewFrom(SampleLocations.green(-40, -50, 40), 25, -18);

  final String title;

  /** From when it is reached until it is drawn. */
  final int delayTicks;

  DemoScene(String title, int delayTicks) {
    this.title = title;
    this.delayTicks = delayTicks;
  }

  Viewpoint viewpoint() {
    return this == TOWN ? FROM_THE_AIR : Viewpoint.PLAYER;
  }

  boolean isReached(World world) {
    boolean inPortal = world.teleport().stage() != PortalSpace.Stage.OFF;
    return switch (this) {
      case TOWN, MINE -> !inPortal;
      case FIGHT -> world.activity().attackTarget() != 0;
      case SPELL -> !world.character().enchantments().all().isEmpty();
      case PORTAL -> inPortal;
    };
  }
}
