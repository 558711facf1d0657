package acrecall.research;

import acrecall.codec.BadInputException;
import acrecall.codec.Pairs;
import acrecall.fields.FieldPattern;
import acrecall.fields.NearNames;
import acrecall.protocol.message.Messages;
import acrecall.protocol.properties.PropertyTable;
import java.lang.reflect.*;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * The names that the fields of messages have, so that a misspelt one is refused before an archive
 * is read for it.
 */
public final class MessageFields {
  private static final int SUGGESTIONS = 5;

  private final Set<Type> seen = new HashSet<>();
  private final Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
  private final Set<String> tables = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

  private MessageFields() {
    names.addAll(List.of("failure", "bytes", "key", "value"));
    Messages.layouts().forEach(this::learn);
    Arrays.stream(PropertyTable.values())
        .map(PropertyTable::keys)
        .forEach(keys -> keys.values().forEach(key -> names.add(keys.of(key))));
  }

  /** Throws {@link BadInputException} for a step that no message can have. */
  public static void requireKnown(FieldPattern pattern) {
    MessageFields known = new MessageFields();
    String before = "";
    for (String step : pattern.steps()) {
      if (step.matches("\\D\\w*")
          && !step.equals(FieldPattern.ANY)
          && !known.names.contains(step)
          && !known.tables.contains(before)) {
        throw new BadInputException(
            "No message has a field '"
                + step
                + "'. The nearest are "
                + String.join(", ", NearNames.of(step, known.names, SUGGESTIONS))
                + "; docs/messages.md lists them all.");
      }
      before = step;
    }
  }

  private void learn(Type type) {
    if (!seen.add(type)) {
      return;
    }
    if (type instanceof ParameterizedType generic) {
      Arrays.stream(generic.getActualTypeArguments()).forEach(this::learn);
    } else if (type instanceof Class<?> sealed && sealed.isSealed()) {
      Arrays.stream(sealed.getPermittedSubclasses()).forEach(this::learn);
    } else if (type instanceof Class<?> record && record.isRecord()) {
      for (RecordComponent component : record.getRecordComponents()) {
        names.add(component.getName());
        if (component.getType() == Pairs.class) {
          tables.add(component.getName());
        }
        learn(component.getGenericType());
      }
    }
  }
}
