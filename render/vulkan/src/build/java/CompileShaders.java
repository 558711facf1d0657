import static org.lwjgl.util.shaderc.Shaderc.*;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A step of the build: compiles the shaders in one folder to SPIR-V in another. Fragment shaders
 * are compiled twice, paged and bindless.
 */
public final class CompileShaders {
  private static final String BINDLESS =
      "#extension GL_EXT_nonuniform_qualifier : require\n#define BINDLESS\n";

  public static void main(String[] args) throws IOException {
    Path sources = Path.of(args[0]);
    Path output = Files.createDirectories(Path.of(args[1]));
    String prelude = Files.readString(sources.resolve("prelude.glsl")) + "#line 1\n";
    long compiler = shaderc_compiler_initialize();
    try (var shaders = Files.newDirectoryStream(sources, "*.{vert,frag}")) {
      for (Path shader : shaders) {
        String name = shader.getFileName().toString();
        String text = prelude + Files.readString(shader);
        if (name.endsWith(".vert")) {
          compile(
              compiler,
              shaderc_vertex_shader,
              "#define VERTEX\n" + text,
              output.resolve(name + ".spv"));
        } else {
          compile(compiler, shaderc_fragment_shader, text, output.resolve(name + ".spv"));
          compile(
              compiler,
              shaderc_fragment_shader,
              BINDLESS + text,
              output.resolve(name + ".bindless.spv"));
        }
      }
    } finally {
      shaderc_compiler_release(compiler);
    }
  }

  private static void compile(long compiler, int kind, String text, Path to) throws IOException {
    long result =
        shaderc_compile_into_spv(
            compiler, "#version 450\n" + text, kind, to.getFileName().toString(), "main", 0);
    if (shaderc_result_get_compilation_status(result) != shaderc_compilation_status_success) {
      throw new IllegalStateException(shaderc_result_get_error_message(result));
    }
    ByteBuffer code = shaderc_result_get_bytes(result);
    byte[] bytes = new byte[code.remaining()];
    code.get(bytes);
    Files.write(to, bytes);
    shaderc_result_release(result);
  }
}
