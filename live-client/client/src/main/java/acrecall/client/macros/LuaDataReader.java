package acrecall.client.macros;

import static java.util.Objects.requireNonNull;

import acrecall.client.plugins.PluginStore;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.LongStream;
import party.iroiro.luajava.Lua;

/** Reads a Lua value of any shape as the data that a plugin can store. No metamethod is run. */
final class LuaDataReader {
  private static final int STACK_SLOTS = 4;

  private final Lua lua;
  private final String what;

  /** A table can hold another many times over, so this is counted as it is read. */
  private long size;

  LuaDataReader(Lua lua, String what) {
    this.lua = lua;
    this.what = what;
  }

  Object read(int at, int depth) {
    count(1);
    return switch (lua.type(at)) {
      case BOOLEAN -> lua.toBoolean(at);
      case NUMBER -> lua.isInteger(at) ? (Object) lua.toInteger(at) : (Object) lua.toNumber(at);
      case STRING -> text(at);
      case TABLE -> table(at, depth);
      case null, default -> throw refusal("text, a number, a boolean or a table of those");
    };
  }

  private String text(int at) {
    count(lua.rawLength(at));
    try {
      return StandardCharsets.UTF_8
          .newDecoder()
          .decode(requireNonNull(lua.toDirectBuffer(at)))
          .toString();
    } catch (CharacterCodingException _) {
      throw refusal("text in UTF-8");
    }
  }

  /** A table whose keys are 1 to N is a list. */
  private Object table(int at, int depth) {
    if (depth >= PluginStore.MAX_DEPTH) {
      throw refusal("at most " + PluginStore.MAX_DEPTH + " levels deep, and not hold itself");
    }
    Map<Object, Object> fields = new HashMap<>();
    lua.checkStack(STACK_SLOTS);
    lua.pushNil();
    while (lua.next(at) != 0) {
      int top = lua.getTop();
      fields.put(read(top - 1, depth + 1), read(top, depth + 1));
      lua.pop(1);
    }
    return LongStream.rangeClosed(1, fields.size()).allMatch(fields::containsKey)
        ? LongStream.rangeClosed(1, fields.size()).mapToObj(fields::get).toList()
        : fields;
  }

  private void count(int more) {
    size += more;
    if (size > PluginStore.MAX_VALUE_CHARS) {
      throw refusal("at most 1 MiB");
    }
  }

  private IllegalArgumentException refusal(String wanted) {
    return new IllegalArgumentException(what + " must be " + wanted);
  }
}
