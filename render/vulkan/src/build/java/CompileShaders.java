import static org.lwjgl.util.shaderc.Shaderc.*;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;

/** A step of the build: compiles the shaders in one folder to SPIR-V in another. */
public final class CompileShaders {
  public static void main(String[] args) throws IOException {
    Path sources = Path.of(args[0]);
    Path output = Files.createDirectories(Path.of(args[1]));
    String prelude = Files.readString(sources.resolve("prelude.glsl")) + "#line 1\n";
    long compiler = shaderc_compiler_initialize();
    try (var shaders = Files.newDirectoryStream(sources, "*.{vert,frag}")) {
      for (Path shader : shaders) {
        String name = shader.getFileName().toString();
        int kind = name.endsWith(".vert") ? shaderc_vertex_shader : shaderc_fragment_shader;
        long result =
            shaderc_compile_into_spv(
                compiler, prelude + Files.readString(shader), kind, name, "main", 0);
        if (shaderc_result_get_compilation_status(result) != shaderc_compilation_status_success) {
          throw new IllegalStateException(shaderc_result_get_error_message(result));
        }
        ByteBuffer code = shaderc_result_get_bytes(result);
        byte[] bytes = new byte[code.remaining()];
        code.get(bytes);
        Files.write(output.resolve(name + ".spv"), bytes);
        shaderc_result_release(result);
      }
    } finally {
      shaderc_compiler_release(compiler);
    }
  }
}
