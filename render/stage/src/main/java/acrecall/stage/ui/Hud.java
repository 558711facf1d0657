package acrecall.stage.ui;

import acrecall.codec.meaning.ObjectId;
import acrecall.codec.state.Derived;
import acrecall.codec.state.State;
import acrecall.codec.state.Tracked;
import acrecall.sim.Outputs;
import acrecall.sim.World;
import acrecall.sim.chat.Chat;
import acrecall.sim.event.Command;
import acrecall.sim.event.Event;
import acrecall.sim.objects.Thing;
import acrecall.stage.draw.Colours;
import acrecall.stage.draw.Rect;
import acrecall.stage.input.Actions;
import acrecall.stage.input.Input;
import acrecall.stage.input.Keys;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The interface: chat, a line to type in, the selection, the jump's power and portal space's
 * notice.
 */
@State
public final class Hud extends Tracked {
  private static final int MAX_TYPED = 255;
  private static final int LINES = 6;
  private static final int LINE_TICKS = 20 * Event.TICKS_PER_SECOND;
  private static final int MARGIN = 8;
  private static final int SHADE = 0x90000000;
  private static final int GOLD = 0xFFFFD870;

  /** Null while the keys are the world's. */
  @Nullable String typed;

  List<Line> lines = List.of();
  long linesHeard;
  @ObjectId int selected;

  @Derived final Rect box = new Rect();

  record Line(long tick, String text) {}

  /** Unless it does, typed and pasted text is neither journaled nor offered. */
  public boolean wantsText() {
    return typed != null;
  }

  /**
   * Is offered all input first, and says whether it took it. Keys that go up always reach the
   * controls too.
   */
  public boolean take(Input input, Desk desk) {
    if (typed == null) {
      return false;
    }
    switch (input) {
      case Input.Typed character when Character.isValidCodePoint(character.codePoint()) ->
          type(typed + Character.toString(character.codePoint()));
      case Input.Pasted pasted -> type(typed + pasted.text());
      case Input.Key key when key.down() && key.key() == Keys.BACKSPACE ->
          type(typed.substring(0, Math.max(0, typed.length() - 1)));
      case Input.Key key
          when key.down() && (key.key() == Keys.ENTER || key.key() == Keys.ESCAPE) -> {
        if (key.key() == Keys.ENTER && !typed.isBlank()) {
          desk.give(new Command.Speak(typed));
        }
        type(null);
      }
      default -> {
        return input instanceof Input.Key key
            && !Keys.isMouseButton(key.key())
            && (key.modifiers() & ~Keys.SHIFT) == 0;
      }
    }
    return true;
  }

  private void type(@Nullable String text) {
    typed =
        text == null
            ? null
            : text.substring(0, Math.min(MAX_TYPED, text.length())).replaceAll("\\p{Cntrl}", " ");
    changed();
  }

  /** Is given each action whose key goes down, unless it is the camera's or the host's. */
  public void perform(String action, Desk desk) {
    if (action.equals(Actions.CHAT) && desk.world().player() != 0) {
      type("");
    }
  }

  /** The player has clicked on an object of the world, or with 0 on none. */
  public void picked(int object, Desk desk) {
    selected = desk.world().objects().find(object) == null ? 0 : object;
    changed();
  }

  /** Is given each event, just after the core. */
  public void follow(Event event, Outputs outputs, Desk desk) {
    World world = desk.world();
    outputs.notices().forEach(notice -> show(world, notice.text()));
    if (event instanceof Event.Received) {
      for (Chat.Line line : world.chat().linesFrom(linesHeard)) {
        linesHeard++;
        show(world, line.wordedFor(world.player()));
      }
    }
  }

  private void show(World world, String text) {
    lines =
        Stream.concat(
                lines.stream().skip(Math.max(0, lines.size() + 1 - LINES)),
                Stream.of(new Line(world.clock().tick(), text)))
            .toList();
    changed();
  }

  /** Changes nothing. */
  public void draw(Canvas canvas, Desk desk) {
    World world = desk.world();
    Lettering font = canvas.artwork().font(Lettering.USUAL_FONT);
    Thing thing = world.objects().find(selected);
    if (thing != null && thing.description() != null && canvas.locate(desk, selected, box)) {
      centred(
          canvas,
          font,
          thing.description().name(),
          (box.left + box.right) / 2,
          box.top - font.height());
    }
    if (world.teleport().isSlow()) {
      centred(
          canvas,
          font,
          "In Portal Space - Please Wait...",
          canvas.width() / 2,
          canvas.height() / 3);
    }
    if (desk.controls().isCharging()) {
      canvas.fill(canvas.width() / 2 - 101, canvas.height() - 61, 202, 12, SHADE);
      canvas.fill(
          canvas.width() / 2 - 100,
          canvas.height() - 60,
          200 * desk.controls().charge(world.clock().tick()),
          10,
          GOLD);
    }
    float top = canvas.height() - MARGIN - font.height();
    if (typed != null) {
      canvas.fill(0, top - 2, canvas.width(), font.height() + 4f, SHADE);
      canvas.text(
          font,
          "_",
          canvas.text(
              font,
              typed,
              Math.min(MARGIN, canvas.width() - 3 * MARGIN - font.width(typed)),
              top,
              Colours.WHITE),
          top,
          GOLD);
    }
    for (int i = lines.size() - 1;
        i >= 0 && (typed != null || world.clock().tick() < lines.get(i).tick + LINE_TICKS);
        i--) {
      top -= font.height() + 2;
      canvas.text(
          font,
          lines.get(i).text,
          0,
          lines.get(i).text.length(),
          MARGIN,
          top,
          Colours.WHITE,
          0xFF000000);
    }
  }

  private static void centred(Canvas canvas, Lettering font, String text, float middle, float top) {
    canvas.text(
        font,
        text,
        0,
        text.length(),
        (float) Math.round(middle - font.width(text) / 2f),
        (float) Math.round(top),
        GOLD,
        0xFF000000);
  }
}
