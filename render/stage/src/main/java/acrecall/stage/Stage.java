package acrecall.stage;

import acrecall.sim.Outputs;
import acrecall.sim.Sim;
import acrecall.sim.StateMachine;
import acrecall.sim.World;
import acrecall.sim.event.Event;
import acrecall.stage.camera.Camera;
import acrecall.stage.camera.Viewpoint;
import acrecall.stage.draw.DrawList;
import acrecall.stage.survey.Survey;
import acrecall.stage.survey.SurveyView;
import acrecall.stage.survey.Surveyor;

/** Turns the core's state into frames. Give it each event just after the core has had it. */
public final class Stage extends StateMachine<StageState> {
  private final Sim sim;
  private final SurveyView survey = new SurveyView();

  public Stage(Sim sim) {
    super(new StageState(), StageStateSchema.SCHEMA, StageStateSchema.FACETS);
    this.sim = sim;
  }

  @Override
  public void apply(Event event, Outputs outputs) {
    if (event instanceof Event.Tick) {
      root().trails.follow(sim.world());
    }
  }

  /** The frame at this moment. Composing one changes nothing. */
  public DrawList compose(Viewpoint viewpoint, int width, int height) {
    World world = sim.world();
    Survey sights = Surveyor.survey(world, root().trails);
    Camera camera = viewpoint.cameraAround(world.positions().positionOf(world.player()));
    return camera == null
        ? survey.draw(sights, width, height).toDrawList()
        : survey.draw(sights, width, height, camera).toDrawList();
  }
}
