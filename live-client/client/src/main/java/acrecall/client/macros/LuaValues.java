package acrecall.client.macros;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import party.iroiro.luajava.Lua;

/**
 * Converts values between Java and Lua. No Java object ever reaches a script: a record becomes a
 * table, and an enum a string.
 */
final class LuaValues {
  private static final int MAX_ITEMS = 1024;
  private static final int MAX_TEXT_BYTES = 16 * 1024;
  private static final int STACK_SLOTS = 4;
  private static final ClassValue<List<Method>> ACCESSORS =
      new ClassValue<>() {
        @Override
        protected List<Method> computeValue(Class<?> type) {
          return Stream.of(type.getRecordComponents()).map(RecordComponent::getAccessor).toList();
        }
      };

  private LuaValues() {}

  static void push(Lua lua, Object value) {
    switch (value) {
      case Boolean flag -> lua.push(flag.booleanValue());
      case Double real -> lua.push(real);
      case Number whole -> lua.push(whole.longValue());
      case String text -> lua.push(text);
      case Enum<?> word -> lua.push(word.name().toLowerCase(Locale.ROOT));
      case Optional<?> maybe -> maybe.ifPresentOrElse(present -> push(lua, present), lua::pushNil);
      case List<?> items -> {
        begin(lua, items.size(), 0);
        for (int i = 0; i < items.size(); i++) {
          push(lua, requireNonNull(items.get(i)));
          lua.rawSetI(-2, i + 1);
        }
      }
      case Map<?, ?> fields -> {
        begin(lua, 0, fields.size());
        fields.forEach(
            (key, field) -> {
              push(lua, key instanceof Long ? key : String.valueOf(key));
              push(lua, requireNonNull(field));
              lua.rawSet(-3);
            });
      }
      default -> {
        List<Method> accessors = ACCESSORS.get(value.getClass());
        begin(lua, 0, accessors.size());
        try {
          for (Method accessor : accessors) {
            set(lua, accessor.getName(), accessor.invoke(value));
          }
        } catch (ReflectiveOperationException e) {
          throw new IllegalStateException(e);
        }
      }
    }
  }

  private static void begin(Lua lua, int items, int fields) {
    lua.checkStack(STACK_SLOTS);
    lua.createTable(items, fields);
  }

  private static void set(Lua lua, String name, Object value) {
    push(lua, value);
    lua.setField(-2, name);
  }

  /** A script's strings are bytes, and need not be UTF-8. A long one is cut. */
  static String text(Lua lua, int at) {
    ByteBuffer bytes = lua.toDirectBuffer(at);
    return bytes == null
        ? ""
        : StandardCharsets.UTF_8
            .decode(bytes.limit(Math.min(bytes.limit(), MAX_TEXT_BYTES)))
            .toString();
  }

  /**
   * Nil is 0, false, empty or an enum's first word, and an object stands for its id. No metamethod
   * is run.
   */
  static Object read(Lua lua, int at, Type type, String what) {
    if (type == Long.class) {
      return read(lua, at, long.class, what);
    }
    boolean nil = lua.isNil(at);
    if (type == Object.class) {
      return new LuaDataReader(lua, what).read(at, 0);
    }
    if (type == boolean.class) {
      return lua.toBoolean(at);
    }
    if (type == long.class && lua.isTable(at)) {
      return field(lua, at, "id", int.class, what) instanceof Integer id
          ? Integer.toUnsignedLong(id)
          : 0L;
    }
    if (type == long.class || type == int.class || type == double.class) {
      expect(
          nil || lua.type(at) == Lua.LuaType.NUMBER,
          what,
          type == long.class ? "an object or its id" : "a number");
      double number = lua.toNumber(at);
      return type == double.class
          ? (Object) number
          : type == int.class ? (Object) (int) (long) number : (Object) (long) number;
    }
    if (type == String.class || (type instanceof Class<?> plain && plain.isEnum())) {
      expect(nil || lua.isString(at), what, "text");
      expect(nil || lua.rawLength(at) <= MAX_TEXT_BYTES, what, "text of 16 KiB at most");
      String text = nil ? "" : text(lua, at);
      return type == String.class ? text : word(((Class<?>) type).getEnumConstants(), text, what);
    }
    expect(lua.isTable(at) || (nil && type instanceof ParameterizedType), what, "a table");
    return type instanceof ParameterizedType list
        ? items(lua, at, list.getActualTypeArguments()[0], what)
        : record(lua, at, (Class<?>) type);
  }

  private static Object word(Object[] words, String text, String what) {
    return Stream.of(words)
        .filter(word -> text.isEmpty() || word.toString().equalsIgnoreCase(text))
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    what + " is none of " + Arrays.toString(words).toLowerCase(Locale.ROOT)));
  }

  private static List<Object> items(Lua lua, int at, Type type, String what) {
    List<Object> items = new ArrayList<>();
    int count = lua.isNil(at) ? 0 : lua.rawLength(at);
    expect(count <= MAX_ITEMS, what, "a list of " + MAX_ITEMS + " at most");
    for (int i = 1; i <= count; i++) {
      lua.rawGetI(at, i);
      items.add(read(lua, lua.getTop(), type, what));
      lua.pop(1);
    }
    return items;
  }

  private static Object record(Lua lua, int at, Class<?> type) {
    Object[] parts =
        Stream.of(type.getRecordComponents())
            .map(part -> field(lua, at, part.getName(), part.getGenericType(), part.getName()))
            .toArray();
    try {
      return type.getConstructor(
              Stream.of(type.getRecordComponents())
                  .map(RecordComponent::getType)
                  .toArray(Class<?>[]::new))
          .newInstance(parts);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  private static Object field(Lua lua, int table, String name, Type type, String what) {
    lua.checkStack(STACK_SLOTS);
    lua.push(name);
    lua.rawGet(table);
    Object value = read(lua, lua.getTop(), type, what);
    lua.pop(1);
    return value;
  }

  private static void expect(boolean fits, String what, String wanted) {
    if (!fits) {
      throw new IllegalArgumentException(what + " must be " + wanted);
    }
  }
}
