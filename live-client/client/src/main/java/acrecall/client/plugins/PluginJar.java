package acrecall.client.plugins;

import acrecall.codec.BadInputException;
import acrecall.plugin.Plugin;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * The class loader of one plugin jar. The jar is read into memory, so the file can be replaced
 * during play, and it sees only the JDK and the plugin API.
 */
public final class PluginJar extends ClassLoader implements LoadedFromFile {
  private static final String SERVICE = "META-INF/services/" + Plugin.class.getName();
  private static final int MAX_BYTES = 64 << 20;

  private final Map<String, byte[]> files = new HashMap<>();

  private final @Nullable Path folder;

  private PluginJar(Path jar) throws IOException {
    super(String.valueOf(jar.getFileName()), getPlatformClassLoader());
    folder = jar.toAbsolutePath().getParent();
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      int room = MAX_BYTES;
      for (ZipEntry entry : zip.stream().toList()) {
        try (InputStream in = zip.getInputStream(entry)) {
          byte[] bytes = in.readNBytes(room + 1);
          room -= bytes.length;
          if (room < 0) {
            throw new IOException("it unpacks to over 64 MiB");
          }
          files.put(entry.getName(), bytes);
        }
      }
    }
  }

  /** Throws {@link BadInputException} for a jar with no plugin that can be instantiated. */
  public static Plugin load(Path jar) {
    try {
      PluginJar loader = new PluginJar(jar);
      String name =
          new String(loader.files.getOrDefault(SERVICE, new byte[0]), StandardCharsets.UTF_8)
              .lines()
              .map(line -> line.replaceAll("#.*|\\x{FEFF}", "").strip())
              .filter(line -> !line.isEmpty())
              .findFirst()
              .orElseThrow(
                  () ->
                      new BadInputException(
                          jar + ": names no plugin. Put the class's name in " + SERVICE + "."));
      return loader.loadClass(name).asSubclass(Plugin.class).getConstructor().newInstance();
    } catch (IOException | ReflectiveOperationException | LinkageError | ClassCastException e) {
      throw new BadInputException(
          jar
              + ": cannot be loaded ("
              + Objects.requireNonNullElse(e.getCause(), e)
              + "). Build it again against this release's plugin-api.",
          e);
    }
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    if (name.startsWith(Plugin.class.getPackageName() + ".")) {
      return Plugin.class.getClassLoader().loadClass(name);
    }
    byte[] code = files.get(name.replace('.', '/') + ".class");
    if (code == null) {
      throw new ClassNotFoundException(name);
    }
    return defineClass(name, code, 0, code.length);
  }

  @Override
  public @Nullable InputStream getResourceAsStream(String name) {
    byte[] bytes = files.get(name);
    return bytes != null ? new ByteArrayInputStream(bytes) : super.getResourceAsStream(name);
  }

  @Override
  public @Nullable Path folder() {
    return folder;
  }
}
