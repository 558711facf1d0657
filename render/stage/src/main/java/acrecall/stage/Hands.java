package acrecall.stage;

import acrecall.content.Content;
import acrecall.sim.World;
import acrecall.sim.event.Command;
import acrecall.sim.movement.Body;
import acrecall.sim.session.Phase;
import acrecall.stage.camera.Boom;
import acrecall.stage.camera.Lens;
import acrecall.stage.camera.Rig;
import acrecall.stage.input.Actions;
import acrecall.stage.input.Controls;
import acrecall.stage.input.Input;
import acrecall.stage.scene.Picker;
import acrecall.stage.ui.Desk;

/**
 * Routes raw input: to the interface, or else by the bindings to the host, the camera and the
 * player's movement.
 */
final class Hands {
  private final Boom boom;
  private final Picker picker;
  private final Lens lens = new Lens();

  Hands(Content content, Boom boom) {
    this.boom = boom;
    picker = new Picker(content);
  }

  void take(Input input, StageState state, Desk desk) {
    Controls controls = state.controls;
    Input.Pointer before = controls.pointer();
    controls.note(input);
    boolean looking = controls.isHeld(Actions.LOOK);
    boolean taken = !(looking && input instanceof Input.Pointer) && state.hud.take(input, desk);
    switch (input) {
      case Input.Key key when !key.down() -> {
        if (Actions.JUMP.equals(controls.release(key.key())) && controls.isCharging()) {
          desk.give(controls.jump(desk.world().clock().tick()));
        }
      }
      case Input.Key key when !taken -> {
        String action = controls.preferences().actionOf(key.key(), key.modifiers());
        if (action != null && controls.press(key.key(), action, desk.world().clock().tick())) {
          perform(action, state, desk);
        }
      }
      case Input.Pointer _ when looking -> {
        float radians = (float) StrictMath.toRadians(controls.preferences().lookSpeed());
        state.rig.look(
            (controls.pointer().x() - before.x()) * radians,
            (before.y() - controls.pointer().y())
                * (controls.preferences().invertLook() ? -radians : radians));
      }
      case Input.Wheel wheel when !taken -> state.rig.zoom(wheel.notches());
      default -> {}
    }
    steer(state, desk);
  }

  private static void steer(StageState state, Desk desk) {
    Command.Steer steer =
        state.controls.steer(
            state.rig.mode() != Rig.Mode.FREE && desk.world().session().phase() == Phase.IN_WORLD);
    if (steer != null) {
      desk.give(steer);
    }
  }

  private void perform(String action, StageState state, Desk desk) {
    switch (action) {
      case Actions.PICK -> state.hud.picked(pick(state, desk.world()), desk);
      case Actions.CAMERA_RESET -> state.rig.reset();
      case Actions.FIRST_PERSON, Actions.FREE_CAMERA -> {
        if (boom.swing(desk.world(), state.rig, 1, lens) >= 0) {
          state.rig.toggle(
              action.equals(Actions.FREE_CAMERA) ? Rig.Mode.FREE : Rig.Mode.FIRST_PERSON, lens.eye);
        }
      }
      case String other when Actions.OF_THE_HOST.contains(other) -> desk.request(other);
      default -> state.hud.perform(action, desk);
    }
  }

  /**
   * At the recorded size of the window and the last tick, whatever frame was on the screen. A free
   * camera picks nothing.
   */
  int pick(StageState state, World world) {
    Input.Resized window = state.controls.window();
    float metres = boom.swing(world, state.rig, 1, lens);
    if (window == null
        || metres < 0
        || state.rig.mode() == Rig.Mode.FREE
        || !world.teleport().showsWorld()) {
      return 0;
    }
    Input.Pointer at = state.controls.pointer();
    lens.open(state.controls.preferences().halfView(), window.width(), window.height());
    return picker.pick(
        world,
        state.troupe,
        lens,
        boom,
        2 * at.x() / window.width() - 1,
        1 - 2 * at.y() / window.height(),
        metres < Boom.TOO_NEAR_METRES ? world.player() : 0);
  }

  /** Mouse-look turns a player who is moving or in first person, and otherwise only the camera. */
  void tick(StageState state, Desk desk) {
    World world = desk.world();
    Body body = world.positions().of(world.player());
    if (body == null) {
      return;
    }
    steer(state, desk);
    Rig rig = state.rig;
    boolean leads =
        state.controls.isHeld(Actions.LOOK)
            && (state.controls.isMoving() || rig.mode() == Rig.Mode.FIRST_PERSON);
    Command.Face face = leads ? rig.lead() : null;
    if (face != null) {
      desk.give(face);
    }
    rig.tick(
        state.controls,
        face != null ? face.heading() : body.spot().rotation.heading(),
        !world.teleport().showsWorld());
    rig.followGround(desk.content());
  }
}
