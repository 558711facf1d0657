package acrecall.stage;

import acrecall.codec.state.State;
import acrecall.codec.state.Tracked;
import acrecall.stage.camera.Rig;
import acrecall.stage.effects.Troupe;
import acrecall.stage.input.Controls;
import acrecall.stage.sound.Soundscape;
import acrecall.stage.survey.Trails;
import acrecall.stage.ui.Hud;

/** All that the stage remembers. */
@State(facets = true)
public final class StageState extends Tracked {
  final Trails trails = new Trails();
  final Troupe troupe = new Troupe();
  final Soundscape soundscape = new Soundscape();
  final Controls controls = new Controls();
  final Rig rig = new Rig();
  final Hud hud = new Hud();
}
