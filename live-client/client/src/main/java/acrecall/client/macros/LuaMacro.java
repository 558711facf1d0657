package acrecall.client.macros;

import static java.util.Objects.requireNonNull;

import acrecall.client.plugins.LoadedFromFile;
import acrecall.client.plugins.MeteredWork;
import acrecall.client.plugins.ScriptException;
import acrecall.codec.BadInputException;
import acrecall.plugin.Action;
import acrecall.plugin.Game;
import acrecall.plugin.GameEvent;
import acrecall.plugin.Plugin;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import party.iroiro.luajava.JFunction;
import party.iroiro.luajava.Lua;
import party.iroiro.luajava.LuaException;
import party.iroiro.luajava.lua54.Lua54;

/**
 * Runs a Lua script as a plugin, in its own Lua state. {@code prelude.lua} is the other half: it
 * implements waiting, and loads the resource budgets and the library.
 */
public final class LuaMacro implements Plugin, LoadedFromFile {
  public static final int INSTRUCTIONS_PER_RESUME = 2_000_000;
  public static final int KILOBYTES = 16 * 1024;

  private static final String PRELUDE = part("prelude");
  private static final Map<String, String> PARTS =
      Stream.of("budget", "patterns", "library")
          .collect(Collectors.toMap(name -> name, LuaMacro::part));
  private static final int ENTRY = 1;

  private final String file;
  private final String source;
  private final UnaryOperator<String> modules;
  private final @Nullable Path folder;
  private @Nullable Lua lua;
  private @Nullable Game game;
  private double wakeSeconds;
  private int lastAction;

  private LuaMacro(
      String file, String source, UnaryOperator<String> modules, @Nullable Path folder) {
    this.folder = folder;
    this.modules = modules;
    this.file = file;
    this.source = source;
  }

  /** For a script that has no folder, and so no modules. */
  public static Supplier<LuaMacro> compile(String file, String text) {
    return compile(
        file,
        text,
        null,
        name -> {
          throw new IllegalArgumentException("there is no folder to find " + name + " in");
        });
  }

  /**
   * Throws {@link BadInputException} for a script that does not compile.
   *
   * @param modules gives the source for a name that {@code require} is given
   */
  static Supplier<LuaMacro> compile(
      String file, String text, @Nullable Path folder, UnaryOperator<String> modules) {
    String source = withoutShebang(text);
    LuaMacro trial = new LuaMacro(file, source, modules, folder);
    try {
      trial.open();
    } catch (ScriptException e) {
      throw new BadInputException(e.getMessage() + ". Mend the script.", e);
    } finally {
      trial.stop();
    }
    return () -> new LuaMacro(file, source, modules, folder);
  }

  /** Lua's own file loader skips a first line that begins with #, such as #!/usr/bin/env lua. */
  private static String withoutShebang(String text) {
    return text.startsWith("#") ? "--" + text : text;
  }

  static String part(String name) {
    try (InputStream in = requireNonNull(LuaMacro.class.getResourceAsStream(name + ".lua"))) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Leaves the prelude's one entry point at the bottom of the stack. */
  private void open() {
    Lua state = new Lua54();
    lua = state;
    state.openLibraries();
    state.setTop(0);
    state.load(PRELUDE);
    state.push((JFunction) this::call);
    state.push((JFunction) PatternMatcher::call);
    state.push((JFunction) LuaMacro::processorSeconds);
    LuaValues.push(
        state,
        List.of(file, source, INSTRUCTIONS_PER_RESUME, KILOBYTES, ApiMethods.names(), PARTS));
    state.pCall(4, 2);
    if (state.isNil(ENTRY)) {
      throw new ScriptException(LuaValues.text(state, ENTRY + 1));
    }
    state.setTop(ENTRY);
  }

  private static int processorSeconds(Lua caller) {
    LuaValues.push(caller, ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1e9);
    return 1;
  }

  @Override
  public @Nullable Path folder() {
    return folder;
  }

  @Override
  public void start(Game handle) {
    game = handle;
    open();
    handle.on(
        GameEvent.Tick.class,
        tick -> {
          if (tick.seconds() >= wakeSeconds) {
            enter("tick", 0, "");
          }
        });
  }

  @Override
  public void stop() {
    if (lua != null) {
      lua.close();
      lua = null;
    }
  }

  /**
   * Calls the prelude, which returns an error or nil, and when it next needs a tick or nil if the
   * script has ended.
   */
  private void enter(String what, int key, Object value) {
    Lua state = requireNonNull(lua);
    Game handle = requireNonNull(game);
    try {
      state.pushValue(ENTRY);
      Stream.of(what, handle.view().seconds(), key, value)
          .forEach(argument -> LuaValues.push(state, argument));
      state.pCall(4, 2);
    } catch (LuaException e) {
      throw new ScriptException(file + ": " + e.getMessage());
    }
    if (!state.isNil(ENTRY + 1)) {
      throw new ScriptException(LuaValues.text(state, ENTRY + 1));
    }
    if (state.isNil(ENTRY + 2)) {
      handle.stop();
    }
    wakeSeconds = state.toNumber(ENTRY + 2);
    state.setTop(ENTRY);
  }

  /**
   * The only function through which Lua calls the game. It returns "value", "action" or "error",
   * followed by the result and the instructions to charge for it.
   */
  private int call(Lua caller) {
    Object result;
    String kind = "value";
    try {
      result = perform(caller, LuaValues.text(caller, 1));
    } catch (IllegalArgumentException e) {
      kind = "error";
      result = String.valueOf(e.getMessage());
    }
    if (result instanceof Action action) {
      int number = ++lastAction;
      action.then(
          _ ->
              enter(
                  "done",
                  number,
                  action.failure().map(why -> List.of(why, action.reason().orElseThrow()))));
      kind = "action";
      result = number;
    }
    caller.push(kind);
    LuaValues.push(caller, result);
    caller.push(game instanceof MeteredWork work ? work.takeInstructions() : 0L);
    return 3;
  }

  private Object perform(Lua caller, String name) {
    Game handle = requireNonNull(game);
    if (name.equals("require")) {
      return withoutShebang(modules.apply(LuaValues.text(caller, 2)));
    }
    if (name.equals("on") || name.equals("command")) {
      String word = LuaValues.text(caller, 2);
      int handler = (int) caller.toInteger(3);
      if (name.equals("on")) {
        handle.on(ApiMethods.event(word), event -> enter("event", handler, event));
      } else {
        handle.command(word, rest -> enter("event", handler, rest));
      }
      return true;
    }
    return ApiMethods.invoke(handle, name, caller);
  }
}
