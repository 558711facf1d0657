package acrecall.stage;

import acrecall.codec.state.State;
import acrecall.codec.state.Tracked;
import acrecall.stage.survey.Trails;

/** All that the stage remembers. */
@State(facets = true)
public final class StageState extends Tracked {
  final Trails trails = new Trails();
}
