package acrecall.client.macros;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import acrecall.testkit.SharedTestData;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;

/** Generates {@code game.d.lua} from the sources of plugin-api and from {@code prelude.lua}. */
class ApprovedLuaStubsTest {
  private static final Path API =
      SharedTestData.checkout().resolve("live-client/plugin-api/src/main/java/acrecall/plugin");
  private static final Pattern PRELUDE_FUNCTION =
      Pattern.compile("((?:---.*\n)*)(function game\\.(\\w+)\\(.*?\\))");

  private final StringBuilder types = new StringBuilder();
  private final Map<String, String> functions = new LinkedHashMap<>();
  private Trees trees;

  @Test
  void theStubsAreThoseOfTheApi() throws IOException {
    Path file = SharedTestData.checkout().resolve("examples/game.d.lua");
    String generated = generate();
    if (Boolean.getBoolean("recall.approve")) {
      Files.writeString(file, generated);
    }

    assertThat(Files.readAllLines(file))
        .as("examples/game.d.lua is stale; run ./check approve")
        .containsExactlyElementsOf(generated.lines().toList());
    assertThat(MacroRunner.run("for name in pairs(game) do print(name) end"))
        .containsExactlyInAnyOrderElementsOf(functions.keySet());
  }

  private String generate() throws IOException {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    try (StandardJavaFileManager files =
        compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
      var sources =
          Stream.of(
                  "Place",
                  "Entity",
                  "Details",
                  "LootProfile",
                  "LootVerdict",
                  "Route",
                  "RegexMatch",
                  "Panel",
                  "GameEvent",
                  "View",
                  "Action",
                  "Actions",
                  "Game")
              .map(name -> API.resolve(name + ".java"))
              .toList();
      JavacTask task =
          (JavacTask)
              compiler.getTask(
                  null, files, null, null, null, files.getJavaFileObjectsFromPaths(sources));
      trees = Trees.instance(task);
      for (CompilationUnitTree unit : task.parse()) {
        addType(new TreePath(new TreePath(unit), unit.getTypeDecls().getFirst()));
      }
    }
    PRELUDE_FUNCTION
        .matcher(LuaMacro.part("prelude").replace("\r", ""))
        .results()
        .forEach(
            found -> functions.put(found.group(3), found.group(1) + found.group(2) + " end\n"));
    return """
        ---@meta
        -- The `game` table of a macro, for editors. Put this file beside your macros; it is never run.
        -- It is generated from plugin-api and prelude.lua.

        """
        + types
        + "game = {}\n\n"
        + String.join("\n", functions.values());
  }

  private void addType(TreePath path) {
    ClassTree type = (ClassTree) path.getLeaf();
    String name =
        type.getSimpleName()
            + (path.getParentPath().getLeaf() instanceof ClassTree outer
                    && outer.getSimpleName().contentEquals("GameEvent")
                ? "Event"
                : "");
    List<VariableTree> fields = members(type, VariableTree.class).toList();
    if (type.getKind() == Tree.Kind.ENUM) {
      addAlias(path, luaType(name, path), fields.stream().map(VariableTree::getName));
    } else if (name.equals("GameEvent")) {
      addAlias(path, "Event", members(type, ClassTree.class).map(ClassTree::getSimpleName));
    } else if (type.getKind() == Tree.Kind.RECORD) {
      types.append(comment(path)).append("---@class ").append(name).append('\n');
      fields.stream()
          .filter(field -> field.getInitializer() == null)
          .forEach(
              field ->
                  types.append(tag("field", field, luaType(field.getType().toString(), path))));
      types.append('\n');
    } else {
      members(type, MethodTree.class)
          .filter(method -> ApiMethods.names().contains(method.getName().toString()))
          .forEach(method -> addFunction(new TreePath(path, method)));
    }
    members(type, ClassTree.class).forEach(nested -> addType(new TreePath(path, nested)));
  }

  private void addAlias(TreePath path, String name, Stream<? extends CharSequence> words) {
    String union =
        words.map(word -> "\"" + word + "\"").collect(joining("|")).toLowerCase(Locale.ROOT);
    types.append(comment(path)).append("---@alias %s %s\n\n".formatted(name, union));
  }

  private void addFunction(TreePath path) {
    MethodTree method = (MethodTree) path.getLeaf();
    StringBuilder text = new StringBuilder(comment(path));
    for (VariableTree parameter : method.getParameters()) {
      String type = parameter.getType().toString();
      String owner = parameter.getName().contentEquals("profile") ? "LootProfile" : "Entity";
      text.append(
          tag("param", parameter, type.equals("long") ? owner + "|integer" : luaType(type, path)));
    }
    String result = method.getReturnType().toString();
    text.append(result.equals("void") ? "" : "---@return " + luaType(result, path) + "\n");
    String names =
        method.getParameters().stream().map(VariableTree::getName).collect(joining(", "));
    functions.put(
        method.getName().toString(),
        text + "function game.%s(%s) end\n".formatted(method.getName(), names));
  }

  private static String tag(String tag, VariableTree variable, String type) {
    boolean optional = variable.getModifiers().toString().contains("@OptionalInLua");
    return "---@%s %s%s %s\n".formatted(tag, variable.getName(), optional ? "?" : "", type);
  }

  /** As {@link LuaValues} converts it. */
  private static String luaType(String java, TreePath where) {
    boolean inPanel = where.getCompilationUnit().getSourceFile().getName().endsWith("Panel.java");
    return java.replaceAll("\\w+\\.", "")
        .replaceAll("^Kind$", inPanel ? "WidgetKind" : "Kind")
        .replaceAll("^Action$", "boolean done, string? why, Reason? reason")
        .replace("List<Long>", "(Entity|integer)[]")
        .replaceAll("List<(.*)>", "$1[]")
        .replaceAll("Optional<(.*)>", "$1?")
        .replace("Map<", "table<")
        .replaceAll("\\b(int|long)\\b", "integer")
        .replaceAll("\\b[Dd]ouble\\b", "number")
        .replace("String", "string")
        .replace("Object", "any");
  }

  private String comment(TreePath path) {
    String javadoc = trees.getDocComment(path);
    return javadoc == null
        ? ""
        : "---"
            + javadoc
                .strip()
                .replaceAll("\\s+", " ")
                .replaceAll("\\{@code (.*?)}", "`$1`")
                .replaceAll(" @param (\\w+)", "\n---`$1`:")
            + "\n";
  }

  private static <T> Stream<T> members(ClassTree type, Class<T> kind) {
    return type.getMembers().stream().filter(kind::isInstance).map(kind::cast);
  }
}
