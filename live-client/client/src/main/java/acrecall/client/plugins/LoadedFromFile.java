package acrecall.client.plugins;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A macro, or a jar's class loader, that knows the folder of its file. */
public interface LoadedFromFile {
  @Nullable Path folder();
}
