package acrecall.cli.fields;

import acrecall.cli.terminal.Style;
import acrecall.cli.terminal.Style.Span;
import acrecall.cli.terminal.Terminal;
import java.util.ArrayList;
import java.util.List;

/**
 * Fills lines with fields. A group that does not fit on one line gets indented lines of its own.
 */
final class Layout {
  private static final int WIDTH = 120;
  private static final int STEP = 2;
  private static final Span GAP = Style.PLAIN.of("  ");

  private final Terminal terminal;
  private final List<Span> line = new ArrayList<>();

  Layout(Terminal terminal) {
    this.terminal = terminal;
  }

  void print(List<Span> heading, List<Field> fields, int indent) {
    line.addAll(heading);
    List<Span> all = new ArrayList<>();
    for (Field field : fields) {
      all.add(GAP);
      inline(field, all);
    }
    if (width(line) + width(all) <= WIDTH) {
      line.addAll(all);
    } else {
      block(fields, indent);
    }
    endLine();
  }

  private void block(List<Field> fields, int indent) {
    endLine();
    for (int i = 0; i < fields.size(); i++) {
      Field field = fields.get(i);
      List<Span> text = new ArrayList<>();
      inline(field, text);
      if (field instanceof Field.Group group && indent + width(text) > WIDTH) {
        startLine(indent);
        line.add(Style.FAINT.of((group.name().isEmpty() ? "[" + i + "]" : group.name()) + ":"));
        block(group.fields(), indent + STEP);
        continue;
      }
      if (line.isEmpty() || width(line) + GAP.width() + width(text) > WIDTH) {
        startLine(indent);
      } else {
        line.add(GAP);
      }
      line.addAll(text);
    }
    endLine();
  }

  private static void inline(Field field, List<Span> into) {
    if (!field.name().isEmpty()) {
      into.add(Style.FAINT.of(field.name() + "="));
    }
    inlineValue(field, into);
  }

  static void inlineValue(Field field, List<Span> into) {
    switch (field) {
      case Field.Value value -> into.addAll(value.text());
      case Field.Group group -> {
        into.add(Style.FAINT.of(group.isList() ? "[" : "{"));
        for (int i = 0; i < group.fields().size(); i++) {
          into.add(Style.PLAIN.of(i == 0 ? "" : " "));
          inline(group.fields().get(i), into);
        }
        into.add(Style.FAINT.of(group.isList() ? "]" : "}"));
      }
    }
  }

  private void startLine(int indent) {
    endLine();
    line.add(Style.PLAIN.of(" ".repeat(indent)));
  }

  private void endLine() {
    if (!line.isEmpty()) {
      terminal.line(line.toArray());
      line.clear();
    }
  }

  private static int width(List<Span> text) {
    return text.stream().mapToInt(Span::width).sum();
  }
}
