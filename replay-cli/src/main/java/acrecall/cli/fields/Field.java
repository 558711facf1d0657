package acrecall.cli.fields;

import acrecall.cli.terminal.Style.Span;
import java.util.List;

/** A field as a person will read it. Its name is empty in a list. */
sealed interface Field {
  String name();

  record Value(String name, List<Span> text) implements Field {}

  record Group(String name, boolean isList, List<Field> fields) implements Field {}
}
