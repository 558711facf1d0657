package acrecall.client.macros;

import static java.util.Objects.requireNonNull;

import acrecall.plugin.Actions;
import acrecall.plugin.Game;
import acrecall.plugin.GameEvent;
import acrecall.plugin.View;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import party.iroiro.luajava.Lua;

/**
 * Looks up and invokes the plugin API's methods by name, so that a macro has exactly the API that a
 * plugin has.
 */
final class ApiMethods {
  /** These take or give Java objects. {@code prelude.lua} has its own "on" and "command". */
  private static final List<String> NOT_FOR_LUA =
      List.of("view", "actions", "on", "command", "fail");

  private static final SortedMap<String, Method> METHODS =
      Stream.of(View.class, Actions.class, Game.class)
          .flatMap(api -> Stream.of(api.getDeclaredMethods()))
          .filter(method -> !NOT_FOR_LUA.contains(method.getName()))
          .collect(TreeMap::new, (all, method) -> all.put(method.getName(), method), Map::putAll);

  private ApiMethods() {}

  static List<String> names() {
    return List.copyOf(METHODS.keySet());
  }

  static Class<? extends GameEvent> event(String name) {
    List<Class<?>> kinds = List.of(GameEvent.class.getPermittedSubclasses());
    return kinds.stream()
        .filter(kind -> kind.getSimpleName().equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "there is no event '"
                        + name
                        + "'; there are "
                        + kinds.stream()
                            .map(kind -> kind.getSimpleName().toLowerCase(Locale.ROOT))
                            .collect(Collectors.joining(", "))))
        .asSubclass(GameEvent.class);
  }

  /** The arguments lie on the stack, after the name. */
  static Object invoke(Game game, String name, Lua stack) {
    Method method = requireNonNull(METHODS.get(name));
    Type[] types = method.getGenericParameterTypes();
    stack.setTop(types.length + 1);
    Object[] arguments =
        IntStream.range(0, types.length)
            .mapToObj(i -> LuaValues.read(stack, i + 2, types[i], "argument " + (i + 1)))
            .toArray();
    Class<?> api = method.getDeclaringClass();
    try {
      return Objects.requireNonNullElse(
          method.invoke(
              api == View.class ? game.view() : api == Actions.class ? game.actions() : game,
              arguments),
          true);
    } catch (InvocationTargetException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }
}
