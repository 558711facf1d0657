package acrecall.stage;

import acrecall.content.Content;
import acrecall.content.math.Quaternions;
import acrecall.content.math.Vectors;
import acrecall.protocol.combat.CombatMode;
import acrecall.protocol.options.OptionId;
import acrecall.sim.World;
import acrecall.sim.event.Command;
import acrecall.sim.math.CellTransformView;
import acrecall.sim.movement.Body;
import acrecall.sim.properties.PlayerSheet;
import acrecall.sim.session.Phase;
import acrecall.stage.camera.CameraBoom;
import acrecall.stage.camera.CameraRig;
import acrecall.stage.camera.FrameCamera;
import acrecall.stage.input.Input;
import acrecall.stage.input.InputActions;
import acrecall.stage.input.InputState;
import acrecall.stage.input.KeyCodes;
import acrecall.stage.scene.ObjectPicker;
import acrecall.stage.ui.ObjectLookup;
import acrecall.stage.ui.UiHost;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Routes raw input: to the UI first, or else through the key bindings to the host, the camera and
 * the player's movement.
 */
final class InputRouter {
  private final CameraBoom boom;
  private final ObjectPicker picker;
  private final FrameCamera frameCamera = new FrameCamera();
  private final Vector3f toTarget = new Vector3f();

  InputRouter(Content content, CameraBoom boom) {
    this.boom = boom;
    picker = new ObjectPicker(content);
  }

  void handleInput(Input input, StageState state, UiHost host) {
    InputState controls = state.controls;
    Input.Pointer before = controls.pointer();
    controls.update(input);
    boolean looking = controls.isHeld(InputActions.LOOK);
    boolean taken =
        !(looking && input instanceof Input.Pointer) && state.hud.handleInput(input, host);
    String pressed = null;
    switch (input) {
      case Input.Key key when !key.down() -> {
        String released = controls.release(key.key());
        long tick = host.world().clock().tick();
        if (InputActions.JUMP.equals(released) && controls.isCharging()) {
          host.sendCommand(controls.jump(tick));
        } else if (InputActions.LOOK.equals(released)
            && key.key() == KeyCodes.MOUSE_RIGHT
            && controls.wasLookAClick(tick)) {
          state.hud.onWorldRightClick(pick(state, host.world()), host);
        }
      }
      case Input.Key key when !taken -> {
        String action = controls.actionOf(key);
        if (action != null && controls.press(key.key(), action, host.world().clock().tick())) {
          pressed = action;
          perform(action, state, host);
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
    steer(state, host, pressed);
  }

  private static void steer(StageState state, UiHost host, @Nullable String pressed) {
    PlayerSheet character = host.world().character();
    Command.Steer steer =
        state.controls.steer(
            state.rig.mode() != CameraRig.Mode.FREE
                && host.world().session().phase() == Phase.IN_WORLD,
            character.isDescribed() && !character.has(OptionId.RUN_AS_DEFAULT_MOVEMENT),
            pressed);
    if (steer != null) {
      host.sendCommand(steer);
    }
  }

  private void perform(String action, StageState state, UiHost host) {
    switch (action) {
      case InputActions.PICK -> state.hud.onWorldClick(pick(state, host.world()), host);
      case InputActions.CAMERA_RESET -> state.rig.reset();
      case InputActions.FIRST_PERSON, InputActions.FREE_CAMERA -> {
        if (boom.update(host.world(), state.rig, 1, frameCamera) >= 0) {
          state.rig.toggle(
              action.equals(InputActions.FREE_CAMERA)
                  ? CameraRig.Mode.FREE
                  : CameraRig.Mode.FIRST_PERSON,
              frameCamera.eye);
        }
      }
      case String other when InputActions.HOST_ACTIONS.contains(other) -> host.hostAction(other);
      default -> state.hud.perform(action, host);
    }
  }

  /**
   * Picks at the recorded window size and the last tick, whatever frame was on the screen. A free
   * camera picks nothing.
   */
  int pick(StageState state, World world) {
    Input.Resized window = state.controls.window();
    float metres = boom.update(world, state.rig, 1, frameCamera);
    if (window == null
        || metres < 0
        || state.rig.mode() == CameraRig.Mode.FREE
        || !world.teleport().showsWorld()) {
      return 0;
    }
    Input.Pointer at = state.controls.pointer();
    frameCamera.open(state.controls.preferences().halfView(), window.width(), window.height());
    return picker.pick(
        world,
        state.actors,
        frameCamera,
        boom,
        2 * at.x() / window.width() - 1,
        1 - 2 * at.y() / window.height(),
        metres < CameraBoom.TOO_NEAR_METRES ? world.player() : 0);
  }

  /** In UI units, and from the same camera as {@link #pick}. */
  float screenXOf(StageState state, World world, int object) {
    Input.Resized window = state.controls.window();
    CellTransformView spot = world.positions().spotOf(object);
    if (window == null
        || spot == null
        || state.rig.mode() == CameraRig.Mode.FREE
        || boom.update(world, state.rig, 1, frameCamera) < 0) {
      return Float.NaN;
    }
    frameCamera.open(state.controls.preferences().halfView(), window.width(), window.height());
    Vector3f at = frameCamera.toView(frameCamera.fromEye(spot.cell(), new Vector3f(spot.origin())));
    return at.y > FrameCamera.NEAR_METRES
        ? state.controls.uiWidth() * (0.5f + at.x / at.y / frameCamera.view.width())
        : Float.NaN;
  }

  /**
   * Mouse-look turns only the camera, unless the player moves, is in first person or has chosen
   * mouse turning.
   */
  void tick(StageState state, UiHost host) {
    World world = host.world();
    Body body = world.positions().of(world.player());
    if (body == null) {
      return;
    }
    state.controls.followAutoRun(world.motion().playerControl().keys());
    steer(state, host, null);
    CameraRig rig = state.rig;
    boolean turnsPlayer =
        state.controls.isHeld(InputActions.LOOK)
            && (state.controls.isMoving()
                || world.character().has(OptionId.USE_MOUSE_TURNING)
                || rig.mode() == CameraRig.Mode.FIRST_PERSON);
    Command.Face face = turnsPlayer ? rig.lead() : null;
    if (face != null) {
      host.sendCommand(face);
    }
    rig.tick(
        state.controls,
        face != null ? face.heading() : headingToFollow(state, world, body),
        !world.teleport().showsWorld());
    rig.followGround(host.content());
  }

  /** The player's heading, or the bearing of the foe that the chase camera keeps in view. */
  private float headingToFollow(StageState state, World world, Body player) {
    int target = world.activity().selected();
    CellTransformView there = world.positions().spotOf(target);
    boolean tracking =
        world.character().has(OptionId.KEEP_COMBAT_TARGETS_IN_VIEW)
            && world.activity().combatMode() != CombatMode.PEACE
            && state.rig.mode() == CameraRig.Mode.CHASE
            && !state.controls.isHeld(InputActions.LOOK)
            && target != world.player()
            && new ObjectLookup(world).isCreature(target);
    if (!tracking || there == null || !there.isSomewhere()) {
      return Quaternions.heading(player.spot().rotation());
    }
    return Vectors.heading(player.spot().towards(there, toTarget));
  }
}
